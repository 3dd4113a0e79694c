"""Say what a change of units does to a slope, and to the scores."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from helpers.formatting import number

from ..draft import Draft, by_hand, one_of


class Measure(NamedTuple):
    name: str
    small: str  # a unit
    large: str
    factor: int  # small units in a large one


PAIRS = (  # x and y
    (Measure("distance", "metre", "kilometre", 1000), Measure("time", "second", "minute", 60)),
    (Measure("time", "minute", "hour", 60), Measure("pay", "cent", "dollar", 100)),
    (Measure("length", "centimetre", "metre", 100), Measure("weight", "gram", "kilogram", 1000)),
    (Measure("age", "month", "year", 12), Measure("height", "millimetre", "centimetre", 10)),
    (Measure("time", "day", "week", 7), Measure("water used", "millilitre", "litre", 1000)),
)
UNCHANGED = "slope unchanged", "That is the old slope. A slope has units, so its number changes."
HINTS = [
    "A slope is the change in y for one unit of x. The line itself stays the same.",
    "Say the old slope in words, with both units. Then change one unit in that sentence.",
]


@by_hand(
    HINTS,
    {
        UNCHANGED: lambda slope, factor: slope,
        ("divided for multiplied", "That divides, but the new unit makes the slope larger."): (
            lambda slope, factor: slope / factor
        ),
    },
)
def larger_slope(slope: float, factor: float) -> float:
    return slope * factor


@by_hand(
    HINTS,
    {
        UNCHANGED: lambda slope, factor: slope,
        (
            "multiplied for divided",
            "That multiplies, but the new unit makes the slope smaller.",
        ): (lambda slope, factor: slope * factor),
    },
)
def smaller_slope(slope: float, factor: float) -> float:
    return slope / factor


def _change(measure: Measure, old: str, new: str) -> str:
    return (
        f"You change {measure.name} from {old}s to {new}s, and fit again. "
        f"(1 {measure.large} is {measure.factor:,} {measure.small}s.)"
    )


def _why(measure: Measure, old: str, new: str, is_x: bool) -> str:
    factor = f"{measure.factor:,}"
    fact = f"One {measure.large} is {factor} {measure.small}s."
    if is_x:
        verb = "multiplied" if new == measure.large else "divided"
        return f"{fact} So the slope for each {new} is the old slope, {verb} by {factor}."
    verb = "multiply" if new == measure.small else "divide"
    return f"{fact} So to turn the slope's {old}s into {new}s, {verb} by {factor}."


def new_slope(random: Random) -> Draft:
    x, y = random.choice(PAIRS)
    x_unit, y_unit = random.choice([x.small, x.large]), random.choice([y.small, y.large])
    changed, old = random.choice([(x, x_unit), (y, y_unit)])
    new = changed.large if old == changed.small else changed.small
    slope = random.randint(3, 19) / 2  # with a slope of 1, the answer would be the factor itself
    exercise = larger_slope
    if new in (x.small, y.large):
        exercise, slope = smaller_slope, slope * changed.factor
    question = (
        f"An invented line predicts {y.name} from {x.name}. Its slope is {number(slope, 6)} "
        f"{y_unit}s for each {x_unit}. {_change(changed, old, new)} What is the new slope?"
    )
    why = _why(changed, old, new, is_x=changed is x)
    return Draft(replace(exercise, why=why), question, [slope, changed.factor])


IN_UNITS_OF_Y = ("the RMSE", "the MAE", "the intercept")
WITHOUT_UNITS = ("R²", "the slope's p-value", "the correlation, r")


def what_changes(random: Random) -> Draft:
    x, y = random.choice(PAIRS)
    changed = random.choice([x, y, y])
    old, new = random.sample([changed.small, changed.large], 2)
    watched = random.choice([*IN_UNITS_OF_Y, *IN_UNITS_OF_Y, *WITHOUT_UNITS])
    if watched in WITHOUT_UNITS:
        right, why = "same", "It has no units, and the fit is as good as before."
    elif changed is x:
        right, why = "same", "It is in the units of y. Only the units of x have changed."
    else:
        right = "larger" if new == y.small else "smaller"
        why = f"It is in the units of y, and the same amount is a {right} number in {new}s."
    sign = " Its intercept is positive." if watched == "the intercept" else ""
    question = (
        f"A line predicts {y.name} from {x.name}, with some error.{sign} "
        f"{_change(changed, old, new)} What happens to the number that is printed for {watched}?"
    )
    hints = [
        "New units change no real prediction. They change only how amounts are written.",
        "Ask whether this number is in the units of y, or has no units.",
    ]
    return one_of(question, right, dict.fromkeys(["larger", "smaller", "same"], why), hints)


KINDS = (new_slope, new_slope, what_changes)

"""Turn a slope in a model of log(y) into a percentage."""

from random import Random

import numpy as np

from helpers.formatting import number

from ..draft import Draft, by_hand

FORM = (
    "Give a percentage: for example, write 25 for 25% more, and -10 for 10% less. Keep three "
    "significant figures."
)
MULTIPLIER = "multiplier for percentage", "That is the multiplier. Subtract 1, and multiply by 100."
SHARE = "share for percentage", "That is the change as a share. Multiply it by 100."
WHOLE = "1 not subtracted", "That is the new value as a percentage of the old. Give the change."
# y, the input, what the input is counted in, and the sign of its slope.
STEPS = (
    ("price", "a car's age", "years", -1),
    ("pay", "experience", "years", 1),
    ("rent", "the distance from the centre", "kilometres", -1),
    ("weight", "a young animal's age", "weeks", 1),
)
GROUPS = (
    ("price", "a house with a garage", "one without", 1),
    ("rent", "a house with no window in its kitchen", "one with a window", -1),
    ("price", "a damaged phone", "an undamaged one", -1),
    ("pay", "a manager", "another worker", 1),
)
LOGGED = (
    ("price", "area", 1), ("sales", "price", -1), ("harvest", "rainfall", 1),
    ("fuel used", "weight", 1),
)  # fmt: skip


@by_hand(
    [
        "Adding to the log of y multiplies y. `np.exp` turns the step into the multiplier.",
        "The step in the log is the slope times the change in x. The percentage is 100 times "
        "(the multiplier minus 1).",
    ],
    {
        ("step read as a percentage", "That is 100 times the step in the log, which is near the "
         "percentage only for a small step. Use `np.exp`."): lambda m, units: 100 * m * units,
        ("percentages added", "That multiplies one unit's percentage by the units. Each unit "
         "multiplies the last result, so find the whole step in the log first."): (
            lambda m, units: 100 * (np.exp(m) - 1) * units
        ),
        ("one unit only", "That is the change for one unit. Multiply the slope by the units."): (
            lambda m, units: 100 * (np.exp(m) - 1)
        ),
        MULTIPLIER: lambda m, units: np.exp(m * units),
        SHARE: lambda m, units: np.exp(m * units) - 1,
        WHOLE: lambda m, units: 100 * np.exp(m * units),
    },
)  # fmt: skip
def percentage(m: float, units: float) -> float:
    """The change in x adds a step to log(y), and so multiplies y by the exp of that step."""
    step = m * units
    multiplier = np.exp(step)
    return 100 * (multiplier - 1)


def several_units(random: Random) -> Draft:
    y, x, unit, sign = random.choice(STEPS)
    m, units = sign * random.randint(4, 12) / 100, random.randint(3, 8)
    question = (
        f"In an invented model of log({y}), the slope of {x}, in {unit}, is {number(m)}. By what "
        f"percentage does the predicted {y} change with {units} more {unit}? {FORM}"
    )
    return Draft(percentage, question, [m, units])


@by_hand(
    [
        "The dummy adds its slope to the log of y. `np.exp` turns that step into a multiplier.",
        "The percentage is 100 times (the multiplier minus 1).",
    ],
    {
        ("step read as a percentage", "That is 100 times the slope, which is near the percentage "
         "only for a small slope. Use `np.exp`."): lambda m: 100 * m,
        ("groups swapped", "That is the change from the group with 1 to the group with 0."): (
            lambda m: 100 * (np.exp(-m) - 1)
        ),
        MULTIPLIER: lambda m: np.exp(m),
        SHARE: lambda m: np.exp(m) - 1,
        WHOLE: lambda m: 100 * np.exp(m),
    },
)  # fmt: skip
def group_percentage(m: float) -> float:
    """The dummy adds its slope to log(y), and so multiplies y by the exp of that slope."""
    multiplier = np.exp(m)
    return 100 * (multiplier - 1)


def a_dummy(random: Random) -> Draft:
    y, one, zero, sign = random.choice(GROUPS)
    m = sign * random.randint(15, 60) / 100
    question = (
        f"In an invented model of log({y}), a dummy is 1 for {one}, and 0 for {zero}. Its slope is "
        f"{number(m)}. By what percentage does the predicted {y} change when the dummy goes from "
        f"0 to 1? {FORM}"
    )
    return Draft(group_percentage, question, [m])


@by_hand(
    [
        "Write the rise in x as a multiplier. The log of that is the step in log(x).",
        "y is multiplied by the exp of (the slope times that step). Turn that into a percentage.",
    ],
    {
        ("slope times percentage", "That is the slope times the percentage, which is near the "
         "answer only for a small rise. Use logs."): lambda m, rise: m * rise,
        ("x not logged", "That adds the rise itself to log(x). The step is the log of x's "
         "multiplier."): lambda m, rise: 100 * (np.exp(m * rise / 100) - 1),
        MULTIPLIER: lambda m, rise: (1 + rise / 100) ** m,
        SHARE: lambda m, rise: (1 + rise / 100) ** m - 1,
        WHOLE: lambda m, rise: 100 * (1 + rise / 100) ** m,
    },
)  # fmt: skip
def both_logged(m: float, rise: float) -> float:
    """Multiplying x adds a step to log(x). That multiplies y by exp(slope × step)."""
    step = np.log(1 + rise / 100)
    multiplier = np.exp(m * step)
    return 100 * (multiplier - 1)


def a_logged_input(random: Random) -> Draft:
    y, x, sign = random.choice(LOGGED)
    m, rise = sign * random.randint(3, 8) / 10, random.choice([20, 25, 40, 50, 100])
    question = (
        f"In an invented model of log({y}), the slope of log({x}) is {number(m)}. By what "
        f"percentage does the prediction of {y} change when {x} is {rise}% higher? {FORM}"
    )
    return Draft(both_logged, question, [m, rise])


KINDS = (several_units, a_dummy, a_logged_input)

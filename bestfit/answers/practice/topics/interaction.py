"""Read a model in which each of two groups has a slope of its own."""

from random import Random

from ..draft import Draft, by_hand
from .wording import equation

# What is predicted, the input, the dummy, the groups for which the dummy is 1 and 0, and the signs
# of the dummy's slope and the product's.
SETTINGS = (
    ("a taxi fare", "distance", "night", "night journeys", "day journeys", 1, 1),
    ("a plant's height", "weeks", "shade", "plants in shade", "plants in sun", 1, -1),
    ("weekly rent", "rooms", "city", "city houses", "village houses", 1, 1),
    ("hourly pay", "years", "manager", "managers", "other workers", 1, 1),
    ("a trip's time", "distance", "bicycle", "bicycle trips", "car trips", -1, 1),
    ("a phone's battery life", "capacity", "used", "used phones", "new phones", -1, -1),
)
PUT_IN = "Put the group's value of the dummy, 0 or 1, into the equation. See which terms remain."


def _model(random: Random) -> tuple[str, tuple[str, ...], list[int]]:
    y, x, dummy, ones, zeros, gap_sign, extra_sign = random.choice(SETTINGS)
    m, gap, b = random.randint(4, 9), gap_sign * random.randint(5, 12), random.randint(15, 30)
    extra = extra_sign * random.randint(2, 3)
    model = equation([m, gap, extra], [x, dummy, f"{x}·{dummy}"], b)
    opening = f"An invented model of {y} is {model}. `{dummy}` is 1 for {ones}, and 0 for {zeros}."
    return opening, (x, ones, zeros), [m, gap, extra, b]


@by_hand(
    [PUT_IN, "With the dummy at 1, two terms grow with the input. Add their slopes."],
    {
        ("plain slope", "That is the slope of the group whose dummy is 0."): (
            lambda m, gap, extra: m
        ),
        ("difference for slope", "That is the difference between the two groups' slopes."): (
            lambda m, gap, extra: extra
        ),
        ("dummy added", "The dummy's own slope is added. It changes only the intercept."): (
            lambda m, gap, extra: m + gap
        ),
        ("all three added", "The dummy's own slope is added too. It changes only the intercept."): (
            lambda m, gap, extra: m + gap + extra
        ),
    },
)
def slope_of_the_group(m: float, gap: float, extra: float) -> float:
    """With the dummy at 1, the product is the input itself, so its slope adds to the plain one."""
    return m + extra


@by_hand(
    [PUT_IN, "With the dummy at 0, the product is 0 too. Only one term grows with the input."],
    {
        ("other group's slope", "That is the slope of the group whose dummy is 1."): (
            lambda m, gap, extra: m + extra
        ),
        ("difference for slope", "That is the difference between the two groups' slopes."): (
            lambda m, gap, extra: extra
        ),
        ("difference subtracted", "The product's slope is subtracted. Here the product is 0."): (
            lambda m, gap, extra: m - extra
        ),
    },
)
def slope_of_the_left_out_group(m: float, gap: float, extra: float) -> float:
    """With the dummy at 0, the product is 0. So the plain slope is this group's."""
    return m + extra * 0


def slope(random: Random) -> Draft:
    opening, (x, ones, zeros), model = _model(random)
    group, exercise = random.choices(
        [(ones, slope_of_the_group), (zeros, slope_of_the_left_out_group)], [2, 1]
    )[0]
    return Draft(exercise, f"{opening} What is the slope of `{x}` for {group}?", model[:3])


@by_hand(
    [PUT_IN, "Only the two terms that have the dummy differ between the groups."],
    {
        ("gap at 0", "That is the gap where the input is 0. The gap changes with the input."): (
            lambda gap, extra, x: gap
        ),
        ("dummy left out", "That is only the product's part. Add the dummy's own slope."): (
            lambda gap, extra, x: extra * x
        ),
        ("input left out", "The product's slope is not multiplied by the input."): (
            lambda gap, extra, x: gap + extra
        ),
        ("sign reversed", "The groups are subtracted in the other order."): (
            lambda gap, extra, x: -gap - extra * x
        ),
    },
)
def gap_between_the_groups(gap: float, extra: float, x: float) -> float:
    """The dummy's slope is the gap at 0. Each unit of the input adds the product's slope to it."""
    return gap + extra * x


def gap(random: Random) -> Draft:
    opening, (name, ones, zeros), model = _model(random)
    x = random.randint(2, 6)
    question = f"At {name} = {x}, what is the prediction for {ones} minus that for {zeros}?"
    return Draft(gap_between_the_groups, f"{opening} {question}", [*model[1:3], x])


@by_hand(
    [PUT_IN, "With the dummy at 1, the product equals the input. All four terms count."],
    {
        ("product left out", "The product is missing. With the dummy at 1, it equals the input."): (
            lambda m, gap, extra, b, x: m * x + gap + b
        ),
        ("dummy left out", "The dummy's own term is missing."): (
            lambda m, gap, extra, b, x: (m + extra) * x + b
        ),
        ("other group", "That is the prediction for the group whose dummy is 0."): (
            lambda m, gap, extra, b, x: m * x + b
        ),
        ("input left out", "The product's slope is not multiplied by the input."): (
            lambda m, gap, extra, b, x: m * x + gap + extra + b
        ),
    },
)
def group_prediction(m: float, gap: float, extra: float, b: float, x: float) -> float:
    """This group has a line of its own. The product changes its slope, and the dummy changes its
    intercept."""
    slope = m + extra
    intercept = b + gap
    return slope * x + intercept


def predict(random: Random) -> Draft:
    opening, (name, ones, _), model = _model(random)
    x = random.randint(2, 6)
    question = f"{opening} What does it predict for {ones} at {name} = {x}?"
    return Draft(group_prediction, question, [*model, x])


KINDS = (slope, slope, gap, predict)

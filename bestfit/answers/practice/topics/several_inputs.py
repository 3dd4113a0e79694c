"""Use a model with two inputs."""

from random import Random

from ..draft import Draft, by_hand
from .wording import equation

# What one row is, what is predicted, an input that raises it, and one with a slope of this sign.
SETTINGS = (
    ("house", "weekly rent", "rooms", "distance", -1),
    ("delivery", "time in minutes", "distance", "stops", 1),
    ("student", "mark", "hours", "absences", -1),
    ("plant", "height", "weeks", "water", 1),
    ("used bicycle", "price", "gears", "age", -1),
)
SWAPPED = "slopes swapped", "Each slope is used with the other input. Match them by name."


def _model(random: Random) -> tuple[str, str, list[str], list[int]]:
    row, y, first, second, sign = random.choice(SETTINGS)
    m1, m2 = random.sample(range(2, 7), 2)
    b = random.randint(9, 12) * 5 if sign < 0 else random.randint(5, 15)
    model = equation([m1, sign * m2], [first, second], b)
    opening = f"An invented model of a {row}'s {y} is {model}."
    return opening, row, [first, second], [m1, sign * m2, b]


@by_hand(
    [
        "Each input has a slope of its own.",
        "Multiply each input by its slope, with its sign. Add the results and the intercept.",
    ],
    {
        SWAPPED: lambda m1, m2, b, x1, x2: m1 * x2 + m2 * x1 + b,
        ("intercept left out", "The intercept is missing."): (
            lambda m1, m2, b, x1, x2: m1 * x1 + m2 * x2
        ),
        ("intercept added twice", "The intercept is added twice. A model has only one."): (
            lambda m1, m2, b, x1, x2: m1 * x1 + m2 * x2 + 2 * b
        ),
        ("second sign reversed", "The second slope has the wrong sign."): (
            lambda m1, m2, b, x1, x2: m1 * x1 - m2 * x2 + b
        ),
    },
)
def prediction(m1: float, m2: float, b: float, x1: float, x2: float) -> float:
    """Each input is multiplied by its own slope, and the intercept is added once."""
    return m1 * x1 + m2 * x2 + b


def predict(random: Random) -> Draft:
    opening, row, (first, second), model = _model(random)
    x1, x2 = random.sample(range(2, 7), 2)
    question = f"{opening} What does it predict for a {row} with {first} = {x1}, {second} = {x2}?"
    return Draft(prediction, question, [*model, x1, x2])


@by_hand(
    [
        "A slope is the change in the prediction for one more unit of its input.",
        "Multiply each difference by its slope, and add. Both predictions have the same intercept.",
    ],
    {
        SWAPPED: lambda m1, m2, b, more1, more2: m1 * more2 + m2 * more1,
        (
            "intercept included",
            "The intercept is added. It cancels, as both have it.",
        ): (lambda m1, m2, b, more1, more2: m1 * more1 + m2 * more2 + b),
        ("second input left out", "Only the first input is counted. The second differs too."): (
            lambda m1, m2, b, more1, more2: m1 * more1
        ),
        ("sign reversed", "That is A's prediction minus B's. Subtract in the other order."): (
            lambda m1, m2, b, more1, more2: -m1 * more1 - m2 * more2
        ),
    },
)
def difference(m1: float, m2: float, b: float, more1: float, more2: float) -> float:
    """Each difference is multiplied by its slope. The intercept is in both, and so it cancels."""
    return m1 * more1 + m2 * more2


def compare(random: Random) -> Draft:
    opening, row, (first, second), model = _model(random)
    more1, more2 = random.sample(range(1, 5), 2)
    question = (
        f"{opening} For {row} B, `{first}` is {more1} higher than for {row} A, and `{second}` is "
        f"{more2} higher. What is B's prediction minus A's?"
    )
    return Draft(difference, question, [*model, more1, more2])


@by_hand(
    [
        "The rise in one input and the change in the other must cancel.",
        "Find how much the first input adds to the prediction. What change in the second input "
        "takes that away?",
    ],
    {
        ("sign reversed", "That changes the prediction in the same direction. It must cancel."): (
            lambda m1, m2, more: m1 * more / m2
        ),
        ("not divided", "That is a change in the prediction. Divide by the second slope."): (
            lambda m1, m2, more: -m1 * more
        ),
        SWAPPED: lambda m1, m2, more: -m2 * more / m1,
    },
)
def balancing_change(m1: float, m2: float, more: float) -> float:
    """The second input must take away what the first one adds."""
    added = m1 * more
    return -added / m2


def balance(random: Random) -> Draft:
    opening, _, (first, second), (m1, m2, _b) = _model(random)
    more = abs(m2) * random.randint(1, 2)
    question = (
        f"{opening} Suppose that `{first}` rises by {more}. "
        f"What change in `{second}` keeps the prediction the same? A fall is a negative number."
    )
    return Draft(balancing_change, question, [m1, m2, more])


KINDS = (predict, compare, balance)

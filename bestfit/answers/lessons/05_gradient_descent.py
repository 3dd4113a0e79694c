"""Lesson 05."""

from typing import Any

import numpy as np

from bestfit.checker.define import Method, Slips, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..quantities import applied_to
from ..slips import descent

_LINES = [(0.0, 0.0), (2.0, -1.0), (0.5, 3.0), (-1.3, 9.7)]
_CASES = [[*data, *line] for data, line in zip(pairs(), _LINES, strict=True)]
_IN_ANY_GRADIENT = {
    **descent.IN_THE_GRADIENT,
    **descent.IN_THE_PREDICTIONS,
    **descent.PARTS_SWAPPED,
    **descent.BROADCAST,
}


def _without_rate(*numbers: Any) -> tuple[Any, ...]:
    return numbers[:4]


_OF_A_STEP = applied_to(_without_rate, descent.OF_A_GRADIENT) | dict(descent.OF_A_STEP)


def _next_m(
    m: float,
    derivative: float,
    rate: float,
    *,
    size: Method = np.multiply,
    move: Method = np.subtract,
) -> float:
    return move(m, size(rate, derivative))


@exercise(
    hints=[
        "A positive derivative means that the cost rises as m rises. Should m rise or fall?",
        "The new m is the old m minus the learning rate times the derivative.",
    ],
    mistakes={
        (
            "subtracted before multiplying",
            "That subtracts the rate from m and then multiplies. Calculate the step first.",
        ): lambda m, derivative, rate: (m - rate) * derivative,
        (
            "rate applied to m too",
            "That multiplies m by the rate as well. The rate multiplies only the derivative.",
        ): lambda m, derivative, rate: (m - derivative) * rate,
        (
            "m and derivative swapped",
            "That subtracts the step from the derivative. It is m that moves, by the rate times "
            "the derivative.",
        ): lambda m, derivative, rate: derivative - rate * m,
        (
            "step in proportion to m",
            "That multiplies the step by m. The step is only the rate times the derivative.",
        ): lambda m, derivative, rate: m - m * rate * derivative,
        (
            "m for the derivative",
            "That moves m by the rate times m. The step is the rate times the derivative.",
        ): lambda m, derivative, rate: m - rate * m,
    },
    slips=Slips(
        _next_m,
        {
            (
                "step taken uphill",
                "That is the same as adding the step. The derivative points uphill, so m must move "
                "against it.",
            ): {"move": np.add},
            (
                "step size for new m",
                "That gives only a step, without the old m. What is m after that?",
            ): {"move": lambda m, size: size},
            (
                "change for new m",
                "That gives only a change in m, without the old m. What is m after that?",
            ): {"move": lambda m, size: -size},
            (
                "subtraction the wrong way round",
                "That is the same as the step minus m. Start from m, and subtract the step.",
            ): {"move": lambda m, size: size - m},
            (
                "learning rate left out",
                "The whole derivative is used as the step. Multiply it by the learning rate first.",
            ): {"size": lambda rate, derivative: derivative},
            (
                "derivative left out",
                "The rate alone is used as the step. The step is the rate times the derivative.",
            ): {"size": lambda rate, derivative: rate},
            (
                "divided by the rate",
                "The derivative is divided by the rate. Multiply, so that a small rate gives a "
                "small step.",
            ): {"size": lambda rate, derivative: derivative / rate},
            (
                "rate over derivative",
                "The rate is divided by the derivative. Multiply, so that a steep curve gives a "
                "large step.",
            ): {"size": np.divide},
            (
                "a rate from the lesson",
                "The step is that of a rate of 0.02. Use the question's rate.",
            ): {"size": lambda rate, derivative: 0.02 * derivative},
            (
                "a rate of 0.01",
                "The step is that of a rate of 0.01. Check the decimal point in the rate.",
            ): {"size": lambda rate, derivative: 0.01 * derivative},
        },
    ),
    quantities={
        "the size of the step": lambda m, derivative, rate: rate * derivative,
        "the change in m": lambda m, derivative, rate: -rate * derivative,
    },
)
def next_m(m: float = 2, derivative: float = 15, rate: float = 0.1) -> float:
    """The cost rises when m rises, so descent lowers m, by the rate times the derivative."""
    step_size = rate * derivative
    return m - step_size


@exercise(
    hints=[
        "With m = 0 and b = 0, every prediction is 0, so each residual is y itself.",
        "The two derivatives are −2·mean(x·y) and −2·mean(y). Subtract 0.01 times each from 0.",
    ],
    mistakes={
        descent.ROW_BY_ROW: descent.row_by_row,
        (
            "best line for one step",
            "That is the best line, where descent would end. One step goes only a small part of "
            "the way.",
        ): lambda x, y, *start: (ols(x, y).slope, ols(x, y).intercept),
    },
    slips=Slips(
        descent.descend,
        {
            **descent.IN_THE_GRADIENT,
            **descent.IN_THE_UPDATE,
            **descent.NOT_A_STEP,
            (
                "a rate of 0.1",
                "The steps have an extra factor of 10, as with a rate of 0.1. The question's "
                "rate is 0.01.",
            ): {"move": lambda line, rate, gradient: line - 0.1 * gradient},
            (
                "a rate of 0.001",
                "The steps have an extra division by 10, as with a rate of 0.001. The question's "
                "rate is 0.01.",
            ): {"move": lambda line, rate, gradient: line - 0.001 * gradient},
            (
                "x and y swapped",
                "That is the same as using the hours as y, and the marks as x. The line predicts "
                "marks from hours, so the residuals are in marks.",
            ): {"terms": lambda x, y, e: (x * e, x)},
        },
    ),
    quantities=_OF_A_STEP,
    parts=("m", "b"),
)
def first_step(
    x: Numbers = (1, 2, 3, 4),
    y: Numbers = (35, 40, 45, 50),
    m: float = 0,
    b: float = 0,
    rate: float = 0.01,
) -> tuple[float, float]:
    """The residuals are the marks themselves. Both derivatives come from the same starting line."""
    x, y = np.array(x), np.array(y)
    residuals = y - (m * x + b)
    dm = -2 * np.mean(x * residuals)
    db = -2 * np.mean(residuals)
    return m - rate * dm, b - rate * db


@exercise(
    hints=[
        "Both derivatives use the residuals, y − (m·x + b), so calculate those first.",
        "`db` is −2 times the mean of the residuals. `dm` is −2 times the mean of x·residual.",
    ],
    cases=_CASES,
    mistakes={
        (
            "m and b as the multipliers",
            "The residuals are multiplied by m and by b. Each multiplier is how fast a prediction "
            "changes as that number does: x for m, and 1 for b.",
        ): lambda x, y, m, b: descent.gradient_of(x, y, m, b)[1] * np.array([m, b]),
        (
            "m for x in dm",
            "For dm, the residuals are multiplied by m. A change in m moves each prediction in "
            "proportion to its x, so multiply by x.",
        ): lambda x, y, m, b: descent.gradient_of(x, y, m, b)[1] * np.array([m, 1]),
    },
    slips=Slips(
        descent.gradient_of,
        {
            **_IN_ANY_GRADIENT,
            **descent.ABSOLUTE,
            (
                "prediction for the residual",
                "The predictions are used in place of the residuals. A residual is y minus the "
                "prediction.",
            ): {"residual": lambda y, y_hat: y_hat},
            (
                "b inside the brackets",
                "The predictions are m·(x + b). m multiplies only x, and b is added afterwards.",
            ): {"predict": lambda x, m, b: m * (x + b)},
            (
                "x squared in dm",
                "Each residual is multiplied by x². The derivative for m multiplies by x once.",
            ): {"terms": lambda x, y, e: (x**2 * e, e)},
            (
                "last row left out",
                "The last row is left out of the sums. `range(len(x))` covers every row.",
            ): {"terms": lambda x, y, e: ((x * e)[:-1], e[:-1])},
            (
                "first row left out",
                "The first row is left out of the sums. Positions start at 0.",
            ): {"terms": lambda x, y, e: ((x * e)[1:], e[1:])},
        },
    ),
    parts=("dm", "db"),
    quantities=descent.OF_A_GRADIENT,
    wrong_steps=descent.WRONG_IN_A_GRADIENT,
)
def gradient(x: Array, y: Array, m: float, b: float) -> tuple[float, float]:
    """These are the two partial derivatives of the MSE. Each says how fast the cost rises as its
    own number rises."""
    residuals = y - (m * x + b)
    return -2 * np.mean(x * residuals), -2 * np.mean(residuals)


@exercise(
    hints=[
        "Calculate both derivatives before you change m or b.",
        "Start with `dm, db = gradient(x, y, m, b)`. The new m is m minus `rate` times "
        "`dm`. Do the same for b.",
    ],
    cases=[[*case, rate] for case, rate in zip(_CASES, [0.1, 0.03, 0.004, 0.0017], strict=True)],
    mistakes={
        descent.ROW_BY_ROW: descent.row_by_row,
        (
            "one-number derivative for both",
            "That uses the derivative for a line with no intercept, once with m and once with b. "
            "Both parts of the gradient come from the residuals of the whole line, m·x + b.",
        ): lambda x, y, m, b, rate: [descent.descend(x, y, each, 0, rate)[0] for each in (m, b)],
    },
    slips=Slips(
        descent.descend,
        {
            **_IN_ANY_GRADIENT,
            **descent.IN_THE_UPDATE,
            **descent.FROM_THE_OLD_LINE,
            **descent.NOT_A_STEP,
        },
    ),
    quantities=_OF_A_STEP,
    wrong_steps=applied_to(_without_rate, descent.WRONG_IN_A_GRADIENT),
    parts=("m", "b"),
)
def step(x: Array, y: Array, m: float, b: float, rate: float) -> tuple[float, float]:
    """The residuals are calculated once, from the old line, and both updates use them."""
    # dm, db = gradient(x, y, m, b) does the same as these two lines:
    residuals = y - (m * x + b)
    dm, db = -2 * np.mean(x * residuals), -2 * np.mean(residuals)

    return m - rate * dm, b - rate * db


_PIZZA, _PLACEMENT = columns("pizza", "diameter", "price"), columns("placement", "cgpa", "package")
# Each pair of slips takes twenty steps to try, so the rarer ones are left to `step`.
_LIKELY_IN_A_LOOP = {
    "gradient's sign reversed",
    "gradient without its 2",
    "sum for mean",
    "no 2 and no mean",
    "divided by n twice",
    "x left out of dm",
    "dm and db swapped",
    "no brackets round the prediction",
    "intercept left out",
    "column against flat array",
    "new m used for b",
    "new b used for m",
    "b never updated",
    "b updated twice",
    "both updates made to b",
    "learning rate left out",
}


def _walk(
    x: Array,
    y: Array,
    m: float,
    b: float,
    rate: float,
    *,
    data: Method = lambda x, y: (x, y),
    start: tuple[float, float] | None = None,
    other_rate: float | None = None,
    steps: int = 20,
    **slips: Any,
) -> Array:
    x, y = data(x, y)
    m, b = start or (m, b)
    return descent.descend(x, y, m, b, other_rate or rate, steps=steps, **slips)


@exercise(
    hints=[
        "Start with `m, b = 0, 0`, and repeat one step 20 times.",
        "Inside `for _ in range(20):` write `m, b = step(shop.diameter, shop.price, m, b, 0.005)`.",
    ],
    given=[*columns("pizza_other_shop", "diameter", "price"), 0.0, 0.0, 0.005],
    mistakes={
        descent.ROW_BY_ROW: lambda *start: descent.row_by_row(*start, passes=20),
        (
            "best line for twenty steps",
            "That is the best line, where descent would end. Twenty steps do not reach it.",
        ): lambda x, y, *start: (ols(x, y).slope, ols(x, y).intercept),
    },
    slips=Slips(
        _walk,
        {
            **{
                words: change
                for words, change in (_IN_ANY_GRADIENT | dict(descent.IN_THE_UPDATE)).items()
                if words[0] in _LIKELY_IN_A_LOOP
            },
            (
                "gradient never worked out again",
                "The gradient at the start is used for every step. Each step needs the gradient "
                "at the newest m and b.",
            ): {"is_renewed": False},
            (
                "only one step taken",
                "That is the same as only one step. There should be 20, and each should start from "
                "the m and b that the previous one gave.",
            ): {"steps": 1, "is_renewed": True},
            ("one step too few", "That is the same as 19 steps. `range(20)` repeats 20 times."): {
                "steps": 19
            },
            ("one step too many", "That is the same as 21 steps. `range(20)` repeats 20 times."): {
                "steps": 21
            },
            (
                "first shop's data used",
                "That uses the first shop's pizzas. Use `shop` in place of `pizza`.",
            ): {"data": lambda x, y: _PIZZA},
            (
                "placement data used",
                "That uses the placement data. Use `shop.diameter` and `shop.price`.",
            ): {"data": lambda x, y: _PLACEMENT},
            (
                "four points used",
                "The data has the same numbers as the lesson's four points on y = x. Use "
                "`shop.diameter` and `shop.price`.",
            ): {"data": lambda x, y: floats([1, 2, 3, 4], [1, 2, 3, 4])},
            (
                "x and y swapped",
                "That predicts the diameter from the price. The diameter is x, and comes first.",
            ): {"data": lambda x, y: (y, x)},
            (
                "started at 1",
                "The walk starts at m = 1 and b = 1. The question starts both at 0.",
            ): {"start": (1, 1)},
            **{
                (
                    f"a rate of {rate}",
                    f"The steps are those of a rate of {rate}. The question's rate is 0.005: "
                    "check the rate, and any factor in the gradient.",
                ): {"other_rate": rate}
                for rate in (0.0005, 0.001, 0.01, 0.015, 0.05, 0.1)
            },
        },
    ),
    parts=("m", "b"),
)
def twenty_steps() -> tuple[float, float]:
    """Each step starts from where the previous one ended. Twenty of them make the slope nearly
    right, while the intercept has moved only a little way along the valley."""
    # The lesson has already done this:
    shop = load("pizza_other_shop")

    # This exercise:
    m, b = 0.0, 0.0
    for _ in range(20):
        # m, b = step(shop.diameter, shop.price, m, b, 0.005) does the same as these three lines:
        residuals = shop.price - (m * shop.diameter + b)
        dm, db = -2 * np.mean(shop.diameter * residuals), -2 * np.mean(residuals)
        m, b = m - 0.005 * dm, b - 0.005 * db
    return m, b


@exercise(
    hints=[
        "Calculate how far m moves at each step, and in which direction.",
        "It changes direction every time. Do the jumps become larger or smaller?",
    ],
    mistakes={
        (
            "overshooting taken for diverging",
            "It does jump across the bottom at every step. But a diverging walk jumps further "
            "each time. Compare the sizes of these jumps.",
        ): lambda: "diverging",
        (
            "overshooting taken for crawling",
            "A rate that is too low moves slowly in one direction. This m changes direction at "
            "every "
            "step.",
        ): lambda: "too slow",
    },
)
def name_the_walk() -> str:
    """m changes direction at every step, so it jumps past the minimum. But each jump is 0.8 of the
    one before, so it will converge."""
    return "oscillating"


define_question(
    "rising_cost",
    "Your gradient is right, but the MSE grows at every step. What should you do?",
    {
        "Let it run for many more steps.": (
            "More steps help with a rate that is too low. Here each step ends higher than the one "
            "before, so more steps make it worse."
        ),
        "Lower the learning rate.": "The steps are jumping across the valley and ending higher on "
        "the other side.",
        "Start again from another line.": (
            "A bad start does take longer. But on this bowl, the rate at which descent diverges "
            "does not depend on the start."
        ),
    },
    right=1,
)
define_question(
    "local_minimum",
    "With a safe rate, can descent on a line's MSE stop in a low place that is not the lowest?",
    {
        "No: the bowl has one minimum.": "The MSE of a line is one smooth bowl. Descent can be "
        "slow, but it is always moving towards the same place.",
        "Yes, if it starts far from the bottom.": (
            "Pictures of gradient descent often show many hills and low places. Those belong to "
            "other models, such as neural networks."
        ),
        "Yes, if the data is noisy enough.": (
            "Noise makes the scatter plot rough, so you might expect a rough bowl. Noise raises "
            "and moves the bowl, but the bowl stays smooth."
        ),
    },
    right=0,
)

"""Lesson 05."""

import numpy as np

from bestfit.checker.define import Method, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..mistakes import GRADIENT_MISTAKES, on_arrays, step_mistakes, uphill
from ..quantities import OF_A_LINE, WRONG_RESIDUALS

_LINES = [(0.0, 0.0), (2.0, -1.0), (0.5, 3.0), (-1.3, 9.7)]
_CASES = [[*data, *line] for data, line in zip(pairs(), _LINES, strict=True)]


@exercise(
    hints=[
        "A positive derivative means that the cost rises as m rises. Which way is downhill?",
        "The new m is the old m minus the learning rate times the derivative.",
    ],
    mistakes={
        (
            "step taken uphill",
            "That step goes uphill. Subtract the derivative; do not add it.",
        ): lambda m, derivative, rate: m + rate * derivative,
        (
            "learning rate left out",
            "That takes away the whole derivative. Multiply it by the learning rate first.",
        ): lambda m, derivative, rate: m - derivative,
        (
            "step size for new m",
            "That is the size of the step. Where does it leave m?",
        ): lambda m, derivative, rate: rate * derivative,
        (
            "change for new m",
            "That is the change in m. Where does it leave m?",
        ): lambda m, derivative, rate: -rate * derivative,
        (
            "derivative left out",
            "That moves m by the rate alone. The step is the rate times the derivative.",
        ): lambda m, derivative, rate: m - rate,
        (
            "subtracted before multiplying",
            "That takes the rate from m and then multiplies. Work out the step first.",
        ): lambda m, derivative, rate: (m - rate) * derivative,
    },
)
def next_m(m: float = 2, derivative: float = 15, rate: float = 0.1) -> float:
    """The curve climbs to the right, so descent moves left, by the rate times the derivative."""
    step_size = rate * derivative
    return m - step_size


@exercise(
    hints=[
        "With m = 0 and b = 0, every prediction is 0, so each residual is y itself.",
        "The two derivatives are −2·mean(x·y) and −2·mean(y). Subtract 0.01 times each from 0.",
    ],
    mistakes={
        **{text: on_arrays(method) for text, method in step_mistakes().items()},
        (
            "means multiplied",
            "That multiplies the mean of x by the mean residual. Multiply in each row, and then "
            "take the mean.",
        ): lambda x, y, m, b, rate: (
            (m, b) + 2 * rate * (np.mean(y) - m * np.mean(x) - b) * np.array([np.mean(x), 1])
        ),
        (
            "gradient for new line",
            "That is the gradient. Multiply it by the rate, and take that away from m and b.",
        ): lambda x, y, m, b, rate: uphill(np.array(x), np.array(y), m, b),
        (
            "learning rate left out",
            "That takes away the whole gradient. Multiply it by the rate first.",
        ): lambda x, y, m, b, rate: np.array([m, b]) - uphill(np.array(x), np.array(y), m, b),
    },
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
        "Both derivatives are built from the residuals, so work those out first.",
        "For b it is −2 times the mean residual. For m, multiply each residual by its x first.",
    ],
    cases=_CASES,
    mistakes={
        **GRADIENT_MISTAKES,
        (
            "dm and db swapped",
            "The two parts are swapped. Return the one for m first.",
        ): lambda *at: uphill(*at)[::-1],
        (
            "x left out of dm",
            "The derivative for m needs each residual multiplied by its x.",
        ): lambda *at: uphill(*at)[[1, 1]],
        (
            "no brackets round the prediction",
            "b is added to the residual where it should be taken away. Use brackets: `y - (m * "
            "x + b)`.",
        ): lambda x, y, m, b: uphill(x, y, m, -b),
        (
            "intercept left out",
            "Those residuals leave out b. The prediction is m·x + b.",
        ): lambda x, y, m, b: uphill(x, y, m, 0),
    },
    parts=("dm", "db"),
    quantities=OF_A_LINE,
    wrong_steps=WRONG_RESIDUALS,
)
def gradient(x: Array, y: Array, m: float, b: float) -> tuple[float, float]:
    """These are the two partial derivatives of the MSE. Each says how fast the cost rises as its
    own number rises."""
    residuals = y - (m * x + b)
    return -2 * np.mean(x * residuals), -2 * np.mean(residuals)


@exercise(
    hints=[
        "Get both derivatives before you change anything.",
        "After `dm, db = gradient(x, y, m, b)`, return each number minus `rate` times its part.",
    ],
    cases=[[*case, rate] for case, rate in zip(_CASES, [0.1, 0.03, 0.004, 0.0017], strict=True)],
    mistakes={
        **step_mistakes(),
        (
            "learning rate left out",
            "That takes away the whole gradient. Multiply it by the rate first.",
        ): lambda x, y, m, b, rate: np.array([m, b]) - uphill(x, y, m, b),
        (
            "no brackets round the prediction",
            "b is added to the residual where it should be taken away. Use brackets: `y - (m * "
            "x + b)`.",
        ): lambda x, y, m, b, rate: np.array([m, b]) - rate * uphill(x, y, m, -b),
    },
    parts=("m", "b"),
)
def step(x: Array, y: Array, m: float, b: float, rate: float) -> tuple[float, float]:
    """The residuals are worked out once, from the old line, and both updates use them."""
    residuals = y - (m * x + b)
    dm, db = -2 * np.mean(x * residuals), -2 * np.mean(residuals)
    return m - rate * dm, b - rate * db


def _walk(steps: int, *other_data: Array) -> Method:
    """Right steps, but the wrong number of them, or on other data."""

    def run(x: Array, y: Array, m: float, b: float, rate: float) -> tuple[float, float]:
        x, y = other_data or (x, y)
        for _ in range(steps):
            m, b = step(x, y, m, b, rate)
        return m, b

    return run


@exercise(
    hints=[
        "Start with `m, b = 0, 0`, and repeat one step 20 times.",
        "Inside `for _ in range(20):` write `m, b = step(shop.diameter, shop.price, m, b, 0.005)`.",
    ],
    given=[*columns("pizza_other_shop", "diameter", "price"), 0.0, 0.0, 0.005],
    mistakes={
        **step_mistakes(20),
        (
            "only one step taken",
            "That is one step. Start each step from the m and b that the last one gave.",
        ): _walk(1),
        ("one step too few", "That is 19 steps. `range(20)` repeats 20 times."): _walk(19),
        ("one step too many", "That is 21 steps. `range(20)` repeats 20 times."): _walk(21),
        (
            "first shop's data used",
            "That is for the first shop. Use `shop` in place of `pizza`.",
        ): _walk(20, *columns("pizza", "diameter", "price")),
        (
            "placement data used",
            "That is for the placement data. Use `shop.diameter` and `shop.price`.",
        ): _walk(20, *columns("placement", "cgpa", "package")),
        (
            "four points used",
            "That is for the four points on y = x. Use `shop.diameter` and `shop.price`.",
        ): _walk(20, *floats([1, 2, 3, 4], [1, 2, 3, 4])),
        (
            "best line for twenty steps",
            "That is the best line, where descent would end. Twenty steps do not get that far.",
        ): lambda x, y, *start: (ols(x, y).slope, ols(x, y).intercept),
    },
    parts=("m", "b"),
)
def twenty_steps() -> tuple[float, float]:
    """Each step starts from where the last one ended. Twenty of them get the slope roughly right,
    while the intercept has hardly begun its long walk along the valley."""
    shop = load("pizza_other_shop")
    m, b = 0.0, 0.0
    for _ in range(20):
        residuals = shop.price - (m * shop.diameter + b)
        dm, db = -2 * np.mean(shop.diameter * residuals), -2 * np.mean(residuals)
        m, b = m - 0.005 * dm, b - 0.005 * db
    return m, b


@exercise(
    hints=[
        "Work out how far m moves at each step, and in which direction.",
        "It changes direction every time. Are the jumps growing or shrinking?",
    ],
    mistakes={
        (
            "overshooting taken for diverging",
            "It does jump across the bottom at every step. But a diverging walk jumps further "
            "each time. Compare the sizes of these jumps.",
        ): lambda: "diverging",
        (
            "overshooting taken for crawling",
            "A rate that is too low creeps along in one direction. This m turns round at every "
            "step.",
        ): lambda: "too slow",
    },
)
def name_the_walk() -> str:
    """m changes direction at every step, so it is overshooting. But each jump is 0.8 of the one
    before, so it will settle."""
    return "oscillating"


define_question(
    "rising_cost",
    "Your gradient is right, but the MSE grows at every step. What should you do?",
    {
        "Let it run for many more steps.": (
            "Patience cures a rate that is too low. Here each step lands higher than the last, "
            "so more steps make it worse."
        ),
        "Lower the learning rate.": "The steps are jumping across the valley and landing higher "
        "on the other side.",
        "Start again from another line.": (
            "A poor start does take longer. But on this bowl, the rate at which descent "
            "diverges does not depend on the start."
        ),
    },
    right=1,
)
define_question(
    "local_minimum",
    "With a safe rate, can descent on a line's MSE get stuck in a dip that is not the lowest?",
    {
        "No: the bowl has one minimum.": "The MSE of a line is one smooth bowl. Descent can be "
        "slow, but it is always heading for the same place.",
        "Yes, if it starts far from the bottom.": (
            "Pictures of gradient descent often show rolling hills. Those belong to other "
            "models, such as neural networks."
        ),
        "Yes, if the data is noisy enough.": (
            "Noise makes the scatter plot rough, so you might expect a rough bowl. It lifts and "
            "shifts the bowl, which stays smooth."
        ),
    },
    right=0,
)

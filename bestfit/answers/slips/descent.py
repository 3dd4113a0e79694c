"""The gradient of the MSE and a step of descent, with the slips that each can have."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bestfit.checker.define import Changes, Method, Mistakes
from helpers.inputs import Array, Numbers

from ..quantities import OF_A_LINE, WRONG_RESIDUALS


def gradient_of(
    x: Numbers,
    y: Numbers,
    m: float,
    b: float,
    *,
    predict: Method = lambda x, m, b: m * x + b,
    residual: Method = np.subtract,
    terms: Method = lambda x, y, e: (x * e, e),
    average: Method = lambda total, n: total / n,
    sign: float = -1,
    two: float = 2,
    uneven: Method = lambda dm, db, n: (dm, db),
) -> Array:
    x, y = np.asarray(x, float), np.asarray(y, float)
    for_m, for_b = terms(x, y, residual(y, predict(x, m, b)))
    totals = np.array([for_m.sum(), for_b.sum()])
    return np.array(uneven(*(sign * two * average(totals, len(x))), len(x)))


def descend(
    x: Numbers,
    y: Numbers,
    m: float,
    b: float,
    rate: float,
    *,
    steps: int = 1,
    turns: tuple[Any, ...] = ([0, 1],),
    move: Method = lambda line, rate, gradient: line - rate * gradient,
    is_renewed: bool = True,
    **in_gradient: Any,
) -> Array:
    """Each of the `turns` works out the gradient, and updates m (0), b (1) or both."""
    line = np.array([m, b], float)
    for _ in range(steps):
        for updated in turns:
            at = line if is_renewed else (m, b)
            line[updated] = move(line, rate, gradient_of(x, y, *at, **in_gradient))[updated]
    return line


def row_by_row(
    x: Numbers, y: Numbers, m: float, b: float, rate: float, *, passes: int = 1
) -> Array:
    """A step for each row, in place of one for them all."""
    for one_x, one_y in [*zip(x, y, strict=True)] * passes:
        m, b = descend([one_x], [one_y], m, b, rate)
    return np.array([m, b])


ROW_BY_ROW = (
    "a step for each row",
    "m and b are updated after each row. One step averages over all the rows first, and then "
    "updates once.",
)
NO_BRACKETS = (
    "no brackets round the prediction",
    "b is added to the residual, where it should be subtracted. A residual subtracts the whole "
    "prediction, so check the signs and brackets against `y - (m * x + b)`.",
)
SWAPPED_IN_LINE = (
    "slope and intercept swapped",
    "The predictions are b·x + m. The slope, m, is the one that multiplies x.",
)

# These change nothing while m and b are both 0.
IN_THE_PREDICTIONS: Changes = {
    NO_BRACKETS: {"predict": lambda x, m, b: m * x - b},
    SWAPPED_IN_LINE: {"predict": lambda x, m, b: b * x + m},
    ("intercept left out", "b has no effect on the residuals. The prediction is m·x + b."): {
        "predict": lambda x, m, b: m * x
    },
    (
        "y for the residual",
        "The gradient is that of the line m = 0, b = 0, whose residuals are y itself. It has to "
        "come from the residuals of the current line, m·x + b.",
    ): {"predict": lambda x, m, b: 0 * x},
}
ABSOLUTE: Changes = {
    (
        "absolute residuals",
        "The residuals have lost their signs. A derivative needs them: points above the line "
        "pull it up, and points below pull it down.",
    ): {"residual": lambda y, y_hat: abs(y - y_hat)},
}
IN_EACH_DERIVATIVE: Changes = {
    (
        "residuals squared",
        "The residuals are squared. The MSE squares them, but its derivative does not: the square "
        "becomes the 2 in front.",
    ): {"residual": lambda y, y_hat: (y - y_hat) ** 2},
    (
        "sum for mean",
        "There is an extra factor of n, as when the rows are added up and not averaged. The MSE "
        "is a mean, so its derivative is a mean too.",
    ): {"average": lambda total, n: total},
    (
        "divided by n − 1",
        "The sum over the rows is divided by n − 1. The MSE is a plain mean, so its derivative "
        "divides by n.",
    ): {"average": lambda total, n: total / (n - 1)},
    (
        "means multiplied",
        "That is the same as the mean of x times the mean residual. Multiply each residual by its "
        "own x, and then take the mean.",
    ): {"terms": lambda x, y, e: (x.mean() * e, e)},
    (
        "y for x in the products",
        "Each residual is multiplied by its y. A change in m moves a prediction in proportion to "
        "its x, so the derivative for m multiplies by x.",
    ): {"terms": lambda x, y, e: (y * e, e)},
}
IN_THE_GRADIENT: Changes = {
    **IN_EACH_DERIVATIVE,
    (
        "gradient's sign reversed",
        "The sign is reversed, which by itself would make the cost rise. A residual is y − ŷ, each "
        "derivative starts with −2, and a step subtracts the gradient. See which of these differs "
        "in yours.",
    ): {"sign": 1},
    (
        "gradient without its 2",
        "That is the same as halving the gradient, as when it has no 2. The 2 comes from the "
        "square in the MSE.",
    ): {"two": 1},
    (
        "no 2 and no mean",
        "There is an extra factor of n/2, as when the gradient adds up over the rows and has no "
        "2. It needs a mean, and the 2 from the square.",
    ): {"two": 1, "average": lambda total, n: total},
    (
        "divided by n twice",
        "There is an extra division by n, as when a mean is divided by n. A mean has already "
        "divided by n.",
    ): {"average": lambda total, n: total / n**2},
    (
        "x left out of dm",
        "The derivative for m is built like the one for b, with no x. For m, multiply each "
        "residual by its x: a change in m moves a prediction more where x is large.",
    ): {"terms": lambda x, y, e: (e, e)},
    (
        "x in db too",
        "The derivative for b is built like the one for m, with x in it. A change in b moves "
        "every prediction equally, so its derivative uses the residuals with no x.",
    ): {"terms": lambda x, y, e: (x * e, x * e)},
    (
        "sign reversed for m alone",
        "The part for m has its sign reversed. Both derivatives start with −2, and a step "
        "subtracts both.",
    ): {"uneven": lambda dm, db, n: (-dm, db)},
    (
        "sign reversed for b alone",
        "The part for b has its sign reversed. Both derivatives start with −2, and a step "
        "subtracts both.",
    ): {"uneven": lambda dm, db, n: (dm, -db)},
    (
        "no 2 for b",
        "That is the same as halving the part for b. The 2 from the square belongs in both "
        "derivatives.",
    ): {"uneven": lambda dm, db, n: (dm, db / 2)},
    (
        "no 2 for m",
        "That is the same as halving the part for m. The 2 from the square belongs in both "
        "derivatives.",
    ): {"uneven": lambda dm, db, n: (dm / 2, db)},
    (
        "sum for mean in db",
        "The part for b has an extra factor of n, as when it adds up the residuals. Both "
        "derivatives are means.",
    ): {"uneven": lambda dm, db, n: (dm, n * db)},
    (
        "sum for mean in dm",
        "The part for m has an extra factor of n, as when it adds up the products x·e. Both "
        "derivatives are means.",
    ): {"uneven": lambda dm, db, n: (n * dm, db)},
}
PARTS_SWAPPED: Changes = {
    (
        "dm and db swapped",
        "The two derivatives are swapped. The one with x in it belongs to m, and comes first.",
    ): {"terms": lambda x, y, e: (e, x * e)},
}
BROADCAST: Changes = {
    (
        "column against flat array",
        "That is the same as comparing every prediction with the mean of y. That happens with one "
        "array of shape (n, 1) and one of shape (n,), since NumPy pairs every y with every "
        "prediction. If that is the cause, flatten both with `.ravel()`.",
    ): {"residual": lambda y, y_hat: y.mean() - y_hat},
}
IN_THE_UPDATE: Changes = {
    (
        "new m used for b",
        "b is updated using the new m. Calculate both parts of the gradient from the old m and b, "
        "and only then change them, together.",
    ): {"turns": (0, 1)},
    (
        "new b used for m",
        "m is updated using the new b. Calculate both parts of the gradient from the old m and b, "
        "and only then change them, together.",
    ): {"turns": (1, 0)},
    ("b never updated", "b stays where it began. A step moves both m and b."): {"turns": (0,)},
    ("m never updated", "m stays where it began. A step moves both m and b."): {"turns": (1,)},
    (
        "learning rate left out",
        "The step is that of a learning rate of 1. It should be the gradient times the given rate.",
    ): {"move": lambda line, rate, gradient: line - gradient},
    (
        "learning rate left out for b",
        "b moves by its whole derivative. The learning rate multiplies both derivatives.",
    ): {"move": lambda line, rate, gradient: line - gradient * [rate, 1]},
    (
        "divided by the rate",
        "The gradient is divided by the learning rate. Multiply, so that a small rate gives a "
        "small step.",
    ): {"move": lambda line, rate, gradient: line - gradient / rate},
    (
        "rate used twice",
        "The gradient is multiplied by the learning rate twice. A step multiplies by it once.",
    ): {"move": lambda line, rate, gradient: line - rate**2 * gradient},
    (
        "b updated twice",
        "The step for b has an extra factor of 2, as when b is updated twice.",
    ): {"move": lambda line, rate, gradient: line - rate * gradient * [1, 2]},
    (
        "both updates made to b",
        "Both parts of the step are subtracted from b, and m stays where it began. Each number has "
        "its own update.",
    ): {"move": lambda line, rate, gradient: line - [0, rate * gradient.sum()]},
}
# From m = 0 and b = 0, one step cannot tell these from the right step or from a reversed one.
FROM_THE_OLD_LINE: Changes = {
    (
        "change for new line",
        "That gives only the change in m and in b. A step starts from the old m and b, so they "
        "belong in the result.",
    ): {"move": lambda line, rate, gradient: -rate * gradient},
    (
        "step size for new line",
        "That gives only the rate times the gradient. A step starts from the old m and b, and "
        "subtracts that.",
    ): {"move": lambda line, rate, gradient: rate * gradient},
    (
        "rate applied to the whole line",
        "The rate multiplies the old m and b as well. It multiplies only the gradient.",
    ): {"move": lambda line, rate, gradient: rate * (line - gradient)},
    (
        "subtracted before multiplying",
        "The rate is subtracted from m and b, and the result multiplies the gradient. Multiply the "
        "gradient by the rate first, and subtract that.",
    ): {"move": lambda line, rate, gradient: (line - rate) * gradient},
    (
        "new b made from m",
        "The new b starts from the old m. Each number starts from its own old value.",
    ): {"move": lambda line, rate, gradient: line[0] - rate * gradient},
}
NOT_A_STEP: Changes = {
    (
        "gradient for new line",
        "That gives the gradient itself. Multiply it by the rate, and subtract that from m and b.",
    ): {"move": lambda line, rate, gradient: gradient},
    (
        "gradient left out",
        "m and b move by the rate alone. Each moves by the rate times its own derivative.",
    ): {"move": lambda line, rate, gradient: line - rate},
}


def _residuals(x: Array, y: Array, m: float, b: float) -> Array:
    return y - (m * x + b)


# Methods of (x, y, m, b).
OF_A_GRADIENT: Mapping[str, Method] = {
    **OF_A_LINE,
    "the products x·e": lambda x, *rest: x * _residuals(x, *rest),
    "the sum of x·e": lambda x, *rest: x @ _residuals(x, *rest),
    "the mean of x·e": lambda x, *rest: np.mean(x * _residuals(x, *rest)),
    "the sum of the residuals": lambda *at: _residuals(*at).sum(),
    "the mean residual": lambda *at: _residuals(*at).mean(),
    "the products x·(ŷ − y)": lambda x, *rest: -x * _residuals(x, *rest),
    "the mean of x·(ŷ − y)": lambda x, *rest: -np.mean(x * _residuals(x, *rest)),
    "the mean of ŷ − y": lambda *at: -_residuals(*at).mean(),
    "the derivative for m": lambda *at: gradient_of(*at)[0],
    "the derivative for b": lambda *at: gradient_of(*at)[1],
    "the gradient": gradient_of,
}
WRONG_IN_A_GRADIENT: Mistakes = {
    **WRONG_RESIDUALS,
    SWAPPED_IN_LINE: lambda x, y, m, b: b * x + m,
    (
        "residuals squared",
        "That multiplies x by the squared residuals. The derivative has no square: the square "
        "becomes the 2 in front.",
    ): lambda x, y, m, b: x * _residuals(x, y, m, b) ** 2,
    (
        "y for x in the products",
        "That multiplies each residual by its y. The derivative for m multiplies it by its x.",
    ): lambda x, y, m, b: y * _residuals(x, y, m, b),
    (
        "no brackets round the residual",
        "That multiplies only y by x. The whole residual is multiplied by x, so it needs brackets.",
    ): lambda x, y, m, b: x * y - (m * x + b),
}

# Methods of (x, y, m, b, rate).
OF_A_STEP: Mapping[str, Method] = {
    "the rate times the derivative for m": lambda *at: at[4] * gradient_of(*at[:4])[0],
    "the rate times the derivative for b": lambda *at: at[4] * gradient_of(*at[:4])[1],
    "m after one step": lambda *at: descend(*at)[0],
    "b after one step": lambda *at: descend(*at)[1],
}

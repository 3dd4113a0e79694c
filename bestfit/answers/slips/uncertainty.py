"""How the exercises on standard errors and intervals go wrong (lesson 09)."""

from operator import mul, sub, truediv

import numpy as np

from bestfit.checker.define import Method, Slips
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns
from ..mistakes import TOO_NARROW
from ..quantities import centred, intercept, slope, sxx, unchanged


def _error_with_more_rows(
    error: float,
    rows: float,
    new_rows: float,
    *,
    growth: Method = lambda rows, new_rows: new_rows / rows,
    root: Method = np.sqrt,
    shrink: Method = truediv,
    start: Method = unchanged,
) -> float:
    return shrink(start(error), root(growth(rows, new_rows)))


MORE_ROWS_SLIPS = Slips(
    _error_with_more_rows,
    {
        (
            "square root left out",
            "The change in n is used without its square root. The standard error falls "
            "with the square root of n.",
        ): {"root": unchanged},
        (
            "square for square root",
            "A square is used where a square root is needed. The standard error falls with the "
            "square root of n.",
        ): {"root": np.square},
        (
            "error raised by the root",
            "The change in n is applied in the wrong direction. More rows make the slope more "
            "certain, so its standard error falls.",
        ): {"shrink": mul},
        (
            "new rows for growth",
            "The new number of rows is used alone. The old standard error already includes the "
            "old rows, so what matters is how many times more there are.",
        ): {"growth": lambda rows, new_rows: new_rows},
        (
            "old rows for growth",
            "The old number of rows is used alone. What matters is how many times more rows "
            "there are now.",
        ): {"growth": lambda rows, new_rows: rows},
        (
            "extra rows for growth",
            "The numbers of rows are subtracted. What matters is how many times more there are, "
            "so divide one by the other.",
        ): {"growth": lambda rows, new_rows: new_rows - rows},
        (
            "increase for growth",
            "Only the extra rows are compared with the old ones. Compare the new total.",
        ): {"growth": lambda rows, new_rows: new_rows / rows - 1},
        (
            "root of the error",
            "The standard error is under a square root. Only the growth in n belongs there.",
        ): {"start": np.sqrt},
    },
)


def _interval(
    slope: float,
    error: float,
    multiplier: float,
    *,
    count: Method = unchanged,
    margin: Method = mul,
    centre: Method = lambda slope, multiplier: slope,
    sides: tuple[int, int] = (-1, 1),
    as_a_share: bool = False,
) -> Array:
    if as_a_share:
        error = error * slope
    return centre(slope, multiplier) + np.array(sides) * margin(count(multiplier), error)


INTERVAL_SLIPS = Slips(
    _interval,
    {
        (
            "one standard error each way",
            "The multiplier is 1, and one standard error each way covers only about 68%. "
            "The multiplier counts the standard errors on each side.",
        ): {"count": lambda multiplier: 1},
        (
            "1.96 for 2",
            "The multiplier is 1.96. It is a common choice, but this question asks for 2.",
        ): {"count": lambda multiplier: 1.96},
        (
            "level for multiplier",
            "That multiplies by 0.95. The 95% is how often such intervals contain the true value. "
            "The question gives the multiplier for that.",
        ): {"count": lambda multiplier: 0.95},
        (
            "whole width each way",
            "The margin has an extra factor of 2, as when the whole width is used on each side.",
        ): {"count": lambda multiplier: 2 * multiplier},
        (
            "standard error left out",
            "The interval reaches the multiplier itself each way. The multiplier counts standard "
            "errors, so multiply the two.",
        ): {"margin": lambda multiplier, error: multiplier},
        (
            "divided by the multiplier",
            "That is like dividing the standard error by the multiplier. Each side needs the "
            "two multiplied.",
        ): {"margin": lambda multiplier, error: error / multiplier},
        (
            "multiplier added",
            "The multiplier is added to the standard error. Multiply them.",
        ): {"margin": lambda multiplier, error: multiplier + error},
        (
            "standard error squared",
            "That is like raising the standard error to a power, as `**` does. It should be "
            "multiplied by the multiplier.",
        ): {"margin": lambda multiplier, error: error**multiplier},
        (
            "not centred on the slope",
            "The interval is centred on 0. Centre it on the slope, which is the estimate.",
        ): {"centre": lambda slope, multiplier: 0},
        (
            "slope multiplied too",
            "The slope is multiplied by the multiplier. That belongs to the standard error "
            "alone, and the interval is centred on the slope itself.",
        ): {"centre": mul},
        (
            "margin as a share",
            "The standard error is treated as a share of the slope. It is already in the slope's "
            "own units, so use it as it is.",
        ): {"as_a_share": True},
        ("low and high swapped", "The high end has come first. Give the low one first."): {
            "sides": (1, -1)
        },
        (
            "upper half only",
            "The low end has no margin taken away. The interval should reach as far below as "
            "above.",
        ): {"sides": (0, 1)},
        (
            "lower half only",
            "The high end has no margin added. The interval should reach as far above as below.",
        ): {"sides": (-1, 0)},
        ("margin added twice", "The margin is added at both ends. Subtract it for the low end."): {
            "sides": (1, 1)
        },
        (
            "margin subtracted twice",
            "The margin is subtracted at both ends. Add it for the high end.",
        ): {"sides": (-1, -1)},
    },
)


def residuals_of(x: Array, y: Array) -> Array:
    return centred(y) - slope(x, y) * centred(x)


def _slope_error(
    x: Array,
    y: Array,
    *,
    residuals: Method = residuals_of,
    size: Method = np.square,
    average: Method = lambda total, n: total / (n - 2),
    noise_root: Method = np.sqrt,
    spread: Method = sxx,
    spread_root: Method = np.sqrt,
    combine: Method = truediv,
) -> float:
    noise = noise_root(average(np.sum(size(residuals(x, y))), len(x)))
    return combine(noise, spread_root(spread(x, y)))


NO_BRACKETS_ROUND_THE_DIVISOR = (
    "no brackets round n − 2",
    "The sum is divided by n, and then 2 is taken away. Put brackets around n − 2.",
)
SLOPE_ERROR_SLIPS = Slips(
    _slope_error,
    {
        (
            "divided by n",
            "The noise divides by n, as a mean or `np.std` does. Two "
            "numbers were fitted, m and b, so divide by n − 2.",
        ): {"average": truediv},
        (
            "divided by n − 1",
            "The noise divides by n − 1, as for a mean. A line has two fitted "
            "numbers, so subtract two.",
        ): {"average": lambda total, n: total / (n - 1)},
        (
            "n − 2 left out",
            "The division by n − 2 is missing: either there is no divisor, or the noise and the "
            "spread of x have the same one, which cancels. The noise divides by n − 2, and Sxx "
            "is a plain sum.",
        ): {"average": lambda total, n: total},
        (
            "divided by n and by n − 2",
            "There is a division by n as well as by n − 2, as when the squared residuals are "
            "averaged first. Divide their sum by n − 2 only.",
        ): {"average": lambda total, n: total / n / (n - 2)},
        NO_BRACKETS_ROUND_THE_DIVISOR: {"average": lambda total, n: total / n - 2},
        (
            "n − 2 outside the root",
            "That is like dividing by n − 2 outside the square root. It belongs under the "
            "root, once.",
        ): {"average": lambda total, n: total / (n - 2) ** 2},
        (
            "noise without its root",
            "The noise is left squared. Take its square root, to return to the units of y.",
        ): {"noise_root": unchanged},
        (
            "sizes for squares",
            "The noise adds up the sizes of the residuals. It should add up their squares.",
        ): {"size": np.abs},
        (
            "spread of y for noise",
            "The noise is measured from ȳ, so it includes what the line explains. Measure it "
            "from the line, with the residuals.",
        ): {"residuals": lambda x, y: centred(y)},
        (
            "intercept left out of the residuals",
            "The residuals are y − m·x. A residual takes away the whole prediction, b included.",
        ): {"residuals": lambda x, y: y - slope(x, y) * x},
        (
            "no brackets round the prediction",
            "The residuals are y − m·x + b. The whole prediction should be taken away, so check "
            "the brackets and the sign of b.",
        ): {"residuals": lambda x, y: y - slope(x, y) * x + intercept(x, y)},
        (
            "Sxx without its root",
            "The spread of x is left squared. The noise is divided by the square root of Sxx.",
        ): {"spread_root": unchanged},
        (
            "noise for standard error",
            "The noise is not divided by √Sxx. A wider spread of x makes the slope more certain.",
        ): {"spread": lambda x, y: 1},
        (
            "standard error of a mean",
            "n is used in place of Sxx, as in the standard error of a mean. A slope's depends on "
            "the spread of x.",
        ): {"spread": lambda x, y: len(x)},
        (
            "variance for Sxx",
            "That is like averaging the squared distances from x̄, as `np.var` and `np.std` "
            "do. Sxx is their sum, so it grows with more rows.",
        ): {"spread": lambda x, y: x.var()},
        (
            "sample variance for Sxx",
            "That is like dividing the squared distances from x̄ by n − 1, as in a variance. "
            "Sxx is their sum, so it grows with more rows.",
        ): {"spread": lambda x, y: x.var(ddof=1)},
        (
            "Sxx not centred",
            "The sum of x² is used in place of Sxx. Take x̄ from each x before you square it.",
        ): {"spread": lambda x, y: x @ x},
        (
            "spread of y for Sxx",
            "x and y are confused: either the spread of y is used in place of Sxx, or the fit "
            "predicts x from y. The residuals are in y, and Sxx is the spread of x.",
        ): {"spread": lambda x, y: sxx(y, x)},
        (
            "multiplied by the spread",
            "The noise is multiplied by the spread of x. A wider spread makes the slope more "
            "certain, so divide.",
        ): {"combine": mul},
        (
            "fraction upside down",
            "That is the spread of x divided by the noise. More noise makes the slope less "
            "certain, so the noise goes on top.",
        ): {"combine": lambda noise, spread: spread / noise},
    },
)

PARENT = 71


def _half_width(interval: Array) -> float:
    return -sub(*np.ravel(interval)) / 2


def _range_for_a_child(
    x: Array,
    y: Array,
    *,
    fitted: Method = ols,
    at: Method = lambda x: PARENT,
    centre: Method = lambda fit, at: fit.predict(at),
    margin: Method = lambda fit, at, y: _half_width(fit.prediction_interval(at)),
) -> Array:
    fit = fitted(x, y)
    return centre(fit, at(x)) + np.array([-1, 1]) * margin(fit, at(x), y)


def _at_level(level: float) -> dict[str, Method]:
    return {"margin": lambda fit, at, y: _half_width(fit.prediction_interval(at, level=level))}


CHILD_SLIPS = Slips(
    _range_for_a_child,
    {
        TOO_NARROW: {"margin": lambda fit, at, y: _half_width(fit.confidence_interval(at))},
        ("90% interval", "The interval is for 90%. The question asks for 95%."): _at_level(0.9),
        ("99% interval", "The interval is for 99%. The question asks for 95%."): _at_level(0.99),
        (
            "level of 5%",
            "The level is 5%. It should be the share of children inside the interval.",
        ): _at_level(0.05),
        (
            "one noise each way",
            "The range reaches the noise once each way, which covers only about 68% of children. "
            "A 95% range needs about twice that.",
        ): {"margin": lambda fit, at, y: fit.noise},
        (
            "slope's error for the noise",
            "The range uses the standard error of the slope, which measures doubt about the "
            "line. One child also differs from the line, so use the prediction interval.",
        ): {"margin": lambda fit, at, y: 2 * fit.standard_errors[1]},
        **{
            (
                f"spread of y, dividing by {divisor}",
                "The range uses the standard deviation of all the children (dividing by "
                f"{divisor}). What matters is their spread around the line: use the prediction "
                "interval.",
            ): {"margin": lambda fit, at, y, ddof=ddof: 2 * y.std(ddof=ddof)}
            for ddof, divisor in enumerate(["n", "n − 1"])
        },
        (
            "x and y swapped",
            "x and y are swapped: that fit predicts the parents from the child.",
        ): {"fitted": lambda x, y: ols(y, x)},
        (
            "the placement fit",
            "The fit is the one for the students' packages. The fit for Galton's families is "
            "`heights`.",
        ): {"fitted": lambda x, y: ols(*columns("placement", "cgpa", "package"))},
        (
            "average parents",
            "The range is for parents of average height. Use the height in the question.",
        ): {"at": np.mean},
        (
            "parents' height scaled",
            "The parents' height is multiplied by 1.08. It is already on Galton's scale.",
        ): {"at": lambda x: 1.08 * PARENT},
        (
            "centred on the parents",
            "The range is centred on the parents' height. Centre it on the prediction for the "
            "child.",
        ): {"centre": lambda fit, at: at},
    },
)

"""The slips in standardising, and in converting back."""

import numpy as np

from bestfit.checker.define import Changes, Method, Slips
from helpers.inputs import Array

from ..mistakes import SCALED_UNITS
from ..quantities import slope


def _z(
    value: Array | float,
    mean: float,
    sd: float,
    *,
    centre: Method = np.subtract,
    scale: Method = np.divide,
) -> Array:
    return scale(centre(value, mean), sd)


_IN_Z: Changes = {
    (
        "centred but not scaled",
        "Nothing is divided by the standard deviation. z counts how many standard deviations a "
        "value is from the mean.",
    ): {"scale": lambda deviation, sd: deviation},
    (
        "scaled but not centred",
        "The mean is not subtracted. z measures from the mean, so subtract it before you divide.",
    ): {"centre": lambda value, mean: value},
    (
        "variance for standard deviation",
        "That divides by the variance, sd². z divides by the standard deviation itself.",
    ): {"scale": lambda deviation, sd: deviation / sd**2},
    (
        "root of the standard deviation",
        "That divides by the root of the standard deviation. Only a variance needs a root.",
    ): {"scale": lambda deviation, sd: deviation / sd**0.5},
    (
        "multiplied by the standard deviation",
        "That multiplies by the standard deviation. To count standard deviations, divide by it.",
    ): {"scale": np.multiply},
    (
        "subtraction the wrong way round",
        "The sign is reversed, as when the value is subtracted from the mean. Subtract the mean "
        "from the value, so that a value above the mean has a positive z.",
    ): {"centre": lambda value, mean: mean - value},
    ("mean added", "The mean is added. To centre a value, subtract the mean."): {"centre": np.add},
    (
        "fraction upside down",
        "That is the same as the standard deviation divided by the distance from the mean. The "
        "standard deviation goes at the bottom.",
    ): {"scale": lambda deviation, sd: sd / deviation},
}
ONLY_THE_MEAN_DIVIDED = (
    "divided before subtracting",
    "Only the mean is divided by the standard deviation. Put brackets around the subtraction.",
)
Z_BY_HAND = Slips(_z, _IN_Z)


def _scaled_rows(
    train: Array,
    test: Array,
    *,
    rows: Method = lambda train, test: test,
    mean_of: Method = lambda train, test: train,
    sd_of: Method = lambda train, test: train,
    spread: Method = np.std,
    middle: Method = np.mean,
    is_bracketed: bool = True,
    **in_z: Method,
) -> Array:
    mean, sd = middle(mean_of(train, test)), spread(sd_of(train, test))
    if not is_bracketed:
        mean, sd = mean / sd, 1
    return _z(rows(train, test), mean, sd, **in_z)


def _test(train: Array, test: Array) -> Array:
    return test


SCALED_ROWS = Slips(
    _scaled_rows,
    {
        **_IN_Z,
        ONLY_THE_MEAN_DIVIDED: {"is_bracketed": False, "scale": np.divide},
        (
            "scaler fitted on test rows",
            "The mean and the standard deviation come from the test rows, so the same x would "
            "get a different z from the one that the model learned. Use the training mean and "
            "standard deviation.",
        ): {"mean_of": _test, "sd_of": _test},
        (
            "mean from the test rows",
            "The mean comes from the test rows. The model learned z with the training mean.",
        ): {"mean_of": _test, "sd_of": lambda train, test: train},
        (
            "standard deviation from the test rows",
            "The standard deviation comes from the test rows. The model learned z with the "
            "training one.",
        ): {"sd_of": _test, "mean_of": lambda train, test: train},
        (
            "scaler fitted on all rows",
            "The mean and the standard deviation come from both sets together, so the test rows "
            "affect the training. Use the training rows alone.",
        ): {"mean_of": np.append, "sd_of": np.append},
        (
            "training rows scaled",
            "That returns the training rows, scaled. The rows to scale are `x_test`.",
        ): {"rows": lambda train, test: train},
        (
            "divided by n − 1",
            "The standard deviation divides by n − 1, as in pandas. `StandardScaler` divides by n.",
        ): {"spread": lambda values: values.std(ddof=1)},
        (
            "range for standard deviation",
            "That divides by the range. `StandardScaler` divides by the standard deviation.",
        ): {"spread": np.ptp},
        (
            "sum for mean in the standard deviation",
            "In the standard deviation, the squares are added up and not averaged.",
        ): {"spread": lambda values: values.std() * len(values) ** 0.5},
        (
            "mean distance for standard deviation",
            "That divides by the mean distance from the mean. A standard deviation squares the "
            "distances, averages them, and takes the root last.",
        ): {"spread": lambda values: np.mean(abs(values - values.mean()))},
        ("median for mean", "That centres on the median. `StandardScaler` uses the mean."): {
            "middle": np.median
        },
        (
            "min-max scaling",
            "That is min-max scaling, which uses the smallest value and the range. "
            "`StandardScaler` uses the mean and the standard deviation.",
        ): {"middle": np.min, "spread": np.ptp},
    },
)


def _original_units(
    m_z: float,
    b_z: float,
    mean: float,
    sd: float,
    *,
    convert: Method = lambda m_z, mean, sd: m_z / sd,
    shift: Method = lambda m, m_z, mean, sd: m * mean,
    sign: float = -1,
    height: Method = lambda b_z, sd: b_z,
) -> tuple[float, float]:
    m = convert(m_z, mean, sd)
    return m, height(b_z, sd) + sign * shift(m, m_z, mean, sd)


_DIVIDE_THE_SLOPE = "m_z is the rise for one sd of x, so divide it by sd to get the rise for 1."
ORIGINAL_UNITS = Slips(
    _original_units,
    {
        ("slope not converted", f"The slope is still m_z. {_DIVIDE_THE_SLOPE}"): {
            "convert": lambda m_z, mean, sd: m_z
        },
        (
            "multiplied by the standard deviation",
            f"The slope is multiplied by sd. {_DIVIDE_THE_SLOPE}",
        ): {"convert": lambda m_z, mean, sd: m_z * sd},
        ("divided by the variance", f"The slope is divided by sd². {_DIVIDE_THE_SLOPE}"): {
            "convert": lambda m_z, mean, sd: m_z / sd**2
        },
        ("divided by the mean", f"The slope is divided by the mean. {_DIVIDE_THE_SLOPE}"): {
            "convert": lambda m_z, mean, sd: m_z / mean
        },
        ("fraction upside down", f"The slope is sd / m_z. {_DIVIDE_THE_SLOPE}"): {
            "convert": lambda m_z, mean, sd: sd / m_z
        },
        (
            "slope converted like a value of x",
            f"m_z·sd + mean would turn a z into an x, but a slope is not a z. {_DIVIDE_THE_SLOPE}",
        ): {"convert": lambda m_z, mean, sd: m_z * sd + mean},
        (
            "slope standardised",
            f"The slope is standardised, as if it were a value of x. {_DIVIDE_THE_SLOPE}",
        ): {"convert": lambda m_z, mean, sd: (m_z - mean) / sd},
        (
            "intercept not converted",
            "The intercept is not moved. b_z is the height at the mean of x, and the intercept is "
            "the height at x = 0.",
        ): {"shift": lambda m, m_z, mean, sd: 0},
        (
            "sign slip in the intercept",
            "The intercept is moved the wrong way. z subtracts the mean from x, so the term with "
            "the mean is subtracted too, and not added.",
        ): {"sign": 1},
        (
            "standardised slope in the intercept",
            "The intercept uses the standardised slope. The mean is in the units of x, so it "
            "needs the converted slope.",
        ): {"shift": lambda m, m_z, mean, sd: m_z * mean},
        (
            "slope left out of the intercept",
            "The intercept is moved by the mean alone. The mean is a distance along x: multiply "
            "it by the slope to get a change in height.",
        ): {"shift": lambda m, m_z, mean, sd: mean},
        (
            "m_z left out of the intercept",
            "The intercept is moved by mean / sd. That is a distance along z: multiply it by m_z "
            "to get a change in height.",
        ): {"shift": lambda m, m_z, mean, sd: mean / sd},
        (
            "mean left out of the intercept",
            "The intercept is moved by the slope alone. From the mean of x to 0, the height "
            "changes by the slope times the mean.",
        ): {"shift": lambda m, m_z, mean, sd: m},
        (
            "divided by sd twice",
            "In the intercept, the term with the mean has one division by sd too many.",
        ): {"shift": lambda m, m_z, mean, sd: m * mean / sd},
        (
            "b_z divided by sd",
            "b_z is divided by sd. It is a height, in the units of y, and y was not scaled.",
        ): {"height": np.divide},
        (
            "b_z multiplied by sd",
            "b_z is multiplied by sd. It is a height, in the units of y, and y was not scaled.",
        ): {"height": np.multiply},
        (
            "b_z left out",
            "The intercept leaves out b_z, which is the line's height at the mean of x.",
        ): {"height": lambda b_z, sd: 0},
    },
)


def _slope_by_descent(
    x: Array,
    y: Array,
    *,
    roles: Method = lambda x, y: (x, y),
    found: Method = lambda z, y: slope(z, y),
    convert: Method = lambda m_z, x, y: m_z / x.std(),
) -> float:
    """Descent ends at the least squares line, so the formula stands in for it."""
    x, y = roles(x, y)
    return convert(found((x - x.mean()) / x.std(), y), x, y)


def _with_pandas(m_z: float, x: Array) -> float:
    """The slope, had z been made with the standard deviation that divides by n − 1."""
    return m_z * x.std(ddof=1) / x.std()


SLOPE_BY_DESCENT = Slips(
    _slope_by_descent,
    {
        SCALED_UNITS: {"convert": lambda m_z, x, y: m_z},
        (
            "left in pandas' standardised units",
            "The slope is still in standardised units (with the standard deviation that divides "
            "by n − 1, as in pandas). Divide by that same standard deviation.",
        ): {"convert": lambda m_z, x, y: _with_pandas(m_z, x)},
        (
            "two different standard deviations",
            "That mixes two standard deviations, as when x is scaled with the one that divides "
            "by n − 1 (pandas' default), and the slope is converted back with the one that "
            "divides by n (NumPy's). Use the same one both times.",
        ): {"convert": lambda m_z, x, y: _with_pandas(m_z, x) / x.std()},
        (
            "converted back with pandas' standard deviation",
            "That mixes two standard deviations, as when x is scaled with the one that divides "
            "by n (NumPy's default), and the slope is converted back with the one that divides "
            "by n − 1 (pandas'). Use the same one both times.",
        ): {"convert": lambda m_z, x, y: m_z / x.std(ddof=1)},
        (
            "multiplied by the standard deviation",
            "That multiplies by the standard deviation. To reverse the scaling, divide the slope "
            "by it.",
        ): {"convert": lambda m_z, x, y: m_z * x.std()},
        (
            "multiplied by pandas' standard deviation",
            "That multiplies by the standard deviation (the one that divides by n − 1, as in "
            "pandas). To reverse the scaling, divide the slope by it.",
        ): {"convert": lambda m_z, x, y: _with_pandas(m_z, x) * x.std(ddof=1)},
        (
            "slope converted like a value of x",
            "Multiplying by sd and adding the mean turns a z into an x, but a slope is not a z. "
            "Divide the slope by the standard deviation.",
        ): {"convert": lambda m_z, x, y: m_z * x.std() + x.mean()},
        (
            "divided by the variance",
            "That is the same as dividing the slope by the standard deviation twice, or by the "
            "variance. Divide by the standard deviation once.",
        ): {"convert": lambda m_z, x, y: m_z / x.var()},
        (
            "divided by the mean",
            "The slope is divided by the mean of x. Divide by the standard deviation, which is "
            "what scaled x.",
        ): {"convert": lambda m_z, x, y: m_z / x.mean()},
        (
            "x and y swapped",
            "That predicts the diameter from the price. The diameter is the input.",
        ): {"roles": lambda x, y: (y, x)},
        (
            "intercept for slope",
            "That uses the mean of y, which is the intercept that descent finds, `.b`. The slope "
            "is `.m`.",
        ): {"found": lambda z, y: y.mean()},
        (
            "first step for last",
            "That is the same as using the slope after one step at a rate of 0.4. The slope where "
            "descent ends is `.m[-1]`.",
        ): {"found": lambda z, y: 2 * 0.4 * slope(z, y)},
    },
)

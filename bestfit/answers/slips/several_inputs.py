"""How the exercises on several inputs go wrong (lesson 07)."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import add, mul
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..cases import columns
from ..quantities import centred, slope

_SWAPPED = ("slopes swapped", "Each input has the other's slope. A slope multiplies its own input.")


def _left_out(slope: float, amount: float) -> float:
    return 0


def _slope_alone(slope: float, amount: float) -> float:
    return slope


def _amount_alone(slope: float, amount: float) -> float:
    return amount


def _change(
    m1: float,
    m2: float,
    b: float,
    rise: float,
    fall: float,
    *,
    first: Method = mul,
    second: Method = mul,
    signs: tuple[int, int] = (1, -1),
    intercepts: int = 0,
    swapped: bool = False,
) -> float:
    if swapped:
        m1, m2 = m2, m1
    return first(m1, signs[0] * rise) + second(m2, signs[1] * fall) + intercepts * b


CHANGE_SLIPS = Slips(
    _change,
    {
        (
            "fall counted as a rise",
            "The effect of x₂ has the wrong sign, as if x₂ rose. It falls, so its change is "
            "negative.",
        ): {"signs": (1, 1)},
        (
            "rise counted as a fall",
            "The effect of x₁ has the wrong sign, as if x₁ fell. It rises, so its change is "
            "positive.",
        ): {"signs": (-1, -1)},
        (
            "change reversed",
            "Both effects have the wrong sign. A change is the new ŷ minus the old one: the rise "
            "in x₁ adds to ŷ, and the fall in x₂ lowers it.",
        ): {"signs": (-1, 1)},
        (
            "intercept added to a change",
            "The intercept is added. It is in both the old ŷ and the new one, so it is not part of "
            "the change.",
        ): {"intercepts": 1},
        (
            "intercept taken from a change",
            "The intercept is subtracted. It is in both the old ŷ and the new one, so it is not "
            "part of the change.",
        ): {"intercepts": -1},
        (
            "intercept added twice",
            "The intercept is added twice. A change subtracts the whole of the old ŷ, so the two "
            "intercepts should cancel.",
        ): {"intercepts": 2},
        ("second input left out", "The effect of x₂ is missing. x₂ changes too."): {
            "second": _left_out
        },
        ("first input left out", "The effect of x₁ is missing. x₁ changes too."): {
            "first": _left_out
        },
        (
            "one step of the first input",
            "The slope of x₁ is counted once. It is the effect of one step, so multiply it by "
            "the size of the rise.",
        ): {"first": _slope_alone},
        (
            "second slope left out",
            "The fall in x₂ is not multiplied by its slope, which turns it into a change in ŷ.",
        ): {"second": _amount_alone},
        (
            "slopes left out",
            "The changes in the inputs are used alone. Multiply each by its slope first.",
        ): {"first": _amount_alone, "second": _amount_alone},
        (
            "changes added to the slopes",
            "Each change is added to its slope. The slopes stay as they are, and each one "
            "multiplies the change in its input.",
        ): {"first": add, "second": add},
        _SWAPPED: {"swapped": True},
    },
)


def _price(
    b: float,
    per_inch: float,
    per_topping: float,
    diameter: float,
    toppings: float,
    *,
    intercepts: int = 1,
    for_size: Method = mul,
    for_toppings: Method = mul,
    order: Sequence[int] = (0, 1, 2),
) -> float:
    b, per_inch, per_topping = np.take([b, per_inch, per_topping], order)
    return intercepts * b + for_size(per_inch, diameter) + for_toppings(per_topping, toppings)


PRICE_SLIPS = Slips(
    _price,
    {
        ("intercept left out", "The intercept is missing. Every prediction includes it once."): {
            "intercepts": 0
        },
        ("intercept subtracted", "The intercept is subtracted. The model adds it."): {
            "intercepts": -1
        },
        (
            "intercept added twice",
            "The intercept is added twice. The model has one intercept, for any number of inputs.",
        ): {"intercepts": 2},
        ("toppings left out", "The toppings are missing. Each input adds its own term."): {
            "for_toppings": _left_out
        },
        (
            "one topping only",
            "Only one topping is counted. Multiply its slope by the number of toppings.",
        ): {"for_toppings": _slope_alone},
        (
            "toppings without their slope",
            "The number of toppings is added unchanged. Multiply it by its slope first.",
        ): {"for_toppings": _amount_alone},
        (
            "toppings added to their slope",
            "The number of toppings is added to its slope. The dot in the model means multiply.",
        ): {"for_toppings": add},
        ("toppings subtracted", "The toppings are subtracted. The model adds them."): {
            "for_toppings": lambda slope, amount: -slope * amount
        },
        ("diameter left out", "The diameter is missing. Each input adds its own term."): {
            "for_size": _left_out
        },
        (
            "one inch only",
            "Only one inch is counted. Multiply its slope by the diameter.",
        ): {"for_size": _slope_alone},
        (
            "diameter added to its slope",
            "The diameter is added to its slope. The dot in the model means multiply.",
        ): {"for_size": add},
        _SWAPPED: {"order": (0, 2, 1)},
        (
            "intercept used as a slope",
            "That is the same as swapping the intercept and the slope of diameter. The intercept "
            "is the number that multiplies no input.",
        ): {"order": (1, 0, 2)},
        (
            "intercept taken to be last",
            "That is the same as reading the model's numbers as slope, slope, intercept. Here the "
            "intercept comes first: it is the number that multiplies no input.",
        ): {"order": (2, 0, 1)},
    },
)


def with_ones(X: Array) -> Array:
    return np.column_stack([np.ones(len(X)), X])


def solved(A: Array, y: Array) -> Array:
    return np.linalg.lstsq(A, y)[0]


def _coefficients(
    X: Array,
    y: Array,
    *,
    inputs: Method = np.asarray,
    design: Method = with_ones,
    solve: Method = np.linalg.solve,
    result: Method = np.asarray,
) -> Array:
    A = design(inputs(X))
    return result(solve(A.T @ A, A.T @ y))


COEFFICIENT_SLIPS = Slips(
    _coefficients,
    {
        (
            "no column of ones",
            "The fit has no intercept, as when the design matrix has no column of ones.",
        ): {"design": np.asarray},
        (
            "intercept put last",
            "The intercept is last. It must be first, and the coefficients come in the order of "
            "the columns, so the column of ones goes first.",
        ): {"design": lambda X: np.column_stack([X, np.ones(len(X))])},
        (
            "ones added to X",
            "1 is added to every value of X. The ones need a column of their own, beside X.",
        ): {"design": lambda X: X + 1},
        (
            "first input only",
            "Only the first column of X is used. Every column needs a slope.",
        ): {"inputs": lambda X: X[:, :1]},
        (
            "two inputs only",
            "Only the first two columns of X are used. X may have any number of columns.",
        ): {"inputs": lambda X: X[:, :2]},
        (
            "first input replaced",
            "The first column of X is lost. The column of ones goes beside the inputs, and does "
            "not replace one.",
        ): {"inputs": lambda X: X[:, 1:]},
        (
            "mean for intercept",
            "The fit is for centred inputs, whose intercept is ȳ. For X as it is given, each slope "
            "times its input's mean has to be subtracted.",
        ): {"inputs": lambda X: X - X.mean(axis=0)},
        (
            "left in standardised units",
            "The coefficients are for standardised inputs. Give them for X in its own units.",
        ): {"inputs": lambda X: (X - X.mean(axis=0)) / X.std(axis=0)},
        (
            "multiplied, and not solved",
            "The two sides of the normal equations are multiplied together. The coefficients "
            "are the unknowns in those equations, so use `np.linalg.solve`.",
        ): {"solve": np.matmul},
        (
            "equations not solved",
            "The right-hand side of the normal equations is used as the result. The equations "
            "still have to be solved, with `np.linalg.solve`.",
        ): {"solve": lambda left, right: right},
        (
            "divided entry by entry",
            "One side of the normal equations is divided by the other, entry by entry. That does "
            "not solve equations with several unknowns: use `np.linalg.solve`.",
        ): {"solve": lambda left, right: right / left},
        (
            "reciprocals for an inverse",
            "The matrix is replaced by 1 divided by each of its entries, which is not its inverse. "
            "Use `np.linalg.solve`.",
        ): {"solve": lambda left, right: (1 / left) @ right},
        (
            "* for @",
            "The inverse is multiplied entry by entry, as `*` does. A matrix product needs `@`.",
        ): {"solve": lambda left, right: np.linalg.inv(left) * right},
        (
            "each equation solved alone",
            "Each coefficient is found from its own column, as if the others were not there. "
            "Solve the equations together, with `np.linalg.solve`.",
        ): {"solve": lambda left, right: right / left.diagonal()},
        (
            "first coefficient dropped",
            "The first coefficient is missing from the result. Return the intercept, and then "
            "every slope.",
        ): {"result": lambda found: found[1:]},
        (
            "first coefficient only",
            "Only the first coefficient is returned. Return the intercept and every slope.",
        ): {"result": lambda found: found[0]},
        (
            "coefficients reversed",
            "The coefficients are in reverse order. Give the intercept, and then the slopes in "
            "the order of the columns.",
        ): {"result": lambda found: found[::-1]},
    },
)


def _slopes(X: Array, y: Array) -> Array:
    return solved(with_ones(X), y)[1:]


def _slopes_alone(X: Array, y: Array) -> Array:
    return np.array([slope(x, y) for x in X.T])


def _through_the_means(X: Array, y: Array, slopes: Array) -> Array:
    return np.append(y.mean() - X.mean(axis=0) @ slopes, slopes)


_ONE_AT_A_TIME = (
    "inputs fitted one at a time",
    "Each slope comes from the one-input formula, for that input alone. Inputs that move together "
    "then count the same effect twice: fit them together.",
)
_THROUGH_THE_ORIGIN = (
    "slopes fitted with no intercept",
    "The slopes are those of a plane through the origin, as when there is no column of ones. The "
    "intercept has to be fitted together with them.",
)
COEFFICIENT_MISTAKES: Mistakes = {
    _ONE_AT_A_TIME: lambda X, y: _through_the_means(X, y, _slopes_alone(X, y)),
    _THROUGH_THE_ORIGIN: lambda X, y: _through_the_means(X, y, solved(X, y)),
    (
        "predictions for coefficients",
        "Those are the predictions, one for each row. Return the coefficients that make them.",
    ): lambda X, y: with_ones(X) @ solved(with_ones(X), y),
    (
        "means added in the intercept",
        "The intercept adds each slope times its input's mean to ȳ. It should subtract them.",
    ): lambda X, y: _through_the_means(-X, y, _slopes(X, y)),
    (
        "intercept of 0",
        "The slopes are right, but the intercept is 0, as it is when both X and y are centred. "
        "The plane has to pass through the means.",
    ): lambda X, y: np.append(0, _slopes(X, y)),
}
WRONG_SLOPES: Mistakes = {_ONE_AT_A_TIME: _slopes_alone, _THROUGH_THE_ORIGIN: solved}
OF_A_TABLE: Mapping[str, Method] = {
    "the design matrix": lambda X, y: with_ones(X),
    "the column of ones": lambda X, y: np.ones(len(X)),
    "the number of rows": lambda X, y: len(X),
    "the matrix on the left of the normal equations": lambda X, y: with_ones(X).T @ with_ones(X),
    "the inverse of the matrix in the normal equations": lambda X, y: np.linalg.inv(
        with_ones(X).T @ with_ones(X)
    ),
    "the right-hand side of the normal equations": lambda X, y: with_ones(X).T @ y,
    "XᵀX with no column of ones": lambda X, y: X.T @ X,
    "Xᵀy with no column of ones": lambda X, y: X.T @ y,
    "the means of the inputs": lambda X, y: X.mean(axis=0),
    "the centred inputs": lambda X, y: X - X.mean(axis=0),
    "ȳ": lambda X, y: y.mean(),
    "y − ȳ": lambda X, y: centred(y),
    "the slopes": _slopes,
    "the intercept": lambda X, y: solved(with_ones(X), y)[0],
    "the residuals": lambda X, y: y - with_ones(X) @ solved(with_ones(X), y),
}


@cache
def _of_ames(name: str) -> Array:
    return columns("ames", name)[0]


def _bathroom_slope(
    area: Array,
    baths: Array,
    price: Array,
    *,
    held: Sequence[str] = ("area",),
    rooms: str = "bathrooms",
    target: Method = np.asarray,
    scale: Method = np.asarray,
    intercept: bool = True,
    read: Method = lambda fitted: fitted["rooms"],
) -> Any:
    X = scale(np.column_stack([_of_ames(name)[: len(price)] for name in (rooms, *held)]))
    if not intercept:
        return read(dict(zip(["rooms", *held], solved(X, target(price)), strict=True)))
    found = solved(with_ones(X), target(price))
    return read(dict(zip(["intercept", "rooms", *held], found, strict=True)))


BATHROOM_SLIPS = Slips(
    _bathroom_slope,
    {
        (
            "inputs fitted one at a time",
            "The number comes from a fit with no area, which compares houses of all sizes, and "
            "those with more bathrooms are also larger. To hold area still, the slope must come "
            "from a fit with both inputs.",
        ): {"held": ()},
        (
            "a third input",
            "Bedrooms are in the model too, and each slope depends on the other inputs. Use "
            "only area and bathrooms.",
        ): {"held": ("area", "bedrooms")},
        (
            "another input held still",
            "The model holds bedrooms still. The question compares houses of the same area.",
        ): {"held": ("bedrooms",)},
        (
            "lot area for area",
            "The model uses `lot_area`, the size of the land. The question asks for `area`.",
        ): {"held": ("lot_area",)},
        (
            "bedrooms for bathrooms",
            "The model has bedrooms, as in the lesson. The question asks about bathrooms.",
        ): {"rooms": "bedrooms"},
        ("log of the price", "The model predicts the log of the price. Fit the price itself."): {
            "target": np.log
        },
        (
            "left in standardised units",
            "The slope is for one standard deviation of its input. The question asks about one "
            "bathroom.",
        ): {"scale": lambda X: (X - X.mean(axis=0)) / X.std(axis=0)},
        (
            "slope times a standard deviation",
            "The slope is scaled to one standard deviation of its input. The question asks about "
            "one bathroom.",
        ): {"scale": lambda X: (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)},
        ("no column of ones", "The fit has no intercept, which changes the slopes too."): {
            "intercept": False
        },
        (
            "another input's slope",
            "The slope that is read is that of area. The slopes come in the order of the "
            "columns, after the intercept if that is in the same array.",
        ): {"read": lambda fitted: fitted["area"]},
        (
            "intercept for slope",
            "The number that is read is the intercept. The change for one more bathroom is a "
            "slope.",
        ): {"read": lambda fitted: fitted["intercept"]},
        (
            "both slopes given",
            "Both slopes are given. Pick out the one for bathrooms, by its position.",
        ): {"read": lambda fitted: (fitted["area"], fitted["rooms"])},
        (
            "slopes added",
            "The two slopes are added. Area stays the same, so its slope has no effect.",
        ): {"read": lambda fitted: fitted["area"] + fitted["rooms"]},
        (
            "intercept added to a change",
            "The intercept is added to the slope. Both houses have it, so it is not part of the "
            "difference between them.",
        ): {"read": lambda fitted: fitted["intercept"] + fitted["rooms"]},
    },
)
BATHROOM_MISTAKES: Mistakes = {
    (
        "area alone",
        "That is the slope of area, in a fit with no bathrooms. Fit both inputs together, and "
        "read the slope of bathrooms.",
    ): lambda area, baths, price: slope(area, price),
    (
        "ratio of means",
        "That is the mean price divided by the mean number of bathrooms. It divides the whole "
        "price among the bathrooms. What one more adds is a slope, in a fit that also has area.",
    ): lambda area, baths, price: price.mean() / baths.mean(),
    (
        "area taken out of the price only",
        "That fits bathrooms to what area leaves unexplained. But bathrooms rise with area too, "
        "so the first fit has taken part of their effect. Fit both inputs together.",
    ): lambda area, baths, price: slope(baths, price - slope(area, price) * area),
    (
        "price for each square foot",
        "That is the slope of price divided by area. Dividing does not hold area still: put it "
        "in the model as a second input.",
    ): lambda area, baths, price: slope(baths, price / area),
    (
        "inputs added together",
        "That adds area and bathrooms into one input. Each needs its own column and slope.",
    ): lambda area, baths, price: slope(area + baths, price),
    (
        "separate slopes subtracted",
        "That subtracts the slopes of two separate fits. To hold area still, put both inputs in "
        "one fit.",
    ): lambda area, baths, price: slope(baths, price) - slope(area, price),
    (
        "means of two groups",
        "That compares all houses that have two bathrooms with all that have one, and those "
        "differ in area too. Fit area and bathrooms together.",
    ): lambda area, baths, price: price[baths == 2].mean() - price[baths == 1].mean(),
    (
        "x and y swapped",
        "That model predicts bathrooms from area and price. The price is y.",
    ): lambda area, baths, price: _slopes(np.column_stack([area, price]), baths)[1],
}

"""How the exercises on groups, interactions and logs go wrong (lesson 07b)."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import permutations
from operator import mul

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..quantities import slope
from .several_inputs import solved, with_ones

RENT_INTERCEPT = 200


def _city_slope(
    per_metre: float,
    for_city: float,
    product: float,
    *,
    plain: int = 1,
    extra: int = 1,
    dummy: int = 0,
    intercept: int = 0,
) -> float:
    """Each keyword says how many times its term is counted."""
    return plain * per_metre + extra * product + dummy * for_city + intercept * RENT_INTERCEPT


CITY_SLOPE_SLIPS = Slips(
    _city_slope,
    {
        (
            "left-out group's slope",
            "The term 5·area·city is not counted. It is 0 only outside the city. In the city it "
            "grows with the area too.",
        ): {"extra": 0},
        (
            "product's slope subtracted",
            "The slope of the product is subtracted. It is positive, so it makes the city's line "
            "steeper.",
        ): {"extra": -1},
        (
            "difference of slopes",
            "The term 8·area is not counted. It applies everywhere, and the product's slope is "
            "only how much steeper the city's line is.",
        ): {"plain": 0},
        (
            "dummy's slope added",
            "The 150 is included. A home in the city gets that once, whatever its area, so it is "
            "not part of the slope.",
        ): {"dummy": 1},
        (
            "intercept added to a change",
            "The intercept is included. Every home gets that once, whatever its area, so it is not "
            "part of the slope.",
        ): {"intercept": 1},
    },
)


def _city_gap(
    b: float,
    per_metre: float,
    for_city: float,
    product: float,
    area: float,
    *,
    intercept: int = 0,
    plain: int = 0,
    dummy: Method = lambda for_city, area: for_city,
    interaction: Method = lambda per_metre, product, area: product * area,
    sign: int = 1,
) -> float:
    """`intercept` and `plain` say how many times a term that should cancel is left in the gap."""
    shared = intercept * b + plain * per_metre * area
    return sign * (shared + dummy(for_city, area) + interaction(per_metre, product, area))


CITY_GAP_SLIPS = Slips(
    _city_gap,
    {
        # In the question, the product's term and the intercept are the same size. A typed sum
        # cannot show which of the two the gap has lost, so one slip tells both.
        (
            "product or intercept lost from the gap",
            "A term is missing from the gap. Look at 5·area·city first: only the rent in the city "
            "has it, since outside it `city` is 0 in the product too. If that is right, check that "
            "both rents have the intercept.",
        ): {"intercept": -1},
        (
            "product without the area",
            "The product's slope is counted once. It applies to each square metre.",
        ): {"interaction": lambda per_metre, product, area: product},
        (
            "plain slope for the product's",
            "The area is multiplied by 8, but both rents have that slope. The gap grows by the "
            "slope of the product.",
        ): {"interaction": lambda per_metre, product, area: per_metre * area},
        (
            "dummy's slope left out",
            "The term 150·city adds nothing to your gap: it is counted in both rents, or in "
            "neither. Only the rent in the city has it.",
        ): {"dummy": lambda for_city, area: 0},
        (
            "dummy's slope times the area",
            "The 150 is multiplied by the area. A home in the city gets it once.",
        ): {"dummy": mul},
        (
            "intercept left in the gap",
            "The intercept is left in the gap. Both rents have it, so it cancels.",
        ): {"intercept": 1},
        (
            "plain term left in the gap",
            "The term 8·area is left in the gap. Both rents have it, so it cancels.",
        ): {"plain": 1},
        (
            "plain term taken from the gap",
            "The term 8·area is subtracted from the gap, as when only the rent outside the city "
            "has it. Both rents have it: the product's slope adds to the 8, and does not replace "
            "it.",
        ): {"plain": -1},
        (
            "plain term added twice",
            "That is the same as adding the term 8·area twice, where it should cancel. Check that "
            "the whole of one rent is subtracted, in brackets.",
        ): {"plain": 2},
        (
            "rent for gap",
            "The terms that both rents share are still there, as in the whole rent in the city. "
            "The gap is that rent minus the whole rent outside the city.",
        ): {"intercept": 1, "plain": 1},
        (
            "rents added",
            "The terms that both rents share are counted twice, as when the rents are added. A "
            "gap is one rent minus the other.",
        ): {
            "intercept": 2,
            "plain": 2,
        },
        (
            "gap reversed",
            "The sign is reversed. Subtract the rent outside the city from the rent in it.",
        ): {"sign": -1},
    },
)


def _percent_change(
    m: float,
    units: float,
    *,
    multiplier: Method = lambda exp, m, units: exp(m * units),
    exp: Method = np.exp,
    change: Method = lambda multiplier: multiplier - 1,
    scale: float = 100,
    finish: Method = float,
) -> float:
    return finish(scale * change(multiplier(exp, m, units)))


_TIMES_UNITS = (
    "multiplier times the units",
    "One unit's multiplier is multiplied by `units`. It applies once for each unit, so `units` "
    "belongs inside `np.exp`, with `m`.",
)
_PERCENTAGES_ADDED = (
    "percentages added",
    "One unit's percentage is added up for each unit. Percentages multiply: put the whole step "
    "in the log inside `np.exp`.",
)
_UNITS_ADDED = (
    "units added to the slope",
    "`units` is added to the slope. The log rises by `m` for each unit, so multiply them.",
)
_BASE_TEN = (
    "base 10",
    "That is the same as a power of 10 where a power of e is needed. The model's slope is in "
    "natural logs, which `np.exp` reverses.",
)
_SLOPE_AS_A_RATE = (
    "slope taken as a rate of growth",
    "1 + m is used as one unit's multiplier, which is close only for a small slope. The slope is "
    "a step in the log, and `np.exp` turns it into a multiplier.",
)
_ONE_INSIDE = (
    "1 taken away too early",
    "The 1 is subtracted inside the power of e. Find the multiplier first, and subtract 1 from "
    "that.",
)
PERCENT_SLIPS = Slips(
    _percent_change,
    {
        (
            "step in the log read as a percentage",
            "The step in the log is read as the change in y, which is close only for small "
            "steps. Turn it into a multiplier with `np.exp`.",
        ): {"exp": lambda step: 1 + step},
        (
            "step in the log read as a multiplier",
            "The step in the log is used as the multiplier. `np.exp` turns one into the other.",
        ): {"exp": lambda step: step},
        _BASE_TEN: {"exp": lambda step: 10**step},
        (
            "base 2",
            "That is the same as a power of 2 where a power of e is needed. The natural log is "
            "reversed by `np.exp`.",
        ): {"exp": lambda step: 2**step},
        (
            "log for exp",
            "A log is taken of the step, which is already in logs. `np.exp` reverses a log.",
        ): {"exp": np.log},
        (
            "e multiplied",
            "The step is multiplied by e. It should be the power of e, as in `np.exp`.",
        ): {"exp": lambda step: np.e * step},
        _PERCENTAGES_ADDED: {"multiplier": lambda exp, m, units: 1 + (exp(m) - 1) * units},
        _TIMES_UNITS: {"multiplier": lambda exp, m, units: exp(m) * units},
        ("one unit only", "The change is for one unit of x. Use `units` too."): {
            "multiplier": lambda exp, m, units: exp(m)
        },
        _UNITS_ADDED: {"multiplier": lambda exp, m, units: exp(m + units)},
        (
            "slope divided by the units",
            "The slope is divided by `units`. The log rises by `m` for each unit, so multiply.",
        ): {"multiplier": lambda exp, m, units: exp(m / units)},
        _SLOPE_AS_A_RATE: {"multiplier": lambda exp, m, units: (1 + m) ** units},
        _ONE_INSIDE: {
            "multiplier": lambda exp, m, units: exp(m * units - 1),
            "change": lambda multiplier: multiplier,
        },
        (
            "new value for change",
            "Nothing is subtracted from the multiplier, so it compares the whole new y with the "
            "old. A multiplier of 1 means no change: subtract 1.",
        ): {"change": lambda multiplier: multiplier},
        (
            "1 taken from the percentage",
            "That is the same as subtracting 1 from the percentage. Subtract the 1 from the "
            "multiplier, before the multiplication by 100.",
        ): {"change": lambda multiplier: multiplier - 0.01, "scale": 100},
        (
            "change reversed",
            "The change has its sign reversed, as when the multiplier is subtracted from 1. A "
            "change is the new value minus the old.",
        ): {"change": lambda multiplier: 1 - multiplier},
        (
            "share of the new value",
            "The change is measured against the new y. A percentage change is measured against "
            "the old one.",
        ): {"change": lambda multiplier: 1 - 1 / multiplier},
        (
            "share for percentage",
            "The result is left as a share. Multiply by 100 for a percentage.",
        ): {"scale": 1},
        ("divided by 100", "The share is divided by 100. Multiply it, for a percentage."): {
            "scale": 0.01
        },
        ("sign lost", "The sign is lost. A fall in y is a negative change."): {"finish": abs},
        ("result rounded", "The result is made a whole number. Return it unrounded."): {
            "finish": np.round
        },
        ("rounded to one place", "The result is rounded to one place. Return it unrounded."): {
            "finish": partial(np.round, decimals=1)
        },
        ("rounded to two places", "The result is rounded to two places. Return it unrounded."): {
            "finish": partial(np.round, decimals=2)
        },
    },
)
WRONG_MULTIPLIERS: Mistakes = {
    _TIMES_UNITS: lambda m, units: np.exp(m) * units,
    _PERCENTAGES_ADDED: lambda m, units: np.expm1(m) * units,
    _UNITS_ADDED: lambda m, units: m + units,
    _BASE_TEN: lambda m, units: 10 ** (m * units),
    _SLOPE_AS_A_RATE: lambda m, units: (1 + m) ** units,
    _ONE_INSIDE: lambda m, units: np.exp(m * units - 1),
}

_TYPES = ("OneFam", "Duplex", "Twnhs", "TwnhsE", "TwoFmCon")


def _duplex_gap(
    area: Array,
    price: Array,
    kind: Array,
    *,
    dummies: Sequence[str] = _TYPES[1:],
    rows: Sequence[str] = (),
    beside: Method = lambda area, dummies: [area],
    target: Method = np.asarray,
    read: Method = lambda fitted: fitted["Duplex"],
) -> float:
    """`rows` names the only types to keep, if some are left out."""
    if rows:
        kept = np.isin(kind, rows)
        area, price, kind = area[kept], price[kept], kind[kept]
    columns = [kind == level for level in dummies]
    found = solved(with_ones(np.column_stack([*columns, *beside(area, columns)])), target(price))
    named = dict(zip(["intercept", *dummies, "area"], found, strict=False))
    return read({"OneFam": 0} | named)


def _between(level: str, base: str) -> Method:
    return partial(_duplex_gap, read=lambda fitted: fitted[level] - fitted[base])


DUPLEX_SLIPS = Slips(
    _duplex_gap,
    {
        (
            "gap reversed",
            "The sign of the gap is reversed, as it is when `Duplex` is the left-out level. The "
            "question asks for the duplex minus the detached house.",
        ): {"read": lambda fitted: -fitted["Duplex"]},
        (
            "another input's slope",
            "The slope that is read is that of area. The gap is the slope of a dummy, and the "
            "slopes come in the order of the columns.",
        ): {"read": lambda fitted: fitted["area"]},
        (
            "intercept for gap",
            "The number that is read is the intercept, which belongs to the left-out level. The "
            "gap is the slope of a dummy.",
        ): {"read": lambda fitted: fitted["intercept"]},
        (
            "duplex's intercept for gap",
            "The number is the height of the duplexes' own line at an area of 0. The question "
            "asks how far that line is from the line for detached houses.",
        ): {"read": lambda fitted: fitted["intercept"] + fitted["Duplex"]},
        (
            "area left out",
            "Area is not used, so houses of all sizes are compared. To compare houses of the same "
            "area, the gap must come from a model with the area in it.",
        ): {"beside": lambda area, dummies: []},
        (
            "separate slopes",
            "The duplexes and the detached houses have different slopes here, so the gap is right "
            "only at an area of 0. Parallel lines share one slope, which comes from one model with "
            "no products.",
        ): {"beside": lambda area, dummies: [area, *(area * each for each in dummies)]},
        (
            "one dummy only",
            "Duplexes are compared with all the other types together. Give every type a dummy, "
            "except the one to compare with.",
        ): {"dummies": ["Duplex"]},
        (
            "a dummy for every level",
            "The number comes from a fit in which all five types have a dummy, so no slope is a "
            "gap from a left-out level. Leave out the one to compare with.",
        ): {"dummies": _TYPES},
        (
            "two types only",
            "Only duplexes and detached houses are fitted. Use all of `ames`: the other types "
            "help to set the shared slope.",
        ): {"rows": _TYPES[:2]},
        ("log of the price", "The model predicts the log of the price. Fit the price itself."): {
            "target": np.log
        },
    },
)
DUPLEX_MISTAKES: Mistakes = {
    **{
        (
            f"gap from {base}",
            f"That is the gap of a duplex from `{base}`. Gaps are measured from the left-out "
            "level, so leave out the one to compare with.",
        ): _between("Duplex", base)
        for base in _TYPES[2:]
    },
    **{
        (
            f"gap of {level} from {base}",
            f"That is `{level}` minus `{base}`. A dummy's slope is its level's gap from the "
            "left-out level, and the slopes come in the order of the columns.",
        ): _between(level, base)
        for level, base in permutations(_TYPES, 2)
        if level != "Duplex" and (level, base) != ("OneFam", "Duplex")
    },
    (
        "types numbered",
        "That numbers the types and fits one slope to the numbers, as if the types had an order, "
        "with equal steps between them. They are names, so they need dummies.",
    ): lambda area, price, kind: solved(
        with_ones(np.column_stack([np.unique(kind, return_inverse=True)[1], area])), price
    )[1],
    (
        "medians compared",
        "That compares the median prices of houses of all sizes. To compare houses of the same "
        "area, fit a model with the area and the dummies.",
    ): lambda area, price, kind: (
        np.median(price[kind == "Duplex"]) - np.median(price[kind == "OneFam"])
    ),
    (
        "slopes compared",
        "That is the difference between the slopes of two separate lines. Parallel lines share "
        "one slope, and the gap is the difference between their heights.",
    ): lambda area, price, kind: (
        slope(area[kind == "Duplex"], price[kind == "Duplex"])
        - slope(area[kind == "OneFam"], price[kind == "OneFam"])
    ),
}
OF_BUILDING_TYPES: Mapping[str, Method] = {
    "the dummy for `Duplex`": lambda area, price, kind: 1.0 * (kind == "Duplex"),
    "the dummy for `OneFam`": lambda area, price, kind: 1.0 * (kind == "OneFam"),
    "the mean price of a duplex": lambda area, price, kind: price[kind == "Duplex"].mean(),
    "the mean price of a detached house": lambda area, price, kind: price[kind == "OneFam"].mean(),
    "the shared slope of area": partial(_duplex_gap, read=lambda fitted: fitted["area"]),
    "the slope of area with no dummies": lambda area, price, kind: slope(area, price),
}

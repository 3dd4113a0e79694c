"""How the exercises on confounders, mediators and colliders go wrong (lesson 09c)."""

from collections.abc import Mapping
from functools import cache
from operator import add, mul, sub, truediv

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, text_column
from ..quantities import slope, unchanged


def _biased_slope(
    effect: float,
    soil_effect: float,
    soil_slope: float,
    *,
    link: Method = unchanged,
    bias: Method = mul,
    combine: Method = add,
) -> float:
    return combine(effect, bias(soil_effect, link(soil_slope)))


BIAS_SLIPS = Slips(
    _biased_slope,
    {
        (
            "sign of the bias reversed",
            "The bias has the wrong sign: either it is subtracted, or the slope for predicting "
            "soil has lost its minus sign. Keep every sign, and add the bias to the effect.",
        ): {"combine": sub},
        (
            "bias alone",
            "The true effect of the fertiliser is left out. The fitted slope is that effect plus "
            "the bias.",
        ): {"combine": lambda effect, bias: bias},
        (
            "effect multiplied by the bias",
            "The effect is multiplied by the bias. The bias is added to it.",
        ): {"combine": mul},
        (
            "slope of soil left out",
            "The whole effect of one point of soil is used. One more bag does not come with one "
            "more point of soil, so multiply by the slope for predicting soil.",
        ): {"bias": lambda soil_effect, link: soil_effect},
        (
            "effect of soil left out",
            "The bias is in points of soil. Multiply it by the effect of soil, to get tonnes.",
        ): {"bias": lambda soil_effect, link: link},
        (
            "parts of the bias added",
            "The two numbers for soil, its effect and its slope, are added. Multiply them.",
        ): {"bias": add},
        (
            "divided by the slope of soil",
            "The effect of soil is divided by the slope for predicting soil. Multiply them.",
        ): {"bias": truediv},
        (
            "slope of soil squared",
            "The slope for predicting soil is squared. Use it once, with its sign.",
        ): {"link": np.square},
    },
)
BIAS_MISTAKES: Mistakes = {
    (
        "no bias",
        "That is the true effect, which needs soil in the model. Without soil, the slope also "
        "contains a bias.",
    ): lambda effect, soil_effect, soil_slope: effect,
    (
        "the two effects swapped",
        "The two effects have changed places. The bias uses the effect of soil, the input that "
        "was left out.",
    ): lambda effect, soil_effect, soil_slope: soil_effect + effect * soil_slope,
    (
        "effect of fertiliser in the bias",
        "The bias uses the effect of the fertiliser. It should use the effect of soil, the input "
        "that was left out.",
    ): lambda effect, soil_effect, soil_slope: effect + effect * soil_slope,
}
BIAS_QUANTITIES: Mapping[str, Method] = {
    "the bias": lambda effect, soil_effect, soil_slope: soil_effect * soil_slope,
}
BIAS_WRONG_STEPS: Mistakes = {
    (
        "the two effects added",
        "The effects of fertiliser and soil are added together. Only the effect of soil belongs "
        "in the bias.",
    ): lambda effect, soil_effect, soil_slope: effect + soil_effect,
}


def sleep_cases() -> list[list[Array]]:
    random = np.random.default_rng(11)
    return [
        [random.integers(0, 6, count).astype(float), *random.normal(size=(2, count)).round(1)]
        for count in (5, 30, 300)
    ]


def _sleep(coffee: Array, sleep_luck: Array) -> Array:
    return sleep_luck - 0.4 * coffee


def _score(coffee: Array, sleep_luck: Array, score_luck: Array) -> Array:
    return 2 * coffee + 8 * _sleep(coffee, sleep_luck) + score_luck


def _slopes(y: Array, *inputs: Array) -> Array:
    return ols(np.column_stack(inputs), y).slopes


def _simulate_sleep(
    coffee: Array,
    sleep_luck: Array,
    score_luck: Array,
    *,
    on_sleep: float = -0.4,
    direct: float = 2,
    for_each_hour: float = 8,
    hours: Method = lambda sleep, sleep_luck: sleep,
    luck_in_score: Method = lambda sleep_luck, score_luck: score_luck,
    plain: Method = slope,
    adjusted: Method = lambda coffee, sleep, luck, score: _slopes(score, coffee, sleep)[0],
) -> tuple[float, float]:
    sleep = on_sleep * coffee + sleep_luck
    through_sleep = for_each_hour * hours(sleep, sleep_luck)
    score = direct * coffee + through_sleep + luck_in_score(sleep_luck, score_luck)
    return plain(coffee, score), adjusted(coffee, sleep, sleep_luck, score)


_MORE_SLEEP = (
    "coffee adds sleep",
    "In that simulation, coffee adds sleep. It should take sleep away, so its number is negative.",
)
SLEEP_SLIPS = Slips(
    _simulate_sleep,
    {
        _MORE_SLEEP: {"on_sleep": 0.4},
        (
            "no arrow from coffee to sleep",
            "In that simulation, sleep does not depend on coffee. Make sleep from the coffee and "
            "from its own luck.",
        ): {"on_sleep": 0},
        (
            "direct effect left out",
            "The score has no direct effect of coffee. It needs one term for each arrow into it.",
        ): {"direct": 0},
        (
            "the lesson's direct effect",
            "Each cup adds 1 point directly. Use the number in the question.",
        ): {"direct": 1},
        (
            "sleep left out of the score",
            "The score does not depend on sleep. It needs one term for each arrow into it.",
        ): {"for_each_hour": 0},
        (
            "an hour adds one point",
            "Each hour of sleep adds 1 point. Multiply sleep by the number in the question.",
        ): {"for_each_hour": 1},
        (
            "sleep's luck for sleep",
            "The score is made from `sleep_luck`, so coffee cannot act through sleep. Make it "
            "from sleep itself.",
        ): {"hours": lambda sleep, sleep_luck: sleep_luck},
        ("score's luck left out", "The score has no luck of its own. Add `score_luck`."): {
            "luck_in_score": lambda sleep_luck, score_luck: 0
        },
        (
            "sleep's luck used twice",
            "The score uses `sleep_luck` as its own luck. Its own is `score_luck`.",
        ): {"luck_in_score": lambda sleep_luck, score_luck: sleep_luck},
        (
            "x and y swapped",
            "The first slope is for predicting coffee from the score. In `ols`, the input goes "
            "first.",
        ): {"plain": lambda coffee, score: slope(score, coffee)},
        (
            "slope of sleep",
            "The second number is the slope of sleep in the adjusted model. Return the slope of "
            "coffee. `slopes` has the same order as the columns.",
        ): {"adjusted": lambda coffee, sleep, luck, score: _slopes(score, coffee, sleep)[1]},
        (
            "sleep in place of coffee",
            "The second fit has sleep alone. To adjust for sleep, use coffee and sleep together.",
        ): {"adjusted": lambda coffee, sleep, luck, score: slope(sleep, score)},
        (
            "adjusted for the luck",
            "The second fit adjusts for `sleep_luck`. Adjust for sleep itself, which also "
            "contains the effect of coffee.",
        ): {"adjusted": lambda coffee, sleep, luck, score: _slopes(score, coffee, luck)[0]},
    },
)
SLEEP_QUANTITIES: Mapping[str, Method] = {
    "the array for sleep": lambda coffee, sleep_luck, score_luck: _sleep(coffee, sleep_luck),
    "the array for the score": _score,
    "the slope that is not adjusted": lambda *case: _simulate_sleep(*case)[0],
    "the adjusted slope": lambda *case: _simulate_sleep(*case)[1],
}
SLEEP_WRONG_STEPS: Mistakes = {
    _MORE_SLEEP: lambda coffee, sleep_luck, score_luck: 0.4 * coffee + sleep_luck,
}


@cache
def _air_slopes(inputs: tuple[str, ...]) -> dict[str, float]:
    names = ["price", "year_built", "area"]
    sales = dict(zip(names, columns("ames", *names), strict=True))
    sales["air"] = (text_column("ames", "central_air") == "Y").astype(float)
    sales["price_per_foot"] = sales["price"] / sales["area"]
    slopes = _slopes(sales["price"], *(sales[name] for name in inputs))
    return dict(zip(inputs, slopes, strict=True))


def _air_effect(*, year_built: bool = True, area: bool = True, per_foot: bool = False) -> float:
    is_used = {"air": True, "year_built": year_built, "area": area, "price_per_foot": per_foot}
    return _air_slopes(tuple(name for name in is_used if is_used[name]))["air"]


AIR_SLIPS = Slips(
    _air_effect,
    {
        (
            "year left out",
            "The model does not adjust for `year_built`. It affects both the air conditioning "
            "and the price, so it is a confounder.",
        ): {"year_built": False},
        (
            "area left out",
            "The model does not adjust for `area`. It affects both the air conditioning and the "
            "price, so it is a confounder.",
        ): {"area": False},
        (
            "result of y adjusted for",
            "The model adjusts for `price_per_foot`. That is calculated from the price, so it is "
            "a result of y, and adjusting for it causes a bias.",
        ): {"per_foot": True},
    },
)
_FULL_MODEL = ("air", "year_built", "area")
AIR_MISTAKES: Mistakes = {
    (
        "nothing adjusted for",
        "That is the simple difference between houses with and without air conditioning. It "
        "contains the effects of the confounders too.",
    ): lambda: _air_effect(year_built=False, area=False),
    (
        "wrong choice for all three",
        "That model adjusts only for `price_per_foot`, which is a result of y. Adjust for the "
        "columns that affect both the air conditioning and the price.",
    ): lambda: _air_effect(year_built=False, area=False, per_foot=True),
    (
        "dummy for N",
        'That has the opposite sign, as when the dummy is 1 for "N". Give the slope for "Y".',
    ): lambda: -_air_effect(),
    (
        "thousands for dollars",
        "That is in thousands of dollars. The question asks for dollars.",
    ): lambda: _air_effect() / 1000,
}
AIR_QUANTITIES: Mapping[str, Method] = {
    "the slope of `year_built`": lambda: _air_slopes(_FULL_MODEL)["year_built"],
    "the slope of `area`": lambda: _air_slopes(_FULL_MODEL)["area"],
}

"""Lesson 09c."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..other_sets import other_sets
from ..slips import adjusting


@exercise(
    hints=[
        "Draw the arrows between each one, the fertiliser and the harvest.",
        "Adjust for each one that is a cause of both the fertiliser and the harvest.",
    ],
    mistakes=other_sets(
        {"soil", "rain"},
        {
            "soil": (
                "soil left out",
                "Soil is a confounder: it affects both the fertiliser and the harvest. Without "
                "it, the harm done by poor soil seems to come from the fertiliser.",
            ),
            "leaves": (
                "mediator adjusted for",
                "Leaves are a mediator: adjusting for them hides part of the effect.",
            ),
            "profit": (
                "collider adjusted for",
                "Profit is a collider: both the fertiliser and the harvest affect it, so "
                "adjusting for it would bias the slope.",
            ),
            "rain": (
                "rain left out",
                "Rain is a confounder: it affects both the fertiliser and the harvest. Without "
                "it, the good done by rain seems to come from the fertiliser.",
            ),
        },
    ),
)
def what_to_adjust_for() -> tuple[str, ...]:
    """Soil and rain are confounders. Leaves are a mediator and profit is a collider, so do not
    adjust for them."""
    return "soil", "rain"


@exercise(
    hints=[
        "Soil is a confounder, and it is left out. So the slope is the true effect plus a bias.",
        "The bias is the effect of soil on the harvest, multiplied by the slope of the line that "
        "predicts soil from fertiliser. Keep the minus sign.",
    ],
    slips=adjusting.BIAS_SLIPS,
    mistakes=adjusting.BIAS_MISTAKES,
    quantities=adjusting.BIAS_QUANTITIES,
    wrong_steps=adjusting.BIAS_WRONG_STEPS,
)
def slope_without_soil(
    effect: float = 3, soil_effect: float = 8, soil_slope: float = -0.7
) -> float:
    """Fields with more fertiliser have poorer soil. Here the bias is larger than the effect, so
    the fertiliser seems to do harm, though it really helps."""
    bias = soil_effect * soil_slope
    return effect + bias


@exercise(
    hints=[
        "First make `sleep` from `coffee`. Then make `score` from both. For each, multiply every "
        "cause by its number, and add the results and the luck.",
        "Predict the score from coffee alone. Then predict it from "
        "`np.column_stack([coffee, sleep])`, and take the first of that fit's `slopes`.",
    ],
    cases=adjusting.sleep_cases(),
    slips=adjusting.SLEEP_SLIPS,
    quantities=adjusting.SLEEP_QUANTITIES,
    wrong_steps=adjusting.SLEEP_WRONG_STEPS,
    parts=("first slope", "second slope"),
)
def simulate_sleep(coffee: Array, sleep_luck: Array, score_luck: Array) -> tuple[float, float]:
    """Sleep is a mediator. The first slope estimates the total effect, 2 − 0.4 × 8 = −1.2. The
    second estimates the direct effect, 2. So someone who adjusts for sleep could wrongly advise
    you to drink more coffee."""
    sleep = -0.4 * coffee + sleep_luck
    score = 2 * coffee + 8 * sleep + score_luck
    not_adjusted = ols(coffee, score)
    adjusted = ols(np.column_stack([coffee, sleep]), score)
    return not_adjusted.slope, adjusted.slopes[0]


@exercise(
    hints=[
        "Which of the three columns are causes of the price? Which one is a result of it?",
        "Put `central_air` and the confounders in the formula. In `params`, the dummy has the "
        'name `"central_air[T.Y]"`.',
    ],
    slips=adjusting.AIR_SLIPS,
    mistakes=adjusting.AIR_MISTAKES,
    quantities=adjusting.AIR_QUANTITIES,
)
def air_conditioning() -> float:
    """The year and the area are confounders. The price for each foot is a result of y, so do not
    adjust for it. Other confounders may remain, so this slope may still differ from the effect."""
    import statsmodels.formula.api as smf

    sales = load("ames")
    model = smf.ols("price ~ central_air + year_built + area", sales).fit()
    return model.params["central_air[T.Y]"]


define_question(
    "predict_or_explain",
    "Fires that get more fire engines do more damage. The slope is large, and p is very small. "
    "What can you use this line for?",
    {
        "To decide to send fewer engines, so that there is less damage.": "That needs the effect "
        "of the engines. The size of the fire is a confounder: it causes both more engines and "
        "more damage.",
        "To estimate the damage from the number of engines that went.": "That is a prediction, "
        "and it needs no cause. It works as long as engines are sent in the same way as before.",
        "Nothing, because there is a confounder.": "A confounder stops the slope from measuring "
        "an effect. The line can still predict well.",
    },
    right=1,
)
define_question(
    "after_the_lottery",
    "A lottery decides who gets a medicine. The report leaves out everyone who later felt too "
    "ill to come to be examined. Is its comparison fair?",
    {
        "Yes: the lottery has removed every kind of bias.": "It removed confounding. Who came "
        "to be examined was decided afterwards, and not by lottery.",
        "Yes, as long as thousands of people are left in each of the groups.": "More rows make "
        "the interval narrower. They do not remove a bias.",
        "Perhaps not: whether a person came may be a collider.": "If both the medicine and a "
        "person's health affect who comes, keeping only those people can bias the result.",
    },
    right=2,
)

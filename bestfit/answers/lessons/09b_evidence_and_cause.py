"""Lesson 09b."""

from functools import partial

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..other_sets import other_sets
from ..slips import evidence, resampling, statsmodels_results


@exercise(
    hints=[
        "t is the estimate divided by its standard error. Which of the two changes?",
        "The standard error falls with the square root of the number of rows (lesson 09).",
    ],
    slips=evidence.T_SLIPS,
    mistakes=evidence.T_MISTAKES,
    quantities=evidence.T_QUANTITIES,
    about=0.03,
)
def t_with_more_rows(t: float = 1.5, rows: float = 100, new_rows: float = 900) -> float:
    """Nine times the rows gives a third of the standard error, and so three times the t. The
    slope is no larger than it was, and now it is significant."""
    growth = new_rows / rows
    return t * np.sqrt(growth)


@exercise(
    hints=[
        "Find the drop in the sum for each input added. Then find the big model's noise².",
        "The big model fits four slopes and an intercept, so it has 25 − 5 degrees of freedom.",
    ],
    slips=evidence.F_SLIPS,
    mistakes=evidence.F_MISTAKES,
    quantities=evidence.F_QUANTITIES,
    wrong_steps=evidence.F_WRONG_STEPS,
)
def f_by_hand(small: float = 320, big: float = 200, added: int = 3, rows: int = 25) -> float:
    """The drop for each added input, divided by the drop that a useless input gives on average."""
    freedom = rows - (1 + added) - 1
    noise_squared = big / freedom
    return (small - big) / added / noise_squared


@exercise(
    hints=[
        "p compares each result with 0, but the shop needs to compare it with 5.",
        "Look for intervals whose high end is below 5.",
    ],
    mistakes=other_sets(
        {"leaflets", "posters"},
        {
            "leaflets": (
                "leaflets left out",
                "Leaflets have a very small p, but p does not measure size. How high does their "
                "interval reach?",
            ),
            "posters": (
                "posters left out",
                "A large p proves nothing about posters, but their interval is narrow: does it "
                "reach 5?",
            ),
            "radio": (
                "radio ruled out",
                "Radio's interval goes far above 5, so it may be worth its price. The shop does "
                "not know yet.",
            ),
            "vouchers": (
                "vouchers ruled out",
                "The whole interval for vouchers is above 5, so they seem worth their price.",
            ),
        },
    ),
)
def adverts_that_fail() -> tuple[str, ...]:
    """Both intervals are completely below 5, though one p is very small and the other is large.
    Radio's interval is too wide for a decision."""
    return "leaflets", "posters"


@exercise(
    hints=[
        "Find the real slope first. Then loop over `orders`, and collect one slope for each "
        "shuffle. Which of x and y should change its order?",
        "`ols(x, y[order]).slope` is the slope of one shuffle. `np.abs` gives distances from 0.",
        "Compare all the distances with the real slope's distance, using `>=`. The mean of the "
        "True and False values is the share that are True.",
    ],
    cases=resampling.shuffle_cases(),
    slips=resampling.SHUFFLE_SLIPS,
    mistakes=resampling.SHUFFLE_MISTAKES,
    quantities=resampling.SHUFFLE_QUANTITIES,
    wrong_steps=resampling.SHUFFLE_WRONG_STEPS,
    also=[resampling.with_the_real_order],
)
def shuffle_test(x: Array, y: Array, orders: resampling.Rows) -> np.floating:
    """Changing the order of y alone removes any real connection with x. p is the share of the
    shuffles in which luck alone gets at least as far from 0 as the real slope."""
    real = ols(x, y).slope
    shuffled = []
    for order in orders:
        shuffled.append(ols(x, y[order]).slope)
    return np.mean(np.abs(shuffled) >= abs(real))


@exercise(
    hints=[
        "The model needs both inputs. Which kind of standard error does not assume an equal "
        "spread?",
        'Give `fit` the argument `cov_type="HC3"`. Then take the row for `lot_area` from '
        "`pvalues`.",
    ],
    slips=statsmodels_results.LAND_SLIPS,
    mistakes=statsmodels_results.LAND_MISTAKES,
    quantities=statsmodels_results.LAND_QUANTITIES,
    also=[
        partial(statsmodels_results.land_result, kind=kind, entry=entry)
        for kind in statsmodels_results.ROBUST_KINDS
        for entry in ("p", "p without use_t")
    ],
)
def p_for_the_land() -> float:
    """The spread is unequal, so the test needs robust standard errors. The usual test makes the
    evidence seem much stronger than it is. Standard errors clustered by neighbourhood
    (lesson 09d) weaken it again, to p = 0.04."""
    import statsmodels.formula.api as smf

    sales = load("ames")
    model = smf.ols("price ~ area + lot_area", sales).fit(cov_type="HC3", use_t=True)
    return model.pvalues["lot_area"]


@exercise(
    hints=[
        "Fit two nested models: one with flipper length alone, and one with species as well.",
        "Ask the big model to `compare_f_test` with the small one. F is the first of its results.",
    ],
    slips=evidence.SPECIES_SLIPS,
    mistakes=evidence.SPECIES_MISTAKES,
    quantities=evidence.SPECIES_QUANTITIES,
)
def f_for_species() -> float:
    """Species adds two dummies, and F tests them together. It is far above 1, so species does
    add something."""
    import statsmodels.formula.api as smf

    penguins = load("penguins")
    without = smf.ols("mass ~ flipper_length", penguins).fit()
    with_species = smf.ols("mass ~ flipper_length + species", penguins).fit()
    return with_species.compare_f_test(without)[0]


define_question(
    "meaning_of_p",
    "A slope has p = 0.001. What does that say?",
    {
        "The slope is large enough to matter.": "A very small p looks important, but with enough "
        "rows a very small slope gets one too. For size, read the interval.",
        "Given this data, there is a 0.1% chance that the true slope is exactly 0.": (
            "This is the most common mistake. It reverses the meaning: p starts by assuming that "
            "the true slope is 0."
        ),
        "If the true slope were 0, an estimate this far from 0 would be rare.": "It would happen "
        "in about one sample in a thousand.",
    },
    right=2,
)
define_question(
    "forty_foods",
    "A study tests 40 foods against sleep, and reports the two with p under 0.05. What should "
    "you conclude about them?",
    {
        "Two is about what luck would give, so test them again on new people.": "On average, "
        "one useless input in twenty is significant. The two effects may be real, but this study "
        "gives little reason to think so.",
        "Each has a 95% chance of being a real effect.": "p is not the chance that a finding is "
        "false. About two would be significant even if no food mattered at all.",
        "They matter, and the other 38 do not.": "Luck alone often gives two. And a large p does "
        "not show that a food has no effect.",
    },
    right=0,
)

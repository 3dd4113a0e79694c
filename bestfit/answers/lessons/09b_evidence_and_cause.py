"""Lesson 09b."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load

from ..other_sets import other_sets
from ..slips import evidence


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
        "p compares each advert with 0, but the shop needs to compare it with 5.",
        "Look for intervals that lie wholly below 5.",
    ],
    mistakes=other_sets(
        {"leaflets", "posters"},
        {
            "leaflets": (
                "leaflets left out",
                "Leaflets have a tiny p, but that says nothing of size: how high does their "
                "interval reach?",
            ),
            "posters": (
                "posters left out",
                "A large p proves nothing about posters, but their interval is narrow: does it "
                "reach 5?",
            ),
            "radio": (
                "radio ruled out",
                "Radio's interval reaches well past 5, so it may pay: the shop does not know yet.",
            ),
            "vouchers": (
                "vouchers ruled out",
                "The whole interval for vouchers is above 5, so they do seem to pay.",
            ),
        },
    ),
)
def adverts_that_fail() -> tuple[str, ...]:
    """Both intervals lie wholly below 5, though one p is tiny and the other large. Radio's
    interval is too wide to say."""
    return "leaflets", "posters"


@exercise(
    hints=[
        "Draw the arrows between each one, the fertiliser and the harvest.",
        "Adjust for whatever has an arrow into both the fertiliser and the harvest.",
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
                "Leaves are a mediator: holding them still hides part of the effect.",
            ),
            "profit": (
                "collider adjusted for",
                "Profit is a collider: both the fertiliser and the harvest affect it, so holding "
                "it still makes a false link between them.",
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
    """Soil and rain are confounders. Leaves are a mediator and profit is a collider, so both
    stay out."""
    return "soil", "rain"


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
        "The slope is large enough to matter.": "A tiny p feels impressive, but with enough rows "
        "a trivial slope gets one too. For size, read the interval.",
        "Given this data, there is a 0.1% chance that the true slope is exactly 0.": (
            "This is the most common reading, and it is backwards: p starts by assuming that "
            "the true slope is 0."
        ),
        "If the true slope were 0, an estimate this far out would be rare.": "It would happen "
        "in about one sample in a thousand.",
    },
    right=2,
)
define_question(
    "forty_foods",
    "A study tests 40 foods against sleep, and reports the two with p under 0.05. What should "
    "you make of them?",
    {
        "Two is about what luck would give, so test them again on new people.": "One useless "
        "input in twenty passes. They may be real, but this study gives little reason to think so.",
        "Each has a 95% chance of being a real effect.": "p is not the chance that a finding is "
        "false. About two would pass even if no food mattered at all.",
        "They matter, and the other 38 do not.": "Two could well pass by luck. And a large p does "
        "not show that a food has no effect.",
    },
    right=0,
)
define_question(
    "after_the_lottery",
    "A lottery decides who gets a medicine. The report leaves out everyone who later felt too "
    "ill to come for a check-up. Is its comparison fair?",
    {
        "Yes: the lottery has removed every kind of bias.": "It removed confounding. Who came "
        "back was decided afterwards, and not by lottery.",
        "Yes, as long as thousands of people are left in each of the groups.": "More rows narrow "
        "the interval. They do nothing about a bias.",
        "Perhaps not: who came back may be a collider.": "If both the medicine and a person's "
        "health affect who comes back, keeping only those people can bias the result.",
    },
    right=2,
)

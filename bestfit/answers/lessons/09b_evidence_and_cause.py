"""Lesson 09b."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from bestfit.checker.define import Mistakes, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols


def _other_sets(right: set[str], slips: Mapping[str, tuple[str, str]]) -> Mistakes:
    """Every wrong set of the options, with what to say of each option that is wrongly in or out."""
    mistakes = {}
    for size in range(1, len(slips) + 1):
        for chosen in combinations(slips, size):
            if wrong := [slip for word, slip in slips.items() if word in right ^ set(chosen)]:
                labels, explanations = zip(*wrong, strict=True)
                mistakes[", ".join(labels), " ".join(explanations)] = lambda words=chosen: words
    return mistakes


@exercise(
    hints=[
        "t is the estimate divided by its standard error. Which of the two changes?",
        "The standard error falls with the square root of the number of rows (lesson 09).",
    ],
    mistakes={
        (
            "square root left out",
            "That grows in step with the rows. The standard error falls only with their root.",
        ): lambda t, rows, new_rows: t * new_rows / rows,
        (
            "t shrunk like the error",
            "It is the standard error that shrinks by that much. t divides by it, so t grows.",
        ): lambda t, rows, new_rows: t * (rows / new_rows) ** 0.5,
        (
            "t left unchanged",
            "That is the old t. The estimate stays the same, but its standard error does not.",
        ): lambda t, rows, new_rows: t,
    },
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
    mistakes={
        (
            "drop not shared out",
            "That uses the whole drop. Divide it by the number of inputs added.",
        ): lambda small, big, added, rows: (small - big) / (big / (rows - added - 2)),
        (
            "one number not counted",
            "That leaves one degree of freedom too many. The big model fits the first slope, "
            "the added ones and the intercept.",
        ): lambda small, big, added, rows: (small - big) / added / (big / (rows - added - 1)),
        (
            "divided by n − 2",
            "That takes two off the rows, as for one input. The big model fits more numbers.",
        ): lambda small, big, added, rows: (small - big) / added / (big / (rows - 2)),
        (
            "divided by n",
            "That divides the big model's sum by all the rows. Take off one for each number "
            "fitted.",
        ): lambda small, big, added, rows: (small - big) / added / (big / rows),
        (
            "noise left out",
            "That is the drop for each input. Now divide it by the big model's noise².",
        ): lambda small, big, added, rows: (small - big) / added,
    },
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
    mistakes=_other_sets(
        {"leaflets", "posters"},
        {
            "leaflets": (
                "leaflets left out",
                "Leaflets have a tiny p, but that says nothing of size: how high does their "
                "interval reach?",
            ),
            "posters": (
                "posters left out",
                "A large p settles nothing about posters, but their interval is narrow: does it "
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
    mistakes=_other_sets(
        {"soil", "rain"},
        {
            "soil": (
                "soil left out",
                "Soil drives both the fertiliser and the harvest: leave it out, and the "
                "fertiliser is blamed for poor soil.",
            ),
            "leaves": (
                "mediator adjusted for",
                "Leaves are a mediator: holding them still hides part of the effect.",
            ),
            "profit": (
                "collider adjusted for",
                "Profit is a collider: both the fertiliser and the harvest drive it, so holding "
                "it still makes a false link between them.",
            ),
            "rain": (
                "rain left out",
                "Rain drives both the fertiliser and the harvest: leave it out, and the "
                "fertiliser takes the credit for it.",
            ),
        },
    ),
)
def what_to_adjust_for() -> tuple[str, ...]:
    """Soil and rain are confounders. Leaves are a mediator and profit is a collider, so both
    stay out."""
    return "soil", "rain"


def _penguins() -> list[Array]:
    """Flipper length, the dummies for species, and mass."""
    birds = load("penguins").dropna(subset="mass")
    parts = birds.flipper_length, pd.get_dummies(birds.species, drop_first=True), birds.mass
    return [part.to_numpy(dtype=float) for part in parts]


def _drop_in_noises(x: Array, added: Array, y: Array) -> float:
    big = ols(np.column_stack([x, added]), y)
    return np.sum(ols(x, y).residuals ** 2 - big.residuals**2) / big.noise**2


@exercise(
    hints=[
        "Fit two nested models: one with flipper length alone, and one with species as well.",
        "Ask the big model to `compare_f_test` with the small one. F is the first of its results.",
    ],
    given=_penguins(),
    mistakes={
        (
            "the summary's F",
            "That F compares the big model with the mean alone. Compare it with the model that "
            "has flipper length.",
        ): lambda x, added, y: ols(np.column_stack([x, added]), y).f_statistic,
        (
            "flipper length left out",
            "That tests species alone against the mean. Both models need flipper length.",
        ): lambda x, added, y: ols(added, y).f_statistic,
        (
            "species counted as one input",
            "That counts species as one input. Three species make two dummies.",
        ): _drop_in_noises,
    },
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
        "If the true slope were 0, an estimate this far out would be rare.": "It would turn up "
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
        "back was settled afterwards, and not by lottery.",
        "Yes, as long as thousands of people are left in each of the groups.": "More rows narrow "
        "the interval. They do nothing about a bias.",
        "Perhaps not: who came back may be a collider.": "If both the medicine and a person's "
        "health affect who comes back, keeping only those people can bias the result.",
    },
    right=2,
)

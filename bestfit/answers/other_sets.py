"""Mistakes for an exercise whose answer is a set of words."""

from collections.abc import Mapping
from itertools import combinations

from bestfit.checker.define import Mistakes


def other_sets(
    right: set[str], slips: Mapping[str, tuple[str, str]], opposite: tuple[str, str] | None = None
) -> Mistakes:
    """Every wrong set of the options, with what to say of its first option that is wrongly in
    or out. To speak of them all would give the answer.

    `opposite` is what to say instead if every option is wrong.
    """
    mistakes = {}
    for size in range(1, len(slips) + 1):
        for chosen in combinations(slips, size):
            wrong = [slip for word, slip in slips.items() if word in right ^ set(chosen)]
            if opposite and len(wrong) == len(slips):
                wrong = [opposite]
            if wrong:
                labels, explanations = zip(*wrong, strict=True)
                more = " That is not the only change that your list needs." if labels[1:] else ""
                mistakes[", ".join(labels), explanations[0] + more] = lambda words=chosen: words
    return mistakes

"""Name the foreseen mistakes that give a result."""

from collections.abc import Sequence

from ..define import Mistake
from .finding import Finding


def name_known(mistakes: Sequence[Mistake]) -> Finding:
    """If several give the same result, none is picked."""
    if len(mistakes) == 1:
        return Finding(mistakes[0].label, mistakes[0].explanation)
    options = " ".join(f"({n}) {mistake.explanation}" for n, mistake in enumerate(mistakes, 1))
    return Finding(
        " or ".join(mistake.label for mistake in mistakes),
        f"More than one mistake gives this result, so see which is yours. {options}",
    )

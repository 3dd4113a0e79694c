"""Which of a study's inputs overlap."""

import numpy as np
import pandas as pd

from helpers.maths.least_squares import vif

from .terms import Term


def overlaps(X: pd.DataFrame, terms: list[Term]) -> dict[str, list[str]]:
    """For each input that the others mostly predict, the ones that do most of it."""
    owners = [term.name for term in terms for _ in term.labels]
    inverse = np.linalg.inv(np.corrcoef(X.to_numpy().T).reshape(len(owners), -1))
    found = {}
    for index in np.flatnonzero(vif(X) > 5):
        if owners[index] in X.columns:  # a category's own columns always overlap
            weights = abs(inverse[index])
            weights[index] = 0
            near = np.flatnonzero(weights >= weights.max() / 2)
            found[owners[index]] = list(dict.fromkeys(owners[other] for other in near))
    return found

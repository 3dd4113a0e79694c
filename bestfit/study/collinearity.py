"""Which of a study's inputs overlap."""

from collections.abc import Sequence

import numpy as np

from helpers.maths.fit import Fit

from .formula import Part

HIGH_VIF = 5


def overlaps(fit: Fit, parts: Sequence[Part]) -> dict[str, list[str]]:
    """For each input that the others mostly predict, the ones that do most of it."""
    owners = [part for part in parts for _ in part.labels]
    # A square, or a slope for each level, overlaps its own input by design.
    kept = [i for i, part in enumerate(owners) if part.kind in ("number", "category")]
    root = (fit.data.root / np.sqrt(fit.data.Sxx.diagonal()))[:, kept]
    inverse_root = np.linalg.inv(np.linalg.qr(root, mode="r"))
    inverse = inverse_root @ inverse_root.T  # of the correlations: its diagonal holds the VIFs
    found = {}
    for index in np.flatnonzero(inverse.diagonal() > HIGH_VIF):
        part = owners[kept[index]]
        if part.kind == "number":  # a category's own columns always overlap
            weights = abs(inverse[index])
            weights[index] = 0
            near = np.flatnonzero(weights >= weights.max() / 2)
            found[part.name] = list(dict.fromkeys(owners[kept[other]].name for other in near))
    return found

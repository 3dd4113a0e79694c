"""Lessons 09 and 09b."""

import numpy as np
import pandas as pd

from tests.harness.oracles import ROOT


def f_for_species():
    """From sums of squares within each species, with no 0/1 columns."""
    birds = pd.read_csv(ROOT / "data" / "penguins.csv").dropna(subset="mass")
    both = birds[["flipper_length", "mass"]]

    def left_over(centred):
        (sxx, sxy), (_, syy) = centred.to_numpy().T @ centred.to_numpy()
        return syy - sxy**2 / sxx

    small = left_over(both - both.mean())
    big = left_over(both - both.groupby(birds.species).transform("mean"))
    return (small - big) / 2 / (big / (len(birds) - 4))


VALUES = {
    "t_with_more_rows": 1.5 * np.sqrt(9),
    "f_by_hand": (120 / 3) / (200 / 20),
    "f_for_species": f_for_species(),
}
WORDS = {
    "range_on_the_wrapper": "prediction",
    "adverts_that_fail": ("posters", "leaflets"),
    "what_to_adjust_for": ("rain", "soil"),
}
PHRASES = {
    "worst_junctions": "likely anyway",
    "forty_foods": "luck would give",
    "after_the_lottery": "collider",
}

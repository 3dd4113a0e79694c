"""Lesson 05b's cars, with the sets of rows and the lines that a learner may make from them."""

from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from bestfit.records.copies import LESSONS
from helpers.inputs import Array

if TYPE_CHECKING:
    import pandas as pd

FILE = LESSONS / "old_cars.csv"
X, Y = "weight_kg", "km_per_litre"

KEPT = "all the cars that have both values"
TRAINING = "the training rows"
TEST = "the test rows"
NO_GAPS = "the cars with no gap in any column"


@cache
def cars() -> "pd.DataFrame":
    import pandas as pd

    return pd.read_csv(FILE)


def column(name: str) -> Array:
    return cars()[name].to_numpy(float)


@cache
def row_sets() -> dict[str, Any]:
    """Each set's positions in the file."""
    from sklearn.model_selection import train_test_split

    kept = cars().dropna(subset=[X, Y]).index.to_numpy()
    train, test = train_test_split(kept, test_size=0.25, random_state=0)
    return {
        KEPT: kept,
        TRAINING: train,
        TEST: test,
        NO_GAPS: cars().dropna().index.to_numpy(),
    }


def line(rows: str = TRAINING, x: str = X, y: str = Y) -> Array:
    """The slope and the intercept."""
    positions = row_sets()[rows]
    return np.polyfit(column(x)[positions], column(y)[positions], 1)


def predictions(fitted_to: str = TRAINING) -> Array:
    """For every car in the file."""
    return np.polyval(line(fitted_to), column(X))

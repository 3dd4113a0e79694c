"""Lesson 09d, and lesson 08's residual plot and Cook's distance."""

import statistics
from itertools import pairwise

import numpy as np
import pandas as pd

from tests.harness.oracles import ROOT

AMES = pd.read_csv(ROOT / "data/ames.csv")


def residual_points(X, y, slopes, b):
    predictions = [b + sum(x * m for x, m in zip(row, slopes, strict=True)) for row in X]
    return predictions, [real - guess for real, guess in zip(y, predictions, strict=True)]


def largest_cooks_distance():
    """From the definition: leave each of the largest houses out, and see how far ŷ moves."""
    A, y = np.column_stack([np.ones(len(AMES)), AMES.area, AMES.bedrooms]), AMES.price.to_numpy()
    whole = A @ np.linalg.lstsq(A, y)[0]
    moves = [
        A @ np.linalg.lstsq(np.delete(A, row, 0), np.delete(y, row))[0] - whole
        for row in AMES.area.nlargest(30).index
    ]
    return max(move @ move for move in moves) / (3 * np.sum((y - whole) ** 2) / (len(y) - 3))


def change_slope(x, y):
    changes = [[later - earlier for earlier, later in pairwise(series)] for series in (x, y)]
    return statistics.linear_regression(*changes).slope


def clustered_error():
    dx = AMES.area - AMES.area.mean()
    residuals = AMES.price - np.polyval(np.polyfit(AMES.area, AMES.price, 1), AMES.area)
    totals = (dx * residuals).groupby(AMES.neighbourhood).sum()
    clusters, rows = len(totals), len(AMES)
    correction = clusters / (clusters - 1) * (rows - 1) / (rows - 2)
    return np.sqrt(correction * np.sum(totals**2)) / np.sum(dx**2)


VALUES = {
    "largest_cooks_distance": largest_cooks_distance(),
    "error_after_copying": 0.6 * np.sqrt((100 - 2) / (900 - 2)),
    "clustered_error": clustered_error(),
}
CODE = {
    "residual_points": residual_points,
    "change_slope": change_slope,
    "person_means": lambda person, values: pd.Series(values).groupby(person).mean().to_numpy(),
}
PHRASES = {"who_is_missing": "chosen by their y", "more_pupils_or_schools": "new schools"}

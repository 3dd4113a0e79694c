"""Lesson 05b."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from sklearn.linear_model import LinearRegression

from tests.harness.oracles import ROOT

CARS = pd.read_csv(ROOT / "notebooks" / "old_cars.csv")
ROWS = CARS[CARS.km_per_litre.notna()]
SHUFFLED = ROWS.iloc[np.random.RandomState(0).permutation(398)]  # as `random_state=0` shuffles
TEST, TRAIN = SHUFFLED[:100], SHUFFLED[100:]
SLOPE = TRAIN.weight_kg.cov(TRAIN.km_per_litre) / TRAIN.weight_kg.var()
Y_HAT = TRAIN.km_per_litre.mean() + SLOPE * (TEST.weight_kg - TRAIN.weight_kg.mean())
RESIDUALS = TEST.km_per_litre - Y_HAT


def drawn(x, y, x_label, y_label):
    return Figure().add_subplot(xlabel=x_label, ylabel=y_label).scatter(x, y)


def residual_plot(residuals):
    dots = drawn(Y_HAT, residuals, "prediction", "residual")
    dots.axes.axhline(0)
    return dots


def fitted(rows):
    return LinearRegression().fit(rows[["weight_kg"]], rows.km_per_litre)


VALUES = {
    "fuel_rmse": (RESIDUALS**2).mean() ** 0.5,
    "fuel_baseline_rmse": ((TEST.km_per_litre - TRAIN.km_per_litre.mean()) ** 2).mean() ** 0.5,
    "fuel_r2": 1 - (RESIDUALS**2).mean() / TEST.km_per_litre.var(ddof=0),
}
OPEN = {
    "car_table": (CARS, CARS.head()),
    "fuel_rows": (ROWS, CARS.dropna()),
    "fuel_plot": (
        drawn(ROWS.weight_kg, ROWS.km_per_litre, "kg", "km per litre"),
        drawn(ROWS.km_per_litre, ROWS.weight_kg, "km per litre", "kg"),
    ),
    "fuel_split": ((TRAIN, TEST), (TEST, TRAIN)),
    "fuel_model": (fitted(TRAIN), fitted(ROWS)),
    "fuel_residual_plot": (
        residual_plot(RESIDUALS),
        residual_plot(-RESIDUALS),
    ),
    "fuel_report": ("Heavier cars go less far on a litre, and the pattern is a curve.", "..."),
    "what_makes_a_line_good": ("It has the lowest MSE. I would test it on new rows.", "..."),
}
PHRASES = {"why_not_fill_with_zero": "line down", "weight_of_a_truck": "far heavier"}

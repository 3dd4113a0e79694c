"""Lessons 07b and 08."""

import math

import pandas as pd
import statsmodels.formula.api as smf

from tests.harness.oracles import ROOT


def rent(area, city):
    return 200 + 8 * area + 150 * city + 5 * area * city


BY_TYPE = smf.ols("price ~ area + building_type", pd.read_csv(ROOT / "data/ames.csv")).fit()
DUPLEX, DETACHED = BY_TYPE.predict(
    pd.DataFrame({"area": 1500, "building_type": ["Duplex", "OneFam"]})
)

VALUES = {
    "city_slope": rent(31, 1) - rent(30, 1),
    "city_gap": rent(40, 1) - rent(40, 0),
    "duplex_gap": DUPLEX - DETACHED,
}
CODE = {"percent_change": lambda m, units: 100 * (math.e**m) ** units - 100}
WORDS = {
    "taxi_model": "separate slopes",
    "diagnose_houses": "constant variance",
    "diagnose_students": "none",
}
PHRASES = {
    "bus_routes": "three dummies",
    "another_level_left_out": "The intercept",
    "plain_slope": "not in the shade",
    "wide_but_honest": "About 95%",
}

"""The library exercises of lessons 06, 07 and 07b, each by another library than it asks for."""

import pandas as pd
import statsmodels.api as sm
from scipy.stats import linregress
from sklearn.model_selection import train_test_split

from tests.harness.oracles import ROOT

BIRDS = pd.read_csv(ROOT / "data" / "penguins.csv").dropna(subset="mass")
GENTOOS = BIRDS[BIRDS.species == "Gentoo"]


def four_input_rmse():
    ames = sm.add_constant(pd.read_csv(ROOT / "data" / "ames.csv"))
    train, test = train_test_split(ames, test_size=0.25, random_state=0)
    inputs = ["const", "area", "year_built", "basement_area", "garage_cars"]
    misses = test.price - sm.OLS(train.price, train[inputs]).fit().predict(test[inputs])
    return (misses @ misses / len(misses)) ** 0.5


VALUES = {
    "grams_per_mm": linregress(BIRDS.flipper_length, BIRDS.mass).slope,
    "four_input_rmse": four_input_rmse(),
    "gentoo_slope": linregress(GENTOOS.flipper_length, GENTOOS.mass).slope,
}

"""The bootstrap, permutation test and statsmodels exercises of lessons 09 and 09b, and 09c."""

import numpy as np
import pandas as pd
from scipy import stats

from tests.harness.oracles import ROOT

AMES = pd.read_csv(ROOT / "data" / "ames.csv")


def left_over(values, *inputs):
    """The residuals of `values` on the inputs. A slope on them is an adjusted slope."""
    design = np.column_stack([np.ones(len(values)), *inputs])
    return np.asarray(values - design @ np.linalg.lstsq(design, values)[0])


def bootstrap_r(x, y, draws):
    values = np.sort(stats.pearsonr(x[draws], y[draws], axis=1).statistic)
    left_out = len(values) // 20
    return values[left_out], values[-1 - left_out]


def shuffle_test(x, y, orders):
    """Sxx is the same for every order, so Sxy decides."""
    dx = x - x.mean()
    return np.count_nonzero((y[orders] @ dx) ** 2 >= (y @ dx) ** 2) / len(orders)


def simulate_sleep(coffee, sleep_luck, score_luck):
    """Each true effect, plus what the luck adds to its estimate."""
    total = -1.2 + stats.linregress(coffee, 8 * sleep_luck + score_luck).slope
    own = left_over(coffee, sleep_luck - coffee / 2.5)
    return total, 2 + own @ score_luck / (own @ own)


def one_penguin():
    birds = pd.read_csv(ROOT / "data" / "penguins.csv").dropna(subset="mass")
    x, n = birds.flipper_length, len(birds)
    line = stats.linregress(x, birds.mass)
    sxx = n * x.var(ddof=0)
    error = line.stderr * np.sqrt(sxx + sxx / n + (210 - x.mean()) ** 2)
    return stats.t.interval(0.8, n - 2, line.intercept + 210 * line.slope, error)


def p_for_the_land():
    """HC3 is the sum of the squared changes in the slope, as each row in turn is left out."""
    X = np.column_stack([np.ones(len(AMES)), AMES.area / 1e3, AMES.lot_area / 1e4])
    y = AMES.price.to_numpy(float)
    slope = np.linalg.solve(X.T @ X, X.T @ y)[2]
    squares, products = X.T @ X - X[:, :, None] * X[:, None, :], X.T @ y - X * y[:, None]
    without_each = np.linalg.solve(squares, products[:, :, None])[:, 2, 0]
    return 2 * stats.t.sf(slope / np.linalg.norm(without_each - slope), len(y) - 3)


def air_conditioning():
    own = left_over((AMES.central_air == "Y").astype(float), AMES.year_built, AMES.area)
    return own @ AMES.price / (own @ own)


VALUES = {
    "one_penguin": one_penguin(),
    "p_for_the_land": p_for_the_land(),
    "slope_without_soil": -2.6,
    "air_conditioning": air_conditioning(),
}
CODE = {"bootstrap_r": bootstrap_r, "shuffle_test": shuffle_test, "simulate_sleep": simulate_sleep}
PHRASES = {"meaning_of_95": "this method", "predict_or_explain": "estimate the damage"}

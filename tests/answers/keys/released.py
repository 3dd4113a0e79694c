"""The exercises and questions of commit d41ea4e."""

from fractions import Fraction as F
from statistics import linear_regression, median

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import brentq
from sklearn import metrics
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

from tests.harness.oracles import ROOT, exact_fit
from tests.harness.peers import peer, peer_gradient, peer_path

ames, anscombe, galton, houses, pizza, shop, menu, placement = (
    pd.read_csv(ROOT / f"data/{name}.csv")
    for name in (
        "ames", "anscombe", "galton", "houses", "pizza", "pizza_other_shop", "pizza_test",
        "placement",
    )
)  # fmt: skip
FOUR = np.array([1.0, 2, 3, 4])


def best(x, y):
    return exact_fit(x, y)[::-1]


def at(x, y, new_x):
    return np.polyval(best(x, y), new_x)


def range_for_one(x, y, new_x):
    return peer(x, y).get_prediction([1, new_x]).conf_int(obs=True)[0]


def hat(x):
    A = sm.add_constant(np.asarray(x, float))
    return np.diag(A @ np.linalg.pinv(A))


def slope_without_most_influential(x, y):
    row = peer(x, y).get_influence().cooks_distance[0].argmax()
    return best(x.drop(row), y.drop(row))[0]


def slope_of_whole_rows(x, y):
    return best(*pd.DataFrame({"x": x, "y": y}).dropna().to_numpy().T)[0]


def basement_slope():
    text = pd.read_csv(ROOT / "data/example/house_sales.csv", sep=";", dtype=str, skiprows=2)
    x, y = (
        pd.to_numeric(text[name].str.replace("[$,]", "", regex=True), errors="coerce")
        for name in ("Basement (sq ft)", "Sale price")
    )
    return slope_of_whole_rows(x, y)


def error_with_copies(copies):
    """The standard error of a slope, for a known noise of 1."""
    return peer(np.tile(FOUR, copies), np.tile(FOUR**2, copies)).normalized_cov_params[1, 1] ** 0.5


def through_two_points(m_z, b_z, mean, sd):
    return tuple(linear_regression([mean, mean + sd], [b_z, b_z + m_z]))


class PeerLine:
    def fit(self, x, y):
        self.m, self.b = best(x, y)
        return self

    def predict(self, x):
        return np.polyval([self.m, self.b], x)


VALUES = {
    "change_in_y": np.polyval([-3, 5], 11) - np.polyval([-3, 5], 7),
    "pizza_residual": F("17.50") - (F("1.2") * 14 - 1),
    "house_price": at(houses.area, houses.price, 3500),
    "bonus_marks": best(FOUR, np.array([35, 40, 45, 50]) + 10),
    "sxy_by_hand": 3 * np.cov([1, 2, 3], [2, 3, 7], ddof=0)[0, 1],
    "pizza_slope": best(pizza.diameter, pizza.price)[0],
    "house_slope": best(houses.area, houses.price)[0],
    "doubled_residuals": metrics.mean_squared_error([0, 0, 0], 2 * np.array([1, -2, 2])),
    "mse_by_hand": metrics.mean_squared_error(FOUR, 2 * FOUR - 1),
    "other_shop_mse": peer(shop.diameter, shop.price).ssr / len(shop),
    "mirror_tangent": peer_gradient(FOUR, FOUR, 1.5, 0)[0],
    "r2_by_hand": metrics.r2_score([-2, 2], np.array([-2, 2]) + 6**0.5),
    "small_class_rmse": metrics.root_mean_squared_error(
        placement.package[50:], at(placement.cgpa[:50], placement.package[:50], placement.cgpa[50:])
    ),
    "next_m": peer_path(FOUR, FOUR, (2, 0), 0.1, 1)[-1, 0],
    "first_step": peer_path(FOUR, np.array([35, 40, 45, 50]), (0, 0), 0.01, 1)[-1],
    "twenty_steps": peer_path(shop.diameter, shop.price, (0, 0), 0.005, 20)[-1],
    # One row at x = √200 has a limit of 0.005. At the limit, a step lands as far out as it began.
    "new_limit": brentq(
        lambda rate: 2 - rate * peer_gradient(10 * np.sqrt([200]), [0], 1, 0)[0], 0, 1
    ),
    "z_by_hand": StandardScaler().fit([[3280 - 480], [3280 + 480]]).transform([[4000]]).item(),
    "dollars_per_inch": best(menu.diameter, menu.price)[0],
    "two_changes": np.dot([3, 4, 25], [7, 4, 1]) - np.dot([3, 4, 25], [5, 5, 1]),
    "loaded_pizza": F("1.2") + F("1.0") * 12 + F("0.4") * 3,
    "bathroom_slope": peer(ames[["area", "bathrooms"]], ames.price).params[2],
    "curved_residual_mean": peer(anscombe.x2, anscombe.y2).resid.mean(),
    "leverage_by_hand": hat([1, 2, 3, 10])[-1],
    "without_the_outlier": slope_without_most_influential(anscombe.x3, anscombe.y3),
    "four_times_the_rows": 0.08 * error_with_copies(200) / error_with_copies(50),
    "interval_by_hand": [F("0.6") + side * 2 * F("0.05") for side in (-1, 1)],
    "one_child": range_for_one(galton.parent, galton.child, 71),
    "exact_degree": next(
        d for d in range(20) if np.linalg.matrix_rank(np.vander(np.linspace(-1, 1, 8), d + 1)) == 8
    ),
    "ridge_cost": 10 + 2 * np.linalg.norm([3, -4]) ** 2,
    "pizza_curve_r2": metrics.r2_score(
        menu.price, np.polyval(np.polyfit(pizza.diameter, pizza.price, 2), menu.diameter)
    ),
    "double_the_area": np.exp(0.9 * np.log(3000) + 5) / np.exp(0.9 * np.log(1500) + 5),
    "log_residual": brentq(lambda price: np.log(price) - np.log(150_000) - 0.2, 1, 1e6),
    "price_range": np.exp(range_for_one(np.log(ames.area), np.log(ames.price), np.log(2000))),
    "in_thousands": best(FOUR, (110 * FOUR + 5000) / 1000)[0],
    "rows_left": len(set(range(50)) - {0, 1, 2, 3} - {3, 4, 5}),
    "basement_slope": basement_slope(),
}

CODE = {
    "predict": lambda x, m, b: np.polyval([m, b], x),
    "fit_and_predict": at,
    "least_squares": lambda x, y: tuple(best(x, y)),
    "mse": lambda y, y_hat: metrics.mean_squared_error(y, y_hat),
    "mae": lambda y, y_hat: metrics.mean_absolute_error(y, y_hat),
    "r_squared": lambda y, y_hat: metrics.r2_score(y, y_hat),
    "MyLine": PeerLine,
    "gradient": lambda x, y, m, b: tuple(peer_gradient(x, y, m, b)),
    "step": lambda x, y, m, b, rate: tuple(peer_path(x, y, (m, b), rate, 1)[-1]),
    "original_units": through_two_points,
    "scale_test_rows": lambda x_train, x_test: (
        StandardScaler().fit(x_train[:, None]).transform(x_test[:, None]).ravel()
    ),
    "normal_equations": exact_fit,
    "leverage": hat,
    "slope_error": lambda x, y: peer(x, y).bse[1],
    "ridge_slope": lambda x, y, alpha: Ridge(alpha).fit(x[:, None], y).coef_[0],
    "percent_miss": lambda y, y_hat: median(
        abs(100 - 100 * guess / real) for real, guess in zip(y, y_hat, strict=True)
    ),
    "slope_with_gaps": slope_of_whole_rows,
}

# Words that are in the right option and in no other.
PHRASES = {
    "touching_points": "Nothing is wrong",
    "meaning_of_intercept": "sets the line's height",
    "point_at_the_mean": "same slope",
    "which_divisor": "both use the same",
    "zero_mean_residual": "cannot tell",
    "which_distance": "vertical",
    "point_on_the_map": "whole line",
    "zero_derivative": "No other m",
    "how_sklearn_fits": "directly",
    "rising_cost": "Lower the learning rate",
    "local_minimum": "one minimum",
    "what_scaling_changes": "stay the same",
    "why_sgd_jitters": "Each row pulls",
    "biggest_slope": "cannot tell",
    "high_vif": "separate slopes",
    "what_must_be_normal": "about the errors",
    "what_a_fan_spoils": "usual",
    "meaning_of_p": "would be rare",
    "endless_rows": "Only the confidence band",
    "which_is_linear": "to the power m",
    "choosing_alpha": "cross-validation",
    "when_to_split": "a way of fitting",
    "add_a_fireplace": "Not necessarily",
    "missing_for_a_reason": "not typical",
    "low_r2": "predicts single cases poorly",
}

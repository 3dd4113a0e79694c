"""Lessons 10b and 11."""

import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from tests.harness.oracles import ROOT

AMES = pd.read_csv(ROOT / "data" / "ames.csv")
X, X_TEST, Y, Y_TEST = train_test_split(
    AMES.loc[:, "area":"fireplaces"], np.log(AMES.price), train_size=80, random_state=1
)


def tuned(model, alphas):
    pairs = PolynomialFeatures(interaction_only=True, include_bias=False)
    return GridSearchCV(
        make_pipeline(StandardScaler(), pairs, StandardScaler(), model),
        {f"{type(model).__name__.lower()}__alpha": alphas},
        scoring="neg_mean_squared_error",
        cv=KFold(5, shuffle=True, random_state=0),
    ).fit(X, Y).best_estimator_  # fmt: skip


def pricer(*names):
    def prices(known, new):
        both = pd.concat([known, new])
        table = pd.get_dummies(both[list(names)], drop_first=True, dtype=float)
        table = table.assign(area=np.log(both.area), lot=np.log(both.lot_area)).to_numpy()
        model = make_pipeline(StandardScaler(), LinearRegression())
        model.fit(table[: len(known)], np.log(known.price))
        return np.exp(model.predict(table[len(known) :]))

    return prices


RIDGE = tuned(Ridge(), [1, 3, 10, 30, 100, 300])
LASSO = tuned(Lasso(max_iter=100_000), [0.003, 0.01, 0.03, 0.1])
SHIPPED = ["year_built", "basement_area", "fireplaces", "neighbourhood", "central_air"]

VALUES = {
    "error_budget": 4 + 9 + 16,
    "ames_ridge": (RIDGE[-1].alpha, np.mean((Y_TEST - RIDGE.predict(X_TEST)) ** 2)),
    "ames_lasso": (LASSO[-1].alpha, np.sum(LASSO[-1].coef_ != 0)),
}
WORDS = {"close_call": "small", "find_the_leaks": {"meals", "bill"}, "which_logs": "both"}
OPEN = {
    "beat_the_model": (
        pricer(*SHIPPED, "garage_cars", "bedrooms", "building_type"),
        pricer(*SHIPPED),
    )
}
PHRASES = {
    "more_rows_same_error": "still misses",
    "best_of_two_hundred": "little worse",
    "drop_the_worst": "No, it",
}

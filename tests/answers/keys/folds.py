"""Lesson 10's loop over folds."""

from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_score


def cross_validated_mse(x, y, fold):
    scoring, folds = "neg_mean_squared_error", PredefinedSplit(fold)
    return -cross_val_score(LinearRegression(), x[:, None], y, cv=folds, scoring=scoring).mean()


CODE = {"cross_validated_mse": cross_validated_mse}

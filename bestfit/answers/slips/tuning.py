"""How choosing alpha for the 80 houses goes wrong. Each fit is made once, and shared."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.datasets import load
from helpers.inputs import Array

ALPHAS = {"ridge": (1, 3, 10, 30, 100, 300), "lasso": (0.003, 0.01, 0.03, 0.1)}
FOLDS = range(5)


class Model(NamedTuple):
    kind: str
    has_pairs: bool


_RIDGE, _BARE_RIDGE = Model("ridge", has_pairs=True), Model("ridge", has_pairs=False)
_LASSO, _BARE_LASSO = Model("lasso", has_pairs=True), Model("lasso", has_pairs=False)


@cache
def _houses() -> tuple[Array, Array]:
    ames = load("ames")
    X = ames.select_dtypes("number").drop(columns="price")
    return X.to_numpy(dtype=float), np.log(ames.price.to_numpy())


@cache
def _rows() -> dict[str, Array]:
    """The positions of each set of houses."""
    from sklearn.model_selection import KFold, train_test_split

    every = np.arange(len(_houses()[1]))
    train, test = train_test_split(every, train_size=80, random_state=1)
    rows = {"training": train, "test": test, "all": every}
    for fold, (rest, held) in enumerate(KFold(5, shuffle=True, random_state=0).split(train)):
        rows[f"fold {fold}"], rows[f"without fold {fold}"] = train[held], train[rest]
    return rows


def _y(rows: str) -> Array:
    return _houses()[1][_rows()[rows]]


def _columns(model: Model, fitted_to: str, rows: str) -> Array:
    """What the lesson's `with_pairs` makes of some rows. A pipeline is much slower."""
    seen, X = (_houses()[0][_rows()[each]] for each in (fitted_to, rows))
    if model.has_pairs:
        seen, X = _standardised(seen, X)
        first, second = np.triu_indices(X.shape[1], 1)
        seen, X = (np.hstack([each, each[:, first] * each[:, second]]) for each in (seen, X))
        seen, X = _standardised(seen, X)
    return X


def _standardised(seen: Array, X: Array) -> tuple[Array, Array]:
    mean, sd = seen.mean(axis=0), seen.std(axis=0)
    return (seen - mean) / sd, (X - mean) / sd


@cache
def _fits(model: Model, fitted_to: str) -> tuple[Array, Array]:
    """The slopes and the intercept: one row, and one number, for each alpha."""
    from sklearn.linear_model import Lasso

    X, y = _columns(model, fitted_to, fitted_to), _y(fitted_to)
    dx, dy = X - X.mean(axis=0), y - y.mean()
    gram, slopes = dx.T @ dx, []
    for alpha in ALPHAS[model.kind]:
        if model.kind == "ridge":
            slopes.append(np.linalg.solve(gram + alpha * np.eye(len(gram)), dx.T @ dy))
        else:
            lasso = Lasso(alpha, fit_intercept=False, precompute=gram, max_iter=100_000)
            slopes.append(lasso.fit(np.asfortranarray(dx), dy, check_input=False).coef_)
    return np.array(slopes), y.mean() - np.array(slopes) @ X.mean(axis=0)


@cache
def _predictions(model: Model, fitted_to: str, rows: str) -> Array:
    slopes, intercepts = _fits(model, fitted_to)
    return slopes @ _columns(model, fitted_to, rows).T + intercepts[:, None]


def _mses(model: Model, fitted_to: str, rows: str) -> Array:
    return np.mean((_y(rows) - _predictions(model, fitted_to, rows)) ** 2, axis=1)


def _fold_means(model: Model) -> Array:
    return np.mean([_mses(model, f"without fold {n}", f"fold {n}") for n in FOLDS], axis=0)


def _best(model: Model) -> int:
    return int(_fold_means(model).argmin())


def _mse(y: Array, y_hat: Array) -> float:
    return np.mean((y - y_hat) ** 2)


def _ridge(
    *,
    model: Model = _RIDGE,
    choose: Method = _best,
    report: Method = lambda alphas, position: alphas[position],
    final: Model | None = None,
    refitted: int | None = None,
    fitted_to: str = "training",
    scored_on: str = "test",
    score: Method = _mse,
) -> tuple[float, float]:
    chosen = choose(model)
    y_hat = _predictions(final or model, fitted_to, scored_on)
    y_hat = y_hat[chosen if refitted is None else refitted]
    return report(ALPHAS["ridge"], chosen), score(_y(scored_on), y_hat)


def _lasso(
    *,
    model: Model = _LASSO,
    choose: Method = _best,
    report: Method = lambda alphas, position: alphas[position],
    refitted: int | None = None,
    fitted_to: str = "training",
    count: Method = np.count_nonzero,
) -> tuple[float, int]:
    chosen = choose(model)
    slopes = _fits(model, fitted_to)[0][chosen if refitted is None else refitted]
    return report(ALPHAS["lasso"], chosen), count(slopes)


_FITTED_ON_TEST = (
    "fitted on the test rows",
    "The result comes from a model fitted to the test rows. It must come from one fitted to the "
    "80 training houses.",
)
_FITTED_ON_ALL = (
    "fitted on every house",
    "The result comes from a model fitted to the whole of `ames`, including the test rows. "
    "It must "
    "come from one fitted to the 80 training houses.",
)
_NO_PAIRS = (
    "pairs left out",
    "The model has the eight inputs alone, with no pairs and no scaling. Put it in `with_pairs`.",
)
_CHOOSING: dict[tuple[str, str], dict[str, Any]] = {
    (
        "smallest alpha",
        "That takes the first and smallest alpha. It has the lowest training MSE, but not the "
        "lowest mean of `fold_mses`, which is what should decide.",
    ): {"choose": lambda model: 0},
    (
        "largest alpha",
        "That takes the last and largest alpha, whose mean of `fold_mses` is not the lowest.",
    ): {"choose": lambda model: len(ALPHAS[model.kind]) - 1},
    (
        "position for alpha",
        "The first value matches a position in the list of alphas, counting from 0. Give the "
        "alpha at that position.",
    ): {"report": lambda alphas, position: position},
    (
        "last model of the loop",
        "The second value is the one for the last alpha in the list. It must come from a model "
        "that is fitted with the chosen alpha.",
    ): {"refitted": -1},
    _FITTED_ON_TEST: {"fitted_to": "test"},
    _FITTED_ON_ALL: {"fitted_to": "all"},
}


def _not_the_best(kind: str, *alphas: float) -> dict[tuple[str, str], dict[str, Any]]:
    """A slip for each alpha that another score, or other folds, may choose."""
    return {
        (
            f"alpha of {alpha} chosen",
            f"An alpha of {alpha} does not have the lowest mean of `fold_mses`, with `seed` at 0. "
            "Print that mean for each alpha.",
        ): {"choose": lambda model, alpha=alpha: ALPHAS[kind].index(alpha)}
        for alpha in alphas
    }


RIDGE_SLIPS = Slips(
    _ridge,
    {
        **_CHOOSING,
        **_not_the_best("ridge", 3, 10),
        (
            "chosen by the test rows",
            "That alpha has the lowest test MSE, but not the lowest mean of `fold_mses`. The "
            "test rows must not be used to choose.",
        ): {"choose": lambda model: int(_mses(model, "training", "test").argmin())},
        _NO_PAIRS: {"model": _BARE_RIDGE},
        (
            "pairs left out of the final model",
            "The score is that of a plain `Ridge`. The final model needs `with_pairs`, like the "
            "models that you compared.",
        ): {"final": _BARE_RIDGE},
        (
            "scored on the training rows",
            "The score is measured on the training rows. Use the test rows.",
        ): {"scored_on": "training"},
        (
            "scored on every house",
            "The score is measured on the whole of `ames`, including the training rows. "
            "Use the test rows alone.",
        ): {"scored_on": "all"},
        (
            "R² for MSE",
            "The score is R², which is what a model's `.score` gives. The question asks for the "
            "MSE.",
        ): {"score": lambda y, y_hat: 1 - _mse(y, y_hat) / y.var()},
        ("RMSE for MSE", "The score is the RMSE. The MSE has no square root."): {
            "score": lambda y, y_hat: _mse(y, y_hat) ** 0.5
        },
        ("MAE for MSE", "The score is the MAE. The MSE squares the residuals."): {
            "score": lambda y, y_hat: np.mean(abs(y - y_hat))
        },
        ("sum for mean", "The squared residuals are added up, and not averaged."): {
            "score": lambda y, y_hat: len(y) * _mse(y, y_hat)
        },
        (
            "dollars against logs",
            "Prices in dollars are compared with predictions in logs. `y_test` holds the logs.",
        ): {"score": lambda y, y_hat: _mse(np.exp(y), y_hat)},
        (
            "MSE in dollars",
            "The MSE is measured in dollars. Keep it in logs, as `fold_mses` does.",
        ): {"score": lambda y, y_hat: _mse(np.exp(y), np.exp(y_hat))},
    },
)
RIDGE_MISTAKES: Mistakes = {
    (
        "cross-validated for test",
        "The alpha is right, but that is its cross-validated MSE. The question asks for the MSE "
        "on the test rows, after a fit to all 80 houses.",
    ): lambda: (_ridge()[0], _fold_means(_RIDGE).min()),
    (
        "highest score chosen",
        "That is the alpha with the highest mean of `fold_mses`, and that mean. An MSE is an "
        "error, so choose the lowest. Then score that model on the test rows.",
    ): lambda: (ALPHAS["ridge"][_fold_means(_RIDGE).argmax()], _fold_means(_RIDGE).max()),
}


def _quantities(model: Model) -> Mapping[str, Method]:
    return {
        "the mean of `fold_mses` for each alpha": lambda: _fold_means(model),
        "the lowest mean of `fold_mses`": lambda: _fold_means(model).min(),
        "the training MSE for each alpha": lambda: _mses(model, "training", "training"),
        "the test MSE for each alpha": lambda: _mses(model, "training", "test"),
        "the best model's slopes": lambda: _best_slopes(model),
        "the best model's test predictions": lambda: _predictions(model, "training", "test")[
            _best(model)
        ],
        "the best model's training MSE": lambda: _mses(model, "training", "training")[_best(model)],
        "the best model's test MSE": lambda: _mses(model, "training", "test")[_best(model)],
    }


def _best_slopes(model: Model) -> Array:
    return _fits(model, "training")[0][_best(model)]


RIDGE_QUANTITIES = _quantities(_RIDGE)
LASSO_QUANTITIES: Mapping[str, Method] = {
    **_quantities(_LASSO),
    "True for each slope that is zero": lambda: _best_slopes(_LASSO) == 0,
    "True for each slope that is not zero": lambda: _best_slopes(_LASSO) != 0,
    "True only for the slopes above zero": lambda: _best_slopes(_LASSO) > 0,
}

LASSO_SLIPS = Slips(
    _lasso,
    {
        **_CHOOSING,
        **_not_the_best("lasso", 0.01),
        _NO_PAIRS: {"model": _BARE_LASSO},
        ("zeros counted", "That counts the slopes that are zero. Count the others."): {
            "count": lambda slopes: np.sum(slopes == 0)
        },
        ("every slope counted", "That counts every slope. Count only those that are not zero."): {
            "count": len
        },
        (
            "negative slopes not counted",
            "That counts only the slopes above zero. A negative slope is not zero either.",
        ): {"count": lambda slopes: np.sum(slopes > 0)},
        (
            "slopes added up",
            "That adds up the slopes. The question asks how many of them are not zero.",
        ): {"count": np.sum},
    },
)
LASSO_MISTAKES: Mistakes = {
    (  # these two slips together happen to give the right count, so they are not found as a pair
        "alpha of 0.01, and negative slopes not counted",
        "An alpha of 0.01 does not have the lowest mean of `fold_mses`. Also, that alpha leaves "
        "more slopes than you have counted. Did you count only those above zero?",
    ): lambda: _lasso(choose=lambda model: 1, count=lambda slopes: np.sum(slopes > 0)),
    (
        "test MSE for count",
        "The alpha is right, but that is its test MSE. This time, count the slopes that are not "
        "zero.",
    ): lambda: (_lasso()[0], _mses(_LASSO, "training", "test")[_best(_LASSO)]),
    (
        "cross-validated MSE for count",
        "The alpha is right, but that is its cross-validated MSE. The question asks how many "
        "slopes are not zero, after a fit to all 80 houses.",
    ): lambda: (_lasso()[0], _fold_means(_LASSO).min()),
}
RIDGE_WRONG_STEPS: Mistakes = {
    _FITTED_ON_TEST: lambda: _predictions(_RIDGE, "test", "test")[_best(_RIDGE)],
    _FITTED_ON_ALL: lambda: _predictions(_RIDGE, "all", "test")[_best(_RIDGE)],
}
LASSO_WRONG_STEPS: Mistakes = {
    _FITTED_ON_TEST: lambda: _fits(_LASSO, "test")[0][_best(_LASSO)],
    _FITTED_ON_ALL: lambda: _fits(_LASSO, "all")[0][_best(_LASSO)],
}

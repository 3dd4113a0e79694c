"""Lesson 10b."""

from functools import cache
from typing import Any

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.maths.squared_error import mse

RIDGE_ALPHAS, LASSO_ALPHAS = (1, 3, 10, 30, 100, 300), (0.003, 0.01, 0.03, 0.1)


@cache
def _tried(kind: str) -> list[dict[str, Any]]:
    """All that a learner might read off each alpha's model, smallest alpha first."""
    from sklearn.linear_model import Lasso, Ridge
    from sklearn.model_selection import KFold, cross_val_score, train_test_split
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    ames = load("ames")
    X, X_test, y, y_test = train_test_split(
        ames.select_dtypes("number").drop(columns="price").to_numpy(),
        np.log(ames.price.to_numpy()),
        train_size=80,
        random_state=1,
    )
    folds, found = KFold(5, shuffle=True, random_state=0), []
    for alpha in RIDGE_ALPHAS if kind == "ridge" else LASSO_ALPHAS:
        last = Ridge(alpha) if kind == "ridge" else Lasso(alpha, max_iter=100_000)
        pairs = PolynomialFeatures(2, interaction_only=True, include_bias=False)
        model = make_pipeline(StandardScaler(), pairs, StandardScaler(), last).fit(X, y)
        scores = cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")
        found.append(
            {
                "alpha": alpha,
                "folds": -scores.mean(),
                "training": mse(y, model.predict(X)),
                "test": mse(y_test, model.predict(X_test)),
                "kept": np.count_nonzero(last.coef_),
                "zeros": np.sum(last.coef_ == 0),
            }
        )
    return found


def _answer(kind: str, given: str, lowest: str = "folds") -> tuple[float, float]:
    winner = min(_tried(kind), key=lambda model: model[lowest])
    return winner["alpha"], winner[given]


SMALLEST_ALPHA = (
    "smallest alpha",
    "That is the smallest alpha, which always has the lowest training MSE. Choose the one with "
    "the lowest mean of `fold_mses`.",
)


@exercise(
    hints=[
        "`from sklearn.linear_model import Ridge`. One alpha's score is "
        "`fold_mses(with_pairs(Ridge(alpha)), train[inputs], y_train).mean()`. Loop over them.",
        "Fit `with_pairs(Ridge(best))` to `train[inputs]` and `y_train`. Then use `mse` to "
        "compare `y_test` with its predictions for `test[inputs]`.",
    ],
    mistakes={
        SMALLEST_ALPHA: lambda: _answer("ridge", "test", "training"),
        (
            "cross-validated for test",
            "The alpha is right, but that is its cross-validated MSE. Fit it to all 80 houses, "
            "and score it on the test rows.",
        ): lambda: _answer("ridge", "folds"),
        (
            "scored on the training rows",
            "The alpha is right, but that is its MSE on the training rows. Use the test rows.",
        ): lambda: _answer("ridge", "training"),
    },
    parts=("alpha", "test MSE"),
)
def ames_ridge() -> tuple[float, float]:
    """Alpha is chosen from the training rows alone. The test rows are used once, on the winner."""
    from sklearn.linear_model import Ridge
    from sklearn.model_selection import KFold, cross_val_score, train_test_split
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    train, test = train_test_split(load("ames"), train_size=80, random_state=1)
    names = train.select_dtypes("number").columns.drop("price")  # the eight inputs
    X, y, folds = train[names], np.log(train.price), KFold(5, shuffle=True, random_state=0)
    models, means = {}, {}
    for alpha in [1, 3, 10, 30, 100, 300]:
        pairs = PolynomialFeatures(2, interaction_only=True, include_bias=False)
        models[alpha] = make_pipeline(StandardScaler(), pairs, StandardScaler(), Ridge(alpha))
        scores = cross_val_score(models[alpha], X, y, cv=folds, scoring="neg_mean_squared_error")
        means[alpha] = -scores.mean()
    best = min(means, key=lambda alpha: means[alpha])  # the alpha whose mean is lowest
    y_hat = models[best].fit(X, y).predict(test[names])
    return best, np.mean((np.log(test.price) - y_hat) ** 2)


@exercise(
    hints=[
        "Choose alpha as you did for ridge, and fit the winner to `train[inputs]` and `y_train`.",
        "A fitted pipeline's slopes are `model[-1].coef_`. `np.count_nonzero` counts those kept.",
    ],
    mistakes={
        SMALLEST_ALPHA: lambda: _answer("lasso", "kept", "training"),
        (
            "zeros counted",
            "The alpha is right, but that counts the slopes that are zero. Count the others.",
        ): lambda: _answer("lasso", "zeros"),
        (
            "every slope counted",
            "The alpha is right, but that counts every slope. Count only those that are not zero.",
        ): lambda: (_answer("lasso", "kept")[0], 36),
    },
    parts=("alpha", "count"),
)
def ames_lasso() -> tuple[float, int]:
    """Lasso sets most of the slopes to zero. Another 80 houses would keep a different few, so a
    zero does not show that a column is useless."""
    from sklearn.linear_model import Lasso
    from sklearn.model_selection import KFold, cross_val_score, train_test_split
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    train = train_test_split(load("ames"), train_size=80, random_state=1)[0]
    names = train.select_dtypes("number").columns.drop("price")  # the eight inputs
    X, y, folds = train[names], np.log(train.price), KFold(5, shuffle=True, random_state=0)
    models, means = {}, {}
    for alpha in [0.003, 0.01, 0.03, 0.1]:
        pairs = PolynomialFeatures(2, interaction_only=True, include_bias=False)
        lasso = Lasso(alpha, max_iter=100_000)
        models[alpha] = make_pipeline(StandardScaler(), pairs, StandardScaler(), lasso)
        scores = cross_val_score(models[alpha], X, y, cv=folds, scoring="neg_mean_squared_error")
        means[alpha] = -scores.mean()
    best = min(means, key=lambda alpha: means[alpha])  # the alpha whose mean is lowest
    return best, int(np.count_nonzero(models[best].fit(X, y)[-1].coef_))


@exercise(
    hints=[
        "The bias is the gap between the average prediction and the truth.",
        "A variance is a standard deviation squared. Add bias², the variance and noise².",
    ],
    mistakes={
        (
            "noise left out",
            "That is the error against the truth. A new row has an error of its own: add noise².",
        ): lambda truth, average, spread, noise: (average - truth) ** 2 + spread**2,
        (
            "nothing squared",
            "That adds the three sizes as they are. An MSE adds their squares.",
        ): lambda truth, average, spread, noise: average - truth + spread + noise,
        (
            "standard deviation for variance",
            "That adds the predictions' standard deviation. Their variance is its square.",
        ): lambda truth, average, spread, noise: (average - truth) ** 2 + spread + noise**2,
        (
            "bias not squared",
            "That adds the bias itself. Square it first.",
        ): lambda truth, average, spread, noise: average - truth + spread**2 + noise**2,
        (
            "noise not squared",
            "That adds the noise itself. It is a standard deviation, so square it first.",
        ): lambda truth, average, spread, noise: (average - truth) ** 2 + spread**2 + noise,
        (
            "squared after adding",
            "That squares the total. Square each part, then add.",
        ): lambda truth, average, spread, noise: (average - truth + spread + noise) ** 2,
    },
)
def error_budget(
    truth: float = 50, average: float = 52, spread: float = 3, noise: float = 4
) -> float:
    """The three parts add as squares. Here the largest is the noise, which no model can remove."""
    bias = average - truth
    return bias**2 + spread**2 + noise**2


@exercise(
    hints=[
        "Find the lowest cross-validated MSE, and add its standard error.",
        "Which models score under that? Take the one with the fewest inputs.",
    ],
    mistakes={
        (
            "simplest of all",
            "It is the simplest, but it is several standard errors behind the best. Simplicity "
            "only settles a close call.",
        ): lambda: "tiny",
        (
            "lowest score",
            "It has the lowest score, but its lead is less than its standard error. Is a "
            "simpler model close behind?",
        ): lambda: "large",
        (
            "lowest training MSE",
            "It has the lowest training MSE, as the freest model will. On unseen rows it does "
            "far worse: it overfits.",
        ): lambda: "huge",
    },
)
def close_call() -> str:
    """The lowest score is 44, give or take 4. Two models are under 48, and the simpler needs a
    quarter as many inputs."""
    return "small"


@exercise(
    hints=[
        "Picture the patient at the door. Which columns could you fill in then?",
        "A column leaks if it is known only after the stay. Being related to y is no fault.",
    ],
    mistakes={
        (
            "meals kept",
            "The bill does leak. So does another column that grows with each day of the stay.",
        ): lambda: ("bill",),
        (
            "bill kept",
            "The meals do leak. So does another column that is known only when the stay is over.",
        ): lambda: ("meals",),
        (
            "the past taken for a leak",
            "The previous stay ended before this one began. It is known on arrival, so it is "
            "a fair input.",
        ): lambda: ("bill", "last stay", "meals"),
        (
            "measurements taken for leaks",
            "Age and pulse are both known on arrival, so they are fair inputs.",
        ): lambda: ("age", "bill", "meals", "pulse"),
    },
)
def find_the_leaks() -> tuple[str, ...]:
    """The bill and the meals are known only when the stay is over. They would score wonderfully
    on past patients, and be blank for a new one."""
    return "bill", "meals"


define_question(
    "more_rows_same_error",
    "A straight line misses a clear curve. You collect ten times as many rows. What happens?",
    {
        "It still misses.": "The trouble is bias. More rows steady the line, but a steady line "
        "is still straight. It needs a freer model.",
        "Its bias falls to a tenth.": "It is the variance that falls like that. The average of "
        "many straight lines is straight, however many rows each has.",
        "It starts to overfit the extra rows.": "More rows make overfitting less likely. It "
        "comes from too much freedom for the rows that there are.",
    },
    right=0,
)
define_question(
    "best_of_two_hundred",
    "You cross-validate 200 similar models, and keep the best. How will it do on new rows?",
    {
        "Just as its score says.": "Each score is fair taken alone. But you picked the lowest "
        "of 200, and that favours one that was lucky in these folds.",
        "Probably a little worse than its score says.": "Part of its win was luck, which will "
        "not come again. Test rows that had no say in the choice give a fair figure.",
        "Better, since it beat so many.": "Beating many rivals sounds like strong evidence. But "
        "the more there are, the more of the winning margin is luck.",
    },
    right=1,
)

"""Lesson 10b."""

# The solutions are shown to learners, with the lesson's `key=means.get`, which mypy refuses.
# mypy: disable-error-code="arg-type"

from typing import Any

import numpy as np

from bestfit.checker.define import Method, Slips, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array

from ..other_sets import other_sets
from ..slips import tuning


def _expected_mse(
    truth: float,
    average: float,
    spread: float,
    noise: float,
    *,
    bias: Method = lambda truth, average: (average - truth) ** 2,
    variance: Method = np.square,
    noise_part: Method = np.square,
    total: Method = np.sum,
) -> float:
    return total([bias(truth, average), variance(spread), noise_part(noise)])


@exercise(
    hints=[
        "`from sklearn.linear_model import Ridge`. One alpha's score is "
        "`fold_mses(with_pairs(Ridge(alpha)), train[inputs], y_train).mean()`.",
        "In a loop, keep each alpha's score in a dictionary, such as `means[alpha]`. Then "
        "`best = min(means, key=means.get)` is the alpha with the lowest score.",
        "Fit `with_pairs(Ridge(best))` to `train[inputs]` and `y_train`. Then use `mse` to "
        "compare `y_test` with its predictions for `test[inputs]`.",
    ],
    slips=tuning.RIDGE_SLIPS,
    mistakes=tuning.RIDGE_MISTAKES,
    quantities=tuning.RIDGE_QUANTITIES,
    wrong_steps=tuning.RIDGE_WRONG_STEPS,
    parts=("alpha", "test MSE"),
)
def ames_ridge() -> tuple[float, float]:
    """Alpha is chosen from the training rows alone. The test rows are used once, at the end."""
    from sklearn.model_selection import KFold, cross_val_score, train_test_split
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    # The lesson has already made all of this. In its notebook, start at "The exercise".
    train, test = train_test_split(load("ames"), train_size=80, random_state=1)
    y_train, y_test = np.log(train.price), np.log(test.price)
    inputs = ["area", "year_built", "basement_area", "garage_cars"]
    inputs += ["fireplaces", "lot_area", "bedrooms", "bathrooms"]

    def fold_mses(model: Any, X: Any, y: Any, seed: int = 0) -> Array:
        folds = KFold(5, shuffle=True, random_state=seed)
        return -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")

    def with_pairs(model: Any) -> Any:
        pairs = PolynomialFeatures(2, interaction_only=True, include_bias=False)
        return make_pipeline(StandardScaler(), pairs, StandardScaler(), model)

    # The exercise.
    from sklearn.linear_model import Ridge

    means = {}
    for alpha in [1, 3, 10, 30, 100, 300]:
        means[alpha] = fold_mses(with_pairs(Ridge(alpha)), train[inputs], y_train).mean()
    best = min(means, key=means.get)  # the alpha whose mean is lowest
    model = with_pairs(Ridge(best)).fit(train[inputs], y_train)
    y_hat = model.predict(test[inputs])
    return best, np.mean((y_test - y_hat) ** 2)


@exercise(
    hints=[
        "Choose alpha as you did for ridge, and fit that model to `train[inputs]` and `y_train`.",
        "A fitted pipeline's slopes are `model[-1].coef_`. `np.count_nonzero` counts those "
        "that are not zero.",
    ],
    slips=tuning.LASSO_SLIPS,
    mistakes=tuning.LASSO_MISTAKES,
    quantities=tuning.LASSO_QUANTITIES,
    wrong_steps=tuning.LASSO_WRONG_STEPS,
    parts=("alpha", "count"),
)
def ames_lasso() -> tuple[float, np.integer]:
    """Lasso sets most of the slopes to zero. Another 80 houses would keep different ones, so a
    zero does not show that a column is useless."""
    from sklearn.model_selection import KFold, cross_val_score, train_test_split
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    # The lesson has already made all of this. In its notebook, start at "The exercise".
    train = train_test_split(load("ames"), train_size=80, random_state=1)[0]
    y_train = np.log(train.price)
    inputs = ["area", "year_built", "basement_area", "garage_cars"]
    inputs += ["fireplaces", "lot_area", "bedrooms", "bathrooms"]

    def fold_mses(model: Any, X: Any, y: Any, seed: int = 0) -> Array:
        folds = KFold(5, shuffle=True, random_state=seed)
        return -cross_val_score(model, X, y, cv=folds, scoring="neg_mean_squared_error")

    def with_pairs(model: Any) -> Any:
        pairs = PolynomialFeatures(2, interaction_only=True, include_bias=False)
        return make_pipeline(StandardScaler(), pairs, StandardScaler(), model)

    # The exercise.
    from sklearn.linear_model import Lasso

    means = {}
    for alpha in [0.003, 0.01, 0.03, 0.1]:
        model = with_pairs(Lasso(alpha, max_iter=100000))
        means[alpha] = fold_mses(model, train[inputs], y_train).mean()
    best = min(means, key=means.get)  # the alpha whose mean is lowest
    model = with_pairs(Lasso(best, max_iter=100000)).fit(train[inputs], y_train)
    return best, np.count_nonzero(model[-1].coef_)


@exercise(
    hints=[
        "The bias is the difference between the average prediction and the truth.",
        "A variance is a standard deviation squared. Add bias², the variance and noise².",
    ],
    slips=Slips(
        _expected_mse,
        {
            (
                "bias not squared",
                "The bias is added without being squared. An MSE is made of squares.",
            ): {"bias": lambda truth, average: average - truth},
            (
                "bias left out",
                "The bias is left out. The predictions' average misses the truth, and that adds "
                "error.",
            ): {"bias": lambda truth, average: 0},
            (
                "average for bias",
                "That squares the average prediction. The bias is its distance from the truth.",
            ): {"bias": lambda truth, average: average**2},
            (
                "squared before subtracting",
                "That squares the average and the truth separately. Subtract first, then square.",
            ): {"bias": lambda truth, average: average**2 - truth**2},
            (
                "standard deviation for variance",
                "The predictions' standard deviation is added without being squared. Their "
                "variance is its square.",
            ): {"variance": lambda spread: spread},
            (
                "variance left out",
                "The variance is left out. Predictions change from sample to sample, which adds "
                "error.",
            ): {"variance": lambda spread: 0},
            (
                "noise not squared",
                "The noise is added without being squared. It is a standard deviation, so square "
                "it first.",
            ): {"noise_part": lambda noise: noise},
            (
                "noise left out",
                "The noise is left out. A new row has an error of its own: add noise².",
            ): {"noise_part": lambda noise: 0},
            (
                "noise taken away",
                "The noise² is subtracted. No model can remove it, so it adds to the error.",
            ): {"noise_part": lambda noise: -(noise**2)},
            (
                "nothing squared",
                "That uses the three sizes without squaring them. An MSE adds their squares.",
            ): {
                "bias": lambda truth, average: average - truth,
                "variance": lambda spread: spread,
                "noise_part": lambda noise: noise,
            },
            (
                "RMSE for MSE",
                "That takes a square root at the end. An MSE stays in squared units.",
            ): {"total": lambda parts: np.sqrt(np.sum(parts))},
            (
                "parts averaged",
                "That averages the three parts. Each is already a mean over rows, so add them.",
            ): {"total": np.mean},
            ("parts multiplied", "That multiplies the three parts. Add them."): {"total": np.prod},
        },
    ),
    mistakes={
        (
            "squared after adding",
            "That squares the total. Square each part, then add.",
        ): lambda truth, average, spread, noise: (average - truth + spread + noise) ** 2,
    },
    quantities={
        "the bias": lambda truth, average, spread, noise: average - truth,
        "bias²": lambda truth, average, spread, noise: (average - truth) ** 2,
        "the variance": lambda truth, average, spread, noise: spread**2,
        "noise²": lambda truth, average, spread, noise: noise**2,
    },
)
def error_budget(
    truth: float = 50, average: float = 52, spread: float = 3, noise: float = 4
) -> float:
    """Square each of the three parts, and add. The largest here is the noise, which no model can
    remove."""
    bias = average - truth
    return bias**2 + spread**2 + noise**2


@exercise(
    hints=[
        "Find the lowest cross-validated MSE, and add its standard error.",
        "Which models have a score below that total? Take the one with the fewest inputs.",
    ],
    mistakes={
        (
            "simplest of all",
            "It is the simplest, but its score is several standard errors above the lowest. "
            "Prefer the simpler model only when the scores are close.",
        ): lambda: "tiny",
        (
            "lowest score",
            "It has the lowest score. But is there a simpler model whose score is less than one "
            "standard error higher?",
        ): lambda: "large",
        (
            "lowest training MSE",
            "It has the lowest training MSE, because it is the most flexible. On new rows it "
            "does much worse: it overfits.",
        ): lambda: "huge",
    },
)
def close_call() -> str:
    """The lowest score is 44, with a standard error of 4. Two models are under 48, and the simpler
    one needs a quarter as many inputs."""
    return "small"


@exercise(
    hints=[
        "Imagine that a patient has just arrived. Which of these values do you know already?",
        "A column is a leak if it is known only after the stay. A column is not a leak just "
        "because it is related to y.",
    ],
    mistakes=other_sets(
        {"bill", "meals"},
        {
            "age": ("age taken for a leak", "Age is known on arrival, so it is a fair input."),
            "bill": (
                "bill kept",
                "Your list is missing a column whose total is known only when the stay is over.",
            ),
            "last stay": (
                "the past taken for a leak",
                "The previous stay ended before this one began. It is known on arrival, so it is "
                "a fair input.",
            ),
            "meals": (
                "meals kept",
                "Your list is missing a count that grows with each day of the stay.",
            ),
            "pulse": (
                "pulse taken for a leak",
                "Pulse is measured on arrival, so it is a fair input.",
            ),
        },
        opposite=(
            "inputs to keep",
            "Those are all known on arrival, so they are fair inputs. The question asks which "
            "columns must be left out.",
        ),
    ),
)
def find_the_leaks() -> tuple[str, ...]:
    """The bill and the meals are known only when the stay is over. They would score very well
    on past patients, but would be empty for a new one."""
    return "bill", "meals"


define_question(
    "more_rows_same_error",
    "A straight line misses a clear curve. You collect ten times as many rows. What happens?",
    {
        "It still misses.": "The problem is bias. With more rows the line varies less from sample "
        "to sample, but it is still straight. You need a more flexible model.",
        "Its bias falls to a tenth.": "It is the variance that falls like that. The average of "
        "many straight lines is straight, however many rows each has.",
        "It starts to overfit the extra rows.": "More rows make overfitting less likely. A model "
        "overfits when it is too flexible for the number of rows.",
    },
    right=0,
)
define_question(
    "best_of_two_hundred",
    "You cross-validate 200 similar models, and keep the best. How will it do on new rows?",
    {
        "Just as its score says.": "Each score is fair by itself. But you chose the lowest of "
        "200, and the lowest is likely to be one that was lucky on these rows.",
        "Probably a little worse than its score says.": "Its score was low partly by luck, and "
        "that luck does not repeat on new rows. Test rows that were not used to choose give a "
        "fair score.",
        "Better, as it was best of so many.": "That seems to be strong evidence. But the more "
        "models you try, the more likely it is that the best score is partly luck.",
    },
    right=1,
)

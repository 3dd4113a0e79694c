"""What lessons 10, 10b and 11 say in prose, and the judge of lesson 11's open exercise."""

import subprocess
import sys

import nbformat
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn.ensemble import RandomForestRegressor
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.tree import DecisionTreeRegressor

from helpers import check
from tests.answers.keys.choosing import LASSO, OPEN, RIDGE, X_TEST
from tests.harness.lesson_results import final_model_by_formula, lesson
from tests.harness.oracles import NUMBERED, ROOT, numbers_in

GOOD = OPEN["beat_the_model"][0]


def test_the_winning_degree_depends_on_the_shuffle_and_fails_beyond_the_data():
    s = lesson("10")
    scores = [[s.cv_mse(s.polynomial(d), s.X, s.y, seed) for d in range(1, 9)] for seed in (0, 1)]
    assert list(np.argmin(scores, axis=1) + 1) == [5, 4]
    assert s.chosen.predict([[12]]) == pytest.approx(np.polyval(np.polyfit(s.x, s.y, 5), 12))
    assert s.chosen.predict([[12]]) == pytest.approx(-4.2, abs=0.05)


def test_from_four_inputs_the_scores_differ_by_much_less_than_a_standard_error():
    s = lesson("10b")
    folds = np.array([s.fold_mses(LinearRegression(), X, s.y_train) for X in s.tables.values()])
    means = folds.mean(axis=1)
    error = folds[means.argmin()].std(ddof=1) / np.sqrt(5)
    assert np.ptp(means[3:]) < error / 3


def test_selecting_first_flatters_on_any_junk():
    s, random = lesson("10b"), np.random.default_rng(1)
    for _ in range(5):
        X, y = random.normal(size=(50, 2000)), random.normal(size=50)
        picked = SelectKBest(f_regression, k=10).fit_transform(X, y)
        assert cross_val_score(LinearRegression(), picked, y, cv=s.folds).mean() > 0.2
        assert cross_val_score(s.honest, X, y, cv=s.folds).mean() < 0


@pytest.mark.parametrize("tuned", [RIDGE, LASSO])
def test_a_penalty_undoes_the_damage_but_does_not_clearly_beat_the_plain_model(tuned):
    s = lesson("10b")
    plain, free, penalised = (
        s.fold_mses(model, s.train[s.inputs], s.y_train)
        for model in (LinearRegression(), s.with_pairs(LinearRegression()), tuned)
    )
    assert penalised.mean() < free.mean() / 2
    assert abs(penalised.mean() - plain.mean()) < penalised.std(ddof=1) / np.sqrt(5)


def test_on_the_test_rows_ridge_is_worst_because_of_a_few_houses_and_lasso_is_slightly_best():
    s = lesson("10b")
    plain = LinearRegression().fit(s.train[s.inputs], s.y_train).predict(s.test[s.inputs])
    plain, ridge, lasso = (
        (s.y_test - y_hat) ** 2 for y_hat in (plain, RIDGE.predict(X_TEST), LASSO.predict(X_TEST))
    )
    assert 0.9 * plain.mean() < lasso.mean() < plain.mean() < ridge.mean()
    extra = ridge - plain
    assert extra.nlargest(5).sum() > extra.sum() / 2
    assert s.test.area[extra.nlargest(2).index].min() > 1.4 * s.train.area.max()


def test_only_both_logs_tame_the_fan_and_the_pull():
    train, found = lesson("11").train, {}
    for name, x, y in [
        ("neither", train.area, train.price),
        ("area", np.log(train.area), train.price),
        ("price", train.area, np.log(train.price)),
        ("both", np.log(train.area), np.log(train.price)),
    ]:
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        fan = fit.resid[x > x.median()].std() / fit.resid[x <= x.median()].std()
        found[name] = fan, fit.get_influence().cooks_distance[0].max()
    assert min(found["neither"][0], found["area"][0]) > 1.6 > 1.4 > found["both"][0]
    assert found["price"][0] < 1.4 and found["price"][1] > 0.5 > 0.1 > found["both"][1]


def test_the_final_model_has_more_noise_on_old_houses():
    s, residuals = lesson("11"), final_model_by_formula().resid
    assert np.allclose(residuals, s.fit.residuals)
    old = s.train.year_built < 1940
    assert residuals[old].std() > 1.2 * residuals[~old].std()


def test_each_slope_is_printed_as_a_percentage_with_its_interval():
    notebook = nbformat.read(NUMBERED["11"], 4)
    (cell,) = (cell for cell in notebook.cells if "robust.conf_int" in cell.source)
    result = final_model_by_formula()
    terms = ["np.log(area)", "np.log(lot_area)", "year_built", "basement_area", "fireplaces"]
    lines = cell.outputs[0].text.splitlines()
    for term, line in zip([*terms, "central_air[T.Y]"], lines, strict=True):
        slopes = np.array([result.params[term], *result.conf_int().loc[term]])
        factors = 1.1**slopes if "log" in term else np.exp(slopes)
        assert numbers_in(line)[-3:] == pytest.approx(100 * (factors - 1), abs=0.001)


def test_leaving_out_the_giants_lowers_the_mae_and_raises_the_rmse(capsys):
    s = lesson("11")
    capsys.readouterr()
    for largest in (6000, 4000):
        s.report(s.make_model(s.logged, s.plain, s.categories), s.train, largest)
    kept, dropped = (line.replace(",", "").split() for line in capsys.readouterr().out.splitlines())
    assert int(dropped[2]) < int(kept[2]) and int(dropped[4]) > int(kept[4])


@pytest.mark.parametrize("name", ["basement_area", "garage_cars", "fireplaces", "bedrooms"])
def test_logging_a_column_with_zeros_names_it_and_says_what_to_do(name):
    s = lesson("11")
    with pytest.raises(ValueError, match=f"{name} has the value 0.* move {name} .* plain"):
        s.report(s.make_model(["area", name], [], []), s.train)


def test_the_friends_house_is_inside_the_training_rows():
    s = lesson("11")
    for name in s.logged + s.plain:
        assert s.train[name].min() < s.house[name] < s.train[name].max()


def test_the_exercises_with_no_table_need_only_numpy():
    script = """
import importlib, sys
for name in ("pandas", "scipy", "sklearn", "statsmodels", "matplotlib"):
    sys.modules[name] = None
for name in ("10_curves_ridge_and_lasso", "10b_choosing_a_model", "11_real_houses",
             "12_your_own_data"):
    importlib.import_module(f"bestfit.answers.lessons.{name}")
from bestfit.checker.define import EXERCISES
assert EXERCISES["rows_left"].solution() == 44
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_the_judge_agrees_with_the_lesson_whose_model_does_not_pass(capsys):
    s = lesson("11")
    model = s.make_model(s.logged, s.plain, s.categories)
    capsys.readouterr()
    s.report(model, s.train)
    in_folds = capsys.readouterr().out.split()[2].rstrip(",")
    result = check("beat_the_model", model)
    assert not result.passed and in_folds in result.message and "test rows" not in result.message
    plain, categories = [*s.plain, "garage_cars", "bedrooms"], [*s.categories, "building_type"]
    assert check("beat_the_model", s.make_model(s.logged, plain, categories)).passed


def test_the_arguments_never_hold_a_test_price():
    s, given = lesson("11"), []

    def nosy(known, new):
        given.append((known.copy(), new.copy()))
        middle = known.price.median()
        known["price"] = 0  # nor can the tables be spoilt
        return np.full(len(new), middle)

    assert "cross-validated MAE" in check("beat_the_model", nosy).message
    sales = set(s.train.drop(columns="price").itertuples(index=False))
    for known, new in given:
        assert set(known.drop(columns="price").itertuples(index=False)) <= sales
        assert "price" not in new
        assert list(new.index) == list(range(len(new)))


def lesson_model(*lists):
    return lambda known, new: lesson("11").predict_prices(
        lesson("11").make_model(*lists), known, new
    )


def fitted(model):
    def prices(known, new):
        plain = ["year_built", "basement_area", "garage_cars"]
        prepare = lesson("11").preparer(["area", "lot_area"], plain, ["neighbourhood"])
        return make_pipeline(prepare, StandardScaler(), model).fit(known, known.price).predict(new)

    return lambda known, new: prices(known, new.assign(price=0))


def looked_up(table, houses):
    columns = [name for name in table if name != "price"]
    return houses[columns].merge(table.drop_duplicates(columns), how="left").price


def by_price_band(known, new):
    """It cannot be fitted unless there are expensive houses."""
    top = Ridge().fit(known[known.price > 250_000][["area"]], known.price[known.price > 250_000])
    return np.where(new.area > 3000, top.predict(new[["area"]]), GOOD(known, new))


TREE = fitted(DecisionTreeRegressor())
LEAKS = {
    "fits on train": lambda s, known, new: GOOD(s.train, new),
    "a tree on every house": lambda s, known, new: TREE(s.houses, new),
    "a forest with no seed": lambda s, known, new: fitted(RandomForestRegressor(3))(s.train, new),
    "adds train": lambda s, known, new: GOOD(pd.concat([known, s.train]), new),
    "adds test": lambda s, known, new: GOOD(pd.concat([known, s.test]), new),
    "a tree that adds test": lambda s, known, new: TREE(pd.concat([known, s.test]), new),
    "already fitted": lambda s, known, new: np.exp(s.fit.predict(s.prepare.transform(new))),
    "looks up a few": lambda s, known, new: looked_up(s.test.nlargest(20, "price"), new).fillna(
        pd.Series(GOOD(known, new))
    ),
    "looks up an input": lambda s, known, new: GOOD(
        *(table.assign(lot_area=looked_up(s.houses, table)) for table in (known, new))
    ),
    "price bands on train": lambda s, known, new: by_price_band(s.train, new),
}
HONEST = {
    "ridge": fitted(Ridge(100)),
    "lasso": fitted(Lasso(2000)),
    "tree": TREE,
    "forest with no seed": fitted(RandomForestRegressor(5)),
    "forest with a seed": fitted(RandomForestRegressor(5, random_state=0)),
    "neighbours": fitted(KNeighborsRegressor()),
    "cap": lambda known, new: GOOD(known, new).clip(100_000, 250_000),
    "filter": lambda known, new: GOOD(known[known.price.between(80_000, 300_000)], new),
    "normal sales only": lambda known, new: GOOD(known[known.sale_condition == "Normal"], new),
    "rounded": lambda known, new: GOOD(known, new).round(-4),
    "per square foot": lambda known, new: new.area * (known.price / known.area).median(),
    "price bands": by_price_band,
}


@pytest.mark.parametrize("name", LEAKS)
@pytest.mark.slow
def test_a_model_that_has_seen_the_scored_houses_gets_no_score(name):
    s = lesson("11")
    result = check("beat_the_model", lambda known, new: LEAKS[name](s, known, new))
    assert not result.passed and "no score" in result.message and "MAE" not in result.message


@pytest.mark.parametrize("name", HONEST)
@pytest.mark.slow
def test_an_honest_model_is_scored(name):
    lesson("11")
    result = check("beat_the_model", HONEST[name])
    assert "cross-validated MAE" in result.message and "sale_condition" not in result.message


def test_an_input_that_is_known_only_after_the_sale_gets_a_word():
    s = lesson("11")
    categories = [*s.categories, "building_type", "sale_condition"]
    result = check("beat_the_model", s.make_model(s.logged, [*s.plain, "garage_cars"], categories))
    assert result.passed and "`sale_condition`" in result.message


def test_a_model_that_the_notebook_keeps_is_left_fitted_on_real_prices():
    s = lesson("11")
    kept, fresh = (s.make_model(["area"], [], []) for _ in range(2))
    check("beat_the_model", lambda known, new: s.predict_prices(kept, known, new))
    assert kept.predict(s.test) == pytest.approx(s.predict_prices(fresh, s.train, s.test))


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        (lambda known, new: np.log(GOOD(known, new)), "looks like a log"),
        (lambda known, new: np.exp(GOOD(known, new)), "infinite"),
        (lambda known, new: GOOD(known, new) / 1000, "Return dollars"),
        (lambda known, new: known.price, "one price for each row"),
        (lambda known, new: known.price.mean(), "one number"),
        (lambda known, new: None, "`return`"),
        (lambda known, new: new.price, "has no `price`"),
        (lambda known, new: new["aera"], "aera"),
        (lambda new: 0, "argument"),
        (lambda known, new: LinearRegression(), "returns a model"),
        (lambda known, new: lesson("11").predicted, "`test` that has 586 rows"),
        (lesson_model(["basement_area"], [], []), "move basement_area"),
        (
            make_pipeline(FunctionTransformer(lambda X: np.log(X[["basement_area"]])), Ridge()),
            "`basement_area`, `garage_cars`",
        ),
        (lesson_model(["area"], [], ["year_built"]), "treat as a category"),
        (
            lambda known, new: (
                Ridge().fit(known[["area", "price"]], known.price).predict(new[["area"]])
            ),
            "has no `price`",
        ),
        (
            lambda known, new: Ridge().fit(known[["area"]], known.price).predict(new[["bedrooms"]]),
            "one set of columns",
        ),
        (LinearRegression(), "column of words"),
        (LinearRegression, "Add brackets"),
        (20_000, "the function itself"),
    ],
)
def test_the_judge_explains(answer, says):
    result = check("beat_the_model", answer)
    assert not result.passed and says in result.message

"""Answers that use a library: one that evaluates text, or one whose objects have no end."""

import subprocess
import sys
from collections import UserDict
from types import SimpleNamespace

import pytest

from bestfit.checker.learners_code import locals_of

IMPORTS = """
import itertools
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.preprocessing import StandardScaler
def line(x, y):
    return smf.ols("y ~ x", pd.DataFrame({"x": x, "y": y})).fit()
"""

RIGHT = [
    "def predict(x, m, b): return np.polyval([m, b], x)",
    "def order_total(menu, counts, delivery): return pd.eval('menu * counts').sum() + delivery",
    "def fit_and_predict(x, y, new_x): return line(x, y).predict({'x': [new_x]})",
    "def least_squares(x, y): return line(x, y).params[['x', 'Intercept']]",
    "def least_squares(x, y): return stats.linregress(x, y)[:2]",
    "def least_squares(x, y): return np.linalg.lstsq(np.c_[x, np.ones(len(x))], y)[0]",
    "def mse(y, y_hat): return metrics.mean_squared_error(y, y_hat)",
    "def mse(y, y_hat): return pd.DataFrame({'y': y}).eval('(y - @y_hat) ** 2').mean()",
    "def mae(y, y_hat): return metrics.mean_absolute_error(y, y_hat)",
    "def r_squared(y, y_hat): return metrics.r2_score(y, y_hat)",
    """class MyLine:
    def fit(self, x, y):
        self.fitted = smf.ols("y ~ x", {"x": x, "y": y}).fit()
        return self
    def predict(self, x):
        return self.fitted.predict({"x": x})""",
    "def gradient(x, y, m, b): return -2 * np.c_[x, x * 0 + 1].T @ (y - m * x - b) / len(x)",
    """def step(x, y, m, b, rate):
    return np.r_[m, b] + 2 * rate * np.c_[x, x * 0 + 1].T @ (y - m * x - b) / len(x)""",
    """def scale_test_rows(x_train, x_test):
    return StandardScaler().fit(np.c_[x_train]).transform(np.c_[x_test])""",
    "def normal_equations(X, y): return sm.OLS(y, np.c_[np.ones(len(X)), X]).fit().params",
    "def normal_equations(X, y): return smf.ols('y ~ X', {'X': X, 'y': y}).fit().params",
    "def leverage(x): return line(x, x**2).get_influence().hat_matrix_diag",
    "def slope_error(x, y): return line(x, y).bse['x']",
    "def slope_error(x, y): return stats.linregress(x, y).stderr",
    """def bootstrap_r(x, y, draws):
    return pd.Series([stats.pearsonr(x[r], y[r])[0] for r in draws]).quantile([0.05, 0.95])""",
    """def shuffle_test(x, y, orders):
    slopes = pd.DataFrame({"m": [abs(line(x, y[order]).params["x"]) for order in orders]})
    real = abs(line(x, y).params["x"])
    return len(slopes.query("m >= @real")) / len(slopes)""",
    """def simulate_sleep(coffee, sleep_luck, score_luck):
    table = pd.DataFrame({"coffee": coffee, "sleep": sleep_luck - 0.4 * coffee})
    table["score"] = table.eval("2 * coffee + 8 * sleep + @score_luck")
    formulas = "score ~ coffee", "score ~ coffee + sleep"
    return [smf.ols(formula, table).fit().params["coffee"] for formula in formulas]""",
    "def change_slope(x, y): return line(pd.Series(x).diff(), pd.Series(y).diff()).params['x']",
    "def person_means(person, values): return pd.Series(values).groupby(person).mean()",
    "def ridge_slope(x, y, alpha): return Ridge(alpha).fit(np.c_[x], y).coef_[0]",
    """def cross_validated_mse(x, y, fold):
    how = {"cv": PredefinedSplit(fold), "scoring": "neg_mean_squared_error"}
    return -cross_val_score(LinearRegression(), np.c_[x], y, **how).mean()""",
    "def percent_miss(y, y_hat): return 100 * pd.Series(pd.eval('abs(y - y_hat) / y')).median()",
    "def slope_with_gaps(x, y): return line(x, y).params['x']",
    """def beat_the_model(known, new):
    formula = "np.log(price) ~ np.log(area) + np.log(lot_area) + year_built + basement_area"
    formula += " + fireplaces + garage_cars + bedrooms + central_air + building_type"
    fit = smf.ols(formula + " + neighbourhood", known.query("area <= 4000")).fit()
    return np.exp(fit.predict(new))""",
]


@pytest.mark.parametrize("source", RIGHT, ids=lambda source: source.split()[1].split("(")[0])
def test_a_right_answer_passes_whatever_library_it_uses(cell, answer, source):
    cell(IMPORTS)
    result = answer(source)
    assert result.passed, result


@pytest.mark.parametrize(
    "body",
    [
        "return smf.ols('y ~ x', {}).fit().bse['Intercept']",
        "return pd.DataFrame({'x': x}).eval('x * @y').sum()",
        "return pd.DataFrame(locals()).sum().sum()",
    ],
)
def test_an_argument_that_a_library_reads_is_not_called_unused(cell, answer, body):
    cell(IMPORTS)
    result = answer(f"def slope_error(x, y):\n    {body}")
    assert "It should give" in result.message and "never uses" not in result.message


def test_an_argument_that_is_only_a_label_is_unused(cell, answer):
    cell(IMPORTS)
    source = "def slope_error(x, y):\n    'Uses x and y.'\n    return pd.Series(x, name='y').max()"
    assert "never uses `y`" in answer(source).message


def test_locals_are_read_from_a_proxy_and_not_from_what_cannot_be_listed():
    assert locals_of(SimpleNamespace(f_locals=UserDict(m=2))) == {"m": 2}
    assert locals_of(SimpleNamespace(f_locals=object())) == {}


ENDLESS = """
import itertools
import numpy as np
import pandas as pd
from numpy import c_, r_
from helpers import check

class Endless:
    def __getitem__(self, position):
        return 1.0

def ones_last(X, y):
    A = np.c_[X, np.ones(len(X))]
    return np.linalg.solve(A.T @ A, A.T @ y)

def many_kinds(y, y_hat):
    grid = np.mgrid[0:2].sum() + np.ogrid[0:2].sum() + r_[y, y_hat][np.s_[:1]].sum()
    return grid + sum(value for _, value in zip(itertools.count(), y[pd.IndexSlice[:]]))

assert "It should give" in check("normal_equations", ones_last).message
assert "It should give" in check("mse", many_kinds).message
assert "is not the answer" in check("change_in_y", r_[100, 23].sum() + c_[1, 2].sum()).message
things = np.c_, np.r_, np.s_, np.index_exp, np.mgrid, np.ogrid, pd.IndexSlice, Endless()
for thing in *things, itertools.count(), itertools.cycle([1]), range(10**15), pd.Series([1]).iloc:
    assert check("change_in_y", thing).cause == "not a number", thing
    assert not check("change_in_y", [1, thing]).passed
    assert not check("least_squares", lambda x, y: (thing, 1)).passed
    assert not check("name_the_walk", thing).passed
"""


def test_an_object_with_no_last_item_does_not_hang_the_check(tmp_path):
    """In a process of its own, since nothing can break into NumPy while it reads one."""
    script = tmp_path / "answers.py"
    script.write_text(ENDLESS)
    subprocess.run([sys.executable, script], check=True, timeout=60, cwd=tmp_path)


FIT = 'smf.ols("price ~ central_air + area", ames).fit()'


@pytest.mark.parametrize(
    ("working", "words"),
    [
        ('smf.ols("price ~ Area", ames).fit()', "`ames` has no column 'Area'. Its columns are"),
        ('smf.ols("price ~ np.log(aera)", data=ames).fit()', "Did you mean 'area'?"),
        ('smf.ols("cost ~ area", data=ames.head(50)).fit()', "has no column 'cost'"),
        ('smf.ols("price ~ log(area)", ames).fit()', "Nothing called `log`"),
        (f'{FIT}.predict(pd.DataFrame({{"central_air": ["Y"]}}))', "has no column 'area'"),
        ('ames.query("Area > 3")', "`ames` has no column 'Area'"),
        ('ames.query("central_air == Y")', "it needs its own quotes: `'Y'`"),
        ('ames.query("area > sd")', "To use your variable, write `@sd`"),
        (f'{FIT}.params["central_air"]', 'Here that gives `"central_air[T.Y]"`'),
        (f"{FIT}.params.central_air", 'Here that gives `"central_air[T.Y]"`'),
        (f'{FIT}.conf_int().loc["central_air"]', 'Here that gives `"central_air[T.Y]"`'),
        ('smf.ols("price ~ C(central_air)", ames).fit().bse["central_air"]', "C(central_air)[T.Y]"),
        (f'{FIT}.params["year_built"]', "nothing called 'year_built'. Its names include"),
    ],
)
def test_a_name_that_a_model_does_not_have_is_explained(cell, working, words):
    cell(f'{IMPORTS}\names = load("ames")')
    assert words in cell(f"air_conditioning = {working}", "air_conditioning").message


def test_inputs_that_were_made_collinear_are_not_to_be_left_out(answer):
    result = answer("""def simulate_sleep(coffee, sleep_luck, score_luck):
    sleep = -0.4 * coffee
    score = 2 * coffee + 8 * sleep
    return ols(coffee, score).slope, ols(np.c_[coffee, sleep], score).slopes[0]""")
    assert "exactly collinear" in result.message and "Leave one" not in result.message
    assert "never uses `sleep_luck` or `score_luck`" in result.message

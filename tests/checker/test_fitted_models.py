"""A fitted model in the working is compared with the solution's, and blamed only with proof."""

import pytest

START = """import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import root_mean_squared_error as rmse
from sklearn.model_selection import train_test_split
ames, penguins = load("ames"), load("penguins")
train, test = train_test_split(ames, test_size=0.25, random_state=0)
four = ["area", "year_built", "basement_area", "garage_cars"]
"""
AIR = "air_conditioning = smf.ols('{}', {}).fit().params['central_air[T.Y]']"
RIGHT_AIR = "price ~ central_air + year_built + area"
LAND = "p_for_the_land = smf.ols('{}', ames).fit({}).{}"
SCORE = "four_input_rmse = rmse(test.price, model.predict(test[names]))"
FIT = "model = LinearRegression().fit(train[names], train.price)"

CAUSES = [
    (AIR.format("price ~ central_air + year_built * area", "ames"), ["`area:year_built`", "a * b"]),
    (AIR.format(f"{RIGHT_AIR} + fireplaces", "ames"), ["include `fireplaces`"]),
    (AIR.format(RIGHT_AIR, "ames[:1000]"), ["uses 1,000 rows"]),
    (AIR.format(RIGHT_AIR, "ames.assign(price=ames.price.clip(0, 3e5))"), ["values of `price`"]),
    (LAND.format("price ~ lot_area", "", "pvalues['lot_area']"), ["`area`", "usual standard"]),
]
FACTS = [
    (
        LAND.format("price ~ area + lot_area", "cov_type='HC3'", "f_pvalue"),
        ["So does the solution's", "all the inputs together"],
    ),
    (
        "fit = smf.ols('mass ~ flipper_length', penguins).fit()\n"
        "table = fit.get_prediction().summary_frame(alpha=0.2)\n"
        "one_penguin = table.obs_ci_lower.iloc[0], table.obs_ci_upper.iloc[0]",
        ["342 rows", "not for a new row"],
    ),
    (  # a fit to the Gentoos alone is a right method
        "birds = penguins[penguins.species == 'Gentoo']\n"
        "gentoo_slope = smf.ols('mass ~ flipper_length', birds).fit().rsquared",
        ["123 rows", "Is that the model", "R² of the whole model"],
    ),
    (
        f"fit = smf.wls('{RIGHT_AIR}', ames, weights=1 / ames.area).fit()\n"
        "air_conditioning = fit.params['central_air[T.Y]']",
        ["Is that the model"],
    ),
    (f"names = [*four, 'bedrooms']\n{FIT}\n{SCORE}", ["5 inputs", "`bedrooms`"]),
    (
        f"for name in four:\n names = [name]\n {FIT}\n{SCORE}",
        ["4 separate models", "1 input: `garage_cars`"],
    ),
]


@pytest.mark.parametrize(("source", "says"), CAUSES)
def test_a_wrong_fit_is_the_cause_if_the_rest_is_right(cell, answer, source, says):
    cell(START)
    result = answer(source)
    assert result.cause and all(words in result.message for words in says), result.message


@pytest.mark.parametrize(("source", "says"), FACTS)
def test_without_proof_the_fit_is_only_described(cell, answer, source, says):
    cell(START)
    result = answer(source)
    assert not result.cause and all(words in result.message for words in says), result.message
    assert "within 1%" not in result.message


def test_a_fit_from_an_earlier_cell_is_read_too(cell, answer):
    cell(f"{START}fit = smf.ols('{RIGHT_AIR} + fireplaces', ames).fit()")
    assert "`fireplaces`" in answer("air_conditioning = fit.params['central_air[T.Y]']").message

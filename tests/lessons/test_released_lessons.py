"""The released lessons, as a learner's folder still holds them, on the current package.

released/ has each release's code cells: 0.1.0 is commit d41ea4e, and 0.2.0 is commit 6124e03.
Those files never change, and nor does an answer below.
"""

import ast
import json
import re
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter

from bestfit.live import Explorer
from helpers import check, hint, solution
from tests.answers.keys import released
from tests.answers.keys.choosing import pricer

LESSONS = {
    f"{path.stem}/{lesson}": cells
    for path in sorted((Path(__file__).parent / "released").glob("*.json"))
    for lesson, cells in json.loads(path.read_text(encoding="utf-8")).items()
}
EXERCISES = sorted(
    {name for cells in LESSONS.values() for name in re.findall(r'check\("(\w+)"', "".join(cells))}
)
ANSWERS = {
    "change_in_y": -12,
    "pizza_residual": 1.7,
    "house_price": 655873.3,
    "bonus_marks": (5, 40),
    "sxy_by_hand": 5,
    "pizza_slope": 0.9762931,
    "house_slope": 135.7877,
    "doubled_residuals": 12,
    "mse_by_hand": 3.5,
    "other_shop_mse": 2.946121,
    "mirror_tangent": 7.5,
    "r2_by_hand": -0.5,
    "small_class_rmse": 0.3313996,
    "next_m": 0.5,
    "first_step": (2.25, 0.85),
    "twenty_steps": (1.115309, 0.1074414),
    "new_limit": 5e-05,
    "z_by_hand": 1.5,
    "dollars_per_inch": 0.9871134,
    "two_changes": 2,
    "loaded_pizza": 14.4,
    "bathroom_slope": 23997.01,
    "curved_residual_mean": 0,
    "leverage_by_hand": 0.97,
    "without_the_outlier": 0.3453896,
    "four_times_the_rows": 0.04,
    "interval_by_hand": (0.5, 0.7),
    "one_child": (65.42721, 74.22911),
    "exact_degree": 7,
    "ridge_cost": 60,
    "pizza_curve_r2": 0.4853914,
    "double_the_area": 1.866066,
    "log_residual": 183210.4,
    "price_range": (130360.2, 393405.1),
    "in_thousands": 0.11,
    "rows_left": 44,
    "basement_slope": 93.59211,
    # From 0.2.0
    "derivative_by_hand": -10,
    "judge_the_slope": "too high",
    "slope_from_r": 2.1,
    "r_by_hand": -0.7,
    "closer_shop": "B",
    "name_the_walk": "oscillating",
    "rescue_descent": "standardise",
    "city_slope": 13,
    "city_gap": 350,
    "taxi_model": "separate slopes",
    "duplex_gap": -60745.91,
    "diagnose_houses": "constant variance",
    "diagnose_students": "none",
    "range_on_the_wrapper": "prediction",
    "t_with_more_rows": 4.5,
    "f_by_hand": 4,
    "adverts_that_fail": ("posters", "leaflets"),
    "what_to_adjust_for": ("rain", "soil"),
    "f_for_species": 18.39301,
    "ames_ridge": (30, 0.05789691),
    "ames_lasso": (0.03, 12),
    "error_budget": 29,
    "close_call": "small",
    "find_the_leaks": {"meals", "bill"},
    "which_logs": "both",
}
CODE = released.CODE | {
    "percent_change": lambda m, units: 100 * (np.exp(m * units) - 1),
    "beat_the_model": pricer(
        "year_built", "basement_area", "fireplaces", "neighbourhood", "central_air",
        "garage_cars", "bedrooms", "building_type",
    ),
}  # fmt: skip
PHRASES = released.PHRASES | {
    "more_rows_same_error": "still misses",
    "best_of_two_hundred": "little worse",
    "drop_the_worst": "No, it",
    "worst_junctions": "likely anyway",
    "forty_foods": "luck would give",
    "after_the_lottery": "collider",
    "bus_routes": "three dummies",
    "another_level_left_out": "The intercept",
    "plain_slope": "not in the shade",
    "wide_but_honest": "About 95%",
    "zero_correlation": "line is flat",
    "r_in_other_units": "r stays",
    "negative_test_r2": "own mean",
}


def run(source, names):
    """The value of the cell's last line, if it has one."""
    body = ast.parse(source).body
    last = body.pop() if isinstance(body[-1], ast.Expr) else None
    exec(ast.unparse(body), names)
    return eval(ast.unparse(last), names) if last else None


def picture(explorer):
    frame = explorer.frame()
    assert not frame.problem
    assert len(frame.marks) == len(explorer.panels) and all(frame.marks)
    return repr(frame)


def move_every_slider(explorer):
    for name, control in explorer.controls.items():
        if hasattr(control, "low"):
            start, seen = getattr(explorer, name), set()
            for share in (0.15, 0.85):
                setattr(explorer, name, control.low + share * (control.high - control.low))
                seen.add(picture(explorer))
            assert len(seen) == 2, f"{name} changes nothing in {explorer.title}"
            setattr(explorer, name, start)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_released_lesson_runs(lesson, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    names = {}
    for source in LESSONS[lesson]:
        shown = run(source, names)
        if isinstance(shown, Explorer):
            assert shown._repr_mimebundle_()[0]["text/plain"]
        elif hasattr(shown, "_ipython_display_"):  # it shows itself, which here is printing
            capsys.readouterr()
            shown._ipython_display_()
            assert "text/plain" in capsys.readouterr().out
        elif shown is not None:
            assert DisplayFormatter().format(shown)[0]["text/plain"]

        if "check(" in source:
            assert not shown.passed
            assert shown.message.startswith("Not attempted") == ("..." in source)
        elif asked := re.match(r'ask\("(\w+)"', source):
            options = shown.controls["answer"].options
            (shown.answer,) = (option for option in options if PHRASES[asked[1]] in option)
            assert shown.frame().lines[0].startswith("✓")
        elif "explore.choose(" in source:
            assert not shown.frame().problem and shown.frame().table
        elif "explore." in source:
            if own := re.search(r"(?:predict|cost|gradient)=(\w+)", source):
                assert "not written yet" in shown.frame().problem
                shown = run(source, names | {own[1]: CODE[own[1]]})
            picture(shown)
            move_every_slider(shown)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_released_exercise_takes_its_released_answer(name):
    result = check(name, ANSWERS[name] if name in ANSWERS else CODE[name])
    assert result.passed, result.message
    assert name in solution(name).code


@pytest.mark.parametrize("name", EXERCISES)
def test_a_released_exercise_has_a_hint(name):
    assert repr(hint(name)).startswith("Hint ")

import ast
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from bestfit.reader import MAX_BYTES
from helpers import explore
from tests.harness.oracles import digits, exact_fit, numbers_in

ODD = ["<b>it's</b>", '$x$ "q" \\', "価格 {y}"]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def table():
    random = np.random.default_rng(1)
    X = random.normal(size=(30, 2)) * [1e7, 1e-3]
    rows = np.column_stack([X, X @ [2e-7, 900] + random.normal(size=30)])
    rows[4, 0] = rows[9, 2] = np.nan
    return pd.DataFrame(rows, columns=ODD)


def upload(chooser, name, content, size=None):
    piece = {"file": name, "size": size or len(content), "offset": 0, "bytes": content}
    chooser.controls["upload"].receive(chooser, "piece", piece)


@pytest.mark.parametrize("saved_with", [{}, {"sep": ";", "decimal": ","}])
def test_the_snippet_gives_the_same_numbers(table, saved_with, capsys):
    table.to_csv("it's.csv", index=False, **saved_with)
    study = explore.choose("it's.csv", y=ODD[2], x=ODD[:2]).study()
    assert ("helpers" in study.snippet()) == bool(saved_with)
    exec(study.snippet(), {})
    slopes, intercept, r2 = (
        ast.literal_eval(line.split(" ", 1)[1]) for line in capsys.readouterr().out.splitlines()
    )
    rows = table.dropna()
    expected = exact_fit(rows[ODD[:2]], rows[ODD[2]])
    assert list(slopes) == ODD[:2]
    assert digits([intercept, *slopes.values()], expected) > 9
    assert digits([study.fit.intercept, *study.fit.slopes], expected) > 9
    assert r2 == pytest.approx(study.fit.r2)


def test_the_reading_names_columns_and_missing_rows(table):
    table.to_csv("t.csv", index=False)
    reading = explore.choose("t.csv", y=ODD[2], x=ODD[1]).study().reading()
    peer = sm.OLS(table[ODD[2]], sm.add_constant(table[ODD[1]]), missing="drop").fit()
    assert "29 rows are used, and 1 left out for a missing value: row 11 " in reading
    assert f"“{ODD[1]}” is 1 higher, “{ODD[2]}” is on average {peer.params.iloc[1]:,.4g}" in reading
    assert f"R² is {peer.rsquared:.3f}" in reading


def test_an_upload_never_overwrites(tmp_path):
    chooser = explore.choose()
    for content in (b"a,b\n1,2\n2,4\n3,7\n", b"a,b\n1,1\n2,2\n3,3\n", b"a,b\n1,1\n2,2\n3,3\n"):
        upload(chooser, "t.csv", content)
    assert sorted(p.name for p in (tmp_path / "uploads").iterdir()) == ["t (2).csv", "t.csv"]
    assert (tmp_path / "uploads/t.csv").read_bytes().endswith(b"3,7\n")
    assert chooser.study().fit.slope == 1
    upload(chooser, "../up.csv", b"a,b\n1,2\n")
    assert not (tmp_path / "up.csv").exists()


def test_an_upload_over_the_limit_is_refused_before_it_is_sent():
    with pytest.raises(ValueError, match="over the limit"):
        upload(explore.choose(), "big.csv", b"", MAX_BYTES + 1)


@pytest.mark.parametrize(
    ("text", "y", "x", "says"),
    [
        ("a,b\n1,2\n2,absent\n3,5\n4,7\n", "b", ["a"], "absent"),
        ("a,b\n1,2\n2,3\n3,5\n", "b", ["b"], "cannot predict itself"),
        ("a,b\n1,2\n2,3\n3,5\n", "b", [], "at least one"),
        ("a,b\n1,2\n2,\n3,5\n", "b", ["a"], "Only 2 rows of 3"),
        ("a,b\n1,2\n2,2\n3,2\n", "b", ["a"], "same in every row"),
    ],
)
def test_a_bad_choice_is_explained_in_place(tmp_path, text, y, x, says):
    (tmp_path / "t.csv").write_text(text)
    chooser = explore.choose("t.csv")
    chooser.y, chooser.x = y, x
    assert says in chooser.frame().problem


def test_a_wrong_path_leaves_no_stale_fit_and_a_way_back():
    chooser = explore.choose()
    chooser.path = "nowhere.csv"
    with pytest.raises(ValueError, match="no file"):
        chooser.study()
    chooser.path = ""
    assert len(chooser.study().y) == 77


@pytest.mark.parametrize(("slope", "word"), [(-3, "lower"), (3, "higher"), (-0.3, None)])
def test_the_reading_gives_each_slope_its_direction_and_intervals(slope, word):
    random = np.random.default_rng(2)
    rows = pd.DataFrame(random.normal(size=(40, 2)), columns=["a", "b"])
    rows["y"] = slope * rows.a - 5 * rows.b + random.normal(size=40)
    rows.to_csv("t.csv", index=False)
    reading = explore.choose("t.csv", y="y", x=["a", "b"]).study().reading().split("\n\n")
    design = sm.add_constant(rows[["a", "b"]])
    peer = sm.OLS(rows.y, design).fit(cov_type="HC3", use_t=True)
    for name, direction in (("a", word), ("b", "lower")):
        (sentence,) = (text for text in reading if f"“{name}” is 1 higher" in text)
        size, said = re.search(r"on average (\S+) (\w+)", sentence).groups()
        assert float(size) == pytest.approx(abs(peer.params[name]), rel=1e-3)
        assert direction in (said, None) and "held still" in sentence
        assert numbers_in(sentence)[3:5] == pytest.approx([*peer.conf_int().loc[name]], rel=1e-3)
        assert ("includes 0" in sentence) == (direction is None)
    (sentence,) = (text for text in reading if "prediction interval" in text)
    ends = sm.OLS(rows.y, design).fit().get_prediction([*design.mean()]).conf_int(obs=True)[0]
    assert numbers_in(sentence)[-2:] == pytest.approx(ends, rel=1e-3)

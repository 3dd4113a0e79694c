"""The page that holds a whole study."""

import html.parser
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.harness.studies import PENGUINS, broken, study


def test_the_report_is_whole_keeps_text_as_text_and_overwrites_nothing():
    name = "<script>$x^$</script>"
    table = pd.DataFrame(
        {name: ["<i>a", "_b"] * 6, "x": [*range(11), None], "y": np.arange(12) ** 2}
    )
    Path("mine.html").write_text("my essay")
    found = study(table, x=["x", name])
    path = found.report("mine.html", name=name, question=name, source=name, rows=True)
    assert (path.name, Path("mine.html").read_text()) == ("mine (2).html", "my essay")

    tags, parser, page = [], html.parser.HTMLParser(), path.read_text(encoding="utf-8")
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    assert not {"script", "i", "link"} & {tag for tag, _ in tags}
    images = [attributes for tag, attributes in tags if tag == "img"]
    assert len(images) == 4 and all(i["src"].startswith("data:") and i["alt"] for i in images)
    assert len(re.findall("<h2>", page)) == 9 and "1 left out" in page


def test_only_our_own_unedited_report_is_replaced():
    found = study(broken(0)[""])
    assert found.report(name="First") == found.report(name="Second") == Path("report.html")
    edited = Path("report.html").read_bytes().replace(b"Second", b"Second, edited")
    Path("report.html").write_bytes(edited)
    assert found.report(name="Third") == found.report(name="Fourth") == Path("report (2).html")
    assert Path("report.html").read_bytes() == edited and len([*Path().iterdir()]) == 2


def test_a_stale_study_saves_nothing():
    found = study(broken(0)[""])
    found.is_current = lambda: False
    with pytest.raises(ValueError, match="Out of date"):
        found.report()
    assert not [*Path().iterdir()]


def test_the_report_has_what_the_rubric_asks_and_no_rows_or_options():
    found = study(broken(0)["curve"])
    page = found.report(question="Does it bend?", case={"x": 4}).read_text(encoding="utf-8")
    for part in ("Does it bend?", "ŷ =", found.predict({"x": 4}), "baseline", "make a curve"):
        assert part in page
    assert "curve=" not in page and "<th>row</th>" not in page


def test_the_models_tried_are_scored_on_the_rows_that_all_of_them_use():
    birds = PENGUINS.dropna().head(5)
    table = pd.DataFrame({"a": birds.bill_length, "y": birds.mass})
    found = study(pd.concat([table, pd.DataFrame({"a": [1.0], "y": [9.0]}, [99])]), x=["a"])
    found.tried = [found.changed(log=True, leave_out=(99,)).choices, found.choices]
    misses = {"np.log(y)": [], "y": []}  # with five shared rows, each fold is one row
    for row in table.index:
        for y, back in (("np.log(y)", np.exp), ("y", float)):
            guess = smf.ols(f"{y} ~ a", table.drop(row)).fit().predict(table).loc[row]
            misses[y].append(table.y[row] - back(guess))
    wanted = [np.sqrt(np.mean(np.square(values))) for values in misses.values()]
    assert [*found.models()["cross-validated RMSE"]][1:] == pytest.approx(wanted)

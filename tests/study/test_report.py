"""The page that holds a whole study."""

import html.parser
import re
from pathlib import Path

import numpy as np
import pandas as pd

from tests.harness.studies import study


def test_the_report_is_whole_keeps_text_as_text_and_overwrites_nothing():
    name = "<script>$x^$</script>"
    table = pd.DataFrame(
        {name: ["<i>a", "_b"] * 6, "x": [*range(11), None], "y": np.arange(12) ** 2}
    )
    Path("mine.html").write_text("my essay")
    found = study(table, x=["x", name])
    path = found.report("mine.html")
    assert (path.name, Path("mine.html").read_text()) == ("mine (2).html", "my essay")
    assert found.report("mine.html") == path

    tags, parser, page = [], html.parser.HTMLParser(), path.read_text(encoding="utf-8")
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    assert not {"script", "i", "link"} & {tag for tag, _ in tags}
    images = [attributes for tag, attributes in tags if tag == "img"]
    assert len(images) == 2 and all(i["src"].startswith("data:") and i["alt"] for i in images)
    assert len(re.findall("<h2>", page)) == 8 and "1 left out" in page

"""Marks, as the SVG that the browser is sent."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

from bestfit.live import Area, Dots, Line, svg
from bestfit.live.marks import Style
from helpers import explore
from helpers.colours import DATA, YOURS
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def strokes(markup, colour):
    """Each stroke of that colour, as rows of pixels."""
    return [
        np.array(re.findall(r"(-?\d+) (-?\d+)", stroke), float) / svg.FINE
        for path in ElementTree.fromstring(f"<g>{markup}</g>").iter("path")
        if path.get("stroke") == colour
        for stroke in path.get("d").split("M")[1:]
    ]


@pytest.mark.parametrize(("kind", "count"), [(Line, 2), (Area, 2), (Dots, 6)])
def test_pixels_go_to_svg(kind, count):
    points = np.array([[[1, 2], [30.5, 4], [5, 60]], [[7, 8], [-9, 10], [11, 12.25]]])
    markup = svg.paint([kind.of(points, Style(DATA))], (0, 0, 99, 99))
    drawn = strokes(markup, DATA)
    assert len(drawn) == count and np.array_equal(np.vstack(drawn), points.reshape(-1, 2))
    assert (f'fill="{DATA}"' in markup) == (kind is Area)


def test_the_browser_is_sent_the_line_and_the_data(monkeypatch):
    explorer, sent = explore.line(x, y), []
    monkeypatch.setattr(explorer, "send", sent.append)
    explorer.m, explorer.b = 0.8, 3
    (panel,) = explorer.panels
    left, top, width, height = panel.box

    def in_data_units(pixels):
        across = np.interp(pixels[:, 0], [left, left + width], panel.x.ends)
        return across, panel.y.high - (pixels[:, 1] - top) / height * np.ptp(panel.y.ends)

    lines = [in_data_units(s) for s in strokes(sent[-1]["svg"][0], YOURS) if len(s) > 1]
    assert any(np.allclose(up, 0.8 * across + 3, atol=0.05) for across, up in lines)
    dots = np.vstack(strokes(explorer._scene["panels"][0]["fixed"], DATA))
    assert np.allclose(in_data_units(dots), [x, y], atol=0.05)

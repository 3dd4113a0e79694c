"""What goes out with a frame: its legend, any error, and its metadata."""

import pytest

from bestfit.live import Explorer, Frame, Line, Slider
from helpers import explore
from tests.harness.oracles import DIAMETER, PRICE


def test_the_legend_lists_only_what_shows():
    explorer = explore.line(DIAMETER, PRICE)

    def listed():
        pairs = zip(explorer.legend, explorer._message()["keys"], strict=True)
        return [label for (*_, label), shown in pairs if shown]

    assert listed() == ["data", "your line", "prediction"]
    explorer.residuals = True
    assert "residual" in listed()


@pytest.mark.parametrize("draw", [lambda e: {}[e.m], lambda e: Frame([[Line([1, 2], [1, 2, 3])]])])
def test_any_error_in_draw_is_shown_in_place(draw):
    panel = explore.line(DIAMETER, PRICE).panels[0]
    assert Explorer("Broken", [Slider("m", "m", 0)], [panel], draw)._message()["problem"]


def test_anywidgets_own_metadata_is_kept(monkeypatch):
    monkeypatch.setattr("anywidget._util.get_repr_metadata", lambda: {"colab": {}})
    assert "colab" in explore.line(DIAMETER, PRICE)._repr_mimebundle_()[1]

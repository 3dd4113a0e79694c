import base64
import io

import ipywidgets
import numpy as np
import pytest
from PIL import Image, ImageColor

from bestfit.live.controls import Slider, Stops
from helpers import colours, explore
from tests.harness.oracles import DIAMETER, PRICE


@pytest.fixture
def explorer(monkeypatch):
    explorer = explore.line(DIAMETER, PRICE, at=12)
    explorer.sent = []
    monkeypatch.setattr(explorer, "send", explorer.sent.append)
    return explorer


def lines_of(message):
    return ["".join(text for text, _ in line) for line in message["parts"]]


def from_browser(explorer, *events):
    explorer._handle_custom_msg({"id": [0, 1], "events": events}, [])
    return explorer.sent[-1]


def test_controls_are_traits_that_can_be_observed_and_linked(explorer):
    slider, seen = ipywidgets.FloatSlider(min=-5, max=5), []
    ipywidgets.link((explorer, "m"), (slider, "value"))
    explorer.observe(lambda change: seen.append(change.new), "m")
    slider.value = 2
    assert lines_of(explorer.sent[-1])[0].startswith("ŷ = 2·x")
    from_browser(explorer, ["m", "slide", -3])
    assert (slider.value, seen) == (-3, [2, -3])


def test_one_request_gets_one_frame(explorer):
    frame = from_browser(explorer, ["m", "slide", 1], ["b", "type", " −2.5e0 "])
    assert explorer.sent == [frame]
    assert lines_of(frame) == ["ŷ = 1·x − 2.5", "At x = 12, ŷ = 9.5"]


@pytest.mark.parametrize("text", ["abc", "", "nan", "inf", "1e999", "1e30", "1,5", "1_0", "<b>"])
def test_nonsense_in_a_number_box_changes_nothing(explorer, text):
    before = explorer.m
    assert "slope m" in from_browser(explorer, ["m", "type", text])["problem"]
    assert explorer.m == before
    assert not from_browser(explorer, ["m", "type", "1"])["problem"]


def test_python_cannot_set_nonsense_either(explorer):
    with pytest.raises(ValueError, match="needs a number"):
        explorer.m = float("nan")


@pytest.mark.parametrize(("name", "trait"), [("sampling", "samples"), ("descent", "step")])
def test_step_moves_on_by_one(name, trait):
    explorer = getattr(explore, name)(DIAMETER, PRICE)
    setattr(explorer, trait, 45)
    explorer.controls[trait].receive(explorer, "step", None)
    assert getattr(explorer, trait) == 46


def test_a_line_that_leaves_the_picture_is_signposted(explorer):
    assert "off the picture" not in from_browser(explorer, ["b", "slide", 5])["svg"][0]
    assert "▲ off the picture" in from_browser(explorer, ["b", "type", "99"])["svg"][0]


def test_explorers_share_no_state(explorer):
    other = explore.line(DIAMETER, PRICE, at=12)
    before = repr(other)
    explorer.m = 3
    assert repr(other) == before != repr(explorer)


def test_a_drag_lands_where_the_pointer_is():
    explorer = explore.outlier(DIAMETER, PRICE)
    explorer.sent = []
    explorer.send = explorer.sent.append
    from_browser(explorer, [0, "press", [0.25, 0.9]])
    (panel,) = explorer.panels
    for value, axis, share in ((explorer.x, panel.x, 0.25), (explorer.y, panel.y, 0.9)):
        assert (value - axis.low) / (axis.high - axis.low) == pytest.approx(share, abs=0.005)


@pytest.mark.parametrize(
    ("value", "text"),
    [(2 / 3, "0.666667"), (-1234.56789, "-1234.57"), (0.1 + 0.2, "0.3"), (3e-17, "0"), (25, "25")],
)
def test_a_box_holds_six_figures_that_can_be_typed_back(explorer, value, text):
    explorer.b = value
    assert explorer.sent[-1]["states"]["b"] == [value, text]
    assert not from_browser(explorer, ["b", "type", text])["problem"]


def test_a_box_tells_each_step_from_the_next():
    far = Slider("at", "at", 0, 1_700_000_000, 1_700_000_100, 0.25)
    assert far.state(1_700_000_000.25)[1] == "1700000000.25"
    assert float(Stops.log("rate", "rate", 1e-9, 1e-12, 1).state(1e-12)[1]) == 1e-12


def test_a_slider_with_stops_reaches_both_ends_and_stays_where_it_is_put():
    explorer = explore.descent(DIAMETER, PRICE)
    slider = explorer.controls["step"]
    for position, step in ((0, 0), (7, 7), (slider.describe()["track"]["max"], 100_000)):
        slider.receive(explorer, "slide", position)
        assert (explorer.step, slider.state(explorer.step)[0]) == (step, position)


def test_reset_puts_back_the_controls_and_what_the_explorer_remembers():
    explorer = explore.points(DIAMETER, PRICE)
    before = repr(explorer)
    explorer.controls["Add point"].receive(explorer, "press", None)
    explorer.y = 9
    assert repr(explorer) != before
    explorer.reset()
    assert repr(explorer) == before


@pytest.mark.parametrize("m", [0.6, -0.6])
def test_the_still_picture_draws_the_line_as_it_is_now(explorer, m):
    explorer.m, explorer.b = m, 10 - 10 * m
    png = base64.b64decode(explorer.stand_in()[0]["image/png"])
    (panel,), image = explorer.panels, Image.open(io.BytesIO(png)).convert("RGBA").convert("RGB")
    x = np.linspace(3, 17, 8)
    places = np.transpose(panel.pixels(x, m * (x - 10) + 10)) * image.width / panel.size[0]
    painted = [image.getpixel(tuple(place.astype(int))) for place in places]
    assert np.allclose(painted, ImageColor.getrgb(colours.YOURS), atol=30)

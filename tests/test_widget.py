import ipywidgets
import pytest

from helpers import explore

from .oracles import DIAMETER, PRICE


@pytest.fixture
def explorer(monkeypatch):
    explorer = explore.line(DIAMETER, PRICE, at=12)
    explorer.sent = []
    monkeypatch.setattr(explorer, "send", explorer.sent.append)
    return explorer


def from_browser(explorer, *events):
    explorer._handle_custom_msg({"id": [0, 1], "events": events}, [])
    return explorer.sent[-1]


def test_controls_are_traits_that_can_be_observed_and_linked(explorer):
    slider, seen = ipywidgets.FloatSlider(min=-5, max=5), []
    ipywidgets.link((explorer, "m"), (slider, "value"))
    explorer.observe(lambda change: seen.append(change.new), "m")
    slider.value = 2
    assert explorer.sent[-1]["lines"][0].startswith("ŷ = 2·x")
    from_browser(explorer, ["m", "slide", -3])
    assert (slider.value, seen) == (-3, [2, -3])


def test_one_request_gets_one_frame(explorer):
    frame = from_browser(explorer, ["m", "slide", 1], ["b", "type", " −2.5e0 "])
    assert explorer.sent == [frame]
    assert frame["lines"] == ["ŷ = 1·x − 2.5", "At x = 12, ŷ = 9.5"]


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

"""Taking hold of the line, and what the picture keeps in view."""

import numpy as np
import pytest

from bestfit.live import Explorer, Frame, Line, Slider, Text
from bestfit.live.marks import YOURS
from helpers import explore, load
from tests.harness.oracles import DIAMETER, PRICE, numbers_in

HOUSES, PIZZA = load("houses"), load("pizza")
GRABBED = {
    "line": ("m", "b"), "squares": ("m", "b"), "cost": ("m", "b"), "bowl": ("m", "b"),
    "compare": ("m_a", "b_a"), "descent": ("m_start", "b_start"),
}  # fmt: skip


def pull(explorer, start, end):
    for point, first in ((start, True), (end, False)):
        explorer.panels[0].drag(explorer, *point, first)


def set_up(name):
    explorer = getattr(explore, name)(DIAMETER, PRICE)
    for trait, value in zip(GRABBED[name], (0.9, 2), strict=True):
        setattr(explorer, trait, value)
    return explorer, lambda: [getattr(explorer, trait) for trait in GRABBED[name]]


@pytest.mark.parametrize("name", GRABBED)
def test_the_middle_lifts_and_an_end_turns(name):
    explorer, line = set_up(name)
    middle = explorer.panels[0].x.at(0.5)
    pull(explorer, (middle, 0.9 * middle + 2), (middle, 0.9 * middle + 3))
    assert line() == pytest.approx([0.9, 3], abs=0.03)
    pull(explorer, (18, 19.2), (18, 18))
    assert np.polyval(line(), [middle, 18]) == pytest.approx([0.9 * middle + 3, 18], abs=0.1)


@pytest.mark.parametrize("name", GRABBED)
def test_a_press_away_from_the_line_changes_nothing(name):
    explorer, line = set_up(name)
    pull(explorer, (6, 18), (7, 19))
    assert line() == [0.9, 2]


def test_taking_the_line_during_a_descent_starts_again_from_there():
    explorer = explore.descent(DIAMETER, PRICE, rate=0.001)
    explorer.step = 1
    explorer.panels[0].drag(explorer, 12, 0.3252 * 12, True)
    assert [explorer.step, explorer.m_start] == pytest.approx([0, 0.3252], abs=0.005)


def test_a_press_fetches_back_a_line_that_has_diverged():
    explorer = explore.descent(DIAMETER, PRICE, rate=0.02)
    explorer.step = 100
    pull(explorer, (12, 2), (12, 3))
    assert [explorer.step, explorer.m_start, explorer.b_start] == pytest.approx([0, 0, 3], abs=0.05)


def test_descent_rolls_down_the_bowl():
    explorer = explore.bowl(DIAMETER, PRICE, rate=0.001)
    explorer.m, explorer.b, explorer.step = 0, 0, 1
    assert numbers_in(explorer.frame().lines[0])[1:] == pytest.approx([0.3252, 0.0258])


@pytest.mark.parametrize("name", ["m", "b"])
def test_most_of_a_sliders_travel_keeps_the_cost_in_the_picture(name):
    explorer, seen = explore.cost(HOUSES.area, HOUSES.price), []
    for value in np.linspace(explorer.controls[name].low, explorer.controls[name].high, 21):
        setattr(explorer, name, value)
        seen.append("off the picture" not in "".join(explorer._message()["svg"]))
    assert np.mean(seen) >= 0.75


def test_every_axis_is_named_inside_the_picture_from_every_angle():
    explorer = explore.plane(PIZZA[["diameter", "toppings"]], PIZZA.price)
    (panel,) = explorer.panels
    for explorer.tilt in range(0, 91, 15):
        for explorer.turn in range(-180, 180, 15):
            texts = [m for m in panel.place(explorer.frame().marks[0]) if isinstance(m, Text)]
            assert {"diameter (inches)", "toppings", "price ($)"} <= {t.text for t in texts}
            for text in (text for text in texts if text.anchor == "middle"):
                assert abs(text.x - panel.size[0] / 2) + 3.3 * len(text.text) <= panel.size[0] / 2
                assert 11 <= text.y <= panel.size[1]


def test_the_plane_stays_in_the_box():
    explorer = explore.plane(PIZZA[["diameter", "toppings"]], PIZZA.price)
    for m1 in (1, explorer.controls["m1"].high):
        explorer.m1 = m1
        sheet = [mark for mark in explorer.frame().marks[0] if mark.style.colour == YOURS.colour]
        assert all(mark.y.size and abs(mark.y).max() < explorer.panels[0].y.high for mark in sheet)


def test_every_added_point_can_be_seen_and_is_accounted_for():
    explorer = explore.points(DIAMETER, PRICE)
    places = set()
    for _ in range(4):
        explorer.controls["Add point"].action(explorer)
        places.add((explorer.x, explorer.y))
    assert len(places) == 4
    _, chosen, others, total = explorer.frame().table
    assert others[0] == "other 8"
    assert float(chosen[1]) + float(others[1]) == pytest.approx(float(total[1]))
    with pytest.raises(ValueError, match="Choose a value from"):
        explorer.x = 30


def test_rare_values_are_drawn():
    x = np.zeros(5000)
    x[[700, 1400, 2100, 2800, 3500]] = 1
    y = 10 * x + np.sin(np.arange(5000))
    assert explore.line(x, y).panels[0].x.high > 1
    assert not explore.descent(x, y, gradient=lambda x, y, m, b: (m, b)).frame().problem
    explorer = explore.penalty(x, y, x, y)
    explorer.alpha = explorer.controls["alpha"].low
    wanted = np.mean((y - np.polyval(np.polyfit(x, y, 1), x)) ** 2)
    assert numbers_in(explorer.frame().lines[0])[0] == pytest.approx(wanted, rel=1e-3)


def test_the_legend_lists_only_what_shows():
    explorer = explore.line(DIAMETER, PRICE)

    def listed():
        pairs = zip(explorer.legend, explorer._message()["keys"], strict=True)
        return [label for (*_, label), shown in pairs if shown]

    assert listed() == ["data", "your line", "prediction"]
    explorer.residuals = True
    assert "residual" in listed()


def test_m_and_b_take_their_sliders_colours():
    explorer = explore.squares(DIAMETER, PRICE)
    explorer.m, explorer.b = 1, 2
    tints = {tint: text for text, tint in explorer.frame().parts[0]}
    assert [tints["m"], tints["b"], tints["score"]] == ["1", "2", "1.85"]
    assert [control.get("tint") for control in explorer._scene["controls"][:2]] == ["m", "b"]


@pytest.mark.parametrize("draw", [lambda e: {}[e.m], lambda e: Frame([[Line([1, 2], [1, 2, 3])]])])
def test_any_error_in_draw_is_shown_in_place(draw):
    panel = explore.line(DIAMETER, PRICE).panels[0]
    assert Explorer("Broken", [Slider("m", "m", 0)], [panel], draw)._message()["problem"]


def test_anywidgets_own_metadata_is_kept(monkeypatch):
    monkeypatch.setattr("anywidget._util.get_repr_metadata", lambda: {"colab": {}})
    assert "colab" in explore.line(DIAMETER, PRICE)._repr_mimebundle_()[1]

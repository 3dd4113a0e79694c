"""No name or tick of a 3D picture covers another, measured with a real font."""

import itertools
from functools import cache

import pytest
from matplotlib.textpath import TextPath

from bestfit.live import Text
from helpers import explore, load

PIZZA, HOUSES = load("pizza"), load("houses")
VIEWS = [(75, 64), *itertools.product(range(-180, 180, 17), range(0, 91, 15))]
SCENES = {
    "pizza plane": lambda: explore.plane(PIZZA[["diameter", "toppings"]], PIZZA.price),
    "long names": lambda: explore.plane(
        (PIZZA[["diameter", "toppings"]] * 25_000).add_suffix(" as it was measured"), PIZZA.price
    ),
    "house bowl": lambda: explore.bowl(HOUSES.area, HOUSES.price),
}
SMALL = 0.7  # of its nominal size, as in a narrow window. The text does not shrink with it.


@cache
def ink(text, size):
    return TextPath((0, 0), text, size=size).get_extents()


def extent(mark):
    box = ink(mark.text, mark.style.size)
    before = box.x1 if mark.anchor == "end" else box.x1 / 2
    return box.translated(SMALL * mark.x - before, -SMALL * mark.y)


@pytest.mark.parametrize("scene", SCENES)
def test_labels_stay_apart_from_every_angle(scene):
    explorer = SCENES[scene]()
    for explorer.turn, explorer.tilt in VIEWS:
        marks = explorer.panels[-1].place(explorer.frame().marks[-1])
        texts = [mark for mark in marks if isinstance(mark, Text)]
        names = [text for text in texts if text.text[0].isalpha()]
        assert len(names) == 3 and len(texts) >= 5
        for a, b in itertools.combinations(texts, 2):
            assert not extent(a).overlaps(extent(b)), (explorer.turn, explorer.tilt, a.text, b.text)

"""What `explore.bowl` draws and says."""

import numpy as np
import pytest

from bestfit.live import Area, Dots, Line
from helpers import explore
from helpers.colours import BEST, GUIDE, YOURS
from tests.harness.explorers import LOWEST, B, M, camera
from tests.harness.geometry import holds, pictures
from tests.harness.oracles import DIAMETER, PRICE, numbers_in
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_mse


def test_bowl():
    explorer = explore.bowl(x, y, cost=lambda y, y_hat: np.mean(abs(y - y_hat)))
    lines = [(M, B), (0.5, 7), (1.2, 1), (0.9, 0), (1.1, -2), (0.7, 3), (1.3, -1)]
    for index, power in enumerate((2, 1)):
        places, seen = [], []
        for m, b in lines:
            picture = pictures(explorer, m=m, b=b)[1 + index]
            places.append([m, b, np.mean(abs(y - m * x - b) ** power)])
            seen.append(next(picture.shapes(Dots, YOURS))[0])
        camera(places, seen)
        assert picture.has_corners(Line, YOURS, *seen[-1])
        assert power == 1 or picture.has_dots(BEST, *seen[0])


def test_the_bowls_mesh_lies_on_the_mse():
    explorer = explore.bowl(x, y)
    views, meshes = [], []
    lines = np.array([(0.5, 7), (1.2, 1), (0.9, 0), (1.1, -2), (0.7, 3)])
    for turn in (20, 75):  # two views of a point say where it is
        seen = [pictures(explorer, turn=turn, m=m, b=b)[1] for m, b in lines]
        dots = [next(picture.shapes(Dots, YOURS))[0] for picture in seen]
        views.append(camera(np.column_stack([lines, peer_mse(x, y, *lines.T)]), dots))
        meshes.append([s for s in seen[0].shapes(Line, GUIDE) if len(s) > 8][-1])  # the rim
        faces = np.vstack([*seen[0].shapes(Area)])
        assert holds(faces, *meshes[-1].T)
    view = np.hstack(views)
    m, b, height = np.linalg.lstsq(view[:3].T, (np.hstack(meshes) - view[3]).T)[0]
    assert np.allclose(height, peer_mse(x, y, m, b)) and height.min() > LOWEST


def test_descent_rolls_down_the_bowl():
    explorer = explore.bowl(DIAMETER, PRICE, rate=0.001)
    explorer.m, explorer.b, explorer.step = 0, 0, 1
    assert numbers_in(explorer.frame().lines[0])[1:] == pytest.approx([0.3252, 0.0258])

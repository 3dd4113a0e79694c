import pytest

from bestfit.live import Axis, Panel


@pytest.fixture
def panel():
    return Panel(Axis(10, 30, "across"), Axis(-4, 4, "up"), "A test.")

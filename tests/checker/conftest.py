import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell

from bestfit.checker import cell_errors, note

EARLIER = """
import math
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from helpers import *
pizza, houses, shop, anscombe = map(load, ["pizza", "houses", "pizza_other_shop", "anscombe"])
x, y = pizza.diameter.to_numpy(), pizza.price.to_numpy()
m, b, dm, db, Sxy, Sxx, sd, residuals = 0.58, -1.1, 1e-10, 2e-10, 25.0, 5.0, 483.3, y - x
"""


@pytest.fixture
def cell(monkeypatch):
    """Runs a cell, and gives the last thing that it showed."""
    shell, shown = InteractiveShell(), []
    shell.showtraceback = shell.showsyntaxerror = lambda *_, **__: None
    shell.events.register("post_run_cell", cell_errors.after_cell)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(note, "get_ipython", lambda: shell)
    for module in (cell_errors, note):
        monkeypatch.setattr(module, "display", shown.append)

    def cell(source, name=None):
        source += f'\ncheck("{name}", {name})' if name else ""
        result = shell.run_cell(source).result
        return shown[-1] if result is None and shown else result

    cell(EARLIER)
    cell.names, cell.shown = shell.user_ns, shown
    return cell

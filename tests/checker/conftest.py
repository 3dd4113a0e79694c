import atexit
import re
import runpy
import sys
import warnings

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from bestfit.checker import cell_errors, note
from bestfit.checker.define import EXERCISES, QUESTIONS, load_lessons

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


@pytest.fixture(autouse=True)
def forget_teachers_exercises():
    load_lessons()
    before = [(known, dict(known)) for known in (EXERCISES, QUESTIONS)]
    yield
    for known, items in before:
        known.clear()
        known.update(items)


@pytest.fixture
def cell(monkeypatch):
    """Runs a cell, and gives the last thing that it showed."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell, shown = InteractiveShell(config=Config({"HistoryManager": {"enabled": False}})), []
    atexit.unregister(shell.atexit_operations)  # with hundreds of shells, that takes minutes
    shell.showtraceback = shell.showsyntaxerror = lambda *_, **__: None
    shell.events.register("post_run_cell", cell_errors.after_cell)
    monkeypatch.setattr(note, "running_shell", lambda: shell)
    for module in (cell_errors, note):
        monkeypatch.setattr(module, "display", shown.append)

    def cell(source, name=None):
        source += f'\ncheck("{name}", {name})' if name else ""
        shown.clear()
        with warnings.catch_warnings(action="ignore"):  # in a notebook, none is an error
            result = shell.run_cell(source).result
        return shown[-1] if result is None and shown else result

    cell(EARLIER)
    cell.names, cell.shown = shell.user_ns, shown
    return cell


@pytest.fixture
def answer(cell):
    """Checks the last thing that a cell defines. Those in own_exercises.py can be answered too."""
    runpy.run_module("tests.checker.own_exercises")

    def answer(source):
        last = [line for line in source.splitlines() if not line.startswith(" ")][-1]
        return cell(source, re.match(r"(?:def |class )?(\w+)", last)[1])

    return answer

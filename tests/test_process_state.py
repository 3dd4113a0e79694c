"""Importing and using `helpers` leaves the rest of the process as it was."""

import subprocess
import sys

import pytest

STATE = """
import ast, builtins, csv, decimal, locale, logging, os, random, signal, sys, warnings
# Some libraries set options of their own when they are imported.
import anywidget, charset_normalizer, matplotlib.pyplot, numpy, pandas, scipy.stats
import sklearn.linear_model, statsmodels.api

def state():
    shared_nodes = [
        node for node in ast.walk(ast.parse("a = -b + c < d or e")) if not node._attributes
        and not isinstance(node, ast.Module)
    ]
    found = {
        "csv": (csv.field_size_limit(), csv.list_dialects()),
        "syntax trees": [vars(node) for node in shared_nodes],
        "builtins": sorted(vars(builtins)),
        "numpy": (numpy.geterr(), numpy.get_printoptions(), numpy.random.get_state()[1:]),
        "pandas": vars(pandas.options)["d"],
        "matplotlib": (dict.items(matplotlib.rcParams), matplotlib.pyplot.get_fignums()),
        "random": random.getstate(),
        "warnings": warnings.filters,
        "logging": (logging.root.level, logging.root.handlers),
        "numbers": (locale.setlocale(locale.LC_ALL), decimal.getcontext().prec),
        "os": (os.getcwd(), dict(os.environ), signal.getsignal(signal.SIGINT)),
        "sys": (sys.path, sys.stdout, sys.stderr, sys.getrecursionlimit(), sys.gettrace()),
        "hooks": (sys.excepthook, sys.displayhook, sys.meta_path),
    }
    return {name: repr(value) for name, value in found.items()}

before = state()
from helpers import *

def mse(y, y_hat):
    return numpy.mean(y - y_hat**2)

x, y = load("pizza").diameter, load("pizza").price
ols(x, y).summary(), gradient_descent(x, y), read_table(EXAMPLE)
check("mse", mse), hint("mse"), solution("mse"), practice("MSE")
explore.squares(x, y).stand_in(), explore.penalty(x, y, x, y), explore.sampling(x, y)
explore.choose().study().report()
print([name for name, value in state().items() if value != before[name]])
"""

EXIT = """
import os
from helpers import explore

chooser = explore.choose()
chooser.study().rows()._ipython_display_()
chooser.close = lambda write=os.write: write(2, b"closed during exit")
"""


def run(code, folder):
    (folder / "script.py").write_text(code, encoding="utf-8")
    done = subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.slow
def test_no_setting_of_the_process_is_changed(tmp_path):
    assert run(STATE, tmp_path).stdout.splitlines()[-1] == "[]"


@pytest.mark.slow
def test_an_open_chooser_runs_nothing_at_exit(tmp_path):
    """By then, Python may have taken apart the modules that closing it would use."""
    assert run(EXIT, tmp_path).stderr == ""

"""Everything that the Best Fit lessons import. Type `helpers.mse??` to read any of it."""

from . import colours, explore
from .cost import mse
from .datasets import load
from .descent import gradient_descent
from .exercises import check, hint, solution
from .explore.question import ask
from .least_squares import ols, vif
from .own_data import EXAMPLE
from .pictures import show
from .tables import read_table

__all__ = [
    "EXAMPLE", "ask", "check", "colours", "explore", "gradient_descent", "hint", "load", "mse",
    "ols", "read_table", "show", "solution", "vif",
]  # fmt: skip

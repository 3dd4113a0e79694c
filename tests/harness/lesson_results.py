"""What a lesson computes, for the tests of what its prose says."""

from functools import cache
from types import SimpleNamespace

import matplotlib.pyplot as plt
import nbformat
import numpy as np  # noqa: F401 (a formula uses it)
import statsmodels.formula.api as smf

from .oracles import ROOT


@cache
def lesson(number):
    """The names that Run All leaves."""
    plt.switch_backend("agg")
    (path,), names = (ROOT / "notebooks").glob(f"{number}_*.ipynb"), {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return SimpleNamespace(**names)


def final_model_by_formula():
    formula = (
        "np.log(price) ~ np.log(area) + np.log(lot_area) + year_built + basement_area"
        " + fireplaces + neighbourhood + central_air"
    )
    return smf.ols(formula, lesson("11").train).fit(cov_type="HC3", use_t=True)

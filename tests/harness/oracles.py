"""Expected values that owe nothing to `helpers`."""

import re
from fractions import Fraction
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
NUMBERED = {path.name.split("_")[0]: path for path in LESSONS}

DIAMETER, PRICE = np.array([6.0, 8, 10, 14, 18]), np.array([7, 9, 13, 17.5, 18])


def exact_fit(X, y):
    """The intercept, then the slopes, from the normal equations in exact arithmetic."""
    rows = [[Fraction(1), *map(Fraction, row)] for row in np.column_stack([X, y]).tolist()]
    size = len(rows[0]) - 1
    system = [[sum(r[i] * r[j] for r in rows) for j in range(size + 1)] for i in range(size)]
    for i in range(size):
        system[i] = [cell / system[i][i] for cell in system[i]]
        for other in set(range(size)) - {i}:
            factor = system[other][i]
            system[other] = [a - factor * b for a, b in zip(system[other], system[i], strict=True)]
    return np.array([float(row[-1]) for row in system])


def digits(got, wanted):
    """How many significant digits agree, in the worst of the values."""
    error = np.max(np.abs(np.subtract(got, wanted)) / np.where(wanted, np.abs(wanted), 1))
    return -np.log10(max(error, 1e-16))


def numbers_in(text):
    """The numbers in a line of an explorer's readout, with their signs."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text).replace("− ", "-").replace("−", "-")
    return [float(found) for found in re.findall(r"-?[0-9]+\.?[0-9]*(?:e[-+]?[0-9]+)?", text)]

"""A solution can be pasted into its lesson."""

from bestfit.checker.define import EXERCISES
from helpers import solution


def test_a_pasted_function_keeps_its_defaults():
    sources = [solution(name).code for name, each in EXERCISES.items() if not each.withhold]
    headings = [line for code in sources for line in code.splitlines() if "def fold_mses" in line]
    assert headings and {*headings} == {"def fold_mses(model, X, y, seed=0):"}


def test_no_solution_repeats_an_import():
    for name in [name for name, each in EXERCISES.items() if not each.withhold]:
        lines = [line.strip() for line in solution(name).code.splitlines() if "import " in line]
        assert len(lines) == len({*lines}), name

"""The example assignment, through nbgrader's own commands.

nbgrader adds its extensions to JupyterLab, so it gets an environment of its own.
"""

import csv
import os
import re
import shutil
import statistics
import subprocess

import nbformat
import pytest

from helpers import practice, solution
from tests.harness.oracles import ROOT, numbers_in

UV = os.environ.get("UV") or shutil.which("uv")  # `python run.py pytest` sets it
pytestmark = pytest.mark.skipif(not UV, reason="uv is needed to install nbgrader")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return shutil.copytree(ROOT / "assignment", tmp_path_factory.mktemp("marking") / "course")


@pytest.fixture(scope="module")
def nbgrader(course):
    home = course.parent / "environment"
    subprocess.run(
        [UV, "sync", "-q", "--project", ROOT, "--no-dev", "--group", "marking"],
        env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(home), "UV_COMPILE_BYTECODE": "0"},
        check=True,
    )
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    return lambda *words: subprocess.run(
        [programs / "nbgrader", *words], cwd=course, env=env, check=True
    )


@pytest.fixture(scope="module")
def released(course, nbgrader):
    """The notebook as a student fetches it."""
    (exchange := course.parent / "exchange").mkdir()
    nbgrader("generate_assignment", "ps1")
    nbgrader("release_assignment", "ps1", f"--Exchange.root={exchange}")
    return exchange / "bestfit/outbound/ps1/ps1.ipynb"


def cells_of(notebook):
    return {cell.metadata.nbgrader.grade_id: cell for cell in notebook.cells}


def points_shown(released, student, capsys):
    exec(cells_of(nbformat.read(released, 4))["points"].source, {"student": student})
    return [numbers_in(text) for text in re.findall(r"\[.*?\]", capsys.readouterr().out)]


def by_hand(x, y):
    m, b = statistics.linear_regression(x, y)
    return round(statistics.pvariance(y), 2), round(10 * m + b, 2)


def test_the_students_version_holds_no_solution_and_no_hidden_test(released):
    assert [path.name for path in released.parent.iterdir()] == ["ps1.ipynb"]
    text = released.read_text("utf-8")
    assert not re.search(r"SOLUTION|HIDDEN|wanted|polyfit|np\.var|\.mean\(|teacher", text)
    assert text.count("YOUR CODE HERE") == 3


def test_students_get_their_own_numbers_and_solution_does_not_answer(released, capsys):
    points = [points_shown(released, f"s{n}", capsys) for n in range(40)]
    assert len({str(each) for each in points}) == 40
    assert points_shown(released, "s0", capsys) == points[0]
    shown = numbers_in(solution(practice("MSE", "ps1 s0")).code)
    assert not {*by_hand(*points[0])} & {round(value, 2) for value in shown}


def test_only_right_answers_to_ones_own_numbers_get_marks(course, nbgrader, released, capsys):
    def own(student):
        return by_hand(*points_shown(released, student, capsys))

    handed_in = {  # the folder, then the name that was typed and the two answers
        "right": ("right", *own("right")),
        "half": ("half", own("half")[0], own("half")[1] + 0.02),
        "wrong": ("wrong", own("wrong")[0] * 4 / 3, float("nan")),
        "blank": (),
        "copied-answers": ("copied-answers", *own("right")),
        "copied-all": ("right", *own("right")),
        "deleted-tests": ("deleted-tests", 0, 0),
    }
    for student, values in handed_in.items():
        notebook = nbformat.read(released, 4)
        names = {"student": "student", "baseline": "baseline_mse", "prediction": "prediction"}
        for (cell, name), value in zip(names.items(), values, strict=False):
            typed = repr(value) if isinstance(value, str) else f"float('{value}')"
            cells_of(notebook)[cell].source = f"{name} = {typed}"
        if student == "deleted-tests":
            notebook.cells = [c for c in notebook.cells if not c.metadata.nbgrader.grade]
        (folder := course / "submitted" / student / "ps1").mkdir(parents=True)
        nbformat.write(notebook, folder / "ps1.ipynb")
    nbgrader("autograde", "ps1")
    nbgrader("export")
    rows = [*csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())]
    marks = {row["student_id"]: float(row["score"]) for row in rows}
    assert marks == dict.fromkeys(handed_in, 0) | {"right": 5, "half": 2}
    assert {row["max_score"] for row in rows} == {"5.0"}

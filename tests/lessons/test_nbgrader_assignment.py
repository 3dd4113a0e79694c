"""The example assignment, through nbgrader's own commands.

nbgrader adds its extensions to JupyterLab, so it gets an environment of its own.
"""

import copy
import csv
import getpass
import os
import re
import shlex
import shutil
import statistics
import subprocess

import nbformat
import pytest

from helpers import practice, solution
from tests.harness.oracles import ROOT, numbers_in

UV = os.environ.get("UV") or shutil.which("uv")  # `python run.py pytest` sets it
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not UV, reason="uv is needed to install nbgrader"),
]

PAGE = (ROOT / "docs/marking.md").read_text(encoding="utf-8")
HAND_OUT, (FETCH, SUBMIT), MARK = (
    [shlex.split(line, comments=True)[1:] for line in block.splitlines()]
    for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
)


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
    (exchange := course.parent / "exchange").mkdir()
    (settings := course.parent / "settings").mkdir()  # in place of /etc/jupyter
    (settings / "nbgrader_config.py").write_text(f"c.Exchange.root = {str(exchange)!r}")
    env |= dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(settings))
    return lambda *words, cwd=course: subprocess.run(
        [programs / "nbgrader", *words], cwd=cwd, env=env, check=True
    )


@pytest.fixture(scope="module")
def released(course, nbgrader):
    """The notebook as a student fetches it."""
    for words in HAND_OUT:
        nbgrader(*words)
    (home := course.parent / "student").mkdir()
    nbgrader(*FETCH, cwd=home)
    return home / "ps1/ps1.ipynb"


def marks_in(course):
    rows = [*csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())]
    assert {row["max_score"] for row in rows} == {"5.0"}
    return {row["student_id"]: float(row["score"]) for row in rows}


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
        "copied-a-cell": ("copied-a-cell", *own("copied-a-cell")),
        "renamed": ("renamed", *own("renamed")),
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
        if student == "copied-a-cell":
            first_try = copy.deepcopy(cells_of(notebook)["baseline"])
            first_try.update(id="copy", source="baseline_mse = 0")
            notebook.cells.insert(notebook.cells.index(cells_of(notebook)["baseline"]), first_try)
        (folder := course / "submitted" / student / "ps1").mkdir(parents=True)
        name = "ps1 (1).ipynb" if student == "renamed" else "ps1.ipynb"
        nbformat.write(notebook, folder / name)
    with pytest.raises(subprocess.CalledProcessError):  # it marks the rest, then reports "renamed"
        nbgrader("autograde", "ps1")
    nbgrader("export")
    wanted = dict.fromkeys(handed_in, 0) | {"right": 5, "half": 2, "copied-a-cell": 5}
    assert wanted.items() <= marks_in(course).items()

    folder = course / "submitted/renamed/ps1"
    (folder / "ps1 (1).ipynb").rename(folder / "ps1.ipynb")
    cure = re.search(r"`nbgrader (autograde ps1 --student .*?)`", PAGE)[1]
    nbgrader(*cure.replace("STUDENT", "renamed").split())
    nbgrader("export")
    assert marks_in(course)["renamed"] == 5


def test_a_student_hands_in_with_the_commands_on_the_page(course, nbgrader, released, capsys):
    student, home = getpass.getuser(), course.parent / "another student"
    home.mkdir()
    nbgrader(*FETCH, cwd=home)
    notebook = nbformat.read(home / "ps1/ps1.ipynb", 4)
    baseline, prediction = by_hand(*points_shown(released, student, capsys))
    cells = cells_of(notebook)
    cells["student"].source = f"student = {student!r}"
    cells["baseline"].source = f"baseline_mse = {baseline}"
    cells["prediction"].source = f"prediction = {prediction}"
    nbformat.write(notebook, home / "ps1/ps1.ipynb")
    renamed = (home / "ps1/ps1.ipynb").rename(home / "ps1/ps1 (1).ipynb")
    with pytest.raises(subprocess.CalledProcessError):
        nbgrader(*SUBMIT, cwd=home)
    renamed.rename(home / "ps1/ps1.ipynb")
    nbgrader(*SUBMIT, cwd=home)
    for words in MARK:
        nbgrader(*words)
    assert marks_in(course)[student] == 5

"""The lesson files themselves. nbval, set up in pyproject.toml, compares their outputs."""

import re
import shutil
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from nbclient.exceptions import CellExecutionError
from nbconvert import HTMLExporter
from sklearn.linear_model import LinearRegression

from bestfit.records.copies import copy_data_files, shipped
from bestfit.records.editions import stamped
from bestfit.records.saving import VIEW
from bestfit.refresh import refresh
from tests.harness.oracles import LESSONS, NUMBERED, ROOT

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def code_cells(lesson):
    return [cell for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]


@each_lesson
def test_every_cell_is_compared_and_reads_well_without_a_kernel(lesson):
    assert "widgets" not in nbformat.read(lesson, 4).metadata
    for order, cell in enumerate(code_cells(lesson), 1):
        tags = set(cell.metadata.get("tags", []))
        assert cell.execution_count == (None if "practice" in tags else order)
        assert tags <= {"raises-exception", "notebook-only", "live-only", "practice"}
        assert "NBVAL" not in cell.source
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr"
            assert "bestfit_events" not in output.get("metadata", {})
            data = output.get("data", {})
            assert VIEW not in data
            assert not re.search(r"np\.float|-0\.0+\b|0x[0-9a-f]{6}", data.get("text/plain", ""))
            if "image/png" in data:
                assert output.metadata["image/png"]["alt"]
        if re.search(r"^explore\.", cell.source, re.MULTILINE):
            assert "image/png" in cell.outputs[-1].data


@each_lesson
def test_run_all_goes_on_only_after_a_learners_error(lesson):
    for cell in code_cells(lesson):
        is_exercise = "..." in cell.source and "check(" in cell.source
        uses_an_answer = re.search(
            r"explore\..*\b(predict|cost|gradient)=|= residual_points\(", cell.source
        )
        goes_on = "raises-exception" in cell.metadata.get("tags", [])
        assert goes_on == bool(is_exercise or uses_an_answer), cell.source


@pytest.mark.slow
def test_our_own_error_in_a_tagged_cell_fails_nbval_and_a_refresh(tmp_path):
    path = tmp_path / "a.ipynb"
    cell = nbformat.v4.new_code_cell("1 / 0", execution_count=1)
    cell.metadata.tags = ["raises-exception"]
    cell.outputs = [nbformat.v4.new_output("execute_result", {"text/plain": "1"})]
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path)
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "1 failed" in result.stdout
    with pytest.raises(CellExecutionError):
        refresh(path)


@each_lesson
def test_it_links_to_the_reference_and_the_next_lesson(lesson):
    text = lesson.read_text(encoding="utf-8")
    assert "(reference.md)" in text
    assert f"({LESSONS[(LESSONS.index(lesson) + 1) % len(LESSONS)].name})" in text


@pytest.mark.parametrize("lesson", shipped(), ids=lambda path: path.stem)
def test_its_stamp_is_true_of_its_text(lesson):
    is_true = stamped(lesson) == lesson.read_bytes()
    assert is_true, f"Run: python -m bestfit.refresh notebooks/{lesson.name}"


def test_an_html_handout_has_its_pictures_with_alt_text():
    html, _ = HTMLExporter(template_name="classic").from_filename(str(NUMBERED["03"]))
    assert html.count('src="data:image/png') >= 5
    assert 'alt="Scatter plot of price' in html and "No description" not in html


@pytest.mark.slow
def test_nbval_fails_on_a_changed_digit(tmp_path):
    text = LESSONS[0].read_text(encoding="utf-8")
    assert "17.5\\n" in text
    (tmp_path / "a.ipynb").write_text(text.replace("17.5\\n", "17.6\\n"), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", tmp_path / "a.ipynb"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "1 failed" in result.stdout and "17.6" in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("number", ["00b"])  # the one with `interact`
def test_a_second_refresh_changes_nothing(tmp_path, number):
    copy = tmp_path / "lesson.ipynb"
    shutil.copy(NUMBERED[number], copy)
    refresh(copy)
    once = copy.read_bytes()
    assert not refresh(copy) and copy.read_bytes() == once
    assert [*tmp_path.iterdir()] == [copy]


@pytest.mark.slow
@each_lesson
def test_no_fit_is_silently_truncated_and_every_cell_can_be_run_again(
    lesson, monkeypatch, tmp_path
):
    """The one exception is on purpose: lesson 07's collinear marks."""
    copy_data_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    fit, fits = LinearRegression.fit, []

    def watched(self, X, y):
        sizes = fit(self, X, y).singular_
        fits.append(self.rank_ < np.shape(X)[1] or sizes[-1] < 1e-6 * sizes[0])
        return self

    monkeypatch.setattr(LinearRegression, "fit", watched)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names, cells = (
        {},
        [cell.source for cell in code_cells(lesson) if "@interact" not in cell.source],
    )
    for source in cells:
        exec(source, names)
    assert sum(fits) == (lesson == NUMBERED["07"])
    for source in cells[::-1]:
        exec(source, names)


@each_lesson
def test_an_untouched_exercise_is_not_a_try(lesson):
    for cell in code_cells(lesson):
        if re.search(r'^check\("(\w+)", \1\)', cell.source, re.MULTILINE):
            assert "Not attempted yet" in cell.outputs[-1].data["text/plain"], cell.source

"""A pass outlives whatever happens to the outputs, the kernel and the folder."""

import json
import shutil
import subprocess
import sys

import nbformat
import pytest

from bestfit.records import in_folder
from bestfit.records.folders import work_in
from tests.harness.oracles import ROOT

from .learners import ONE, answer, attempt, result_in, run_in, save, start

PASSED_AT_SECOND_TRY = ("passed", 2, ["sign"])


def pass_at_second_try(folder):
    recorder = start(folder)
    attempt(recorder, "change_in_y", 12, "sign")
    cell = attempt(recorder, "change_in_y", -12)
    save(folder / ONE, cell)
    return cell


@pytest.mark.slow
def test_in_a_real_kernel(tmp_path):
    folder = tmp_path / "ann"
    (folder / "data").mkdir(parents=True)
    run_in(
        folder,
        ONE,
        "%cd data",
        'from helpers import define_question\ndefine_question("q", "?", {"a": "", "b": ""}, 1)',
        'quiz = ask("q")\nquiz.answer = "a"\nquiz.answer = "b"',
        'solution("change_in_y")',
        answer("change_in_y", -12),
    )
    assert not any((folder / "data").iterdir())

    alone = tmp_path / "alone"
    alone.mkdir()
    shutil.copy(folder / ONE, alone)
    notebook = run_in(folder, ONE, "%cd data", answer("change_in_y", "[][0]"), "progress()")
    assert "1 of 4" in notebook.cells[-1].outputs[0].data["text/plain"]
    shutil.copytree(folder, tmp_path / "copy")

    for place in (folder, alone, tmp_path / "copy"):
        records = work_in(place).records()
        record, question = records.exercises["change_in_y"], records.questions["q"]
        assert (record.status, record.solution_seen) == ("passed", "yes")
        assert (question.status, question.causes) == ("passed", ["a"])


@pytest.mark.parametrize("left", [answer("change_in_y", -12), answer("change_in_y", "..."), ""])
def test_at_home_it_needs_nothing_from_the_notebook(tmp_path, left):
    pass_at_second_try(tmp_path / "mine")
    save(tmp_path / "mine" / ONE, left)
    moved = (tmp_path / "mine").rename(tmp_path / "moved")
    assert result_in(moved) == PASSED_AT_SECOND_TRY


def test_a_zipped_folder_with_cleared_outputs_goes_on_elsewhere(tmp_path):
    folder = tmp_path / "mine"
    source, _ = pass_at_second_try(folder)
    attempt(start(folder), "pizza_residual", 1.7)
    save(folder / ONE, source, answer("pizza_residual", "1.7  # edited, and not run"))
    for stage in ("school", "teacher"):
        shutil.unpack_archive(shutil.make_archive(tmp_path / "z", "zip", folder), tmp_path / stage)
        folder = tmp_path / stage
        assert result_in(folder) == PASSED_AT_SECOND_TRY
        assert result_in(folder, "pizza_residual") == ("passed", 1, [])
        attempt(start(folder), "change_in_y", -12)
        assert result_in(folder) == PASSED_AT_SECOND_TRY


def test_the_record_alone_counts(tmp_path):
    pass_at_second_try(tmp_path / "mine")
    shutil.copytree(tmp_path / "mine" / "bestfit-record", tmp_path / "sent" / "bestfit-record")
    assert result_in(tmp_path / "sent") == PASSED_AT_SECOND_TRY


def test_two_kernels_at_once(tmp_path):
    first, second = start(tmp_path), start(tmp_path)
    attempt(first, "change_in_y", 12, "sign")
    _, metadata = attempt(second, "change_in_y", -12)
    attempt(first, "pizza_residual", 1.7)
    assert metadata["bestfit_check"]["tries"] == 2
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY
    assert result_in(tmp_path, "pizza_residual")[0] == "passed"


def test_a_crash_at_any_byte_takes_only_the_event_being_written(tmp_path):
    recorder = start(tmp_path)
    attempt(recorder, "change_in_y", -12)
    (log,) = (tmp_path / "bestfit-record").iterdir()
    before = log.stat().st_size
    attempt(recorder, "pizza_residual", 1.7)
    whole = log.read_bytes()
    for size in range(before, len(whole)):
        log.write_bytes(whole[:size])
        records, problems = in_folder(tmp_path)
        assert records["change_in_y"].status == "passed" and not problems
    log.write_bytes(b"\0\0\n" + whole[:-9])
    attempt(start(tmp_path), "house_price", 1)
    records, (problem,) = in_folder(tmp_path)
    assert records["change_in_y"].status == records["house_price"].status == "passed"
    assert log.name in problem


def test_where_nothing_can_be_written_the_outputs_are_the_record(tmp_path):
    obstacle = tmp_path / "bestfit-record"
    obstacle.touch()  # root can write to a read-only folder, but not into a file
    pass_at_second_try(tmp_path)
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY
    recorder = start(tmp_path)
    obstacle.unlink()
    attempt(recorder, "pizza_residual", 1.7)
    save(tmp_path / ONE, "")
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY


def saved_by_0_2_0(status, tries, causes):
    verdict = {"exercise": "change_in_y", "status": status, "cause": None, "tries": tries}
    return {"bestfit_check": verdict | {"causes": causes, "answers": ["0" * 12]}}


def test_a_record_of_0_2_0_outlives_its_outputs_and_a_rerun_adds_nothing(tmp_path):
    source = answer("change_in_y", -12)
    save(tmp_path / ONE, (source, saved_by_0_2_0("passed", 2, ["sign"])))
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY
    recorder = start(tmp_path)
    save(tmp_path / ONE, source)
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY
    attempt(recorder, "change_in_y", -12)
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY


def test_tries_go_on_from_those_of_0_2_0(tmp_path):
    save(tmp_path / ONE, (answer("change_in_y", 12), saved_by_0_2_0("not yet", 3, ["sign"])))
    recorder = start(tmp_path)
    attempt(recorder, "change_in_y", 12, "sign")
    save(tmp_path / ONE, attempt(recorder, "change_in_y", -12))
    assert result_in(tmp_path) == ("passed", 4, ["sign"])


def test_the_best_of_several_old_notebooks_counts_and_not_the_last(tmp_path):
    save(tmp_path / "a.ipynb", (answer("change_in_y", -12), saved_by_0_2_0("passed", 1, [])))
    save(tmp_path / "b.ipynb", (answer("change_in_y", 12), saved_by_0_2_0("not yet", 2, ["sign"])))
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY


@pytest.mark.slow
def test_a_reply_of_0_1_0_outlives_run_all(tmp_path):
    reply = nbformat.v4.new_output("execute_result", {"text/plain": "✓ Correct. The answer is 1."})
    cell = nbformat.v4.new_code_cell(answer("change_in_y", -12), outputs=[reply])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / ONE)
    run_in(tmp_path, ONE, "carriage")
    assert result_in(tmp_path) == ("passed", 1, [])


def test_a_file_in_the_documented_format_counts(tmp_path):
    page = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    lines = page.split("```json\n")[1].split("```")[0]
    (tmp_path / "bestfit-record (1).jsonl").write_text(lines, encoding="utf-8-sig", newline="\r\n")
    save(tmp_path / ONE, answer("change_in_y", "..."))
    assert result_in(tmp_path) == PASSED_AT_SECOND_TRY


def test_check_in_a_loop_keeps_its_outputs_small(tmp_path):
    recorder = start(tmp_path)
    attempt(recorder, "change_in_y", -12)
    for value in range(100):
        _, metadata = attempt(recorder, "change_in_y", value, "sign")
    assert len(json.dumps(metadata)) < 10_000 and '"passed"' in json.dumps(metadata)
    assert result_in(tmp_path) == ("passed", 101, ["sign"])


def test_a_script_writes_nothing(tmp_path):
    code = "from helpers import *; solution('change_in_y'); assert check('change_in_y', -12)"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    assert not any(tmp_path.iterdir())

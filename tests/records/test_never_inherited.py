"""Nobody gets a teacher's trial, or the outputs that come with a lesson."""

import json
import shutil

import pytest

from bestfit.records.blanks import blanks_in
from bestfit.records.copies import copy_lessons
from bestfit.records.folders import work_in
from tests.harness.oracles import LESSONS, ROOT

from .learners import answer, attempt, result_in, run_in, save, start

BLANK = answer("own", "...")
NOTHING = ("not attempted", 0, [])


@pytest.fixture(params=["folder", "notebook"])
def hand_out(request, tmp_path):
    """A teacher tries it all, puts `...` back, and may run that. Returns the learner's folder."""

    def hand_out(rerun):
        teacher, learner = tmp_path / "teacher", tmp_path / "learner"
        recorder = start(teacher, "homework")
        recorder.picked("q", "a", is_right=False)
        recorder.saw_solution("own")
        attempt(recorder, "own", 1, "sign")
        _, output = attempt(recorder, "own", 2)
        if rerun:
            output = recorder.tried("own", "not attempted", "", BLANK, "")
        save(teacher / "homework.ipynb", (BLANK, output))
        shutil.copytree(teacher, learner)
        if request.param == "notebook":
            shutil.rmtree(learner / "bestfit-record")
        return learner, output

    return hand_out


@pytest.mark.parametrize("rerun", [False, True])
def test_a_learner_starts_with_nothing_and_gets_only_their_own(hand_out, rerun, tmp_path):
    learner, _ = hand_out(rerun)
    assert result_in(learner, "own") == NOTHING
    save(learner / "homework.ipynb", attempt(start(learner), "own", 2))  # just as the teacher did
    shutil.copytree(learner, tmp_path / "handed in")
    for folder in (learner, tmp_path / "handed in"):
        records = work_in(folder).records()
        assert result_in(folder, "own") == ("passed", 1, [])
        assert records.exercises["own"].solution_seen == "no" and not records.questions


@pytest.mark.parametrize(("rerun", "typed"), [(False, 3), (True, 3), (True, 2)])
def test_an_answer_that_is_saved_before_it_is_run_gets_nothing(hand_out, rerun, typed):
    learner, output = hand_out(rerun)
    save(learner / "homework.ipynb", (answer("own", typed), output))
    assert result_in(learner, "own") == NOTHING
    start(learner)
    assert result_in(learner, "own") == NOTHING


def test_an_answer_left_in_as_an_example_brings_no_others_with_it(tmp_path):
    recorder = start(tmp_path / "teacher")
    attempt(recorder, "own", 2)
    save(tmp_path / "teacher" / "homework.ipynb", attempt(recorder, "example", 1), BLANK)
    shutil.copytree(tmp_path / "teacher", tmp_path / "learner")
    assert "own" not in work_in(tmp_path / "learner").records().exercises


@pytest.mark.parametrize("status", ["passed", "not attempted"])
def test_a_trial_with_0_2_0_is_not_inherited(tmp_path, status):
    verdict = {"exercise": "own", "status": status, "cause": None, "tries": 2, "causes": ["sign"]}
    save(tmp_path / "homework.ipynb", (BLANK, {"bestfit_check": verdict}))
    assert result_in(tmp_path, "own") == NOTHING
    attempt(start(tmp_path), "own", 2)
    assert result_in(tmp_path, "own") == ("passed", 1, [])


@pytest.mark.slow
def test_the_lessons_and_their_demonstration_count_for_nobody(tmp_path):
    copy_lessons(tmp_path)
    cells = json.loads(LESSONS[0].read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    (demonstration,) = (source for source in sources if "\ncheck(" in source)
    run_in(tmp_path, "again.ipynb", demonstration, answer("change_in_y", "..."))
    assert not work_in(tmp_path).own_events() and not (tmp_path / "bestfit-record").exists()


def test_every_template_of_every_edition_is_blank():
    lessons = [
        ["".join(c["source"]) for c in json.loads(p.read_bytes())["cells"] if "outputs" in c]
        for p in LESSONS
    ]
    for release in (ROOT / "tests" / "lessons" / "released").glob("*.json"):
        lessons.extend(json.loads(release.read_bytes()).values())
    blanks = [pair for cells in lessons for found in blanks_in(cells) for pair in found.items()]
    assert len(blanks) > 130 and [name for name, is_blank in blanks if not is_blank] == []


@pytest.mark.parametrize(
    ("code", "is_blank"),
    [
        ("m = ...\nb = 2\nf = (m, b)", True),
        ("%matplotlib inline\nf = ...", True),
        ("def f(x):\n    ...", True),
        ("def f(x):\n    y = ...\n    return y", True),
        ("class f:\n    def fit(self):\n        return ...", True),
        ("f = ...\nf = 3", False),
        ("unused = ...\nf = 3  # was ...", False),
        ("f = x[..., None]", False),
        ("def f(x):\n    ...\n    return x", False),
        ("def f(x):\n    return x\n    return ...", False),
        ("f = (3 ...", False),
    ],
)
def test_a_blank_is_a_placeholder_that_the_answer_depends_on(code, is_blank):
    check = 'check("f", f)'
    assert [*blanks_in([f"{code}\n{check}"])] == [{"f": is_blank}]
    assert [*blanks_in([code, check])] == [{}, {"f": is_blank}]

"""What a list of events adds up to."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfit.records.events import Event, fold

PASS, WRONG, ALSO_WRONG = ("passed", "", "a"), ("not yet", "sign", "b"), ("not yet", "root", "c")
SOLUTION = None


def history(*steps, kind="try"):
    return [
        Event(f"id{time}", kind, "x", "lesson", time, *step)
        if step
        else Event(f"id{time}", "solution", "x", "lesson", time)
        for time, step in enumerate(steps, 1)
    ]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([WRONG, PASS], ("passed", "", 2, ["sign"])),
        ([PASS, WRONG], ("passed", "", 2, ["sign"])),  # the best, and not the last
        ([WRONG, ALSO_WRONG, WRONG], ("not yet", "sign", 2, ["sign", "root"])),
        ([PASS, ("passed", "", "another")], ("passed", "", 1, [])),
        ([WRONG, ("not attempted", "", "")], ("not yet", "sign", 1, ["sign"])),
    ],
)
def test_tries_add_up(steps, expected):
    record = fold(history(*steps)).exercises["x"]
    assert (record.status, record.cause, record.tries, record.causes) == expected


@pytest.mark.parametrize(
    ("steps", "seen"),
    [
        ([PASS], "no"),
        ([SOLUTION], "yes"),
        ([WRONG, SOLUTION, PASS, SOLUTION], "yes"),
        ([PASS, SOLUTION], "after passing"),
    ],
)
def test_when_the_solution_was_seen(steps, seen):
    assert fold(history(*steps)).exercises["x"].solution_seen == seen


def test_options_read_after_the_right_one_are_not_mistakes():
    records = fold(history(WRONG, PASS, ALSO_WRONG, kind="pick"))
    record = records.questions["x"]
    assert (record.status, record.tries, record.causes) == ("passed", 2, ["sign"])
    assert not records.exercises


@given(st.lists(st.sampled_from([PASS, WRONG, ALSO_WRONG, SOLUTION]), min_size=1), st.data())
def test_order_and_copies_change_nothing_and_a_pass_stays(steps, data):
    events = history(*steps)
    copies = [Event.from_json(json.loads(json.dumps(event.to_json()))) for event in events]
    assert fold(data.draw(st.permutations(events + copies))) == fold(events)
    assert (fold(events).exercises["x"].status == "passed") == (PASS in steps)


@pytest.mark.parametrize(
    "change", [{"format": 4}, {"id": None}, {"time": "1"}, {"kind": "?"}, {"status": "fine"}]
)
def test_what_is_not_an_event_is_refused(change):
    stored = {"format": 3, "id": "1", "kind": "try", "name": "x", "a later key": 1}
    assert Event.from_json(stored).name == "x"
    with pytest.raises(ValueError):
        Event.from_json(stored | change)


def test_no_maths_library_is_needed():
    code = "import sys, bestfit.records.events; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pandas", "IPython"} & set(loaded)

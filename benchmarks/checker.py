"""What `check` replies to answers typed inside their lessons, by which method, and how quickly.

answers.json was written and labelled by a language model that had seen only the lessons.
`python -m benchmarks.checker FILE` prints each reply to the answers in a file of that form.
"""

import contextlib
import io
import json
import re
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import nbformat
from IPython.core.interactiveshell import InteractiveShell

from bestfit.checker import cell_errors
from bestfit.checker.runner import copied
from bestfit.checker.working.safety import is_safe
from bestfit.records.copies import copy_data_files, shipped

ANSWERS = Path(__file__).with_name("answers.json")
Answer = dict[str, Any]


def replies(answers: Sequence[Answer]) -> Iterator[Answer]:
    """Each answer, with the reply to it and the seconds that its whole cell took."""
    shell, shown = InteractiveShell.instance(), list[Any]()
    shell.events.register("post_run_cell", cell_errors.after_cell)
    vars(cell_errors)["display"] = shown.append
    shell.run_cell("import matplotlib; matplotlib.use('agg')")
    for lesson in (path for path in shipped() if path.suffix == ".ipynb"):
        cells = [c.source for c in nbformat.read(lesson, 4).cells if c.cell_type == "code"]
        for_cell = [[a for a in answers if _is_cell_of(a["exercise"], cell)] for cell in cells]
        if not any(for_cell):
            continue
        shell.reset()
        for source, typed in zip(cells, for_cell, strict=True):
            for answer in typed:
                yield answer | _reply(shell, shown, answer)
            if not re.match(r"explore\.|ask\(|@|plt\.", source):
                shell.run_cell(source)


def _is_cell_of(exercise: str, source: str) -> bool:
    return f'check("{exercise}", {exercise})' in source


def _reply(shell: InteractiveShell, shown: list[Any], answer: Answer) -> Answer:
    before = dict(shell.user_ns)
    shell.user_ns.update({n: copied(v) for n, v in before.items() if n[0] != "_" and is_safe(v)})
    for earlier in answer.get("before", []):
        shell.run_cell(earlier)
    shown[:], began = [None], time.perf_counter()
    outcome = shell.run_cell(answer["cell"])
    seconds = time.perf_counter() - began
    shell.user_ns.clear()
    shell.user_ns.update(before)
    reply = shown[-1] if outcome.result is None else outcome.result
    error = outcome.error_before_exec or outcome.error_in_exec
    return {"reply": reply, "seconds": seconds, "error": error}


def _all_replies(path: Path) -> list[Answer]:
    answers = json.loads(path.read_text(encoding="utf-8"))
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        copy_data_files(Path(folder))
        return [*replies(answers)]


def _outcome(row: Answer) -> str:
    reply = row["reply"]
    if reply is None:
        return "Python's own error"
    return "passed" if reply.passed else reply.method or "not judged"


def run() -> Iterator[dict[str, Any]]:
    groups: dict[str, list[float]] = {}
    for row in _all_replies(ANSWERS):
        outcome = f"{'right' if row['right'] else 'wrong'}: {_outcome(row)}"
        groups.setdefault(outcome, []).append(row["seconds"])
    for outcome, times in sorted(groups.items()):
        times.sort()
        yield {
            "table": "check", "outcome": outcome, "answers": len(times),
            "median_s": round(times[len(times) // 2], 3), "slowest_s": round(times[-1], 3),
        }  # fmt: skip


if __name__ == "__main__":
    for index, row in enumerate(_all_replies(Path(sys.argv[1]).resolve())):
        label = "right" if row["right"] else f"wrong: {row['done']}"
        cause = getattr(row["reply"], "cause", None)
        print(f"### {index} {row['exercise']} [{_outcome(row)}; {cause}; {row['seconds']:.2f} s]")
        print(label, *row.get("before", []), row["cell"], sep="\n")
        print(
            f"=> {row['error']!r}" if row["reply"] is None else f"=> {row['reply']!r}", end="\n\n"
        )

"""How often `check` names a cause, and how long it takes, on answers typed inside their lessons.

answers.json was written and labelled by a language model that had seen only the lessons.
"""

import contextlib
import io
import json
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from IPython.core.interactiveshell import InteractiveShell

from bestfit.checker import cell_errors
from bestfit.checker.diagnosis.sandbox import copied, is_safe
from bestfit.checker.lookup import find
from bestfit.records.copies import shipped

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_text(encoding="utf-8"))


def _copied(value: Any) -> Any:
    return copied(value) if is_safe(value) else value


def replies() -> Iterator[dict[str, Any]]:
    """Each answer, with the reply to it and the seconds that its whole cell took."""
    shell, shown = InteractiveShell.instance(), list[Any]()
    shell.events.register("post_run_cell", cell_errors.after_cell)
    vars(cell_errors)["display"] = shown.append
    shell.run_cell("import matplotlib; matplotlib.use('agg')")
    for lesson in (path for path in shipped() if path.suffix == ".ipynb"):
        shell.reset()
        cells = [c.source for c in nbformat.read(lesson, 4).cells if c.cell_type == "code"]
        for source in (cell for cell in cells if not re.match(r"explore\.|ask\(|@", cell)):
            for answer in (
                a for a in ANSWERS if f'check("{a["exercise"]}", {a["exercise"]})' in source
            ):
                before = dict(shell.user_ns)
                shell.user_ns.update({name: _copied(value) for name, value in before.items()})
                shown[:], began = [None], time.perf_counter()
                result = shell.run_cell(answer["cell"]).result
                seconds, reply = (
                    time.perf_counter() - began,
                    shown[-1] if result is None else result,
                )
                yield answer | {"reply": reply, "seconds": seconds}
                shell.user_ns.clear()
                shell.user_ns.update(before)
            shell.run_cell(source)


def run() -> Iterator[dict[str, Any]]:
    groups: dict[str, list[float]] = {}
    with contextlib.redirect_stdout(io.StringIO()):
        found = list(replies())
    for row in found:
        cause = getattr(row["reply"], "cause", None)
        known = cause in [mistake.label for mistake in find(row["exercise"]).mistakes]
        outcome = "known mistake" if known else "other cause" if cause else "no cause"
        outcome = "passed" if getattr(row["reply"], "passed", False) else outcome
        groups.setdefault(f"{'right' if row['right'] else 'wrong'}: {outcome}", []).append(
            row["seconds"]
        )
    for outcome, times in sorted(groups.items()):
        times.sort()
        yield {
            "table": "check", "outcome": outcome, "answers": len(times),
            "median_s": round(times[len(times) // 2], 3), "slowest_s": round(times[-1], 3),
        }  # fmt: skip

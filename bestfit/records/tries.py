"""Count a learner's tries, for `check` to note in its output. The saved notebook is the record."""

import contextlib
import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Any

from .notebooks import NOT_ATTEMPTED, PASSED, Record, in_notebook


@cache
def _so_far() -> dict[str, Record]:
    """A new kernel carries on from what its notebook held when it was last saved."""
    with contextlib.suppress(ValueError):
        saved = in_notebook(Path(Path(os.environ.get("JPY_SESSION_NAME", "")).name))
        return dict(sorted(saved, key=lambda pair: len(pair[1].answers)))
    return {}


def noted(name: str, status: str, cause: str | None, answer: str) -> dict[str, Any]:
    """Running the same answer again, as Run All does, is not another try."""
    record = _so_far().setdefault(name, Record(""))
    digest = hashlib.sha256(f"{status} {answer}".encode(errors="replace")).hexdigest()[:12]
    if status != NOT_ATTEMPTED:
        if digest not in record.answers:
            record.tries += not (status == record.status == PASSED)
            record.answers = [*record.answers, digest]
        record.status = status
        record.causes = [*dict.fromkeys([*record.causes, *filter(None, [cause])])]
    counts = {"tries": record.tries, "causes": record.causes, "answers": record.answers}
    return {"exercise": name, "status": status, "cause": cause, **counts}

"""Remember a chooser's file and picks in a small file beside the notebook."""

import json
import os
from pathlib import Path
from typing import Any

from filelock import FileLock
from IPython.core.getipython import get_ipython

from bestfit.live.lifetime import running_cell

NAME = "bestfit-choices.json"
LOCK_SECONDS = 5


def home_folder() -> Path:
    """Where choices and uploads go: where the kernel started, unless they are already here."""
    shell = get_ipython()
    if not hasattr(shell, "kernel") or Path(NAME).exists():
        return Path.cwd()
    return Path(getattr(shell, "starting_dir", Path.cwd()))


class SavedChoices:
    """One record for each chooser. Outside a notebook, nothing is read or written."""

    def __init__(self, path_in_cell: str, folder: Path) -> None:
        in_notebook = hasattr(get_ipython(), "kernel")
        self.file = folder / NAME if in_notebook else None
        cell = running_cell()
        self.key = {
            "notebook": Path(os.environ.get("JPY_SESSION_NAME", "")).name,
            "cell": cell[0] if cell else "",
            "path in cell": path_in_cell,
        }

    def _records(self) -> list[dict[str, Any]]:
        if not (self.file and self.file.exists()):
            return []
        try:
            records = json.loads(self.file.read_bytes())
            return [{**record, "key": {**record["key"]}} for record in records]
        except (ValueError, TypeError, KeyError, OSError):
            raise ValueError(
                f"{NAME}, which holds your file and choices, cannot be read. Delete it from this "
                "notebook's folder, run this cell again, and choose them again."
            ) from None

    def recall(self) -> dict[str, Any]:
        """This chooser's record or, in a renamed or copied notebook, the latest for its cell."""
        found = [
            record
            for record in self._records()
            if record["key"].get("path in cell") == self.key["path in cell"]
            and self.key["cell"] in ("", record["key"].get("cell"))
        ]
        return next((r for r in found if r["key"] == self.key), found[-1] if found else {})

    def store(self, record: dict[str, Any]) -> None:
        if not self.file:
            return
        # Another notebook in this folder may be between its own reading and writing.
        with FileLock(self.file.with_name(f".{NAME}.lock"), timeout=LOCK_SECONDS):
            others = [other for other in self._records() if other["key"] != self.key]
            text = json.dumps([*others, {"key": self.key, **record}], indent=1, default=str)
            draft = self.file.with_name(f".{NAME}.partial")
            draft.write_text(text, "ascii")
            draft.replace(self.file)

"""Remember a chooser's file and picks in a small file beside the notebook."""

import json
import os
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from bestfit.live.lifetime import running_cell

NAME = "bestfit-choices.json"


class SavedChoices:
    """One record for each chooser. Outside a notebook, nothing is read or written."""

    def __init__(self, path_in_cell: str) -> None:
        in_notebook = hasattr(get_ipython(), "kernel")
        self.file = Path.cwd() / NAME if in_notebook else None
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
                f"{NAME}, which holds your file and picks, cannot be read. Delete it from this "
                "notebook's folder, run this cell again, and pick them afresh."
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
        if self.file:
            others = [other for other in self._records() if other["key"] != self.key]
            draft = self.file.with_name(f".{NAME}.{os.getpid()}")
            draft.write_text(json.dumps([*others, {"key": self.key, **record}], indent=1), "ascii")
            draft.replace(self.file)

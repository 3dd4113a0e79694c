"""Keep an uploaded file in the folder `uploads`, beside the notebook."""

import re
from pathlib import Path

from bestfit.records.files import keep


def save_upload(home: Path, name: str, content: bytes) -> Path:
    """Where it was saved, from `home`: under a new name, if a different file has that one."""
    safe = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", name).strip(". ") or "table"
    (home / "uploads").mkdir(exist_ok=True)
    return keep(home / "uploads" / safe, content).relative_to(home)

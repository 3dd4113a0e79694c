"""Keep an uploaded file in the folder `uploads`, beside the notebook."""

import re
from pathlib import Path

from bestfit.records.files import keep


def save_upload(name: str, content: bytes) -> Path:
    """Where it was saved: under a new name, if a different file has that one."""
    safe = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", name).strip(". ") or "table"
    Path("uploads").mkdir(exist_ok=True)
    return keep(Path("uploads", safe), content)

"""A notebook's JSON. nbformat is slow to import, and refuses files that can still be read."""

import json
from typing import Any

# What reading raises when the file is not JSON, or the JSON is not shaped like a notebook.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def source_of(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def was_saved(notebook: dict[str, Any]) -> bool:
    """Jupyter notes its Python's version when it saves. A shipped lesson has none."""
    about = notebook.get("metadata", {}).get("language_info")
    return isinstance(about, dict) and "version" in about


def to_bytes(notebook: dict[str, Any]) -> bytes:
    """Laid out as Jupyter would save it."""
    text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")

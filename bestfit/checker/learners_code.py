"""Tell the learner's code from a library's."""

import os
from collections.abc import Mapping
from types import FrameType
from typing import Any

_scripts: set[str] = set()  # modules that have handed code in


def note_script(names: Mapping[str, Any]) -> None:
    """Code that calls `check` is the learner's, wherever its file is."""
    _scripts.add(names.get("__name__", "__main__"))


def is_learners(names: Mapping[str, Any]) -> bool:
    """Whether these global names are a cell's, a script's, or those of a file beside them."""
    module = names.get("__name__", "__main__")
    if module == "__main__" or module in _scripts:
        return True
    return not names.get("__package__") and _is_in_working_folder(names.get("__file__"))


def locals_of(frame: FrameType) -> dict[str, Any]:
    """A plain copy. From Python 3.13 a function's are a proxy, and no dict. A library that
    evaluates text, as patsy does a formula, may give its frame an object that cannot be listed."""
    names = frame.f_locals
    return dict(names) if hasattr(names, "keys") else {}


def _is_in_working_folder(file: Any) -> bool:
    try:
        return isinstance(file, str) and os.path.dirname(file) in ("", os.getcwd())
    except OSError:  # the folder has been deleted
        return False

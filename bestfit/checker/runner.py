"""Run a learner's code on copies of its arguments, and keep whatever came of it."""

import linecache
import os
import re
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import numpy as np
import pandas as pd

from helpers.folders import PACKAGE
from helpers.inputs import Array

from .output_capture import caught
from .time_limit import TimeLimit, TimeLimitExceeded, call_with_limit

LIBRARIES = (
    *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")),
    *(f"{Path(__file__).parents[1]}{os.sep}", f"{PACKAGE}{os.sep}", "<frozen", "pandas/", "numpy/"),
)
WRITTEN = re.compile(r"\s*[$£€₹]?(-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?:e[-+]?\d+)?)\s*%?\s*")


@dataclass(frozen=True, eq=False)
class Run:
    result: Any = None
    numbers: Array | None = None  # the result, flat, if it is nothing but numbers
    error: BaseException | None = None
    printed: str = ""


def is_learners(code: CodeType) -> bool:
    return not code.co_filename.startswith(LIBRARIES)


def _usual_limit(frames: list[FrameType]) -> float:
    """A `while` may never end. Anything else is more likely to be slow, and is given longer."""
    for code in (frame.f_code for frame in frames if is_learners(frame.f_code)):
        lines = [linecache.getline(code.co_filename, n or 0) for *_, n in code.co_lines()]
        if not any(lines) or any(line.lstrip().startswith("while") for line in lines):
            return 1
    return 5


def run(function: Callable[..., Any], *arguments: Any, time_limit: TimeLimit = _usual_limit) -> Run:
    copies = [item.copy() if hasattr(item, "shape") else item for item in arguments]
    with caught() as printed, np.errstate(all="ignore"):
        try:
            result = call_with_limit(time_limit, function, *copies)
            return Run(result, as_numbers(result), None, printed.getvalue())
        except (Exception, SystemExit, TimeLimitExceeded) as error:
            return Run(error=error, printed=printed.getvalue())


def as_numbers(value: Any) -> Array | None:
    """Any arrangement of real numbers as one flat array, or None if something else is in there."""
    if isinstance(value, str):  # as an f-string writes it
        written = WRITTEN.fullmatch(value.replace("−", "-"))
        value = written[1].replace(",", "") if written else None
    if isinstance(value, tuple | list):
        parts = [as_numbers(part) for part in value[:10_000]]
        found = [part for part in parts if part is not None]
        return np.concatenate([[], *found]) if len(found) == len(parts) else None
    if isinstance(value, pd.Series | pd.DataFrame):
        value = value.to_numpy()
    try:
        return None if value is None or np.iscomplexobj(value) else np.asarray(value, float).ravel()
    except (TypeError, ValueError, OverflowError):
        return None

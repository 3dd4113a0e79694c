"""Remedies that take inputs or rows out of a model."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from bestfit.reader.questions import Remedy
from helpers.formatting import listed

from ..model import Model
from .finding import quoted


def untick(model: Model, names: Sequence[str]) -> Remedy:
    """Without these inputs, and without any other choice that names them."""
    choices = model.choices
    kept: dict[str, Any] = {
        field: tuple(name for name in getattr(choices, field) if name not in names)
        for field in ("x", "log_x", "curve", "categories")
    }
    pairs = choices.slope_for_each.items()
    kept["slope_for_each"] = dict(pair for pair in pairs if not {*pair} & {*names})
    kept["reference"] = {k: level for k, level in choices.reference.items() if k not in names}
    changes = {field: value for field, value in kept.items() if value != getattr(choices, field)}
    return Remedy(f"Fit without {quoted(names)}", changes)


def _labels(model: Model, positions: Sequence[int]) -> list[int | str]:
    """Any other label, such as a date, is given as it is written, so that it can be typed."""
    labels = pd.Index(model.used_rows[list(positions)]).tolist()
    return [label if isinstance(label, int) else str(label) for label in labels]


def named_rows(model: Model, positions: Sequence[int]) -> str:
    rows = _labels(model, positions)
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(map(str, rows))}"


def leave_out(model: Model, positions: Sequence[int]) -> Remedy:
    rows = _labels(model, positions)
    changes = {"leave_out": (*model.choices.leave_out, *rows)}
    return Remedy(f"Leave out {named_rows(model, positions)}", changes)

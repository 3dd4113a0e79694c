"""Models side by side, scored on the same rows and folds, in y's own units."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

import numpy as np
import pandas as pd

from helpers.formatting import count, number
from helpers.markup import without_mathjax

from .choices import Choices
from .cross_validation import cross_validate
from .html_tables import table_html
from .model import Model
from .outputs import ShownOutputs

SCORE = "cross-validated RMSE"
MOST_MODELS = 12


def _features(choices: Choices) -> list[str]:
    features = [f"“{name}”" for name in choices.x]
    if choices.log:
        features.append(f"the log of “{choices.y}”")
    features += [f"the log of “{name}”" for name in choices.log_x]
    features += [f"a curve in “{name}”" for name in choices.curve]
    features += [f"“{name}” as groups" for name in choices.categories]
    features += [f"a slope of “{x}” for each “{g}”" for x, g in choices.slope_for_each.items()]
    if choices.leave_out:
        features.append(f"{count(len(choices.leave_out), 'row')} left out")
    return features


def _change(before: Choices | None, after: Choices) -> str:
    if before is None:
        return f"Start with {', '.join(_features(after))}"
    old, new, parts = _features(before), _features(after), []
    if added := [feature for feature in new if feature not in old]:
        parts.append(f"with {', '.join(added)}")
    if removed := [feature for feature in old if feature not in new]:
        parts.append(f"without {', '.join(removed)}")
    return f"Then {'; '.join(parts)}"


def _earlier(model: Model, tried: Sequence[Choices]) -> Iterator[Model]:
    """Each different model of this y that can be fitted, but for the present one."""
    seen = [{*_features(model.choices)}]
    for choices in [choices for choices in tried if choices.y == model.choices.y][-MOST_MODELS:]:
        try:
            earlier = model.changed(**asdict(replace(choices, cluster=False)))
        except ValueError:
            continue
        if {*_features(earlier.choices)} not in seen:
            seen.append({*_features(earlier.choices)})
            yield earlier


def models_tried(model: Model, tried: Sequence[Choices]) -> pd.DataFrame:
    """The baseline, each earlier model, and this one last."""
    earlier = list(_earlier(model, tried))
    own, *others = cross_validate([model, *earlier], model.lags)
    steps = [other.choices for other in (*earlier, model)]
    names = [_change(*pair) for pair in zip([None, *steps[:-1]], steps, strict=True)]
    scores = [own.baseline if own else np.nan]
    scores += [found.model if found else np.nan for found in (*others, own)]
    table = pd.DataFrame({"model": ["The baseline: predict the mean", *names], SCORE: scores})
    table["change"] = table[SCORE].diff()
    table["rows"] = own.rows if own else 0
    return table


def as_html(table: pd.DataFrame, last: str = "the model of this report") -> str:
    def written(value: float) -> str:
        return "" if np.isnan(value) else number(value)

    rows = ([name, written(score), written(change)] for name, score, change, _ in table.to_numpy())
    note = "There are too few rows to cross-validate these models."
    if shared := table["rows"].iloc[0]:
        note = (
            f"Each is scored on the same {shared:,} rows and folds, in the units of y. Lower is "
            f"better. Each change is from the row above. The last is {last}."
        )
    return f"{table_html(['Model', 'Cross-validated RMSE', 'Change'], rows)}<p>{note}</p>"


class ModelsTable(pd.DataFrame):
    """The scores in full, which a notebook shows rounded. Tables made from it are plain ones."""

    # pandas takes an attribute for a column unless the class has it already.
    _shown: Any = None
    _original: Any = None

    def __init__(self, table: pd.DataFrame, shown: ShownOutputs) -> None:
        super().__init__(table.copy())  # type: ignore[call-arg]
        self._shown, self._original = shown, table

    def __reduce__(self) -> Any:
        return pd.DataFrame, (self.copy(),)

    def _ipython_display_(self) -> None:
        is_edited = not self._original.equals(self)
        html = self.to_html() if is_edited else as_html(self, "the model that is chosen now")
        text = self.to_string(index=False, na_rep="", float_format=number)
        self._shown.show(({"text/plain": text, "text/html": without_mathjax(html)}, {}))

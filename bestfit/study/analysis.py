"""All that a learner can ask of a fitted model, ready to show in a notebook."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from . import checks, comparison, plots, prediction, prose, report, slopes_in_words, snippet
from .choices import Choices
from .html_tables import rows_html
from .model import Model
from .outputs import STALE, Code, Plot, ShownOutputs, Text
from .saving import save_report
from .table_source import Source


class Study(Model):
    """A model, with its words, its plots, its code and its report.

    Whoever makes it may set `tried`, the earlier choices for this table, and `is_current`.
    """

    def __init__(self, table: pd.DataFrame, choices: Choices, source: Source) -> None:
        super().__init__(table, choices, source)
        self.tried: list[Choices] = []
        self.shown = ShownOutputs()

    @property
    def is_current(self) -> Callable[[], bool]:
        return self.shown.is_current

    @is_current.setter
    def is_current(self, test: Callable[[], bool]) -> None:
        self.shown.is_current = test

    def _require_current(self) -> None:
        if not self.is_current():
            raise ValueError(STALE)

    @cached_property
    def findings(self) -> list[checks.Finding]:
        """The warning signs that were found, each with the remedies that worked when tried."""
        return checks.findings(checks.Evidence(self))

    @property
    def checked(self) -> list[str]:
        return checks.checked(checks.Evidence(self))

    @property
    def checks(self) -> dict[str, str]:
        return {finding.name: str(finding) for finding in self.findings}

    @property
    def _what_was_checked(self) -> str:
        return prose.what_was_checked(self, self.checked, bool(self.findings))

    def rows(self) -> Text:
        return Text(prose.rows(self), self.shown, rows_html(self, self.left_out[:12]))

    def scatter(self) -> Plot:
        return Plot(*plots.scatter(self), self.shown)

    def residual_plots(self) -> Plot:
        return Plot(*plots.residual_plots(self), self.shown)

    def reading(self) -> Text:
        """The effects, the scores and the checks, in the columns' own names."""
        slopes = [*slopes_in_words.effects(self), prose.method(self)]
        scores = [*prose.scores(self), *prediction.for_average_inputs(self)]
        parts = [f"{self!r} {prose.rows(self)}"]
        parts += scores + slopes if self.choices.aim == "predict" else slopes + scores
        parts += [*prose.cautions(self), *map(str, self.findings), self._what_was_checked]
        return Text("\n\n".join(parts), self.shown)

    def predict(self, case: Mapping[str, Any]) -> prediction.Prediction:
        return prediction.predict(self, case, self.shown)

    def models(self) -> pd.DataFrame:
        """The models tried, with this one last, scored on the same rows and folds."""
        self._require_current()
        return comparison.ModelsTable(comparison.models_tried(self, self.tried), self.shown)

    def snippet(self) -> Code:
        """Code that gives the same fit when pasted into a cell."""
        return Code(snippet.snippet(self), self.shown)

    def report(
        self,
        path: str | os.PathLike[str] = "report.html",
        name: str = "",
        question: str = "",
        source: str = "",
        one_row: str = "",
        case: Mapping[str, Any] | None = None,
        rows: bool = False,
    ) -> Path:
        """Write the study as one page, and give its path: a new one, if that name is taken."""
        self._require_current()
        target = Path(path).expanduser()
        if target.is_dir():
            target /= "report.html"
        predicted = self.predict(self.typical() if case is None else case)
        checked = [*(finding.text for finding in self.findings), self._what_was_checked]
        results = report.Results(predicted, self.models(), checked, self.snippet(), self.shown)
        page = report.page(self, report.Cover(name, question, source, one_row), results, rows)
        try:
            return save_report(target, page)
        except OSError as error:
            raise ValueError(f"Cannot write {path}: {error.strerror}. Try another path.") from None

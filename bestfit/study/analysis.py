"""All that a learner can ask of a fitted model, ready to show in a notebook."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from bestfit.records.files import keep
from helpers.formatting import span

from . import checks, plots, prediction, prose, report, snippet
from .model import Model
from .outputs import Code, Plot, ShownOutputs, Text


class Study(Model):
    """A model, with its words, its plots, its code and its report."""

    @cached_property
    def shown(self) -> ShownOutputs:
        return ShownOutputs()

    @cached_property
    def checks(self) -> dict[str, str]:
        """The warning signs that were found, each with its sentence."""
        return checks.checks(self)

    def rows(self) -> Text:
        return Text(prose.rows(self), self.shown, report.left_out_html(self, 12))

    def scatter(self) -> Plot:
        return Plot(*plots.scatter(self), self.shown)

    def residual_plots(self) -> Plot:
        return Plot(*plots.residual_plots(self), self.shown)

    def reading(self) -> Text:
        """The effects, the scores and the checks, in the columns' own names."""
        _, low, high = prediction.interval(self, self.fit.data.x_mean[None], {})
        average = (
            f"For one new case with average inputs, the 95% prediction interval for "
            f"“{self.output}” is {span(low, high)}."
        )
        parts = [f"{self!r} {prose.rows(self)}", *prose.effects(self), prose.method(self)]
        parts += prose.scores(self)
        if not self.fit.exact:
            parts.append(average)
        parts += prose.checks(self, self.checks)
        return Text("\n\n".join(parts), self.shown)

    def predict(self, case: Mapping[str, Any]) -> prediction.Prediction:
        return prediction.predict(self, case, self.shown)

    def snippet(self) -> Code:
        """Code that gives the same numbers when pasted into a cell."""
        return Code(snippet.snippet(self), self.shown)

    def report(self, path: str | os.PathLike[str] = "report.html") -> Path:
        """Write the study as one page, and give its path: a new name, if that one is taken."""
        target = Path(path).expanduser()
        if target.is_dir():
            target /= "report.html"
        pictures = self.scatter().html() + self.residual_plots().html()
        page = report.report(self, self.checks, pictures, self.snippet().html())
        try:
            return keep(target, page.encode(errors="replace"))
        except OSError as error:
            raise ValueError(f"Cannot write {path}: {error.strerror}. Try another path.") from None

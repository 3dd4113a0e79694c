"""The regression summary, as text and as HTML (lesson 09)."""

from dataclasses import dataclass
from html import escape

import pandas as pd

from .formatting import number
from .markup import without_mathjax

NAME_STYLE = "min-width: 5em; word-break: break-word"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def _cell(tag: str, text: str, style: str = "") -> str:
    content = escape(text).replace("_", "_<wbr>")  # the best place to break a name
    return f'<{tag} style="padding: 0.5em 0.35em; text-align: right; {style}">{content}</{tag}>'


@dataclass(frozen=True, eq=False, repr=False)
class Summary:
    """The regression summary. `table` holds its numbers at full precision."""

    table: pd.DataFrame
    level: float
    rows: int
    noise: float
    r2: float
    adjusted_r2: float
    f_statistic: float
    f_p: float
    exact_fit: str  # if there are no errors: the equation, and why. It replaces the table.

    def __repr__(self) -> str:
        if self.exact_fit:
            return self._notes()
        return f"{self._rounded().to_string(col_space=9)}\n\n{self._notes()}"

    def _repr_html_(self) -> str:
        table = "" if self.exact_fit else self._html_table()
        notes = self._notes().replace("   ", "; ")
        lines = "".join(f"<p>{escape(line)}</p>" for line in notes.splitlines())
        return without_mathjax(f'<div style="overflow-x: auto">{table}</div>{lines}')

    def _html_table(self) -> str:
        """To fit a narrow window, an interval shares one cell, and it or a name may wrap."""
        shown = self._rounded()
        shown["low to high"] = shown.pop("low") + "\N{NO-BREAK SPACE}to " + shown.pop("high")
        heading = "".join(_cell("th", column) for column in ["", *shown.columns])
        body = ""
        for name, *values in shown.itertuples():
            numbers = "".join(_cell("td", value) for value in values)
            body += f"<tr>{_cell('th', str(name), NAME_STYLE)}{numbers}</tr>"
        return (
            f'<table style="font-size: 12px"><thead><tr>{heading}</tr></thead>'
            f"<tbody>{body}</tbody></table>"
        )

    def _rounded(self) -> pd.DataFrame:
        rows = [
            [number(estimate, 4, error / 20), number(error), number(t), p_value(p)]
            + [number(end, 4, error / 20) for end in ends]
            for estimate, error, t, p, *ends in self.table.to_numpy()
        ]
        return pd.DataFrame(rows, self.table.index, self.table.columns)

    def _notes(self) -> str:
        if self.exact_fit:
            return (
                f"{self.exact_fit}, so there are no errors to measure: the standard errors are 0, "
                f"and t, p and F are undefined.\nrows {self.rows:,}"
            )
        return (
            f"low and high are the ends of a {number(100 * self.level)}% confidence interval\n"
            f"rows {self.rows:,}   noise {number(self.noise)}   R² {self.r2:.4f}   "
            f"adjusted R² {self.adjusted_r2:.4f}   F {number(self.f_statistic)} "
            f"(p {p_value(self.f_p)})"
        )

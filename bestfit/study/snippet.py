"""Code that repeats a study. Every name in it is written with `repr`, so text stays text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from helpers.datasets import EXAMPLE

from .effects import spare_rows
from .kinds import spellings
from .terms import DAYS, Category, Date

if TYPE_CHECKING:
    from .analysis import Study


@dataclass(frozen=True)
class Source:
    """Where a table came from: a file and its options, or else a variable in the notebook."""

    path: Path | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    variable: str = "table"

    @property
    def name(self) -> str:
        if self.path == EXAMPLE:
            return f"the example, {EXAMPLE.name}"
        return self.path.name if self.path else f"the DataFrame {self.variable}"

    @property
    def numbering(self) -> str:
        return "as your spreadsheet numbers them" if self.path else "by the table's index"


def _plain(value: Any) -> Any:
    """NumPy's values are written as np.int64(3), which a script would have to import."""
    if isinstance(value, str) or not np.iterable(value):
        return value.item() if isinstance(value, np.generic) else value
    return [_plain(item) for item in value]


def _reading(study: "Study") -> tuple[list[str], str]:
    source = study.source
    options = "".join(f", {name}={_plain(value)!r}" for name, value in source.options.items())
    if not source.path:
        return [], f"{source.variable}.rename(columns=str).reset_index(drop=True)"
    if source.path == EXAMPLE:
        return ["EXAMPLE", "read_table"], f"read_table(EXAMPLE{options})"
    if study.table.attrs["plain"] and not options:
        return [], f"pd.read_csv({str(source.path)!r})"
    return ["read_table"], f"read_table({str(source.path)!r}{options})"


def _conversions(study: "Study") -> Iterator[str]:
    for term in [*study.terms, None]:
        name = term.name if term else study.output
        column, cells = f"rows[{name!r}]", study.table[name]
        if isinstance(term, Date):
            yield f"{column} = dates(rows, {name!r}, {study.order!r})"
        elif isinstance(term, Category):
            levels = {_plain(value): level for value, level in spellings(cells).items()}
            if (
                any(value != level for value, level in levels.items())
                or len(levels) < cells.nunique()
            ):
                yield f"{column} = {column}.astype(object).map({levels!r})"
        elif cells.dtype.kind not in "iuf":
            yield f"{column} = numbers(rows, {name!r})"


def _columns(study: "Study") -> Iterator[str]:
    for term in study.terms:
        column = f"rows[{term.name!r}]"
        if isinstance(term, Category):
            yield f"for level in {term.levels!r}:  # each against the level that is left out"
            yield f"    X[{f'{term.name}: '!r} + level] = {column} == level"
        elif isinstance(term, Date):
            unit = f"pd.Timedelta(days={DAYS[term.unit]})"
            yield f"X[{term.name!r}] = ({column} - {column}.min()) / {unit}  # in {term.unit}s"
        else:
            yield f"X[{term.name!r}] = {column}"


def _intervals(study: "Study") -> Iterator[str]:
    model = "model"
    if study.effects["low"].isna().any():
        yield "rest = model.fit().get_influence().hat_matrix_diag < 1 - 1e-9"
        yield "# A slope that rests on one row has no interval, so those rows are set aside."
        yield 'import warnings; warnings.filterwarnings("ignore", "The design matrix is rank")'
        model = "sm.OLS(y[rest], model.exog[rest])"
    if study.lags is None:
        yield f'robust = {model}.fit(cov_type="HC3")'
        yield "multiplier = stats.t.ppf(0.975, robust.df_resid)"
    else:
        rows = int((study.fit.leverage < 1 - 1e-9).sum())
        spare = spare_rows(rows, study.fit.degrees_of_freedom, study.lags)
        yield f'newey_west = {{"maxlags": {study.lags}, "use_correction": True}}'
        yield f'robust = {model}.fit(cov_type="HAC", cov_kwds=newey_west)'
        yield f"multiplier = stats.t.ppf(0.975, {spare})  # linked rows count for less"
    yield "margin = multiplier * np.asarray(robust.bse)[1:] / spread"
    if missing := [*study.effects.index[study.effects["low"].isna()]]:
        yield f"margin[{missing!r}] = np.nan"


def snippet(study: "Study") -> str:
    ours, read = _reading(study)
    conversions = list(_conversions(study))
    tools = [name for name in ("dates", "numbers") if any(f"= {name}(" in c for c in conversions)]
    when = next((term.name for term in study.terms if isinstance(term, Date)), None)
    output = f"rows[{study.output!r}].astype(float)"
    lines = [
        "import numpy as np\nimport pandas as pd\nimport statsmodels.api as sm",
        "from scipy import stats",
        *[f"from helpers import {', '.join(ours)}"] * bool(ours),
        *[f"from helpers.tables import {', '.join(tools)}"] * bool(tools),
        f"\nrows = {read}",
        f"rows = rows[{[*(term.name for term in study.terms), study.output]!r}].copy()",
        *conversions,
        "rows = rows.dropna()" + f'.sort_values({when!r}, kind="stable")' * (when is not None),
        f"\nX, y = pd.DataFrame(index=rows.index), {f'np.log({output})' if study.log else output}",
        *_columns(study),
        "X = X.astype(float)",
        "mean, spread = X.mean(), X.std()  # on one scale, so that no input is lost",
        "model = sm.OLS(y, np.column_stack([np.ones(len(X)), (X - mean) / spread]))",
        "fit = model.fit()",
        "slopes = fit.params.to_numpy()[1:] / spread",
        *_intervals(study),
        '\nprint("slopes", slopes.to_dict())',
        'print("intercept", fit.params.iloc[0] - slopes @ mean)',
        'print("R²", fit.rsquared)',
        'effects = slopes.to_frame("estimate").assign(low=slopes - margin, high=slopes + margin)',
        "effects",
    ]
    return "\n".join(lines)

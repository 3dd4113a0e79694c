"""Code that repeats a study. Every name in it is written with `repr`, so text stays text."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from helpers.datasets import EXAMPLE
from helpers.maths.influence import FULL_LEVERAGE, has_full_leverage

from .column_kinds import spellings
from .effects import spare_rows
from .model import Model
from .terms import DAYS, Category, Date


def _plain(value: Any) -> Any:
    """NumPy's values are written as np.int64(3), which a script would have to import."""
    if isinstance(value, str) or not np.iterable(value):
        return value.item() if isinstance(value, np.generic) else value
    return [_plain(item) for item in value]


def _reading(model: Model) -> tuple[list[str], str]:
    source = model.source
    options = "".join(f", {name}={_plain(value)!r}" for name, value in source.options.items())
    if not source.path:
        return [], f"{source.variable}.rename(columns=str).reset_index(drop=True)"
    if source.path == EXAMPLE:
        return ["EXAMPLE", "read_table"], f"read_table(EXAMPLE{options})"
    if model.table.attrs["plain"] and not options:
        return [], f"pd.read_csv({str(source.path)!r})"
    return ["read_table"], f"read_table({str(source.path)!r}{options})"


def _conversions(model: Model) -> Iterator[str]:
    for term in [*model.terms, None]:
        name = term.name if term else model.output
        column, cells = f"rows[{name!r}]", model.table[name]
        if isinstance(term, Date):
            yield f"{column} = dates(rows, {name!r}, {model.order!r})"
        elif isinstance(term, Category):
            levels = {_plain(value): level for value, level in spellings(cells).items()}
            if (
                any(value != level for value, level in levels.items())
                or len(levels) < cells.nunique()
            ):
                yield f"{column} = {column}.astype(object).map({levels!r})"
        elif cells.dtype.kind not in "iuf":
            yield f"{column} = numbers(rows, {name!r})"


def _columns(model: Model) -> Iterator[str]:
    for term in model.terms:
        column = f"rows[{term.name!r}]"
        if isinstance(term, Category):
            yield f"for level in {term.levels!r}:  # each against the level that is left out"
            yield f"    X[{f'{term.name}: '!r} + level] = {column} == level"
        elif isinstance(term, Date):
            unit = f"pd.Timedelta(days={DAYS[term.unit]})"
            yield f"X[{term.name!r}] = ({column} - {column}.min()) / {unit}  # in {term.unit}s"
        else:
            yield f"X[{term.name!r}] = {column}"


def _intervals(model: Model) -> Iterator[str]:
    fitted = "model"
    if model.effects["low"].isna().any():
        yield f"rest = model.fit().get_influence().hat_matrix_diag < {FULL_LEVERAGE}"
        yield "# A slope that rests on one row has no interval, so those rows are set aside."
        yield 'import warnings; warnings.filterwarnings("ignore", "The design matrix is rank")'
        fitted = "sm.OLS(y[rest], model.exog[rest])"
    if model.lags is None:
        yield f'robust = {fitted}.fit(cov_type="HC3")'
        yield "multiplier = stats.t.ppf(0.975, robust.df_resid)"
    else:
        rows = int((~has_full_leverage(model.fit.leverage)).sum())
        spare = spare_rows(rows, model.fit.degrees_of_freedom, model.lags)
        yield f'newey_west = {{"maxlags": {model.lags}, "use_correction": True}}'
        yield f'robust = {fitted}.fit(cov_type="HAC", cov_kwds=newey_west)'
        yield f"multiplier = stats.t.ppf(0.975, {spare})  # linked rows count for less"
    yield "margin = multiplier * np.asarray(robust.bse)[1:] / spread"
    if missing := [*model.effects.index[model.effects["low"].isna()]]:
        yield f"margin[{missing!r}] = np.nan"


def snippet(model: Model) -> str:
    ours, read = _reading(model)
    conversions = list(_conversions(model))
    tools = [name for name in ("dates", "numbers") if any(f"= {name}(" in c for c in conversions)]
    when = next((term.name for term in model.terms if isinstance(term, Date)), None)
    output = f"rows[{model.output!r}].astype(float)"
    imports = [
        "import numpy as np\nimport pandas as pd\nimport statsmodels.api as sm",
        "from scipy import stats",
    ]
    if ours:
        imports.append(f"from helpers import {', '.join(ours)}")
    if tools:
        imports.append(f"from helpers.tables import {', '.join(tools)}")
    sorting = "" if when is None else f'.sort_values({when!r}, kind="stable")'
    lines = [
        *imports,
        f"\nrows = {read}",
        f"rows = rows[{[*(term.name for term in model.terms), model.output]!r}].copy()",
        *conversions,
        f"rows = rows.dropna(){sorting}",
        f"\nX, y = pd.DataFrame(index=rows.index), {f'np.log({output})' if model.log else output}",
        *_columns(model),
        "X = X.astype(float)",
        "mean, spread = X.mean(), X.std()  # on one scale, so that no input is lost",
        "model = sm.OLS(y, np.column_stack([np.ones(len(X)), (X - mean) / spread]))",
        "fit = model.fit()",
        "slopes = fit.params.to_numpy()[1:] / spread",
        *_intervals(model),
        '\nprint("slopes", slopes.to_dict())',
        'print("intercept", fit.params.iloc[0] - slopes @ mean)',
        'print("R²", fit.rsquared)',
        'effects = slopes.to_frame("estimate").assign(low=slopes - margin, high=slopes + margin)',
        "effects",
    ]
    return "\n".join(lines)

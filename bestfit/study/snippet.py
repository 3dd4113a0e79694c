"""Code that repeats a study. Every name in it is written with `repr`, so text stays text."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from bestfit.reader import dates
from helpers.datasets import EXAMPLE

from .column_kinds import kind_of, spellings
from .formula import safe_names
from .model import Model
from .table_source import Source
from .terms import DAYS, Category, Date

MOST_DIGITS = 9
NAME_IT = '"First write: table = the DataFrame that you gave to choose."'
IMPORTS = {
    "np.": "import numpy as np",
    "pd.": "import pandas as pd",
    "smf.": "import statsmodels.formula.api as smf",
    "(EXAMPLE": "from helpers import EXAMPLE",
    "read_table(": "from helpers import read_table",
    "reinterpret(": "from bestfit.reader import reinterpret",
    " dates(": "from helpers.tables import dates",
    " numbers(": "from helpers.tables import numbers",
}


def _plain(value: Any) -> Any:
    """NumPy's values are written as np.int64(3), which is hard to read."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, str) or not np.iterable(value):
        return value.item() if isinstance(value, np.generic) else value
    return [_plain(item) for item in value]


def _table(model: Model) -> Iterator[str]:
    source = model.source
    options = "".join(f", {name}={_plain(value)!r}" for name, value in source.options.items())
    if source.path == EXAMPLE:
        yield f"study_table = read_table(EXAMPLE{options})"
    elif source.path and model.table.attrs.get("plain") and not options:
        yield f"study_table = pd.read_csv({str(source.path)!r})"
    elif source.path:
        yield f"study_table = read_table({str(source.path)!r}{options})"
    else:
        if source.variable == Source.variable:  # choose found no name for the DataFrame
            yield f'assert "{source.variable}" in dir(), {NAME_IT}'
        frame = f"{source.variable}.rename(columns=str).reset_index(drop=True)"
        if options:
            frame = f"reinterpret({frame}{options})"
        yield f"study_table = {frame}  # the DataFrame that you gave to choose: check its name"
        if source.variable == Source.variable:
            yield f"assert set(study_table).issuperset({[*model.design.names]!r}), {NAME_IT}"


def _rescaled(model: Model) -> Iterator[str]:
    """statsmodels loses a column that is very large or small beside the others."""
    for term in model.terms:
        if isinstance(term, Category | Date) or term.name in model.choices.log_x:
            continue
        digits = round(np.log10(term.values.abs().max()))
        if abs(digits) * (2 if term.name in model.choices.curve else 1) > MOST_DIGITS:
            column = f"study_rows[{model.design.names[term.name]!r}]"
            yield f"{column} /= 1e{digits}  # keeps the fit accurate; slopes are in this new unit"


def _column(model: Model, name: str) -> str:
    term = next((term for term in model.terms if term.name == name), None)
    cells, column = model.table[name], f"study_table[{name!r}]"
    if isinstance(term, Date):
        return f"dates(study_table, {name!r}, {model.order!r})"
    if isinstance(term, Category):
        levels = {_plain(value): level for value, level in spellings(cells).items()}
        if list(levels) != list(levels.values()) or len(levels) < cells.nunique():
            column += f".astype(object).map({levels!r})"
        return f"pd.Categorical({column}, {[term.base, *term.levels]!r})"
    if cells.dtype in (float, int) and name not in model.choices.curve:
        return column
    if cells.dtype.kind in "iuf":
        return f"{column}.astype(float)"
    return f"numbers(study_table, {name!r})"


def _time_order(model: Model, columns: tuple[str, ...]) -> tuple[pd.Series, str]:
    """Something that sorts as the model's time does, and the code for it."""
    table, name = model.table, columns[0]
    if len(columns) > 1:
        cells = table.groupby(list(columns)).ngroup()
        return cells, f"study_table.groupby({list(columns)!r}).ngroup()"
    if kind_of(table[name]) == "date":
        order = model.order or "day first"
        return dates(table, name, order), f"dates(study_table, {name!r}, {order!r})"
    return table[name], f"study_table[{name!r}]"


def _shared_column(model: Model, name: str) -> tuple[str, str]:
    """Code for the column of clusters or times, and `fit`'s arguments, if one line can say it."""
    method = model.uncertainty.method
    if method == "cluster" and model.clusters:
        cells, code = model.table[model.clusters.name], f"study_table[{model.clusters.name!r}]"
        codes = pd.factorize(cells[model.used])[0]
        is_same = codes.min() == 0 and codes.max() + 1 == model.clusters.count
    elif method != "HC3" and model.time:
        cells, code = _time_order(model, model.time.columns)
        is_same = np.array_equal(pd.factorize(cells[model.used], sort=True)[0], model.time.codes)
    else:
        return "", 'cov_type="HC3", use_t=True'
    if not is_same:
        return "", ""
    if method == "cluster":
        kind, options = "cluster", f'"groups": pd.factorize(study_rows.{name})[0]'
    else:
        kind = "hac-groupsum"
        options = (
            f'"time": pd.factorize(study_rows.{name}, sort=True)[0], "maxlags": {model.lags}, '
        )
        options += '"use_correction": False, "df_correction": False'
    return code, f'\n    cov_type="{kind}", use_t=True,\n    cov_kwds={{{options}}},\n'


def _rows(model: Model, columns: dict[str, str]) -> Iterator[str]:
    yield "study_rows = pd.DataFrame({"
    yield from (f"    {name!r}: {code}," for name, code in columns.items())
    if len(model.removed_rows):
        positions = np.setdiff1d(np.flatnonzero(~model.used), model.left_out).tolist()
        yield f"}}).drop(index={positions}).dropna()  # the rows left out, counted from 0"
    else:
        yield "}).dropna()"
    for term in (term for term in model.terms if isinstance(term, Date)):
        column = f"study_rows[{model.design.names[term.name]!r}]"
        unit = f"pd.Timedelta(days={DAYS[term.unit]})"
        yield f"{column} = ({column} - {column}.min()) / {unit}  # in {term.unit}s"
    if not model.source.path:
        mean = f"study_rows[{model.design.names[model.output]!r}].abs().mean()"
        yield (
            f"assert len(study_rows) == {len(model.y)} and np.isclose({mean}, "
            f"{model.table_y.abs().mean():.9g}), \\\n"
            '    "These are not the rows of the study. In study_table, name the table that you '
            'gave to choose."'
        )


def _result(model: Model, has_errors: bool) -> Iterator[str]:
    intervals = model.intervals.values()
    if not has_errors or any(found.withheld for found in intervals):
        yield "study_fit.params  # statsmodels' intervals would mislead here: use the study's"
        return
    if any(found.widened for found in intervals):
        yield (
            "# The study's intervals are wider than these, since they depend on only a few "
            "independent rows."
        )
    yield "study_fit.summary()"


def snippet(model: Model) -> str:
    names = model.design.names
    columns = {safe: _column(model, name) for name, safe in names.items()}
    spare_name = safe_names([*names.values(), "shared by"])["shared by"]
    shared, arguments = _shared_column(model, spare_name)
    if shared:
        columns[spare_name] = shared
    lines = [*_table(model), *_rows(model, columns), *_rescaled(model)]
    lines.append(f'study_fit = smf.ols("{model.formula}", study_rows).fit({arguments})')
    code = "\n".join([*lines, *_result(model, bool(arguments))])
    imports = [line for sign, line in IMPORTS.items() if sign in code]
    return "\n".join([*imports, "", code])

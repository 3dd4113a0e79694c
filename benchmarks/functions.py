"""`ols`, `read_table`, `gradient_descent` and `import helpers`, each beside its peers."""

import re
import statistics
import subprocess
import sys
import tempfile
import timeit
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

from helpers import gradient_descent, ols, read_table

IMPORT = """
import time, numpy, pandas, matplotlib.figure, anywidget
began = time.perf_counter()
import helpers
print(time.perf_counter() - began)
"""


def milliseconds(*functions: Callable[[], Any]) -> list[float]:
    """The median of seven rounds, in each of which the functions take turns."""
    calls = max(1, int(0.02 / min(timeit.timeit(f, number=2) for f in functions)))
    rounds = [[timeit.timeit(f, number=calls) for f in functions] for _ in range(7)]
    return [float(f"{t:.3g}") for t in 1000 * np.median(rounds, axis=0) / calls]


def fits(rows: int, inputs: int, form: str) -> dict[str, Any]:
    random = np.random.default_rng(rows)
    X: Any = random.normal(50, 10, (rows, inputs))
    y: Any = X.sum(axis=1) + random.normal(size=rows)
    if form == "pandas":
        X, y = pd.DataFrame(X).add_prefix("x"), pd.Series(y)
    with_ones = sm.add_constant(X)
    ours, *peers = milliseconds(
        lambda: ols(X, y), lambda: LinearRegression().fit(X, y), lambda: sm.OLS(y, with_ones).fit()
    )
    return {
        "table": "ols", "inputs": inputs, "rows": rows, "given": form, "ols_ms": ours,
        "scikit-learn_ms": peers[0], "statsmodels_ms": peers[1],
        "times_faster": round(min(peers) / ours, 1),
        "gradient_descent_ms": milliseconds(lambda: gradient_descent(X, y))[0],
    }  # fmt: skip


def files(folder: Path, rows: int) -> Iterator[dict[str, Any]]:
    random = np.random.default_rng(0)
    plain = pd.DataFrame(random.normal(500, 99, (rows, 3)).round(2), columns=["a", "b", "c"])
    town = random.choice(["Ames", "Pune", "Leeds"], rows)
    tables = {
        "numbers": plain,
        "numbers with 17 digits": plain * random.random(plain.shape),
        "numbers with blanks": plain.assign(b=plain["b"].mask(random.random(rows) < 0.02)),
        "numbers with empty rows": plain.mask(random.random(plain.shape) < 0.02),
        "numbers and text": plain.assign(town=town, code=[f"id{i}" for i in range(rows)]),
        "accented and quoted text": plain.assign(
            town=np.where(town == "Ames", "Besançon, FR", town)
        ),
        "currency signs": plain.assign(c=(plain["c"] * 9).map("${:,.2f}".format)),
    }
    texts = {kind: table.to_csv(index=False) for kind, table in tables.items()}
    texts["a blank line"] = "\n\n".join(texts["numbers"].rsplit("\n", 2)[:2]) + "\n"
    texts["Excel's CSV UTF-8"] = "\ufeff" + texts["numbers"].replace("\n", "\r\n")
    texts["a blank line in every 200"] = re.sub(r"(?:.*\n){200}", "\\g<0>\n", texts["numbers"])
    texts["a row of totals"] = f"{texts['numbers']}Total,{plain.b.sum():.2f},{plain.c.sum():.2f}\n"
    texts["missing=[-999]"] = tables["numbers with blanks"].to_csv(index=False, na_rep="-999")
    texts["skip_lines=[5000]"] = texts["numbers"]
    options: dict[str, Any] = {
        "missing=[-999]": {"missing": [-999]},
        "skip_lines=[5000]": {"skip_lines": [5000]},
    }
    for kind, text in texts.items():
        (path := folder / "table.csv").write_bytes(text.encode())
        read = partial(read_table, path, **options.get(kind, {}))
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            ours, peer = milliseconds(read, partial(pd.read_csv, path))
        yield {
            "table": "read_table", "file": kind, "rows": rows, "read_table_ms": ours,
            "read_csv_ms": peer, "times_as_long": round(ours / peer, 1),
        }  # fmt: skip


def run() -> Iterator[dict[str, Any]]:
    for inputs in (1, 20):
        for rows in (200, 10_000, 1_000_000):
            for form in ("NumPy", "pandas"):
                yield fits(rows, inputs, form)
    with tempfile.TemporaryDirectory() as folder:
        yield from files(Path(folder), 1_000_000)
    times = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(7)]
    yield {"table": "import helpers", "extra_s": round(statistics.median(times), 3)}

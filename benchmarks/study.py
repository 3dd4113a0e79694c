"""A study's reading of a large table, beside one robust fit of the same model by statsmodels."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from bestfit.study import Choices, Source, Study


def many_inputs(rows: int = 10_000, inputs: int = 200) -> pd.DataFrame:
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(rows, inputs))).add_prefix("x")
    return table.assign(y=table.sum(axis=1) + 5 * random.normal(size=rows))


def many_rows(rows: int = 1_000_000, levels: int = 50) -> pd.DataFrame:
    random = np.random.default_rng(0)
    x, level = random.normal(size=rows), random.integers(0, levels, rows)
    kind = np.array([f"kind {code}" for code in range(levels)])[level]
    return pd.DataFrame({"x": x, "kind": kind, "y": x + level / 10 + random.normal(size=rows)})


def reading(table: pd.DataFrame) -> None:
    Study(table, Choices("y", tuple(table.columns[:-1])), Source()).reading()


def robust_fit(table: pd.DataFrame) -> None:
    smf.ols("y ~ " + " + ".join(table.columns[:-1]), table).fit(cov_type="HC3").conf_int()


def cost(work: Callable[[pd.DataFrame], None], table: pd.DataFrame) -> tuple[float, float]:
    """CPU seconds, and the peak of megabytes allocated. Tracing is slow, so it has its own run."""
    work(table.head(500))  # imports are not counted
    start = time.process_time()
    work(table)
    seconds = time.process_time() - start
    tracemalloc.start()
    work(table)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return round(seconds, 2), round(peak / 1e6)


def run() -> Iterator[dict[str, Any]]:
    for make in (many_inputs, many_rows):
        table = make()
        for work in (reading, robust_fit):
            seconds, peak = cost(work, table)
            names = {"table": "study", "data": make.__name__, "work": work.__name__}
            yield names | {"seconds": seconds, "MB": peak}

"""The coverage of a study's intervals."""

from collections.abc import Iterator
from typing import Any

from tests.harness import coverage

SAMPLES, SEED = 200, 2


def run() -> Iterator[dict[str, Any]]:
    for name, generator in (coverage.CASES | coverage.UNSEEN).items():
        yield {"table": "coverage", "data": name} | coverage.measure(generator, SAMPLES, SEED)

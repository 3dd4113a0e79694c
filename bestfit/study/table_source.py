"""Where a study's table came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from helpers.datasets import EXAMPLE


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

"""Read a table from a file as people really save it, or say what is wrong with it."""

from .column_options import COLUMN_OPTIONS, reinterpret
from .columns import holds_numbers, numbers
from .date_cells import dates, holds_dates
from .files import MAX_BYTES
from .numbering import row_numbers
from .reading import read_table

__all__ = [
    "COLUMN_OPTIONS",
    "MAX_BYTES",
    "dates",
    "holds_dates",
    "holds_numbers",
    "numbers",
    "read_table",
    "reinterpret",
    "row_numbers",
]

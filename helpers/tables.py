"""Read a file of your own. See docs/reading-files.md."""

from bestfit.reader import MAX_BYTES, dates, numbers, read_table, row_numbers

__all__ = ["MAX_BYTES", "dates", "numbers", "read_table", "row_numbers"]

"""Remember the number that a spreadsheet shows for each row, once the index runs from 0.

A row's number is its index, plus one for each line above it that is not a row of the table. The
places of those lines go in the table's `attrs`. pandas copies `attrs` at every step, and saves it
as JSON, so they are packed into one string, which costs nothing to copy.
"""

import base64
import zlib

import numpy as np
import pandas as pd

ATTRIBUTE = "row_numbering"
PACKED = np.dtype("<i4")


def pack_row_numbers(numbers: np.ndarray) -> str:
    ahead = numbers - np.arange(len(numbers), dtype=np.int32)
    places = ahead.searchsorted(np.arange(ahead[-1], dtype=np.int32), "right")
    gaps = np.diff(places, prepend=0).astype(PACKED)  # These repeat, and so compress well.
    return base64.b64encode(zlib.compress(gaps.tobytes(), 1)).decode()


def row_numbers(table: pd.DataFrame) -> np.ndarray:
    """The number that a spreadsheet shows for each row from `read_table`, or else the index."""
    index = table.index.to_numpy()
    if ATTRIBUTE not in table.attrs or index.dtype.kind not in "iu":
        return index.copy()
    gaps = np.frombuffer(zlib.decompress(base64.b64decode(table.attrs[ATTRIBUTE])), PACKED)
    return index + gaps.cumsum().searchsorted(index, "right")

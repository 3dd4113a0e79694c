"""Find the few rows that pandas cannot be given as they are, by counting bytes with NumPy."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .headers import Heading
from .layout import LINE, Row, split

_BLOCK = 2**18  # Bytes to count at a time: few enough to stay in the processor's cache.
_END, _RETURN, _SPACE, _QUOTE, _HASH = b'\n\r "#'


class Block(NamedTuple):
    """Whole rows, with a line end before the first and after the last."""

    text: bytes
    signs: np.ndarray  # The same bytes.
    ends: np.ndarray  # Which of them end a row.
    cuts: np.ndarray  # Which are separators or, between spaces, begin a word.


def find_odd_rows(data: memoryview, top: Heading, skip: set[int]) -> tuple[list[Row], int] | None:
    """Give the rows that are skipped, empty or uneven, and the number of the last row of all.

    A block passes if its separators add up, since pandas objects to a long row that hides a short
    one. Give None if a stray quotation mark or line end leaves the count in doubt.
    """
    sep, number, place = top.separator, top.rows[0].number, top.rows[0].place
    wanted = len(top.names) if sep == " " else len(top.names) - 1
    odd: list[Row] = []
    while place < len(data):
        block = _block_at(data, place, sep)
        if block is None:
            return None
        count = int(np.count_nonzero(block.ends)) - 1
        voids = _empty_rows_and_comments(block, sep)
        skips = [n - number for n in skip if 0 <= n - number < count]
        adds_up = np.count_nonzero(block.cuts) == wanted * count
        if voids or skips or not adds_up or place == top.rows[0].place:
            edges = np.flatnonzero(block.ends)
            cuts = np.add.reduceat(block.cuts, edges[:-1], dtype=np.int32)
            picked = [*np.flatnonzero(cuts != wanted), *edges.searchsorted(voids), *skips]
            odd += _rows(block.text, edges, np.unique(picked).astype(int), sep, number, place)
        number, place = number + count, place + len(block.text) - 1
    return odd, number - 1


def _block_at(data: memoryview, place: int, sep: str) -> Block | None:
    size = _BLOCK
    while True:
        text = b"\n" + data[place : next(LINE.finditer(data, place + size)).end()]
        if not text.endswith(b"\n"):
            text += b"\n"
        signs = np.frombuffer(text, np.uint8)
        ends = signs == _END
        cuts = (signs > _SPACE) & np.roll(signs <= _SPACE, 1) if sep == " " else signs == ord(sep)
        if _RETURN in text and ((signs[:-1] == _RETURN) & ~ends[1:]).any():
            return None
        if _QUOTE not in text:
            return Block(text, signs, ends, cuts)
        outside = _unquoted(signs, sep)
        if outside is not None:
            return Block(text, signs, ends & outside, cuts & outside)
        if size > len(data):
            return None
        size *= 2  # A quoted cell may go on past this block.


def _unquoted(signs: np.ndarray, sep: str) -> np.ndarray | None:
    """Which bytes lie outside quoted cells, or None if the quotation marks do not enclose cells."""
    quotes = np.flatnonzero(signs == _QUOTE)
    bounds = b" \t\n" if sep == " " else f"{sep}\n".encode()
    before, after = signs.take(quotes - 1).tobytes(), signs.take(quotes + 1).tobytes()
    beside = before[::2] + after[1::2].translate(None, b"\r ")
    if len(quotes) % 2 or beside.translate(None, bounds + b'"'):
        inches = before.translate(None, bounds + b" ") == before  # None of them begins a cell.
        return np.ones(len(signs), bool) if inches else None
    lengths = np.diff(quotes + 1, prepend=0, append=len(signs))
    return np.repeat(np.arange(len(lengths)) % 2 == 0, lengths)


def _empty_rows_and_comments(block: Block, sep: str) -> list[int]:
    """The places of the line ends before them."""
    text, signs, ends, _ = block
    # The low signs are spaces, quotes and the like. Two of them begin only a few rows.
    low = (signs <= _HASH) | (signs == ord(sep))
    starts = np.flatnonzero(ends[:-1] & (signs == _HASH if sep == " " else low)[1:])
    bare = low.take(starts + 2, mode="clip") | ends[starts + 1] | (signs[starts + 1] == _HASH)
    void = re.compile(rf'\n([{re.escape(sep)}" \t\r]*\n|#\D)'.encode())
    return [i for i in starts[bare].tolist() if void.match(text, i)]


def _rows(
    text: bytes, edges: np.ndarray, picked: np.ndarray, sep: str, number: int, place: int
) -> Iterator[Row]:
    for i, start, end in np.transpose([picked, edges[picked], edges[picked + 1]]).tolist():
        line = text[start + 1 : end + 1].decode()
        if line.strip(f"{sep}\r\n"):
            yield from split([line], sep, number + i, place + start)
        else:  # Excel may save a million empty rows, so they are not split.
            yield Row(number + i, [], line, place + start)

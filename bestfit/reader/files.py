"""Get a file's bytes, and its text. If it is no table, say what it is."""

import re
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

MAX_BYTES = 500_000_000
_ENCODINGS = ["UTF-8", "UTF-16", "Windows-1252"]


def bytes_of(file: Path) -> memoryview:
    if not file.exists():
        raise FileNotFoundError(f"There is no file '{file}'. This notebook is in {Path.cwd()}.")
    try:
        size, verb = file.stat().st_size, "is"
        with suppress(BadZipFile), ZipFile(file) as archive:
            size, verb = max(size, sum(p.file_size for p in archive.filelist)), "unpacks to"
        if size > MAX_BYTES:
            limit = f"over the limit of {MAX_BYTES / 1e6:,.0f} MB. Save only the rows you need"
            raise ValueError(f"The file {verb} {size / 1e6:,.0f} MB, {limit}.")
        return np.fromfile(file, np.uint8).data  # Several times as quick as read_bytes.
    except OSError as error:
        why = "it is a folder" if file.is_dir() else error.strerror or error
        raise ValueError(f"Cannot open '{file}': {why}.") from None


def as_utf8(raw: memoryview, encoding: str | None, notes: list[str]) -> memoryview:
    """Give text as UTF-8, with no byte-order mark, and line feeds for lone returns."""
    from charset_normalizer import from_bytes

    # The library scores text as prose, and to it a table full of € and − looks like noise. A tiny
    # sample and a high threshold leave the choice to which encoding can decode the whole file.
    allowed = [re.sub("(?i).sig$", "", str(encoding))] if encoding else _ENCODINGS
    raw = raw[3:] if raw[:3] == b"\xef\xbb\xbf" else raw
    shown = bytes(raw if encoding or np.max(raw, initial=0) > 127 else raw[:100])
    text = from_bytes(shown, 1, 1, 10, cp_isolation=allowed, preemptive_behaviour=False).best()
    if text is not None and text.encoding != "utf_8":
        raw = memoryview(str(raw, text.encoding).removeprefix("\ufeff").encode())
    if text is None or np.min(raw, initial=1) == 0:
        cure = 'Pass its own, such as encoding="shift_jis", or save it as CSV UTF-8 or as .xlsx.'
        raise ValueError(f"This is not text in {' or '.join(allowed)}. {cure}")
    if text.encoding == "cp1252" and not encoding and not shown.isascii():
        notes.append("Read as Windows-1252. If letters look wrong, pass encoding=.")
    if re.search(rb"\r[^\n]", raw[:10_000]):
        return memoryview(bytes(raw).replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    return raw

"""Get a file's bytes, and its text. If it is no table, say what it is."""

import re
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np

MAX_BYTES = 500_000_000
_ENCODINGS = ["UTF-8", "UTF-16", "Windows-1252"]
_SAVE = "Copy its table into a spreadsheet, and save that as CSV UTF-8 or as .xlsx."
_OTHER_KINDS = {  # By how the file begins.
    rb"(?is)(<\?xml.*?>\s*|<!--.*?-->\s*)*<(!doctype html|html|head|body|table)[\s>][^,;]": (
        "a web page, and not a table. Go back to the page, and use its Download or Raw button. "
        "Or copy its table into a spreadsheet, and save that."
    ),
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": (
        "a compressed archive. Unpack it, and choose the table inside."
    ),
    rb"%PDF-": f"a PDF document. {_SAVE}",
}


def bytes_of(file: Path) -> memoryview:
    if not file.exists():
        raise _not_found(file)
    try:
        size, parts = file.stat().st_size, _parts_of_archive(file)
        unpacked = sum(part.file_size for part in parts)
        if max(size, unpacked) > MAX_BYTES:
            verb = "unpacks to" if parts else "is"
            limit = f"over the limit of {MAX_BYTES / 1e6:,.0f} MB. Save only the rows you need"
            raise ValueError(f"The file {verb} {max(size, unpacked) / 1e6:,.0f} MB, {limit}.")
        raw = np.fromfile(file, np.uint8).data  # Several times as quick as read_bytes.
    except OSError as error:
        why = "it is a folder" if file.is_dir() else error.strerror or error
        raise ValueError(f"Cannot open '{file}': {why}.") from None
    if kind := _other_archive([part.filename for part in parts]) or _other_kind(raw):
        raise ValueError(f"'{file.name}' is {kind}")
    return raw


def _not_found(file: Path) -> Exception:
    if re.match(r"(?i)(https?|ftp):[/\\]|www\.", str(file)):
        cure = "Download the file in your browser, put it beside this notebook, and give its name."
        return ValueError(f"That is a web address, and only files are read. {cure}")
    if re.search(r"[\x00-\x1f]", str(file)):
        fault = f"The path {str(file)!r} has a backslash that Python read as a code, such as \\n."
        return ValueError(rf'{fault} Put r before the quotes, as in r"D:\data\new.csv", or use /.')
    return FileNotFoundError(f"There is no file '{file}'. The working folder is {Path.cwd()}.")


def _parts_of_archive(file: Path) -> list[ZipInfo]:
    with suppress(BadZipFile), ZipFile(file) as archive:
        return archive.filelist
    return []


def _other_archive(names: list[str]) -> str:
    """What a zip file is, if it is not a workbook."""
    if not names or any(name.startswith("xl/") or name == "content.xml" for name in names):
        return ""
    if any(name.startswith(("word/", "ppt/", "Index/")) for name in names):
        return f"a document, and not a workbook that can be read. {_SAVE}"
    held = ", ".join(repr(name) for name in names[:3])
    return f"a zip archive, which holds {held}. Unpack it, and choose the table inside."


def _other_kind(raw: memoryview) -> str:
    beginning = bytes(raw[:2000]).removeprefix(b"\xef\xbb\xbf").lstrip()
    return next((kind for mark, kind in _OTHER_KINDS.items() if re.match(mark, beginning)), "")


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
        cure = (
            'Pass the encoding that it uses, such as encoding="shift_jis", or save it as '
            "CSV UTF-8 or as .xlsx."
        )
        raise ValueError(f"This is not text in {' or '.join(allowed)}. {cure}")
    if text.encoding == "cp1252" and not encoding and not shown.isascii():
        notes.append("Read as Windows-1252. If letters look wrong, pass encoding=.")
    if re.search(rb"\r[^\n]", raw[:10_000]):
        return memoryview(bytes(raw).replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    return raw

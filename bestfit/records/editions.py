"""Which edition of a lesson a file holds.

A stamp in the file says so, and survives a learner's edits. Its digest, of the text and tags as
they were shipped, tells editions apart. Its revision counts them, and so tells older from newer.
A notebook's stamp also lists its cells, so that an update can tell them from a learner's work.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from .events import digest
from .ipynb import DAMAGE, source_of, to_bytes
from .saving import MARK

# A notebook's stamp is in its metadata. A Markdown page's is a comment.
COMMENT = re.compile(rf"<!-- {MARK} (\{{.*?\}}) -->\n?")

# Version 0.1.0 stamped nothing. These are the digests of its files, which count as revision 0.
UNSTAMPED = {
    "00_start_here.ipynb": "1c40a87f4d25",
    "01_a_line_that_predicts.ipynb": "b4bfcdb3706f",
    "02_least_squares_by_hand.ipynb": "c6947fd65861",
    "03_how_wrong_is_a_line.ipynb": "e2874f4d83f9",
    "04_the_formula.ipynb": "ffd542f6978c",
    "05_gradient_descent.ipynb": "ebcaac0e577e",
    "06_making_descent_fast.ipynb": "8cced0526542",
    "07_more_than_one_input.ipynb": "04191d8b6427",
    "08_when_the_line_lies.ipynb": "3bb8f12cd2e6",
    "09_how_sure_are_we.ipynb": "c16b4b1fd004",
    "10_curves_ridge_and_lasso.ipynb": "caee5b180000",
    "11_real_houses.ipynb": "fdddd648c039",
    "12_your_own_data.ipynb": "baf25aec7349",
    "reference.md": "4d99f95044d4",
}

# Up to version 0.2.0, a stamp did not list the cells. This file has those of all such editions.
UNLISTED_CELLS = Path(__file__).with_name("unlisted_cells.txt")


class Edition(NamedTuple):
    revision: int
    digest: str


def is_older(copy: Path, lesson: Path) -> bool:
    """Whether the lesson has changed since the copy was made. A damaged copy is a ValueError."""
    stamp, actual = _read(copy)
    if not stamp.digest:
        raise ValueError(f"{copy.name} has no stamp.")
    current = _current(lesson)
    return current.digest not in (stamp.digest, actual) and stamp.revision <= current.revision


def stamped(lesson: Path) -> bytes:
    """A shipped lesson, with a stamp that is true of its text."""
    edition = _current(lesson)
    if edition == _read(lesson)[0]:
        return lesson.read_bytes()
    text = lesson.read_text(encoding="utf-8")
    if lesson.suffix == ".md":
        return f"<!-- {MARK} {json.dumps(edition._asdict())} -->\n{COMMENT.sub('', text)}".encode()
    notebook = json.loads(text)
    notebook["metadata"].setdefault(MARK, {}).update(edition._asdict(), cells=list_cells(notebook))
    return to_bytes(notebook)


def cell_digest(cell: dict[str, Any]) -> str:
    """Spacing and the kind of quotes do not count, since an editor may change them by itself."""
    return digest("".join(source_of(cell).split()).replace("'", '"'))[:8]


def list_cells(notebook: dict[str, Any]) -> str:
    """Each cell as `id:digest`, with spaces between."""
    return " ".join(f"{cell.get('id', '')}:{cell_digest(cell)}" for cell in notebook["cells"])


def _current(lesson: Path) -> Edition:
    stamp, actual = _read(lesson)
    return stamp if stamp.digest == actual else Edition(stamp.revision + 1, actual)


def _read(path: Path) -> tuple[Edition, str]:
    """The file's stamp, and the digest of its text as it is now. Outputs are no part of that."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix == ".md":
            comment = COMMENT.search(text)
            stamp, parts = json.loads(comment[1]) if comment else {}, [COMMENT.sub("", text)]
        else:
            notebook = json.loads(text)
            stamp = notebook["metadata"].get(MARK, {"digest": ""})
            parts = [_text_and_tags(cell) for cell in notebook["cells"]]
        edition = Edition(
            int(stamp.get("revision", 0)), stamp.get("digest", UNSTAMPED.get(path.name, ""))
        )
    except DAMAGE as error:
        raise ValueError(f"{path.name} cannot be read as a lesson.") from error
    return edition, digest(json.dumps(parts))


def _text_and_tags(cell: dict[str, Any]) -> str:
    """A tag can change what Run All does, so a new one is a correction too."""
    tags = cell.get("metadata", {}).get("tags", [])
    return " ".join([cell["cell_type"], source_of(cell), *sorted(tags)])

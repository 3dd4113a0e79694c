"""Pack the Python that a page runs: Pyodide, its standard library, the wheels and the course."""

import gzip
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

import bestfit
import helpers
from bestfit.records.copies import shipped
from helpers.datasets import FOLDER as DATA

from .fetch import HERE, node_program, run

# What no page uses: tests, and tools for compiling against NumPy.
UNUSED = re.compile(r"(.*/)?(tests|f2py|include|_examples|_pyinstaller)/.*|.*\.(pyi|pxd|a)")
NOT_FOR_A_PAGE = re.compile(r"bestfit/(reader|study|explore/chooser|book/site)/.*")


def pack_python(folder: Path) -> dict[str, bytes]:
    """From what `fetch` left in the folder, the files that worker.js asks for."""
    pyodide = folder / "node_modules" / "pyodide"
    _unpack(pyodide / "python_stdlib.zip", folder / "stdlib")
    for wheel in (folder / "wheels").glob("*.whl"):
        _unpack(wheel, folder / "packages")
    for name, content in _course():
        path = folder / "course" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for name in ("compile.mjs", "compile.py"):
        shutil.copy(HERE / name, folder)
    run([node_program("node"), "compile.mjs"], folder, "Pyodide could not load the course")
    large = {
        "interpreter": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "glue": (pyodide / "pyodide.asm.mjs").read_bytes(),
        **{name: _zipped(folder / name) for name in ("stdlib", "packages", "course")},
    }
    return {
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "lock.json": _without_packages(pyodide / "pyodide-lock.json"),
        # A plain host may not compress them, and one that knows `.gz` may unpack them on the way.
        **{f"{name}.bin": gzip.compress(content, mtime=0) for name, content in large.items()},
    }


def _unpack(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder, [n for n in opened.namelist() if not UNUSED.fullmatch(n)])


def _course() -> Iterator[tuple[str, bytes]]:
    """Each file, laid out as in an installed copy."""
    for package in (helpers, bestfit):
        root = Path(package.__path__[0])
        for path in root.rglob("*.py"):
            name = path.relative_to(root.parent).as_posix()
            if not NOT_FOR_A_PAGE.fullmatch(name):
                yield name, path.read_bytes()
    for path in DATA.glob("*.csv"):
        yield f"helpers/data/{path.name}", path.read_bytes()
    for path in shipped():
        if path.suffix == ".ipynb":  # the record and the checker read a lesson's cells
            notebook = json.loads(path.read_bytes())
            cells = [cell | {"outputs": []} for cell in notebook["cells"]]
            yield f"helpers/notebooks/{path.name}", json.dumps({"cells": cells}).encode()


def _without_packages(lock: Path) -> bytes:
    """Pyodide's list of packages is of files on another host, which must never be asked for."""
    return json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}).encode()


def _zipped(folder: Path) -> bytes:
    """Not compressed, as gzip does better on the whole. The same files give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
                opened.writestr(entry, path.read_bytes())
    return archive.getvalue()

"""The course's wheel, packed from the files that are running: a clone's, or an installed copy's.

An installed copy has no pyproject.toml, so hatchling cannot do this. hatch_build.py says what a
wheel holds, and `.ci/installs colab` checks that this one holds the same.
"""

import base64
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import bestfit
import helpers
from bestfit.records.copies import DATA_FILES, shipped
from helpers.folders import shipped_folder

LEFT_OUT = ["bestfit/refresh.py", "bestfit/jupyter.json", "helpers/data/*.py"]
SETTINGS = "etc/jupyter/jupyter_server_config.d/bestfit.json"
WHEEL = b"Wheel-Version: 1.0\nGenerator: bestfit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def course_wheel() -> tuple[str, bytes]:
    """Its file name and its content. The same files give the same bytes."""
    installed = distribution("bestfit")
    name = f"bestfit-{installed.version}"
    about = f"{name}.dist-info"
    files = {
        place: path.read_bytes()
        for place, path in _course_files()
        if not any(map(Path(place).match, LEFT_OUT))
    }
    for file in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{about}/{file}"] = (installed.read_text(file) or "").encode()
    files[f"{name}.data/data/{SETTINGS}"] = _jupyter_settings().read_bytes()
    files[f"{about}/WHEEL"] = WHEEL
    files[f"{about}/RECORD"] = _record(files, f"{about}/RECORD")

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for place in sorted(files):
            opened.writestr(zipfile.ZipInfo(place), files[place], zipfile.ZIP_DEFLATED)
    return f"{name}-py3-none-any.whl", archive.getvalue()


def _course_files() -> Iterator[tuple[str, Path]]:
    """Each file's place in the wheel, and where it is now."""
    folders = {
        "bestfit": Path(bestfit.__path__[0]),
        "helpers": Path(helpers.__path__[0]),
        "helpers/data": shipped_folder("data"),
    }
    for place, folder in folders.items():
        for path in folder.rglob("*"):
            inside = path.relative_to(folder)
            is_litter = any(part.startswith((".", "__pycache__")) for part in inside.parts)
            if path.is_file() and not is_litter:
                yield f"{place}/{inside.as_posix()}", path
    for path in [*shipped(), *DATA_FILES]:
        yield f"helpers/notebooks/{path.name}", path


def _jupyter_settings() -> Path:
    """A clone keeps them in the package. An installer puts them where Jupyter looks."""
    in_clone = Path(bestfit.__path__[0], "jupyter.json")
    if in_clone.exists():
        return in_clone
    (installed,) = (file for file in distribution("bestfit").files or [] if file.match(SETTINGS))
    return Path(installed.locate())


def _record(files: dict[str, bytes], own_place: str) -> bytes:
    lines = []
    for place, content in sorted(files.items()):
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{place},sha256={digest},{len(content)}\n")
    return "".join([*lines, f"{own_place},,\n"]).encode()

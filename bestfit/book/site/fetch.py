"""Fetch Pyodide, the editor and the wheels, as package.json and requirements.txt pin them."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
# The Python and the platform of the Pyodide in package.json.
FOR_PYODIDE = ["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"]


class BuildError(Exception):
    """Its message is for the person who ran the command."""


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(
        f"Building the site needs {name}, which is not on the PATH. Install Node.js 20 or later, "
        "which brings npm, and run this command again."
    )


def pip() -> list[str]:
    """An environment that uv has made has none of its own, and any other will do."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip") or shutil.which("pip3"):
        return [found]
    raise BuildError(
        "Building the site needs pip, which is not on the PATH. Run "
        f"`{sys.executable} -m ensurepip`, and then this command again."
    )


def fetch(folder: Path) -> None:
    """Fill `node_modules` and `wheels` in the folder."""
    npm, _, download = node_program("npm"), node_program("node"), [*pip(), "download"]
    shutil.copy(HERE / "package.json", folder)
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock"]
    run([npm, "install", *quietly], folder, "npm could not fetch Pyodide and the editor")
    wheels = ["--no-deps", "--only-binary=:all:", *FOR_PYODIDE, "--dest", "wheels"]
    wanted = ["--requirement", str(HERE / "requirements.txt")]
    run([*download, *wheels, *wanted], folder, "pip could not fetch NumPy for the browser")


def run(command: list[str], folder: Path, failure: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_lines = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise BuildError(f"{failure}, so nothing was written. It said:\n{last_lines}")

"""bestfit [FOLDER] [--copy-only]: copy the lessons to a working folder and open them."""

import argparse
import os
import sys
from pathlib import Path

# An installed copy keeps the lessons inside the package; a clone keeps them beside it.
PACKAGE = Path(__file__).resolve().parent
LESSONS = (
    PACKAGE / "notebooks" if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent / "notebooks"
)
FIRST = "00_start_here.ipynb"


def copy_lessons(folder: Path) -> list[str]:
    """Copy the lessons that the folder lacks, and return their names."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    for source in sorted([*LESSONS.glob("*.ipynb"), *LESSONS.glob("*.md")]):
        target = folder / source.name
        if os.path.lexists(target):
            continue
        file = target.open("xb")  # "x" cannot overwrite
        try:
            with file:
                file.write(source.read_bytes())
        except OSError:
            target.unlink()  # half a lesson would pass for the learner's own next time
            raise
        added.append(source.name)
    return added


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="bestfit",
        description="Copy the Best Fit lessons to a folder and open them in JupyterLab. "
        "Files that are already there are never changed.",
    )
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", default="my-lessons", help="default: my-lessons"
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    arguments = parser.parse_args()
    folder = Path(arguments.folder).expanduser().resolve()
    try:
        added = copy_lessons(folder)
    except OSError as error:
        sys.exit(f"Cannot copy the lessons to {folder}: {error.strerror}. Choose another folder.")
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    print(f"Your lessons are in {folder} ({len(added)} added, none changed).", flush=True)
    if not arguments.copy_only:
        from jupyterlab.labapp import LabApp

        os.chdir(folder)
        options = [f"--LabApp.default_url=/lab/tree/{FIRST}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container; Jupyter would refuse
            options.append("--allow-root")
        LabApp.launch_instance(argv=options)

"""The `bestfit` command: copy the lessons to a folder and open them, or do a teacher's job."""

import argparse
import os
import sys
from pathlib import Path

from .records.class_report import print_csv, print_table, read_class
from .records.copies import copy_lessons, new_backup, out_of_date
from .records.notebooks import in_folder, where_to_go_on


def prepare(folder: Path, update: bool) -> None:
    """Fill the folder, and say what was done and which copies are out of date."""
    stale = out_of_date(folder)
    if update and stale:
        backup = new_backup(folder)
        print(f"Moving your old copies, with your work in them, to {backup}", flush=True)
        for name in stale:
            (folder / name).rename(backup / name)
            print(f"  {name}", flush=True)
    added = copy_lessons(folder)
    updated = len(stale) if update else 0
    changes = f"{updated} updated" if updated else "none changed"
    print(f"Your lessons are in {folder} ({len(added) - updated} added, {changes}).")
    if stale and not update:
        print(*(f"  {name} {reason}." for name, reason in stale.items()), sep="\n")
        print(
            "To get new copies, run this command again with --update on the end.\n"
            "It first moves the old ones, with your work in them, to a dated folder."
        )
    sys.stdout.flush()


def located(name: str) -> Path:
    try:
        return Path(os.path.abspath(Path(name).expanduser()))
    except (RuntimeError, OSError):  # an unknown ~user, or a deleted working folder
        sys.exit(f"Cannot find where {name} is. Give the folder's full path.")


def hand_out(folder: Path) -> None:
    from .book.handouts import write_handouts  # nbconvert is slow to import

    try:
        print(write_handouts(folder))
    except OSError as error:
        sys.exit(f"Cannot write the handouts to {folder}: {error.strerror}. Choose another folder.")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this command again to finish.")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="bestfit",
        description="Copy the Best Fit lessons to a folder and open them in JupyterLab. "
        "Files that are already there are never overwritten.",
    )
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", default="my-lessons", help="default: my-lessons"
    )
    parser.add_argument(
        "--update",
        action="store_true",
        help="replace out-of-date copies, first moving them to a dated folder inside FOLDER",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--progress",
        metavar="FOLDER",
        nargs="+",
        help="report on a class, with a folder for each learner",
    )
    parser.add_argument(
        "--csv", action="store_true", help="with --progress: a row for each exercise"
    )
    parser.add_argument(
        "--handouts", metavar="FOLDER", help="write the course as HTML pages, to read or print"
    )
    arguments = parser.parse_args()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    if arguments.csv and not arguments.progress:
        parser.error("--csv goes with --progress FOLDER...")
    if arguments.handouts is not None:
        if arguments.progress or arguments.update or not arguments.handouts:
            parser.error("--handouts takes one folder, and no other option")
        return hand_out(located(arguments.handouts))
    if arguments.progress:
        if not (learners := read_class([*map(located, arguments.progress)])):
            sys.exit("Give --progress a folder for each learner.")
        return (print_csv if arguments.csv else print_table)(learners)
    folder = located(arguments.folder)
    try:
        prepare(folder, arguments.update)
    except OSError as error:
        sys.exit(
            f"Cannot copy the lessons to {folder}: {error.strerror}. Nothing is lost. "
            "Choose another folder, or put that right and run this command again."
        )
    except KeyboardInterrupt:
        sys.exit("Stopped. Nothing is lost. Run this command again to finish.")
    if not arguments.copy_only:
        from jupyterlab.labapp import LabApp

        os.chdir(folder)
        options = [f"--LabApp.default_url=/lab/tree/{where_to_go_on(folder, in_folder(folder)[0])}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container; Jupyter would refuse
            options.append("--allow-root")
        LabApp.launch_instance(argv=options)

"""The `bestfit` command: copy the lessons to a folder and open them, or do a teacher's job."""

import argparse
import os
import sys
from pathlib import Path

from .records import class_report, in_folder, where_to_go_on
from .records.backups import unfinished
from .records.copies import copy_lessons, out_of_date
from .records.recorder import Recorder


def prepare(folder: Path, update: bool) -> None:
    """Fill the folder, and say what was done and which copies are out of date."""
    if update:
        _update(folder)
    else:
        _copy(folder)
    sys.stdout.flush()
    Recorder(folder).take_over()  # now, since they may clear the outputs before they run a cell


def _copy(folder: Path) -> None:
    stale = out_of_date(folder)
    print(f"Your lessons are in {folder} ({len(copy_lessons(folder))} added, none changed).")
    for name, reason in stale.items():
        print(f"  {name} {reason}.")
    if unfinished(folder):
        print(
            "An update has not finished, so some answers may be only in your old copies.\n"
            "Shut JupyterLab down, and run this command again with --update on the end."
        )
    elif stale:
        print(
            "For new copies, shut JupyterLab down and run this command again with --update on the "
            "end.\nIt copies your answers into the new lessons, and keeps the old copies in a "
            "dated folder."
        )


def _update(folder: Path) -> None:
    from .records.update import update_lessons  # only an update needs filelock

    outcome = update_lessons(folder)
    for line in outcome.lines():
        print(line)
    changes = f"{len(outcome.updated)} updated" if outcome.updated else "none changed"
    print(f"Your lessons are in {folder} ({len(outcome.added)} added, {changes}).")
    if outcome.updated:
        print(
            "If JupyterLab is still open, shut it down without saving: it still shows the old "
            "copies,\nand would save them over the new ones."
        )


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


def build_site(folder: Path, url: str) -> None:
    from .book.site.build import write_site
    from .book.site.fetch import BuildError

    try:
        print(write_site(folder, url))
    except BuildError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write the site to {folder}: {error.strerror}. Choose another folder.")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this command again to finish.")


def parse_arguments() -> argparse.Namespace:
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
        help="replace out-of-date copies, copying your answers into the new ones and keeping the "
        "old copies in a dated folder inside FOLDER; shut JupyterLab down first",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--progress",
        metavar="PATH",
        nargs="+",
        help="report on a class: a folder or a notebook for each learner, such as class/*",
    )
    parser.add_argument(
        "--csv",
        action="store_true",
        help="with --progress: a row for each exercise, question and review",
    )
    parser.add_argument(
        "--handouts", metavar="FOLDER", help="write the course as HTML pages, to read or print"
    )
    parser.add_argument(
        "--site", metavar="FOLDER", help="write the course as a web site; this needs npm and pip"
    )
    parser.add_argument(
        "--url",
        metavar="ADDRESS",
        default="",
        help="with --site: where the site will be, so that it can hold notebooks for Colab",
    )
    arguments = parser.parse_args()
    if arguments.url and not arguments.site:
        parser.error("--url goes with --site FOLDER")
    if arguments.csv and not arguments.progress:
        parser.error("--csv goes with --progress PATH...")
    has_other_job = arguments.progress or arguments.update
    if arguments.handouts is not None and (has_other_job or not arguments.handouts):
        parser.error("--handouts takes one folder, and no other option")
    if arguments.site is not None and (has_other_job or arguments.handouts or not arguments.site):
        parser.error("--site takes one folder, and no other option but --url")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    if arguments.handouts:
        return hand_out(located(arguments.handouts))
    if arguments.site:
        return build_site(located(arguments.site), arguments.url)
    if arguments.progress:
        return class_report.report(arguments.progress, arguments.csv)
    folder = located(arguments.folder)
    try:
        prepare(folder, arguments.update)
    except OSError as error:
        sys.exit(
            f"Cannot copy the lessons to {folder}: {error.strerror}. Nothing is lost. Choose "
            "another folder, or correct that problem and run this command again."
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

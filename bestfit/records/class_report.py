"""bestfit --progress: who has done what, and each exercise's commonest mistakes."""

import csv
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from .notebooks import NOT_YET, PASSED, Record, exercises, in_folder, notebooks_in

Class = dict[str, dict[str, Record]]  # each learner's record of each exercise


def read_class(folders: Sequence[Path]) -> Class:
    """What cannot be read is named on stderr, and passed over."""
    folders = [*dict.fromkeys(folders)]
    names, learners = Counter(folder.name for folder in folders), Class()
    for folder in folders:
        if not folder.is_dir():
            print(f"{_plain(str(folder))} is not a folder.", file=sys.stderr)
            continue
        name = folder.name if names[folder.name] == 1 else f"{folder.parent.name}/{folder.name}"
        learners[str(folder) if name in learners else name], damaged = in_folder(folder)
        for line in [*damaged, *_doubts(folder)]:
            print(_plain(line), file=sys.stderr)
    # An exercise of the teacher's that one learner has met is one that the others have not.
    known = {name: r.lesson for records in learners.values() for name, r in records.items()}
    return {
        learner: {name: records.get(name, Record(lesson)) for name, lesson in known.items()}
        for learner, records in learners.items()
    }


def _doubts(folder: Path) -> Iterator[str]:
    """Signs that a folder is not one learner's, when its rows would look plausible all the same."""
    paths = [*notebooks_in(folder)]
    current = [p for p in paths if not p.parent.name.startswith("old-lessons-")]
    homes = {path.parent for path in current if path.stem in exercises()}
    if not paths:
        yield f"{folder} holds no notebooks."
    elif len(homes) > 1 and folder not in homes:
        yield (
            f"{folder} holds {len(homes)} folders of lessons, which are counted as one learner's. "
            f"For a class, give {folder / '*'}"
        )


def _plain(text: str) -> str:
    """With nothing that would steer a terminal, or start a new row."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _not_a_formula(text: str) -> str:
    text = _plain(text)
    return f"'{text}" if text.lstrip().startswith((*"=+-@", *"＝＋－＠")) else text


def print_csv(learners: Class) -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["learner", "lesson", "exercise", "status", "cause", "tries"])
    for learner, records in learners.items():
        for name, record in records.items():
            texts = [learner, record.lesson, name, record.status, record.cause]
            rows.writerow([*map(_not_a_formula, texts), record.tries])


def print_table(learners: Class) -> None:
    lessons: dict[str, list[str]] = {}
    for name, record in next(iter(learners.values())).items():
        lessons.setdefault(record.lesson, []).append(name)
    heads = [_plain(name.split("_")[0] if name in exercises() else name[:8]) for name in lessons]
    table = [["", *heads], ["out of", *(str(len(names)) for names in lessons.values())]]
    for learner, records in learners.items():
        statuses = [[records[name].status for name in names] for names in lessons.values()]
        marks = (
            f"{s.count(PASSED)}{'*' * (NOT_YET in s)}" if {PASSED, NOT_YET} & {*s} else "-"
            for s in statuses
        )
        table.append([_plain(learner), *marks])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    print(
        "Exercises passed in each lesson. * marks one that has been tried and is not yet right.\n"
    )
    for row in table:
        print("  ".join(map(str.ljust, row, widths)).rstrip())

    print("\nEach exercise that has been tried, with how many learners made each mistake:")
    for lesson, names in lessons.items():
        for name in names:
            found = [records[name] for records in learners.values()]
            statuses_of = Counter(record.status for record in found)
            causes = Counter(c for r in found for c in dict.fromkeys([*r.causes, r.cause]) if c)
            if statuses_of[PASSED] or statuses_of[NOT_YET]:
                counts = f"{statuses_of[PASSED]} passed, {statuses_of[NOT_YET]} not yet"
                print(_plain(f"{lesson}  {name}: {counts}"))
                for cause, learners_who in causes.most_common(3):
                    print(f"  {learners_who:3}  {_plain(cause)[:100]}")

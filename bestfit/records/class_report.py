"""bestfit --progress: who has done what, and each exercise's commonest mistakes."""

import csv
import errno
import io
import os
import sys
import unicodedata
from collections import Counter

from .course import exercises, questions
from .events import NOT_ATTEMPTED, NOT_YET, PASSED, SEEN, Record
from .learners import find_learners

Class = dict[str, dict[str, Record]]  # each learner's record of each exercise, or of each question
Reviews = dict[str, dict[str, set[str]]]  # for each learner and review, the seeds finished

COLUMNS = ["learner", "lesson", "exercise", "status", "cause", "tries", "solution_seen", "kind"]
# A question has words of its own, so that counting the rows that say "passed" counts exercises.
QUESTION_STATUSES = {PASSED: "right", NOT_YET: "wrong"}


def report(names: list[str], as_csv: bool) -> None:
    """`names` are the folders, files or patterns, as they were typed."""
    if isinstance(sys.stdout, io.TextIOWrapper) and (as_csv or not sys.stdout.isatty()):
        sys.stdout.reconfigure(encoding="utf-8")  # on Windows a file would get cp1252, say
    learners = {name: work.records() for name, work in find_learners(names, _warn).items()}
    if not learners:
        sys.exit("Give --progress a folder for each learner.")
    done = _filled_in({name: records.exercises for name, records in learners.items()})
    asked = _filled_in({name: records.questions for name, records in learners.items()})
    reviews = {name: records.reviews for name, records in learners.items()}
    try:
        if as_csv:
            _print_csv(done, asked, reviews)
        else:
            _print_table(done)
            _print_exercises(done)
            _print_questions(asked)
            _print_reviews(reviews)
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # a closed pipe; the same on Windows
            sys.exit(f"Cannot write the report: {error.strerror}.")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit


def _warn(line: str) -> None:
    print(_plain(line), file=sys.stderr)


def _filled_in(learners: Class) -> Class:
    """What only some learners have met, such as a teacher's exercise, the others have not tried."""
    known = {name: r.lesson for records in learners.values() for name, r in records.items()}
    return {
        learner: {name: records.get(name, Record(lesson)) for name, lesson in known.items()}
        for learner, records in learners.items()
    }


def _by_lesson(learners: Class) -> dict[str, list[str]]:
    lessons: dict[str, list[str]] = {}
    for name, record in next(iter(learners.values())).items():
        lessons.setdefault(record.lesson, []).append(name)
    return lessons


def _plain(text: str) -> str:
    """With nothing that would steer a terminal, or start a new row."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _not_a_formula(text: str) -> str:
    text = _plain(text)
    return f"'{text}" if text.lstrip().startswith((*"=+-@", *"＝＋－＠")) else text


def _print_csv(done: Class, asked: Class, reviews: Reviews) -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(COLUMNS)
    for learner, records in done.items():
        for name, record in records.items():
            texts = map(_not_a_formula, [learner, record.lesson, name, record.status, record.cause])
            rows.writerow([*texts, record.tries, record.solution_seen, "exercise"])
    for learner, records in asked.items():
        for name, record in records.items():
            if status := QUESTION_STATUSES.get(record.status):
                texts = map(_not_a_formula, [learner, record.lesson, name, status, record.cause])
                rows.writerow([*texts, record.tries, "", "question"])
    for learner, finished in reviews.items():
        for name, seeds in finished.items():
            texts = map(_not_a_formula, [learner, "", name, "finished", ""])
            rows.writerow([*texts, len(seeds), "", "review"])


def _print_table(learners: Class) -> None:
    lessons = _by_lesson(learners)
    heads = [_plain(name.split("_")[0] if name in exercises() else name) for name in lessons]
    table = [["", *heads], ["out of", *(str(len(names)) for names in lessons.values())]]
    for learner, records in learners.items():
        marks = (_mark([records[name].status for name in names]) for names in lessons.values())
        table.append([_plain(learner), *marks])
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    print(
        "Exercises passed in each lesson. * marks one that has been tried and is not yet right.\n"
    )
    for row in table:
        cells = zip(row, widths, strict=True)
        print("  ".join(text + " " * (width - _width(text)) for text, width in cells).rstrip())


def _mark(statuses: list[str]) -> str:
    if NOT_YET in statuses:
        return f"{statuses.count(PASSED)}*"
    return str(statuses.count(PASSED) or "-")


def _width(text: str) -> int:
    """In a terminal, where 张 takes two columns."""
    letters = unicodedata.normalize("NFC", text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _print_exercises(learners: Class) -> None:
    print("\nEach exercise that has been tried, with how many learners made each mistake:")
    for lesson, names in _by_lesson(learners).items():
        for name in names:
            found = [records[name] for records in learners.values()]
            statuses = Counter(record.status for record in found)
            saw = sum(record.solution_seen == SEEN for record in found)
            counts = f"{statuses[PASSED]} passed, {statuses[NOT_YET]} not yet"
            if saw:
                counts += f"; {saw} saw the solution before passing"
            if saw or statuses[NOT_ATTEMPTED] < len(found):
                _print_with_mistakes(f"{lesson}  {name}: {counts}", found)


def _print_questions(learners: Class) -> None:
    lessons = _by_lesson(learners)
    if lessons:
        print("\nEach question that has been answered, with how many picked each wrong option:")
    for lesson in sorted(lessons, key=lambda lesson: (lesson not in questions(), lesson)):
        for name in lessons[lesson]:
            found = [records[name] for records in learners.values() if records[name].tries]
            at_once = sum(not record.causes for record in found)
            counts = f"{at_once} of {len(found)} right at the first try"
            _print_with_mistakes(f"{lesson}  {name}: {counts}", found)


def _print_reviews(learners: Reviews) -> None:
    names = sorted({name for finished in learners.values() for name in finished})
    if names:
        print("\nEach review that has been finished, and by whom:")
    for name in names:
        who = [learner for learner, finished in learners.items() if name in finished]
        print(_plain(f"{name}: {len(who)} of {len(learners)} ({', '.join(who)})"))


def _print_with_mistakes(heading: str, records: list[Record]) -> None:
    print(_plain(heading))
    causes = Counter(cause for record in records for cause in record.causes)
    for cause, learners_who in causes.most_common(3):
        print(f"  {learners_who:3}  {_plain(cause)[:100]}")

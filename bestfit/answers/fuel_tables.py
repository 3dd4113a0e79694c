"""Judge lesson 05b's tables: the file as it is read, the rows that are kept, and their split."""

from collections import Counter
from typing import Any

import numpy as np

from bestfit.checker.errors.value_kinds import is_table, kind_of
from helpers.formatting import listed
from helpers.inputs import Array

from .fuel_data import FILE, KEPT, NO_GAPS, TEST, TRAINING, X, Y, cars, column, row_sets

Verdict = tuple[Any, ...]  # whether it passes, what to say, and a label if it names a cause

SPLIT_SETTINGS = "`test_size=0.25` and `random_state=0`"


def judge_table(answer: Any) -> Verdict:
    if isinstance(answer, str):
        return False, "That is text. Give the file's name to `pd.read_csv`.", "file not read"
    if fault := _not_the_cars(answer):
        return fault
    if len(answer) != len(cars()):
        return (
            False,
            (
                f"Your table has {len(answer)} rows, and the file has {len(cars())}. "
                "Keep every row for now. Use `head` or `describe` in a cell of its own."
            ),
            "not the whole file",
        )
    if _count(_pairs_in(answer)) != _count(_pairs_at(slice(None))):
        return False, f"Your table's numbers differ from the course's.{_fresh_copy()}"
    return True, f"Your table has all {len(answer)} cars."


def judge_rows(answer: Any) -> Verdict:
    if answer is None:
        return False, (
            "That is `None`. With `inplace=True`, `dropna` changes the table and gives back "
            "`None`. If you used that setting, remove it, and run step 1 again first."
        )
    if fault := _not_the_cars(answer):
        return fault
    pairs, wanted = _pairs_in(answer), _pairs_at(row_sets()[KEPT])
    if _are_equal(pairs, wanted):
        dropped = len(cars()) - len(wanted)
        return True, f"You kept {len(wanted)} cars, and lost only the {dropped} with no `{Y}`."
    return False, *_fault_in_rows(pairs, wanted)


def _fault_in_rows(pairs: Array, wanted: Array) -> tuple[str, ...]:
    if gaps := int(np.isnan(pairs).any(axis=1).sum()):
        return (
            f"Your table still has {gaps} rows with a gap in `{Y}` or `{X}`. Name those columns in "
            "`subset`. `dropna` gives back a new table, so it is that result which needs the name."
        ), "gaps left"
    if _count(pairs) == _count(wanted):
        return (
            "Those are the right cars, in another order. Keep the order of the file, so that your "
            "split in step 4 is the same as the check's."
        ), "rows in another order"
    if _count(pairs) == _count(_pairs_at(row_sets()[NO_GAPS])):
        return (
            f"You kept {len(pairs)} cars: those with no gap in any column. That loses "
            f"{len(wanted) - len(pairs)} cars whose only gap is in `horsepower`, which this "
            "question does not use. Start from the whole table, and use `subset` to name only the "
            "columns that you need."
        ), "dropped for every column"
    if len(pairs) == len(cars()) and not _count(wanted) - _count(pairs):
        return (
            f"The gaps in `{Y}` have been filled with numbers. The model would learn from those as "
            "if they had been measured. Drop those rows instead."
        ), "gaps filled"
    return (
        f"Your table has {len(pairs)} rows. They are not the {len(wanted)} cars that have both "
        f"`{X}` and `{Y}`.",
    )


def judge_split(answer: Any) -> Verdict:
    """Two tables, or the four parts that `train_test_split(X, y)` gives."""
    if not (isinstance(answer, list | tuple) and len(answer) in (2, 4)):
        return (
            False,
            (
                f"That is {kind_of(answer)}. This step needs both parts, as `train_test_split` "
                "gives them: the training rows, and then the test rows."
            ),
            "not two parts",
        )
    if len(answer) == 4:
        parts = [_side_by_side(answer[0], answer[2]), _side_by_side(answer[1], answer[3])]
    elif fault := _not_the_cars(answer[0]) or _not_the_cars(answer[1]):
        return False, f"Each part must be a table of cars. {fault[1]}", *fault[2:]
    else:
        parts = [*map(_pairs_in, answer)]
    train, test = parts
    if train is None or test is None:
        return False, (
            "Four parts must be in the order that `train_test_split(X, y)` gives: X for training, "
            f"X for testing, y for training, y for testing. X is `{X}` alone, and y is `{Y}`."
        )
    if _is(train, TRAINING) and _is(test, TEST):
        return True, (
            f"You have {len(train)} cars to learn from, and {len(test)} for the test. The hints "
            "for the next steps call them `fuel_train` and `fuel_test`."
        )
    return False, *_fault_in_split(train, test)


def _fault_in_split(train: Array, test: Array) -> tuple[str, ...]:
    both, sizes = np.concatenate([train, test]), f"{len(train)} and {len(test)} rows"
    if _is(train, TEST) and _is(test, TRAINING):
        return "The parts are the wrong way round. The training rows come first.", "parts swapped"
    if _is(both[:, ::-1], KEPT):
        return f"X and y are swapped. X is `{X}`, and it comes first.", "x and y swapped"
    if np.isnan(both).any():
        return "Some of these rows have a gap. Split the table from step 2.", "gaps left"
    if not _is(both, KEPT):
        return (
            f"Your parts have {sizes}. Together they are not the {len(row_sets()[KEPT])} cars "
            f"that have both `{X}` and `{Y}`. Split the table from step 2.",
        )
    if len(test) != len(row_sets()[TEST]):
        return (
            f"Your parts have {sizes}, so {len(test) / len(both):.0%} of the cars are test rows. "
            f"Use {SPLIT_SETTINGS}."
        ), "another test size"
    return (
        "The sizes are right, but other cars are in your test set. The check can follow your "
        "next steps only if it has the same split. Use `train_test_split`, with "
        f"{SPLIT_SETTINGS} and no other setting."
    ), "another split"


def _not_the_cars(answer: Any) -> Verdict | None:
    if not is_table(answer):
        return False, f"That is {kind_of(answer)}, and this step needs a table.", "not a table"
    if missing := [f"`{name}`" for name in (X, Y) if name not in answer.columns]:
        has = listed(f"`{name}`" for name in answer.columns[:8]) or "none"
        words = f"Your table has no column {listed(missing, 'or')}. Its columns are: {has}."
        advice, cause = _why_columns_are_missing(answer)
        return False, words + advice, cause
    if answer[[X, Y]].select_dtypes("number").shape[1] != 2:
        return False, f"`{X}` and `{Y}` must each be one column of numbers.{_fresh_copy()}"
    return None


def _why_columns_are_missing(table: Any) -> tuple[str, str]:
    first_row = [str(value) for value in table.head(1).to_numpy().ravel()]
    if X in first_row and Y in first_row:
        return (
            " The names are in its first row, as if they were a car. `pd.read_csv` uses the "
            "file's first line as the names, unless it is given `header` or `names`."
        ), "names read as a row"
    if any(value.endswith(FILE.name) for value in first_row):
        return (
            " It holds the file's name, and not what is in the file. `pd.read_csv` reads a file."
        ), "file not read"
    if len(table) == len(cars()) and [*table.columns] == [*cars().dropna(axis=1).columns]:
        return (
            " Those are the columns that have no gap, and every row is still there. `dropna` drops "
            "columns if it is given `axis=1`, and rows if it is not."
        ), "columns dropped for rows"
    return _fresh_copy(), "column missing"


def _fresh_copy() -> str:
    """Advice, if the file in the learner's folder is not the course's."""
    own = FILE.relative_to(FILE.parent)
    if not own.is_file() or own.read_bytes().splitlines() == FILE.read_bytes().splitlines():
        return ""
    return (
        f" The `{FILE.name}` in this folder is not the course's file. Give it another name, and "
        "start the course again with `bestfit`, which adds a new copy."
    )


def _side_by_side(x: Any, y: Any) -> Array | None:
    if is_table(x) and X in x.columns:
        x = x[X]
    try:
        pairs = np.column_stack([x, y]).astype(float)
    except (TypeError, ValueError):
        return None
    return pairs if pairs.shape[1] == 2 else None


def _pairs_in(table: Any) -> Array:
    return table[[X, Y]].to_numpy(float, na_value=np.nan)


def _pairs_at(positions: Any) -> Array:
    return np.column_stack([column(X), column(Y)])[positions]


def _count(pairs: Array) -> Counter[tuple[float, ...]]:
    """Cars are known by their values, since a learner may have renumbered the rows."""
    return Counter(map(tuple, np.nan_to_num(pairs, nan=-np.inf).round(4).tolist()))


def _are_equal(pairs: Array, wanted: Array) -> bool:
    return pairs.shape == wanted.shape and np.allclose(pairs, wanted)


def _is(pairs: Array, rows: str) -> bool:
    return _count(pairs) == _count(_pairs_at(row_sets()[rows]))

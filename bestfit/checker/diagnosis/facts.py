"""What was seen by running the learner's working. Nothing here is a guess, or blames anything."""

import ast
from typing import Any

import numpy as np

from helpers.formatting import listed
from helpers.inputs import Array

from ..answer_key import key_of
from ..comparison import same, written
from ..runner import as_numbers
from ..working.excerpts import text_of
from ..working.observation import Working
from ..working.quantities import Quantity, is_by_hand, quantities_of, rows_of
from .attempt import Attempt
from .edits import function_name
from .fits import facts_about_models

MOST_NAMED = 5
MOST_SHOWN = 30  # values of one step
FITTING = ("ols", "fit", "train_test_split")  # what these give is not for printing
LONGEST_QUOTE = 60  # characters


def facts_about(attempt: Attempt, is_explained: bool) -> str:
    """With a cause already given, an unknown step would only distract from it."""
    sentences = [_on_one_case(attempt), _right_parts(attempt)]
    if working := attempt.working:
        known = _known_steps(working, is_explained)
        sentences.append(known)
        if not (is_explained or attempt.run.error):
            sentences += [
                _from_earlier_cells(working),
                _where_it_parts(working, attempt.case, "After that" if known else "Step by step"),
                facts_about_models(attempt),
            ]
    return " ".join(filter(None, sentences))


def _on_one_case(attempt: Attempt) -> str:
    exercise, got = attempt.exercise, attempt.run.numbers
    if not exercise.cases or got is None:
        return ""
    pairs = zip(exercise.argument_names, exercise.cases[attempt.case], strict=False)
    given = ", ".join(f"{name} = {_argument(value)}" for name, value in pairs)
    right = written(attempt.key.right[attempt.case])
    got = np.where(abs(got) < attempt.key.dust, 0, got)
    return f"With {given}, your {exercise.kind} gives {written(got)}. It should give {right}."


def _argument(value: Any) -> str:
    if not isinstance(value, np.ndarray | int | float | np.number) or as_numbers(value) is None:
        return repr(value)[:LONGEST_QUOTE]
    return f"[{written(value)}]" if np.shape(value) == (1,) else written(value)


def _right_parts(attempt: Attempt) -> str:
    names, results = attempt.exercise.parts, attempt.results
    if len(names) < 2 or any(got is None or got.size != len(names) for got in results):
        return ""
    got, right = np.array(results), np.array(attempt.key.right)
    good = [n for i, n in enumerate(names) if same(got[:, i], right[:, i], dust=attempt.key.dust)]
    bad = [name for name in names if name not in good]
    if not (good and bad):
        return ""
    return f"In your result, {listed(good)} is right and {listed(bad)} is not."


def _known_steps(working: Working, is_explained: bool) -> str:
    """The furthest steps that have a meaning, and any that the learner gave a name."""
    known = {node: meaning for node, meaning in working.meanings.items() if _is_news(node, meaning)}
    known = {node: meaning for node, meaning in known.items() if not _is_by_chance(node, working)}
    verb = "is"
    if is_by_hand(working.exercise):  # typed numbers can be read in several ways, so claim less
        verb = "equals"
        known = {
            node: meaning
            for node, meaning in known.items()
            if meaning.name
            and (meaning.is_in_solution or _variable(node))
            and not (meaning.is_a_row and is_explained)
        }
    earlier = working.leading_to([*known])
    statements: dict[Quantity, str] = {}
    for node, meaning in known.items():
        if node not in earlier or (_variable(node) and meaning.name):
            name = meaning.name or "one of the solution's steps"
            statements.setdefault(meaning, f"{_quoted(node, working)} {verb} {name}")
    if not statements:
        return ""
    return f"In your calculation, {listed([*statements.values()][-MOST_NAMED:])}."


def _is_by_chance(node: Any, working: Working) -> bool:
    """A round number from an earlier cell, such as a leftover 5, may stand for anything."""
    names = (each for each in working.leading_to([node]) if isinstance(each, ast.Name))
    return any(
        isinstance(working.replay.outside.get(name.id), float) and name not in working.meanings
        for name in names
    )


def _is_news(node: Any, meaning: Quantity) -> bool:
    """It is no news that `x` is x, that `len(x)` counts it, or that a typed number is given."""
    if meaning.is_given or isinstance(node, ast.Tuple) or function_name(node) == "len":
        return False
    if meaning.name and not meaning.is_a_row:
        return True
    return meaning.is_in_solution and meaning.values[0].size == 1 and _is_calculation(node)


def _from_earlier_cells(working: Working) -> str:
    """What the notebook's variables hold, where that is not one of the exercise's quantities."""
    held = {
        node.id: f"`{node.id}` is {written(values)}"
        for node, values in working.steps[0].items()
        if isinstance(node, ast.Name)
        and np.ndim(working.replay.outside.get(node.id, [[]])) < 2
        and not hasattr(working.replay.outside[node.id], "predict")
        and node not in working.meanings
    }
    return f"From earlier cells, {listed([*held.values()][:MOST_NAMED])}." if held else ""


def _where_it_parts(working: Working, case: int, opening: str) -> str:
    """What the steps give once they leave the known ones. None is singled out: any may be right."""
    meanings, steps = working.meanings, working.steps[case]
    possible = [*meanings, *(node for node in steps if _may_be_known(node, working))]
    settled = working.leading_to(possible) | {*possible}
    unknown = [node for node in steps if node not in settled and _is_calculation(node)]
    printable = [
        node
        for node in unknown
        if function_name(node) not in FITTING
        and steps[node].size <= MOST_SHOWN
        and not _shows_the_answer(steps[node], working)
    ]
    inner = {part for node in unknown for part in ast.walk(node) if part is not node}
    whole = [node for node in printable if node not in inner][-MOST_NAMED:]
    if not whole:
        return ""
    values = listed(f"{_quoted(node, working)} gives {written(steps[node])}" for node in whole)
    return f"{opening}, {values}."


def _shows_the_answer(values: Array, working: Working) -> bool:
    """A loop that goes on too long passes through it."""
    right = key_of(working.exercise).right[0]
    return not working.exercise.cases and right.size == 1 and bool(np.isclose(values, right).any())


def _may_be_known(node: Any, working: Working) -> bool:
    """It has a quantity's value, though that could not be proved on other numbers."""
    if working.exercise.cases or not _is_calculation(node):
        return False
    known = quantities_of(working.exercise)
    if is_by_hand(working.exercise):
        known = [*known, *rows_of(known)]
    return any(same(working.steps[0][node], each.values[0]) for each in known)


def _is_calculation(node: Any) -> bool:
    """`a + b + c` is one calculation, and `np.array(...)` or `len(x)` is none."""
    if isinstance(node, ast.Call):
        return function_name(node) not in (
            "array",
            "asarray",
            "to_numpy",
            "reshape",
            "load",
            "len",
            "float",
            "list",
        )
    if not isinstance(node, ast.BinOp):
        return False
    adding, parent = ast.Add | ast.Sub, vars(node)["parent"]
    outer = parent.op if isinstance(parent, ast.BinOp) else None
    if isinstance(node.op, adding):
        return not (isinstance(outer, adding) and parent.left is node)
    return not (isinstance(node.op, ast.Mult) and isinstance(outer, ast.Mult))


def _variable(node: Any) -> str:
    """The name that this step is given, unless the name is used for other things too."""
    statement = vars(node)["parent"]
    if not (isinstance(statement, ast.Assign) and node is statement.value):
        return ""
    name = text_of(statement.targets[0])
    siblings = ast.walk(vars(statement)["parent"])
    stores = [n for n in siblings if isinstance(getattr(n, "ctx", None), ast.Store)]
    return name if [*map(text_of, stores)].count(name) == 1 else ""


def _quoted(node: Any, working: Working) -> str:
    text = _variable(node)
    if text in ("", working.exercise.name):
        text = text_of(node)
    if len(text) > LONGEST_QUOTE:
        text = f"{text[: LONGEST_QUOTE - 1]}…"
    return f"`{text}`"

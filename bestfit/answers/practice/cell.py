"""Read the cell that calls `practice` or `check`, to see what else is in it."""

import ast
from dataclasses import dataclass
from types import FrameType
from typing import Any

from bestfit.checker.working.source import enclosing, node_at
from bestfit.records.events import digest
from bestfit.shell import cell_id, running_shell


@dataclass(frozen=True)
class Call:
    cell: str | None = None  # its id, if the notebook sends one
    variable: str = ""  # the name that the problem is given
    code: str = ""  # a digest of the cell
    is_answered: bool = False  # the cell checks an answer that was typed before it ran
    holds_work: bool = False  # an answer, some working, or a call for a hint or the solution
    is_inside_check: bool = False  # as in check(practice(...), answer), where nothing shows it
    has_check: bool = False  # the cell calls `check` on it
    is_blank: bool = False  # and each of those calls has `...` as its answer


def call_at(caller: FrameType, is_review: bool = False) -> Call:
    node = node_at(caller) if running_shell() else None
    if not node:
        return Call()
    statement = [node, *enclosing(node)][-1]
    cell = statement.parent
    variable = ast.unparse(node.parent.targets[0]) if isinstance(node.parent, ast.Assign) else ""
    problem = None if is_review else variable or ast.unparse(node)
    checks = _about(problem, _calls(cell, "check"))
    has_an_answer = any(map(_has_an_answer, checks))
    is_answered = holds_work = False
    if isinstance(statement, ast.Assign | ast.Expr) and (is_review or not _answers_any(cell)):
        helps = _about(problem, _calls(cell, "hint", "solution")) if variable else []
        is_answered = has_an_answer
        holds_work = is_answered or bool(helps) or bool(checks and _has_working(cell))
    is_inside_check = any(node in ast.walk(call.args[0]) for call in _calls(cell, "check"))
    code = digest(ast.unparse(cell))
    return Call(
        cell_id(),
        variable,
        code,
        is_answered,
        holds_work,
        is_inside_check,
        has_check=bool(checks),
        is_blank=bool(checks) and not has_an_answer,
    )


def is_last_check(caller: FrameType) -> bool:
    """False if the cell will go on to check another problem of the same review."""
    node = node_at(caller) if running_shell() else None
    if not (isinstance(node, ast.Call) and (review := _review_in(node))):
        return True
    cell = enclosing(node)[-1].parent
    later = [call for call in _calls(cell, "check") if call.lineno > node.lineno]
    return review not in map(_review_in, later)


def _about(problem: str | None, calls: list[ast.Call]) -> list[ast.Call]:
    """A review's problems (None) can be reached in many ways, but never by a name in quotes."""
    if problem is None:
        return [call for call in calls if not isinstance(call.args[0], ast.Constant)]
    return [call for call in calls if ast.unparse(call.args[0]) == problem]


def _review_in(call: ast.Call) -> str:
    """`review`, in `check(review.a, 3)`."""
    is_of_a_review = call.args and isinstance(call.args[0], ast.Attribute)
    return ast.unparse(vars(call.args[0])["value"]) if is_of_a_review else ""


def _answers_any(cell: ast.Module) -> bool:
    """An answer from `input`, or from the problem's `numbers`, belongs to whatever is drawn."""
    return any(_name(n) == "input" or getattr(n, "attr", "") == "numbers" for n in ast.walk(cell))


def _has_an_answer(check: ast.Call) -> bool:
    answer = [*check.args[1:], *(keyword.value for keyword in check.keywords)]
    return any(ast.unparse(part) != "..." for part in answer)


def _has_working(cell: ast.Module) -> bool:
    """Any line that does not import, set a problem or check one."""
    lines = (line for line in cell.body if not isinstance(line, ast.Import | ast.ImportFrom))
    return any(not _calls(line, "practice", "check") for line in lines)


def _calls(tree: ast.AST, *names: str) -> list[ast.Call]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if _name(call.func) in names and call.args]


def _name(node: Any) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))

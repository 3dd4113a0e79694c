"""Read the notebook cell that calls `practice`, to see whether it also answers the problem."""

import ast
from dataclasses import dataclass
from types import FrameType
from typing import Any

from IPython.core.getipython import get_ipython

from bestfit.checker.working.source import enclosing, node_at


@dataclass(frozen=True)
class Call:
    cell: str | None = None  # its id, if the notebook sends one
    variable: str = ""  # the name that the problem is given
    is_answered: bool = False  # the cell checks an answer that was typed before it ran
    is_inside_check: bool = False  # as in check(practice(...), answer), where nothing shows it


def run_number() -> int | None:
    """It is the same throughout one run of one cell."""
    shell = get_ipython()
    return shell.execution_count if shell else None


def call_at(caller: FrameType) -> Call:
    shell = get_ipython()
    if not (shell and (node := node_at(caller))):
        return Call()
    request = shell.get_parent() if hasattr(shell, "get_parent") else {}
    variable = ast.unparse(node.parent.targets[0]) if isinstance(node.parent, ast.Assign) else ""
    statement = [node, *enclosing(node)][-1]
    is_answered = isinstance(statement, ast.Assign | ast.Expr) and _answers(
        vars(statement)["parent"], variable or ast.unparse(node)
    )
    is_inside_check = isinstance(node.parent, ast.Call) and _name(node.parent.func) == "check"
    return Call(request.get("metadata", {}).get("cellId"), variable, is_answered, is_inside_check)


def _answers(cell: ast.Module, problem: str) -> bool:
    """An answer from `input`, or from the problem's `numbers`, belongs to whatever is drawn."""
    nodes: list[Any] = [*ast.walk(cell)]
    if any(_name(node) == "input" or getattr(node, "attr", "") == "numbers" for node in nodes):
        return False
    for call in nodes:
        if isinstance(call, ast.Call) and _name(call.func) == "check" and call.args:
            first, *answer = map(ast.unparse, [*call.args, *(k.value for k in call.keywords)])
            if first == problem and set(answer) - {"..."}:
                return True
    return False


def _name(node: Any) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))

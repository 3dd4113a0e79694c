"""Tell the learner where a search found the slip, without telling them the repair."""

import ast
from collections.abc import Sequence
from typing import Any

from helpers.formatting import listed

from .candidates import Repair
from .dataflow import inherited, reads
from .edits import SIGNS
from .excerpts import mark, text_of
from .finding import Finding
from .program import Program
from .search import RepairPlan

# For each kind of edit: the label, and what to say about the learner's own code.
SAYINGS = {
    "brackets": ("brackets", "Look at the brackets in {}. As it stands, Python does these "
                 "steps in the wrong order."),
    "minus": ("minus sign outside a power", "Look at the brackets in {}. Python works out a "
              "power before it applies a minus sign."),
    "operator": ("wrong operation", "Look at the {sign} in {}. This step needs another operation."),
    "sides": ("wrong way round", "Look at which side of the {sign} each part is on, in {}."),
    "arguments": ("arguments swapped", "Look at the order of the arguments in {}."),
    "order": ("order of the values", "Look at the order of the two values in {}."),
    "sequence": ("order of the steps", "Look at which step comes first in {}."),
    "function": ("wrong function", "Look at {}. It gives something other than this step needs."),
    "divisor": ("wrong divisor", "Look at {}. Does it divide by n or by n − 1? Which should it?"),
    "sign": ("sign", "Look at the sign of {}."),
    "lost sign": ("sign", "Look at the sign of {}."),
    "indentation": ("indentation", "Look at how far {} is indented. It is inside the loop."),
    "not kept": ("result not kept", "{} makes a new value, and nothing keeps it. The old one "
                 "stays as it was."),
    "overwritten": ("overwritten in a loop", "Look at {}. Each turn of the loop throws away what "
                    "the last one found."),
    "rows": ("wrong rows", "Look at which rows {} picks."),
    "name": ("wrong value used", "Look at {}. This step needs another value."),
    "value": ("wrong value used", "Look at {}. This step needs another value."),
    "number": ("wrong number", "Look at the number {}. This step needs another."),
    "other number": ("wrong number", "Look at the number {}. This step needs another."),
    "out by one": ("out by one", "Look at the number {}. Positions count from 0, and a range or "
                   "a slice stops just before its end."),
    "fixed number": ("fixed number", "Look at the {}. It stays the same whatever the data, where "
                     "this step needs a value that follows the data."),
    "extra": ("extra step", "Look at {}. It has a step that does not belong."),
    "missing step": ("missing step", "Look at {}. One more step is needed here."),
    "missing term": ("missing term", "Look at {}. Something that belongs with it is missing."),
    "shape": ("shape", "Look at the shape of {}. A flat array, (n,), and a column, (n, 1), "
              "behave differently."),
    "whole": ("whole for part", "Look at {}. It holds more than the one value that is needed."),
    "part": ("slip in one part", "The slip is in {}. The rest is right."),
}  # fmt: skip


def _nodes(repair: Repair) -> list[Any]:
    return [edit.parts.get("shown", edit.node) for edit in repair]


def _feeding(node: Any, program: Program) -> set[str]:
    """The learner's own variables that a piece of code is worked out from."""
    stored = (n for n in ast.walk(program.tree) if isinstance(getattr(n, "ctx", None), ast.Store))
    return reads(node) & {n.id for n in stored if isinstance(n, ast.Name) and not _is_table(n)}


def _is_table(target: Any) -> bool:
    return bool(reads(getattr(target, "parent", target)) & {"load", "read_table"})


def _say(repair: Repair, program: Program) -> Finding:
    nodes, kind = _nodes(repair), repair[0].kind
    node, outside = nodes[0], inherited(program.body)
    cause, words = SAYINGS[kind]
    sign = f"`{SIGNS.get(type(getattr(node, 'op', None)), '')}`"  # type: ignore[arg-type]
    texts = list(dict.fromkeys(f"`{text_of(each)}`" for each in nodes))
    parent = vars(node)["parent"]
    if isinstance(node, ast.Name | ast.Constant) and len(texts) == 1 and hasattr(parent, "lines"):
        texts[0] += f" in `{text_of(parent)}`"
    message = words.format(listed(texts[:3]), sign=sign)
    if kind in ("name", "value") and getattr(node, "id", None) in outside:
        cause = "name from an earlier cell"
        message = f"Look at {texts[0]}. It comes from an earlier cell, and holds something other "
        message += "than this step needs."
    if kind == "part" and (feeding := _feeding(node, program)):
        names = listed(f"`{name}`" for name in sorted(feeding))
        message = f"The slip is in {texts[0]}, or in how {names} came about. The rest is right."
    for helper in program.borrowed:
        if isinstance(helper, ast.FunctionDef) and node in ast.walk(helper):
            message += f" That is inside `{helper.name}`, which your answer calls."
    return Finding(cause, message, mark(*nodes))


def place(plans: Sequence[RepairPlan], program: Program) -> Finding | None:
    """The narrowest repair. Where another one elsewhere does as well, both places are named."""
    if not plans:
        return None
    own = {node for statement in program.body for node in ast.walk(statement)}

    def breadth(plan: RepairPlan) -> tuple[int, int]:
        """The learner's own lines come first, and a variable's making before its use."""
        nodes = [node for repair in plan.repairs for node in _nodes(repair)]
        uses = plan.repairs[0][0].kind != "name" and any(
            isinstance(node, ast.Name) for node in nodes
        )
        return 2 * (not own.issuperset(nodes)) + uses, sum(len(ast.unparse(node)) for node in nodes)

    chosen, *others = sorted(plans, key=breadth)
    best = chosen.repairs
    if left := chosen.remaining:
        found = _say(best[0], program)
        rest = f"With that mended, one mistake would be left. {left.explanation}"
        return Finding(f"{found.cause}, and {left.label}", f"{found.message} {rest}", found.marked)
    if len(best) == 2:
        first, second = (_say(repair, program) for repair in best)
        opening = Finding(f"{first.cause}, and {second.cause}", "There are two slips.")
        return opening.then(first).then(second)

    def overlap(a: Repair, b: Repair) -> bool:
        return any(p in ast.walk(q) or q in ast.walk(p) for p in _nodes(a) for q in _nodes(b))

    found = _say(best[0], program)
    peers = [plan.repairs[0] for plan in others if breadth(plan)[0] == breadth(chosen)[0]]
    rivals = [repair for repair in peers if not overlap(repair, best[0])]
    if rivals and best[0][0].kind not in ("part", "value"):
        places = listed(dict.fromkeys(f"`{text_of(node)}`" for node in _nodes(rivals[0])))
        message = f"{found.message} (A change at {places} would mend it as well.)"
        return Finding(found.cause, message, mark(*_nodes(best[0]), *_nodes(rivals[0])))
    return found

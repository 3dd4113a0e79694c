"""Where an error happened in the learner's code, and what was there."""

import ast
import builtins
import dis
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass
from types import FrameType, SimpleNamespace
from typing import Any

from ..runner import is_learners, run
from .program import assign, with_helpers
from .sandbox import compiled, sandbox
from .source import node_at

UNKNOWN = object()
Said = Iterator[tuple[str, str]]  # a label and an explanation; the first is used


@dataclass
class Failure:
    """The learner's last frame, the piece of their code that failed, and the frames beyond it."""

    error: BaseException
    frame: FrameType
    line: int
    node: Any
    step: dis.Instruction
    deeper: list[FrameType]

    @property
    def names(self) -> ChainMap[str, Any]:
        return ChainMap(dict(self.frame.f_locals), self.frame.f_globals)

    def peek(self, node: Any) -> Any:
        """The value of a piece of the line, if that can be had without side effects."""
        names = self.names
        if isinstance(node, ast.Name):
            return names.get(node.id, getattr(builtins, node.id, UNKNOWN))
        if "self" in names:
            names["self"] = SimpleNamespace(**getattr(names["self"], "__dict__", {}))
        tree = with_helpers([assign("_", node)], names).tree
        if not (fresh := sandbox(tree, names)):
            return UNKNOWN
        failed = run(exec, compiled(tree), space := fresh()).error
        return UNKNOWN if failed else space["_"]


def failure_of(error: BaseException) -> Failure | None:
    trace, steps = error.__traceback__, []
    while trace:
        steps.append(trace)
        trace = trace.tb_next
    own = [i for i, step in enumerate(steps) if is_learners(step.tb_frame.f_code)]
    if not own:
        return None
    last, deeper = steps[own[-1]], [step.tb_frame for step in steps[own[-1] + 1 :]]
    code = last.tb_frame.f_code
    step = [s for s in dis.get_instructions(code) if s.offset <= last.tb_lasti][-1]
    return Failure(error, last.tb_frame, last.tb_lineno, node_at(code, step.offset), step, deeper)

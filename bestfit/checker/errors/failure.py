"""Where an error happened in the learner's code, and what was there."""

import ast
import builtins
from collections import ChainMap
from dataclasses import dataclass, field
from types import FrameType, SimpleNamespace
from typing import Any

from ..learners_code import is_learners, locals_of
from ..runner import random_numbers_left_alone
from ..working.excerpts import text_of
from ..working.program import ANSWER, assign, with_helpers
from ..working.replay import Budget, Replay
from ..working.safety import is_safe_to_run
from ..working.source import node_at

UNKNOWN = object()
Explanation = tuple[str, str] | None  # a label, and the words


@dataclass
class Failure:
    """The learner's last frame, and the piece of their code that failed in it."""

    error: BaseException
    frame: FrameType
    line: int
    node: Any  # None if the source cannot be found
    is_in_another_cell: bool  # than the one that was running first
    _seen: dict[Any, Any] = field(default_factory=dict)
    _budget: Budget = field(default_factory=Budget)

    @property
    def names(self) -> ChainMap[str, Any]:
        return ChainMap(locals_of(self.frame), self.frame.f_globals)

    def value_of(self, node: Any) -> Any:
        """The value of a piece of the line, if that can be had without side effects."""
        if node not in self._seen:
            self._seen[node] = self._evaluate(node)
        return self._seen[node]

    def _evaluate(self, node: Any) -> Any:
        names = self.names
        if isinstance(node, ast.Name):
            return names.get(node.id, getattr(builtins, node.id, UNKNOWN))
        if "self" in names:
            names["self"] = SimpleNamespace(**getattr(names["self"], "__dict__", {}))
        program = with_helpers([assign(ANSWER, node)], names)
        if not is_safe_to_run(program):
            return UNKNOWN
        replay = Replay(program, None, self._budget)
        with random_numbers_left_alone():
            done = replay.run(replay.compile({}))
        return UNKNOWN if done.error else done.result


def failure_of(error: BaseException) -> Failure | None:
    trace, steps = error.__traceback__, []
    while trace:
        steps.append(trace)
        trace = trace.tb_next
    own = [step for step in steps if is_learners(step.tb_frame.f_globals)]
    if not own:
        return None
    last = ([step for step in own if node_at(step)] or own)[-1]
    is_elsewhere = last.tb_frame.f_code.co_filename != own[0].tb_frame.f_code.co_filename
    return Failure(error, last.tb_frame, last.tb_lineno, node_at(last), is_elsewhere)


def quoted(node: Any) -> str:
    return f"`{text_of(node)}`"

"""The learner's function, for an explorer that may be given one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bestfit.checker.learner_function import LearnerFunction


def own_function(
    function: Callable[..., Any] | None, exercise: str, any_result: bool = False
) -> "LearnerFunction | None":
    """The checker is slow to import, so an explorer with no such function does not wait for it."""
    if not function:
        return None
    from bestfit.checker.learner_function import LearnerFunction

    return LearnerFunction(function, exercise, any_result=any_result)

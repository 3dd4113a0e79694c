"""What to do next, in the words of a notebook, or of a page that has buttons."""

from bestfit import shell
from bestfit.shell import how_to_get_help, how_to_try_again

from .cell import Call
from .seeds import Seed


def for_a_hint(handle: str) -> str:
    """`handle` is `problem` or, for one of a review's, such as `review.a`."""
    how = how_to_get_help("hint", handle)
    _, dot, letter = handle.rpartition(".")
    if shell.page and dot:
        return f"For a hint, choose Problem {letter} in the menu, and {how}."
    return f"For a hint, {how}."


def invitation(handle: str, blank: str = "the") -> str:
    """`blank` is the word before the `...`."""
    how = "press Check" if shell.page else how_to_try_again()
    return f"Replace {blank} `...` with your answer, and {how}. {for_a_hint(handle)}"


def under_a_problem(topic: str, seed: Seed, is_asked: bool, call: Call) -> str:
    """It may be empty."""
    if call.is_blank:
        return invitation(call.variable or "problem")
    if call.holds_work and not is_asked:
        if shell.page:
            return "For a new problem, press New numbers."
        return (
            "This cell gives the same problem until you remove your work. For a new problem, leave "
            f"only `...` as the answer in `check`, and {how_to_try_again()}."
        )
    if call.has_check:
        return ""
    if shell.page:
        return f"To answer, add `check({call.variable or 'problem'}, answer)`, and press Check."
    return (
        f"To answer, run `check(problem, answer)`, where `problem = practice({topic!r}, {seed!r})`."
        " `hint(problem)` and `solution(problem)` work too."
    )


def how_to_answer_a_review(call: Call) -> str:
    """It is empty if the replies will say what is left to do."""
    variable = call.variable or "review"
    if call.is_blank:
        return invitation(f"{variable}.a", "a")
    if call.has_check:
        return ""
    return f"Answer with `check({variable}.a, answer)`, and so on, one at a time if you like."


def how_to_repeat_a_review(part: str, seed: Seed) -> str:
    if shell.page:
        return "For five new problems, press New numbers."
    return (
        "After you type an answer, running this cell again gives the same problems. To get them "
        f"at any other time, use `practice({part!r}, {seed!r})`."
    )


def answer_not_marked() -> str:
    return (
        "Your answer was not marked, because this problem is new: you had not seen it when you "
        f"typed the answer. Work it out, and {how_to_try_again()}. The problem will stay the same."
    )


def answers_not_marked() -> str:
    return (
        "Your answers were not marked, because they may have been typed for other problems. "
        "Compare them with the problems that are shown now. Put `...` back in place of any that do "
        f"not belong, and {how_to_try_again()}."
    )

"""What a chooser asks or has found, each with the buttons that act on it."""

from collections.abc import Sequence
from functools import partial

from bestfit.live import Offer
from bestfit.reader.questions import Question, Remedy
from bestfit.study import Study

from .picks import as_code, in_use
from .state import ChooserState


def advice(state: ChooserState) -> list[Offer]:
    offers = [*_in_use(state), *_idle_options(state)]
    if isinstance(state.result, Question):
        offers.append(_with_remedies(state, state.result.text, state.result.remedies))
    if isinstance(state.result, Study):
        for finding in state.result.findings:
            text = f"{finding.text} {finding.advice}".strip()
            offers.append(_with_remedies(state, text, finding.remedies))
    return offers


def _with_remedies(state: ChooserState, text: str, remedies: Sequence[Remedy]) -> Offer:
    return Offer(text, {remedy.label: partial(state.apply, remedy) for remedy in remedies})


def _in_use(state: ChooserState) -> list[Offer]:
    """The picks that are folded out of sight, as they would be typed in the cell."""
    folded = {name: value for name, value in in_use(state.picks).items() if name not in ("y", "x")}
    settings = as_code(folded | state.answers)
    actions = {}
    if state.undos:
        actions[f"Undo: {state.undos[-1].label}"] = state.undo
    elif state.answers:
        actions["Forget my answers about this table"] = state.forget_answers
    if not (settings or actions):
        return []
    return [Offer(f"In use: {settings}." if settings else "", actions, is_warning=False)]


def _idle_options(state: ChooserState) -> list[Offer]:
    if not state.idle_options:
        return []
    names = ", ".join(f"{name}=" for name in state.idle_options)
    text = f"{names} was given for another file, and is not used for this one."
    return [Offer(text, {"Use it for this one": state.use_idle_options})]

"""An answer in the learner's own words. It is never marked: they compare it with a model answer."""

from helpers import colours

from .define import Exercise
from .finding import BLANK, Finding
from .note import Result, as_html

SHORTEST = 25  # characters; fewer cannot be a sentence that explains anything
NOT_MARKED = (
    "This answer gets no mark. Compare it with the example answer, which is one of many good "
    "answers."
)
COLUMN = "flex: 1 1 18em; min-width: 0; overflow-wrap: anywhere"


def fault_in_words(answer: object) -> Finding | None:
    """What keeps it from being shown beside the model answer, if anything."""
    if not isinstance(answer, str):
        advice = 'Write your answer as text, between three quotes: `"""like this"""`.'
        return Finding(None, advice, is_a_try=False)
    written = answer.strip(". \n")
    if not written:
        return BLANK
    if len(written) < SHORTEST:
        advice = "Write a full sentence or two of your own. Then you will see an example answer."
        return Finding(None, advice, is_a_try=False)
    return None


class _SideBySide(Result):
    """Its `code` is the plain text, for a front end that shows no HTML."""

    def _below(self) -> str:
        return self.picture


def beside_the_model(exercise: Exercise, answer: str) -> Result:
    texts = {"Your answer": " ".join(answer.split()), "An example answer": exercise.solution()}
    columns = "".join(
        f'<div style="{COLUMN}"><b>{title}</b><br>{as_html(text)}</div>'
        for title, text in texts.items()
    )
    points = "".join(f"<li>{as_html(point)}</li>" for point in exercise.points)
    html = (
        f'<div style="display: flex; flex-wrap: wrap; gap: 1em; margin: 0.6em 0">{columns}</div>'
        f"<ul>{points}</ul>"
    )
    lines = [f"{title}: {text}" for title, text in texts.items()]
    lines += [f"- {point}" for point in exercise.points]
    plain = "\n".join(lines)
    return _SideBySide("Now compare.", NOT_MARKED, colours.GUIDE, plain, picture=html, passed=True)

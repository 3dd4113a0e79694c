"""A concept question, answered in place."""

from typing import TYPE_CHECKING, Any

from bestfit.checker.lookup import question
from bestfit.live import Choice, Explorer, Frame
from bestfit.records.recorder import recorder

if TYPE_CHECKING:
    from bestfit.png import Bundle


class Quiz(Explorer):
    def stand_in(self) -> "Bundle":
        options = [f"  ○ {option}" for option in self.controls["answer"].options]
        return {
            "text/plain": "\n".join(
                [self.title, *options, "(Choose Run > Run All Cells to answer.)"]
            )
        }, {}


def ask(name: str) -> Explorer:
    """Show a question. Each option, once picked, says why it is right or why it tempts."""
    asked = question(name)

    def draw(e: Explorer) -> Frame:
        if not e.answer:
            return Frame()
        verdict = "✓ Yes." if e.answer == asked.right else "Not quite."
        return Frame(lines=[f"{verdict} {asked.options[e.answer]}"])

    def record(change: Any) -> None:
        if change.new:
            recorder().picked(name, change.new, is_right=change.new == asked.right)

    choice = Choice("answer", "Pick one:", "", list(asked.options), stacked=True)
    quiz = Quiz(asked.text, [choice], [], draw)
    quiz.observe(record, "answer")
    return quiz

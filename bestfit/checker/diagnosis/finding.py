"""What a diagnosis has to say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    cause: str | None  # None if the message names neither a cause nor a place
    message: str
    marked: str = ""  # the learner's own lines, with the place marked

    def then(self, other: "Finding | None") -> "Finding":
        if not other:
            return self
        marked = "\n".join(dict.fromkeys(filter(None, [self.marked, other.marked])))
        return Finding(self.cause or other.cause, f"{self.message} {other.message}", marked)


BLANK = Finding(None, "Not attempted yet.")

"""The refusals that the screen can do something about."""

from mc_console.line.parsing.arguments import Unclear
from mc_rules.core.refusals import Refusal


class Readings(Unclear):
    """A line that could mean several things. Each of `readings` is a strict line that can be entered."""

    def __init__(self, readings: list[str], question: str = "Which do you mean?") -> None:
        self.readings, self.question = readings, question
        numbered = "  ".join(f"({place}) {line}" for place, line in enumerate(readings, 1))
        super().__init__(f"{question} {numbered}")


class Narration(Refusal):
    """A negation, a condition, a question or a piece of story. `note` is the line that would keep it."""

    def __init__(self, message: str, text: str) -> None:
        self.note = f"note {text}"
        super().__init__(message)

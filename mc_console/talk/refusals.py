"""The refusals that the screen can do something about. `run` simply refuses."""

from collections.abc import Sequence

from mc_console.line.parsing.arguments import Unclear
from mc_rules.core.refusals import Refusal

Stretch = tuple[int, int]
"""Where some words of a line start and end."""


class Readings(Unclear):
    """A line that could mean several things. Each of `readings` is a strict line that can be entered.

    `note` is the line that would keep it as a note instead, where it could be one. `story` is the line to
    play after a reading, where the sentence says more than that does.
    """

    def __init__(
        self,
        readings: list[str],
        question: str = "Which do you mean?",
        note: str = "",
        story: str = "",
        veto: str = "",
        at_fault: Sequence[Stretch] = (),
    ) -> None:
        self.readings, self.question, self.note, self.story = readings, question, note, story
        self.veto, self.at_fault = veto, at_fault
        self.lessons: dict[str, str] = {}
        """For a reading that gives a new word a meaning: the `alias` line that would remember it."""
        choices = [*readings, note] if note else readings
        numbered = "  ".join(f"({place}) {line}" for place, line in enumerate(choices, 1))
        super().__init__(f"{question} {numbered}")

    def within(self, lead: str) -> Refusal:
        """Returns this refusal for a line that stands after some words, as in `fix 4 LINE`."""
        if not self.readings:
            return Refusal(self.question)
        return Readings([f"{lead} {line}" for line in self.readings], self.question, veto=self.veto)


class Narration(Refusal):
    """A line that is only story. `note` is the line that keeps it."""

    def __init__(
        self, why: str, text: str, veto: str = "", at_fault: Sequence[Stretch] = (), note: str = ""
    ) -> None:
        self.why, self.note, self.veto, self.at_fault = why, note or f"note {text}", veto, at_fault
        super().__init__(f"{why or 'That reads as story, so it is not played.'} To keep it: note TEXT")

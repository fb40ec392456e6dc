"""A player's own notes, as questions."""

from mc_console.view.asking.forms import quoted
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Answers, Field, Question
from mc_rules.core.story import DiaryEntry
from mc_rules.story import diaries

_LONGEST = 1900
"""Short enough to fit in a line even if every character is a quote, which is written twice."""


def _editing(player: Player, place: int, entry: DiaryEntry) -> Question:
    most, note = max(_LONGEST, len(entry.text)), "To erase it, leave it empty."
    field = Field("text", "paragraphs", "Your note", (), entry.text, 0, most, note)

    def lines(answers: Answers) -> list[str]:
        text = answers.text("text")
        return [
            player.line("diary", f"number={place}", quoted(text)) if text else player.line("undiary", place)
        ]

    return Question(f"diary:{entry.id}", "notes", "Edit the note", (field,), lines, button="Save")


def group(player: Player) -> Group:
    """Newest first."""
    note = f"Only you and the {player.world.game.mc} can read it."
    field = Field("text", "paragraphs", "A new note", (), "", 1, _LONGEST, note)

    def lines(answers: Answers) -> list[str]:
        return [player.line("diary", quoted(answers.text("text")))]

    facts = [
        SheetValue(f"Session {each.session}" if each.session else "Before the first session", each.text,
             ask=_editing(player, place, each))
        for place, each in enumerate(diaries.entries_of(player.world, player.who), 1)
    ]  # fmt: skip
    new = Question("diary", "notes", "Write a note", (field,), lines, button="Save")
    return Group("Your notes", facts[::-1], "prose", [new])

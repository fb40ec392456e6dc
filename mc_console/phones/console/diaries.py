"""The page on which the MC reads what players have written for themselves."""

from mc_console.store import diaries
from mc_console.store.diaries import DiaryNote
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import Row, Span, heading, hint, row
from mc_rules.core.entities import Character
from mc_rules.core.words import fold


def _note_row(number: int, note: DiaryNote) -> Row:
    session = Span(f"  session {note.session}", "dim") if note.session else None
    return row(Span(f"{number} ", "accent"), note.text, session, hang=2)


def rows(view: View) -> list[Row]:
    every, wanted = diaries.notes_in(view.table.log.database), fold(view.query).split()
    found: list[Row] = []
    for who in view.world.all(Character):
        own = enumerate((note for note in every if note.who == who.id), 1)
        matching = [
            _note_row(number, note)
            for number, note in own
            if all(word in fold(f"{who.name} {note.text}") for word in wanted)
        ]
        if matching:
            found += [heading(who.name), *matching]
    return found or [hint("None matches." if view.query else "No player has written a note yet.")]


PAGE = Pane(
    lambda view: "Players' notes",
    "What players have written on their phones. Undo and redo never touch it. Type to filter.",
    rows,
    filters=True,
)

"""The lines with which the MC writes in a player's own notes."""

from typing import Any

from mc_console.amend.timeline import Played, Timeline
from mc_console.line.kinds import COUNT, TEXT, Scope
from mc_console.line.verbs import Verb, keyed, rest, word
from mc_console.phones.seats.seating import seats_of
from mc_console.store import diaries
from mc_console.store.diaries import DiaryEdit
from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Character
from mc_rules.core.play import Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count


def _planned(table: Table, who: Character, text: str, number: int | None) -> tuple[DiaryEdit, str]:
    """Returns the edit that a line asks for, and what to say of it."""
    notes = diaries.notes_in(table.log.database, who.id)
    if number is None:
        diaries.require_room(notes)
        return DiaryEdit(who.id, text), f"{who.name}'s diary, note {len(notes) + 1}: {text}"
    if not 1 <= number <= len(notes):
        raise Refusal(f"{who.name}'s diary has {count(len(notes), 'note')}, so there is no number {number}.")
    note = notes[number - 1]
    edit = DiaryEdit(who.id, text, note.id)
    if text:
        return edit, f"{who.name}'s diary, note {number}: {text} (It was: {note.text})"
    return edit, f"{who.name}'s diary: note {number} is erased. (It was: {note.text})"


def write(table: Table, who: Character, text: str = "", number: int | None = None) -> Reply:
    edit, said = _planned(table, who, text, number)
    seats_of(table).write_note(edit)
    seats_of(table).tell()
    return Reply(message=said)


def _preview(table: Table, who: Character, text: str = "", number: int | None = None) -> Preview:
    return Preview(message=f"Undo will not take this back. {_planned(table, who, text, number)[1]}")


def _replay(timeline: Timeline, dice: Dice | None, **arguments: Any) -> Played:
    """Plays again an entry from save format 2, which now only records what was written."""
    recorded = [event for event in timeline.recorded if event.kind == "diary"]
    if not recorded:
        raise Refusal("A player's note is no part of play, so it cannot take an entry's place.")
    return Played.of(Outcome([], recorded[:1]))


def verbs(table: Table) -> list[Verb]:
    def has_notes(scope: Scope) -> bool:
        return scope.who is not None and bool(diaries.notes_in(table.log.database, scope.who.id))

    shared: dict[str, Any] = {"group": "Phones", "at_table": True, "preview": _preview, "replay": _replay}
    return [
        Verb("diary", write, "Write in their diary",
             "Adds to a player's own notes, which undo does not reach. `number` replaces one.", "",
             (keyed("number", COUNT, "In place of note number", offered=has_notes),
              rest("text", TEXT, "The note", required=True)), Character, **shared),
        Verb("undiary", write, "Erase from their diary", "Erases one of a player's own notes.", "",
             (word("number", COUNT, "Its number"),), Character, offered=has_notes, **shared),
    ]  # fmt: skip

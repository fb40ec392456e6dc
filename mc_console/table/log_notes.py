"""The notes and secrets in the log: finding one to reveal, and editing or hiding one however old it is."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from mc_console.line.builtin.story import reveal_verb
from mc_console.line.kinds import ENTRY, TEXT
from mc_console.line.verbs import Verb, rest, word
from mc_console.store import versions
from mc_console.store.log import REVISION, Original
from mc_console.table import actions
from mc_console.table.revising import REACH
from mc_console.view.common.replies import Preview, Reply
from mc_rules.core.entities import Named
from mc_rules.core.play import Event, Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Note
from mc_rules.story import notes
from mc_rules.story.clues import Secret

if TYPE_CHECKING:
    from mc_console.table.table import Table


def secrets(table: Table, world: World) -> list[Secret]:
    """Those that `world` has seen. While an amendment is worked out, that is not all of them."""
    entries = table.log.entries(n for n in table.log.find(kind="secret") if n < world.state.number)
    return [Secret(each.number, e.text) for each in entries for e in each.events if e.kind == "secret"]


def _written(table: Table, number: int) -> Event:
    """The note or secret that is all of an entry."""
    entry = actions.entry_at(table, number)
    kind = entry.events[0].kind if entry.events else ""
    if entry.undone or kind not in notes.IN_THE_LOG:
        raise Refusal(f"Entry {number} is not a note or a secret.")
    if entry.line.split()[0].lower() != kind[: len(entry.line.split()[0])]:
        raise Refusal(f"Entry {number} holds more than a note. Change it with: amend {number}")
    return entry.events[0]


def _as_a_secret(table: Table, number: int) -> str:
    if (written := _written(table, number)).kind == "secret":
        raise Refusal(f"Entry {number} is already a secret.")
    return f"secret {written.text}"


def _line_for_a_note_on_someone(table: Table, number: int, text: str) -> str:
    world = table.world
    for note in (each for each in world.all(Note) if each.number == number):
        who = world.get(note.about, Named)
        return f"{table.grammar.name(who)} renote {notes.notes_on(world, who).index(note) + 1} {text}"
    return ""


def preview(table: Table, number: int, text: str) -> Preview:
    return table.preview(
        _line_for_a_note_on_someone(table, number, text) or f"{_written(table, number).kind} {text}"
    )


def preview_concealing(table: Table, number: int) -> Preview:
    return table.preview(_as_a_secret(table, number))


def edit(table: Table, number: int, text: str) -> Reply:
    if own := _line_for_a_note_on_someone(table, number, text):
        return table.enter(own)
    line = f"{_written(table, number).kind} {text}"
    return _rewrite(table, number, line, f"renote {number} {text}", f"It now reads: {text}")


def conceal(table: Table, number: int) -> Reply:
    return _rewrite(table, number, _as_a_secret(table, number), f"conceal {number}", "It is now a secret")


def _rewrite(table: Table, number: int, line: str, typed: str, result: str) -> Reply:
    """Most notes change nothing at the table, so no later play has to be worked out again."""
    was = versions.story(table.log, [number])[0]
    changes, events = table.understand(line).outcome
    if line == was.line:
        return Reply(message="Nothing changed.")
    if (changes or was.changes) and number in versions.standing(table.log, table.world.state.number, REACH):
        return actions.revise(table, number, line)
    first = was.original or Original(line=was.line, events=was.events)
    told = {"line": line, "events": tuple(events[:1]), "original": None if line == first.line else first}
    said = [
        Event(kind=REVISION, text=f"Entry {number} is edited", private=True, data={"revises": number}),
        Event(kind=REVISION, text=result, private=True),
        *(event for event in events if event.kind == "warning"),
    ]
    return table.record(typed, Outcome([], said), [was.model_copy(update=told)])


def verbs(table: Table) -> list[Verb]:
    params = (
        word("number", ENTRY, "The entry's number"),
        rest("text", TEXT, "The text", required=True, raw=True),
    )
    return [
        reveal_verb(partial(secrets, table)),
        Verb("renote", edit, "Edit a note or a secret",
             "Replaces the text of a note in the log, however old.", "",
             params, group="The log", at_table=True, added=True),
        Verb("conceal", conceal, "Make a note a secret",
             "Takes a note in the log off the players' screen and out of the recap.", "",
             params[:1], group="The log", at_table=True, added=True),
    ]  # fmt: skip

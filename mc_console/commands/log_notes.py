"""The notes and secrets in the log: finding one to reveal, and editing or hiding one however old it is."""

from __future__ import annotations

from functools import partial

from mc_console.amend import REACH
from mc_console.amend.lines import revise
from mc_console.line.kinds import ENTRY, TEXT, Kind
from mc_console.line.verbs import Verb, maybe, rest, word
from mc_console.store import versions
from mc_console.store.log import REVISION, Original
from mc_console.story.recap import review
from mc_console.story.verbs.story import reveal_verb
from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply
from mc_rules.core.entities import Named
from mc_rules.core.events import Event
from mc_rules.core.play import Command, Outcome, step
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Note
from mc_rules.story import holding_back, notes, rewording
from mc_rules.story.clues import Secret


def secrets(table: Table, world: World) -> list[Secret]:
    """Lists the private notes that `world` has seen. While an amendment is worked out, that is not all."""
    numbers = sorted({n for kind in (*notes.IN_THE_LOG, "memo") for n in table.log.find(kind=kind)})
    found = []
    for entry in table.log.scattered([n for n in numbers if n < world.state.number]):
        logged = (each for each in entry.events if each.kind in notes.IN_THE_LOG and each.private)
        found += [Secret(entry.number, each.text) for each in logged]
    for note in world.all(Note):
        found.append(Secret(note.number, f"{world.name(note.about)}: {note.text}"))
    return sorted(found, key=lambda each: each.number)


def _written(table: Table, number: int) -> Event:
    """The note or secret that is all of an entry."""
    entry = table.entry_at(number)
    kind = entry.events[0].kind if entry.events else ""
    if entry.undone or kind not in notes.IN_THE_LOG:
        raise Refusal(f"Entry {number} is not a note or a secret.")
    if not _verb_of(entry.events[0]).startswith(entry.line.split()[0].lower()):
        raise Refusal(f"Entry {number} holds more than a note. Change it with: amend {number}")
    return entry.events[0]


def _verb_of(written: Event) -> str:
    return written.kind if written.private else "share"


def _as_private(table: Table, number: int) -> str:
    if (written := _written(table, number)).private:
        raise Refusal(
            f"Entry {number} is private already. If it was revealed, strike the entry that did that."
        )
    return f"note {written.text}"


def _keeping_back(table: Table, number: int) -> Outcome:
    return step(table.world, Command(holding_back.decide, {"entry": number, "is_shown": False}))


def _line_for_a_note_on_someone(table: Table, number: int, text: str) -> str:
    world = table.world
    for note in (each for each in world.all(Note) if each.number == number):
        who = world.get(note.about, Named)
        return f"{table.grammar.name(who)} renote {notes.notes_on(world, who).index(note) + 1} {text}"
    return ""


def preview(table: Table, number: int, text: str) -> Preview:
    return table.preview(
        _line_for_a_note_on_someone(table, number, text) or f"{_verb_of(_written(table, number))} {text}"
    )


def preview_concealing(table: Table, number: int) -> Preview:
    if holding_back.held_by(table.world, number):
        return Preview(_keeping_back(table, number).events)
    return table.preview(_as_private(table, number))


def edit(table: Table, number: int, text: str) -> Reply:
    if own := _line_for_a_note_on_someone(table, number, text):
        return table.enter(own)
    line = f"{_verb_of(_written(table, number))} {text}"
    return _rewrite(table, number, line, f"renote {number} {text}", f"It now reads: {text}")


def conceal(table: Table, number: int) -> Reply:
    if holding_back.held_by(table.world, number):
        return table.record(f"conceal {number}", _keeping_back(table, number))
    return _rewrite(table, number, _as_private(table, number), f"conceal {number}", "It is now private")


def _rewrite(table: Table, number: int, line: str, typed: str, result: str) -> Reply:
    """Most notes change nothing at the table, so no later play has to be worked out again."""
    was = versions.story(table.log, [number])[0]
    changes, events = table.understand(line).outcome
    if line == was.line:
        return Reply(message="Nothing changed.")
    if (changes or was.changes) and number in versions.standing(table.log, table.world.state.number, REACH):
        return revise(table, number, line)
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
    label = Kind(
        "LABEL", lambda text, scope: review.sentence(table, scope.world, text), fits=lambda token: True
    )
    sentence, recap = (
        word("sentence", label, "The sentence's label"),
        partial(Verb, group="The log"),
    )
    return [
        reveal_verb(partial(secrets, table)),
        Verb("renote", edit, "Edit a note or a secret",
             "Replaces the text of a note in the log, however old.", "",
             params, group="The log", at_table=True, preview=preview),
        Verb("conceal", conceal, "Make a shared note private",
             "Takes a shared note off the players' screen and out of the recap, or keeps a held text back.",
             "",
             params[:1], group="The log", at_table=True, preview=preview_concealing),
        recap("recap", lambda table, session=None: Reply(show="recap",
             about=None if session is None else str(session)),
              "Read the recap", "Opens the recap of the latest session, or of an earlier one.", "recap",
              (maybe("session", ENTRY, "The session"),), at_table=True),
        recap("recap reword", rewording.reword, "Reword a sentence of the recap",
              "Puts your own words in place of a sentence. `show review` gives each one's label.", "",
              (sentence, params[1]), is_told=True),
        recap("recap drop", rewording.drop, "Drop a sentence of the recap", "Leaves a sentence out.", "",
              (sentence,)),
        recap("recap restore", rewording.restore, "Restore a sentence of the recap",
              "Takes back a rewording or a drop.", "", (sentence,)),
        recap("recap share", rewording.share, "Add something private to the recap",
              "Reveals a note or a clue to the table, and tells it where it came up.", "", (sentence,)),
    ]  # fmt: skip

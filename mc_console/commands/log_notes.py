"""The notes in the log: finding one to reveal, and editing or hiding one. The recap's lines are here too."""

from functools import partial

from mc_console.amend import REACH
from mc_console.amend.lines import revise
from mc_console.line.kinds import ENTRY, TEXT, Kind, Scope
from mc_console.line.tokens import quote
from mc_console.line.verbs import Verb, maybe, rest, word
from mc_console.store import versions
from mc_console.store.log import REVISION, Original
from mc_console.story.verbs.secret_kinds import SHOWN
from mc_console.story.verbs.telling import telling_verbs
from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply
from mc_rules.campaign import mentions
from mc_rules.core.entities import Named, Owner, Prepared
from mc_rules.core.events import WIDENS, Event
from mc_rules.core.play import Command, Outcome, step
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Note
from mc_rules.core.words import listed
from mc_rules.story import holding_back, notes, rewording
from mc_rules.story.clues import ClockOf, Secret

_verb = partial(Verb, group="The log")


def secrets(table: Table, world: World) -> list[Secret]:
    """Lists the private notes that `world` has seen. While an amendment is worked out, that is not all."""
    numbers = sorted({n for kind in notes.IN_THE_LOG for n in table.log.find(kind=kind)})
    found = []
    for entry in table.log.scattered([n for n in numbers if n < world.state.number]):
        logged = (each for each in entry.events if each.kind in notes.IN_THE_LOG and each.private)
        found += [Secret(entry.number, each.text) for each in logged]
    found += [Secret(note.number, note.text, note.about) for note in world.all(Note)]
    return sorted(found, key=lambda each: each.number)


def _written(table: Table, number: int) -> Event:
    """Returns the note or secret that is all of an entry, or raises `Refusal`."""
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
    """Returns the line that writes an entry's shared note for the MC alone."""
    entry = table.entry_at(number)
    is_a_note = bool(entry.events) and entry.events[0].kind in notes.IN_THE_LOG
    if not (is_a_note or entry.undone or entry.struck or all(each.is_mcs_alone for each in entry.events)):
        raise Refusal(f"Entry {number} is not a note. To take back all that it did and told: strike {number}")
    written = _written(table, number)
    if written.private:
        raise Refusal(
            f"Entry {number} is private already. If it was revealed, strike the entry that did that."
        )
    return f"note {written.text}"


def _as_edited(table: Table, number: int, text: str) -> str:
    """Returns the line that writes an entry's note with new text. An edit introduces nobody."""
    written = _written(table, number)
    unmet = [] if written.private else mentions.unmet_in(table.world, text)
    if unmet:
        names = listed(who.name for who in unmet)
        raise Refusal(f"Players see that note, and they do not know of {names}. To tell them: share TEXT")
    return f"{_verb_of(written)} {text}"


def _keeping_back(table: Table, number: int) -> Outcome:
    return step(table.world, Command(holding_back.decide, {"entry": number, "is_shown": False}))


def _line_for_a_note_on_someone(table: Table, number: int, text: str) -> str:
    """Returns the line that edits the note that an entry wrote on someone. It is blank if it wrote none."""
    world = table.world
    note = next((each for each in world.all(Note) if each.number == number), None)
    if note is None:
        return ""
    who = world.get(note.about, Named)
    return f"{table.grammar.name(who)} renote {notes.notes_on(world, who).index(note) + 1} {text}"


def preview(table: Table, number: int, text: str) -> Preview:
    return table.preview(_line_for_a_note_on_someone(table, number, text) or _as_edited(table, number, text))


def _line_that_hides(table: Table, what: Named | ClockOf) -> str:
    """Returns the line of play that hides someone, something or a clock."""
    if isinstance(what, Prepared):
        return f"{table.grammar.name(what)} conceal"
    if isinstance(what, Named):
        raise Refusal(f"{what.name} is a PC, and no secret.")
    owner = table.world.get(what.owner, Owner)
    if not any(clock.shown and clock.name == what.name for clock in owner.clocks):
        raise Refusal(f"The clock {what.name} is not shown to the players.")
    whose = f"{table.grammar.name(owner)} " if isinstance(owner, Named) else ""
    return f"{whose}clock {quote(what.name, always=True)} shown=no"


def preview_concealing(table: Table, what: int | Named | ClockOf) -> Preview:
    if not isinstance(what, int):
        return table.preview(_line_that_hides(table, what))
    number = what
    if holding_back.held_by(table.world, number):
        return Preview(_keeping_back(table, number).events)
    _as_private(table, number)
    text = f"Entry {number} is taken off their screens and out of the recap"
    return Preview([Event(kind="note", text=text, private=True, data={WIDENS: 1})])


def edit(table: Table, number: int, text: str) -> Reply:
    if own := _line_for_a_note_on_someone(table, number, text):
        return table.enter(own)
    line = _as_edited(table, number, text)
    return _rewrite(table, number, line, f"renote {number} {text}", f"It now reads: {text}")


def conceal(table: Table, what: int | Named | ClockOf) -> Reply:
    if not isinstance(what, int):
        return table.enter(_line_that_hides(table, what))
    number = what
    if holding_back.held_by(table.world, number):
        return table.record(f"conceal {number}", _keeping_back(table, number))
    return _rewrite(table, number, _as_private(table, number), f"conceal {number}", "It is now private")


def _rewrite(table: Table, number: int, line: str, typed: str, result: str) -> Reply:
    """Makes an entry another line. Most notes change nothing at the table, so no later play is replayed."""
    was = versions.story(table.log, [number])[0]
    changes, events = table.understand(line).outcome
    if line == was.line:
        return Reply(message="Nothing changed.")
    if (changes or was.changes) and number in versions.standing(table.log, table.world.state.number, REACH):
        return revise(table, number, line)
    first = was.original or Original(line=was.line, events=was.events)
    told = {"line": line, "events": tuple(events[:1]), "original": None if line == first.line else first}
    data = {"revises": number} if was.events[0].private else {"revises": number, WIDENS: 1}
    said = [
        Event(kind=REVISION, text=f"Entry {number} is edited", private=True, data=data),
        Event(kind=REVISION, text=result, private=True),
        *(event for event in events if event.kind == "warning"),
    ]
    return table.record(typed, Outcome([], said), [was.model_copy(update=told)])


def _open_the_recap(table: Table, session: int | None = None) -> Reply:
    return Reply(show="recap", about=None if session is None else str(session))


def _sentence(table: Table, label: str, scope: Scope) -> object:
    from mc_console.story.recap import review  # The recap would slow the launch.

    return review.sentence(table, scope.world, label)


def verbs(table: Table) -> list[Verb]:
    number = word("number", ENTRY, "The entry's number")
    text = rest("text", TEXT, "The text", required=True, raw=True)
    label = Kind("LABEL", partial(_sentence, table), fits=lambda token: True)
    sentence = word("sentence", label, "The sentence's label")
    return [
        *telling_verbs(partial(secrets, table)),
        _verb("renote", edit, "Edit a note or a secret",
              "Replaces the text of a note in the log, however old. Players see the new text of a shared "
              "one.",
              "", (number, text), at_table=True, preview=preview),
        _verb("conceal", conceal, "Take something back from the players",
              "By its entry's number, takes a shared note off the players' screen and out of the recap, or "
              "keeps a held text back. By its name, hides a clock, a person, a place, a front or a clue.",
              "", (rest("what", SHOWN, "An entry's number, or a name", required=True),), at_table=True,
              preview=preview_concealing),
        _verb("recap", _open_the_recap, "Read the recap",
              "Opens the recap of the latest session, or of an earlier one.", "recap",
              (maybe("session", ENTRY, "The session"),), at_table=True),
        _verb("recap reword", rewording.reword, "Reword a sentence of the recap",
              "Puts your own words in place of a sentence. `show review` gives each one's label.", "",
              (sentence, text), is_told=True),
        _verb("recap drop", rewording.drop, "Drop a sentence of the recap", "Leaves a sentence out.", "",
              (sentence,)),
        _verb("recap restore", rewording.restore, "Restore a sentence of the recap",
              "Takes back a rewording or a drop.", "", (sentence,)),
        _verb("recap share", rewording.share, "Add something private to the recap",
              "Reveals a note or a clue to the table, and tells it where it came up.", "", (sentence,)),
    ]  # fmt: skip

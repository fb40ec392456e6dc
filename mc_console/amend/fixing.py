"""The line `fix`, which logs a correction now and works nothing out again."""

from __future__ import annotations

from mc_console.amend.timeline import Played, Timeline
from mc_console.table import Table
from mc_console.talk.reading import Understood
from mc_console.talk.refusals import Narration, Readings
from mc_console.view.common.replies import Preview, Reply
from mc_console.view.common.wording import entry_lines
from mc_console.view.logbook.differences import sentences
from mc_rules import Refusal
from mc_rules.core.dice import Dice
from mc_rules.core.events import Event
from mc_rules.core.play import Outcome


def correction(table: Table, number: int, line: str, dice: Dice | None = None) -> Understood:
    if (entry := table.entry_at(number)).undone or entry.struck:
        state = "undone" if entry.undone else "struck"
        raise Refusal(f"Entry {number} is {state}, so there is nothing to correct.")
    # The screen offers to enter a reading or a note, which must then correct the entry.
    try:
        read = table.understand(line, dice).rolled()
    except Readings as several:
        raise several.within(f"fix {number}") from None
    except Narration as prose:
        raise Refusal(str(prose)) from None
    if call := read.at_table:
        raise Refusal(f"A correction is a line of play, and “{call.verb.word}” is not one.")
    if not any(read.outcome):
        raise Refusal(f"That changes nothing, so it does not correct entry {number}.")
    return read._replace(outcome=as_correction(number, read.outcome))


def as_correction(number: int, outcome: Outcome) -> Outcome:
    changes, events = outcome
    private = all(event.private for event in events)
    said = Event(kind="fix", text=f"This corrects entry {number}", private=private, data={"corrects": number})
    return Outcome(changes, [*events, said])


def fix(table: Table, number: int, line: str = "") -> Reply:
    if line:
        read = correction(table, number, line, table.dice)
        return table.record(f"fix {number} {read.line}", read.outcome)
    told = entry_lines(table.entry_at(number))[0]
    changed = list(sentences(table.world, table.log.changes(number))) or ["It changed nothing on any sheet."]
    return Reply(message="\n".join([told, *changed]), show="entry", about=number)


def preview(table: Table, number: int, line: str = "") -> Preview:
    if line:
        return Preview(correction(table, number, line).outcome.events)
    return Preview(message=fix(table, number).message.replace("\n", " · "))


def replay(timeline: Timeline, dice: Dice | None, number: int, line: str = "") -> Played:
    if not line:
        raise Refusal("“fix” is not a line of play.")
    played = timeline.play(line, dice)
    return played._replace(outcome=as_correction(number, played.outcome), line=f"fix {number} {played.line}")

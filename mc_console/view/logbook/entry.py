"""One log entry: what it said, what it changed, and ways to correct it."""

from mc_console.store import versions
from mc_console.store.changes import FieldChange
from mc_console.store.log import REVISION, LogEntry
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    Type,
    bullet,
    heading,
    hint,
    row,
    spaced,
)
from mc_console.view.logbook import detail
from mc_console.view.logbook.differences import Difference, described, differences, people_first, subject
from mc_rules.core.entities import Someone
from mc_rules.story import holding_back, notes

_UNDO_REACH = 50
"""How far back an entry's page offers to undo."""
_WAYS = {
    "edit it": "Edit: change the note's words.",
    "amend it": "Amend: retype this line. What came after is recalculated, with the same dice.",
    "strike it": "Strike: as if this line had never been typed. What came after is recalculated.",
    "correct it": "Correct: leave the past alone, and add a new line that puts things right now.",
}


def _reversal(view: View, number: int, change: FieldChange, difference: Difference) -> Button | None:
    """A line that takes the change back from how things stand now, if the game has one."""
    who = view.world.find(change.id, Someone)
    path, before, after = difference
    if not who or who.removed or len(path) > 2 or {type(before), type(after)} != {int}:
        return None
    back = before - after
    now = who.model_dump(mode="json").get(path[0])
    if len(path) == 2 and isinstance(now, dict):
        now = now.get(path[1], 0)
    if not isinstance(now, int):
        return None
    other = view.world.find(int(path[-1]), Someone) if path[-1].isdecimal() else None
    what = f"{path[0]} {view.name(other)}" if other else path[-1]
    for words in (f"{what} ={now + back}", f"set {what}={now + back}"):
        line = f"{view.name(who)} {words}"
        if view.table.preview(line).events:
            return Button("take back", Type(f"fix {number} {line}"))
    return None


def _changes(view: View, number: int, mendable: bool) -> list[Row]:
    world = view.world
    found = []
    for change in people_first(world, view.table.log.changes(number)):
        thing = Span(subject(world, change), "name")
        if not change.field:
            found.append(bullet(thing, " is added" if change.after else " is gone"))
        else:
            for difference in differences((change.field,), change.before, change.after):
                back = _reversal(view, number, change, difference) if mendable else None
                found.append(bullet(thing, f": {described(world, difference)} ", back))
    return found


def _mending(view: View, entry: LogEntry) -> list[Button]:
    """Returns the buttons that put an entry right. Those that revise it only type their line, to preview."""
    number = entry.number
    found = []
    if entry.revises:
        found.append(Button("take it back", Type(f"strike {number}")))
    else:
        line = entry.original.line if entry.original and entry.struck else entry.line
        found.append(Button("amend it", Type(f"amend {number} {line}")))
    if written := next((event for event in entry.events[:1] if event.kind in notes.IN_THE_LOG), None):
        values = (("number", str(number)), ("text", written.text))
        found.insert(0, Button("edit it", Fill("renote", values, ("text",))))
        if written.private:
            found.append(Button("reveal it", Type(f"reveal {number}")))
        else:
            found.append(Button("make it private", Do(f"conceal {number}")))
    if holding_back.held_by(view.world, number):
        found.append(Button("let its text through", Do(f"reveal {number}")))
    if not (entry.revises or entry.struck):
        found += [Button("strike it", Type(f"strike {number}")), Button("correct it", Type(f"fix {number} "))]
    return [*found, *_undoing(view, number)]


def _undoing(view: View, number: int) -> list[Button]:
    latest = versions.standing(view.table.log, len(view.table.log) + 1, _UNDO_REACH)
    if number not in latest:
        return []
    if number == latest[-1]:
        return [Button("undo it", Do("undo"))]
    return [Button("undo back to it", Type(f"undo {len(latest) - latest.index(number)}"))]


def _related(view: View, entry: LogEntry) -> list[Button]:
    log = view.table.log
    number = entry.number
    found = [("earlier", number - 1), ("later", number + 1)]
    if entry.revises:
        found.append((f"entry {entry.revises}", entry.revises))
    if entry.original:
        revisions = [each.number for each in log.entries(log.find(kind=REVISION)) if each.revises == number]
        if revisions:
            found.append((f"changed by {revisions[-1]}", revisions[-1]))
    return [Button(label, Go("entry", each)) for label, each in found if 0 < each <= len(log)]


def rows(view: View, number: int) -> list[Row]:
    entry = view.table.log.entry(number)
    mending = [] if entry.undone else _mending(view, entry)
    found = [row(*spaced([*mending, *_related(view, entry), Button("the log", Go("log"))])), BLANK]
    if not entry.struck:
        changed = _changes(view, number, not (entry.undone or entry.revises))
        found += [
            *detail.told(view, entry.line, entry.events, not entry.undone),
            *detail.sender(entry),
            BLANK,
        ]
        found += [heading("What it changed"), *(changed or [hint("Nothing on any sheet.")]), BLANK]
    if entry.original:
        found += [*detail.before(view, entry), BLANK]
    if entry.undone:
        return [*found, hint("It was undone, so none of this stands.")]
    return [*found, *(hint(_WAYS[each.label]) for each in mending if each.label in _WAYS)]

"""One log entry: what it said, what it changed, and ways to correct it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mc_console.store.changes import FieldChange
from mc_console.view.common.context import View
from mc_console.view.common.events import event_spans
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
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
from mc_console.view.common.wording import recognisable
from mc_rules.campaign import people
from mc_rules.core.entities import HOURS, IDS_PER_ENTRY, Someone
from mc_rules.core.state import World


class Difference(NamedTuple):
    path: tuple[str, ...]
    before: Any
    after: Any


def _differences(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Difference]:
    """Down to the smallest values that differ."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key, either in {**before, **after}.items():
            empty = type(either)()  # The store leaves out what is at its default.
            yield from _differences((*path, key), before.get(key, empty), after.get(key, empty))
    elif _records(before) and _records(after) and len(before) == len(after):
        for old, new in zip(before, after, strict=True):
            yield from _differences((*path, str(new.get("name", ""))), old, new)
    elif before != after:
        yield Difference(path, before, after)


def _records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _plain(world: World, value: Any) -> str:
    """Ids become names. No number on a sheet comes near the lowest id."""
    if isinstance(value, int) and value >= IDS_PER_ENTRY and (who := world.find(value, Someone)):
        return who.name
    if isinstance(value, dict):
        return str(value.get("name") or ", ".join(f"{k} {_plain(world, v)}" for k, v in value.items() if v))
    if isinstance(value, list):
        return ", ".join(_plain(world, each) for each in value if each not in (None, "")) or "none"
    return "none" if value is None else people.shown(value)


def _said(world: World, difference: Difference) -> str:
    path, before, after = difference
    if path[0] == "clocks" and path[-1] == "filled":
        return f"{path[1]} {HOURS[before]}:00 → {HOURS[after]}:00"
    words = [_plain(world, int(key)) if key.isdecimal() else key.replace("_", " ") for key in path if key]
    what = " ".join(words[1:] if path[0] in ("stats", "switches", "house") else words)
    if isinstance(before, list) and isinstance(after, list):
        ways = {
            "gains": [v for v in after if v not in before],
            "loses": [v for v in before if v not in after],
        }
        if changed := [f"{way} {_plain(world, values)}" for way, values in ways.items() if any(values)]:
            return f"{what} {' and '.join(changed)}"
    return f"{what} {_plain(world, before)} → {_plain(world, after)}"


def _thing(world: World, change: FieldChange) -> str:
    if who := world.find(change.id, Someone):
        return who.name
    kind, whole = (
        change.stored_as.replace("-", " "),
        (change.after or change.before) if not change.field else None,
    )
    if isinstance(whole, dict) and "name" in whole:
        return str(whole["name"])
    if not change.id:
        return "The campaign"
    owner = (
        f" for {world.name(whole['who'])}"
        if isinstance(whole, dict) and world.find(whole.get("who"), Someone)
        else ""
    )
    return f"{kind.capitalize()} {change.id // IDS_PER_ENTRY}{owner}"


def _reversal(view: View, number: int, change: FieldChange, difference: Difference) -> Button | None:
    """A line that takes the change back from how things stand now, if the game has one."""
    who, (path, before, after) = view.world.find(change.id, Someone), difference
    if not who or who.removed or len(path) > 2 or {type(before), type(after)} != {int}:
        return None
    back, now = before - after, who.model_dump(mode="json").get(path[0])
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
    world, found = view.world, []
    for change in sorted(
        recognisable(view.table.log.changes(number)), key=lambda each: not world.find(each.id, Someone)
    ):
        thing = Span(_thing(world, change), "name")
        if not change.field:
            found.append(bullet(thing, " is added" if change.after else " is over"))
        else:
            for difference in _differences((change.field,), change.before, change.after):
                back = _reversal(view, number, change, difference) if mendable else None
                found.append(bullet(thing, f": {_said(world, difference)} ", back))
    return found


def rows(view: View, number: int) -> list[Row]:
    log = view.table.log
    entry = log.entry(number)
    near = [
        Button(label, Go("entry", n))
        for label, n in (("earlier", number - 1), ("later", number + 1))
        if 0 < n <= len(log)
    ]
    mend = [] if entry.undone else [Button("correct it", Type(f"fix {number} "))]
    if not entry.undone and view.world.state.recent[-1:] == (number,):
        mend.append(Button("undo it", Do("undo")))
    advice = "A correction is a new entry. Later play stays as it is."
    return [
        row(*spaced([*mend, *near, Button("the log", Go("log"))])),
        BLANK,
        row(Span("> ", "dim"), Span(entry.line, "struck" if entry.undone else "bold"), hang=2),
        *(bullet(*event_spans(e), Span(" (private)", "dim") if e.private else None) for e in entry.events),
        BLANK,
        heading("What it changed"),
        *(_changes(view, number, not entry.undone) or [hint("Nothing on any sheet.")]),
        BLANK,
        hint("It was undone, so none of this stands." if entry.undone else advice),
    ]

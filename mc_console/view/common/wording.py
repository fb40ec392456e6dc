"""Log entries and their changes as plain text."""

from collections.abc import Iterable

from mc_console.store.changes import FieldChange, compact
from mc_console.store.log import LogEntry
from mc_rules.core.entities import Named
from mc_rules.core.play import Event
from mc_rules.core.state import World
from mc_rules.core.words import plain

_ON_PAPER = (
    "campaign",
    "character",
    "threat",
    "custom-move",
    "hold",
    "boon",
    "place",
    "front",
    "clue",
    "note",
)
_BOOKKEEPING = (
    "acted",
    "since",
    "raised",
    "ended",
    "closed",
    "source",
    "first_seen",
    "last_seen",
    "made_in",
    "formerly",
    "began",
    "present",
    "left",
    "stale",
)


def event_text(event: Event) -> str:
    if event.kind == "warning":
        return f"Warning: {event.text}"
    if event.kind in ("roll", "amend") and "band" in event.data:
        return f"{event.text} → {str(event.data.get('band-name', event.data['band'])).replace('-', '–')}"
    return event.text


def entry_lines(entry: LogEntry) -> list[str]:
    """An entry as text, an event a line. The first line has the entry's number, and the rest are indented."""
    first, *rest = [event_text(event) for event in entry.events] or [entry.line or "(struck)"]
    number = f"{entry.number} "
    return [f"{number}{first}{' (undone)' if entry.undone else ''}", *(" " * len(number) + t for t in rest)]


def recognisable(world: World, changes: Iterable[FieldChange]) -> list[FieldChange]:
    """The changes that an MC would have written down, without the workings of rolls and offers."""
    kinds = (*_ON_PAPER, *(kind.stored_as for kind in world.game.on_paper))
    skipped = (*_BOOKKEEPING, *world.game.bookkeeping)
    return [each for each in changes if each.stored_as in kinds and each.field not in skipped]


def change_lines(world: World, changes: Iterable[FieldChange]) -> list[str]:
    """A line for each change, such as `Ama: xp 2 → 3`."""
    lines = []
    for id_, stored_as, field, before, after in recognisable(world, changes):
        someone = world.find(id_, Named)
        what = someone.name if someone else stored_as.replace("-", " ").capitalize()
        if not field:
            lines.append(f"{what}: {'added' if before is None else 'removed'}")
        elif isinstance(before, dict) and isinstance(after, dict):
            for key in {**before, **after}:
                if before.get(key) != after.get(key):
                    named = world.find(int(key), Named) if key.isdecimal() else None
                    label = f"{field} {named.name if named else key}"
                    lines.append(_changed(what, label, before.get(key), after.get(key)))
        else:
            lines.append(_changed(what, field, before, after))
    return lines


def _changed(what: str, field: str, before: object, after: object) -> str:
    return f"{what}: {field.replace('_', ' ')} {_value(before)} → {_value(after)}"


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return plain(value)
    if isinstance(value, list) and value:
        return ", ".join(map(_value, value))
    if isinstance(value, dict) and value:
        return str(value.get("name") or compact(value))
    return str(value or "none")

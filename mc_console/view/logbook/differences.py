"""Changes to the table in plain words: `Ama: xp 4 → 2`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from mc_console.store.changes import FieldChange
from mc_rules.campaign import people
from mc_rules.core.entities import IDS_PER_ENTRY, Clock, Named, Owner, entry_of
from mc_rules.core.state import World
from mc_rules.core.story import THINGS

_FIELDS = {
    "at": "whereabouts", "met": "known to the players", "far": "far off", "left": "hold left",
    "paid": "last paid in session", "phase": "stage of the session",
}  # fmt: skip
"""The fields whose own names would not say what they are."""
_ON_PAPER = (
    "campaign", "character", "threat", "custom-move", "hold", "boon", "note",
    *(kind.stored_as for kind in THINGS),
)  # fmt: skip
_BOOKKEEPING = (
    "acted", "since", "raised", "opened", "ended", "closed", "source", "first_seen", "last_seen", "made_in",
    "formerly", "began", "present", "left", "stale", "whole_party", "waiting_since", "suspended", "pins",
    "last_known", "labels", "merged", "seen_hurt",
)  # fmt: skip
_KINDS = {"boon": "A bonus", "hold": "Hold", "scene": "The scene"}


class Difference(NamedTuple):
    path: tuple[str, ...]
    before: Any
    after: Any


def differences(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Difference]:
    """The differences between two values, followed down into lists and tables."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key, either in {**before, **after}.items():
            empty = type(either)()  # The store leaves out what is at its default.
            yield from differences((*path, key), before.get(key, empty), after.get(key, empty))
    elif _records(before) and _records(after) and len(before) == len(after):
        for old, new in zip(before, after, strict=True):
            yield from differences((*path, str(new.get("name", ""))), old, new)
    elif before != after:
        yield Difference(path, before, after)


def _records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _plain(world: World, value: Any) -> str:
    """A value in words. An id becomes a name, since no number on a sheet is as high as an id."""
    if isinstance(value, int) and value >= IDS_PER_ENTRY and (who := world.find(value, Named)):
        return who.name
    if isinstance(value, dict):
        return str(value.get("name") or ", ".join(f"{k} {_plain(world, v)}" for k, v in value.items() if v))
    if isinstance(value, list):
        return ", ".join(_plain(world, each) for each in value if each not in (None, "")) or "none"
    return "none" if value is None else people.shown(value)


def _clock_moved(world: World, name: str, before: int, after: int) -> str:
    owned = (clock for owner in world.state.all(Owner) for clock in owner.clocks)
    fitting = (clock for clock in owned if clock.name == name and clock.size >= max(before, after))
    clock = next(fitting, Clock(name="?", lines=[""] * (6 if max(before, after) <= 6 else 8)))
    return f"{name} {clock.reading(before)} → {clock.reading(after)}"


def _gained_and_lost(world: World, before: list[Any], after: list[Any]) -> str:
    ways = {"gains": [v for v in after if v not in before], "loses": [v for v in before if v not in after]}
    return " and ".join(f"{way} {_plain(world, values)}" for way, values in ways.items() if any(values))


def described(world: World, difference: Difference) -> str:
    path, before, after = difference
    if path[0] == "clocks" and path[-1] == "filled":
        return _clock_moved(world, path[1], before, after)
    words = [
        f"with {_plain(world, int(key))}" if key.isdecimal() else key.replace("_", " ") for key in path if key
    ]
    words[0] = _FIELDS.get(path[0], words[0])
    if path == ("moves",):
        before, after = ([world.move(key).name.lower() for key in keys or ()] for keys in (before, after))
    what = " ".join(words[1:] if path[0] in ("stats", "switches", "house") else words)
    are_lists = isinstance(before, list) and isinstance(after, list)
    if are_lists and (changed := _gained_and_lost(world, before, after)):
        return f"{what} {changed}"
    return f"{what} {_plain(world, before)} → {_plain(world, after)}"


def subject(world: World, change: FieldChange) -> str:
    # After an amendment the id may belong to something of another kind.
    if (who := world.find(change.id, Named)) and who.stored_as == change.stored_as:
        return who.name
    kind = change.stored_as.replace("-", " ")
    whole = (change.after or change.before) if not change.field else None
    if isinstance(whole, dict) and "name" in whole:
        return str(whole["name"])
    if isinstance(whole, dict) and isinstance(whole.get("move"), dict):
        return f"The move {whole['move']['name']}"
    if not change.id:
        return "The campaign"
    owner = (
        f" for {world.name(whole['who'])}"
        if isinstance(whole, dict) and world.find(whole.get("who"), Named)
        else ""
    )
    since = "" if whole or kind == "scene" else f" from entry {entry_of(change.id)}"
    return f"{_KINDS.get(kind, f'A {kind}')}{since}{owner}"


def people_first(world: World, changes: Iterable[FieldChange]) -> list[FieldChange]:
    """The changes that an MC would have written down, without the workings of rolls and offers."""
    kinds = (*_ON_PAPER, *(kind.stored_as for kind in world.game.on_paper))
    skipped = (*_BOOKKEEPING, *world.game.bookkeeping)
    written = (each for each in changes if each.stored_as in kinds and each.field not in skipped)
    return sorted(written, key=lambda each: not world.find(each.id, Named))


def sentences(world: World, changes: Iterable[FieldChange]) -> Iterator[str]:
    """One for each person or thing."""
    told: dict[str, list[str]] = {}
    for change in people_first(world, changes):
        if change.field:
            found = differences((change.field,), change.before, change.after)
            said = [described(world, each) for each in found]
        else:
            said = ["added" if change.after else "gone"]
        told.setdefault(subject(world, change), []).extend(said)
    return (f"{thing}: {', '.join(said)}" for thing, said in told.items() if said)

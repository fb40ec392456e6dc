"""Undo and redo, which together are called turning entries: which they reach, and what they change."""

from collections.abc import Sequence

from mc_console.store import versions
from mc_console.store.changes import Kinds, applied, between
from mc_console.store.errors import damaged
from mc_console.store.log import Log, LogEntry
from mc_console.store.save import Save
from mc_console.view.common.rows import Action, Choose, Do, MenuItem, Type
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.state import Change, State
from mc_rules.core.words import count

_MOST_LISTED = 6
LONG_RUN = 6
"""The screen asks before it undoes this many entries, and a backup is made before redo loses as many."""


def to_turn(save: Save, wanted: int, redo: bool) -> list[int]:
    """The numbers of the entries to undo, newest first, or to redo, oldest first."""
    word = "redo" if redo else "undo"
    if not 1 <= wanted <= limits.NUMBER:
        raise Refusal(f"Say how many entries to {word}, from 1 to {limits.NUMBER}.")
    if redo:
        found = save.redoable(wanted)
    else:
        found = list(reversed(versions.standing(save.log, len(save.log) + 1, wanted)))
    if not found:
        raise Refusal(f"There is nothing to {word}.")
    if len(found) < wanted:
        raise Refusal(f"You can {word} only {count(len(found), 'entry', 'entries')}.")
    return list(found)


def listing(log: Log, lead: str, numbers: Sequence[int]) -> list[str]:
    """A line for each entry. Of very many, the middle ones are only counted."""
    hidden = len(numbers) - _MOST_LISTED
    shown = [*numbers[: _MOST_LISTED - 1], numbers[-1]] if hidden > 1 else numbers
    lines = [f"{lead} {entry.number}: {entry.line}" for entry in log.entries(shown)]
    return [*lines[:-1], f"{hidden} more", lines[-1]] if hidden > 1 else lines


def doubt(log: Log, numbers: Sequence[int]) -> Choose | None:
    """Returns the question to ask before a long undo, whose count may be meant as an entry's number."""
    wanted = len(numbers)
    if wanted < LONG_RUN:
        return None
    oldest = log.entry(numbers[-1])
    ways: list[tuple[str, Action, str]] = [
        ("Change nothing", Type(""), ""),
        (
            f"Undo all {wanted}, back to entry {oldest.number} in session {oldest.session}",
            Do(f"undo {wanted}", is_confirmed=True),
            oldest.line,
        ),
    ]
    named = log.entry(wanted)
    if not (named.undone or named.struck):
        ways.append((f"strike {wanted}: take back that one entry", Type(f"strike {wanted}"), named.line))
    items = (
        MenuItem(f"{n} {label}", action, note, str(n)) for n, (label, action, note) in enumerate(ways, 1)
    )
    return Choose(f"Take back the last {wanted} entries?", tuple(items))


def changes_of(log: Log, entries: Sequence[LogEntry], state: State, kinds: Kinds) -> list[Change]:
    """Returns the changes that come of undoing or redoing each of `entries` in order."""
    entities = dict(state.entities)
    touched: dict[int, None] = {}  # A dict keeps the order that a set would lose.
    restored: dict[int, versions.Version] = {}  # Undoing an `amend` changes how earlier entries went.
    for entry in entries:
        number = entry.number
        fields = restored[number].changes if number in restored else log.kept_changes(number)
        if fields is None:
            raise Refusal(f"Entry {number} is from an older save format. Correct it with `fix`.")
        if not entry.undone:
            fields = [each.reversed() for each in fields]
        try:
            changes = applied(fields, entities, kinds)
        except (ValueError, LookupError, TypeError) as error:
            raise damaged(log.database.path, f"what entry {number} changed does not fit") from error
        for id_, _, after in changes:
            touched[id_] = None
            if after is None:
                del entities[id_]
            else:
                entities[id_] = after
        if entry.revises or restored:
            restored |= {each.number: each for each in versions.replaced_by(log, number)}
    return between(state.entities, entities, touched)

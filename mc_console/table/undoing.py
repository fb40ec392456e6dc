"""Which entries an undo or a redo turns, and what that does to the table."""

from collections.abc import Sequence

from mc_console.store import versions
from mc_console.store.changes import Kinds, applied, between
from mc_console.store.errors import damaged
from mc_console.store.log import Log, LogEntry
from mc_console.store.save import Save
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.state import Change, State
from mc_rules.core.words import count

_MOST_LISTED = 6


def to_turn(save: Save, wanted: int, redo: bool) -> list[int]:
    """The numbers of the entries to undo, newest first, or to redo, oldest first."""
    word = "redo" if redo else "undo"
    if not 1 <= wanted <= limits.NUMBER:
        raise Refusal(f"Say how many entries to {word}, from 1 to {limits.NUMBER}.")
    found = save.redoable(wanted) if redo else versions.standing(save.log, len(save.log) + 1, wanted)[::-1]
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


def changes_of(log: Log, entries: Sequence[LogEntry], state: State, kinds: Kinds) -> list[Change]:
    """What turning each of `entries` in order adds up to."""
    entities, touched = dict(state.entities), dict[int, None]()
    restored: dict[int, versions.Version] = {}  # Undoing an `amend` changes how earlier entries went.
    for entry in entries:
        number = entry.number
        fields = restored[number].changes if number in restored else log.kept_changes(number)
        if fields is None:
            raise Refusal(f"Entry {number} is from an older save format. Correct it with `fix`.")
        try:
            changes = applied(
                fields if entry.undone else [each.reversed() for each in fields], entities, kinds
            )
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

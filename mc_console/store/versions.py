"""How `amend` and `strike`, together called revisions, are kept.

An entry's row always tells the story as revised, so nothing that reads the log has to know of them.
The revision's own row holds the versions that it replaced. Undo and redo swap the two.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter
from sqlalchemy import bindparam
from sqlmodel import Session, col, select, update

from mc_console.store.changes import FieldChange
from mc_console.store.errors import damaged
from mc_console.store.log import Log, LogEntry, Original, row_of
from mc_console.store.schema import STANDING, EntryRow
from mc_rules.core.dice import Die
from mc_rules.core.entities import Id, Model, Text
from mc_rules.core.events import Event

AS_JSON = ("events", "changes", "dice", "original", "replaced")
"""The columns of `entry` that hold JSON."""

LAST_STANDING = (
    select(EntryRow.number).where(EntryRow.status == STANDING).order_by(col(EntryRow.number).desc())
)
LAST_PLAYED = LAST_STANDING.where(col(EntryRow.replaced).is_(None), EntryRow.line != "")

_REWRITE = update(EntryRow).where(col(EntryRow.number) == bindparam("rewritten"))


class Version(Model):
    """One way that an entry went: all of it that a revision can replace."""

    number: Id
    session: Annotated[int, Field(ge=0, lt=2**31)]
    line: str
    events: tuple[Event, ...]
    changes: list[FieldChange] | None
    dice: tuple[Die, ...] | None = None
    original: Original | None = None
    sender: Text | None = None
    rules: Annotated[int, Field(ge=0, lt=2**31)] | None = None

    @classmethod
    def of_row(cls, row: Any) -> Self:
        values = {name: getattr(row, name) for name in cls.model_fields}
        parsed = {name: json.loads(values[name]) for name in AS_JSON if values.get(name)}
        return cls(**(values | parsed))

    @property
    def entry(self) -> LogEntry:
        return LogEntry(
            self.number,
            self.session,
            self.line,
            self.events,
            dice=self.dice,
            original=self.original,
            sender=self.sender,
            rules=self.rules,
        )


_COLUMNS = [getattr(EntryRow, name) for name in Version.model_fields]


@cache
def _versions() -> TypeAdapter[Sequence[Version]]:
    return TypeAdapter(Sequence[Version])


def as_json(versions: Sequence[Version]) -> str:
    return _versions().dump_json(versions, exclude_defaults=True).decode()


def rewrite(session: Session, revision: int, versions: Sequence[Version]) -> None:
    """Puts `versions` in their entries' rows, and what those held in the row of `revision`."""
    numbers = [each.number for each in versions]
    held = session.exec(select(*_COLUMNS).where(col(EntryRow.number).in_(numbers))).all()
    replaced = as_json([Version.of_row(row) for row in held])
    rows = [row_of(each.entry, STANDING, each.changes) | {"rewritten": each.number} for each in versions]
    session.connection().execute(_REWRITE, rows)
    session.connection().execute(_REWRITE, {"rewritten": revision, "replaced": replaced})


def replaced_by(log: Log, revision: int) -> Sequence[Version]:
    """Returns the versions that undoing or redoing a revision would put back. Other entries have none."""
    with log.database.reading() as session:
        held = session.exec(select(EntryRow.replaced).where(EntryRow.number == revision)).first()
    try:
        return _versions().validate_json(held) if held else ()
    except ValueError as error:
        raise damaged(log.database.path, f"what entry {revision} replaced cannot be read") from error


def standing(log: Log, before: int, most: int) -> Sequence[int]:
    """The last `most` entries that stand before a number, oldest first."""
    with log.database.reading() as session:
        return session.exec(LAST_STANDING.where(EntryRow.number < before).limit(most)).all()[::-1]


def played(log: Log, before: int, most: int) -> Sequence[int]:
    """Returns what `standing` does, without revisions and the entries that they struck."""
    with log.database.reading() as session:
        return session.exec(LAST_PLAYED.where(EntryRow.number < before).limit(most)).all()[::-1]


def story(log: Log, numbers: Sequence[int]) -> list[Version]:
    """Returns the entries with these numbers, except revisions, whose work is already in the others."""
    query = select(*_COLUMNS).where(col(EntryRow.number).in_(numbers), col(EntryRow.replaced).is_(None))
    with log.database.reading() as session:
        rows = session.exec(query.order_by(col(EntryRow.number))).all()
    versions = []
    for row in rows:
        try:
            versions.append(Version.of_row(row))
        except ValueError as error:
            raise damaged(log.database.path, f"log entry {row.number} cannot be read") from error
    return versions

"""Reading the log, a page at a time."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlmodel import col, func, select

from mc_console.store.changes import FieldChange, compact
from mc_console.store.database import Database
from mc_console.store.errors import damaged
from mc_console.store.schema import STANDING, EntryRow
from mc_rules.core.dice import Die
from mc_rules.core.entities import Model
from mc_rules.core.play import Event
from mc_rules.core.words import fold

REVISION = "revision"
"""The kind of the events that `amend` and `strike` log. The kind "amend" is late help."""

_PAGE = 32
_PAGES_KEPT = 64


class Original(Model):
    """What an entry said before it was amended or struck. It is for the MC's eyes alone."""

    line: str
    events: tuple[Event, ...]


class LogEntry(NamedTuple):
    number: int
    session: int
    line: str
    events: tuple[Event, ...]
    undone: bool = False
    dice: tuple[Die, ...] | None = None
    """What the program threw. None in an entry from format 1, which kept no record."""
    original: Original | None = None

    @property
    def struck(self) -> bool:
        return self.original is not None and not self.line

    @property
    def revises(self) -> int | None:
        """For an `amend` or a `strike`, the number of the entry that it changed."""
        number = self.events[0].data.get("revises") if self.events else None
        return number if isinstance(number, int) else None

    @property
    def private(self) -> bool:
        return all(event.private for event in self.events)


@cache
def _events() -> TypeAdapter[tuple[Event, ...]]:
    return TypeAdapter(tuple[Event, ...])


@cache
def _dice() -> TypeAdapter[tuple[Die, ...]]:
    return TypeAdapter(tuple[Die, ...])


def row_of(entry: LogEntry, status: str, changes: Sequence[FieldChange] | None) -> dict[str, Any]:
    tags = {f"kind:{event.kind}" for event in entry.events}
    tags |= {f"who:{who}" for event in entry.events for who in event.who}
    words = [entry.line, *(event.text for event in entry.events)]
    if entry.revises:  # Or a search would find the amended line twice.
        words = [*entry.line.split()[:2], entry.events[0].text]
    return {
        "number": entry.number,
        "session": entry.session,
        "status": status,
        "tags": f" {' '.join(sorted(tags))} ",
        "words": fold.__wrapped__(" ".join(words)),
        "line": entry.line,
        "events": _events().dump_json(entry.events, exclude_defaults=True).decode(),
        "changes": None if changes is None else compact(changes),
        "dice": None if entry.dice is None else compact(entry.dice),
        "original": entry.original and entry.original.model_dump_json(exclude_defaults=True),
    }


class Log:
    """Entries are numbered from 1 to `len(log)`. Undone ones stay, marked."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._length = 0
        self._pages: dict[int, dict[int, LogEntry]] = {}
        self._found = lru_cache(maxsize=32)(self._find)

    def __len__(self) -> int:
        return self._length

    def reset(self, length: int) -> None:
        self._length = length
        self._pages.clear()
        self._found.cache_clear()

    def saved(self, entry: LogEntry) -> None:
        """Updates the caches after an entry is added, undone or redone."""
        self._length = max(self._length, entry.number)
        if (page := self._pages.get(entry.number // _PAGE)) is not None:
            page[entry.number] = entry
        self._found.cache_clear()

    def entry(self, number: int) -> LogEntry:
        if not 1 <= number <= self._length:
            raise IndexError(f"the log has no entry {number}")
        index = number // _PAGE
        page = self._pages.pop(index, None) or self._read_page(index)
        self._pages[index] = page
        if len(self._pages) > _PAGES_KEPT:
            del self._pages[next(iter(self._pages))]
        if number not in page:
            raise damaged(self.database.path, f"log entry {number} is missing")
        return page[number]

    def _read_page(self, index: int) -> dict[int, LogEntry]:
        query = select(EntryRow).where(col(EntryRow.number).between(index * _PAGE, (index + 1) * _PAGE - 1))
        with self.database.reading() as session:
            return {row.number: self._entry_of(row) for row in session.exec(query)}

    def _entry_of(self, row: EntryRow) -> LogEntry:
        try:
            events = _events().validate_json(row.events)
            dice = None if row.dice is None else _dice().validate_json(row.dice)
            original = None if row.original is None else Original.model_validate_json(row.original)
        except ValueError:
            # One spoilt entry must not cost the table the rest of its log.
            events = (Event(kind="damaged", text="This entry cannot be read.", private=True),)
            dice = original = None
        return LogEntry(row.number, row.session, row.line, events, row.status != STANDING, dice, original)

    def entries(self, numbers: Iterable[int]) -> Iterator[LogEntry]:
        return map(self.entry, numbers)

    def find(
        self,
        session: int | None = None,
        who: int | None = None,
        kind: str | None = None,
        text: str | None = None,
    ) -> list[int]:
        """The standing entries that match everything given, oldest first."""
        return list(self._found(session, who, kind, text))

    def _find(
        self, session: int | None, who: int | None, kind: str | None, text: str | None
    ) -> Sequence[int]:
        # Most entries stand, so `+ ""` keeps SQLite off the status index and on the session's.
        query = select(EntryRow.number).where(col(EntryRow.status) + "" == STANDING)
        if session is not None:
            query = query.where(EntryRow.session == session)
        for tag, value in (("who", who), ("kind", kind or None)):
            if value is not None:
                query = query.where(func.instr(EntryRow.tags, f" {tag}:{value} ") > 0)
        if text:
            query = query.where(func.instr(EntryRow.words, fold(text)) > 0)
        with self.database.reading() as reader:
            return reader.exec(query.order_by(col(EntryRow.number))).all()

    def kept_changes(self, number: int) -> list[FieldChange] | None:
        """What an entry changed, or None if a migration has cleared that record."""
        with self.database.reading() as session:
            kept = session.exec(select(EntryRow.changes).where(EntryRow.number == number)).first()
        try:
            return None if kept is None else [FieldChange(*change) for change in json.loads(kept)]
        except (ValueError, TypeError) as error:
            raise damaged(self.database.path, f"what entry {number} changed cannot be read") from error

    def changes(self, number: int) -> list[FieldChange]:
        return self.kept_changes(number) or []

    def lines(self, limit: int) -> list[str]:
        """The latest lines, oldest first."""
        query = (
            select(EntryRow.line)
            .where(EntryRow.line != "")
            .order_by(col(EntryRow.number).desc())
            .limit(limit)
        )
        with self.database.reading() as session:
            return list(reversed(session.exec(query).all()))

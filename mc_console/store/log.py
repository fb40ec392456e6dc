"""Reading the log, a page at a time."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import or_
from sqlmodel import col, select

from mc_console import progress
from mc_console.store import search
from mc_console.store.changes import FieldChange, compact
from mc_console.store.database import Database
from mc_console.store.errors import damaged
from mc_console.store.schema import STANDING, EntryRow
from mc_console.store.search import Wanted
from mc_rules.core.dice import Die
from mc_rules.core.entities import Campaign, Model
from mc_rules.core.events import Event
from mc_rules.core.words import fold

REVISION = "revision"
"""The kind of the events that `amend` and `strike` log. The kind "amend" is late help."""

_PAGE = 32
_PAGES_KEPT = 64
_STRAYS_KEPT = 1024
_READ_WHILE_TYPING = 500
_SHOWN = [
    getattr(EntryRow, name)
    for name in ("number", "session", "status", "line", "events", "dice", "original", "sender", "rules")
]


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
    """The dice that the program threw, or None in an entry from format 1, which kept no record."""
    original: Original | None = None
    sender: str | None = None
    """The name of the PC whose player sent it from a phone."""
    rules: int | None = None
    """The edition of the rules that played it. None in an entry from format 1 or 2."""

    @property
    def struck(self) -> bool:
        return self.original is not None and not self.line

    @property
    def revises(self) -> int | None:
        """The number of the entry that this one changed, if it is an `amend` or a `strike`."""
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
    if entry.revises:  # Otherwise a search would find the amended line twice.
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
        "sender": entry.sender,
        "rules": entry.rules,
    }


class Log:
    """A save's log. Its entries are numbered from 1 to `len(log)`, and undone ones stay, marked."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._length = 0
        self._numbered_late: search.Spans = {}
        self._pages: dict[int, dict[int, LogEntry]] = {}
        """The pages that were read lately, with the least recent first."""
        self._strays: dict[int, LogEntry] = {}
        """The entries that `scattered` has read."""
        self._found = lru_cache(maxsize=32)(self._find)

    def __len__(self) -> int:
        return self._length

    def reset(self, length: int) -> None:
        self._length = length
        self._pages.clear()
        self._strays.clear()
        self._found.cache_clear()

    def follow(self, campaign: Campaign) -> None:
        """Counts each entry in the session that the campaign now gives it.

        A row keeps the number that the campaign had when it was played. So numbering an evening as it ends
        rewrites no row, and undo and `amend` have nothing more to put back.
        """
        if campaign.numbered_late != self._numbered_late:
            self._numbered_late = campaign.numbered_late
            self.reset(self._length)

    def _session_of(self, number: int, stored: int) -> int:
        spans = self._numbered_late.items()
        return next((session for session, (first, last) in spans if first <= number <= last), stored)

    def saved(self, entry: LogEntry) -> None:
        """Updates the caches after an entry is added, undone or redone."""
        self._length = max(self._length, entry.number)
        if (page := self._pages.get(entry.number // _PAGE)) is not None:
            page[entry.number] = entry
        self._strays.pop(entry.number, None)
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
        query = select(*_SHOWN).where(col(EntryRow.number).between(index * _PAGE, (index + 1) * _PAGE - 1))
        with self.database.reading() as session:
            return {row.number: self._entry_of(row) for row in session.exec(query)}

    def _entry_of(self, row: Sequence[Any]) -> LogEntry:
        number, session, status, line, events, dice, original, sender, rules = row
        try:
            events = _events().validate_json(events)
            dice = None if dice is None else _dice().validate_json(dice)
            original = None if original is None else Original.model_validate_json(original)
        except ValueError:
            # One spoilt entry must not cost the table the rest of its log.
            events = (Event(kind="damaged", text="This entry cannot be read.", private=True),)
            dice = original = None
        session = self._session_of(number, session)
        return LogEntry(number, session, line, events, status != STANDING, dice, original, sender, rules)

    def entries(self, numbers: Iterable[int]) -> Iterator[LogEntry]:
        return map(self.entry, numbers)

    def scattered(self, numbers: Sequence[int]) -> list[LogEntry]:
        """Returns a few entries from anywhere in the log, in one query, without the pages around them."""
        if len(self._strays) > _STRAYS_KEPT:
            self._strays.clear()
        if missing := [number for number in numbers if number not in self._strays]:
            with self.database.reading() as session:
                rows = session.exec(select(*_SHOWN).where(col(EntryRow.number).in_(missing))).all()
            self._strays |= {row.number: self._entry_of(row) for row in rows}
        return [self._strays.get(number) or self.entry(number) for number in numbers]

    def whole_session(
        self, session: int, without: Container[str] = ()
    ) -> Iterator[tuple[LogEntry, list[FieldChange]]]:
        """Yields a session's standing entries, oldest first, each with what it changed, from one query.

        Changes to the kinds of entity in `without` are left out.
        """
        columns: list[Any] = [*_SHOWN, EntryRow.changes]
        query = select(*columns).where(search.in_session(session, self._numbered_late))
        with self.database.reading() as reader:
            rows = reader.connection().execute(query.order_by(col(EntryRow.number))).all()
        for *shown, changes in progress.counted(rows, len(rows), f"session {session}"):
            if not (entry := self._entry_of(shown)).undone:
                yield entry, self._changes_of(entry.number, changes, without) or []

    def find(
        self,
        session: int | None = None,
        who: int | None = None,
        kind: str | None = None,
        text: str | None = None,
    ) -> list[int]:
        """All the standing entries that match everything given, oldest first."""
        return list(self._found(Wanted(session, who, kind, text), None))

    def newest(self, wanted: Wanted, most: int) -> list[int]:
        """The newest entries that match, newest first. It stops at `most`, however long the log is."""
        return list(self._found(wanted, most))

    def while_typing(self, wanted: Wanted) -> Wanted:
        """Keeps a word of one or two letters from making a keystroke read the whole of a long log."""
        if not wanted.is_slow or self._length <= _READ_WHILE_TYPING:
            return wanted
        with self.database.reading() as reader:
            return wanted._replace(after=reader.exec(search.furthest(wanted, _READ_WHILE_TYPING)).first())

    def _find(self, wanted: Wanted, most: int | None) -> Sequence[int]:
        with self.database.reading() as reader:
            return reader.exec(search.query(wanted, self._numbered_late, most)).all()

    def kept_changes(self, number: int) -> list[FieldChange] | None:
        """What an entry changed, or None if a migration has cleared that record."""
        with self.database.reading() as session:
            kept = session.exec(select(EntryRow.changes).where(EntryRow.number == number)).first()
        return self._changes_of(number, kept)

    def _changes_of(
        self, number: int, kept: str | None, without: Container[str] = ()
    ) -> list[FieldChange] | None:
        if kept is None:
            return None
        try:
            return [FieldChange(*each) for each in from_json(kept) if each[1] not in without]
        except (ValueError, TypeError, LookupError) as error:
            raise damaged(self.database.path, f"what entry {number} changed cannot be read") from error

    def changes(self, number: int) -> list[FieldChange]:
        return self.kept_changes(number) or []

    def paths(self) -> set[str]:
        """Returns the path of every file that an entry has read, whether or not the entry still stands."""
        mentions_one = or_(col(EntryRow.line).like("%import %"), col(EntryRow.line).like("pack %"))
        query = select(*_SHOWN).where(mentions_one | col(EntryRow.original).is_not(None))
        with self.database.reading() as session:
            entries = [self._entry_of(row) for row in session.exec(query)]
        versions: list[LogEntry | Original] = [
            *entries,
            *(each.original for each in entries if each.original),
        ]
        paths = set()
        for version in versions:
            if version.line.startswith("pack "):  # As in: pack add "PATH"
                paths.add(version.line.split(maxsplit=2)[-1].strip('"'))
            paths.update(str(event.data["path"]) for event in version.events if "path" in event.data)
        return paths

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

"""The log's full-text index, and the queries that search it.

The index is an FTS5 table of every three letters in a row, so it finds text in the middle of a word, and in
scripts that have no spaces. It only narrows a search down: each row that it offers is then checked.
Triggers keep it true, so nothing that writes the log has to know of it.
"""

import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, column, table
from sqlmodel import col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from mc_console.store.schema import STANDING, EntryRow
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import fold

INDEX = "entry_search"
SHORTEST = 3
"""The index cannot look for a word with fewer letters."""

_OLDEST_SQLITE = (3, 34)
_MOST_WORDS = 32
_MOST_PIECES = 12
_INDEX = table(INDEX, column("rowid"))
# Tags are indexed in capitals, their digits too. Words are in lower case, so neither is taken for the other.
_DIGITS = dict(zip("0123456789", "ABCDEFGHIJ", strict=True))


def _text_of(row: str) -> str:
    """Returns the SQL for the text that is indexed for a row of `entry`."""
    tags = f"upper({row}.tags)"
    for digit, letter in _DIGITS.items():
        tags = f"replace({tags}, '{digit}', '{letter}')"
    return f"{row}.words || {tags}"


_ADD = f"INSERT INTO {INDEX} (rowid, text) VALUES (new.number, {_text_of('new')});"
_DROP = f"INSERT INTO {INDEX} ({INDEX}, rowid, text) VALUES ('delete', old.number, {_text_of('old')});"
_STATEMENTS = (
    f"CREATE VIRTUAL TABLE {INDEX} USING fts5"
    "(text, content='', detail=none, columnsize=0, tokenize='trigram case_sensitive 1')",
    # Now and then a commit merges parts of the index. Small pages and one part to start with keep that short.
    f"INSERT INTO {INDEX} ({INDEX}, rank) VALUES ('pgsz', 1000)",
    f"INSERT INTO {INDEX} (rowid, text) SELECT number, {_text_of('entry')} FROM entry",
    f"INSERT INTO {INDEX} ({INDEX}) VALUES ('optimize')",
    f"CREATE TRIGGER entry_added AFTER INSERT ON entry BEGIN {_ADD} END",
    f"CREATE TRIGGER entry_rewritten AFTER UPDATE OF words, tags ON entry"
    f" WHEN old.words != new.words OR old.tags != new.tags BEGIN {_DROP} {_ADD} END",
)


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise Refusal(f"Saves need SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}.")


def make_index(connection: Connection) -> None:
    """Indexes the entries that are there, and those to come."""
    for statement in _STATEMENTS:
        connection.exec_driver_sql(statement)


Spans = Mapping[int, tuple[int, int]]
"""The first and last entry of each session that got its number as it ended."""


def in_session(session: int, numbered_late: Spans) -> ColumnElement[bool]:
    """Returns the condition that an entry belongs to a session."""
    number = col(EntryRow.number)
    belongs = col(EntryRow.session) == session
    if session + 1 in numbered_late:
        belongs &= number < numbered_late[session + 1][0]
    if session in numbered_late:
        belongs |= number.between(*numbered_late[session])
    return belongs


class Wanted(NamedTuple):
    """What to find in the log. An entry must stand, and match everything that is given."""

    session: int | None = None
    who: int | None = None
    kind: str | None = None
    text: str | None = None
    """Words that must all be there, in any order."""
    after: int | None = None
    before: int | None = None

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(fold(self.text or "").split()))[:_MOST_WORDS]

    @property
    def tags(self) -> list[tuple[str, object]]:
        given = (("who", self.who), ("kind", self.kind or None))
        return [(tag, value) for tag, value in given if value is not None]

    @property
    def indexed(self) -> bool:
        """Whether the index can narrow it down."""
        return bool(self.tags) or any(len(word) >= SHORTEST for word in self.words)

    @property
    def is_slow(self) -> bool:
        """Whether it has a letter or two that only reading rows can find. Other scripts have such words."""
        return self.session is None and any(len(word) < SHORTEST and word.isascii() for word in self.words)


def _pieces(text: str) -> list[str]:
    """Returns enough runs of three letters to cover the text, each overlapping the next."""
    last = len(text) - SHORTEST
    if last < 0:
        return []
    starts = [*range(0, last, SHORTEST - 1), last]
    return [text[start : start + SHORTEST] for start in starts]


def _match(wanted: Wanted) -> str:
    """An FTS5 query. Each piece is quoted, so nothing that is typed can be an operator."""
    tags = (f":{value} ".upper().translate(str.maketrans(_DIGITS)) for _, value in wanted.tags)
    texts = [*tags, *wanted.words]
    pieces = list(dict.fromkeys(piece for text in texts for piece in _pieces(text)))[:_MOST_PIECES]
    return " ".join('"{}"'.format(piece.replace('"', '""')) for piece in pieces)


def furthest(wanted: Wanted, rows: int) -> SelectOfScalar[int]:
    """Selects the newest entry that a search would not reach, if it read only so many rows."""
    number: Any = _INDEX.c.rowid if wanted.indexed else col(EntryRow.number)
    found: SelectOfScalar[int] = select(number)
    if wanted.indexed:
        found = found.where(column(INDEX).match(_match(wanted)))
    if wanted.before is not None:
        found = found.where(number < wanted.before)
    return found.order_by(number.desc()).offset(rows).limit(1)


def query(wanted: Wanted, numbered_late: Spans, most: int | None = None) -> SelectOfScalar[int]:
    """Selects the numbers of matching entries, oldest first, or else the newest `most`, newest first."""
    # Most entries stand, so `+ ""` keeps SQLite off the status index.
    found = select(EntryRow.number).where(col(EntryRow.status) + "" == STANDING)
    number: Any = _INDEX.c.rowid if wanted.indexed else col(EntryRow.number)
    if wanted.indexed:
        found = found.join(_INDEX, number == EntryRow.number)
        found = found.where(column(INDEX).match(_match(wanted)))
    if wanted.session is not None:
        belongs = in_session(wanted.session, numbered_late)
        if wanted.indexed:
            # The index is read by number, so it is told where the session begins and ends.
            first, last = (
                select(end(EntryRow.number)).where(belongs).correlate(None) for end in (func.min, func.max)
            )
            found = found.where(number.between(first.scalar_subquery(), last.scalar_subquery()))
            belongs = func.coalesce(belongs, False)  # That keeps SQLite off the session index.
        found = found.where(belongs)
    if wanted.after is not None:
        found = found.where(number > wanted.after)
    if wanted.before is not None:
        found = found.where(number < wanted.before)
    for tag, value in wanted.tags:
        found = found.where(func.instr(EntryRow.tags, f" {tag}:{value} ") > 0)
    for word in wanted.words:
        found = found.where(func.instr(EntryRow.words, word) > 0)
    return found.order_by(number) if most is None else found.order_by(number.desc()).limit(most)

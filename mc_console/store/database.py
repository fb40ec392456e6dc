"""The SQLite file itself: recognising it, locking it, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import StaticPool
from sqlmodel import Session, SQLModel, create_engine

from mc_console.store import schema, search
from mc_console.store.disk import put_in_place
from mc_console.store.errors import BadSave, SaveInUse, damaged, explained
from mc_rules.core.refusals import Refusal

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_BUSY_SECONDS = 3
_CACHE_KB = 512
"""A quarter of SQLite's usual cache. The system keeps the file's pages at hand anyway."""
# A commit ends when its journal is deleted, and only EXTRA waits for that to reach the disk.
_WAIT_FOR_DISK = "synchronous = EXTRA"


def is_database(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_MAGIC)) == _MAGIC
    return False


def recognise(path: Path) -> None:
    """Refuses a file that is no save. It reads the header itself, as SQLite may alter a file it opens."""
    with explained("read", path):
        if not path.exists():
            raise BadSave(f"There is no campaign at {path}.")
        if not path.is_file():
            raise BadSave(f"{path} is not a file, so it is not a campaign.")
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise BadSave(f"{path} is not a campaign: it is not an SQLite file.")
    if len(header) < _HEADER_BYTES:
        raise damaged(path, "it is cut short" if header else "it is empty")
    if int.from_bytes(header[68:72], "big") != schema.APPLICATION_ID:
        raise BadSave(f"{path} is not a campaign: it is another program's database.")


def lock(path: Path) -> BaseFileLock:
    """Keeps other consoles out of a save. It locks a file beside it, since copying drops SQLite's lock."""
    with explained("write to", path):
        real = path.resolve()
        held = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
        try:
            held.acquire(timeout=0)
        except Timeout:
            message = f"{path} is already open in another console. Close that one, or follow it with `watch`."
            raise SaveInUse(message) from None
    return held


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yields a draft, which becomes `path` once it is whole and on the disk. It never overwrites."""
    draft = path.with_name(f".{path.name}.part")
    with explained("write to", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            raise Refusal(f"{path} already exists, and is left as it is. Choose another name.")
        # A journal left by a deleted save would be played back into the new one.
        for leftover in (draft, journal_of(draft), journal_of(path)):
            leftover.unlink(missing_ok=True)
        try:
            yield draft
            put_in_place(draft, path)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _uri(path: Path) -> str:
    """A path as a URI. `Path.as_uri` would turn a Windows share into a host, which SQLite refuses."""
    return f"file:///{quote(os.fsencode(path.absolute().as_posix().removeprefix('/')))}"


class _Stamp(NamedTuple):
    """What the system says of a file. Any write changes it."""

    file: int
    size: int
    modified: int
    changed: int


class Database:
    def __init__(self, path: Path, read_only: bool = False, scratch: bool = False) -> None:
        """A `scratch` database is SQLite's own temporary file, and `path` only names it in messages."""
        self.path = path
        self._read_only = read_only
        self._address = "" if scratch else f"{_uri(path)}?mode=rw"
        search.require_sqlite()
        self._engine = create_engine("sqlite://", creator=self._prepared, poolclass=StaticPool)
        self._connect()

    def _connect(self) -> None:
        self._as_left = self._stamp()
        with explained("open", self.path):
            # Even a reader opens for writing, so that it can roll back what a crash left half done.
            self._sqlite = sqlite3.connect(
                self._address, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )

    def _stamp(self) -> _Stamp | None:
        if not self._address:
            return None
        try:
            found = self.path.stat()
        except OSError:
            return None
        return _Stamp(found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)

    def was_overwritten(self) -> bool:
        """Whether something else has written into the file since this connection last did.

        SQLite cannot tell: a copy from another machine may have had just as many commits. A file that was
        moved or replaced is another matter, which SQLite does notice.
        """
        now = self._stamp()
        left = self._as_left
        return now is not None and left is not None and now.file == left.file and now != left

    def reconnect(self) -> None:
        """Forgets all that was read from the file."""
        self.close()
        self._connect()

    def _prepared(self) -> sqlite3.Connection:
        # With a write-ahead log, a save copied as one file would lack its last commits.
        self.pragma("query_only = ON" if self._read_only else "journal_mode = DELETE")
        self.pragma(_WAIT_FOR_DISK)
        self.pragma("fullfsync = ON")  # On macOS, a plain sync stops at the drive's own cache.
        self.pragma(f"cache_size = -{_CACHE_KB}")
        return self._sqlite

    @classmethod
    def create(cls, path: Path) -> "Database":
        path.touch()
        database = cls(path)
        try:
            with database.writing() as session:
                SQLModel.metadata.create_all(session.connection())
                database.pragma(f"application_id = {schema.APPLICATION_ID}")
                database.pragma(f"user_version = {schema.FORMAT}")
        except BaseException:
            database.close()
            raise
        return database

    def pragma(self, text: str) -> list[object]:
        with explained("read", self.path):
            return [row[0] for row in self._sqlite.execute(f"PRAGMA {text}")]

    def number(self, pragma: str) -> int:
        return int(str(self.pragma(pragma)[0]))

    def checked_format(self) -> int:
        """The file's format, once it is known to be whole and no newer than this program."""
        found = self.number("user_version")
        if found > schema.FORMAT:
            raise BadSave(
                f"{self.path} comes from a newer mc-console (save format {found}; this one reads up to"
                f" {schema.FORMAT}). Upgrade to open it."
            )
        if found < 1:
            raise damaged(self.path, "it has no format number")
        with self.reading():
            if self.number("page_count") * self.number("page_size") > self.path.stat().st_size:
                raise damaged(self.path, "it is cut short")
        return found

    def _begin(self, session: Session) -> None:
        """Begins a transaction now. Python's driver would begin one only at the first write."""
        session.connection()
        self._sqlite.execute("BEGIN")

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with explained("read", self.path), Session(self._engine) as session:
            self._begin(session)
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Opens one transaction, which is on the disk by the time that the block ends."""
        if self.was_overwritten():
            raise Refusal(f"Another program has just changed {self.path}, so nothing was saved. Try again.")
        with explained("save to", self.path):
            try:
                with Session(self._engine) as session, session.begin():
                    self._begin(session)
                    yield session
            finally:
                # SQLite keeps a transaction open when its commit fails.
                self._sqlite.rollback()
                self._as_left = self._stamp()

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Lets commits skip their wait for the disk. It is for a file that could simply be made again."""
        self.pragma("synchronous = OFF")
        try:
            yield
        finally:
            self.pragma(_WAIT_FOR_DISK)

    def copy_to(self, draft: Path) -> None:
        with explained("write to", draft.parent):
            self.pragma("query_only = OFF")
            try:
                self._sqlite.execute("VACUUM INTO ?", (str(draft.absolute()),))
            finally:
                self.pragma(f"query_only = {self._read_only}")

    def copy_over(self, other: "Database") -> None:
        with explained("read", self.path):
            self._sqlite.backup(other._sqlite)

    def close(self) -> None:
        self._engine.dispose()
        self._sqlite.close()

"""One campaign's file: its entities, its log and undo, and its bookmarks."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError
from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, func, insert, select, update

from mc_console.store import diaries, homebrew, schema, search, versions
from mc_console.store.backups import is_backup
from mc_console.store.changes import Kinds, by_field
from mc_console.store.database import Database, lock, new_file, recognise
from mc_console.store.errors import BadSave, damaged
from mc_console.store.log import Log, LogEntry, row_of
from mc_console.store.schema import ABANDONED, STANDING, UNDONE, BookmarkRow, EntityRow, EntryRow
from mc_console.store.versions import Version
from mc_content import GAMES
from mc_rules.core.entities import CAMPAIGN_ID, Campaign, Entity
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import RECENT, Change, State

_ROWS_AT_ONCE = 500
_PUT_ENTITY = insert(EntityRow).prefix_with("OR REPLACE")
_DROP_ENTITY = delete(EntityRow).where(col(EntityRow.id) == bindparam("gone"))
_PUT_BOOKMARK = insert(BookmarkRow).prefix_with("OR REPLACE")
_ADD_ENTRY = insert(EntryRow)
_ABANDON = update(EntryRow).where(col(EntryRow.status) == UNDONE).values(status=ABANDONED)
_UNDONE = select(EntryRow.number).where(EntryRow.status == UNDONE)
_REDOABLE = _UNDONE.order_by(col(EntryRow.number)).limit(bindparam("most"))
_MARK_ENTRY = update(EntryRow).where(col(EntryRow.number) == bindparam("marked"))
_LATEST, _RECENT = versions.LAST_STANDING.limit(1), versions.LAST_PLAYED.limit(RECENT)


def _put(session: Session, entities: Iterable[Entity]) -> None:
    rows = [
        {"id": each.id, "stored_as": each.stored_as, "data": each.model_dump_json(exclude_defaults=True)}
        for each in entities
    ]
    if rows:
        session.connection().execute(_PUT_ENTITY, rows)


def _write(session: Session, changes: Sequence[Change]) -> None:
    if gone := [{"gone": change.id} for change in changes if not change.after]:
        session.connection().execute(_DROP_ENTITY, gone)
    _put(session, (change.after for change in changes if change.after))


def _last_entries(session: Session) -> tuple[tuple[int, ...], int]:
    return tuple(reversed(session.exec(_RECENT).all())), session.exec(_LATEST).first() or 0


def create(
    path: Path,
    entities: Iterable[Entity],
    entries: Iterable[dict[str, Any]] = (),
    copies: Iterable[homebrew.Copy] = (),
    notes: Iterable[diaries.DiaryNote] = (),
) -> None:
    """Makes a new save. `entries` are log rows made by `row_of`."""
    with new_file(path) as draft:
        database = Database.create(draft)
        try:
            with database.writing() as session:
                _put(session, entities)
                homebrew.put(session, copies)
                diaries.put(session, notes)
                unsaved = iter(entries)
                while rows := list(islice(unsaved, _ROWS_AT_ONCE)):
                    session.connection().execute(_ADD_ENTRY, rows)
                search.make_index(session.connection())  # Last, since all at once is far quicker.
        finally:
            database.close()


class Save:
    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path, self.read_only = path, read_only
        recognise(path)
        with ExitStack() as held:
            if not read_only:
                held.callback(lock(path).release)
                if not os.access(path, os.W_OK):
                    raise Refusal(f"{path} is read-only. Allow writing to it, or follow it with `watch`.")
            self.file = Database(path, read_only)
            held.callback(self.file.close)
            self.format = self.file.checked_format()
            if self.format < schema.FORMAT and not read_only:
                from mc_console.store.upgrading.migrating import migrate  # Alembic is slow to import.

                migrate(self.file, self.format)
                self.format = schema.FORMAT
            self._held = held.pop_all()
        self._version = 0

    @cached_property
    def database(self) -> Database:
        """The save in the present format: `file`, or for a reader of an older one, a migrated copy."""
        if self.format == schema.FORMAT:
            return self.file
        copy = Database(self.path, scratch=True)
        self._held.callback(copy.close)
        self._fill(copy)
        return copy

    def _fill(self, copy: Database) -> None:
        from mc_console.store.upgrading.migrating import migrate_a_copy

        version = self.file.number("data_version")
        migrate_a_copy(self.file, copy)
        self._version = version

    @cached_property
    def log(self) -> Log:
        return Log(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def close(self) -> None:
        self._held.close()

    def campaign(self) -> Campaign:
        """Reads the campaign's own record. Every format stores it alike, so this needs no migration."""
        with self.file.reading() as session:
            data = session.exec(select(EntityRow.data).where(EntityRow.id == CAMPAIGN_ID)).first()
        campaign = self._entity(CAMPAIGN_ID, Campaign.stored_as, data or "", {Campaign.stored_as: Campaign})
        assert isinstance(campaign, Campaign)
        if campaign.game not in GAMES and not campaign.game_file:
            raise BadSave(f"{self.path} is a campaign of “{campaign.game}”, a game that this version lacks.")
        return campaign

    def _entity(self, id_: int, stored_as: str, data: str, kinds: Kinds) -> Entity:
        if stored_as not in kinds:
            raise damaged(self.path, f"record {id_} is of the unknown kind {stored_as!r}")
        try:
            entity = kinds[stored_as].model_validate_json(data)
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f", {part!r}" for part in first["loc"])
            raise damaged(self.path, f"{stored_as} {id_}{where}: {first['msg'].lower()}") from error
        if entity.id != id_:
            raise damaged(self.path, f"{stored_as} {id_} holds another's id")
        return entity

    def load(self, kinds: Kinds) -> State:
        """Reads what stands now. The log is never replayed."""
        if self.database is not self.file and self.changed_elsewhere():
            self._fill(self.database)
        with self.database.reading() as session:
            rows = session.exec(select(EntityRow.id, EntityRow.stored_as, EntityRow.data)).all()
            length = session.exec(select(func.max(EntryRow.number))).one() or 0
            recent, latest = _last_entries(session)
            if self.database is self.file:
                self._version = self.file.number("data_version")
        state = State((self._entity(id_, kind, data, kinds) for id_, kind, data in rows), length + 1, recent)
        state.latest = latest
        self.log.reset(length)
        if isinstance(campaign := state.entities.get(CAMPAIGN_ID), Campaign):
            self.log.follow(campaign)
        return state

    def read_afresh(self) -> None:
        """Starts again from the file, after another program has written over it."""
        recognise(self.path)
        with closing(Database(self.path, read_only=True)) as written:
            if written.checked_format() != self.format:
                raise BadSave(f"Another program has put an older save at {self.path}. Open it again.")
        self.file.reconnect()

    def last_entries(self) -> tuple[tuple[int, ...], int]:
        """Returns what a state's `recent` and `latest` should now be."""
        with self.database.reading() as session:
            return _last_entries(session)

    def changed_elsewhere(self) -> bool:
        return self.file.number("data_version") != self._version

    def append(
        self,
        entry: LogEntry,
        changes: Sequence[Change],
        rewritten: Sequence[Version] = (),
        bookmarks: Mapping[str, str] | None = None,
    ) -> None:
        """Saves an entry in one transaction with its changes and any `bookmarks`.

        `rewritten` are the earlier entries as they go after an `amend` or a `strike`.
        """
        row = row_of(entry, STANDING, list(by_field(changes)))
        with self.database.writing() as session:
            _write(session, changes)
            session.connection().execute(_ABANDON)
            session.connection().execute(_ADD_ENTRY, row)
            if rewritten:
                versions.rewrite(session, entry.number, rewritten)
            for key, text in (bookmarks or {}).items():
                session.connection().execute(_PUT_BOOKMARK, {"key": key, "text": text})
        self._saved(entry)

    def mark(self, entries: Sequence[LogEntry], changes: Sequence[Change]) -> tuple[tuple[int, ...], int]:
        """Saves an undo or a redo of each entry in turn, and returns what `last_entries` now would."""
        revised = any(entry.revises for entry in entries)
        others = {}
        if revised:
            others = {each.number: versions.replaced_by(self.log, each.number) for each in entries}
        with self.database.writing() as session:
            _write(session, changes)
            for entry in entries:
                status = UNDONE if entry.undone else STANDING
                session.connection().execute(_MARK_ENTRY, {"marked": entry.number, "status": status})
                if others.get(entry.number):
                    versions.rewrite(session, entry.number, others[entry.number])
            last = _last_entries(session)
        if revised:
            self.log.reset(len(self.log))
        else:
            for entry in entries:
                self.log.saved(entry)
        return last

    def _saved(self, entry: LogEntry) -> None:
        if entry.revises:
            self.log.reset(len(self.log))
        self.log.saved(entry)

    def redoable(self, most: int = 1) -> Sequence[int]:
        """The next entries that redo would bring back, in that order."""
        with self.database.reading() as session:
            return session.connection().execute(_REDOABLE, {"most": most}).scalars().all()

    def numbers(self, status: str) -> Sequence[int]:
        with self.database.reading() as session:
            return session.exec(select(EntryRow.number).where(EntryRow.status == status)).all()

    def bookmarks(self) -> dict[str, str]:
        with self.database.reading() as session:
            return dict(session.exec(select(BookmarkRow.key, BookmarkRow.text)).all())

    def bookmark(self, key: str, text: str) -> None:
        with self.database.writing() as session:
            session.connection().execute(_PUT_BOOKMARK, {"key": key, "text": text})

    def copy(self, path: Path, name: str) -> None:
        """Writes the whole campaign, undo included, to a new file under another name."""
        renamed = self.campaign().model_copy(update={"name": name})
        with new_file(path) as draft:
            self.file.copy_to(draft)
            copy = Database(draft)
            try:
                copy.pragma("secure_delete = ON")
                with copy.writing() as session:
                    _put(session, [renamed])
                    session.exec(delete(BookmarkRow).where(col(BookmarkRow.key) == schema.SEATS))
                    if is_backup(self.path):  # One from release 2 lacks the bookmark.
                        session.merge(BookmarkRow(key=schema.OWN_COPIES, text="yes"))
            finally:
                copy.close()

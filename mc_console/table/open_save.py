"""The part of a table that knows no rules: its save, its bookmarks and its listeners."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import Self

from mc_console.store import backups
from mc_console.store.save import Save
from mc_console.table import faults
from mc_console.table.undoing import LONG_RUN
from mc_rules import Refusal
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import SessionBegan


class OpenSave:
    def __init__(self, save: Save) -> None:
        self.save, self.path, self.log = save, save.path, save.log
        self.folder = save.path.absolute().parent
        """Where `switch`, `copy` and `campaign` look for campaigns by name."""
        self.listeners: list[Callable[[], None]] = []
        self._bookmarks = save.bookmarks()
        self._day: date | None = None
        """The last day on which the need for a backup was checked."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def close(self) -> None:
        self.save.close()

    def remember(self, key: str, text: str) -> None:
        """A bookmark, outside undo. One that cannot be saved still lasts until the table closes."""
        text = text.encode(errors="replace").decode()
        if self.recall(key) != text:
            self._bookmarks[key] = text
            with suppress(Refusal):
                self.save.bookmark(key, text)

    def recall(self, key: str) -> str:
        return self._bookmarks.get(key, "")

    def _back_up(self, events: Sequence[Event]) -> str:
        """Makes a backup if a session has just begun. Returns a warning if that fails."""
        for _, session in with_facts(events, SessionBegan):
            try:
                backups.back_up(self.save.database, f"session {session.began}")
            except Refusal as refusal:
                return f"The session has begun, but with no backup. {refusal}"
        return ""

    def _back_up_for_the_day(self) -> str:
        """Makes a backup before the day's first change, if it has none. Returns a warning if it fails."""
        today, last = date.today(), self._day
        self._day = today
        if today == last or not len(self.log) or backups.has_one_from(self.path, today):
            return ""
        try:
            backups.back_up(self.save.database, backups.NEW_DAY)
        except Refusal as refusal:
            return f"Today's backup could not be made. {refusal}"
        return ""

    def _back_up_long_redo(self) -> str:
        """Makes a backup before a line ends redo for many entries. Returns what to tell the MC."""
        if len(self.save.redoable(LONG_RUN)) < LONG_RUN:
            return ""
        try:
            backups.back_up(self.save.database, backups.BEFORE_DISCARDING)
        except Refusal as refusal:
            why = "That would end redo for many entries, and they cannot be backed up first."
            raise Refusal(f"{why} {refusal}") from refusal
        return "The undone entries can no longer be redone here. A backup has them."

    def _must_write(self) -> None:
        if self.save.read_only:
            raise Refusal("This table is only being watched, so it cannot be changed.")

    def _tell(self) -> str:
        trouble = ""
        for listener in list(self.listeners):
            try:
                listener()
            except Exception as error:
                trouble = self._trouble("showing the table", error)
        return trouble

    def _trouble(self, doing: str, error: Exception) -> str:
        where = faults.record(self.path.parent, doing, error)
        return f"It is saved, but {doing} met an error ({faults.described(error)}). {where}"

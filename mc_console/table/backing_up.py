"""When a table makes a backup by itself."""

from collections.abc import Sequence
from datetime import date

from mc_console.store import backups
from mc_console.store.save import Save
from mc_console.table.undoing import LONG_RUN
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import SessionBegan
from mc_rules.core.refusals import Refusal


class AutomaticBackups:
    """Makes each backup when it is due. Its methods return what to tell the MC, which is usually nothing."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._day: date | None = None
        """The last day on which the need for a backup was checked."""

    def before_a_change(self) -> str:
        """Backs up before the day's first change."""
        today = date.today()
        if today == self._day:
            return ""
        self._day = today
        if not len(self._save.log) or backups.has_one_from(self._save.path, today):
            return ""
        try:
            backups.back_up(self._save.database, backups.NEW_DAY)
        except Refusal as refusal:
            return f"Today's backup could not be made. {refusal}"
        return ""

    def before_ending_redo(self) -> str:
        """Backs up before a line ends redo for many entries. Raises `Refusal` if it cannot."""
        if len(self._save.redoable(LONG_RUN)) < LONG_RUN:
            return ""
        try:
            backups.back_up(self._save.database, backups.BEFORE_DISCARDING)
        except Refusal as refusal:
            why = "That would end redo for many entries, and they cannot be backed up first."
            raise Refusal(f"{why} {refusal}") from refusal
        return "The undone entries can no longer be redone here. A backup has them."

    def after(self, events: Sequence[Event]) -> str:
        """Backs up if a session has just begun."""
        for _, session in with_facts(events, SessionBegan):
            try:
                backups.back_up(self._save.database, f"session {session.began}")
            except Refusal as refusal:
                return f"The session has begun, but with no backup. {refusal}"
        return ""

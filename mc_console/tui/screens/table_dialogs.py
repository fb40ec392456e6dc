"""The one dialog that may lie over the table screen, and what was typed in dialogs and not yet played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.screen import Screen

from mc_console.table import Table
from mc_console.tui.dialogs.drafts import Drafts

if TYPE_CHECKING:
    from mc_console.tui.dialogs.dialog import Dialog
    from mc_console.tui.dialogs.form import Form
    from mc_console.tui.dialogs.script import Script

_SCRIPT = "unplayed-script"


class TableDialogs:
    def __init__(self, screen: Screen[None], table: Table) -> None:
        self._screen = screen
        self._table = table
        self.drafts = Drafts(table)
        self.current: Dialog | None = None
        self.form: Form | None = None
        self.script: Script | None = None
        """The current dialog again, if it is of that sort."""

    @property
    def unplayed_script(self) -> str:
        """The lines that were left in the script dialog when it last closed."""
        return self._table.recall(_SCRIPT)

    def open(self, dialog: Dialog) -> None:
        self.current, self.form, self.script = dialog, None, None
        self._screen.app.push_screen(dialog)

    def open_form(self, form: Form) -> None:
        self.open(form)
        self.form = form

    def open_script(self, script: Script) -> None:
        self.open(script)
        self.script = script

    def close(self, issued: bool = False) -> None:
        """Closes any dialog. What was typed in it is kept, unless its line was `issued`."""
        self._keep_drafts()
        if self.form and issued:
            self.drafts.keep(self.form.fill, {}, lasting=False)
        if self.current is self._screen.app.screen:
            self._screen.app.pop_screen()
        self.current = self.form = self.script = None

    def save(self, at_once: bool) -> None:
        """Writes the drafts to the save. Unless `at_once`, a form's waits until it has stopped changing."""
        self._keep_drafts()
        self.drafts.save(self.form.fill if self.form else None, at_once)

    def _keep_drafts(self) -> None:
        if form := self.form:
            self.drafts.keep(form.fill, form.draft, lasting=form.has_long_text)
        if self.current:
            self.current.keep_draft()
        if self.script:
            self._table.remember(_SCRIPT, self.script.text)

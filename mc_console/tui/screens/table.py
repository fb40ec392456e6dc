"""The table screen, and what each key does on it."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events, on
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import Input

from mc_console.line.free_text import FreeText, free_text
from mc_console.phones.seats.hosts import Screen
from mc_console.phones.seats.seating import seats_of
from mc_console.table import Reply, Table, faults
from mc_console.talk import reading
from mc_console.tui.screens.pane_set import PAGE
from mc_console.tui.screens.phone_guard import PhoneGuard
from mc_console.tui.screens.table_actions import TableActions
from mc_console.tui.screens.table_panes import LINE
from mc_console.tui.widgets.command_line import CommandLine
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Choose, Do, Fill, Go, MenuItem, Span, row

_POLL_SECONDS = 1


class TableScreen(TableActions):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave", show=False)]

    def __init__(
        self, table: Table, view: View, heed: Callable[[Reply], bool], problems: Sequence[str]
    ) -> None:
        """`problems` holds what went wrong before the screen opened."""
        super().__init__(table, view, heed)
        self._problems = problems
        self._notices: list[str] = []
        self._polling: Timer | None = None
        seats_of(table).screen = self.phones = PhoneGuard(self)
        table.listeners.append(self.outdate)

    def on_mount(self) -> None:
        self._say_notices()
        if self._problems:
            self.feedback.say(self.line.line, [each for text in self._problems for each in complaint(text)])
        self._polling = self.set_interval(_POLL_SECONDS, self.poll)
        if fill := self.drafts.left_open:
            self.call_later(self.perform, fill)

    def outdate(self, rewinds: bool = True) -> None:
        self.phones.campaign_changed()
        if self.phones.is_a_phones_turn:
            super().outdate(rewinds=False)
            return
        super().outdate(rewinds)
        self.drafts.play_moved_on()
        self._say_notices()

    def _say_notices(self) -> None:
        if new := [notice for notice in self.table.notices if notice not in self._notices]:
            self.feedback.say(self.line.line, [row(Span(f"! {notice}", "warn"), hang=2) for notice in new])
        self._notices = list(self.table.notices)

    def poll(self) -> None:
        """Saves what is half typed, catches up with packs that were edited, and readies table talk."""
        try:
            self.save_typing()
            self.table.refresh()
            reading.prepare(self.table.grammar, self.table.world)
        except Exception as error:
            self.feedback.say(self.line.line, complaint(faults.message_for(error, self.table.folder)))
            self.redraw()

    def save_typing(self, at_once: bool = False) -> None:
        self.line.save(at_once)
        self.keep_drafts()
        self.drafts.save(self.form.fill if self.form else None, at_once)

    def put_away(self) -> None:
        """Comes before its table is closed."""
        self.is_put_away = True
        self.table.listeners.remove(self.outdate)
        seats_of(self.table).screen = Screen()
        self.save_typing(at_once=True)
        if self._polling:
            self._polling.stop()

    def on_rows_view_chosen(self, chosen: RowsView.Chosen) -> None:
        self.perform(chosen.action)

    def _long_text(self) -> FreeText | None:
        """The text on the line, where that is all that its verb takes."""
        found = free_text(self.table.grammar, self.table.world, self.line.line)
        return found if found and found.alone and found.param.long else None

    @on(Input.Submitted, "#line")
    def _submit(self, submitted: Input.Submitted) -> None:
        submitted.stop()
        found = self.feedback.preview_of(self.line.line).refusal and self._long_text()
        if found and not found.text:  # A bare `note` asks for its text.
            self.edit_at_length()
        else:
            self.attempt(self.play_line)

    def on_command_line_script_pasted(self, pasted: CommandLine.ScriptPasted) -> None:
        self.attempt(lambda: self.open_script(pasted.script))

    @on(Input.Changed, "#line")
    def _line_changed(self) -> None:
        if not self.line.value:
            self.armed_line = None

    def on_key(self, event: events.Key) -> None:
        """A character that a pane has no use for is typed in its filter, or else on the line."""
        pane = self.focused_pane
        if (
            pane is None
            or self.focused is self.find_box
            or not (event.is_printable or event.key == "backspace")
        ):
            return
        event.stop()
        if event.character == "?":
            self.show_help()
        elif pane.state.pane.filters:
            if event.key == "space":
                pane.press(" ")
            pane.state.filter((event.character or "").strip() if event.is_printable else "")
        else:
            self.move_focus(LINE)
            if event.is_printable:
                self.line.insert_text_at_cursor(event.character or "")
            else:
                self.line.action_delete_left()
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        pane = self.focused_pane
        if pane and pane.state.pane.filters and len(event.text.strip().splitlines()) == 1:
            pane.state.filter(event.text.strip())
        else:
            self.move_focus(LINE)
            self.line.paste(event.text)
        self.redraw()

    def on_command_line_passed(self, passed: CommandLine.Passed) -> None:
        """Takes a key that the empty line has no use for."""
        if passed.key == "?":
            self.show_help()
        elif self.pages.top:
            self.move_focus(PAGE)
            if passed.key in ("[", "]"):
                self.page.press(passed.key)
        elif len(passed.key) == 1:
            self.line.insert_text_at_cursor(passed.key)

    def action_leave(self) -> None:
        pane = self.focused_pane
        if pane and pane.state.query and pane is not self.page:
            pane.state.filter("")
        elif pane or (self.pages.top and not self.line.value):
            self.go(Go(""))
        else:
            self.line.start("")
            self.feedback.say("", ())
        self.redraw()

    def action_close_page(self) -> None:
        self.go(Go(""))

    def action_scroll_log(self, key: str) -> None:
        (self.page if self.pages.top else self.panes["log"]).press(key)
        if self.pages.top and self.pages.top.pane.steps and not self.line.line:
            self.move_focus(PAGE)  # Whoever turns to a step means the next Enter for it.

    def show_help(self) -> None:
        showing = self.focused_pane.state if self.focused_pane else self.pages.top
        helping = self.pages.key == "help"
        self.perform(Go("") if helping else Go("help", showing.pane.help if showing else None))

    def show_menu(self) -> None:
        self.perform(Ask("main"))

    def toggle_page(self, key: str) -> None:
        """A page's key closes it again, and never piles one page on another."""
        action = self.shortcuts[key].action
        if isinstance(action, Go):
            again = self.pages.key == action.page and not self.dialog
            self.pages.close(every=True)
            action = Go("") if again else action
        self.perform(action)

    def undo(self) -> None:
        """While there is typing to undo, no entry is touched."""
        if self.dialog or self.focused is self.find_box:
            getattr(self.app.focused, "undo", lambda: None)()
        elif self.line.value:
            self.line.undo()
        elif not self.phones.stops_undo():
            self.line.put("")  # Redo now means the entry, and not typing that was undone before it.
            self.perform(Do("undo"))

    def redo(self) -> None:
        if self.dialog or self.focused is self.find_box:
            getattr(self.app.focused, "redo", lambda: None)()
        elif self.line.value or self.line.can_redo:
            self.line.redo()
        else:
            self.perform(Do("redo"))

    def keep_as_note(self) -> None:
        text = self.line.line.strip()
        if self.dialog or not text:
            self._write(self.script.take_text() if self.script else "")
            return
        if not self._long_text():  # The line already says what sort of note it is.
            self.line.put(f"note {text}")
        self.attempt(self.play_line)

    def _write(self, text: str) -> None:
        """Asks who may read it, and then opens its form."""
        values = (("text", text),) if text else ()
        note = MenuItem("1 A private note", Fill("note", values), "only you see it", "1")
        shared = MenuItem("2 Something to share", Fill("share", values), "players see it", "2")
        if text:  # It stays within reach if the question is left.
            self.line.add_to_history(f"note {text}")
        self.perform(Choose("Write in the log", (note, shared)))

    def follow_up(self) -> None:
        if (offered := self.feedback.offered) and not self.dialog:
            self.perform(offered)

    def edit_at_length(self) -> None:
        """Moves the line's text to a form, and from there to the MC's own editor."""
        if dialog := self.form or self.script:
            try:
                getattr(dialog.focused, "edit_outside", lambda: None)()
            except Exception as error:
                dialog.complain(faults.message_for(error, self.table.folder))
        elif not self.dialog and (found := self._long_text()):
            fill = Fill(found.head)
            if found.text:
                earlier = self.drafts.of(fill).get(found.param.name)
                text = f"{earlier}\n\n{found.text}" if earlier else found.text
                self.drafts.keep(fill, {found.param.name: text}, lasting=True)
            self.line.put("")
            self.perform(fill)
        elif not self.dialog:
            text = self.line.line
            self.line.start("")
            self.attempt(lambda: self.open_script(text))

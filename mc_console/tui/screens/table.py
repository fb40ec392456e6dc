"""The table screen, and what each key does on it.

The screen takes Textual's events, and leaves the work to four helpers. `TableWidgets` places and draws the
widgets, `TableDialogs` keeps the open dialog, `TableActions` plays lines and buttons, and `PhoneGuard` keeps
the phones out of the MC's way.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Input

from mc_console.display import panes
from mc_console.phones.seats import hosts
from mc_console.phones.seats.seating import seats_of
from mc_console.story.between import coming_back
from mc_console.table import Reply, Table, faults
from mc_console.tui.screens.pane_set import PAGE
from mc_console.tui.screens.phone_guard import PhoneGuard
from mc_console.tui.screens.placed import Placed
from mc_console.tui.screens.table_actions import TableActions
from mc_console.tui.screens.table_dialogs import TableDialogs
from mc_console.tui.screens.table_widgets import LINE, TableWidgets
from mc_console.tui.widgets.command_line import CommandLine
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.footer import KeysFooter
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Choose, Do, Fill, Go, MenuItem, Span, row

_POLL_SECONDS = 1
_WANTED_SOON = ("mc_console.talk.reader", "mc_console.display.on_offer")


class TableScreen(Screen[None]):
    AUTO_FOCUS = "#line"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave", show=False),
        Binding("tab", "next_pane(1)", show=False),
        Binding("shift+tab", "next_pane(-1)", show=False),
    ]

    def __init__(
        self, table: Table, view: View, heed: Callable[[Reply], bool], problems: Sequence[str]
    ) -> None:
        """`heed` is as for `TableActions`. `problems` holds what went wrong before the screen opened."""
        super().__init__()
        self.table = table
        self.widgets = TableWidgets(self, table, view)
        self.dialogs = TableDialogs(self, table)
        self.actions = TableActions(self.widgets, self.dialogs, heed)
        self.phones = PhoneGuard(self.widgets, self.dialogs)
        self.line = self.widgets.line
        self.feedback = self.widgets.feedback
        self.pages = self.widgets.pages

        self._shortcuts = {shortcut.key: shortcut for shortcut in panes.shortcuts(view)}
        self._problems = problems
        self._notices_said: list[str] = []
        self._polling: Timer | None = None
        seats_of(table).screen = self.phones
        table.listeners.append(self._table_changed)

    def compose(self) -> ComposeResult:
        yield from self.widgets.all()
        yield KeysFooter({f"page('{key}')": each.label for key, each in self._shortcuts.items()})

    @property
    def layout(self) -> Placed:
        return self.widgets.layout

    def on_mount(self) -> None:
        self._say_notices()
        if self._problems:
            self.feedback.say(self.line.line, [each for text in self._problems for each in complaint(text)])
        self._polling = self.set_interval(_POLL_SECONDS, self.poll)
        if fill := self.dialogs.drafts.left_open:
            self.call_later(self.actions.perform, fill)
        if coming_back.is_after_a_break(self.widgets.view):
            self.pages.open(Go("next-time"))  # The line keeps the focus, so typing can begin at once.
        self.widgets.arrange()

    def put_away(self) -> None:
        """Saves what is half typed, and lets go of the table. Call it before the table is closed."""
        self.widgets.is_put_away = True
        self.table.listeners.remove(self._table_changed)
        seats_of(self.table).screen = hosts.Screen()
        self._save_typing(at_once=True)
        if self._polling:
            self._polling.stop()

    # Keeping up with the table

    def _table_changed(self) -> None:
        self.phones.campaign_changed()
        if self.phones.is_a_phones_turn:
            self.widgets.outdate(rewinds=False)
            return
        self.widgets.outdate(rewinds=True)
        self.dialogs.drafts.play_moved_on()
        self._say_notices()

    def _say_notices(self) -> None:
        notices = self.table.notices
        if new := [notice for notice in notices if notice not in self._notices_said]:
            self.feedback.say(self.line.line, [row(Span(f"! {notice}", "warn"), hang=2) for notice in new])
        self._notices_said = notices

    def poll(self) -> None:
        """Saves what is half typed, catches up with packs that were edited, and readies table talk."""
        try:
            self._save_typing(at_once=False)
            self.table.refresh()
            self._get_ready()
        except Exception as error:
            self.feedback.say(self.line.line, complaint(faults.message_for(error, self.table.folder)))
            self.widgets.redraw()

    def _get_ready(self) -> None:
        """Loads what the launch left out and the first line is likely to need."""
        from mc_console.talk.learning import phrases_for

        for module in _WANTED_SOON:
            import_module(module)
        phrases_for(self.table.grammar, self.table.world)

    def _save_typing(self, at_once: bool) -> None:
        self.line.save(at_once)
        self.dialogs.save(at_once)

    # Messages from Textual and the widgets

    def on_resize(self) -> None:
        self.widgets.arrange()

    def on_screen_resume(self) -> None:
        self.widgets.redraw()

    def on_pane_view_moved(self) -> None:
        self.widgets.redraw()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """Follows a click. The find box stands in for its pane."""
        find_box = self.widgets.find_box
        widget = find_box.pane if event.widget is find_box else event.widget
        if event.widget is self.focused and widget.id != self.widgets.focus_name:
            self.widgets.move_focus(widget.id or LINE)

    def on_rows_view_chosen(self, chosen: RowsView.Chosen) -> None:
        self.actions.perform(chosen.action)

    @on(Input.Changed, "#find")
    def _filter_changed(self) -> None:
        find_box = self.widgets.find_box
        if find_box.pane is self.widgets.focused_pane and self.focused is find_box:
            find_box.pane.state.filter(find_box.value)
            self.widgets.redraw()

    @on(Input.Changed, "#line")
    def _line_changed(self) -> None:
        if not self.line.value:
            self.widgets.armed_line = None
        self.widgets.redraw_line()

    @on(Input.Submitted, "#line")
    def _line_submitted(self, submitted: Input.Submitted) -> None:
        submitted.stop()
        self.actions.attempt(self.actions.play_line)

    def on_command_line_script_pasted(self, pasted: CommandLine.ScriptPasted) -> None:
        self.actions.attempt(lambda: self.actions.open_script(pasted.script))

    def on_command_line_passed(self, passed: CommandLine.Passed) -> None:
        """Takes a key that the empty line has no use for."""
        if passed.key == "?":
            self.show_help()
        elif self.pages.top:
            self.widgets.move_focus(PAGE)
            if passed.key in ("[", "]"):
                self.widgets.page.press(passed.key)
        elif len(passed.key) == 1:
            self.line.insert_text_at_cursor(passed.key)

    def on_key(self, event: events.Key) -> None:
        """Types a character that a pane has no use for in the pane's filter, or else on the line."""
        pane = self.widgets.focused_pane
        is_typing = event.is_printable or event.key == "backspace"
        if pane is None or self.focused is self.widgets.find_box or not is_typing:
            return
        event.stop()
        character = event.character if event.is_printable else None
        if character == "?":
            self.show_help()
        elif pane.state.pane.filters:
            self._start_filter(pane, character or "")
        else:
            self.widgets.move_focus(LINE)
            if character:
                self.line.insert_text_at_cursor(character)
            else:
                self.line.action_delete_left()
        self.widgets.redraw()

    def _start_filter(self, pane: PaneView, character: str) -> None:
        if character == " ":  # No filter starts with a space, so that presses the button under the cursor.
            pane.press(" ")
        pane.state.filter(character.strip())

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        pane = self.widgets.focused_pane
        if pane and pane.state.pane.filters and len(event.text.strip().splitlines()) == 1:
            pane.state.filter(event.text.strip())
        else:
            self.widgets.move_focus(LINE)
            self.line.paste(event.text)
        self.widgets.redraw()

    # Keys that the screen and its widgets bind

    def action_next_pane(self, way: int) -> None:
        self.widgets.focus_next(way)

    def action_leave(self) -> None:
        """Takes one step back: out of a filter, a pane or a page, or else to an empty line."""
        pane = self.widgets.focused_pane
        if pane and pane.state.query and pane is not self.widgets.page:
            pane.state.filter("")
        elif pane or (self.pages.top and not self.line.value):
            self.actions.go(Go(""))
        else:
            self.line.start("")
            self.feedback.say("", ())
        self.widgets.redraw()

    def action_close_page(self) -> None:
        self.actions.go(Go(""))

    def action_scroll_log(self, key: str) -> None:
        """Scrolls the open page, or else the log, without leaving the line."""
        scrolled = self.widgets.page if self.pages.top else self.widgets.panes["log"]
        scrolled.press(key)
        if self.pages.top and self.pages.top.pane.steps and not self.line.line:
            self.widgets.move_focus(PAGE)  # Whoever turns to a step means the next Enter for it.

    # Keys that the app binds, since they also work in a dialog

    def show_help(self) -> None:
        if self.pages.key == "help":
            self.actions.perform(Go(""))
            return
        pane = self.widgets.focused_pane
        showing = pane.state if pane else self.pages.top
        self.actions.perform(Go("help", showing.pane.help if showing else None))

    def show_menu(self) -> None:
        self.actions.perform(Ask("main"))

    def toggle_page(self, key: str) -> None:
        """Opens this key's page in place of any others, or closes it if it is open."""
        action = self._shortcuts[key].action
        if isinstance(action, Go):
            is_open = self.pages.key == action.page and not self.dialogs.current
            self.pages.close(every=True)
            if is_open:
                action = Go("")
        self.actions.perform(action)

    def undo(self) -> None:
        """Undoes typing if there is any, and only otherwise the last entry."""
        if dialog := self.dialogs.current:
            dialog.undo()
        elif self.focused is self.widgets.find_box:
            self.widgets.find_box.undo()
        elif self.line.value:
            self.line.undo()
        elif not self.phones.stops_undo():
            self.line.put("")  # Redo now means the entry, and not typing that was undone before it.
            self.actions.perform(Do("undo"))

    def redo(self) -> None:
        if dialog := self.dialogs.current:
            dialog.redo()
        elif self.focused is self.widgets.find_box:
            self.widgets.find_box.redo()
        elif self.line.value or self.line.can_redo:
            self.line.redo()
        else:
            self.actions.perform(Do("redo"))

    def keep_as_note(self) -> None:
        """Plays the line as a private note. In a dialog, or with an empty line, it starts a new note."""
        text = self.line.line.strip()
        if script := self.dialogs.script:
            self._start_note(script.take_text())
        elif self.dialogs.current or not text:
            self._start_note("")
        else:
            if not self.actions.long_text():  # Otherwise the line already says what sort of note it is.
                self.line.put(f"note {text}")
            self.actions.attempt(self.actions.play_line)

    def _start_note(self, text: str) -> None:
        """Asks who may read the note, and then opens its form."""
        values = (("text", text),) if text else ()
        note = MenuItem("1 A private note", Fill("note", values), "only you see it", "1")
        shared = MenuItem("2 Something to share", Fill("share", values), "players see it", "2")
        if text:  # The text stays within reach if the question is left.
            self.line.add_to_history(f"note {text}")
        self.actions.perform(Choose("Write in the log", (note, shared)))

    def follow_up(self) -> None:
        if self.feedback.offered and not self.dialogs.current:
            self.actions.perform(self.feedback.offered)

    def edit_at_length(self) -> None:
        """Moves the line's text to a form or a script. From a dialog, opens the MC's own editor."""
        if dialog := self.dialogs.current:
            try:
                dialog.edit_outside()
            except Exception as error:
                dialog.complain(faults.message_for(error, self.table.folder))
        elif found := self.actions.long_text():
            self.actions.open_long_text(found)
        else:
            text = self.line.line
            self.line.start("")
            self.actions.attempt(lambda: self.actions.open_script(text))

"""What Enter, a button or a menu item does on the table screen: play a line, or open a dialog or a page.

Dialogs, menus and pages are imported when they are first opened, since a launch has no time.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, assert_never

from mc_console.commands.prep_lines import MARKDOWN, PICKER
from mc_console.display.feedback import brief_reply, reply_rows, suggestion
from mc_console.line.free_text import FreeText, free_text
from mc_console.table import Reply
from mc_console.talk.meaning import ASK
from mc_console.talk.refusals import Narration, Readings
from mc_console.tui.screens.pane_set import PAGE
from mc_console.tui.screens.table_dialogs import TableDialogs
from mc_console.tui.screens.table_widgets import LINE, TableWidgets
from mc_console.tui.widgets.command_line import BREAK
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Ask, Button, Choose, Do, Fill, Go, Menu, Span, Type, hint, row
from mc_console.view.moves.business import DROP_KEY
from mc_rules import Refusal
from mc_rules.campaign.sessions import stage
from mc_rules.core.story import Front
from mc_rules.core.words import count
from mc_rules.moves import settling


class TableActions:
    def __init__(self, widgets: TableWidgets, dialogs: TableDialogs, heed: Callable[[Reply], bool]) -> None:
        """`heed` acts on a reply that is for the whole app, such as `quit`, and says whether it was one."""
        self._widgets = widgets
        self._dialogs = dialogs
        self._heed = heed
        self._table = widgets.table
        self._view = widgets.view
        self._line = widgets.line
        self._feedback = widgets.feedback
        self._pages = widgets.pages

        self._armed_by: Do | None = None
        """The button whose roll waits on the line for its dice."""
        self._dialog_replaces_line = False
        """Whether the dialog asks about the typed line, which must go once the dialog has played another."""
        self._answering: int | None = None
        """The entry whose open business the cursor was taken to."""
        self._opened_waiting = False
        """Whether the Waiting page was opened for that entry, and so should close after it."""

    def attempt(self, call: Callable[[], object]) -> None:
        """Makes the call and redraws. Whatever goes wrong is said beneath the line, and play goes on."""
        try:
            call()
        except Exception as error:
            self.close_dialog()
            self._feedback.say(self._line.line, self._feedback.complaint(error))
        self._widgets.redraw()

    # Enter on the command line

    def play_line(self) -> None:
        """Plays what is on the line, unless its preview shows that something must be asked first."""
        line = self._line.line.strip()
        preview = self._feedback.preview_of(self._line.line)
        armed_line = self._widgets.armed_line
        button = self._armed_by if armed_line and line.startswith(armed_line) else None
        if preview.refusal and (found := self.long_text()) and not found.text:
            self.open_long_text(found)  # A bare `note` asks for its text.
        elif isinstance(preview.refusal, Readings):
            self._offer_readings(preview.refusal)
        elif preview.question:
            self.act(preview.question)
            self._dialog_replaces_line = True
        elif preview.imports:
            self._review_import(**preview.imports)
        elif preview.dice and not self._widgets.is_armed:
            self._arm(line, button)
        else:
            played = preview.refusal.note if isinstance(preview.refusal, Narration) else line
            self._enter(played, Do(line, button.then) if button else None)

    def _enter(self, line: str, button: Do | None) -> None:
        was_starting = stage(self._table.world) == "start"
        reply = self._table.enter(line)
        self._widgets.armed_line = None
        self._line.start("")
        self._line.save(at_once=True)
        self._follow(reply, button)
        if button or self._widgets.is_put_away:
            return
        if was_starting and stage(self._table.world) == "play" and self._pages.key == "start":
            # A roll has begun the game, and the checklist would hide what it left waiting.
            self._pages.close(every=True)
            self._widgets.move_focus(LINE)
        elif reply.show == "find" and reply.verb == ASK:
            # A search answers a question. The next sentence is for the table, and no part of that search.
            self._widgets.move_focus(LINE)

    def _offer_readings(self, several: Readings) -> None:
        from mc_console.display import readings

        def go_on_typing(text: str) -> None:
            self.close_dialog()
            self._line.insert_text_at_cursor(text)

        self._open_menu(self._menu(readings.choice(several, self._dialog_view())), go_on_typing)
        self._dialog_replaces_line = self._feedback.is_in_a_dialog = True

    def _arm(self, line: str, button: Do | None) -> None:
        """Leaves a roll on the line to wait for the table's dice. A second Enter rolls it."""
        self._widgets.armed_line = line
        self._armed_by = button
        self._line.start(f"{line} ")
        self._feedback.say("", ())
        self._widgets.move_focus(LINE)

    def long_text(self) -> FreeText | None:
        """Returns the text on the line, if the line's verb takes one long text and nothing else."""
        found = free_text(self._table.grammar, self._table.world, self._line.line)
        return found if found and found.alone and found.param.long else None

    def open_long_text(self, found: FreeText) -> None:
        """Moves the line's text to its verb's form, after any draft that is there."""
        fill = Fill(found.head)
        if found.text:
            earlier = self._dialogs.drafts.of(fill).get(found.param.name)
            text = f"{earlier}\n\n{found.text}" if earlier else found.text
            self._dialogs.drafts.keep(fill, {found.param.name: text}, lasting=True)
        self._line.put("")
        self.perform(fill)

    # Buttons, rows and menu items

    def perform(self, action: Action) -> None:
        """Does an action, and says beneath the line if it fails."""
        if isinstance(action, Go) and action.page:
            self._feedback.make_way()
        self.attempt(lambda: self.act(action))

    def act(self, action: Action) -> None:
        """Does an action, and raises if it fails. A form calls this, so that it can show the refusal."""
        if isinstance(action, Do):
            self._do(action)
            return
        self.close_dialog()
        if isinstance(action, Fill):
            self._open_form(action)
        elif isinstance(action, Type):
            self._line.start(action.text)
            self._widgets.move_focus(LINE)
        elif isinstance(action, Go):
            self.go(action)
        elif isinstance(action, Ask | Choose):
            self._open_menu(self._menu(action))
        else:
            assert_never(action)

    def _do(self, do: Do) -> None:
        preview = self._table.preview(do.line)
        if preview.question and not do.is_confirmed:
            self.act(preview.question)
        elif preview.dice and not self._dialogs.form:  # A form has asked for the dice already.
            self.close_dialog()
            self._arm(do.line, do)
        else:
            reply = self._table.enter(do.line)
            self.close_dialog(issued=True)
            self._line.add_to_history(do.line)
            self._follow(reply, do)

    def _dialog_view(self) -> View:
        from mc_console.tui.dialogs.dialog import WIDEST

        return replace(self._view, width=min(self._widgets.screen.app.size.width, WIDEST) - 4)

    def _menu(self, action: Ask | Choose) -> Menu:
        from mc_console.display import menus

        if isinstance(action, Choose):
            return Menu(action.title, action.items, (), action.detail, action.detail_lines, action.own)
        menu = menus.menu(self._dialog_view(), action.menu, action.about)
        if menu is None:
            raise Refusal("That is no longer there.")
        return menu

    def go(self, go: Go) -> None:
        """Opens a page. With no page named, it closes the one on top."""
        if go.page:
            self._pages.open(go)
        else:
            self._pages.close()
        self._widgets.move_focus(PAGE if self._pages.top else LINE)

    # Dialogs

    def close_dialog(self, issued: bool = False) -> None:
        """Closes any dialog. `issued` means that a line of the dialog's has been played."""
        self._dialogs.close(issued)
        if self._dialog_replaces_line and issued:
            self._line.start("")
        self._dialog_replaces_line = self._feedback.is_in_a_dialog = False

    def _open_menu(self, menu: Menu, go_on_typing: Callable[[str], None] | None = None) -> None:
        from mc_console.tui.dialogs.picker import Picker

        self._dialogs.open(Picker(menu, self.perform, self.close_dialog, go_on_typing))

    def _open_form(self, fill: Fill) -> None:
        from mc_console.tui.dialogs.form import Form

        draft = self._dialogs.drafts.of(fill)
        edit_key = self._view.key("edit")
        self._dialogs.open_form(Form(self._table, fill, draft, self.act, self.close_dialog, edit_key))

    def open_script(self, text: str = "") -> None:
        """Opens the script dialog on this text, or else on what was left unplayed last time."""
        from mc_console.tui.dialogs.script import Script

        self.close_dialog()
        text = text or self._dialogs.unplayed_script
        note_key = self._view.key("note")
        self._dialogs.open_script(Script(self._table, text, self._script_played, self.close_dialog, note_key))

    def _script_played(self, reply: Reply, played: int) -> None:
        self.close_dialog()
        self.attempt(lambda: self._follow(reply, None))
        said = reply_rows(reply, self._feedback.view, self._feedback.most - 1)
        self._feedback.say(self._line.line, [hint(f"Played {count(played, 'line')}."), *said])

    def _edit_front(self, front: Front) -> None:
        from mc_console.tui.dialogs.front_editor import FrontEditor

        def saved(reply: Reply) -> None:
            self.close_dialog()
            self.attempt(lambda: self._follow(reply, None))

        self.close_dialog()
        self._feedback.say("", ())
        self._dialogs.open(FrontEditor(self._table, front, saved, self.close_dialog, self._view.key("edit")))

    def _pick_file(self) -> None:
        from mc_console.tui.dialogs.importing import FilePicker

        self.close_dialog()
        self._dialogs.open(FilePicker(self._review_import, self.close_dialog))

    def _review_import(self, path: str, **arguments: Any) -> None:
        """Shows what an import would bring in. The dialog records it, and then calls `_imported`."""
        from mc_console.commands.importing import Import, request_for
        from mc_console.tui.dialogs.import_review import ImportReview

        request, started = request_for(path, **arguments), Import(self._table, path)
        self.close_dialog()
        self._dialogs.open(ImportReview(started, request, self._imported, self.close_dialog))
        self._dialog_replaces_line = bool(self._line.line.strip())

    def _imported(self, record: Callable[[], Reply], issued: Do) -> None:
        def finish() -> None:
            reply = record()
            self.close_dialog(issued=True)
            self._line.add_to_history(issued.line)
            self._follow(reply, issued)

        self.attempt(finish)

    # After a line is played

    def _follow(self, reply: Reply, button: Do | None) -> None:
        """Says what came of a line, and takes the screen where the MC will want it next.

        `button` is the button or menu item that issued the line, or None if the line was typed.
        """
        from mc_console.display import pages

        self._show_reply(reply, button)
        if self._heed(reply):
            return
        if button and self._pages.top:
            self._widgets.move_focus(PAGE)
        if reply.show == "edit":
            self.open_script()
        elif reply.show == MARKDOWN and isinstance(reply.about, int):
            self._edit_front(self._table.world.get(reply.about, Front))
        elif reply.show == PICKER:
            self._pick_file()
        elif button and button.then:
            self.act(button.then)
        elif then := pages.after(self._view, reply):
            self.act(then)
        elif button and reply.entry and self._is_open(reply.entry.number):
            self._start_answering(reply.entry.number)
        elif self._answering and not self._is_open(self._answering):
            self._stop_answering()

    def _show_reply(self, reply: Reply, button: Do | None) -> None:
        view = self._feedback.view
        issued = button.line.replace("\n", BREAK) if button else ""
        rows = [row(Span(f"❯ {issued}", "dim"), clip=True)] if button else []
        rows += reply_rows(reply, view, self._feedback.most - len(rows))
        self._feedback.say(self._line.line, rows, brief_reply(reply, issued, view))
        offered = suggestion(view, reply.entry) if reply.entry else None
        if button and button.lesson:
            offered = Button(f"remember it: {button.lesson.removeprefix('alias ')}", Do(button.lesson))
        if offered:
            self._feedback.offer(offered, self._view.key("follow"))

    def _is_open(self, entry: int) -> bool:
        return any(each.number == entry for each in settling.open_business(self._table.world))

    def _start_answering(self, entry: int) -> None:
        """Puts the cursor on what an entry left open, so that digits and Enter answer it."""
        self._answering = entry
        self._opened_waiting = False
        page = self._pages.top
        if page is None:
            waiting = self._widgets.panes["waiting"].state
            waiting.window.rewind()
            waiting.seek_key(DROP_KEY)  # This finds the newest business, past anyone who is dying.
            self._widgets.move_focus("waiting")
        elif not page.seek_roll(entry) and self._pages.key != "waiting":
            self.go(Go("waiting"))
            self._opened_waiting = True

    def _stop_answering(self) -> None:
        """Takes the focus back to where it was, now that the entry's business is settled."""
        self._answering = None
        if self._widgets.focus_name == "waiting" or (self._opened_waiting and self._pages.key == "waiting"):
            self.go(Go(""))

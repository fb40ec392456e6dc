"""What each action does on the table screen: playing a line, and opening a dialog or a page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, assert_never

from mc_console.commands.prep_lines import PICKER
from mc_console.display import menus, pages
from mc_console.display.feedback import brief_reply, reading_items, reply_rows, suggestion
from mc_console.table import Reply, Table
from mc_console.talk.refusals import Readings
from mc_console.tui.dialogs.dialog import WIDEST, Dialog
from mc_console.tui.dialogs.drafts import Drafts
from mc_console.tui.dialogs.form import Form
from mc_console.tui.dialogs.picker import Picker
from mc_console.tui.dialogs.script import Script
from mc_console.tui.screens.pane_set import PAGE
from mc_console.tui.screens.table_panes import LINE, TablePanes
from mc_console.tui.widgets.command_line import BREAK
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Ask, Choose, Do, Fill, Go, Menu, Span, Type, hint, row
from mc_console.view.moves.business import DROP_KEY
from mc_rules import Refusal
from mc_rules.core.words import count
from mc_rules.moves import settling

_SCRIPT = "unplayed-script"


class TableActions(TablePanes):
    def __init__(self, table: Table, view: View, heed: Callable[[Reply], bool]) -> None:
        """`heed` takes the replies that are for the program: it hides, quits or switches campaign."""
        super().__init__(table, view)
        self._heed, self.drafts = heed, Drafts(table)
        self.dialog: Dialog | None = None
        self.form: Form | None = None
        self.script: Script | None = None
        self._armed_by: Do | None = None
        self._choosing = False
        """Whether the dialog stands in for what is on the line: its readings, or what it would import."""
        self._answering, self._brought_waiting = 0, False

    def attempt(self, call: Callable[[], object]) -> None:
        """Whatever goes wrong is said beneath the line, and play goes on."""
        try:
            call()
        except Exception as error:
            self.close_dialog()
            self.feedback.say(self.line.line, self.feedback.complaint(error))
        self.redraw()

    def perform(self, action: Action) -> None:
        if isinstance(action, Go) and action.page:
            self.feedback.make_way()
        self.attempt(lambda: self.act(action))

    def act(self, action: Action) -> None:
        if isinstance(action, Do):
            self._do(action)
            return
        self.close_dialog()
        if isinstance(action, Fill):
            draft = self.drafts.of(action)
            self.form = Form(self.table, action, draft, self.act, self.close_dialog, self.view.key("edit"))
            self._open(self.form)
        elif isinstance(action, Type):
            self.line.start(action.text)
            self.move_focus(LINE)
        elif isinstance(action, Go):
            self.go(action)
        elif isinstance(action, Ask | Choose):
            self._open(Picker(self._menu(action), self.perform, self.close_dialog))
        else:
            assert_never(action)

    def _menu(self, action: Ask | Choose) -> Menu:
        if isinstance(action, Choose):
            return Menu(action.title, action.items, own=action.own)
        view = replace(self.view, width=min(self.app.size.width, WIDEST) - 4)
        if (menu := menus.menu(view, action.menu, action.about)) is None:
            raise Refusal("That is no longer there.")
        return menu

    def go(self, go: Go) -> None:
        if go.page:
            self.pages.open(go)
        else:
            self.pages.close()
        self.move_focus(PAGE if self.pages.top else LINE)

    def open_script(self, text: str = "") -> None:
        """With no text, it opens on what was left unplayed last time."""
        self.close_dialog()
        self.script = Script(
            self.table,
            text or self.table.recall(_SCRIPT),
            self._scripted,
            self.close_dialog,
            self.view.key("note"),
        )
        self._open(self.script)

    def _scripted(self, reply: Reply, played: int) -> None:
        self.close_dialog()
        self.attempt(lambda: self._follow(reply, None))
        said = reply_rows(reply, self.feedback.view, self.feedback.most - 1)
        self.feedback.say(self.line.line, [hint(f"Played {count(played, 'line')}."), *said])

    def _review(self, path: str, **said: Any) -> None:
        """Shows what an import would bring in. The dialog issues the line that does it."""
        from mc_console.commands.importing import review  # Launch has no time for the readers.
        from mc_console.tui.dialogs.importing import ImportReview

        found = review(self.table, path, **said)
        self.close_dialog()
        self._open(ImportReview(found, self.perform, self.close_dialog))
        self._choosing = self.line.line.strip() != ""

    def _open(self, dialog: Dialog) -> None:
        self.dialog = dialog
        self.app.push_screen(dialog)

    def keep_drafts(self) -> None:
        if form := self.form:
            self.drafts.keep(form.fill, form.draft, lasting=form.has_long_text)
        if self.script:
            self.table.remember(_SCRIPT, self.script.text)

    def close_dialog(self, issued: bool = False) -> None:
        """What was typed in it is kept, unless it was `issued`."""
        self.keep_drafts()
        if self.form and issued:
            self.drafts.keep(self.form.fill, {}, lasting=False)
        if self.dialog is self.app.screen:
            self.app.pop_screen()
        if self._choosing and issued:
            self.line.start("")
        self.dialog = self.form = self.script = None
        self._choosing = False

    def _do(self, do: Do) -> None:
        preview = self.table.preview(do.line)
        if preview.question and not do.is_confirmed:
            self.act(preview.question)
            return
        # A form has shown the modifier already, and has waited.
        if not self.form and preview.dice:
            self.close_dialog()
            self._arm(do.line, do)
            return
        reply = self.table.enter(do.line)
        self.close_dialog(issued=True)
        self.line.add_to_history(do.line)
        self._follow(reply, do)

    def _arm(self, line: str, source: Do | None) -> None:
        self.armed_line, self._armed_by = line, source
        self.line.start(f"{line} ")
        self.feedback.say("", ())
        self.move_focus(LINE)

    def play_line(self) -> None:
        """Plays what is on the line. A roll with no dice first waits for them."""
        line = self.line.line.strip()
        source = self._armed_by if self.armed_line and line.startswith(self.armed_line) else None
        preview = self.feedback.preview_of(self.line.line)
        if isinstance(several := preview.refusal, Readings):
            self._offer(several)
            return
        if preview.question:
            self.act(preview.question)
            self._choosing = True
            return
        if preview.imports:
            self._review(**preview.imports)
            return
        if not self.armed and preview.dice:
            self._arm(line, source)
            return
        reply = self.table.enter(line)
        self.armed_line = None
        self.line.start("")
        self.line.save(at_once=True)
        self._follow(reply, source and Do(line, source.then))

    def _offer(self, several: Readings) -> None:
        def go_on_typing(text: str) -> None:
            self.close_dialog()
            self.line.insert_text_at_cursor(text)

        menu = Menu(several.question, reading_items(several))
        self._open(Picker(menu, self.perform, self.close_dialog, go_on_typing))
        self._choosing = True

    def _follow(self, reply: Reply, source: Do | None) -> None:
        """Says what came of a line, and takes the screen where the MC will want it next."""
        echo = source.line.replace("\n", BREAK) if source else ""
        issued = [row(Span(f"❯ {echo}", "dim"), clip=True)] if source else []
        view, most = self.feedback.view, self.feedback.most - len(issued)
        said = [*issued, *reply_rows(reply, view, most)]
        self.feedback.say(self.line.line, said, brief_reply(reply, echo, view))
        if reply.entry and (offered := suggestion(view, reply.entry)):
            self.feedback.offer(offered, self.view.key("follow"))
        if self._heed(reply):
            return
        if source and self.pages.top:
            self.move_focus(PAGE)
        if reply.show == "edit":
            self.open_script()
        elif reply.show == PICKER:
            from mc_console.tui.dialogs.importing import FilePicker

            self.close_dialog()
            self._open(FilePicker(self._review, self.close_dialog))
        elif then := (source and source.then) or pages.after(self.view, reply):
            self.act(then)
        elif source and reply.entry and self._left_open(reply.entry.number):
            self._turn_to(reply.entry.number)
        elif self._answering and not self._left_open(self._answering):
            self._answering = 0
            if self.focus_name == "waiting" or (self._brought_waiting and self.pages.key == "waiting"):
                self.go(Go(""))

    def _turn_to(self, entry: int) -> None:
        """Puts the cursor on what an entry left open, so that digits and Enter answer it."""
        self._answering, self._brought_waiting = entry, False
        if (page := self.pages.top) is None:
            waiting = self.panes["waiting"].state
            waiting.window.rewind()
            waiting.seek_key(DROP_KEY)  # The newest business, past anyone who is dying.
            self.move_focus("waiting")
        elif not page.seek_roll(entry) and self.pages.key != "waiting":
            self.go(Go("waiting"))
            self._brought_waiting = True

    def _left_open(self, entry: int) -> bool:
        return any(each.number == entry for each in settling.open_business(self.table.world))

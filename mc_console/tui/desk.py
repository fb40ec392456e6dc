"""The MC's side of one table: what is open and in focus, and what each action does."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from mc_console.table import Reply, Table
from mc_console.tui.dialog import Dialog
from mc_console.tui.form import Form
from mc_console.tui.pages import Pages
from mc_console.tui.panel import Panel
from mc_console.tui.picker import Picker
from mc_console.tui.prompt import Prompt, complaint
from mc_console.view import menus, pages, panes
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Ask, Choose, Do, Fill, Go, Menu, Span, Type, row
from mc_console.view.feedback import brief_reply, reply_rows
from mc_console.view.moves.business import DROP_KEY
from mc_rules.core.refusals import Refusal
from mc_rules.moves import settling

LINE, PAGE = "line", "page"


class _Armed(NamedTuple):
    """A roll that waits on the line for the table's dice."""

    line: str
    source: Do | None
    """The action that put it there, where it was not typed."""


class Desk:
    def __init__(self, table: Table, heed: Callable[[Reply], bool]) -> None:
        """`heed` takes the replies that are for the program: it hides, quits or switches campaign."""
        self.table, self._heed = table, heed
        sources = {
            "party": table.views.party,
            "threats": panes.THREATS,
            "scene": table.views.scene,
            "waiting": panes.WAITING,
            "log": panes.LOG,
        }
        self.panels = {name: Panel(table, pane, self.act) for name, pane in sources.items()}
        self.pages, self.prompt = Pages(table, self.act), Prompt(table)
        self.dialog: Dialog | None = None
        self.dialog_width = 74
        self.focus = LINE
        self._drafts: dict[Fill, dict[str, str]] = {}
        self._armed: _Armed | None = None
        self._answering, self._brought_waiting = 0, False
        self._notices: list[str] = []
        table.listeners.append(self.outdate)
        self.outdate()

    @property
    def focused(self) -> Panel | None:
        return self.pages.top if self.focus == PAGE else self.panels.get(self.focus)

    @property
    def armed(self) -> bool:
        return self._armed is not None and self._armed.line == self.prompt.text.strip()

    def outdate(self) -> None:
        for panel in self.panels.values():
            panel.outdate()
        self.pages.outdate()
        self.prompt.outdate()
        self._drafts.clear()  # Play has moved on.
        self.unsettled = bool(settling.open_business(self.table.world))
        for name in {"waiting", "log"} - {self.focus}:  # What is new shows at one end of these.
            self.panels[name].board.rewind()
        if new := [notice for notice in self.table.notices if notice not in self._notices]:
            self.prompt.say([row(Span(f"! {notice}", "warn"), hang=2) for notice in new])
        self._notices = list(self.table.notices)

    def complain(self, message: str) -> None:
        self.leave_dialog()
        self.prompt.say(complaint(message))

    def act(self, action: Action) -> None:
        if isinstance(action, Do):
            self._do(action)
            return
        self.leave_dialog()
        if isinstance(action, Fill):
            draft = self._drafts.get(action, {})
            self.dialog = Form(self.table, action, draft, self.act, self.leave_dialog)
        elif isinstance(action, Type):
            self.prompt.put(action.text)
            self.focus = LINE
        elif isinstance(action, Go):
            self._go(action)
        elif isinstance(action, Ask | Choose):
            self.dialog = Picker(self._menu(action), self.act, self.leave_dialog)
        else:
            assert_never(action)

    def _menu(self, action: Ask | Choose) -> Menu:
        if isinstance(action, Choose):
            return Menu(action.title, action.items, own=action.own)
        menu = menus.menu(View(self.table, self.dialog_width), action.menu, action.about)
        if menu is None:
            raise Refusal("That is no longer there.")
        return menu

    def _go(self, go: Go) -> None:
        if go.page:
            self.pages.open(go)
        else:
            self.pages.close()
        self.focus = PAGE if self.pages.top else LINE

    def leave_dialog(self, keep_draft: bool = True) -> None:
        if isinstance(self.dialog, Form):
            self._drafts[self.dialog.fill] = self.dialog.draft if keep_draft else {}
        self.dialog = None

    def _do(self, do: Do) -> None:
        # A form has shown the modifier already, and has waited.
        if not isinstance(self.dialog, Form) and self.table.preview(do.line).dice:
            self.leave_dialog(keep_draft=False)
            self._arm(do.line, do)
            return
        reply = self.table.enter(do.line)
        self.leave_dialog(keep_draft=False)
        self.prompt.note(do.line)
        self._follow(reply, do)

    def _arm(self, line: str, source: Do | None) -> None:
        self._armed = _Armed(line, source)
        self.prompt.put(f"{line} ")
        self.prompt.say(())
        self.focus = LINE

    def submit(self) -> None:
        """Enters the line, and any pasted behind it, until one is refused or waits for dice."""
        prompt = self.prompt
        while True:
            line = prompt.text.strip()
            if line and not line.startswith("#") and not self._enter(line):
                return
            if not line or line.startswith("#"):
                prompt.editor.set("")
            if not prompt.pasted:
                return
            prompt.editor.set(prompt.pasted.popleft())
            if not prompt.pasted:
                return

    def _enter(self, line: str) -> bool:
        armed = self._armed if self._armed and line.startswith(self._armed.line) else None
        source = armed.source if armed else None
        if not self.armed and self.prompt.preview.dice:
            self._arm(line, source)
            return False
        reply = self.table.enter(line)
        self._armed = None
        self.prompt.put("")
        self.prompt.save(at_once=True)
        self._follow(reply, source and Do(line, source.then))
        return reply.switch_to is None

    def clear_line(self) -> None:
        for line in (self.prompt.text, *self.prompt.pasted):
            self.prompt.note(line.strip())
        self.prompt.pasted.clear()
        self.prompt.editor.set("")
        self.prompt.put("")
        self.disarm()

    def disarm(self) -> None:
        self._armed = None

    def _follow(self, reply: Reply, source: Do | None) -> None:
        issued = [row(Span(f"❯ {source.line}", "dim"), clip=True)] if source else []
        self.prompt.say([*issued, *reply_rows(reply)], brief_reply(reply, source.line if source else ""))
        if self._heed(reply):
            return
        if source and self.pages.top:
            self.focus = PAGE
        if then := (source and source.then) or pages.after(View(self.table), reply):
            self.act(then)
        elif source and reply.entry and self._left_open(reply.entry.number):
            self._turn_to(reply.entry.number)
        elif self._answering and not self._left_open(self._answering):
            self._answering = 0
            if self.focus == "waiting" or (self._brought_waiting and self.pages.key == "waiting"):
                self._go(Go(""))

    def _turn_to(self, entry: int) -> None:
        """Puts the cursor on what an entry left open, so that digits and Enter answer it."""
        self._answering, self._brought_waiting = entry, False
        if (page := self.pages.top) is None:
            self.focus, waiting = "waiting", self.panels["waiting"]
            waiting.board.rewind()
            waiting.seek_key(DROP_KEY)  # The newest business, past anyone who is dying.
        elif not page.seek(entry) and self.pages.key != "waiting":
            self._go(Go("waiting"))
            self._brought_waiting = True

    def _left_open(self, entry: int) -> bool:
        return any(each.number == entry for each in settling.open_business(self.table.world))

"""The table screen: where everything is drawn, and where each key goes."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from textual.geometry import Region, Size

from mc_console.table import Reply, Table
from mc_console.tui.arrangement import TALL, arrange, beneath_page
from mc_console.tui.board import MARGINS, drawn
from mc_console.tui.canvas import DIALOG, Picture
from mc_console.tui.desk import LINE, PAGE, Desk
from mc_console.tui.dialog import width_in
from mc_console.tui.editor import is_character
from mc_console.tui.footer import Hint, footer
from mc_console.tui.ink import Line
from mc_console.tui.mishaps import explained
from mc_console.tui.panel import EDGES
from mc_console.tui.prompt import complaint
from mc_console.tui.stage import Scene
from mc_console.view import pages, panes
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Ask, Do, Go

_KEYS: Mapping[str, Action] = {"f10": Ask("main"), "ctrl+z": Do("undo"), "ctrl+y": Do("redo")}
_SPARED = {"f4": 3, "f5": 4, "f8": 4}
"""The shortcuts that a narrow footer leaves out, by rank."""
_LAST_HINTS = (
    Hint("f9", "Hide", 1),
    Hint("f10", "Menu"),
    Hint("ctrl+z", "Undo", 2),
    Hint("ctrl+y", "Redo", 6),
    Hint("ctrl+p", "Commands", 5),
    Hint("ctrl+t", "Theme", 7),
    Hint("ctrl+q", "Quit", 5),
)


class TableScene(Scene):
    def __init__(self, table: Table, heed: Callable[[Reply], bool], press: Callable[[str], object]) -> None:
        """`press` is the program's own way in for a key, which the footer uses."""
        self.table, self.desk, self._press = table, Desk(table, heed), press
        self._shortcuts = {shortcut.key: shortcut for shortcut in pages.shortcuts(View(table))}
        self.folder = table.folder
        self._in_sight: list[str] = []
        self._beneath = 0
        self._bars: tuple[int, list[Line], list[Line]] | None = None
        table.listeners.append(self._outdate)

    def _outdate(self) -> None:
        self._bars = None

    @property
    def typing(self) -> bool:
        return self.desk.focus == LINE and not self.desk.dialog and bool(self.desk.prompt.text)

    def complain(self, message: str) -> None:
        self.desk.complain(message)

    def poll(self) -> bool:
        self.desk.prompt.save()
        if changed := self.table.refresh():
            self.desk.outdate()
            self._outdate()
        return changed

    def paste(self, text: str) -> None:
        """Each whole line is entered, as if typed. What follows the last line break stays on the line."""
        desk, (first, *more) = self.desk, re.split(r"\r\n|\r|\n", text)
        if desk.dialog or (desk.focused and desk.focused.pane.filters and not more):
            super().paste(text)
            return
        desk.focus = LINE
        desk.prompt.editor.insert(first)
        if more:
            desk.prompt.pasted.extend(more)
            desk.submit()

    def press(self, key: str) -> None:
        desk, panel = self.desk, self.desk.focused
        if key in self._shortcuts:
            self._shortcut(self._shortcuts[key].action)
        elif key == "f1" or (key == "?" and not desk.dialog and not self.typing):
            showing = panel or desk.pages.top
            helping = desk.pages.key == "help"
            desk.act(Go("") if helping else Go("help", showing.pane.help if showing else None))
        elif desk.dialog and key != "f10":
            desk.leave_dialog() if key == "escape" else desk.dialog.press(key)
        elif key in _KEYS:
            desk.act(_KEYS[key])
        elif key == "shift+tab" or (key == "tab" and not self.typing):
            order = [LINE, *self._in_sight]
            at = order.index(desk.focus) if desk.focus in order else 0
            desk.focus = order[(at + (1 if key == "tab" else -1)) % len(order)]
        elif panel is None:
            self._on_line(key)
        elif panel.press(key):
            pass
        elif key == "escape":
            desk.act(Go(""))
        elif is_character(key) or key == "backspace":
            desk.focus = LINE
            desk.prompt.press(key)

    def _shortcut(self, action: Action) -> None:
        """A page's key closes it again, and never piles one page on another."""
        if isinstance(action, Go):
            again = self.desk.pages.key == action.page and not self.desk.dialog
            self.desk.pages.close(every=True)
            action = Go("") if again else action
        self.desk.act(action)

    def _on_line(self, key: str) -> None:
        desk, page, empty = self.desk, self.desk.pages.top, not self.desk.prompt.text
        if key == "enter":
            desk.submit()
        elif key == "escape" and page and empty:
            desk.act(Go(""))
        elif key == "escape":
            desk.clear_line()
            desk.prompt.say(())
        elif page and empty and key in ("down", "left", "right", "[", "]"):
            desk.focus = PAGE
            page.press(key if is_character(key) else "")
        elif key in ("pageup", "pagedown"):
            (page or desk.panels["log"]).press(key)
        else:
            desk.prompt.press(key)
            if not desk.prompt.text:
                desk.disarm()

    def draw(self, size: Size) -> Mapping[str, Picture]:
        desk, (width, height) = self.desk, size
        beneath = self._feedback(width - 2, height)
        # While a line is typed the room beneath it only grows, so that the line holds still.
        self._beneath = max(len(beneath), 2 if height < 36 else 3, self._beneath if desk.prompt.text else 0)
        area = Region(0, 1, width, max(height - self._beneath - 3, 0))
        pictures = self._panels(area, height)
        lines = [desk.prompt.draw(width, desk.focus == LINE and not desk.dialog, self._offer(), desk.armed)]
        lines += [[line[0]._replace(text="   "), *line[1:]] for line in beneath]
        status, keys = self._draw_bars(width)
        pictures["status"] = Picture(Region(0, 0, width, 1), status)
        pictures["line"] = Picture(Region(0, area.bottom, width, self._beneath + 1), lines, self._taker(LINE))
        pictures["footer"] = Picture(Region(0, height - 1, width, 1), keys)
        desk.dialog_width = width_in(size) - EDGES - MARGINS
        if desk.dialog:
            try:
                box = desk.dialog.picture(size)
            except Exception as error:
                self.fail(error)
                return self.draw(size)
            pictures = {name: each._replace(touch=desk.leave_dialog) for name, each in pictures.items()}
            pictures[DIALOG] = box
        return pictures

    def _feedback(self, width: int, height: int) -> list[Line]:
        desk = self.desk
        # In a fight there is no log in sight, so the reply that settles a blow is the only telling of it.
        only_telling = self.table.views.in_scene(self.table.world) and not desk.unsettled
        if height < TALL and desk.prompt.brief_reply and not only_telling:
            return drawn(desk.prompt.brief_reply, width, 2, desk.act)
        return drawn(desk.prompt.feedback(), width, max(height // 3, 3), desk.act)

    def _panels(self, area: Region, height: int) -> dict[str, Picture]:
        desk = self.desk
        panels = desk.panels
        for panel in panels.values():
            panel.brief = height < TALL

        def wanted(name: str, width: int) -> int:
            return panels[name].wanted(width, height)

        if (page := desk.pages.top) is None:
            first = "waiting" if desk.unsettled and desk.focus in (LINE, "party") else desk.focus
            regions = arrange(area, height, self.table.views.in_scene(self.table.world), first, wanted)
        elif page.pane.filters or page.pane.alone or height < TALL:
            panels, regions = {PAGE: page}, {PAGE: area}
        else:
            place, others = beneath_page(area, page.wanted(area.width, height), wanted)
            panels, regions = {**panels, PAGE: page}, {PAGE: place, **others}
        self._in_sight = list(regions)
        if desk.focus not in regions:
            desk.focus = LINE
        return {
            name: panels[name].picture(region, name == desk.focus and not desk.dialog, self._taker(name))
            for name, region in regions.items()
        }

    def _taker(self, name: str) -> Callable[[], None]:
        return partial(setattr, self.desk, "focus", name)

    def _offer(self) -> str:
        action = self.desk.focused.board.action if self.desk.focused and not self.desk.dialog else None
        return f"Enter: {action.line}" if isinstance(action, Do) else ""

    def _draw_bars(self, width: int) -> tuple[list[Line], list[Line]]:
        if self._bars is None or self._bars[0] != width:
            try:
                status = [panes.status(View(self.table, width - MARGINS))]
            except Exception as error:
                status = complaint(explained(error, self.folder))
            own = [Hint(key, each.label, _SPARED.get(key, 0)) for key, each in self._shortcuts.items()]
            keys = footer([Hint("f1", "Help"), *own, *_LAST_HINTS], width, self._press)
            self._bars = width, drawn(status, width, 1, self.desk.act), [keys]
        return self._bars[1:]

"""The table screen's widgets: where each goes, and which has the focus."""

from dataclasses import replace
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from mc_console.display import panes
from mc_console.table import Table, faults
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.drawing.window import MARGINS
from mc_console.tui.screens.arrangement import TALL
from mc_console.tui.screens.pane_set import PAGE, PaneSet
from mc_console.tui.screens.placed import Placed
from mc_console.tui.widgets.command_line import CommandLine
from mc_console.tui.widgets.feedback import Feedback, complaint, preview_again
from mc_console.tui.widgets.find_box import FindBox
from mc_console.tui.widgets.footer import KeysFooter
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.actions import in_words
from mc_console.view.common.context import View
from mc_console.view.common.rows import Do, Span, row
from mc_rules.moves import settling

LINE = "line"
_FIND_BOX = 28
_ROOM_FOR_PANES = 13
_ARMED = "waiting for the dice"


class TablePanes(Screen[None]):
    AUTO_FOCUS = "#line"
    BLANK = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_pane(1)", show=False),
        Binding("shift+tab", "next_pane(-1)", show=False),
    ]

    def __init__(self, table: Table, view: View) -> None:
        super().__init__()
        self.table, self.view = table, view
        self.shortcuts = {shortcut.key: shortcut for shortcut in panes.shortcuts(view)}
        self._set = PaneSet(table, view)
        self.panes, self.page, self.pages = self._set.panes, self._set.page, self._set.pages
        self.line = CommandLine(table)
        self.feedback = Feedback(table, view.key("note"))
        self.find_box = FindBox(self.page)
        self._status, self._mark, self._tag = (RowsView(id=name) for name in ("status", "mark", "tag"))
        self._placed = Placed()
        self.is_put_away = False
        """Its table is closed, so there is nothing more to draw from."""
        self.focus_name = LINE
        """The line, or the pane that keys go to."""
        self.armed_line: str | None = None
        """A roll that waits on the line for the table's dice."""
        self._beneath, self._status_width, self._redraw_due = 0, 0, False
        self._preview_due = self._has_shown = False
        self._panes_placed: tuple[Region, dict[PaneView, Region]] | None = None
        """The area that the panes were last drawn in, and their places. Typing leaves them be."""

    def compose(self) -> ComposeResult:
        yield from (self._status, *self.panes.values(), self.page, self._set.detail, self.find_box)
        yield from (self._mark, self.line, self._tag, self.feedback)
        yield KeysFooter({f"page('{key}')": each.label for key, each in self.shortcuts.items()})

    def on_mount(self) -> None:
        self._arrange()

    @property
    def layout(self) -> Placed:
        return self._placed

    @property
    def in_sight(self) -> dict[str, PaneView]:
        return self._set.in_sight

    @property
    def armed(self) -> bool:
        return self.armed_line == self.line.line.strip()

    @property
    def unsettled(self) -> bool:
        return bool(settling.open_business(self.table.world))

    @property
    def focused_pane(self) -> PaneView | None:
        return self.page if self.focus_name == PAGE else self.panes.get(self.focus_name)

    def outdate(self, rewinds: bool = True) -> None:
        """Follows any change to the campaign. Unless it `rewinds`, each pane stays where it is scrolled."""
        self._set.outdate(self.focus_name, rewinds)
        self._outdate_the_rest()

    def outdate_phones(self) -> None:
        self.panes["waiting"].state.outdate()
        self.pages.outdate()
        self._outdate_the_rest()

    def _outdate_the_rest(self) -> None:
        self.feedback.outdate()
        self._status_width = 0
        self.redraw()

    def move_focus(self, name: str) -> None:
        if name == "log":  # It can show the same entry in full.
            self.feedback.make_way()
        self.focus_name = name
        self.redraw()

    def action_next_pane(self, way: int) -> None:
        order = [LINE, *self.in_sight]
        at = order.index(self.focus_name) if self.focus_name in order else 0
        self.move_focus(order[(at + way) % len(order)])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """Follows a click. The find box stands in for its pane."""
        widget = self.find_box.pane if event.widget is self.find_box else event.widget
        if event.widget is self.focused and widget.id != self.focus_name:
            self.move_focus(widget.id or LINE)

    @on(Input.Changed, "#find")
    def _filter(self) -> None:
        if self.find_box.pane is self.focused_pane and self.focused is self.find_box:
            self.find_box.pane.state.filter(self.find_box.value)
            self.redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """The first time, every widget has only just been styled."""
        event.refresh_styles, self._has_shown = self._has_shown and event.refresh_styles, True

    @on(PaneView.Moved)
    @on(events.ScreenResume)
    def redraw(self) -> None:
        self._panes_placed = None
        self._redraw_line()

    @on(Input.Changed, "#line")
    def _redraw_line(self) -> None:
        """Draws soon, and only once for all that one key changes."""
        if not self._redraw_due:
            self._redraw_due = self.call_later(self._arrange)

    def on_resize(self) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self._redraw_due = False
        if self.is_put_away:
            return
        width, height = self.app.size
        beneath = self._feedback_height(width - 2, height)
        area = Region(0, 1, width, max(height - beneath - 3, 0))
        if self._panes_placed is None or self._panes_placed[0] != area:
            self._panes_placed = area, self._draw_panes(area, height)
        placed: dict[Widget, Region] = {self._status: Region(0, 0, width, 1)}
        placed.update(self._panes_placed[1].items())
        placed |= self._line_regions(Region(0, area.bottom, width, 1))
        placed[self.feedback] = Region(2, area.bottom + 1, max(width - 2, 0), beneath)
        self.feedback.redraw(placed[self.feedback].size)
        self._show_status(width)
        focused = self._place_focus(placed)
        if placed != self._placed.regions:
            self._placed.regions = placed
            self._status.refresh(repaint=False, layout=True)  # A screen lays out afresh only for a child.
        self.set_focus(focused, scroll_visible=False)
        if self.feedback.unfinished and not self._preview_due:
            self._preview_due = True
            preview_again(self, self._preview_on)

    def _preview_on(self) -> None:
        self._preview_due = False
        self._redraw_line()

    def _draw_panes(self, area: Region, height: int) -> dict[PaneView, Region]:
        placed = self._set.draw(area, height, self.focus_name, self._is_cramped(area))
        if self.focus_name not in self.in_sight:
            self.focus_name = LINE
        return placed

    def _place_focus(self, placed: dict[Widget, Region]) -> Widget:
        """Returns the widget that takes the keys. In a pane that is being filtered, that is the find box."""
        pane = self.focused_pane
        if pane is None or not pane.state.query:
            return pane or self.line
        self.find_box.pane, frame = pane, placed[pane]
        if self.find_box.value != pane.state.query:
            self.find_box.put(pane.state.query)
        placed[self.find_box] = Region(
            frame.x + 2, frame.bottom - 1, max(min(_FIND_BOX, frame.width - 4), 0), 1
        )
        return self.find_box

    def _feedback_height(self, width: int, height: int) -> int:
        # In a fight there is no log in sight, so the reply that settles a blow is the only telling of it.
        only_telling = self.table.views.in_scene(self.table.world) and not self.unsettled
        brief = self.feedback.follow(self.line.line, briefly=height < TALL and not only_telling)
        # A long paragraph is cut short, but a table gets a line for each row, and two more to wrap in.
        rows = min(len(self.feedback.window.rows) + 2, self.feedback.most)
        wanted = self.feedback.lines_wanted(width, 2 if brief else max(height // 3, rows, 3))
        # While a line is typed the room beneath it only grows, so that the line holds still.
        self._beneath = max(wanted, 2 if height < 36 else 3, self._beneath if self.line.value else 0)
        return self._beneath

    def _is_cramped(self, area: Region) -> bool:
        """A table beneath the line has left room for one pane. Waiting has what follows from it."""
        return area.height < _ROOM_FOR_PANES and self._beneath > self.app.size.height // 3

    def _line_regions(self, bar: Region) -> dict[Widget, Region]:
        pane = self.focused_pane
        action = pane.window.action if pane else None
        invitation = f"Type a line, or Tab to the panes. {self.view.key('menu')} has everything."
        if self._panes_placed and not self.pages.top and self._is_cramped(self._panes_placed[0]):
            invitation = "Type a line, or Tab to what is waiting. Esc brings the other panes back."
        offer = printable(in_words(self.view, action.line)) if isinstance(action, Do) else ""
        self.line.placeholder = offer if pane else invitation
        self._mark.show([row(Span("❯", "dim" if pane else "accent"))])
        mark, rest = bar.split_vertical(min(3, bar.width))
        if not self.armed:
            return {self._mark: mark, self.line: rest}
        self._tag.show([row(Span(_ARMED, "warn"), clip=True)])
        typed, tag = rest.split_vertical(max(rest.width - len(_ARMED) - MARGINS, 0))
        return {self._mark: mark, self.line: typed, self._tag: tag}

    def _show_status(self, width: int) -> None:
        if self._status_width != width:
            self._status_width = width
            try:
                self._status.show([panes.status(replace(self.view, width=width - MARGINS))])
            except Exception as error:
                self._status.show(complaint(faults.message_for(error, self.table.folder)))

"""The table screen's widgets: where each goes, and which has the focus."""

from dataclasses import replace
from typing import cast

from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from mc_console.display import panes
from mc_console.table import Table, faults
from mc_console.tui.base_app import BaseApp
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.drawing.window import MARGINS
from mc_console.tui.ordering import InputQueue
from mc_console.tui.screens.arrangement import TALL
from mc_console.tui.screens.pane_set import PAGE, PaneSet
from mc_console.tui.screens.placed import Placed
from mc_console.tui.widgets.command_line import CommandLine
from mc_console.tui.widgets.feedback import Feedback, complaint, preview_again
from mc_console.tui.widgets.find_box import FindBox
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.actions import in_words
from mc_console.view.common.context import View
from mc_console.view.common.rows import Do, Span, row
from mc_rules.moves import settling

LINE = "line"
_FIND_BOX_WIDTH = 28
_ROOM_FOR_PANES = 13
_ROOM_FOR_THREE_LINES = 36
"""The terminal's height from which three lines, and not two, are kept beneath the command line."""
_ARMED = "waiting for the dice"


class TableWidgets:
    """Makes the widgets, and places and draws them again whenever it is asked to `redraw`."""

    def __init__(self, screen: Screen[None], table: Table, view: View) -> None:
        self.screen = screen
        self.table = table
        self.view = view
        self.layout = Placed()
        self._pane_set = PaneSet(table, view)
        self.panes = self._pane_set.panes
        self.page = self._pane_set.page
        self.pages = self._pane_set.pages
        self.line = CommandLine(table)
        self.feedback = Feedback(table)
        self.find_box = FindBox(self.page)
        self._status = RowsView(id="status")
        self._mark = RowsView(id="mark")
        self._tag = RowsView(id="tag")

        self.focus_name = LINE
        """The name of the pane that takes the keys, or `LINE`."""
        self.armed_line: str | None = None
        """A roll that waits on the line for the table's dice."""
        self.is_put_away = False
        """Whether the table is closed, so that there is nothing more to draw from."""
        self._feedback_height = 0
        self._status_width = 0
        self._is_redraw_due = False
        self._is_preview_due = False
        self._pane_area: Region | None = None
        """The area that the panes were last drawn in, or None if they must be drawn again."""
        self._pane_regions: dict[PaneView, Region] = {}

    def all(self) -> list[Widget]:
        """Returns every widget, each one after any that it may lie over."""
        above = [self._status, *self.panes.values(), self.page, self._pane_set.detail, self.find_box]
        return [*above, self._mark, self.line, self._tag, self.feedback]

    @property
    def in_sight(self) -> dict[str, PaneView]:
        return self._pane_set.in_sight

    @property
    def input(self) -> InputQueue:
        return cast(BaseApp, self.screen.app).input

    @property
    def is_armed(self) -> bool:
        return self.armed_line == self.line.line.strip()

    @property
    def focused_pane(self) -> PaneView | None:
        return self.page if self.focus_name == PAGE else self.panes.get(self.focus_name)

    def move_focus(self, name: str) -> None:
        if name == "log":  # The log can show the same entry in full.
            self.feedback.make_way()
        self.focus_name = name
        self.redraw()

    def focus_next(self, way: int) -> None:
        """Moves the focus on to the next pane in sight, or back if `way` is -1."""
        order = [LINE, *self.in_sight]
        at = order.index(self.focus_name) if self.focus_name in order else 0
        self.move_focus(order[(at + way) % len(order)])

    def outdate(self, rewinds: bool) -> None:
        """Follows any change to the campaign. Unless it `rewinds`, each pane stays where it is scrolled."""
        self._pane_set.outdate(self.focus_name, rewinds)
        self._outdate_the_rest()

    def outdate_phones(self) -> None:
        """Follows a change among the phones, such as a new request, that left the campaign as it was."""
        self.panes["waiting"].state.outdate()
        self.pages.outdate()
        self._outdate_the_rest()

    def _outdate_the_rest(self) -> None:
        self.feedback.outdate()
        self._status_width = 0
        self.redraw()

    def redraw(self) -> None:
        """Draws everything soon, and only once for all that one key changes."""
        self._pane_area = None
        self.redraw_line()

    def redraw_line(self) -> None:
        """Draws the line and its preview soon. The panes are drawn only if their area changes."""
        if not self._is_redraw_due:
            self._is_redraw_due = self.screen.call_later(self.arrange)

    def arrange(self) -> None:
        """Places and draws the widgets now."""
        self._is_redraw_due = False
        if self.is_put_away:
            return
        width, height = self.screen.app.size
        self._fit_feedback(width - 2, height)
        area = Region(0, 1, width, max(height - self._feedback_height - 3, 0))
        if area != self._pane_area:
            self._draw_panes(area, height)
        self._show_status(width)

        regions: dict[Widget, Region] = {self._status: Region(0, 0, width, 1)}
        regions.update(self._pane_regions.items())
        regions.update(self._draw_line(area))
        regions[self.feedback] = Region(2, area.bottom + 1, max(width - 2, 0), self._feedback_height)
        self.feedback.redraw(regions[self.feedback].size)
        focused = self._place_focus(regions)
        if regions != self.layout.regions:
            self.layout.regions = regions
            self._status.refresh(repaint=False, layout=True)  # A screen lays out afresh only for a child.
        self.screen.set_focus(focused, scroll_visible=False)
        if self.feedback.unfinished and not self._is_preview_due:
            self._is_preview_due = True
            preview_again(self.screen, self._preview_on)

    def _preview_on(self) -> None:
        self._is_preview_due = False
        self.redraw_line()

    def _fit_feedback(self, width: int, height: int) -> None:
        """Shows the preview or the reply, and settles how many lines it gets."""
        world = self.table.world
        # In a fight there is no log in sight, so the reply that settles a blow is the only telling of it.
        is_only_telling = self.table.views.in_scene(world) and not settling.open_business(world)
        is_growing = self.screen.app.focused is self.line and self.input.has_more_text
        is_brief = self.feedback.follow(self.line.line, height < TALL and not is_only_telling, is_growing)
        # A long paragraph is cut short, but a table gets a line for each row, and two more to wrap in.
        rows = min(len(self.feedback.window.rows) + 2, self.feedback.most)
        most = 2 if is_brief else max(height // 3, rows, 3)
        least = 2 if height < _ROOM_FOR_THREE_LINES else 3
        if self.line.value:  # While a line is typed the room only grows, so that the line holds still.
            least = max(least, self._feedback_height)
        self._feedback_height = max(self.feedback.lines_wanted(width, most), least)

    def _is_cramped(self, area: Region) -> bool:
        """Says whether a tall reply has left room for only one pane."""
        return area.height < _ROOM_FOR_PANES and self._feedback_height > self.screen.app.size.height // 3

    def _draw_panes(self, area: Region, height: int) -> None:
        self._pane_regions = self._pane_set.draw(area, height, self.focus_name, self._is_cramped(area))
        self._pane_area = area
        if self.focus_name not in self.in_sight:
            self.focus_name = LINE

    def _draw_line(self, pane_area: Region) -> dict[Widget, Region]:
        """Returns the places of the line, the mark before it, and any tag after it."""
        self.line.placeholder = self._placeholder(pane_area)
        self._mark.show([row(Span("❯", "dim" if self.focused_pane else "accent"))])
        bar = Region(0, pane_area.bottom, pane_area.width, 1)
        mark, rest = bar.split_vertical(min(3, bar.width))
        if not self.is_armed:
            return {self._mark: mark, self.line: rest}
        self._tag.show([row(Span(_ARMED, "warn"), clip=True)])
        typed, tag = rest.split_vertical(max(rest.width - len(_ARMED) - MARGINS, 0))
        return {self._mark: mark, self.line: typed, self._tag: tag}

    def _placeholder(self, pane_area: Region) -> str:
        """Returns what the empty line shows: what Enter would play in a pane, or else an invitation."""
        if pane := self.focused_pane:
            action = pane.window.action
            return printable(in_words(self.view, action.line)) if isinstance(action, Do) else ""
        if self._is_cramped(pane_area) and not self.pages.top:
            return "Type a line, or Tab to what is waiting. Esc brings the other panes back."
        return f"Type a line, or Tab to the panes. {self.view.key('menu')} has everything."

    def _place_focus(self, regions: dict[Widget, Region]) -> Widget:
        """Returns the widget that takes the keys. In a pane that is being filtered, that is the find box."""
        pane = self.focused_pane
        if pane is None:
            return self.line
        if not pane.state.query:
            return pane
        self.find_box.pane = pane
        if self.find_box.value != pane.state.query:
            self.find_box.put(pane.state.query)
        frame = regions[pane]
        width = max(min(_FIND_BOX_WIDTH, frame.width - 4), 0)
        regions[self.find_box] = Region(frame.x + 2, frame.bottom - 1, width, 1)
        return self.find_box

    def _show_status(self, width: int) -> None:
        if self._status_width == width:
            return
        self._status_width = width
        try:
            self._status.show([panes.status(replace(self.view, width=width - MARGINS))])
        except Exception as error:
            self._status.show(complaint(faults.message_for(error, self.table.folder)))

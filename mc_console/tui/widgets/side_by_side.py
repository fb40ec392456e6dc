"""A list of an import's lines, each beside what is made of it. Only the rows in sight are drawn."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from mc_console.tui.drawing.pieces import printable
from mc_console.view.common.import_review import KINDS, ReviewRow
from mc_console.view.common.rows import fit

_DEEPEST = 6


class SideBySide(ScrollView, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {
        "side-by-side--cursor",
        "side-by-side--thing",
        "side-by-side--dim",
    }
    DEFAULT_CSS = """
    SideBySide { overflow-x: hidden; overflow-y: scroll; scrollbar-size: 1 1; background: transparent; }
    SideBySide > .side-by-side--cursor { text-style: bold reverse; color: $accent; }
    SideBySide > .side-by-side--thing { text-style: bold; color: $accent; }
    SideBySide > .side-by-side--dim { color: $foreground 65%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("home", "page(-1000000)", show=False),
        Binding("end", "page(1000000)", show=False),
    ]

    class Moved(Message):
        """The cursor is on another row."""

    class Clicked(Message):
        """What is made of the cursor's row was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[ReviewRow] = ()
        self.cursor = 0

    @property
    def current(self) -> ReviewRow | None:
        return self.rows[self.cursor] if self.rows else None

    @property
    def _left_width(self) -> int:
        return self.scrollable_content_region.width * 11 // 20

    def show(self, rows: Sequence[ReviewRow], cursor: int) -> None:
        self.rows = rows
        self.virtual_size = Size(0, len(rows))
        self.move_to(cursor)
        self.call_after_refresh(lambda: self.move_to(self.cursor))

    def move_to(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self.rows) - 1), 0)
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())

    def action_move(self, by: int) -> None:
        self.move_to(self.cursor + by)

    def action_page(self, by: int) -> None:
        self.move_to(self.cursor + by * self.size.height)

    def on_click(self, event: events.Click) -> None:
        at = self.scroll_offset.y + event.y
        if at < len(self.rows):
            self.move_to(at)
            if event.x > self._left_width:
                self.post_message(self.Clicked())

    def _style(self, name: str) -> Style:
        return self.rich_style + self.get_component_rich_style(f"side-by-side--{name}")

    def render_line(self, y: int) -> Strip:
        at, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if at >= len(self.rows):
            return Strip.blank(width, self.rich_style)
        row = self.rows[at]
        source = " " * (1 + min(row.depth, _DEEPEST)) + printable(row.source[:200])
        left, right = self.rich_style, self._style("thing" if row.choice in KINDS and row.name else "dim")
        if at == self.cursor:
            left = right = self._style("cursor")
        made = fit(f" │ {printable(row.made)}", width - self._left_width)
        return Strip([Segment(fit(source, self._left_width), left), Segment(made, right)], width)

"""The sums of a scrollbar that is drawn in the last column of a widget's own lines.

Textual's scrollbar is a widget of its own, which is painted a frame after each layout. That extra frame
would more than double the time from Enter to a settled screen.
"""

from typing import NamedTuple


class Scrollbar(NamedTuple):
    height: int = 0
    position: int = 0
    """How many rows the window has scrolled."""
    most: int = 0
    """How many rows it can scroll. With none, there is no scrollbar to draw."""

    @property
    def thumb(self) -> range:
        """The lines that the thumb covers."""
        if not self.most:
            return range(0)
        length = max(self.height * self.height // (self.height + self.most), 1)
        top = round((self.height - length) * self.position / self.most)
        return range(top, top + length)

    def dragged(self, lines: int) -> int:
        """Returns the position that comes of dragging the thumb down this many lines, or up if negative."""
        travel = max(self.height - len(self.thumb), 1)
        top = self.thumb.start + lines
        if top <= 0 and lines < 0:
            return 0
        if top >= travel and lines > 0:
            return self.most
        return self.position + round(lines * self.most / travel)

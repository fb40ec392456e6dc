"""What menus and forms have in common: a box over the table that takes every key."""

from abc import ABC, abstractmethod

from textual.geometry import Region, Size

from mc_console.tui.canvas import Picture
from mc_console.tui.ink import Line, Piece

_WIDEST = 92


class Dialog(ABC):
    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def draw(self, width: int, most: int) -> list[Line]:
        """Itself in its frame, in at most `most` lines."""

    @abstractmethod
    def wheel(self, lines: int) -> None: ...

    def picture(self, size: Size) -> Picture:
        """It hangs from a fixed height, so that it does not jump as it grows."""
        width, top = width_in(size), max((size.height - 20) // 4, 1)
        lines = self.draw(max(width, 20), max(size.height - 2 * top, 8))
        return Picture(Region((size.width - width) // 2, top, width, len(lines)), lines, wheel=self.wheel)


def width_in(size: Size) -> int:
    return _WIDEST if size.width > _WIDEST + 4 else size.width


def rule(width: int) -> Line:
    return [Piece(" " + "─" * (width - 2), "edge")]


def padded(lines: list[Line], height: int) -> list[Line]:
    return [*lines, *([] for _ in range(height - len(lines)))]

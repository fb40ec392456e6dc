"""Lines of styled, clickable text: what every part of the screen draws itself as."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from mc_rules.core.words import clean

Click = Callable[[], object]


class Piece(NamedTuple):
    text: str
    style: str = ""
    """Names from `themes`, parted by spaces. The later one wins."""
    click: Click | None = None


Line = list[Piece]


def printable(text: str) -> str:
    return text if text.isprintable() else clean(text)


def width_of(line: Iterable[Piece]) -> int:
    return sum(cell_len(piece.text) for piece in line)


def cropped(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept, room = [], width - 1
    for piece in line:
        if cell_len(piece.text) > room:
            kept.append(piece._replace(text=set_cell_size(piece.text, room) + "…" if room >= 0 else ""))
            break
        kept.append(piece)
        room -= cell_len(piece.text)
    return kept


def fitted(line: Line, width: int, style: str = "", click: Click | None = None) -> Line:
    """Exactly `width` cells."""
    spare = width - width_of(line)
    return [*line, Piece(" " * spare, style, click)] if spare >= 0 else cropped(line, width)


def chip(label: str, click: Click | None, style: str = "button") -> Line:
    """The brackets take the button's own colour, so they show only where there is none."""
    edge = f"{style} {style.split()[-1]}-edge"
    return [Piece("[", edge, click), Piece(label, style, click), Piece("]", edge, click)]


def framed(
    body: Sequence[Line],
    width: int,
    height: int,
    title: str,
    focused: bool,
    top: Sequence[Piece] = (),
    bottom: Sequence[Piece] = (),
) -> list[Line]:
    """A rounded box. `top` and `bottom` are set into the right end of its edges."""
    style = "edge-focused" if focused else "edge"
    inner = max(width - 2, 0)

    def edge(corners: str, left: Line, right: Sequence[Piece]) -> Line:
        right = cropped([Piece(" "), *right, Piece(" ")], max(inner - 14, 0)) if right else []
        left = cropped(left, max(inner - width_of(right) - 2, 0))
        rule = "─" * (inner - width_of(left) - width_of(right) - 2)
        start, end = Piece(corners[0] + "─", style), Piece("─" + corners[1], style)
        return [start, *left, Piece(rule, style), *right, end]

    side = Piece("│", style)
    name = [Piece(f" {printable(title)} ", "title-focused" if focused else "title")]
    lines = [*body, *([] for _ in range(height - 2 - len(body)))][: max(height - 2, 0)]
    middle = [[side, *fitted(line, inner), side] for line in lines]
    return [edge("╭╮", name, top), *middle, edge("╰╯", [], bottom)]

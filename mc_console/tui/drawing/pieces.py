"""Lines made of pieces of text, each with its tones and what a click on it means."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from mc_rules.core.words import clean


class Piece(NamedTuple):
    text: str
    style: str = ""
    """Tones from the stylesheet, parted by spaces. The later one wins."""
    target: Hashable = None
    """What a click on the piece means. Pieces with the same target light up together under the mouse."""


Line = list[Piece]


def printable(text: str) -> str:
    return text if text.isprintable() else clean(text)


def width_of(line: Iterable[Piece]) -> int:
    return sum(cell_len(piece.text) for piece in line)


def cropped(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept = []
    room = width - 1
    for piece in line:
        if cell_len(piece.text) > room:
            kept.append(piece._replace(text=set_cell_size(piece.text, room) + "…" if room >= 0 else ""))
            break
        kept.append(piece)
        room -= cell_len(piece.text)
    return kept


def fitted(line: Line, width: int, style: str = "", target: Hashable = None) -> Line:
    """Pads or cuts the line to exactly `width` cells."""
    spare = width - width_of(line)
    return [*line, Piece(" " * spare, style, target)] if spare >= 0 else cropped(line, width)


def chip(label: str, target: Hashable = None, tone: str = "") -> Line:
    """Draws a button. One that is filled in hides its brackets, unless there is no colour."""
    is_filled = tone in ("main", "chosen")
    style = tone if is_filled else f"button {tone}"
    edge = f"{tone} {tone}-edge" if is_filled else "button-edge"
    return [Piece("[", edge, target), Piece(label, style, target), Piece("]", edge, target)]


def target_at(line: Line, x: int) -> Hashable:
    for piece in line:
        x -= cell_len(piece.text)
        if x < 0:
            return piece.target
    return None

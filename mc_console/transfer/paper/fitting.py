"""Fits sections on the four columns of one sheet of paper, in the largest type that holds them.

The page has no script, so heights are estimated here. They follow `sheets.css`, which also scales whatever
font the reader has to one width. Lengths are in ems unless their names say points.
"""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len

from mc_console.transfer.paper.blocks import BLANK, Block, Section
from mc_console.view.common.sheets import Boxes

FRONT_LEFT, FRONT_RIGHT, BACK_LEFT, BACK_RIGHT = range(4)

_WIDTH_POINTS = 255
"""A column's width on A4, which is the narrower paper."""
_HEIGHT_POINTS = (645, 645, 675, 675)
"""Each column's height on Letter, which is the shorter."""
_SIZES = (10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)
_SMALLEST_FOR_THE_FRONT = 8
"""Below this size it is better to go on overleaf than to make the type smaller still."""
_LETTER, _BOLD_LETTER, _LINE = 0.46, 0.56, 1.3
_HEADING, _GAP, _BLANK, _BOX, _LEAD = 3.0, 0.45, 1.9, 1.3, 3.0
_LEAST_PIECE = 11
"""A section that must be cut leaves no crumb of itself in less room than this."""


class Wanted(NamedTuple):
    section: Section
    columns: tuple[int, ...]
    """Where it may go, best first."""
    is_optional: bool = False
    """Whether it is printed only if there is room left for all of it, and no section has its title yet."""


class Layout(NamedTuple):
    size: float
    """Of the type, in points."""
    columns: list[list[Section]]
    overflows: bool
    """Whether the last column is too long, and so runs on to more paper."""
    goes_overleaf: bool
    """Whether something that belongs on the front is on the back."""


def _lines(text: str, width: float, bold: str = "") -> int:
    """Counts the lines of a text that opens with some `bold` words. Capitals count as half as wide again."""
    capitals = sum(map(str.isupper, bold + text))
    extra = cell_len(bold) * (_BOLD_LETTER / _LETTER - 1) + capitals / 2
    words = f"{bold} {text}"
    # Wide characters take two cells, and the room that they and the others add is spread over every line.
    stretch = (cell_len(words) + extra) / len(words)
    return len(wrap(words, max(int(width / _LETTER / stretch), 1)))


def _width_of(boxes: Boxes | None) -> float:
    return boxes.size * _BOX if boxes else 0


def _item_height(block: Block, width: float) -> float:
    width -= _width_of(block.boxes)
    lines = _lines(f"{block.value} {block.text}", width, block.label)
    for line in block.lines:
        margin = _LEAD if line.lead else _width_of(line.boxes)
        lines += _lines(line.text, width - margin)
    return lines * _LINE + _GAP


def _choices_height(block: Block, width: float) -> float:
    rows, room = 0, 0.0
    for line in block.lines:
        needed = _width_of(line.boxes) + cell_len(line.text) * _BOLD_LETTER + 1
        if needed > room:
            rows, room = rows + 1, width
        room -= needed
    return _lines(block.text, width, block.label) * _LINE + rows * 1.5 + _GAP


def _stat_height(block: Block, width: float) -> float:
    name = _lines("", (width - 6) / 1.5, block.label) * 1.5
    moves = _lines(block.text, (width - 4.6) / 0.9) * 1.1
    return max(name + moves, 3.2) + 0.6


def _track_height(block: Block, width: float) -> float:
    frame = block.boxes.size * 1.75 + 0.6 if block.boxes else max(cell_len(block.value) * 0.8 + 1, 4.5)
    rows = ceil(frame / (width * 0.7))
    beside = width - min(frame, width * 0.7) - 0.6
    text = _lines("", beside * 0.85, block.label) * _LINE + _lines(block.text, beside) * _LINE
    return max(text, rows * 1.9) + 0.5


def height(block: Block, width: float) -> float:
    match block.shape:
        case "blank":
            return _BLANK
        case "stat":
            return _stat_height(block, width)
        case "track":
            return _track_height(block, width)
        case "choices":
            return _choices_height(block, width)
        case "item":
            return _item_height(block, width)


def _poured(wanted: Wanted, room: list[float], width: float) -> tuple[dict[int, list[Block]], list[float]]:
    """Returns the blocks for each column, and the room that is then left. The last column takes any rest."""
    room, placed = list(room), dict[int, list[Block]]()
    blocks = wanted.section.blocks
    heights = [height(block, width) for block in blocks]
    same_side = [column for column in wanted.columns if column // 2 == wanted.columns[0] // 2]
    whole = [column for column in same_side if _HEADING + sum(heights) <= room[column]]
    # A section that is cut is read from left to right.
    *earlier, last = sorted(wanted.columns)
    columns = whole[:1] or [*(column for column in earlier if room[column] >= _LEAST_PIECE), last]
    for block, needed in zip(blocks, heights, strict=True):
        if block == BLANK and placed and needed > room[columns[0]]:
            continue  # A line to write on is not worth carrying over.
        while len(columns) > 1 and needed + (0 if columns[0] in placed else _HEADING) > room[columns[0]]:
            columns.pop(0)
        room[columns[0]] -= needed + (0 if columns[0] in placed else _HEADING)
        placed.setdefault(columns[0], []).append(block)
    return placed, room


def _laid_out(sections: Sequence[Wanted], size: float) -> Layout:
    columns: list[list[Section]] = [[] for _ in _HEIGHT_POINTS]
    room = [points / size for points in _HEIGHT_POINTS]
    goes_overleaf = False
    for wanted in sections:
        placed, left = _poured(wanted, room, _WIDTH_POINTS / size)
        titles = {section.title for column in columns for section in column}
        if wanted.is_optional and (min(left) < 0 or wanted.section.title in titles):
            continue
        room, title = left, wanted.section.title
        for column, blocks in placed.items():
            columns[column].append(Section(title, blocks))
            title = f"{wanted.section.title}, continued"
        if not wanted.is_optional and wanted.columns[0] < BACK_LEFT <= max(placed):
            goes_overleaf = True
    return Layout(size, columns, min(room) < 0, goes_overleaf)


def fit(sections: Sequence[Wanted]) -> Layout:
    """Returns the best layout. If even the smallest type overflows, nothing is left out for that."""
    for size in _SIZES:
        layout = _laid_out(sections, size)
        if not layout.overflows and (size <= _SMALLEST_FOR_THE_FRONT or not layout.goes_overleaf):
            break
    return layout

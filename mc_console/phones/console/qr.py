"""A QR code in half blocks: each cell is two of its squares, one above the other."""

import re
from functools import lru_cache

import segno

from mc_console.view.common.rows import Span

_MARGIN = 4
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


@lru_cache(maxsize=2)
def lines(url: str) -> list[str]:
    """The blocks are the light squares. Any address and port fit in 33 columns and 17 lines."""
    squares = [list(each) for each in segno.make_qr(url, error="l", version=2).matrix_iter(border=_MARGIN)]
    squares.append([0] * len(squares))
    pairs = zip(squares[::2], squares[1::2], strict=True)
    return ["".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) for upper, lower in pairs]


def spans(line: str) -> list[Span]:
    """A whole block gets a white ground too, since many terminals leave a gap between lines of blocks."""
    return [Span(run, "qr-light" if run[0] == "█" else "qr") for run in re.findall("█+|[^█]+", line)]

"""A QR code in half blocks: each cell is two of its squares, one above the other."""

import re
from functools import lru_cache

from mc_console.view.common.rows import Span

_MARGIN = 4
_MOST_BYTES = 32
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


@lru_cache(maxsize=2)
def lines(url: str) -> list[str]:
    """Draws the code in 33 columns and 17 lines, whatever the address. The blocks are its light squares."""
    import segno  # It would slow the launch.

    # Capitals take less room, and an address means the same in them.
    text = url if len(url) <= _MOST_BYTES else url.upper()
    squares = [list(each) for each in segno.make_qr(text, error="l", version=2).matrix_iter(border=_MARGIN)]
    squares.append([0] * len(squares))
    pairs = zip(squares[::2], squares[1::2], strict=True)
    return ["".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) for upper, lower in pairs]


def spans(line: str) -> list[Span]:
    """Colours a line. Whole blocks get a white ground, since many terminals leave gaps between them."""
    return [Span(run, "qr-light" if run[0] == "█" else "qr") for run in re.findall("█+|[^█]+", line)]

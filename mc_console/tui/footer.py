"""The bottom line: the keys, each of which can be clicked too."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mc_console.tui.ink import Line, Piece, width_of

_ROOMY = 110


class Hint(NamedTuple):
    key: str
    label: str
    rank: int = 0
    """Where there is no room for all, the highest goes first."""


def footer(hints: Sequence[Hint], width: int, press: Callable[[str], object]) -> Line:
    def line(kept: Sequence[Hint], gap: str) -> Line:
        return [
            Piece(text, style, partial(press, hint.key))
            for hint in kept
            for text, style in ((f" {_shown(hint.key)} ", "bold accent"), (hint.label + gap, "dim"))
        ]

    kept, gap = list(hints), " " if width >= _ROOMY else ""
    while len(kept) > 1 and width_of(line(kept, gap)) > width:
        kept.remove(max(reversed(kept), key=lambda hint: hint.rank))
    return line(kept, gap)


def _shown(key: str) -> str:
    return key.upper().replace("CTRL+", "^") if key[-1].isdigit() or "+" in key else key.capitalize()

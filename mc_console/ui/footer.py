"""The bottom line: the keys, each of which can be clicked too."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mc_console.ui.ink import Line, Piece, width_of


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

    kept = list(hints)
    while len(kept) > 1 and width_of(line(kept, "")) > width:
        kept.remove(max(reversed(kept), key=lambda hint: hint.rank))
    return line(kept, " " if width_of(line(kept, " ")) <= width else "")


def _shown(key: str) -> str:
    return key.upper().replace("CTRL+", "^") if key[-1].isdigit() or "+" in key else key.capitalize()

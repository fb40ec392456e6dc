"""Wrapping a row to a width."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from mc_console.tui.drawing.pieces import chip, printable
from mc_console.view.common.rows import NEWLINE, Button, Part, Row, Span

_TOGETHER = 3
_LONGEST_TAG = 16
"""A dim ending of a row, such as "MC only", is not split if it is this short."""
_WORDS = re.compile(r"\n| +|[^ \n]+")


class Run(NamedTuple):
    text: str
    style: str
    button: int | None = None
    """The place among its row's buttons of the one that the run belongs to."""


def buttons(row: Row) -> list[Button]:
    return [part for part in row.parts if isinstance(part, Button)]


def lay(row: Row, width: int) -> list[list[Run]]:
    """Returns the row's lines. If the row clips, they may still be too long."""
    flow = _Flow(row, max(width, 2))
    count = 0
    before = None
    for place, part in enumerate(row.parts):
        if isinstance(part, Button):
            if isinstance(before, Button):
                flow.space(Run(" " if row.clip or before.on is None else "  ", ""))
            if not count:
                flow.make_room(_width_of_last_buttons(row.parts[place:]))
            flow.word(_button(part, count, row.clip))
            count += 1
        elif place in row.changed:
            lead, words, trail = part.text.replace("\n", " ").partition(part.text.strip())
            for text, tone in ((lead, ""), (words, f"{part.tone} changed"), (trail, "")):
                flow.text(text, tone)
        else:
            if place == len(row.parts) - 1 and part.tone == "dim" and cell_len(part.text) <= _LONGEST_TAG:
                flow.make_room(cell_len(part.text.lstrip()))
            # In columns, only the row's own breaks may start a line.
            flow.text(part.text.replace("\n", " ") if row.clip and part != NEWLINE else part.text, part.tone)
        before = part
    return flow.lines


def _width_of_last_buttons(rest: Sequence[Part]) -> int:
    """The width of a few buttons that end a row, which read best together. Otherwise 0."""
    labels = [part.label for part in rest if isinstance(part, Button) and part.on is None]
    is_all = len(labels) == sum(1 for part in rest if part != Span(" "))
    if not is_all or len(labels) > _TOGETHER:
        return 0
    return cell_len(" ".join(f"[{label}]" for label in labels)) if labels else 0


def _button(button: Button, index: int, in_columns: bool) -> list[Run]:
    label = printable(button.label)
    if button.on is not None:
        mark = Run("■ ", "good", index) if button.on else Run("□ ", "dim", index)
        return [mark, Run(label, button.tone or ("name" if button.on else ""), index)]
    if in_columns:
        return [Run(label, f"cell {button.tone}", index)]
    return [Run(piece.text, piece.style, index) for piece in chip(label, tone=button.tone)]


class _Flow:
    """Fills lines with a row's words, one after another."""

    def __init__(self, row: Row, width: int) -> None:
        self.lines: list[list[Run]] = [[]]
        self._width = width
        self._clip = row.clip
        self._hang = min(row.hang, width // 2)
        self._used = self._indent = 0

    def text(self, text: str, style: str) -> None:
        if text.isprintable() and (self._clip or self._used + cell_len(text) <= self._width):
            self._put(Run(text, style))
            return
        for word in _WORDS.findall(text):
            if word == "\n":
                self._break(0)
            elif word[0] == " ":
                self.space(Run(word, style))
            else:
                self.word([Run(printable(word), style)])

    def space(self, run: Run) -> None:
        self._put(run if self._clip else run._replace(text=run.text[: max(self._width - self._used, 0)]))

    def make_room(self, size: int) -> None:
        if not self._clip and self._width - self._used < size <= self._width - self._hang:
            self._break(self._hang)

    def word(self, runs: list[Run]) -> None:
        """Keeps the runs together, unless no line could hold them."""
        size = sum(cell_len(run.text) for run in runs)
        if not self._clip and self._used + size > self._width:
            if size > self._width - self._hang:
                self._split(runs)
                return
            self._break(self._hang)
        for run in runs:
            self._put(run)

    def _split(self, runs: list[Run]) -> None:
        for run in runs:
            for word in _WORDS.findall(run.text):
                if word[0] == " ":
                    self.space(run._replace(text=word))
                    continue
                for bit in chop_cells(word, max(self._width - self._hang, 2)):
                    if self._used + cell_len(bit) > self._width and self._used > self._indent:
                        self._break(self._hang)
                    self._put(run._replace(text=bit))

    def _break(self, indent: int) -> None:
        self.lines.append([Run(" " * indent, "")] if indent else [])
        self._used = self._indent = indent

    def _put(self, run: Run) -> None:
        line = self.lines[-1]
        if line and (line[-1].style, line[-1].button) == (run.style, run.button):
            line[-1] = run._replace(text=line[-1].text + run.text)
        else:
            line.append(run)
        self._used += cell_len(run.text)

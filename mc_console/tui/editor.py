"""One line of text being edited: the command line, a form's field or a filter."""

import re
from functools import partial

from rich.cells import cell_len

from mc_console.tui.ink import Line, Piece, fitted
from mc_rules.core import limits
from mc_rules.core.words import clean

_WORD_BEFORE = re.compile(r"\S*\s*$")
_WORD_AFTER = re.compile(r"\s*\S*")
_MOST = 2 * limits.LINE
"""Past the limit for a line, so that one too long is refused, and never just cut short."""


def is_character(key: str) -> bool:
    """A key is the character that it types, or else its name."""
    return len(key) == 1


class Editor:
    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str) -> None:
        self.text = clean(text)[:_MOST]
        self.caret, self._first = len(self.text), 0

    def insert(self, text: str) -> None:
        before, after = clean(self.text[: self.caret] + text), self.text[self.caret :]
        before = before[: _MOST - len(after)]
        self.text, self.caret = before + after, len(before)

    def press(self, key: str) -> bool:
        if is_character(key):
            self.insert(key)
        elif (to := self._reach(_MOVES.get(key))) is not None:
            self.caret = to
        elif (to := self._reach(_ERASES.get(key))) is not None:
            start, end = sorted((to, self.caret))
            self.text, self.caret = self.text[:start] + self.text[end:], start
        else:
            return False
        return True

    def _reach(self, motion: str | None) -> int | None:
        if motion is None:
            return None
        before, after = (
            _WORD_BEFORE.search(self.text, 0, self.caret),
            _WORD_AFTER.match(self.text, self.caret),
        )
        return {
            "back": max(self.caret - 1, 0),
            "on": min(self.caret + 1, len(self.text)),
            "word back": before.start() if before else 0,
            "word on": after.end() if after else 0,
            "start": 0,
            "end": len(self.text),
        }[motion]

    def draw(self, width: int, focused: bool, style: str = "", ghost: str = "") -> Line:
        """The part around the caret. `ghost` shows dimly while there is no text."""
        if not focused:
            return fitted([Piece(self.text or ghost, style if self.text else f"{style} dim")], width, style)
        self._first = max(min(self._first, self.caret, len(self.text) // 2), self.caret - width, 0)
        while self._first < self.caret and cell_len(self.text[self._first : self.caret]) > width - 3:
            self._first += 1
        words = re.finditer(r"\S+\s*|\s+", self.text[: self.caret])
        line = [
            Piece(
                self.text[max(word.start(), self._first) : word.end()], style, partial(self._put, word.end())
            )
            for word in words
            if word.end() > self._first
        ]
        rest, tone = self.text[self.caret :], style
        if not rest:
            rest, tone = " " if self.text or not ghost else ghost, f"{style} dim"
        line += [Piece(rest[0], f"{style} caret"), Piece(rest[1:], tone, partial(self._put, len(self.text)))]
        return fitted(line, width, style, partial(self._put, len(self.text)))

    def _put(self, caret: int) -> None:
        self.caret = len(self.text[:caret].rstrip()) if caret < len(self.text) else len(self.text)


_MOVES = {
    "left": "back",
    "right": "on",
    "ctrl+left": "word back",
    "ctrl+right": "word on",
    "home": "start",
    "ctrl+a": "start",
    "end": "end",
    "ctrl+e": "end",
}
_ERASES = {
    "backspace": "back",
    "delete": "on",
    "ctrl+w": "word back",
    "ctrl+backspace": "word back",
    "ctrl+u": "start",
    "ctrl+k": "end",
}

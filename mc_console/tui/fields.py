"""One field of a form: its text, and the choices that its kind suggests."""

import re
from collections.abc import Sequence
from functools import cached_property, partial

from mc_console.line.kinds import Scope, Suggestion
from mc_console.line.verbs import Param
from mc_console.tui.editor import Editor, is_character
from mc_console.tui.ink import Line, Piece, chip, cropped, printable, width_of
from mc_rules.core.words import fold

_CHOICE_LINES = 3


class Field:
    def __init__(self, param: Param, scope: Scope, text: str, editing: bool) -> None:
        """Unless `editing`, the text is only an offer, and typing replaces it."""
        self.param, self._scope = param, scope
        self.editor = Editor(text)
        self.initial = self.editor.text
        self.current = printable(param.current(scope)) if param.current else ""
        self._order = ""
        """Of a row of numbers, whom each is for."""
        if param.many and param.kind.literal and param.form == "word":
            self._order, self.current = self.current, ""
        self._offer = bool(text) and not editing
        self._cycled = False
        """Only the last value is the offer."""
        self._typed = ""

    @property
    def text(self) -> str:
        return self.editor.text

    @property
    def is_flag(self) -> bool:
        return self.param.form == "flag"

    @property
    def _is_list(self) -> bool:
        return self.param.many and not self.param.kind.literal

    @cached_property
    def _suggested(self) -> Sequence[Suggestion]:
        return () if self.is_flag else self.param.kind.suggest(self._scope)

    @property
    def choices(self) -> Sequence[Suggestion]:
        """Those that fit what has been typed of the last value."""
        typed = fold(self._typed)
        return (
            [choice for choice in self._suggested if typed in fold(choice.word)] if typed else self._suggested
        )

    @property
    def _values(self) -> list[str]:
        if not self._is_list:
            return [self.text.strip()]
        parts = self.text.split(",")
        if self.param.form == "key" or not self._suggested:
            return [part.strip() for part in parts]
        *whole, last = parts
        return [
            *(value for part in whole for value in self._parted(part.strip())),
            *self._parted(last.lstrip()),
        ]

    def _parted(self, text: str) -> list[str]:
        """At its spaces, except within what a choice begins with."""
        values: list[str] = []
        for word in re.split(" +", text):
            joined = f"{values[-1]} {word}" if values else ""
            start = fold(joined) + ("" if word else " ")
            if joined and any(fold(choice.word).startswith(start) for choice in self._suggested):
                values[-1] = joined.strip()
            else:
                values.append(word)
        return values

    @property
    def _selected(self) -> int | None:
        last = fold(self._values[-1])
        return next((at for at, choice in enumerate(self.choices) if fold(choice.word) == last), None)

    def set(self, text: str) -> None:
        self.editor.set(text)
        self._offer, self._cycled, self._typed = False, False, ""

    def offer(self, text: str) -> None:
        """Selected, so that typing replaces it."""
        self.set(text)
        self._offer = bool(text)

    def toggle(self) -> None:
        self.set("" if self.text else "yes")

    def choose(self, word: str) -> None:
        others = [value for value in self._values if value and fold(value) != fold(word)]
        had = any(fold(value) == fold(word) for value in self._values)
        kept = [value for value in others if value != self._typed] if self._is_list else []
        self.set(", ".join(kept if had and self._is_list else [*kept, word]))
        self._offer = not self._is_list

    def press(self, key: str) -> None:
        if self.is_flag:
            if key in (" ", "left", "right", "x"):
                self.toggle()
            elif key in ("y", "n", "backspace"):
                self.set("yes" if key == "y" else "")
        elif key in ("left", "right") and self._cycles(key):
            self._cycle(1 if key == "right" else -1)
        else:
            if (
                self._offer
                and (is_character(key) or key == "backspace")
                and not (self._is_list and key in ", ")
            ):
                self.editor.set(", ".join([*self._values[:-1], ""]) if self._cycled else "")
            before, self._offer = self.text, False
            self.editor.press(key)
            if self.text != before or not self.text:
                self._typed = "" if self._is_whole() else self._values[-1]

    def _is_whole(self) -> bool:
        return any(fold(choice.word) == fold(self._values[-1]) for choice in self._suggested)

    def _cycles(self, key: str) -> bool:
        if not self.choices or self.editor.caret < len(self.text):
            return False
        return key == "right" or self._offer or not self._values[-1] or self._selected is not None

    def _cycle(self, way: int) -> None:
        """An optional field passes through empty. Text of the MC's own is never cycled away."""
        words = [choice.word for choice in self.choices]
        at, last = self._selected, self._values[-1]
        if at is None and last and not (self._offer or self._typed):
            return
        words += [] if self.param.required else [""]
        to = (0 if way > 0 else len(self.choices) - 1) if at is None else (at + way) % len(words)
        self.editor.set(", ".join([*self._values[:-1], words[to]]))
        self._offer = self._cycled = True

    def draw(self, width: int, focused: bool) -> Line:
        if self.is_flag:
            mark = "■ yes" if self.text else "□ no"
            style = "chosen" if focused else "good" if self.text else "dim"
            return [Piece(mark, style, self.toggle), Piece("  Space changes it" if focused else "", "dim")]
        ghost = f"now {self.current}" if self.current and not (self.text or self.initial) else ""
        if focused:
            line = self.editor.draw(width, True, "field name" if self.text else "field", ghost)
            caret = next((at for at, piece in enumerate(line) if piece.style.endswith("caret")), 0)
            selected = caret if self._offer and not self._cycled else 0
            return [*(piece._replace(style="chosen") for piece in line[:selected]), *line[selected:]]
        shown = [Piece(self.text, "name"), Piece(ghost, "dim"), Piece(" " if self.text or ghost else "")]
        return cropped([*shown, Piece("┄" * (width - width_of(shown)), "edge")], width)

    def draw_choices(self, width: int) -> list[Line]:
        """The few lines of them that hold the one selected, and what that one means."""
        if self._order:
            return [cropped([Piece(f"in this order: {self._order}", "dim")], width)]
        selected, values = self._selected, {fold(value) for value in self._values}
        lines: list[Line] = [[]]
        room, more = width - 2, False
        for at, choice in enumerate(self.choices):
            style = "chosen" if fold(choice.word) in values else "button"
            button = chip(printable(choice.word), partial(self.choose, choice.word), style)
            if lines[-1] and width_of([*lines[-1], *button]) > room:
                if len(lines) == _CHOICE_LINES:
                    if more := at > (selected or 0):
                        break
                    lines = []
                lines.append([])
            lines[-1] += [*cropped(button, room), Piece(" ")]
        if more:
            lines[-1].append(Piece("…", "dim"))
        if any(choice.note for choice in self.choices):
            lines.append([Piece("" if selected is None else printable(self.choices[selected].note), "dim")])
        return lines if self.choices else []

"""A form's one-line fields: text with choices to cycle through, and flags."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Checkbox
from textual.widgets.input import Selection

from mc_console.line.kinds import DICE, Scope, Suggestion
from mc_console.line.verbs import Param
from mc_console.tui.widgets.text_input import TextInput
from mc_rules.core.words import fold


class FlagField(Checkbox):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,left,right,x", "toggle_button", show=False),
        Binding("y", "set(True)", show=False),
        Binding("n,backspace", "set(False)", show=False),
        Binding("enter", "screen.submit", show=False),
    ]

    def __init__(self, text: str) -> None:
        super().__init__(value=bool(text), compact=True)

    @property
    def text(self) -> str:
        return "yes" if self.value else ""

    def action_set(self, on: bool) -> None:
        self.value = on

    def render(self) -> Content:
        """Says yes or no in words, since Textual's own box tells on from off by colour alone."""
        state = "■ yes" if self.value else "□ no"
        return Content(f"{state}  Space changes it" if self.has_focus else state)

    def get_content_width(self, *sizes: object) -> int:
        return self.render().cell_length


class TextField(TextInput):
    """A field of one line. Text that the form only offers is selected, so that typing replaces it."""

    def __init__(self, param: Param, scope: Scope, text: str, offered: bool, placeholder: str) -> None:
        super().__init__(text, placeholder)
        self._param = param
        self._scope = scope
        self._offered = offered
        self._typed = ""
        """What has been typed of the last value, which narrows the choices."""

    def on_mount(self) -> None:
        self.selection = Selection(0 if self._offered else len(self.value), len(self.value))

    @property
    def text(self) -> str:
        return self.value

    @property
    def _is_list(self) -> bool:
        return self._param.many and not self._param.kind.literal

    @cached_property
    def _suggested(self) -> Sequence[Suggestion]:
        if self._param.kind is DICE:  # A result can be clicked, where the dice would have to be typed.
            scale = self._scope.world.game.scale
            return [Suggestion(band) for band in scale.bands() if scale.name(band) == band]
        return self._param.kind.suggest(self._scope)

    @property
    def choices(self) -> Sequence[Suggestion]:
        typed = fold(self._typed)
        return [each for each in self._suggested if typed in fold(each.word)] if typed else self._suggested

    @property
    def values(self) -> list[str]:
        if not self._is_list:
            return [self.value.strip()]
        parts = self.value.split(",")
        if self._param.form == "key" or not self._suggested:
            return [part.strip() for part in parts]
        *whole, last = parts
        return [
            *(value for part in whole for value in self._parted(part.strip())),
            *self._parted(last.lstrip()),
        ]

    def _parted(self, text: str) -> list[str]:
        """Splits at spaces, except within what a choice begins with."""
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
    def chosen(self) -> int | None:
        """The place among `choices` of the last value."""
        last = fold(self.values[-1])
        return next((at for at, choice in enumerate(self.choices) if fold(choice.word) == last), None)

    def choose(self, word: str) -> None:
        """Takes a choice that was clicked. In a list, a second click takes it out again."""
        others = [value for value in self.values if value and fold(value) != fold(word)]
        had = any(fold(value) == fold(word) for value in self.values)
        kept = [value for value in others if value != self._typed] if self._is_list else []
        self.put(", ".join(kept if had and self._is_list else [*kept, word]))
        self._typed = ""
        if not self._is_list:
            self.select_all()

    def replace(self, text: str, start: int, end: int) -> None:
        if self._is_list and text in (",", " "):  # These go on from an offered value, and keep it.
            start = end = max(start, end)
        super().replace(text, start, end)
        last = self.values[-1]
        self._typed = "" if any(fold(each.word) == fold(last) for each in self._suggested) else last

    def action_cursor_left(self, select: bool = False) -> None:
        settled = self.selected_text or not self.values[-1] or self.chosen is not None
        if select or not (settled and self._cycle(-1)):
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        if select or not self._cycle(1):
            super().action_cursor_right(select)

    def _cycle(self, way: int) -> bool:
        """Steps to the next or the last choice, and says whether it could.

        The MC's own text is never lost.
        """
        at = self.chosen
        *before, last = self.values
        own = at is None and last and not (self.selected_text or self._typed)
        if own or not self.choices or not self.cursor_at_end:
            return False
        words = [choice.word for choice in self.choices]
        if not self._param.required:
            words.append("")
        if at is not None:
            to = (at + way) % len(words)
        elif way > 0:
            to = 0
        else:
            to = len(self.choices) - 1
        self.put(", ".join([*before, words[to]]))
        self.selection = Selection(max(len(self.value) - len(words[to]), 0), len(self.value))
        return True

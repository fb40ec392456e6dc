"""The command line: what is typed, what was typed before it, and Tab's completions."""

from collections import deque
from itertools import takewhile
from typing import ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.message import Message

from mc_console.line.completion import complete
from mc_console.line.free_text import free_text
from mc_console.table import Table
from mc_console.tui.widgets.text_input import TextInput

BREAK = "⏎"
"""Stands for a line break, which a one-line input cannot hold."""
_HISTORY = 500
_UNSENT = "unsent-line"


def _key(keys: str, action: str, does: str = "") -> Binding:
    return Binding(keys, action, show=False, tooltip=does)


class CommandLine(TextInput):
    BINDINGS: ClassVar[list[BindingType]] = [
        _key("enter", "submit", "Plays the line"),
        _key("escape", "screen.leave", "Clears the line. Anywhere else, leaves the menu, form or page"),
        _key("tab", "complete", "Completes a word. On an empty line, goes to the next pane"),
        _key("shift+tab", "screen.next_pane(-1)", "Goes to the pane before"),
        _key("up", "recall(1)", "Bring back earlier lines"),
        _key("down", "recall(-1)", "Bring back earlier lines"),
        _key("pageup", "screen.scroll_log('pageup')", "Scroll the log, or the page that is open"),
        _key("pagedown", "screen.scroll_log('pagedown')", "Scroll the log, or the page that is open"),
        _key("ctrl+j,shift+enter", "break_line", "Start a new line in a note"),
    ]

    class ScriptPasted(Message):
        """Several lines were pasted where they cannot be one text."""

        def __init__(self, script: str) -> None:
            super().__init__()
            self.script = script

    class Passed(Message):
        """A key was pressed on the empty line that may be meant for the page or for help."""

        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, table: Table) -> None:
        super().__init__(id="line")
        self._table = table
        self._at_rest: str | None = None
        """The line when `save` last looked, or None before the line is mounted."""
        self._history: list[str] | None = None
        self._back = 0
        """How many lines back in the history ↑ has gone."""
        self._draft = ""
        """What was on the line before ↑ was pressed."""
        self._offered: deque[str] = deque()

    def on_mount(self) -> None:
        self._at_rest = self._table.recall(_UNSENT)
        self.put(self._at_rest)

    @property
    def line(self) -> str:
        return self.value.replace(BREAK, "\n")

    @property
    def history(self) -> list[str]:
        if self._history is None:
            self._history = list(self._table.log.lines(_HISTORY))
        return self._history

    def add_to_history(self, line: str) -> None:
        if line and self.history[-1:] != [line]:
            self.history.append(line)

    def put(self, text: str) -> None:
        super().put(text.replace("\n", BREAK))

    def start(self, text: str) -> None:
        """Starts another line. Whatever was there can be had back with ↑."""
        if self.line.strip() != text.strip():
            self.add_to_history(self.line.strip())
        self.put(text)
        self._back = 0

    def replace(self, text: str, start: int, end: int) -> None:
        """Makes an edit, unless it would start the line with a space."""
        if self.value or text != " ":
            super().replace(text, start, end)

    def on_key(self, event: events.Key) -> None:
        key = event.character if event.is_printable and event.character else event.key
        if not self.value and key in ("down", "left", "right", "[", "]", "?"):
            event.prevent_default().stop()
            self.post_message(self.Passed(key))

    def action_recall(self, way: int) -> None:
        if not self._back:
            self._draft = self.line
        self._back = max(0, min(self._back + way, len(self.history)))
        self.put(self.history[-self._back] if self._back else self._draft)

    def action_complete(self) -> None:
        """Completes as far as the candidates agree, and from there offers each in turn."""
        if not self.value:
            raise SkipAction
        if self._offered and self._offered[0] == self.value:
            self._offered.rotate(-1)
            self._complete_to(self._offered[0])
            return
        start, words, _ = complete(self._table.grammar, self._table.world, self.value)
        agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
        before = self.value[:start]
        shared = "".join(letters[0] for letters in agreed)
        if len(words) == 1:
            self._complete_to(before + shared + ("" if shared.endswith("=") else " "))
        elif len(before + shared) > len(self.value):
            self._complete_to(before + shared)
        elif words:
            self._offered = deque(before + word for word in words)
            self._complete_to(self._offered[0])

    def _complete_to(self, text: str) -> None:
        self.replace(text, 0, len(self.value))

    @property
    def in_text(self) -> bool:
        """Whether the cursor is in the free text that ends a line, such as a note's."""
        before = self.line[: min(self.selection)]
        return free_text(self._table.grammar, self._table.world, before) is not None

    def action_break_line(self) -> None:
        if self.in_text:
            self.replace(BREAK, *self.selection)

    def paste(self, text: str) -> None:
        """Pastes text on the line, or hands several lines to the script dialog. It never plays anything."""
        lines = text.strip("\r\n").splitlines()
        if len(lines) <= 1 or self.in_text:
            start = min(self.selection)
            follows_a_bare_verb = len(lines) > 1 and self.value[:start].isalpha()
            gap = " " if follows_a_bare_verb else ""
            self.replace(gap + BREAK.join(lines), *self.selection)
        else:
            start, end = sorted(self.selection)
            self.post_message(self.ScriptPasted(self.line[:start] + "\n".join(lines) + self.line[end:]))
            self.start("")

    def save(self, at_once: bool = False) -> None:
        """Keeps the line in the save once it has stopped changing, so that no keystroke waits for a disk."""
        if self._at_rest is None:  # It never showed, and so has not taken the saved line back.
            return
        if at_once or self.line == self._at_rest:
            self._table.remember(_UNSENT, self.line)
        self._at_rest = self.line

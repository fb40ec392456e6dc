"""The command line: what is typed, what came before it, and what shows beneath."""

from collections import deque
from collections.abc import Sequence
from os.path import commonprefix

from mc_console.line.completion import Completion, complete
from mc_console.table import Preview, Table
from mc_console.tui.editor import Editor
from mc_console.tui.ink import Line, Piece, printable
from mc_console.tui.mishaps import explained
from mc_console.view.common.rows import Row, Span, row
from mc_console.view.feedback import preview_rows

_HISTORY = 500
_UNSENT = "unsent-line"
_INVITATION = "Type a line, or Tab to the panes. F10 has everything."


def complaint(message: str) -> list[Row]:
    return [row(Span(f"✗ {message}", "bad"), hang=2)]


class Prompt:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._saved = self._at_rest = table.recall(_UNSENT)
        self.editor = Editor(self._saved)
        self.pasted: deque[str] = deque()
        """Lines that wait their turn behind the one being edited."""
        self._history: list[str] | None = None
        self._back, self._draft = 0, ""
        self._offered: deque[str] = deque()
        self._said: Sequence[Row] = ()
        self._said_briefly: Sequence[Row] = ()
        self._said_over = ""
        self._preview: tuple[str, Preview] | None = None
        self._previewed: tuple[str, Sequence[Row]] | None = None

    @property
    def text(self) -> str:
        return self.editor.text

    @property
    def history(self) -> list[str]:
        if self._history is None:
            self._history = list(self.table.log.lines(_HISTORY))
        return self._history

    def note(self, line: str) -> None:
        if line and self.history[-1:] != [line]:
            self.history.append(line)

    def put(self, text: str) -> None:
        """Whatever was on the line can be had back with ↑."""
        if self.text.strip() != text.strip():
            self.note(self.text.strip())
        self.editor.set(text)
        self._back = 0
        self._offered.clear()

    def say(self, rows: Sequence[Row], briefly: Sequence[Row] = ()) -> None:
        """Shows these until the line is next edited."""
        self._said, self._said_briefly, self._said_over = rows, briefly, self.text

    @property
    def brief_reply(self) -> Sequence[Row]:
        """What is being said, if it has a form that may be cut short."""
        return self._said_briefly if self._said and self.text == self._said_over else ()

    def outdate(self) -> None:
        self._preview = self._previewed = None

    @property
    def preview(self) -> Preview:
        if self._preview is None or self._preview[0] != self.text:
            self._preview = self.text, self.table.preview(self.text)
        return self._preview[1]

    def press(self, key: str) -> None:
        if key == "tab":
            self._complete()
            return
        self._offered.clear()
        if key in ("up", "down"):
            self._recall(1 if key == "up" else -1)
        elif self.text or key != " ":
            self.editor.press(key)
        if self.text != self._said_over:
            self._said = ()

    def _recall(self, way: int) -> None:
        if not self._back:
            self._draft = self.text
        self._back = max(0, min(self._back + way, len(self.history)))
        self.editor.set(self.history[-self._back] if self._back else self._draft)

    def _completion(self, text: str) -> Completion:
        return complete(self.table.grammar, self.table.world, text)

    def _complete(self) -> None:
        """As far as the candidates agree, and from there each in turn."""
        if self._offered:
            self._offered.rotate(-1)
            self.editor.set(self._offered[0])
            return
        start, words, _ = self._completion(self.text)
        before, shared = self.text[:start], commonprefix(words)  # noqa: RUF071  # These are words, not paths.
        if len(words) == 1:
            self.editor.set(before + shared + ("" if shared.endswith("=") else " "))
        elif len(before + shared) > len(self.text):
            self.editor.set(before + shared)
        elif words:
            self._offered.extend(before + word for word in words)
            self.editor.set(self._offered[0])

    def save(self, at_once: bool = False) -> None:
        """Keeps the line in the save once it has stopped changing, so that no keystroke waits for a disk."""
        if self.text != self._saved and (at_once or self.text == self._at_rest):
            self._saved = self.text
            self.table.remember(_UNSENT, self.text)
        self._at_rest = self.text

    def feedback(self) -> Sequence[Row]:
        if self._said and self.text == self._said_over:
            return self._said
        if not self.text.strip():
            return ()
        if self._previewed is None or self._previewed[0] != self.text:
            try:
                rows = preview_rows(self.preview, self._completion(self.text))
            except Exception as error:
                rows = complaint(explained(error, self.table.folder))
            self._previewed = self.text, rows
        return self._previewed[1]

    def draw(self, width: int, focused: bool, offer: str, armed: bool) -> Line:
        """`offer` is the line that Enter would issue from the pane in focus."""
        mark = Piece(" ❯ ", "bar bold accent" if focused else "bar dim")
        behind = sum(bool(line.strip()) for line in self.pasted)
        waiting = (" waiting for the dice " if armed else "") + (f" {behind} more pasted " if behind else "")
        ghost = _INVITATION if focused else printable(offer)
        typed = self.editor.draw(width - 3 - len(waiting), focused, "bar", ghost)
        return [mark, *typed, Piece(waiting, "bar warn")]

"""A pane or a page in its frame, with a cursor, and the tabs of its wizard."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.message import Message

from mc_console.tui.drawing.frame_labels import frame_labels
from mc_console.tui.drawing.pieces import Line, Piece, chip, printable, width_of
from mc_console.tui.drawing.window import MARGINS
from mc_console.tui.widgets.pane_state import PaneState
from mc_console.tui.widgets.rows_view import Drawn, RowsView

EDGES = 2
"""The cells that the frame takes, across or down."""
_TURNS = {"]": 1, "pagedown": 1, "[": -1, "pageup": -1}


class _Tab(NamedTuple):
    step: str


def _keys(keys: str, does: str) -> list[BindingType]:
    return [Binding(key, f"press('{key}')", show=False, tooltip=does) for key in keys.split()]


class PaneView(RowsView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        *_keys("enter", "Acts on the row or button under the cursor"),
        *_keys("up down", "Move from row to row"),
        *_keys("left right", "Move among the buttons of a row"),
        *_keys("home end", "Go to the first or the last row"),
        *_keys("pageup pagedown", "Scroll, or turn a wizard's steps, as [ and ] do"),
        *_keys("delete", "Drops the roll or offer under the cursor"),
    ]

    class Moved(Message):
        """The pane's cursor or step has changed, so the screen around it may have to."""

    def __init__(self, state: PaneState, *, id: str, closes: bool = False) -> None:
        super().__init__(id=id)
        self.state = state
        self._closes = closes
        self.active = False
        """Whether keys go to this pane, directly or through the box that filters it."""
        self._frame: object = None

    @property
    def state(self) -> PaneState:
        return self._state

    @state.setter
    def state(self, state: PaneState) -> None:
        self._state = state
        self.window = state.window

    def lines_wanted(self, width: int, most: int) -> int:
        self.state.load(width - EDGES - MARGINS)
        return self.window.wanted(most) + EDGES

    def draw(self, room: Size) -> Drawn:
        self.state.load(room.width - MARGINS)
        tabs = self._tabs(room.width) if self.state.pane.steps else []
        self.window.resize(room.width - MARGINS, room.height - len(tabs))
        lines = self.window.draw(self.active)
        self._label_frame(lines.values())
        return [*((None, line) for line in tabs), *lines.items()]

    def _tabs(self, width: int) -> list[Line]:
        lines: list[Line] = [[Piece(" ")]]
        for at, (step, done) in enumerate(zip(self.state.pane.steps, self.state.done, strict=False)):
            label = printable(f"✓ {step.name}" if done else step.name)
            target = _Tab(step.name)
            other = [Piece(f" {label} ", "good" if done else "dim", target)]
            tab = chip(label, target, "chosen") if at == self.state.step_number else other
            if width_of([*lines[-1], *tab]) >= width:
                lines.append([Piece(" ")])
            lines[-1] += tab
        return [*lines, _rule_under(lines[-1], width)]

    def _label_frame(self, lines: Iterable[Line]) -> None:
        marks = self._reminders(lines) | self._frame_buttons()
        frame = self.state.title, marks
        if frame != self._frame:
            self._frame = frame
            self.border_title = Content(printable(self.state.title))
            self.border_subtitle = frame_labels(marks, gap="  ")

    def _reminders(self, lines: Iterable[Line]) -> dict[str, str]:
        """Returns the labels that tell what is and is not in sight, each with any action."""
        state = self.state
        marks = {}
        legend = state.pane.legend
        if legend and any(legend[0] in piece.text for line in lines for piece in line):
            marks[legend] = ""
        if below := self.window.below:
            marks[f"+{below:,} below"] = "scroll_on"
        if state.query and not self.active:
            marks[f"find: {printable(state.query[-24:])}"] = ""
        elif state.pane.filters and self.active and not state.query:
            marks["type to find"] = ""
        return marks

    def _frame_buttons(self) -> dict[str, str]:
        marks = {}
        if self.state.step_number > 0:
            marks["[‹ PgUp Back]"] = "press('pageup')"
        if self.state.step_number < len(self.state.pane.steps) - 1:
            marks["[Next PgDn ›]"] = "press('pagedown')"
        if self._closes:
            marks["[Esc closes]"] = "screen.close_page"
        return marks

    def on_key(self, event: events.Key) -> None:
        """Presses a character.

        One that means nothing here goes on to the screen, which types it elsewhere.
        """
        if event.is_printable and not self.state.pane.filters and self.press(event.character or ""):
            event.stop()

    def action_scroll_on(self) -> None:
        self.window.move("pagedown")
        self.redraw()

    def action_press(self, key: str) -> None:
        self.press(key)

    def press(self, key: str) -> bool:
        """Acts on a character or a key's name, and says whether it meant anything here."""
        if self.state.pane.steps and key in _TURNS:
            self.state.turn(_TURNS[key])
        elif action := self.window.action_for(key):
            self.post_message(self.Chosen(action))
        elif len(key) > 1:
            self.window.move(key)
        else:
            return False
        self.redraw()
        self.post_message(self.Moved())
        return True

    def clicked(self, target: Hashable) -> None:
        # Focus can change the panes' sizes, so it waits until the click has found its row.
        if self.can_focus:
            self.screen.set_focus(self, scroll_visible=False)
        if isinstance(target, _Tab):
            self.state.open_step(target.step)
        super().clicked(target)
        self.post_message(self.Moved())


def _rule_under(tabs: Line, width: int) -> Line:
    """Returns the rule under a wizard's tabs, which is heavy beneath the open step."""
    under = (
        Piece("━" * width_of([each]), "accent")
        if "chosen" in each.style
        else Piece("─" * width_of([each]), "edge")
        for each in tabs[1:]
    )
    return [Piece(" "), *under, Piece("─" * (width - 1 - width_of(tabs)), "edge")]

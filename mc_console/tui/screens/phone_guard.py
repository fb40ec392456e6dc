"""Keeps what phones do from getting in the MC's way.

A request never takes the focus or touches the line. One that is let through waits for a pause in the
typing. A key or click that comes just after a phone has changed its meaning does nothing, and says so.
"""

import asyncio
from contextlib import suppress
from math import inf
from time import monotonic
from typing import NamedTuple

from textual import events
from textual.timer import Timer

from mc_console.display.feedback import brief_reply, reply_rows
from mc_console.phones.seats.hosts import Screen
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.talk.meaning import Context
from mc_console.talk.reading import understand
from mc_console.tui.screens.table_dialogs import TableDialogs
from mc_console.tui.screens.table_widgets import TableWidgets
from mc_console.view.common.rows import Span, row
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.moves import settling

PAUSE_SECONDS = 0.7
"""How long the MC's hands must be still before an entry comes unasked."""
REFLEX_SECONDS = 0.7
"""A key that comes sooner than this after a change was meant for the screen as it was."""
UNDO_SECONDS = 1.5
SECOND_THOUGHT_SECONDS = 10
"""For this long after an entry of the MC's, an undo is probably meant for that one."""
REDO_SECONDS = 10
"""An entry puts an end to redo, so none comes unasked for this long after an undo."""
_RETRY_SECONDS = 0.25
_PAINT_SECONDS = 0.25
_WRITE_SECONDS = 0.002
"""For the thread that writes a frame to the terminal."""
_OF_THE_LATEST = ("ok", "pick", "drop", "total", "undo", "redo", "accept", "admit", "decline")
"""Lines that act on whatever came last, and so cannot be judged while they are half typed."""


class _Aim(NamedTuple):
    """What the keys and the mouse would have acted on."""

    when: float
    under_cursor: object
    lines: dict[tuple[range, int], object]


class PhoneGuard(Screen):
    def __init__(self, widgets: TableWidgets, dialogs: TableDialogs) -> None:
        self._widgets = widgets
        self._dialogs = dialogs
        self._table = widgets.table
        self._touched = self._undid = self._own_entry = self._undo_asks_until = -inf
        self._latest = widgets.table.world.state.latest
        self._aim: _Aim | None = None
        self._retrying: Timer | None = None
        self.is_a_phones_turn = False
        """Whether the change that is being made is a phone's."""

    def _say(self, text: str) -> None:
        self._widgets.feedback.say(self._widgets.line.line, [row(Span(f"! {text}", "warn"), hang=2)])
        self._widgets.redraw()

    def answer(self, word: str) -> None:
        """Accepts or declines the oldest request, and leaves the line, the focus and any dialog alone."""
        widgets = self._widgets
        try:
            reply = self._table.enter(word)
            view, most = widgets.feedback.view, widgets.feedback.most
            widgets.feedback.say(
                widgets.line.line, reply_rows(reply, view, most), brief_reply(reply, "", view)
            )
        except Exception as error:
            widgets.feedback.say(widgets.line.line, widgets.feedback.complaint(error))
        widgets.redraw()

    def _under_cursor(self) -> object:
        pane = self._widgets.focused_pane
        if pane is None or (cursor := pane.window.cursor) is None:
            return None
        return pane.window.action, pane.window.row(cursor).keys

    def _lines(self) -> dict[tuple[range, int], object]:
        """What each line of each pane in sight says, by its columns and its row of the terminal."""
        return {
            (pane.region.column_range, y): "".join(piece.text for piece in line)[1:].rstrip()
            for pane in self._widgets.in_sight.values()
            for y, (_, line) in enumerate(pane.drawn, pane.content_region.y)
        }

    def phone_acts(self) -> None:
        self.is_a_phones_turn, now = True, monotonic()
        if self._aim is None or now - self._aim.when > REFLEX_SECONDS:
            self._aim = _Aim(now, self._under_cursor(), self._lines())

    def phones_changed(self) -> None:
        self.is_a_phones_turn = False
        if self._widgets.is_put_away:
            return
        self._widgets.outdate_phones()
        self._widgets.screen.call_later(self._retry_while_any_waits)

    def _retry_while_any_waits(self) -> None:
        phones = to_the_mc(self._table)
        if phones and phones.url and phones.asked:
            self._retrying = self._retrying or self._widgets.screen.set_interval(
                _RETRY_SECONDS, self._let_through
            )
        elif self._retrying:
            self._retrying.stop()
            self._retrying = None

    def _let_through(self) -> None:
        from mc_console.phones.seats import playing  # It would slow a launch with no phones.

        if not self._widgets.is_put_away:
            playing.let_through(seats_of(self._table))

    def campaign_changed(self) -> None:
        latest, now = self._table.world.state.latest, monotonic()
        if latest == self._latest:
            return
        self._undid = now if latest < self._latest else -inf
        if self.is_a_phones_turn:
            self._undo_asks_until = max(now + UNDO_SECONDS, self._own_entry + SECOND_THOUGHT_SECONDS)
        else:
            self._own_entry, self._undo_asks_until = now, -inf
        self._latest = latest

    def swallows(self, event: events.Event) -> bool:
        """Sees each key and click as its turn comes."""
        if not isinstance(event, events.Key | events.Paste | events.MouseDown | events.MouseUp):
            return False
        self._touched, aim = monotonic(), self._aim
        if aim is None or self._touched - aim.when > REFLEX_SECONDS or self._dialogs.current:
            self._aim = None
            return False
        if isinstance(event, events.MouseEvent):
            was, now = (
                [text for (xs, y), text in lines.items() if y == event.screen_y and event.screen_x in xs]
                for lines in (aim.lines, self._lines())
            )
            has_moved = was != now
        else:
            self._aim, pane = None, self._widgets.focused_pane
            key = (
                (event.character if event.is_printable else event.key)
                if isinstance(event, events.Key)
                else ""
            )
            acts = bool(pane and key and pane.window.action_for(key))
            has_moved = acts and aim.under_cursor != self._under_cursor()
        if has_moved:
            self._say("A phone has just changed what was there, so nothing was done. Try again.")
        return has_moved

    def stops_undo(self) -> bool:
        """Asks once, where the entry that the MC means to undo may no longer be the last."""
        asks, self._undo_asks_until = monotonic() < self._undo_asks_until, -inf
        if asks:
            entry = self._table.log.entry(self._latest)
            self._say(f"{entry.sender} has just made entry {entry.number} by phone. Undo again to undo that.")
        return asks

    def is_busy(self) -> bool:
        now = monotonic()
        in_a_menu = self._dialogs.current is not None and self._dialogs.form is None
        return in_a_menu or now - self._touched < PAUSE_SECONDS or now - self._undid < REDO_SECONDS

    def _meaning(self, line: str, world: World) -> object:
        try:
            read = understand(self._table.grammar, world, line, None, Context(self._table.just_named))
        except Refusal:
            return None
        if read.needs:
            return read.needs.headline, tuple(read.needs.terms)
        return [(event.kind, event.who, event.text) for event in read.outcome.events]

    def is_upset_by(self, after: World) -> bool:
        widgets, world = self._widgets, self._table.world
        stages = (self._table.views.in_scene, self._table.views.scene_lists_party)
        if widgets.focus_name in ("party", "scene") and any(each(after) != each(world) for each in stages):
            return True  # On a small terminal, that pane would give way to another.
        for line in filter(
            str.strip, (widgets.line.line, self._dialogs.form.line if self._dialogs.form else "")
        ):
            first = line.split()[0].lower()
            if any(word.startswith(first) for word in _OF_THE_LATEST):
                is_of_rolls = not any(word.startswith(first) for word in ("undo", "redo"))
                if not is_of_rolls or settling.open_business(after) != settling.open_business(world):
                    return True
            if self._meaning(line, after) != self._meaning(line, world):
                return True
        return False

    async def painted(self) -> None:
        app, painted = self._widgets.screen.app, asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(_PAINT_SECONDS):
                await self._widgets.input.empty.wait()
                if app.screen_stack and app.screen.call_after_refresh(painted.set):
                    await painted.wait()
        await asyncio.sleep(_WRITE_SECONDS)

    async def keys_handled(self) -> None:
        if not self._widgets.input.empty.is_set():
            await self.painted()

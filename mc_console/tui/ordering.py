"""Handing keys, clicks and pastes to Textual one at a time, in the order in which they were sent.

Each widget has its own queue of messages. Left alone, the second key of a burst can reach a widget
before the first has moved the focus, opened a dialog or played a line.
"""

import asyncio
from collections import deque
from collections.abc import Iterator

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.widget import Widget


class InputQueue:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._waiting: deque[events.Event] = deque()
        self._released: events.Event | None = None
        self._working = self._painted_blind = False
        self._arrived: asyncio.Event | None = None
        self.empty = asyncio.Event()
        """Set while every input so far has had its whole effect."""
        self.empty.set()

    def holds_back(self, event: events.Event) -> bool:
        """Takes the event if it is new input. It comes to the app again when its turn comes."""
        if not isinstance(event, events.InputEvent | events.Paste):
            return False
        if event.is_forwarded or event is self._released:
            return False
        self.add(event)
        return True

    def add(self, event: events.Event, first: bool = False) -> None:
        self._waiting.insert(0 if first else len(self._waiting), event)
        self.empty.clear()
        if self._arrived is None:
            self._arrived = asyncio.Event()
            self._app.run_worker(self._release_all(self._arrived), group="input")
        self._arrived.set()

    @property
    def has_more_text(self) -> bool:
        """Whether the input that waits its turn begins with a typed character."""
        following = self._waiting[0] if self._waiting else None
        return isinstance(following, events.Key) and following.is_printable

    def note_frame(self) -> None:
        """A frame that Textual draws while painting is held is thrown away, and must be drawn again."""
        self._painted_blind |= self._working

    async def _release_all(self, arrived: asyncio.Event) -> None:
        """Lasts as long as the app does, since starting a worker for each key would delay it."""
        try:
            while await arrived.wait():
                while self._waiting:
                    if _aims(self._waiting[0]):
                        await _done(self._app.screen, after_painting=True)
                    await self._release_run()
                arrived.clear()
                self.empty.set()
        finally:
            self._arrived = None
            self.empty.set()

    async def _release_run(self) -> None:
        """Releases events up to the next click, and paints them as one frame."""
        self._working = True
        self._painted_blind = False
        with self._app.batch_update():
            while True:
                self._released = self._waiting.popleft()
                self._app.post_message(self._released)
                await self._settle()
                if not self._waiting or _aims(self._waiting[0]):
                    break
        self._working = False
        if self._app.screen_stack:
            self._app.screen.refresh(repaint=self._painted_blind)

    async def _settle(self) -> None:
        """Waits until no widget on the screen has anything left to do."""
        busy: DOMNode | None = self._app
        while busy:
            await _done(busy)
            busy = self._app if self._app.message_queue_size else next(filter(_busy, self._shown()), None)

    def _shown(self) -> Iterator[Widget]:
        for screen in self._app.screen_stack[-1:]:
            for widget in screen.walk_children(Widget, with_self=True):
                yield widget
                if widget.show_vertical_scrollbar:  # A scrollbar is not among its owner's children.
                    yield widget.vertical_scrollbar


def _busy(widget: Widget) -> bool:
    return bool(widget.message_queue_size or not widget.is_mounted) and not widget.task.done()


def _aims(event: events.Event) -> bool:
    """Whether what it means depends on where things are on the screen."""
    return isinstance(event, events.MouseEvent) and not isinstance(event, events.MouseMove)


def _reach(future: asyncio.Future[None]) -> None:
    if not future.done():
        future.set_result(None)


async def _done(node: DOMNode, after_painting: bool = False) -> None:
    """Sleeps until the node has handled every message that it has now, or is gone."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    call = node.call_after_refresh if after_painting else node.call_later
    if call(_reach, reached):
        ended = [] if isinstance(node, App) else [node.task]  # The app's own end cancels this wait.
        await asyncio.wait([reached, *ended], return_when=asyncio.FIRST_COMPLETED)

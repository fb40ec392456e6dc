"""The dialog that shows what an import would make of each line, and lets the MC correct it."""

import asyncio
import codecs
import threading
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import ProgressBar, Static

from mc_console.commands.importing import Import, offer_to_merge
from mc_console.tui.dialogs.dialog import Dialog
from mc_console.tui.drawing.frame_labels import frame_labels
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.tui.widgets.side_by_side import SideBySide
from mc_console.view.common.import_review import (
    ENCODINGS,
    KINDS,
    NOTE,
    SKIP,
    Request,
    Review,
    with_choice,
    without_choice,
)
from mc_console.view.common.replies import Reply
from mc_console.view.common.rows import Do, fit, hint
from mc_rules.core.refusals import Refusal

T = TypeVar("T")
_AT_ONCE = 0.3
"""The seconds for which a key waits for its work, so that with a small file the next key sees the result."""
_DETAIL_LINES = 5


class _Cancelled(Exception):
    """Stops a thread whose result is no longer wanted."""


def _raise(error: Exception) -> Reply:
    raise error


def _after(choice: str, choices: Sequence[str], by: int) -> str:
    return choices[(choices.index(choice) + by) % len(choices)] if choice in choices else choices[0]


class ImportReview(Dialog):
    """The reading is done in a thread, so Escape cancels at any time.

    Nothing changes until `finish` is called.
    """

    DEFAULT_CSS = """
    ImportReview ProgressBar, ImportReview Bar { width: 1fr; }
    ImportReview #status, ImportReview ProgressBar { height: 1; padding: 0 1; text-wrap: nowrap; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", show=False, priority=True),
        Binding("space", "toggle_thing", show=False, priority=True),
        Binding("right", "turn(1)", show=False, priority=True),
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("delete,x", "skip", show=False),
        Binding("a", "all_alike", show=False),
        Binding("t", "only_things", show=False),
        Binding("e", "next_encoding", show=False),
    ]

    def __init__(
        self,
        started: Import,
        request: Request,
        finish: Callable[[Callable[[], Reply], Do], object],
        close: Callable[[], object],
    ) -> None:
        """`finish` is given the call that records the import, and the line that it stands for."""
        super().__init__(f"Import {Path(request.path).name or request.path}", close)
        marks = {"[Space thing/note]": "toggle_thing", "[→ kind]": "turn(1)", "[x out]": "skip"}
        self.label_frame(marks | {"[Enter imports]": "submit"})
        self.box.styles.width = "100%"
        self.box.styles.max_width = 160
        self._import, self._request, self._finish = started, request, finish
        self._review: Review | None = None
        self._trouble = ""
        """Why the latest request was refused, if it was."""
        self._shows_only_things = False
        self._cancelled = threading.Event()
        self._progress = ("Opening", 0.0)
        self._job: asyncio.Task[None] | None = None
        self._list, self._detail = SideBySide(), RowsView(id="detail")
        self._status, self._bar = Static(id="status"), ProgressBar(total=1, show_eta=False)

    @property
    def is_busy(self) -> bool:
        return self._job is not None and not self._job.done()

    def compose_body(self) -> ComposeResult:
        yield from (self._status, self._bar, self._list, self._detail)

    async def on_mount(self) -> None:
        self.fit()
        self._list.focus()
        self.set_interval(0.1, self._show_progress)
        await self._change(self._request)

    def action_close(self) -> None:
        self._cancelled.set()
        super().action_close()

    def on_unmount(self) -> None:
        self._cancelled.set()

    def fit(self) -> None:
        self._list.styles.height = max(self.room - _DETAIL_LINES - 1, 1)
        self._detail.styles.height = _DETAIL_LINES

    # Work in the background

    async def _in_a_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        """Runs slow work. The thread is a daemon, so that quitting need not wait for a library to finish."""
        cancelled = self._cancelled
        result: Future[T] = Future()

        def report(doing: str, done: float) -> None:
            if cancelled.is_set():
                raise _Cancelled
            self._progress = (doing, done)

        def run() -> None:
            try:
                result.set_result(work(*arguments, report))
            except Exception as error:
                result.set_exception(error)

        result.set_running_or_notify_cancel()
        threading.Thread(target=run, daemon=True).start()
        try:
            return await asyncio.wrap_future(result)
        finally:
            if cancelled.is_set():
                raise _Cancelled

    async def _start(self, job: Coroutine[Any, Any, None]) -> None:
        """Starts a job in place of any that is under way."""

        async def run() -> None:
            try:
                await job
            except _Cancelled:
                return
            except Refusal as refusal:
                self._trouble = str(refusal)
            except Exception as error:  # The screen reports a fault, as it would any line's.
                self._finish(partial(_raise, error), Do(""))
            self._show_status()

        self._cancelled.set()
        self._cancelled, self._trouble = threading.Event(), ""
        self._job = asyncio.create_task(run())
        await asyncio.wait([self._job], timeout=_AT_ONCE)

    async def _change(self, request: Request) -> None:
        async def look_over() -> None:
            self._request, self._review = await self._in_a_thread(self._import.review, request)
            self._show_rows()

        self._request = request
        await self._start(look_over())

    async def _bring_in(self) -> None:
        started, request = self._import, self._request
        found = await self._in_a_thread(started.read, request)
        merged = None
        while merged is None or started.is_stale:
            started.consult_log(found)
            merged = await self._in_a_thread(started.work_out, found, request)
        self._finish(
            partial(started.record, found, request, merged), Do(request.line, offer_to_merge(merged))
        )

    # What is shown

    def _show_rows(self) -> None:
        """Keeps the cursor on its row, or if that is now hidden, on the nearest one after it."""
        assert self._review is not None
        every, old = self._review.rows, self._list.current
        rows = [row for row in every if row.name or row.column] if self._shows_only_things else every
        if old is None:
            cursor = next((at for at, row in enumerate(rows) if row.name), 0)
        elif old.number:
            cursor = next((at for at, row in enumerate(rows) if row.number >= old.number), len(rows))
        else:
            same = (at for at, row in enumerate(rows) if (row.name, row.column) == (old.name, old.column))
            cursor = min(same, key=lambda at: abs(at - self._list.cursor), default=self._list.cursor)
        self._list.show(rows, cursor)

    @property
    def _encoding(self) -> str:
        """The encoding in use, spelled as in `ENCODINGS` if it is one of those."""
        name = self._request.encoding or (self._review.encoding if self._review else "")
        return next((each for each in ENCODINGS if name and codecs.lookup(each) == codecs.lookup(name)), name)

    def _show_progress(self) -> None:
        if self.is_busy:
            doing, done = self._progress
            self._bar.display, self._status.display = True, False
            self._bar.update(progress=done)
            self._detail.show([hint(f"{doing}… Esc cancels, and nothing is changed.")])

    def _show_status(self) -> None:
        self._bar.display, self._status.display = False, True
        shown = "[t every line]" if self._shows_only_things else "[t only things]"
        actions = {shown: "screen.only_things", "[a all alike]": "screen.all_alike"}
        if self._encoding or self._review is None:
            title = printable(ENCODINGS.get(self._encoding, self._encoding))
            actions[f"[e read as {title or 'another encoding'}]"] = "screen.next_encoding"
        self._status.update(frame_labels(actions))
        self._explain()

    @on(SideBySide.Moved)
    def _explain(self) -> None:
        row = self._list.current
        if self._trouble:
            self._detail.show(complaint(self._trouble))
        elif self._review and row:
            room = max(self._detail.size.width - 2, 40) * 2
            number = f"Line {row.number}: " if row.number else ""
            texts = (self._review.summary, number + (row.detail or row.source))
            self._detail.show([hint(fit(printable(text[:room]), room - 20).rstrip()) for text in texts])

    # Keys

    async def _choose(self, choice: str) -> None:
        row = self._list.current
        if row and (row.number or row.name or row.column):
            await self._change(with_choice(self._request, row, choice))

    async def action_toggle_thing(self) -> None:
        """Turns a line into a thing, or a thing back into a note. On a column, it goes to the next field."""
        row = self._list.current
        if row is None or row.column:
            await self.action_turn(1)
        elif row.choice in KINDS:
            await self._choose(NOTE if row.number else SKIP)
        elif row.choice == SKIP or self._request.lines.get(row.number) == NOTE:
            await self._change(without_choice(self._request, row))
        else:
            await self._choose(row.likely)

    @on(SideBySide.Clicked)
    async def _clicked(self) -> None:
        await self.action_turn(1)

    async def action_turn(self, by: int) -> None:
        row = self._list.current
        if self._review and row:
            choices = self._review.meanings if row.column else (*KINDS, NOTE)
            await self._choose(_after(row.choice or NOTE, choices, by))

    async def action_skip(self) -> None:
        row = self._list.current
        if row and row.choice == SKIP:
            await self._change(without_choice(self._request, row))
        else:
            await self._choose(SKIP)

    async def action_all_alike(self) -> None:
        """Gives this row's kind to everything that was found to be of the same kind as it."""
        row = self._list.current
        if self._review and row and row.name:
            alike = [each.name for each in self._review.rows if each.name and each.likely == row.likely]
            if len(alike) == len([each for each in self._review.rows if each.name]):
                await self._change(replace(self._request, every=row.choice, names={}))
            else:
                names = {**self._request.names, **dict.fromkeys(alike, row.choice)}
                await self._change(replace(self._request, names=names))

    def action_only_things(self) -> None:
        if self._review:
            self._shows_only_things = not self._shows_only_things
            self._show_rows()
            self._show_status()

    async def action_next_encoding(self) -> None:
        """Reads the files again, from the start, since their names and lines may now be others."""
        await self._change(Request(self._request.path, encoding=_after(self._encoding, list(ENCODINGS), 1)))

    async def action_submit(self) -> None:
        if self._review:
            await self._start(self._bring_in())

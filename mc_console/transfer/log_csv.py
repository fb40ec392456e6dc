"""The log as CSV, one row for each event."""

import csv
import io
import re
from collections.abc import Iterator

from mc_console import progress
from mc_console.store.log import Log, LogEntry
from mc_console.transfer.local_paths import without_paths
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.wording import event_text
from mc_rules.core.entities import Named
from mc_rules.core.state import World

COLUMNS = (
    "entry",
    "session",
    "line",
    "kind",
    "who",
    "text",
    "total",
    "result",
    "private",
    "undone",
    "sender",
)

# A spreadsheet may be set to cut cells at semicolons, so what follows one can start a cell too.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
# A spreadsheet would take 7-9 for a date.
_RESULTS = {"7-9": "7 to 9"}


def inert(text: str) -> str:
    """Puts an apostrophe before any formula, so that a spreadsheet shows it as text."""
    return _FORMULA.sub(r"\1'", text)


def write(table: ReadOnlyTable, session: int | None = None) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    shortened = without_paths(table)
    for entry in _with_originals(table.log):
        if session in (None, entry.session):
            for row in _rows(table.world, entry):
                writer.writerow(inert(shortened(cell)) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def _rows(world: World, entry: LogEntry) -> Iterator[tuple[object, ...]]:
    """Yields a row for each event. An entry with no events still gets one."""
    start = (entry.number, entry.session, entry.line)
    end = (_yes(entry.undone), entry.sender or "")
    if not entry.events:
        yield (*start, "", "", "", "", "", _yes(entry.private), *end)
    for event in entry.events:
        names = ", ".join(who.name for id_ in event.who if (who := world.find(id_, Named)))
        total = event.data.get("total", "")
        band = str(event.data.get("band", ""))
        result = _RESULTS.get(band, band)
        yield (*start, event.kind, names, event_text(event), total, result, _yes(event.private), *end)


def _with_originals(log: Log) -> Iterator[LogEntry]:
    """Yields every entry. What an amended or struck one first said comes before it, marked as undone."""
    for entry in progress.counted(log.entries(range(1, len(log) + 1)), len(log), "log"):
        if first := entry.original:
            yield entry._replace(line=first.line, events=first.events, undone=True)
        if not entry.struck:
            yield entry


def _yes(flag: bool) -> str:
    return "yes" if flag else "no"

"""The log as CSV, one row for each event."""

import csv
import io
import re
from collections.abc import Iterator

from mc_console.store.log import Log, LogEntry
from mc_console.transfer.local_paths import without_paths
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.wording import event_text
from mc_rules.core.entities import Named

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
    """An apostrophe in front makes a spreadsheet show a formula as text."""
    return _FORMULA.sub(r"\1'", text)


def write(table: ReadOnlyTable, session: int | None = None) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    shortened = without_paths(table)
    for entry in _with_originals(table.log):
        if session not in (None, entry.session):
            continue
        start, undone = (entry.number, entry.session, entry.line), _yes(entry.undone)
        rows = [
            (
                *start,
                event.kind,
                ", ".join(who.name for id_ in event.who if (who := table.world.find(id_, Named))),
                event_text(event),
                event.data.get("total", ""),
                _RESULTS.get(band := str(event.data.get("band", "")), band),
                _yes(event.private),
                undone,
                entry.sender or "",
            )
            for event in entry.events
        ]
        for row in rows or [(*start, "", "", "", "", "", _yes(entry.private), undone, entry.sender or "")]:
            writer.writerow(inert(shortened(cell)) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def _with_originals(log: Log) -> Iterator[LogEntry]:
    """What an amended or struck entry first said comes before it, marked as undone."""
    for entry in log.entries(range(1, len(log) + 1)):
        if first := entry.original:
            yield entry._replace(line=first.line, events=first.events, undone=True)
        if not entry.struck:
            yield entry


def _yes(flag: bool) -> str:
    return "yes" if flag else "no"

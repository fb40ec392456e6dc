"""All that one log entry said, with its arithmetic, for a page or a pane of any width."""

from collections.abc import Sequence

from mc_console.store.log import LogEntry
from mc_console.view.common import outcomes
from mc_console.view.common.context import View
from mc_console.view.common.events import event_spans
from mc_console.view.common.rows import BLANK, Row, Span, bullet, heading, hint, row
from mc_console.view.logbook.headlines import audience_mark
from mc_rules.core.entities import Named
from mc_rules.core.events import Event


def _bullets(view: View, events: Sequence[Event], marked: bool) -> list[Row]:
    found = []
    for event in events:
        is_marked = event.to or (marked and event.private)
        mark = Span(f" ({audience_mark(view.world, event).text})", "dim") if is_marked else None
        found.append(bullet(*event_spans(event), mark))
    return found


def _workings(view: View, events: Sequence[Event]) -> list[Row]:
    """The sums behind a table's numbers."""
    found = []
    for event in events:
        if "sum" in event.data and (who := view.world.find(int(event.data["row"]), Named)):
            found.append(bullet(f"{who.name}: {event.data['sum']}"))
        elif event.data.get("said", event.text) != event.text:
            found.append(bullet(*event_spans(event)))
    return [BLANK, heading("How it adds up"), *found] if found else []


def told(view: View, line: str, events: Sequence[Event], stands: bool = True) -> list[Row]:
    """A line as it was played, and what came of it."""
    found = [row(Span("❯ ", "dim"), Span(line, "bold" if stands else "struck"), hang=2)]
    hidden = all(event.is_mcs_alone for event in events)
    if result := outcomes.result_of(view.world, events):
        found += outcomes.result_rows(result, (), view.width)
        found += _workings(view, [event for event in events if event is not result.opening])
    else:
        found += _bullets(view, events, marked=not hidden)
    if hidden and events:
        found.append(hint("Players do not see this entry."))
    return found


def sender(entry: LogEntry) -> list[Row]:
    return [hint(f"{entry.sender}'s player sent it from a phone.")] if entry.sender else []


def before(view: View, entry: LogEntry) -> list[Row]:
    """What an amended or struck entry said at first."""
    if (first := entry.original) is None:
        return []
    title = heading(f"Before it was {'struck' if entry.struck else 'amended'}")
    return [title, *told(view, first.line, first.events, stands=False)]


def rows(view: View, number: int) -> list[Row]:
    entry = view.table.log.entry(number)
    found = [] if entry.struck else told(view, entry.line, entry.events, not entry.undone)
    found += sender(entry)
    earlier = before(view, entry)
    if found and earlier:
        found.append(BLANK)
    found += earlier
    if entry.undone:
        found.append(hint("It was undone, so none of this stands."))
    return found

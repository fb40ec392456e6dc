"""Log entries as plain text."""

from mc_console.store.log import LogEntry
from mc_rules.core.play import Event


def event_text(event: Event) -> str:
    if event.kind == "warning":
        return f"Warning: {event.text}"
    if event.kind in ("roll", "amend") and "band" in event.data:
        return f"{event.text} → {str(event.data.get('band-name', event.data['band'])).replace('-', '–')}"
    return event.text


def entry_lines(entry: LogEntry) -> list[str]:
    """An entry as text, an event a line. The first line has the entry's number, and the rest are indented."""
    first, *rest = [event_text(event) for event in entry.events] or [entry.line or "(struck)"]
    number = f"{entry.number} "
    return [f"{number}{first}{' (undone)' if entry.undone else ''}", *(" " * len(number) + t for t in rest)]

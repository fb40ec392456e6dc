"""Log entries as plain text."""

from mc_console.store.log import LogEntry
from mc_rules.core.events import Event
from mc_rules.core.facts import SceneBegan
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.story import scenes


def event_text(event: Event) -> str:
    if event.kind == "warning":
        return f"Warning: {event.text}"
    if event.kind in ("roll", "amend") and "band" in event.data:
        band = str(event.data.get("band_name", event.data["band"]))
        return f"{event.text} → {band.replace('-', '–')}"
    return event.text


def entry_lines(entry: LogEntry) -> list[str]:
    """An entry as text, an event a line. The first line has the entry's number, and the rest are indented."""
    first, *rest = [event_text(event) for event in entry.events] or [entry.line or "(struck)"]
    number = f"{entry.number} "
    if entry.undone:
        first += " (undone)"
    indent = " " * len(number)
    return [number + first, *(indent + text for text in rest)]


def scene_heading(world: World, event: Event, began: SceneBegan) -> tuple[str, str]:
    """Words the start of a scene in two parts: what it is called, and who was there."""
    title = scenes.title_of(world, began)
    company = listed(world.name(id_) for id_ in event.who if id_ != began.place)
    return f"Scene: {title}" if title else "Scene", f", with {company}" if company else ""


def first_line(text: str) -> str:
    first, _, rest = text.strip().partition("\n")
    return f"{first} …" if rest else first

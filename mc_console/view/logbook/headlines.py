"""A log entry in one short line, and the headings that sessions and scenes make."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.line.tokens import has_statements
from mc_console.store.log import LogEntry
from mc_console.view.common import outcomes
from mc_console.view.common.events import DOT, dotted, fitting, short_spans, short_text
from mc_console.view.common.rows import Span, fit, width_of
from mc_console.view.common.wording import scene_heading
from mc_rules.core.entities import Named
from mc_rules.core.events import SHOWS, WIDENS, Event, with_facts
from mc_rules.core.facts import SceneBegan, SessionBegan
from mc_rules.core.play import WAS
from mc_rules.core.state import World
from mc_rules.core.words import listed

_NEWS = ("roll", "amend", "death", "threshold")
"""The kinds of event that are in a headline even when another leads to them."""
_ASIDES = ("forecast", "reminder", "warning")
_WRITTEN = ("note", "secret", "memo")
"""The MC's own words are never cut short."""
_NO_SECRETS = ("session", "campaign")
"""Events about the table itself. They are private only so that they stay out of the story."""
_LEAST_KEPT = 20
_TO_COUNT = len("+9 more")
_LEAST_RULE = 3


def private_mark(world: World) -> Span:
    """What stands beside anything that players never see."""
    return Span(f"{world.game.mc} only", "dim")


def audience_mark(world: World, event: Event) -> Span:
    """Says who alone sees a private event."""
    return Span(f"{listed(map(world.name, event.to))} only", "dim") if event.to else private_mark(world)


def mark_of(world: World, entry: LogEntry) -> Span | None:
    """Whose phone sent it, or that its headline is private, even if players see something that follows."""
    if entry.undone or entry.struck:
        return None
    if entry.sender:
        return Span(f"{entry.sender}'s phone", "dim")
    if not (entry.private or entry.events[0].private) or any(e.data.get(WIDENS) for e in entry.events):
        return None
    mark = audience_mark(world, entry.events[0])
    is_whole = entry.private and not any(event.data.get(SHOWS) for event in entry.events)
    if not is_whole and entry.events[0].kind in _NO_SECRETS:
        return None
    return mark if is_whole else mark._replace(text=f"partly {mark.text}")


def _without_the_name(world: World, event: Event, before: Event) -> Span:
    """A run of changes to one person names them once."""
    who = world.find(event.who[0], Named) if event.who and event.who[:1] == before.who[:1] else None
    said = short_text(event).removeprefix(f"{who.name}: " if who else "")
    if event.private and not before.private:
        return Span(f"{audience_mark(world, event).text}: {said}", "secret")
    return Span(said)


def _numbers(lead: Event, events: Sequence[Event]) -> list[Span]:
    """Where the headline has left the sums out, how they ended: `luck 0 → 2`."""
    if "said" not in lead.data or lead.kind == "roll":
        return []
    whose = lead.data.get("row", lead.who[0] if lead.who else None)
    own = [event for event in events if event.data.get("row") == whose]
    moved = {key.removeprefix(WAS) for event in own for key in event.data if key.startswith(WAS)}
    cells = outcomes.cells_of(own).items()
    return [Span(f"{column} {cell.text}", "dim") for column, cell in cells if column in moved]


def _cut(spans: list[Span], room: int) -> list[Span]:
    """A roll's band comes last, and is never what is cut."""
    over = width_of(spans) - room
    first, *rest = spans
    if over <= 0 or cell_len(first.text) - over < _LEAST_KEPT:
        return spans
    return [first._replace(text=fit(first.text, cell_len(first.text) - over)), *rest]


def headline(world: World, entry: LogEntry, room: int) -> list[Span]:
    """What happened, without its arithmetic. What follows the first thing is counted if it does not fit."""
    if result := outcomes.result_of(world, entry.events):
        return _cut(short_spans(result.opening), room) if result.opening else [Span(result.headline)]
    events = [event for event in entry.events if "imported" not in event.data and event.kind != "forecast"]
    if not events:
        return [Span(entry.line, "dim")]
    lead, *rest = events
    every = not entry.revises and rest and has_statements(entry.line)
    news = [e for e in rest if e.kind not in _ASIDES and (every or e.kind in (lead.kind, *_NEWS))]
    more = [_without_the_name(world, event, lead) for event in news] or _numbers(lead, events)
    said = short_spans(lead)
    left = room - width_of((*said, DOT))
    if more and left >= _TO_COUNT:
        return [*said, DOT, *dotted(fitting(more, left))]
    return said if lead.kind in _WRITTEN else _cut(said, room)


def ruled(title: Sequence[Span], mark: str, width: int) -> list[Span]:
    """A heading, with a rule on both sides of it that reaches to `width`."""
    room = width - 2 * (_LEAST_RULE + 1)
    kept = []
    for span in title:
        if room > 1:
            kept.append(span._replace(text=fit(span.text, min(cell_len(span.text), room))))
            room -= cell_len(kept[-1].text)
    rule = mark * _LEAST_RULE
    return [Span(f"{rule} ", "dim"), *kept, Span(f" {rule}{mark * max(room, 0)}", "dim")]


def session_heading(session: int, width: int) -> list[Span]:
    return ruled([Span(f"Session {session}" if session else "Before session 1", "head")], "━", width)


def heading_of(world: World, entry: LogEntry, width: int) -> list[Span] | None:
    """An entry that begins a session or a scene is itself the heading of those after it."""
    for _, session in with_facts(entry.events, SessionBegan):
        return session_heading(session.began, width)
    for event, began in with_facts(entry.events[:1], SceneBegan):
        called, company = scene_heading(world, event, began)
        return ruled([Span(called, "accent"), Span(company, "dim")], "─", width)
    return None

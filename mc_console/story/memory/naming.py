"""Names that can be followed, and a few words on what their bearers are."""

from collections.abc import Iterable

from mc_console.view.common.rows import Button, Go, Part, Span, spaced
from mc_rules.campaign import mentions
from mc_rules.core.entities import Character, Named, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Discovery


def link(who: Named, label: str = "") -> Button:
    return Button(label or who.name, Go("story", who.id), tone="name")


def links(everyone: Iterable[Named]) -> list[Part]:
    return spaced(map(link, everyone))


def linked_text(world: World, text: str, own: Named) -> list[Part]:
    """A text in which each name leads to its page, apart from that of the page that it is on."""
    parts: list[Part] = []
    done = 0
    for start, end, id_, _ in mentions.find(world.state.names, text):
        if id_ != own.id:
            parts += [Span(text[done:start]), link(world.get(id_, Named), text[start:end])]
            done = end
    return [part for part in (*parts, Span(text[done:])) if part[0]]


def sort_of(who: Named) -> str:
    if isinstance(who, Character):
        return "PC, dead" if who.dead else "PC"
    if isinstance(who, Threat):
        return "dead" if who.dead else "" if who.met else "not met"
    if isinstance(who, Discovery):
        return who.stored_as if who.revealed else f"{who.stored_as}, not found"
    return who.stored_as


def session_called(session: int) -> str:
    return f"session {session}" if session else "before session 1"


def when(session: int) -> str:
    return f"in session {session}" if session else "before the first session"

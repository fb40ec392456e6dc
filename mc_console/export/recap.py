"""A session told for the players: what happened, with the sums left out, and what it did to each of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from mc_console.export import markdown
from mc_rules.entities import Character
from mc_rules.play import Event
from mc_rules.refusals import Refusal
from mc_rules.state import World
from mc_rules.words import count, listed, plain

if TYPE_CHECKING:
    from mc_console.table import Table

_OUTCOMES = {"12+": "triumph", "10+": "strong hit", "7-9": "weak hit", "miss": "miss"}
_OPENS_A_BEAT = {"note", "roll", "move", "battle", "threat"}
_FOLLOWS = {"pick", "harm", "death"}
_BOOKKEEPING = {"reminder", "modifier", "settle", "session", "campaign", "hold", "amend", "xp", "fix"}


@dataclass
class Beat:
    """Something that happened, and then what came of it."""

    events: list[Event] = field(default_factory=list)

    @property
    def is_note(self) -> bool:
        return self.events[0].kind == "note"

    def takes(self, event: Event) -> bool:
        involved = {who for each in self.events for who in each.who}
        return not self.is_note and bool(involved & set(event.who))

    def __str__(self) -> str:
        return " ".join(map(_sentence, self.events))


def chosen_session(table: Table, session: int | None) -> int:
    latest = table.world.campaign.session
    if session is not None and not 0 <= session <= latest:
        raise Refusal(f"There is no session {session}. The latest is {latest}.")
    return latest if session is None else session


def _public_events(table: Table, session: int) -> list[Event]:
    """Each roll has the result that help or interference left it with."""
    events: list[Event] = []
    latest: dict[int, int] = {}
    for entry in table.log.entries(table.log.find(session=session)):
        for event in (event for event in entry.events if not event.private):
            if event.kind == "roll":
                latest[event.who[0]] = len(events)
            elif event.kind == "amend" and (place := latest.get(event.who[0])) is not None:
                roll = events[place]
                events[place] = roll.model_copy(update={"data": {**roll.data, **event.data}})
            events.append(event)
    return events


def _sentence(event: Event) -> str:
    said = str(event.data.get("said", event.text))
    if event.kind == "roll":
        said += f": a {_OUTCOMES[str(event.data['band'])]} ({plain(int(event.data['total']))})"
    return said if event.kind == "note" or said.endswith((".", "?", "!")) else f"{said}."


def _is_on_a_sheet(world: World, event: Event) -> bool:
    told = event.kind in _OPENS_A_BEAT | _FOLLOWS
    return not told and bool(event.who and world.find(event.who[0], Character))


def _story(world: World, events: list[Event]) -> Iterator[str]:
    beats: list[Beat] = []
    for event in events:
        if event.kind in _BOOKKEEPING or _is_on_a_sheet(world, event):
            continue
        earlier = [] if event.kind in _OPENS_A_BEAT else [b for b in beats[-3:] if b.takes(event)]
        if not earlier:
            beats.append(Beat())
        (earlier or beats)[-1].events.append(event)
    for notes, run in groupby(beats, key=lambda beat: beat.is_note):
        texts = [str(beat) for beat in run]
        yield from map(markdown.text, texts) if notes else [markdown.bullets(texts)]


def _tally(events: list[Event]) -> list[str]:
    bands = Counter(str(event.data["band"]) for event in events if event.kind == "roll")
    rolled = [count(bands[b], word, "misses" * (b == "miss")) for b, word in _OUTCOMES.items() if bands[b]]
    marked = sum(int(event.data.get("amount", 0)) for event in events if event.kind == "xp")
    lines = [f"Rolled {listed(rolled)}."] if rolled else []
    return lines + ([f"Marked {marked} experience."] if marked > 0 else [])


def _changes(world: World, who: Character, events: list[Event]) -> list[str]:
    own = [event for event in events if event.who[:1] == (who.id,)]
    by_kind: dict[str, list[str]] = {}
    for event in own:
        if event.kind not in _BOOKKEEPING and _is_on_a_sheet(world, event):
            said = _sentence(event).removeprefix(f"{who.name}: ")
            by_kind.setdefault(event.kind, []).append(said[:1].upper() + said[1:])
    return [" ".join(sentences) for sentences in (_tally(own), *by_kind.values()) if sentences]


def write(table: Table, session: int | None = None) -> str:
    world, session = table.world, chosen_session(table, session)
    events = _public_events(table, session)
    when = f"session {session}" if session else "before the first session"
    changes = {who.name: _changes(world, who, events) for who in world.all(Character)}
    cast = [name for name, lines in changes.items() if lines]
    story = list(_story(world, events))
    return markdown.document(
        [
            markdown.heading(1, f"{world.campaign.name}: {when}"),
            markdown.text(f"With {listed(cast)}.") if cast else "",
            *([markdown.heading(2, "What happened"), *story] if story else []),
            markdown.heading(2, "How everyone fared") if cast else "",
            *(block for name in cast for block in markdown.section(3, name, changes[name])),
            "" if story or cast else "Nothing has happened yet.",
        ]
    )

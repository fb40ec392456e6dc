"""A session told for the players: what happened, with the sums left out, and what it did to each of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from mc_console.export import markdown
from mc_rules.dice import band_of
from mc_rules.entities import IDS_PER_ENTRY, Character, Roll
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


def _picked_for(table: Table, number: int) -> int | None:
    """The entry that made the roll which this one picks for."""
    for id_, stored_as, name, before, _ in table.log.changes(number):
        if stored_as == Roll.stored_as and (name == "picks" or (not name and before and before.get("open"))):
            return id_ // IDS_PER_ENTRY
    return None


def _public_events(table: Table, session: int) -> list[Event]:
    """Each roll has the result that help or interference left it with, and is followed by its last picks."""
    told: dict[int, list[Event]] = {}
    latest: dict[int, list[Event]] = {}
    for entry in table.log.entries(table.log.find(session=session)):
        events = [event for event in entry.events if not event.private]
        picks = [event.who for event in events if event.kind == "pick"]
        roll = _picked_for(table, entry.number) if picks else None
        group = told.setdefault(roll if roll in told else entry.number, [])
        group[:] = [event for event in group if not (event.kind == "pick" and event.who in picks)]
        for event in events:
            if event.kind == "roll":
                latest[event.who[0]] = group
            elif event.kind == "amend" and (amended := latest.get(event.who[0])):
                amended[:] = [_amended(each, event) if each.kind == "roll" else each for each in amended]
            group.append(event)
    return [event for group in told.values() for event in group]


def _amended(roll: Event, amendment: Event) -> Event:
    return roll.model_copy(update={"data": {**roll.data, **amendment.data}})


def _sentence(event: Event) -> str:
    said = str(event.data.get("said", event.text))
    if event.kind == "roll":
        band, total = str(event.data["band"]), int(event.data["total"])
        # Where help shifts the band alone, the total would only puzzle.
        fits = band_of(total, advanced=band == "12+") == band
        said += f": a {_OUTCOMES[band]}" + (f" ({plain(total)})" if fits else "")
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

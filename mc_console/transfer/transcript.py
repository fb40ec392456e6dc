"""A session roll by roll, for the players: each result without its sum, and then how everyone fared."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from mc_console.store.changes import FieldChange
from mc_console.transfer import how_they_fared, markdown
from mc_console.view.common.game_views import GameViews
from mc_console.view.common.projection import Projection
from mc_console.view.common.recap_style import RecapStyle
from mc_rules.core.business import Roll
from mc_rules.core.dice import band_of
from mc_rules.core.entities import Character, entry_of
from mc_rules.core.events import Event
from mc_rules.core.state import World
from mc_rules.core.words import listed, plain

_OPENS_A_BEAT = {"note", "roll", "move", "threat", "learned"}
_FOLLOWS = {"pick", "death", "killing"}
_BOOKKEEPING = {"reminder", "modifier", "settle", "session", "campaign", "hold", "amend", "xp", "fix"}


@dataclass
class ToldEntry:
    """The events of one entry that are to be told, and what the entry changed."""

    number: int
    events: list[Event]
    changes: list[FieldChange]

    @property
    def continues(self) -> set[int]:
        """This entry's number, and the numbers of the entries whose rolls and offers it closes."""
        return {self.number, *(entry_of(each.id) for each in self.changes if _finishes(each))}


@dataclass
class Beat:
    """Something that happened, and then what came of it."""

    entries: set[int] = field(default_factory=set)
    events: list[Event] = field(default_factory=list)

    @property
    def is_note(self) -> bool:
        return self.events[0].kind == "note"

    def takes(self, event: Event, telling: ToldEntry) -> bool:
        involved = {who for each in self.events for who in each.who}
        return not self.is_note and bool(involved & set(event.who) and self.entries & telling.continues)

    def __str__(self) -> str:
        return " ".join(map(_sentence, self.events))


def _finishes(change: FieldChange) -> bool:
    if change.field:
        return change.field == "open" and not change.after
    # A roll that is over and done with is deleted only to make way for the next.
    return change.after is None and (change.stored_as != Roll.stored_as or bool(change.before.get("open")))


def _picked_for(changes: list[FieldChange]) -> int | None:
    """The entry that made the roll which these changes pick for."""
    for id_, stored_as, name, before, _ in changes:
        if stored_as == Roll.stored_as and (name == "picks" or (not name and before and before.get("open"))):
            return entry_of(id_)
    return None


def _brushes_with_death(world: World, style: RecapStyle, changes: list[FieldChange]) -> Iterator[Event]:
    states = [change for change in changes if change.field in (*style.near_death, "dead")]
    for id_ in dict.fromkeys(change.id for change in states):
        now = {change.field: change.after for change in states if change.id == id_}
        if (who := world.find(id_, Character)) and not now.get("dead"):
            near = [words for name, words in style.near_death.items() if now.get(name)]
            kind, what = ("death", near[0]) if near else ("move", "comes back from death's door")
            yield Event(kind=kind, text=f"{who.name} {what}", who=(id_,))


def _tellings(seen: Projection, style: RecapStyle, session: int) -> list[ToldEntry]:
    """A session's entries. Each roll has its result after any help, and is followed by its final picks."""
    told: dict[int, ToldEntry] = {}
    latest: dict[int, list[Event]] = {}
    for entry, changes in seen.log.with_changes(session):
        events = [*entry.events, *_brushes_with_death(seen.world, style, changes)]
        own = told[entry.number] = ToldEntry(entry.number, [], changes)
        picks = [event.who for event in events if event.kind == "pick"]
        rolled = told.get(_picked_for(changes) or 0, own).events if picks else own.events
        rolled[:] = [event for event in rolled if not (event.kind == "pick" and event.who in picks)]
        for event in events:
            if event.kind == "roll":
                latest[event.who[0]] = own.events
            elif event.kind == "amend" and (amended := latest.get(event.who[0])):
                amended[:] = [_amended(each, event) if each.kind == "roll" else each for each in amended]
            (rolled if event.kind == "pick" else own.events).append(event)
    unbanded = {
        move.name for move in seen.world.content.moves.values() if move.group in style.unbanded_groups
    }
    for each in told.values():
        each.events[:] = [_unbanded(e) if e.data.get("move") in unbanded else e for e in each.events]
    return list(told.values())


def _unbanded(roll: Event) -> Event:
    data = {"called" if key == "band" else key: value for key, value in roll.data.items()}
    return roll.model_copy(update={"data": data})


def _amended(roll: Event, amendment: Event) -> Event:
    return roll.model_copy(update={"data": {**roll.data, **amendment.data}})


def _sentence(event: Event) -> str:
    said = str(event.data.get("said", event.text))
    total = int(event.data["total"]) if event.kind == "roll" and "total" in event.data else None
    if event.kind == "roll" and "band" not in event.data:
        called = str(event.data["called"]).replace("miss", "6 or less").replace("-", "–")
        said += f": {called if total is None else plain(total)}"
    elif event.kind == "roll":
        band = str(event.data["band"])
        said += f": a {how_they_fared.OUTCOMES[band]}"
        # Where help shifts the band alone, the total would only puzzle.
        if total is not None and band_of(total, advanced=band == "12+") == band:
            said += f" ({plain(total)})"
    return said if event.kind == "note" or said.endswith((".", "?", "!")) else f"{said}."


def _is_on_a_sheet(world: World, style: RecapStyle, event: Event) -> bool:
    told = event.kind in (*_OPENS_A_BEAT, *_FOLLOWS, *style.opening, *style.following)
    return not told and bool(event.who and world.find(event.who[0], Character))


def _story(world: World, style: RecapStyle, tellings: list[ToldEntry]) -> Iterator[str]:
    beats: list[Beat] = []
    for telling, event in ((each, event) for each in tellings for event in each.events):
        if event.kind in _BOOKKEEPING or _is_on_a_sheet(world, style, event):
            continue
        opens = event.kind in _OPENS_A_BEAT or event.kind in style.opening
        earlier = [] if opens else [b for b in beats[-3:] if b.takes(event, telling)]
        if not earlier and event.kind in style.only_following:
            continue
        if not earlier:
            beats.append(Beat())
        beat = (earlier or beats)[-1]
        beat.entries.add(telling.number)
        beat.events.append(event)
    for notes, run in groupby(beats, key=lambda beat: beat.is_note):
        texts = [str(beat) for beat in run]
        yield from map(markdown.text, texts) if notes else [markdown.bullets(texts)]


def write(seen: Projection, views: GameViews, session: int | None = None) -> str:
    """With no `session`, the latest."""
    world, style = seen.world, views.recap
    session = world.campaign.session if session is None else session
    tellings = _tellings(seen, style, session)
    events = [event for each in tellings for event in each.events]
    changes = [change for each in tellings for change in each.changes]
    when = f"session {session}" if session else "before the first session"
    present = {event.who[0] for event in events if event.who and event.kind != "session"}
    cast = [who for who in world.all(Character) if who.id in present]
    fared = {
        who.name: lines
        for who in cast
        if (lines := how_they_fared.summary(world, style, who, events, changes))
    }
    story = list(_story(world, style, tellings))
    return markdown.document(
        [
            markdown.heading(1, f"{world.campaign.name}: {when}"),
            markdown.text(f"With {listed(who.name for who in cast)}.") if cast else "",
            *([markdown.heading(2, "What happened"), *story] if story else []),
            markdown.heading(2, "How everyone fared") if fared else "",
            *(block for name, lines in fared.items() for block in markdown.section(3, name, lines)),
            "" if story or cast else "Nothing has happened yet.",
        ]
    )

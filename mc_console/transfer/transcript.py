"""A session roll by roll, for the players: each result without its sum, and then how everyone fared."""

from collections.abc import Iterable, Iterator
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

    def drop_picks_of(self, pickers: list[tuple[int, ...]]) -> None:
        self.events = [event for event in self.events if not (event.kind == "pick" and event.who in pickers)]

    def rescore(self, help_: Event) -> None:
        """Gives its roll the result that late help has made of it."""
        self.events = [_amended(event, help_) if event.kind == "roll" else event for event in self.events]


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
    """Returns a session's entries. Each roll has its result after any help, and then its final picks."""
    told: dict[int, ToldEntry] = {}
    latest_roll: dict[int, ToldEntry] = {}
    for entry, changes in seen.log.with_changes(session):
        events = [*entry.events, *_brushes_with_death(seen.world, style, changes)]
        own = told[entry.number] = ToldEntry(entry.number, [], changes)
        # Picks are told with their roll, where they take the place of any earlier ones.
        picked_for = told.get(_picked_for(changes) or 0, own)
        picked_for.drop_picks_of([event.who for event in events if event.kind == "pick"])
        for event in events:
            if event.kind == "roll":
                latest_roll[event.who[0]] = own
            elif event.kind == "amend" and event.who[0] in latest_roll:
                latest_roll[event.who[0]].rescore(event)
            teller = picked_for if event.kind == "pick" else own
            teller.events.append(event)
    _drop_bands(seen.world, style, told.values())
    return list(told.values())


def _drop_bands(world: World, style: RecapStyle, tellings: Iterable[ToldEntry]) -> None:
    """Takes the band off each roll of a move that neither hits nor misses."""
    names = {move.name for move in world.content.moves.values() if move.group in style.unbanded_groups}
    for each in tellings:
        each.events = [
            _unbanded(event) if event.data.get("move") in names else event for event in each.events
        ]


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


def _beats(world: World, style: RecapStyle, tellings: list[ToldEntry]) -> list[Beat]:
    beats: list[Beat] = []
    for telling in tellings:
        for event in telling.events:
            if event.kind in _BOOKKEEPING or _is_on_a_sheet(world, style, event):
                continue
            beat = _continued(beats, style, event, telling)
            if beat is None:
                if event.kind in style.only_following:
                    continue
                beat = Beat()
                beats.append(beat)
            beat.entries.add(telling.number)
            beat.events.append(event)
    return beats


def _continued(beats: list[Beat], style: RecapStyle, event: Event, telling: ToldEntry) -> Beat | None:
    """Returns the latest of the last three beats that an event goes on from, if there is one."""
    if event.kind in _OPENS_A_BEAT or event.kind in style.opening:
        return None
    return next((beat for beat in reversed(beats[-3:]) if beat.takes(event, telling)), None)


def _story(beats: list[Beat]) -> list[str]:
    """Returns blocks of Markdown. Each note is a paragraph, and the beats between notes make a list."""
    blocks: list[str] = []
    for are_notes, run in groupby(beats, key=lambda beat: beat.is_note):
        texts = [str(beat) for beat in run]
        if are_notes:
            blocks += map(markdown.text, texts)
        else:
            blocks.append(markdown.bullets(texts))
    return blocks


def _how_everyone_fared(
    world: World, style: RecapStyle, cast: list[Character], tellings: list[ToldEntry]
) -> list[str]:
    events = [event for each in tellings for event in each.events]
    changes = [change for each in tellings for change in each.changes]
    blocks = []
    for who in cast:
        blocks += markdown.section(3, who.name, how_they_fared.summary(world, style, who, events, changes))
    return blocks


def _cast(world: World, tellings: list[ToldEntry]) -> list[Character]:
    """Returns the PCs who did anything."""
    events = (event for each in tellings for event in each.events)
    actors = {event.who[0] for event in events if event.who and event.kind != "session"}
    return [who for who in world.all(Character) if who.id in actors]


def write(seen: Projection, views: GameViews, session: int | None = None) -> str:
    """Writes the transcript of a session, or of the latest one."""
    world = seen.world
    session = world.campaign.session if session is None else session
    tellings = _tellings(seen, views.recap, session)
    cast = _cast(world, tellings)
    story = _story(_beats(world, views.recap, tellings))
    when = f"session {session}" if session else "before the first session"

    blocks = [markdown.heading(1, f"{world.campaign.name}: {when}")]
    if cast:
        blocks.append(markdown.text(f"With {listed(who.name for who in cast)}."))
    if story:
        blocks += [markdown.heading(2, "What happened"), *story]
    if fared := _how_everyone_fared(world, views.recap, cast, tellings):
        blocks += [markdown.heading(2, "How everyone fared"), *fared]
    if not (story or cast):
        blocks.append("Nothing has happened yet.")
    return markdown.document(blocks)

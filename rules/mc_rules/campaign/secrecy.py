"""What a viewer may know of a campaign.

The rules here name what is shown, so a new kind of entity, or a new field of a threat, is hidden until it is
listed here or in the game's `public` and `seen_of`. An event has its own audience, which is settled when it
is played. Nothing here widens that.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from mc_rules.campaign import clocks, gaps
from mc_rules.core.business import Boon, Business, Hold, Offer, Roll
from mc_rules.core.dice import Thrown
from mc_rules.core.entities import (
    Campaign,
    Character,
    Clock,
    CustomMove,
    Entity,
    Named,
    Owner,
    Prepared,
    Sighting,
    Threat,
)
from mc_rules.core.events import Event
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import State, World
from mc_rules.core.story import Discovery, HeldText, Imported, Note, Rewording, Scene, Whisper
from mc_rules.moves.rolls import VEILED


@dataclass(frozen=True)
class Viewer:
    """The MC, the whole table, or the player of one PC, who sees a little more than the table does."""

    is_mc: bool = False
    pc: int | None = None


MC = Viewer(is_mc=True)
TABLE = Viewer()
SELF_CONTAINED = (Campaign, Character, Prepared, Note, Imported, Rewording, HeldText)
"""Unless one of these is on stage, how it looks does not depend on any other entity."""
SAID_OUTRIGHT = ("note", "learned", "whisper")
"""The kinds of event whose words the MC has chosen to tell. They never have gaps."""

_PUBLIC = (Character, Roll, Hold, Boon)
_PREP: dict[str, Any] = {"clocks": [], "stakes": []}
_LINKS: dict[str, Any] = {"links": [], "labels": {}}
_NOT_OF_A_PC: dict[str, Any] = {"at": None, "other_names": [], "struck_down": None, **_PREP, **_LINKS}
_OF_FIELDS = ("sheet", "ties")
_OF_A_THREAT = ("id", "name", "dead", "removed", "acted", "met", "left")
_OF_A_THING = ("id", "name", "removed", "met")
_OF_A_CUSTOM_MOVE = ("id", "group", "basis", "says", "stat", "target", "tags")
_CHANGES_OF_A_ROLL = ("open", "picks")


def is_personal(entity: Entity | None) -> bool:
    """Whether an entity can look different to one player than to the rest of the table."""
    if isinstance(entity, Prepared):
        return any(telling.to for telling in entity.told)
    return isinstance(entity, CustomMove | Offer | Whisper)


def is_public(world: World, kind: type[Entity]) -> bool:
    """Whether players may see entities of this kind, apart from what `Sight.entity` keeps back."""
    return issubclass(kind, (*_PUBLIC, *world.game.public))


def shows_change(kind: type[Entity], field: str) -> bool:
    """Whether players may learn how one field of an entity changed. Events tell them the rest."""
    if issubclass(kind, Roll):
        return field in _CHANGES_OF_A_ROLL
    return issubclass(kind, Character) and field not in _NOT_OF_A_PC


def is_hidden(world: World, id_: int | None) -> bool:
    """Whether an id is that of a threat, place, front or clue that the table does not know of."""
    found = world.find(id_, Prepared)
    return found is not None and not found.met


def _only(model: BaseModel, fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: getattr(model, field) for field in fields}


def open_to_view(world: World, prep: Prepared) -> dict[str, Any]:
    """Returns the fields that players who saw a threat, place or front just now would know."""
    if not isinstance(prep, Threat):
        return _only(prep, _OF_A_THING)
    own = world.game.seen_of(world, prep) | {"sheet": world.game.seen_fields(world, prep)}
    return _only(prep, _OF_A_THREAT) | own


def known_name(who: Named) -> str:
    """Returns what the players call someone or something, which may be an earlier name."""
    return str(who.last_known.get("name", who.name)) if isinstance(who, Prepared) else who.name


def _seen_move(move: Move) -> Move:
    """Players hear a custom move's name as it is rolled. Its text and results are prep."""
    return Move(name=move.public_name, **_only(move, _OF_A_CUSTOM_MOVE)) if move.group == "custom" else move


def _without_hidden_numbers(event: Event) -> Event:
    if not event.public_text:
        return event
    data = {key: value for key, value in event.data.items() if key != "total"}
    return event.model_copy(update={"text": event.public_text, "data": data})


def mentions_in(value: object) -> Iterator[int | str]:
    """Yields every number and text in an entity. Among them are the ids and move keys that it refers to."""
    if isinstance(value, int | str):
        yield value
    elif isinstance(value, BaseModel):
        yield from mentions_in(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from mentions_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from mentions_in(item)


class Sight:
    """What one viewer can see of a world as it now stands."""

    def __init__(self, world: World, viewer: Viewer) -> None:
        self._world, self.viewer = world, viewer

    @cached_property
    def gaps(self) -> gaps.Gaps:
        return gaps.of(self._world)

    @cached_property
    def on_stage(self) -> dict[int, bool]:
        return self._world.game.on_stage(self._world)

    def event(self, event: Event, entry: int) -> Event | None:
        """Returns an event of an entry as the viewer sees it, or None if they do not."""
        if self.viewer.is_mc:
            return event
        if not event.is_for(self.viewer.pc):
            return None
        found = (self._world.find(id_, Prepared) for id_ in (*event.who, event.data.get("names")))
        named = [each for each in found if each]
        unknown = [each for each in named if not each.is_known_to(self.viewer.pc)]
        if any(each.concealed > entry for each in named) or any(isinstance(each, Threat) for each in unknown):
            return None
        if unknown:  # The MC may say a place's name aloud without giving away that it is prepared.
            ids = [each.id for each in unknown]
            event = event.model_copy(update={"who": tuple(id_ for id_ in event.who if id_ not in ids)})
        event = _without_hidden_numbers(event)
        if event.kind in SAID_OUTRIGHT and "answer" not in event.data:
            return event
        return self.gaps.put_in(event)

    def value(self, field: str, value: Any) -> Any:
        """Returns what a field of a PC holds, without whatever a pack hides on their sheet."""
        return self.gaps.put_in(self._without_hidden(value) if field in _OF_FIELDS else value)

    def _without_hidden(self, fields: dict[str, Any]) -> dict[str, Any]:
        hidden = self._world.game.hidden_fields(self._world.content)
        return {key: each for key, each in fields.items() if key not in hidden}

    def clocks(self) -> list[Clock]:
        """Returns the shown clocks, without their segments' text or any sign of whose they are."""
        owners = (who for who in self._world.peek(Owner) if who.clocks)
        as_known = (
            who.model_copy(update=who.last_known) if isinstance(who, Prepared) else who for who in owners
        )
        found = (clock for who in as_known if clocks.is_running(who) for clock in who.clocks if clock.shown)
        return [self.gaps.put_in(clock.model_copy(update={"lines": [""] * clock.size})) for clock in found]

    def entity(self, entity: Entity) -> Entity | None:
        """Returns an entity with its private fields blank, or None if the viewer may see none of it."""
        if self.viewer.is_mc:
            return entity
        if isinstance(entity, Whisper):
            return entity if entity.to == self.viewer.pc else None
        if isinstance(entity, Rewording):
            return self.gaps.put_in(entity)
        if isinstance(entity, CustomMove):
            return self._custom_move(entity)
        seen = self.without_gaps(entity)
        if seen is None or isinstance(seen, Discovery) or not self.gaps.texts:
            return seen
        gapped = self.gaps.put_in(seen)
        return gapped.model_copy(update={"name": seen.name}) if isinstance(seen, Named | Campaign) else gapped

    def without_gaps(self, entity: Entity) -> Entity | None:
        """Returns what the viewer would see of an entity if no text were held back."""
        world = self._world
        if isinstance(entity, Business) and self._is_offstage(entity):
            return None
        if isinstance(entity, Scene):
            place = None if is_hidden(world, entity.place) else entity.place
            seen = entity.model_copy(update={"place": place, "stale": [], "pins": []})
            return None if entity.suspended else seen
        if isinstance(entity, Character):
            own = {field: self._without_hidden(getattr(entity, field)) for field in _OF_FIELDS}
            return world.game.seen_part(world, entity.model_copy(update=_NOT_OF_A_PC | own))
        if isinstance(entity, Roll) and VEILED in entity.facts:
            return entity.model_copy(update={"terms": [], "total": None, "thrown": Thrown(entity.band, ())})
        if is_public(world, type(entity)):
            return world.game.seen_part(world, entity)
        if isinstance(entity, Campaign):
            local = {"packs": [], "editions": {}, "game_file": "", "aliases": {}, **_PREP}
            return entity.model_copy(update={**local, "sheet": world.game.seen_fields(world, entity)})
        if isinstance(entity, Prepared):
            return self._prepared(entity)
        return self._offer(entity) if isinstance(entity, Offer) and not entity.is_private else None

    def _is_offstage(self, business: Business) -> bool:
        """Whether it involves someone unmet, or is between two NPCs."""
        world, both = self._world, (business.who, business.other)
        return any(is_hidden(world, id_) for id_ in both) or all(world.find(id_, Threat) for id_ in both)

    def _prepared(self, prep: Prepared) -> Prepared | None:
        world, telling = self._world, prep.telling_for(self.viewer.pc)
        if not (prep.met or telling or prep.id in self.on_stage):
            return None
        fields = {key: prep.last_known.get(key, now) for key, now in open_to_view(world, prep).items()}
        if isinstance(prep, Discovery):
            fields["found_by"] = prep.found_by
            fields["name"] = telling.name if telling else prep.name
            fields["description"] = telling.text if telling else prep.description
            if prep.first_seen:
                fields["first_seen"] = Sighting(session=prep.first_seen.session, entry=prep.first_seen.entry)
        return type(prep)(**fields)

    def _is_their_letter(self, custom: CustomMove) -> bool:
        return self.viewer.pc is not None and custom.letter_to == self.viewer.pc and not custom.sealed

    def _custom_move(self, custom: CustomMove) -> CustomMove:
        move = custom.move if self._is_their_letter(custom) else self.gaps.put_in(_seen_move(custom.move))
        return CustomMove(id=custom.id, move=move, letter_to=custom.letter_to)

    def _offer(self, offer: Offer) -> Offer | None:
        world = self._world
        if offer.kind == "reminder":  # Only the MC's Waiting pane shows one.
            return None
        letters = (each for each in world.peek(CustomMove) if each.letter_to and each.key == offer.what)
        if letter := next(letters, None):
            return offer if self._is_their_letter(letter) else None
        if offer.what in world.game.hidden_fields(world.content):
            return None
        for who in (world.find(id_, Prepared) for id_ in (offer.who, offer.other)):
            if who and known_name(who) != who.name:
                offer = offer.model_copy(update={"text": offer.text.replace(who.name, known_name(who))})
        own = {who: answer for who, answer in offer.sealed.items() if who == self.viewer.pc}
        return offer.model_copy(update={"sealed": own}) if offer.sealed else offer

    def content(self, mentioned: Container[object]) -> Content:
        """A pack can hold prep too: custom moves, kinds of threat, names, tables and the MC's moves."""
        content = self._world.game.seen_content(self._world.content)
        moves = {}
        for key, move in content.moves.items():
            if move.group != "custom":
                moves[key] = move
            elif key in mentioned:
                moves[key] = self.gaps.put_in(_seen_move(move)).model_copy(update={"id": key})
        prep: dict[str, Any] = {"threats": {}, "names": {}, "tables": {}, "mc_moves": ()}
        return content.model_copy(update={"moves": moves, **prep})

    def world(self) -> World:
        """Returns a separate world that holds only what the viewer may know.

        A custom move is known only while something else that the viewer sees refers to it.
        """
        state = self._world.state
        if self.viewer.is_mc:
            return self._world
        custom_moves = {custom.key: custom for custom in state.all(CustomMove)}
        waiting = [each for each in state.entities.values() if not isinstance(each, CustomMove)]
        known, mentioned = [], set[int | str]()
        while waiting:
            if seen := self.entity(waiting.pop()):
                known.append(seen)
                new = set(mentions_in(seen)) - mentioned
                mentioned |= new
                waiting += [
                    custom_moves.pop(key) for key in new if isinstance(key, str) and key in custom_moves
                ]
        return World(State(known, state.number, state.recent), self.content(mentioned), self._world.game)

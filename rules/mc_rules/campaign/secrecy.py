"""What a viewer may know of a campaign. Every rule about what stays offstage belongs in this file.

The rules name what is shown, so a new kind of entity, or a new field of a threat, is hidden until it is
listed here or in the game's `public` and `seen_of`.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from mc_rules.campaign import clocks, mentions
from mc_rules.core.business import Boon, Business, Hold, Offer, Roll
from mc_rules.core.entities import Campaign, Character, Clock, CustomMove, Entity, Prepared, Sighting, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.play import Event
from mc_rules.core.state import State, World
from mc_rules.core.story import Clue, DiaryEntry, Imported, Note, Scene, Whisper


@dataclass(frozen=True)
class Viewer:
    """The MC, the whole table, or the player of one PC, who sees a little more than the table does."""

    is_mc: bool = False
    pc: int | None = None


MC = Viewer(is_mc=True)
TABLE = Viewer()

PERSONAL = (CustomMove, Offer, Whisper, DiaryEntry)
"""The only kinds of entity that can look different to one player than to the rest of the table."""
SELF_CONTAINED = (Campaign, Character, Prepared, Note, Imported)
"""Unless one of these is on stage, how it looks does not depend on any other entity."""

_PUBLIC = (Character, Roll, Hold, Boon)
_NOT_OF_A_PC = ("at", "other_names")
_OF_FIELDS = ("sheet", "ties")
_OF_A_THREAT = ("id", "name", "dead", "removed", "acted", "met", "left")
_OF_A_THING = ("id", "name", "removed", "met")
_OF_A_CLUE = (*_OF_A_THING, "description", "found_by")
_OF_A_CUSTOM_MOVE = ("id", "name", "group", "basis", "says", "stat", "target")


def is_public(world: World, kind: type[Entity]) -> bool:
    """Whether players may see entities of this kind, apart from any that `seen_entity` keeps back."""
    return issubclass(kind, (*_PUBLIC, *world.game.public))


def shows_change(kind: type[Entity], field: str) -> bool:
    """Whether players may learn how a field of a public entity changed. Events tell them of a scene."""
    return field not in (Scene.model_fields if issubclass(kind, Scene) else _NOT_OF_A_PC)


def seen_value(world: World, field: str, value: Any) -> Any:
    """What a field of a public entity holds, without whatever a pack hides on a PC's sheet."""
    if field not in _OF_FIELDS or not (hidden := world.game.hidden_fields(world.content)):
        return value
    return {key: each for key, each in value.items() if key not in hidden}


def is_hidden(world: World, id_: int | None) -> bool:
    """Whether an id is that of a threat, place, front or clue that the players do not know of."""
    found = world.find(id_, Prepared)
    return found is not None and not found.met


def seen_event(world: World, viewer: Viewer, event: Event) -> Event | None:
    """Each step makes private what is offstage at the time. This also hides what is unmet now."""
    if viewer.is_mc:
        return event
    hidden = [id_ for id_ in event.who if is_hidden(world, id_)]
    if event.private or event.data.get("clue") in hidden or any(world.find(id_, Threat) for id_ in hidden):
        return None
    if isinstance(named := event.data.get("names"), int) and is_hidden(world, named):
        return None
    if not hidden:
        return event
    # The MC may say a place's name aloud without giving away that it is prepared.
    data = {key: value for key, value in event.data.items() if value not in hidden}
    return event.model_copy(
        update={"who": tuple(id_ for id_ in event.who if id_ not in hidden), "data": data}
    )


def is_between_npcs(world: World, events: Sequence[Event]) -> bool:
    """Whether events tell of a dealing between threats, and of no PC."""
    if any(world.find(id_, Character) for event in events for id_ in event.who):
        return False
    return any(len(set(event.who)) > 1 and event.kind != "note" for event in events)


def shown_clocks(world: World) -> list[Clock]:
    """Without their segments' text, or any sign of whose they are."""
    found = (clock for _, clock in clocks.running(world) if clock.shown)
    return [clock.model_copy(update={"lines": [""] * clock.size}) for clock in found]


def _is_offstage(world: World, business: Business) -> bool:
    """It involves someone unmet, or is between two NPCs."""
    both = (business.who, business.other)
    return any(is_hidden(world, id_) for id_ in both) or all(world.find(id_, Threat) for id_ in both)


def _seen_scene(world: World, scene: Scene) -> Scene:
    gives_away = any(isinstance(who, Threat) and not who.met for who in mentions.named_in(world, scene.name))
    place = None if is_hidden(world, scene.place) else scene.place
    return scene.model_copy(update={"name": "" if gives_away else scene.name, "place": place, "stale": []})


def _seen_prep(world: World, prep: Prepared) -> Prepared:
    if isinstance(prep, Threat):
        fields = _only(prep, _OF_A_THREAT) | world.game.seen_of(world, prep)
        fields["sheet"] = world.game.seen_fields(world, prep)
    else:
        fields = _only(prep, _OF_A_CLUE if isinstance(prep, Clue) else _OF_A_THING)
    if isinstance(prep, Clue) and prep.first_seen:
        fields["first_seen"] = Sighting(session=prep.first_seen.session, entry=prep.first_seen.entry)
    return type(prep)(**fields)


def _seen_move(move: Move) -> Move:
    """Players hear a custom move's name as it is rolled. Its text and results are prep."""
    return Move(**_only(move, _OF_A_CUSTOM_MOVE)) if move.group == "custom" else move


def _only(model: BaseModel, fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: getattr(model, field) for field in fields}


def seen_entity(world: World, viewer: Viewer, entity: Entity, on_stage: Container[int] = ()) -> Entity | None:
    """The entity with its private fields blank, or None if the viewer may see none of it."""
    if viewer.is_mc:
        return entity
    if isinstance(entity, Business) and _is_offstage(world, entity):
        return None
    if isinstance(entity, Scene):
        return _seen_scene(world, entity)
    if isinstance(entity, Character):
        own = {field: seen_value(world, field, getattr(entity, field)) for field in _OF_FIELDS}
        return entity.model_copy(update={"at": None, "other_names": [], **own})
    if is_public(world, type(entity)):
        return entity
    if isinstance(entity, Campaign):
        pools = world.game.seen_fields(world, entity)
        return entity.model_copy(
            update={"packs": [], "editions": {}, "game_file": "", "aliases": {}, "sheet": pools}
        )
    if isinstance(entity, Prepared):
        return _seen_prep(world, entity) if entity.met or entity.id in on_stage else None
    if isinstance(entity, CustomMove):
        is_own_letter = viewer.pc is not None and entity.letter_to == viewer.pc
        move = entity.move if is_own_letter else _seen_move(entity.move)
        return CustomMove(id=entity.id, move=move, letter_to=entity.letter_to)
    if isinstance(entity, Whisper):
        return entity if entity.to == viewer.pc else None
    if isinstance(entity, DiaryEntry):
        return entity if entity.who == viewer.pc else None
    if isinstance(entity, Offer):
        # The offer to roll a love letter gives its name away.
        is_letter = entity.kind == "move" and entity.what.startswith("custom-")
        is_of_hidden_field = entity.what in world.game.hidden_fields(world.content)
        return None if is_of_hidden_field or (is_letter and entity.who != viewer.pc) else entity
    return None


def mentions_in(value: object) -> Iterator[int | str]:
    """Every number and text in an entity. Among them are the ids and move keys that it refers to."""
    if isinstance(value, int | str):
        yield value
    elif isinstance(value, BaseModel):
        yield from mentions_in(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from mentions_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from mentions_in(item)


def _known(world: World, viewer: Viewer) -> tuple[list[Entity], set[int | str]]:
    """What the viewer sees, and all that it mentions.

    A custom move is known only while something else that the viewer sees refers to it.
    """
    state = world.state
    custom_moves = {custom.key: custom for custom in state.all(CustomMove)}
    waiting = [each for each in state.entities.values() if not isinstance(each, CustomMove)]
    known, mentioned = {}, set[int | str]()
    on_stage = world.game.on_stage(world)
    while waiting:
        if (entity := waiting.pop()).id in known or not (
            seen := seen_entity(world, viewer, entity, on_stage)
        ):
            continue
        known[seen.id] = seen
        for each in set(mentions_in(seen)) - mentioned:
            mentioned.add(each)
            if found := custom_moves.get(each) if isinstance(each, str) else None:
                waiting.append(found)
    return list(known.values()), mentioned


def seen_content(world: World, mentioned: Container[object]) -> Content:
    """A pack can hold prep too: custom moves, kinds of threat, names and the MC's moves."""
    content = world.game.seen_content(world.content)
    moves = {
        key: _seen_move(move)
        for key, move in content.moves.items()
        if move.group != "custom" or key in mentioned
    }
    return content.model_copy(update={"moves": moves, "threats": {}, "names": {}, "mc_moves": ()})


def seen_world(world: World, viewer: Viewer) -> World:
    """A separate world that holds only what the viewer may know."""
    if viewer.is_mc:
        return world
    entities, mentioned = _known(world, viewer)
    state = State(entities, world.state.number, world.state.recent)
    return World(state, seen_content(world, mentioned), world.game)

"""What a viewer may know of a campaign. Every rule about what stays offstage belongs in this file.

The rules name what is shown, so a new kind of entity, or a new field of a threat, is hidden until it is
listed here or in the game's `public` and `seen_of`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from mc_rules.core.entities import Boon, Campaign, Character, CustomMove, Entity, Hold, Offer, Roll, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.play import Event
from mc_rules.core.state import State, World


@dataclass(frozen=True)
class Viewer:
    """The MC, the whole table, or the player of one PC, who sees a little more than the table does."""

    is_mc: bool = False
    pc: int | None = None


MC = Viewer(is_mc=True)
TABLE = Viewer()

_PUBLIC = (Character, Roll, Hold, Boon)
_OF_A_THREAT = ("id", "name", "dead", "removed", "acted")
_OF_A_CUSTOM_MOVE = ("id", "name", "group", "basis", "says", "stat", "target")


def is_public(world: World, kind: type[Entity]) -> bool:
    """Whether players may see every field of every entity of this kind."""
    return issubclass(kind, (*_PUBLIC, *world.game.public))


def shows_event(viewer: Viewer, event: Event) -> bool:
    return viewer.is_mc or not event.private


def _seen_move(move: Move) -> Move:
    """Players hear a custom move's name as it is rolled. Its text and results are prep."""
    return Move(**_only(move, _OF_A_CUSTOM_MOVE)) if move.group == "custom" else move


def _only(model: BaseModel, fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: getattr(model, field) for field in fields}


def seen_entity(world: World, viewer: Viewer, entity: Entity) -> Entity | None:
    """The entity with its private fields blank, or None if the viewer may see none of it."""
    if viewer.is_mc or is_public(world, type(entity)):
        return entity
    if isinstance(entity, Campaign):
        return entity.model_copy(update={"packs": []})
    if isinstance(entity, Threat):
        return type(entity)(**_only(entity, _OF_A_THREAT), **world.game.seen_of(world, entity))
    if isinstance(entity, CustomMove):
        is_own_letter = viewer.pc is not None and entity.letter_to == viewer.pc
        move = entity.move if is_own_letter else _seen_move(entity.move)
        return CustomMove(id=entity.id, move=move, letter_to=entity.letter_to)
    if isinstance(entity, Offer):
        # The offer to roll a love letter gives its name away.
        is_letter = entity.kind == "move" and entity.what.startswith("custom-")
        return None if is_letter and entity.who != viewer.pc else entity
    return None


def _mentions(value: object) -> Iterator[int | str]:
    """Every number and text in an entity. Among them are the ids and move keys that it refers to."""
    if isinstance(value, int | str):
        yield value
    elif isinstance(value, BaseModel):
        yield from _mentions(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from _mentions(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _mentions(item)


def _known(world: World, viewer: Viewer) -> tuple[list[Entity], set[int | str]]:
    """What the viewer sees, and all that it mentions.

    A threat or a custom move is known only while something else that the viewer sees refers to it.
    """
    state = world.state
    custom_moves = {custom.key: custom for custom in state.all(CustomMove)}
    waiting = [each for each in state.entities.values() if not isinstance(each, Threat | CustomMove)]
    known, mentioned = {}, set[int | str]()
    while waiting:
        if (entity := waiting.pop()).id in known or not (seen := seen_entity(world, viewer, entity)):
            continue
        known[seen.id] = seen
        for each in set(_mentions(seen)) - mentioned:
            mentioned.add(each)
            if found := custom_moves.get(each) if isinstance(each, str) else world.find(each, Threat):
                waiting.append(found)
    return list(known.values()), mentioned


def _seen_content(content: Content, mentioned: set[int | str]) -> Content:
    """A pack can hold prep too: custom moves, kinds of threat, names and the MC's moves."""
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
    return World(State(entities, world.state.number), _seen_content(world.content, mentioned), world.game)

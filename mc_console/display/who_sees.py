"""A previewed line, parted into what the table is told, what some PCs are, and what nobody is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mc_rules.campaign.secrecy import TABLE, Sight
from mc_rules.core.business import Business, Clash, Offer, Roll
from mc_rules.core.entities import Campaign, Character, Entity, Named, Prepared, Someone, Threat
from mc_rules.core.events import APART, SHOWS, WIDENS, Event
from mc_rules.core.state import Change, World
from mc_rules.core.words import listed
from mc_rules.moves import rolls
from mc_rules.story import clues, scenes

_MEANT_TO_INTRODUCE = (scenes.SCENE, scenes.MEETING, clues.LEARNED, "note")
"""The kinds of event that lead a line whose very purpose is to make someone known."""


class Audiences(NamedTuple):
    table: list[Event]
    """In the words that players get: with their gaps, and without any hidden number."""
    some: dict[tuple[int, ...], list[Event]]
    """What only some PCs are told, by their ids."""
    private: list[Event]
    effects: list[str]
    """What changes on the players' screens, though no event tells them of it."""
    cautions: list[str]
    """What the MC may not have meant them to take from it."""


def of(world: World | None, events: Sequence[Event], changes: Sequence[Change]) -> Audiences:
    """`world` is the table before the line. Without one, only the events' own audiences are known."""
    after = world
    if world and changes and not all(_is_plainly_private(event) for event in events):
        after = World(world.state.drafted(changes), world.content, world.game)
    sight = Sight(after, TABLE) if after else None
    found = Audiences([], {}, [], [], [])
    for event in events:
        seen = _as_the_table_sees(event, sight, world.state.number if world else 0)
        if seen:
            found.table.append(seen)
        if event.to:
            found.some.setdefault(event.to, []).append(event)
        elif seen is None or event.public_text:
            found.private.append(event)
    if world and after and any(event.data.get(SHOWS) for event in events):
        found.effects.extend(dict.fromkeys(_effects(world, after, changes)))
    if world and found.table:
        found.cautions.extend([*_introductions(found.table, changes), *_from_afar(world, found.table)])
    if after:
        found.cautions.extend(_still_to_apply(after, changes))
    return found


def _still_to_apply(world: World, changes: Sequence[Change]) -> Iterator[str]:
    """Warns of a new roll whose result reads as done, and is not."""
    if any(
        old is None and isinstance(new, Roll) and rolls.only_awaits_ok(world, new) for _, old, new in changes
    ):
        yield "Its result waits for “ok”, in case of late help."


def _is_plainly_private(event: Event) -> bool:
    return event.private and not event.data.get(SHOWS)


def _as_the_table_sees(event: Event, sight: Sight | None, entry: int) -> Event | None:
    if event.data.get(WIDENS):
        return event.model_copy(update={"private": False})
    if event.private:
        return None
    return sight.event(event, entry) if sight else event


def _effects(before: World, after: World, changes: Sequence[Change]) -> Iterator[str]:
    then, now = Sight(before, TABLE), Sight(after, TABLE)
    for _, old, new in changes:
        was, seen = old and then.without_gaps(old), new and now.without_gaps(new)
        if isinstance(was, Someone) and isinstance(seen, Someone):
            was = was.model_copy(update={"acted": seen.acted})  # No sheet shows when they last acted.
        if was != seen:
            yield _effect(before, was, seen)
        elif isinstance(old, Prepared) and isinstance(new, Prepared) and old.told and not new.told:
            yield f"{old.name} goes from the phones of those who were told"
    clocks_then, clocks_now = ({each.name: each for each in sight.clocks()} for sight in (then, now))
    for name in clocks_then | clocks_now:
        if name not in clocks_now:
            yield f"The clock {name} goes from their screens"
        elif clocks_now[name] != clocks_then.get(name):
            yield f"The clock {name} stands at {clocks_now[name].reading()}"


def _effect_on(who: Named, was_seen: bool, is_seen: bool) -> str:
    if not is_seen or who.removed:
        return f"{who.name} goes from their screens"
    if not was_seen:
        return f"{who.name} comes onto their screens"
    is_a_pc = isinstance(who, Character)
    return f"{who.name}'s sheet changes" if is_a_pc else f"What they know of {who.name} changes"


def _effect(world: World, was: Entity | None, seen: Entity | None) -> str:
    """Words a change to one entity. Both forms of it are as players see them."""
    entity = seen or was
    assert entity
    if isinstance(was, Campaign) and isinstance(seen, Campaign):
        if was.name != seen.name:
            return f"The campaign is called {seen.name}"
        has_moved_on = (was.phase, was.opened) != (seen.phase, seen.opened)
        return "The session moves on" if has_moved_on else "The campaign's settings change"
    if isinstance(entity, Named):
        return _effect_on(entity, was_seen=was is not None, is_seen=seen is not None)
    if isinstance(entity, Offer):
        return f"What waits for {world.name(entity.who)} changes"
    if isinstance(entity, Clash) and entity.open and was and seen:
        between = listed(who.name for who in world.peek(Someone) if entity.involves(who.id))
        return f"The blows between {between} are updated, and have yet to land"
    what = f"The {entity.stored_as}"
    if isinstance(entity, Business):
        what = f"{world.name(entity.who)}'s {entity.stored_as}"
    return f"{what} {'ends' if seen is None else 'changes' if was else 'appears'}"


def _introductions(told: Sequence[Event], changes: Sequence[Change]) -> Iterator[str]:
    """Warns of anyone whom a line makes known in passing, as a blow or a tie does."""
    new = [
        who.name
        for _, was, who in changes
        if isinstance(who, Threat) and who.met and isinstance(was, Threat) and not was.met
    ]
    if new and told[0].kind not in _MEANT_TO_INTRODUCE:
        yield f"This introduces {listed(new)} to the players, by name."


def _from_afar(world: World, told: Sequence[Event]) -> Iterator[str]:
    """Warns of a PC who rolls or is hurt outside every scene, in case they were meant to be in this one."""
    deeds = [event for event in told if APART in event.data and event.kind in ("roll", *world.game.hurting)]
    pcs = (world.find(id_, Character) for event in deeds for id_ in event.who)
    if who := next(filter(None, pcs), None):
        yield f"{who.name} is not in the scene, so the recap tells this apart from it."

"""Who was at a session, and how everyone stands at its end."""

from collections.abc import Container, Iterator

from mc_console.fields import brief
from mc_console.view.common.retelling import Clause, Retelling
from mc_rules.campaign.gaps import has_a_gap
from mc_rules.core.entities import Character
from mc_rules.core.facts import SessionClosed, SessionEnding
from mc_rules.core.state import World
from mc_rules.core.words import listed


def party_at_the_end(world: World, session: int, closed: SessionClosed | None) -> list[Character]:
    """Lists the PCs as they stood when a session ended, or as they stand if it is still under way."""
    is_closed = closed is not None and not isinstance(closed, SessionEnding) and bool(closed.standing)
    if session == world.campaign.session and not is_closed:
        return world.all(Character)
    if closed is None:
        return []
    party = []
    for id_, fields in closed.standing.items():
        if who := world.find(id_, Character):
            is_absent = id_ not in (closed.here or ())
            party.append(type(who).model_validate(who.model_dump() | fields | {"absent": is_absent}))
    return party


def cast(world: World, party: list[Character], took_part: Container[int]) -> list[str]:
    """Names the PCs whose players were there at the end, and any others who `took_part` before it."""
    there = {who.id for who in party if who.here}
    return [who.name for who in world.all(Character) if who.id in there or who.id in took_part]


def _in_one(predicates: list[str]) -> str:
    """Joins some predicates and says each verb once, as in "is pinned, and has 2 Hp and 2 ammo"."""
    by_verb: dict[str, list[str]] = {}
    for verb, _, rest in (each.partition(" ") for each in predicates):
        by_verb.setdefault(verb, []).append(rest)
    parts = [f"{verb} {listed(rests)}".strip() for verb, rests in by_verb.items()]
    return listed(parts) if len(parts) == len(predicates) else ", and ".join(parts)


def clauses(
    world: World, retelling: Retelling, party: list[Character], took_part: Container[int]
) -> Iterator[Clause]:
    """Tells how each PC stands. Of the dead and the retired it tells only if they `took_part`."""
    for who in party:
        if who.in_play:
            words = [*retelling.standing(world, who), *brief.standing(world, who)]
            yield Clause(who.id, _in_one([each for each in words if not has_a_gap(each)]), role="closing")
        elif who.id in took_part:
            yield Clause(who.id, "is dead" if who.dead else "has retired", role="closing")

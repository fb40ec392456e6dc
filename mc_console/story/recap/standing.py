"""How everyone stands, on which a recap ends."""

from collections.abc import Container, Iterator

from mc_console.fields import brief
from mc_console.view.common.retelling import Clause, Retelling
from mc_rules.core.entities import Character
from mc_rules.core.facts import SessionClosed
from mc_rules.core.state import World
from mc_rules.core.words import listed


def _as_they_stood(world: World, closed: SessionClosed) -> Iterator[Character]:
    for id_, fields in closed.standing.items():
        if who := world.find(id_, Character):
            yield type(who).model_validate(who.model_dump() | fields)


def clauses(
    world: World, retelling: Retelling, session: int, closed: SessionClosed | None, cast: Container[int]
) -> Iterator[Clause]:
    """Tells how each PC stood as a session closed, or stands now if it is still under way.

    Of the dead and the retired it tells only in a session in which they took part.
    """
    if closed and closed.standing:
        party = list(_as_they_stood(world, closed))
    else:
        party = world.all(Character) if session == world.campaign.session else []
    for who in party:
        if who.in_play:
            words = [*retelling.standing(world, who), *brief.standing(world, who)]
            yield Clause(who.id, listed(words), role="closing")
        elif who.id in cast:
            yield Clause(who.id, "is dead" if who.dead else "has retired", role="closing")

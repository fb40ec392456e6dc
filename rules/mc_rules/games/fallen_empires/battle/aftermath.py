"""What follows when someone leaves a battle, or it ends. Harm that is not yet applied stays as it stood."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mc_rules.core.business import Boon, Business, Hold
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.games.fallen_empires.battle import exchange, free_for_all, guards
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Exchange, FallenBattle, Fighter, FreeForAll
from mc_rules.moves import settling

_BATTLE_BOONS = ("choice", "inflict", "strike", "suffer")


def fate(world: World, who: Fighter, harm: int) -> str:
    """Says what someone suffered in a battle, and what their wounds now mean."""
    condition = wounds.condition(world, who)
    return f"{who.name} suffered {harm} harm" + (f" ({condition})" if condition else "")


def is_for_battle(world: World, business: Business) -> bool:
    """Tells whether it is a bonus to harm or to picks, or hold from a battle move."""
    if isinstance(business, Hold):
        return "battle" in world.move(business.move).tags
    return isinstance(business, Boon) and business.kind in _BATTLE_BOONS


def step_aside(play: Play, who: Someone, is_moved_on: bool) -> None:
    """Takes someone off their guard, out of any free-for-all, and down from the walls.

    If the story has only moved on with them, they stay in a free-for-all that has yet to be applied.
    """
    guards.end_on_leaving(play, who)
    for melee in play.all(FreeForAll):
        if not (is_moved_on and melee.open):
            free_for_all.take_out(play, melee, who)
    for battle in play.all(FallenBattle):
        battle.walls.pop(who.id, None)


def _lost(before: Sequence[Term], after: Sequence[Term]) -> list[Term]:
    """Returns the terms that must be added to `after` for it to be `before` again."""
    amounts = Counter[str]()
    for term in before:
        amounts[term.label] += term.amount
    for term in after:
        amounts[term.label] -= term.amount
    return [Term(amount, label) for label, amount in amounts.items() if amount]


@contextmanager
def keeping_exchanges(play: Play) -> Iterator[None]:
    """Keeps the distance and the terms of each open exchange whose two are parted by what runs inside."""
    before = [
        (each, exchange.spacing_of(play, each), [exchange.blow_of(play, each, side) for side in each.sides])
        for each in play.all(Exchange)
    ]
    yield
    for each, spacing, blows in before:
        if any(all(side.who in battle.sides for side in each.sides) for battle in play.peek(FallenBattle)):
            continue
        each.left_at = spacing.distance
        for side, blow in zip(each.sides, blows, strict=True):
            side.kept += _lost(blow.terms, exchange.blow_of(play, each, side).terms)


@contextmanager
def keeping_free_for_alls(play: Play) -> Iterator[None]:
    """Keeps the shares of an open free-for-all through what runs inside.

    An applied one goes with its battle.
    """
    before = []
    for melee in play.all(FreeForAll):
        if battle := free_for_all.battle_of(play, melee):
            before.append((melee, battle.id, free_for_all.shares(play, melee)))
    yield
    for melee, battle_id, shares in before:
        battle = play.find(battle_id, FallenBattle)
        if melee.open:
            melee.battle = battle_id
            _keep_shares(
                play, melee, [each for each in shares if not (battle and each.who.id in battle.sides)]
            )
        elif battle is None:
            play.delete(melee)


def _keep_shares(play: Play, melee: FreeForAll, before: Sequence[free_for_all.Share]) -> None:
    now = {share.who.id: share for share in free_for_all.shares(play, melee)}
    for was in before:
        id_ = was.who.id
        # The first term is the mass's own harm, which goes on following the picks.
        if id_ in now and (lost := _lost(was.terms[1:], now[id_].terms[1:])):
            melee.kept[id_] = [*melee.kept.get(id_, ()), *lost]


def _is_pointless(play: Play, each: Exchange) -> bool:
    """Tells whether an exchange is with someone removed, or is a lone blow at someone who has just died."""
    attacker, victim = (play.get(side.who, Fighter) for side in each.sides)
    has_just_died = victim.dead and not play.before.get(victim.id, Fighter).dead
    is_one_sided = not (each.sides[1].strikes or wounds.members(play, victim))
    leads = [play.get(side.actor, Fighter) for side in each.sides]
    return any(who.removed for who in (attacker, victim, *leads)) or (has_just_died and is_one_sided)


def drop_the_pointless(play: Play) -> None:
    for each in play.peek(Exchange):
        if each.number != play.number and _is_pointless(play, each):
            play.warn(f"Exchange {each.number} is dropped, with no effect.")
            settling.close(play, each)

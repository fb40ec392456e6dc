"""What follows when someone leaves a battle, or it ends. Harm that is not yet applied stays as it stood."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mc_rules.battle import battles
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


def step_aside(play: Play, who: Someone) -> None:
    """Takes someone off their guard, out of any free-for-all, and down from the walls."""
    guards.end_on_leaving(play, who)
    for melee in play.all(FreeForAll):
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
        if all(battles.holding(play, side.who) for side in each.sides):
            continue
        each.left_at = spacing.distance
        for side, blow in zip(each.sides, blows, strict=True):
            side.kept += _lost(blow.terms, exchange.blow_of(play, each, side).terms)


@contextmanager
def keeping_free_for_alls(play: Play) -> Iterator[None]:
    """Keeps the shares of an open free-for-all whose battle ends inside. One that was applied goes."""
    before = []
    for melee in play.all(FreeForAll):
        if battle := free_for_all.battle_of(play, melee):
            before.append((melee, battle.id, free_for_all.shares(play, melee)))
    yield
    for melee, battle_id, shares in before:
        if play.find(battle_id, FallenBattle):
            continue
        if not melee.open:
            play.delete(melee)
            continue
        melee.battle = battle_id
        for was, now in zip(shares, free_for_all.shares(play, melee), strict=True):
            if lost := _lost(was.terms, now.terms):
                melee.kept[was.who.id] = lost


def drop_for_the_removed(play: Play) -> None:
    """Drops each exchange with someone whom this step has taken out of the campaign."""
    for who in play.touched(Someone):
        if not who.removed:
            continue
        for each in play.all(Exchange):
            if each.involves(who.id):
                play.warn(f"Exchange {each.number} is dropped, with no effect.")
                settling.close(play, each)

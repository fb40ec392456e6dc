"""Plenty and want: what a roll of fortunes or wealth does to a holding and to its owner's purse."""

from collections.abc import Iterator

from mc_rules.core.business import Roll
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.economy import holdings, keep
from mc_rules.games.fallen_empires.model.entities import Holding, Pc
from mc_rules.moves import rolls

_PAID = "plenty-paid"
"""A roll has this fact once its plenty is in the purse."""


def _decide(play: Play, holding: Holding, roll: Roll | None) -> bool:
    """Notes that a roll has decided the holding's session. Returns False if a later roll already has."""
    entry, campaign = roll.number if roll else play.number, play.campaign
    is_from_an_earlier_session = entry < campaign.closed
    if holding.decided_in > entry or (is_from_an_earlier_session and holding.decided == campaign.session):
        return False
    holding.decided_in = entry
    if not is_from_an_earlier_session:
        holding.decided = campaign.session
    return True


def plenty(play: Play, who: Pc, holding: Holding, roll: Roll | None) -> None:
    """Pays a roll's plenty once. A roll that is settled after a later one pays, and changes nothing else."""
    if roll and _PAID in roll.facts:
        return
    if roll:
        roll.facts[_PAID] = 1
    income = max(holding.keep, 0)
    if _decide(play, holding, roll):
        holding.plenty, holding.in_want, holding.income = True, [], income
        gifts = f": {listed(holding.gifts)}" if holding.gifts else ""
        play.say("holding", f"Plenty for {who.name}'s {holding.name.lower()}{gifts}", who)
    if income:
        keep.change(play, who, income, "plenty")


def want(play: Play, who: Pc, holding: Holding, roll: Roll | None, one: str | None = None) -> None:
    """Turns on one want beside plenty. With none named, it turns on every want and ends the plenty."""
    if not _decide(play, holding, roll):
        play.warn(f"A later roll has decided how {who.name}'s {holding.name.lower()} fares, and that stands.")
        return
    if one is None:
        holding.plenty, holding.income, holding.in_want = False, 0, list(holding.wants)
    elif one not in holding.in_want:
        holding.in_want.append(one)
    wants = listed(holding.in_want)
    text = f"Want for {who.name}'s {holding.name.lower()}: {wants or 'none'}"
    play.say("holding", text, who, facts=Deed(deed="wants", detail=wants) if wants else None)


def _unpaid_plenty(world: World, who: Pc) -> Iterator[tuple[Roll, Holding]]:
    for roll in rolls.open_rolls(world):
        if roll.who != who.id or _PAID in roll.facts:
            continue
        holding = holdings.decided_by(who, world.move(roll.move))
        if holding and any(effect.do == "plenty" for effect in rolls.waiting_effects(world, roll)):
            yield roll, holding


def means(world: World, who: Pc) -> int:
    """Returns what a PC can put toward a lifestyle: their purse, and plenty that is rolled but unsettled."""
    return who.keep + sum(max(holding.keep, 0) for _, holding in _unpaid_plenty(world, who))


def draw_on_plenty(play: Play, who: Pc) -> None:
    """Pays the plenty that a PC has rolled. Each roll stays open for whatever else it has to settle."""
    for roll, holding in list(_unpaid_plenty(play, who)):
        plenty(play, who, holding, roll)
        roll.applied = True

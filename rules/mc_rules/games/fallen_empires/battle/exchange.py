"""An exchange of harm between two sides, or one side's blow. Nothing is marked until `ok`."""

from mc_rules.battle import battles, exchanges, joining
from mc_rules.battle.blows import Blow
from mc_rules.core.business import Boon, Offer, Roll
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.games.fallen_empires.battle import reach
from mc_rules.games.fallen_empires.battle.blows import blow
from mc_rules.games.fallen_empires.characters import mounts, wounds
from mc_rules.games.fallen_empires.model.entities import Exchange, Fighter, Foe, Pc, Side
from mc_rules.moves import rolls, settling

BAND = "band"
"""The fact of a roll that holds the id of the band that it is made with."""
_PICKED = {("inflict", True): "terrible harm", ("suffer", False): "little harm"}


def spacing_of(world: World, exchange: Exchange) -> reach.Spacing:
    """Returns the distance of an exchange. One that has outlasted its battle keeps the distance it had."""
    first, second = (world.get(side.who, Fighter) for side in exchange.sides)
    if exchange.left_at and second.id not in [who.id for who in battles.facing(world, first)]:
        return reach.Spacing(exchange.left_at, "as they were in the battle")
    return reach.spacing(world, first, second)


def _picked_terms(world: World, exchange: Exchange, striker: Side) -> list[Term]:
    terms = []
    for roll, effect in exchanges.changes_to(world, exchange, striker):
        usual = _PICKED.get((effect.do, effect.amount > 0), world.move(roll.move).name.lower())
        terms.append(Term(effect.amount, effect.text or usual))
    return terms


def blow_of(world: World, exchange: Exchange, side: Side) -> Blow[Fighter]:
    distance = spacing_of(world, exchange).distance
    return blow(world, side, exchange.facing(side), distance, _picked_terms(world, exchange, side))


def yet_to_roll(world: World, exchange: Exchange) -> list[Pc]:
    """Lists the PCs on the receiving end, who may answer with a roll of their own."""
    rolled = {roll.who for roll in rolls.rolls_in(world, exchange)}
    if exchange.left_at or not rolled:
        return []
    sides = [side for side in exchange.sides if side.strikes and side.actor not in rolled]
    return [pc for side in sides if (pc := world.find(side.actor, Pc))]


def awaiting(
    world: World, who: Pc, foe: Someone | None, band: Someone | None = None
) -> tuple[Exchange, Side] | None:
    """Finds the newest exchange in which this PC, or the band that they fight with, has yet to answer."""
    for exchange in reversed(world.all(Exchange)):
        side = exchange.side_of(who.id) or (exchange.side_of(band.id) if band else None)
        rolled = {roll.who for roll in rolls.rolls_in(world, exchange)}
        can_be_answered = exchange.left_at is None and all(each.strikes for each in exchange.sides)
        waits = can_be_answered and side and side.actor not in rolled
        if side and waits and (foe is None or exchange.side_of(foe.id) is exchange.facing(side)):
            return exchange, side
    return None


def preview(play: Play, exchange: Exchange) -> None:
    spacing = spacing_of(play, exchange)
    play.say("forecast", f"At {spacing.distance}, {exchanges.forecast_of(play, exchange)}", private=True)


def require_band(band: Someone | None, target: Someone | None) -> None:
    if band and not (isinstance(band, Foe) and band.is_band):
        raise Refusal(f"{band.name} is not a band.")
    if band and target and band.id == target.id:
        raise Refusal(f"{band.name} cannot be used against itself.")


def band_of(world: World, roll: Roll) -> Foe | None:
    """Returns the band that a roll uses as its weapon."""
    band = world.find(roll.facts.get(BAND), Foe)
    return None if band is None or band.removed else band


def join(play: Play, roll: Roll, foe: Fighter, band: Fighter | None, aimed: bool, bunched: bool) -> Exchange:
    who = play.get(roll.who, Pc)
    if foe.id == who.id:
        raise Refusal(f"{who.name} needs someone else to fight.")
    side = Side(
        who=(band or who).id, lead=who.id if band else None, move=roll.move, aimed=aimed, bunched=bunched
    )
    if found := awaiting(play, who, foe, band):
        exchange, waiting = found
        side.harm, side.armor, side.changed = waiting.harm, waiting.armor, waiting.changed
        exchange.sides = (exchange.facing(waiting), side)
    else:
        if any(each.involves(who.id) and each.involves(foe.id) for each in play.all(Exchange)):
            play.warn(f"{who.name} and {foe.name} already have an exchange open. This is a second one.")
        exchange = play.add(Exchange(sides=(side, Side(who=foe.id))))
    joining.oppose(play, who, foe)
    joining.engage(play, *(play.get(each.who, Fighter) for each in exchange.sides))
    _remind_guards(play, foe)
    play.delete(
        *(o for o in play.all(Offer) if o.kind == "round" and o.involves(who.id) and o.involves(foe.id))
    )
    roll.clash = exchange.id
    return exchange


def _remind_guards(play: Play, target: Fighter) -> None:
    over = [boon for boon in play.all(Boon) if boon.other == target.id]
    for guard in (boon.who for boon in over if boon.kind == "guard"):
        first = " first" if any((boon.who, boon.kind) == (guard, "guard-first") for boon in over) else ""
        text = play.get(guard, Someone).does(
            f"stands guard over {target.name}, and may hit the attacker{first}."
        )
        play.say("reminder", text)


def weapon_move(world: World, roll: Roll) -> Move:
    """Returns the move whose own weapon this roll uses, or else the move that was rolled."""
    via = world.move(roll.via or roll.move)
    return via if any(trait.does == "weapon" for trait in via.traits) else world.move(roll.move)


def striking(world: World, roll: Roll) -> Side:
    """Returns the side that deals the harm which follows from a roll."""
    band = band_of(world, roll)
    return Side(
        who=band.id if band else roll.who,
        lead=roll.who if band else None,
        move=weapon_move(world, roll).id,
        aimed="aimed" in roll.facts,
        bunched="bunched" in roll.facts,
        waylay="waylay" in world.move(roll.move).tags,
    )


def _take_offered(play: Play, who: Fighter, target: Fighter) -> Side:
    """Returns the side for a typed hit.

    It uses up any hit that a move has offered, so that there is only one.
    """
    for offered in play.all(Exchange):
        first, second = offered.sides
        if (
            who.id in (first.who, first.lead)
            and (second.who, second.strikes) == (target.id, False)
            and first.move
        ):
            play.delete(offered)
            return first
    for roll in reversed(rolls.open_rolls(play)):
        offers = any(
            e.do == "hit" for option in rolls.options_of(play, roll).values() for e in option.effects
        )
        theirs = rolls.result_of(play, roll).chooser == "target"
        if who.id in (roll.who, roll.facts.get(BAND)) and roll.other == target.id and offers and theirs:
            settling.close(play, roll)
            return striking(play, roll)
    return Side(who=who.id)


def hit(
    play: Play,
    who: Fighter,
    target: Fighter,
    aimed: bool = False,
    waylay: bool = False,
    bunched: bool = False,
    band: Fighter | None = None,
    by_mount: bool = False,
) -> None:
    require_band(band, target)
    side = _take_offered(play, who, target)
    if band and band.id != who.id:
        side.who, side.lead = band.id, who.id
        joining.oppose(play, who, target)
    side.aimed |= aimed
    side.waylay |= waylay
    side.bunched |= bunched
    if by_mount:
        side.by_mount = bool(mounts.mount_of(play.get(side.who, Fighter)))
    strike(play, side, target)


def strike(play: Play, side: Side, target: Fighter) -> None:
    who = play.get(side.who, Fighter)
    joining.engage(play, who, target)
    exchange = play.add(Exchange(sides=(side, Side(who=target.id, strikes=False))))
    who.acted = play.get(side.actor, Fighter).acted = play.number
    facts = battles.fought(battles.holding(play, who.id))
    play.say("battle", who.does(f"strikes at {target.name}"), who, target, facts=facts)
    _remind_guards(play, target)
    preview(play, exchange)


def bonus(play: Play, who: Fighter, number: int | None = None, **given: int | bool) -> None:
    """Gives a side extra `harm` or `armor`, or says that it `aimed`, waylaid, or has a `bunched` target."""
    if given.get("by_mount"):
        _, side = exchanges.open_for(play, who, number)
        mounts.mount_of(play.get(side.who, Fighter))
    exchanges.bonus(play, who, number, **given)


def tell(play: Play, exchange: Exchange, landed: Blow[Someone]) -> None:
    attacker, victim = landed.attacker, play.get(landed.victim.id, Fighter)
    said = attacker.does(f"deals {victim.name} {landed.harm} harm")
    facts = battles.fought(None if exchange.left_at else battles.holding(play, attacker.id))
    play.say("harm", f"{said}: {landed.sum}", attacker, victim, facts=facts, said=said)
    why_not = "no harm" if landed.terms else "not reached"
    play.tabulate(victim, wounds.struck(victim, landed.terms, landed.armor), "" if landed.harm else why_not)


def apply(play: Play, exchange: Exchange) -> None:
    """Lands an exchange. After single combat, it asks whether the two fight on."""
    made = rolls.rolls_in(play, exchange)
    exchanges.land(play, exchange)
    duel = next((roll for roll in made if "rounds" in play.move(roll.move).tags), None)
    if duel and not exchange.left_at:
        other = next(side.actor for side in exchange.sides if side.actor != duel.who)
        text = f"{play.name(duel.who)} and {play.name(other)}: stop, or fight on?"
        play.add(Offer(who=duel.who, other=other, kind="round", text=text, what=duel.move, lasts="battle"))

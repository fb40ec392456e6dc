"""The scene: who is in it, on which side, and who faces whom. There are no turns."""

from collections.abc import Sequence

from mc_rules.campaign import people
from mc_rules.core.business import Boon, Clash, Hold, Offer
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.battle import guards, reach
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.content import DISTANCES, Distance
from mc_rules.games.fallen_empires.model.entities import Battle, Exchange, Fighter, Foe, FreeForAll, Pair, Pc
from mc_rules.moves import rolls, settling

PARTY, FOES = "Party", "Foes"
STEPS = {"closer": 1, "further": -1}
_BATTLE_BOONS = ("choice", "inflict", "strike", "suffer")


def fighters(world: World) -> list[Fighter]:
    battle = world.one(Battle)
    return [world.get(id_, Fighter) for id_ in battle.sides] if battle else []


def in_battle(world: World, who: Someone) -> bool:
    battle = world.one(Battle)
    return bool(battle and (who.id in battle.sides or not battle.sides))


def foes_of(world: World, who: Someone) -> list[Fighter]:
    """Those whom they face, the latest first."""
    battle = world.one(Battle) or Battle()
    ids = [p.second if p.first == who.id else p.first for p in battle.pairs if who.id in (p.first, p.second)]
    return [foe for id_ in reversed(ids) if not (foe := world.get(id_, Fighter)).dead]


def longest_waiting(world: World) -> Pc | None:
    pcs = [who for who in fighters(world) if isinstance(who, Pc) and who.here]
    return min(pcs, key=lambda who: who.acted) if len(pcs) > 1 else None


def enter(play: Play, *everyone: Someone | None) -> Battle:
    """With no scene, this starts one at range."""
    battle = play.one(Battle) or play.add(Battle())
    for who in everyone:
        if isinstance(who, Fighter) and who.id not in battle.sides:
            friendly = not isinstance(who, Foe) or who.ally or play.find(who.leader, Pc)
            battle.sides[who.id] = PARTY if friendly else FOES
            if isinstance(who, Foe):
                who.away = False
            for offer in people.offer_triggered(play, who, "battle") if isinstance(who, Pc) else ():
                offer.lasts = "battle"
    return battle


def engage(play: Play, one: Fighter, other: Fighter) -> Pair:
    if one.id == other.id:
        raise Refusal(f"{one.name} needs someone else to fight.")
    battle = enter(play, one, other)
    for who in (who for who in (one, other) if who.dead):
        play.warn(f"{who.name} is dead.")
    pair = next((pair for pair in battle.pairs if pair.joins(one.id, other.id)), None)
    if pair is None:
        battle.pairs.append(pair := Pair(first=one.id, second=other.id))
    return pair


def start(play: Play, ground: Distance | None = None, everyone: Sequence[Fighter] = ()) -> None:
    """In mid-battle this changes the ground, or brings more in."""
    under_way = play.one(Battle) is not None
    battle = enter(play, *everyone)
    battle.ground = ground or battle.ground
    names = f": {listed(who.name for who in everyone)}" if everyone else ""
    lead = "The battle goes on" if under_way else "A battle begins"
    play.say("battle", f"{lead}, no further apart than {battle.ground}{names}", *everyone)
    if not under_way and len(battle.sides) == len(everyone) == 2:
        engage(play, *everyone)


def versus(play: Play, who: Fighter, other: Fighter, distance: str | None = None) -> None:
    pair = engage(play, who, other)
    if distance in STEPS:
        now = reach.spacing(play, who, other).distance
        place = DISTANCES.index(now) + STEPS[distance]
        if not 0 <= place < len(DISTANCES):
            raise Refusal(f"There is nothing {distance} than {now}.")
        pair.distance = DISTANCES[place]
    elif distance:
        pair.distance = next((each for each in DISTANCES if each == distance), None)
    spacing, ground = reach.spacing(play, who, other), enter(play).ground
    text = f"The distance between {who.name} and {other.name} is {spacing.distance} ({spacing.why})"
    play.say("battle", text, who, other, private=True)
    if DISTANCES.index(spacing.distance) < DISTANCES.index(ground):
        play.warn(f"That is further than this ground allows ({ground}).")


def _under_way(play: Play) -> Battle:
    battle = play.one(Battle)
    if battle is None:
        raise Refusal("There is no battle under way.")
    return battle


def part(play: Play, who: Fighter, other: Fighter) -> None:
    battle = _under_way(play)
    if not any(pair.joins(who.id, other.id) for pair in battle.pairs):
        raise Refusal(f"{who.name} and {other.name} are not facing each other.")
    battle.pairs = [pair for pair in battle.pairs if not pair.joins(who.id, other.id)]
    play.say("battle", f"{who.name} and {other.name} part", who, other)


def take_side(play: Play, who: Fighter, name: str) -> None:
    battle = enter(play, who)
    known = {side.lower(): side for side in (PARTY, FOES, *battle.sides.values())}
    battle.sides[who.id] = known.get(name.lower(), name)
    play.say("battle", f"{who.name} takes a side: {battle.sides[who.id]}", who)


def man_walls(play: Play, who: Fighter, owner: Pc | None = None) -> None:
    battle = enter(play, who)
    if owner is None:
        if battle.walls.pop(who.id, None) is None:
            raise Refusal(f"Say whose stronghold {who.name} defends.")
        return play.say("battle", f"{who.name} leaves the defences", who)
    if not owner.holding("stronghold"):
        raise Refusal(f"{owner.name} has no stronghold.")
    battle.walls[who.id] = owner.id
    return play.say("battle", f"{who.name} defends {owner.name}'s stronghold", who)


def withdraw(play: Play, who: Fighter) -> None:
    if who.id not in _under_way(play).sides:
        raise Refusal(f"{who.name} is not in the battle.")
    play.say("battle", f"{who.name} is out of the battle", who)
    forget(play, who)


def leave_melee(play: Play, melee: FreeForAll, who: Someone) -> None:
    """Whoever leaves a free-for-all takes their picks with them."""
    melee.members = [id_ for id_ in melee.members if id_ != who.id]
    for roll in rolls.rolls_in(play, melee):
        if roll.who == who.id:
            settling.close(play, roll)


def forget(play: Play, who: Someone) -> None:
    guards.end_on_leaving(play, who)
    for exchange in play.all(Exchange):
        if exchange.involves(who.id):
            play.warn(f"Exchange {exchange.number} is dropped, with no effect.")
            settling.close(play, exchange)
    for melee in play.all(FreeForAll):
        leave_melee(play, melee, who)
    play.delete(*(offer for offer in play.all(Offer) if offer.lasts == "battle" and offer.involves(who.id)))
    if battle := play.one(Battle):
        battle.sides.pop(who.id, None)
        battle.walls.pop(who.id, None)
        battle.pairs = [pair for pair in battle.pairs if who.id not in (pair.first, pair.second)]


def end(play: Play) -> None:
    battle = _under_way(play)
    hurt = [(play.get(id_, Fighter), harm) for id_, harm in battle.toll.items() if harm > 0]
    toll = [
        f"{who.name} suffered {harm} harm" + (f" ({c})" if (c := wounds.condition(play, who)) else "")
        for who, harm in hurt
    ]
    text = f"The battle ends. {'; '.join(toll) or 'Nobody was hurt'}"
    play.say("battle", text, *(who for who, _ in hurt), ended=1)
    for clash in play.all(Clash):
        if clash.open:
            what = f"{clash.stored_as.capitalize()} {clash.number}"
            play.warn(f"{what} was still open, and is dropped with no effect. Undo brings it back.")
        settling.close(play, clash)
    play.delete(battle, *(offer for offer in play.all(Offer) if offer.lasts == "battle"))
    play.delete(*(boon for boon in play.all(Boon) if boon.lasts == "battle" or boon.kind in _BATTLE_BOONS))
    play.delete(*(hold for hold in play.all(Hold) if "battle" in play.move(hold.move).tags))

"""The scene: who is in it, on which side, and who faces whom. There are no turns."""

from collections.abc import Sequence

from mc_rules.campaign import people
from mc_rules.core.business import Boon, Clash, Hold, Offer
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Fought
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Scene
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


def in_sight(world: World) -> list[Fighter]:
    """Lists those in the battle, apart from any who fight offstage."""
    battle = world.one(Battle) or Battle()
    return [world.get(id_, Fighter) for id_ in battle.in_sight]


def fought(play: Play) -> Fought:
    return Fought(sides=(play.one(Battle) or Battle()).in_sight)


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
        if who and who.id in battle.offstage:
            battle.offstage.remove(who.id)
        if isinstance(who, Fighter) and who.id not in battle.sides:
            friendly = not isinstance(who, Foe) or who.ally or play.find(who.leader, Pc)
            battle.sides[who.id] = PARTY if friendly else FOES
            if isinstance(who, Foe):
                who.away = False
            for offer in people.offer_triggered(play, who, "battle") if isinstance(who, Pc) else ():
                offer.lasts = "battle"
    return battle


def _is_in_sight(play: Play, who: Fighter) -> bool:
    """Before the first scene, anyone whom the party has met may be at hand."""
    if not isinstance(who, Foe) or who.id in play.game.on_stage(play):
        return True
    scene = play.one(Scene)
    return (who.pinned and who.met) or (who.id in scene.present if scene else who.met)


def engage(play: Play, one: Fighter, other: Fighter) -> Pair:
    """Pairs two who fight. If neither is in the party's sight, their fight is offstage."""
    if one.id == other.id:
        raise Refusal(f"{one.name} needs someone else to fight.")
    is_seen = _is_in_sight(play, one) or _is_in_sight(play, other)
    battle = enter(play, one, other)
    if not is_seen:
        battle.offstage += [one.id, other.id]
    for who in (who for who in (one, other) if who.dead):
        play.warn(who.does("is dead."))
    pair = next((pair for pair in battle.pairs if pair.joins(one.id, other.id)), None)
    if pair is None:
        battle.pairs.append(pair := Pair(first=one.id, second=other.id))
    return pair


def start(play: Play, ground: Distance | None = None, everyone: Sequence[Fighter] = ()) -> None:
    """In mid-battle this changes the ground, or brings more in."""
    old = play.one(Battle)
    under_way = old is not None and bool(old.in_sight or not old.offstage)
    battle = enter(play, *everyone)
    battle.ground = ground or battle.ground
    names = f": {listed(who.name for who in everyone)}" if everyone else ""
    lead = "The battle goes on" if under_way else "A battle begins"
    play.say("battle", f"{lead}, no further apart than {battle.ground}{names}", *everyone, facts=fought(play))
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
    play.say("battle", who.does(f"takes a side: {battle.sides[who.id]}"), who, facts=fought(play))


def man_walls(play: Play, who: Fighter, owner: Pc | None = None) -> None:
    battle = enter(play, who)
    if owner is None:
        if battle.walls.pop(who.id, None) is None:
            raise Refusal(f"Say whose stronghold {who.name} defends.")
        play.say("battle", who.does("leaves the defences"), who)
        return
    if not owner.holding("stronghold"):
        raise Refusal(f"{owner.name} has no stronghold.")
    battle.walls[who.id] = owner.id
    play.say("battle", who.does(f"defends {owner.name}'s stronghold"), who)


def withdraw(play: Play, who: Fighter) -> None:
    if who.id not in _under_way(play).sides:
        raise Refusal(f"{who.name} is not in the battle.")
    play.say("battle", who.does("is out of the battle"), who, private=who.id in _under_way(play).offstage)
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
        if who.id in battle.offstage:
            battle.offstage.remove(who.id)
            battle.toll.pop(who.id, None)
        battle.pairs = [pair for pair in battle.pairs if who.id not in (pair.first, pair.second)]


def _fate(world: World, who: Fighter, harm: int) -> str:
    if harm <= 0:
        return who.does("is dead") if who.dead else ""
    condition = wounds.condition(world, who)
    return f"{who.name} suffered {harm} harm" + (f" ({condition})" if condition else "")


def end(play: Play) -> None:
    battle = _under_way(play)
    seen = [play.get(id_, Fighter) for id_ in {**battle.toll, **battle.sides} if id_ not in battle.offstage]
    fates = {who.id: fate for who in seen if (fate := _fate(play, who, battle.toll.get(who.id, 0)))}
    text = ". ".join(filter(None, ["The battle ends", "; ".join(fates.values())]))
    hurt = [who for who in seen if who.id in fates]
    play.say("battle", text, *hurt, private=bool(battle.offstage) and not seen, facts=Fought(ended=True))
    for clash in play.all(Clash):
        if clash.open:
            what = f"{clash.stored_as.capitalize()} {clash.number}"
            play.warn(f"{what} was still open, and is dropped with no effect. Undo brings it back.")
        settling.close(play, clash)
    play.delete(battle, *(offer for offer in play.all(Offer) if offer.lasts == "battle"))
    play.delete(*(boon for boon in play.all(Boon) if boon.lasts == "battle" or boon.kind in _BATTLE_BOONS))
    play.delete(*(hold for hold in play.all(Hold) if "battle" in play.move(hold.move).tags))

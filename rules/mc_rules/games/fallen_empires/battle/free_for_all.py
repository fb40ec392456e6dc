"""The chaotic free-for-all: everyone rolls and picks, and the mass suffers once."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.battle import battles, joining
from mc_rules.battle.blows import harm_from, taken_off
from mc_rules.battle.entities import Battle
from mc_rules.core.business import Roll
from mc_rules.core.entities import Someone
from mc_rules.core.play import Cell, Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Term, spelled, total
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, FreeForAll, Pc
from mc_rules.games.fallen_empires.model.facts import BREAKS_OUT
from mc_rules.moves import rolling, rolls, settling


class Share(NamedTuple):
    who: Fighter
    terms: list[Term]
    spared_by: list[str]
    armor: int

    @property
    def cells(self) -> dict[str, Cell]:
        """Returns its columns in a table of results, before any wound is marked."""
        return (
            wounds.struck(self.who, [], 0)
            if self.spared_by
            else wounds.struck(self.who, self.terms, self.armor)
        )

    @property
    def harm(self) -> int:
        return 0 if self.spared_by else harm_from(self.terms)

    @property
    def sum(self) -> str:
        return (
            f"spared by {listed(self.spared_by)}"
            if self.spared_by
            else f"{spelled(self.terms)} = {self.harm}"
        )


def battle_of(world: World, melee: FreeForAll) -> Battle | None:
    """Returns the battle that a free-for-all is part of, or None if that has ended."""
    if melee.battle is not None:
        return world.find(melee.battle, Battle)
    return next((battle for battle in world.all(Battle) if battle.number <= melee.number), None)


def latest(world: World, *near: Someone) -> FreeForAll | None:
    """Returns the free-for-all, open or applied, of the battle around some people or else the current one."""
    battle = battles.around(world, *near)
    return next((each for each in world.all(FreeForAll) if battle and battle_of(world, each) is battle), None)


def current(world: World, *near: Someone) -> FreeForAll | None:
    """Returns the free-for-all that is open in the battle around some people, or else in the current one."""
    melee = latest(world, *near)
    return melee if melee and melee.open else None


def _living(world: World, melee: FreeForAll) -> list[Fighter]:
    return [who for id_ in melee.members if not (who := world.get(id_, Fighter)).dead]


def _open(play: Play) -> FreeForAll:
    melee = current(play)
    if melee is None:
        raise Refusal("No free-for-all is open. Open one with its harm and who is in it: ffa 2 NAME NAME.")
    return melee


def mass(world: World, melee: FreeForAll) -> list[Term]:
    terms = [Term(melee.rating, "base")]
    for roll in rolls.rolls_in(world, melee):
        for effect in (
            e for option, _ in rolls.picked(world, roll) for e in option.effects if e.do == "chaos"
        ):
            terms.append(
                Term(effect.amount, f"{'fed' if effect.amount > 0 else 'calmed'} by {world.name(roll.who)}")
            )
    return terms


def _spared(world: World, melee: FreeForAll) -> dict[int, list[str]]:
    spared: dict[int, list[str]] = {}
    for roll in rolls.rolls_in(world, melee):
        for option, pick in rolls.picked(world, roll):
            for effect in (effect for effect in option.effects if effect.do == "spare"):
                if (who := roll.who if effect.to == "self" else pick.subject) is not None:
                    spared.setdefault(who, []).append(world.name(roll.who))
    return spared


def shares(world: World, melee: FreeForAll) -> list[Share]:
    """Works out what each of the living in it would suffer, as the picks now stand."""
    chaos, spared, found = Term(total(mass(world, melee)), "chaos"), _spared(world, melee), []
    for who in _living(world, melee):
        warned = [Term(boon.amount, boon.label) for boon in rolling.boons_for(world, who, ("suffer",), None)]
        armor = own_armor(world, who)
        terms = [chaos, *taken_off(armor), *warned, *melee.kept.get(who.id, ())]
        found.append(Share(who, terms, spared.get(who.id, []), total(armor)))
    return found


def at_risk(world: World, melee: FreeForAll) -> list[int]:
    """Lists everyone in a free-for-all, and the PCs who would suffer along with a band that is in it."""
    in_bands = [pc.id for pc in world.in_play(Pc) if pc.band in melee.members]
    return list(dict.fromkeys([*melee.members, *in_bands]))


def yet_to_roll(world: World, melee: FreeForAll) -> list[Pc]:
    """Lists the PCs in it who have not rolled. Once its battle has ended, nobody else can."""
    if battle_of(world, melee) is None:
        return []
    rolled = {roll.who for roll in rolls.rolls_in(world, melee)}
    return [who for who in _living(world, melee) if isinstance(who, Pc) and who.id not in rolled]


def _admit(play: Play, melee: FreeForAll, everyone: Sequence[Someone]) -> None:
    battle = battle_of(play, melee)
    assert battle
    joining.bring_into(play, battle, everyone)
    melee.members = list(dict.fromkeys([*melee.members, *(who.id for who in everyone)]))


def _say(play: Play, melee: FreeForAll, text: str, everyone: Sequence[Someone]) -> None:
    play.say("battle", text, *everyone, facts=battles.fought(battle_of(play, melee)))


def _add(play: Play, melee: FreeForAll, everyone: Sequence[Someone]) -> None:
    _admit(play, melee, everyone)
    _say(play, melee, f"Into the free-for-all: {listed(who.name for who in everyone)}", everyone)


def take_out(play: Play, melee: FreeForAll, who: Someone) -> None:
    """Takes someone out of a free-for-all, and their picks with them."""
    melee.members = [id_ for id_ in melee.members if id_ != who.id]
    for roll in rolls.rolls_in(play, melee):
        if roll.who == who.id:
            settling.close(play, roll)


def take_in_newcomers(play: Play) -> None:
    """Adds whoever this step has brought into a battle to a free-for-all that is the whole of it."""
    for melee in play.peek(FreeForAll):
        battle = battle_of(play, melee)
        if not (battle and melee.open and melee.takes_all):
            continue
        known = [*(play.before.find(battle.id, Battle) or Battle()).in_sight, *melee.members]
        if come := [who for who in battles.in_sight(play, battle) if who.id not in known and not who.dead]:
            _add(play, play.get(melee.id, FreeForAll), come)


def _whole_fight(play: Play, near: Sequence[Someone]) -> list[Someone]:
    """Lists the living in the battle. If that is no fight yet, a scene with any threat in it makes one."""
    fighting = [who for who in battles.in_sight(play, battles.around(play, *near)) if not who.dead]
    others = battles.bystanders(play, *near)
    if len(fighting) < 2 and any(isinstance(who, Foe) for who in others):
        return [*fighting, *others]
    return fighting


def _open_one(
    play: Play, rating: int | None, named: Sequence[Someone], near: Sequence[Someone]
) -> FreeForAll:
    """Opens a free-for-all of those `named`, or else of the whole battle that is `near` some people."""
    everyone = named or _whole_fight(play, near)
    if not everyone:
        raise Refusal("Say who is in it: ffa 2 NAME NAME.")
    melee = FreeForAll(takes_all=not named)
    if last := latest(play, *near):
        melee.rating = last.rating
        play.delete(last)
    if rating is not None:
        melee.rating = rating
    play.add(melee).battle = battles.draft(play, *near).id
    _admit(play, melee, everyone)
    names = listed(map(play.name, melee.members))
    _say(play, melee, f"A free-for-all, dealing {melee.rating} harm: {names}", everyone)
    play.events[-1].data[BREAKS_OUT] = 1
    return melee


def begin(play: Play, rating: int | None = None, everyone: Sequence[Someone] = ()) -> None:
    """Opens a free-for-all, of the whole battle if nobody is named. While one is open, it changes that."""
    melee = current(play, *everyone)
    if melee is None:
        _open_one(play, rating, everyone, everyone)
        return
    if rating is not None:
        melee.rating = rating
    _admit(play, melee, everyone)
    names = listed(map(play.name, melee.members))
    _say(play, melee, f"The free-for-all deals {melee.rating} harm: {names}", everyone)


def admit(play: Play, everyone: Sequence[Someone]) -> None:
    _add(play, _open(play), everyone)


def release(play: Play, everyone: Sequence[Fighter]) -> None:
    melee = _open(play)
    for who in everyone:
        if who.id not in melee.members:
            raise Refusal(f"{who.name} is not in the free-for-all.")
        take_out(play, melee, who)
    play.say("battle", f"Out of the free-for-all: {listed(who.name for who in everyone)}", *everyone)


def _next_round(play: Play, last: FreeForAll, rating: int | None, near: Sequence[Someone]) -> FreeForAll:
    """Opens another round. Unless the MC named who was in the last, it takes in the whole battle again."""
    melee = _open_one(play, rating, [] if last.takes_all else _living(play, last), near)
    melee.round = last.round + 1
    return melee


def again(play: Play, rating: int | None = None) -> None:
    last = latest(play)
    if last is None or last.open:
        raise Refusal("Another round follows one that has been applied with ok.")
    _next_round(play, last, rating, [])


def _for_a_roll(play: Play, who: Pc) -> FreeForAll:
    """Returns the free-for-all that a PC rolls in. If none is open, their roll opens one."""
    last = latest(play, who)
    if last and last.open:
        return last
    if last and (last.takes_all or who.id in last.members):
        return _next_round(play, last, None, [who])
    melee = _open_one(play, None, [], [who])
    if len(melee.members) == 1:
        play.warn("Nobody else is in this free-for-all yet. Add them with: ffa join NAME NAME.")
    return melee


def join(play: Play, roll: Roll) -> None:
    who = play.get(roll.who, Pc)
    melee = _for_a_roll(play, who)
    if earlier := next((each for each in rolls.rolls_in(play, melee) if each.who == who.id), None):
        raise Refusal(
            f"{who.name} has already rolled for this round. To roll again, first: drop {earlier.number}."
        )
    _admit(play, melee, [who])
    roll.clash = melee.id


def outlook(world: World, melee: FreeForAll) -> list[str]:
    """Words what everyone would suffer, the worst first, as in `3 harm to Gull and Oss`."""
    groups: dict[str, list[str]] = {}
    for share in sorted(shares(world, melee), key=lambda share: (bool(share.spared_by), -share.harm)):
        groups.setdefault("spared:" if share.spared_by else f"{share.harm} harm to", []).append(
            share.who.name
        )
    return [f"{fate} {listed(names)}" for fate, names in groups.items()]


def preview(play: Play, melee: FreeForAll) -> None:
    play.say("forecast", f"As it stands: {'; '.join(outlook(play, melee))}", private=True)


def apply(play: Play, melee: FreeForAll) -> None:
    suffered, spared = shares(play, melee), _spared(play, melee)
    terms = mass(play, melee)
    said = f"The free-for-all deals {harm_from(terms)} harm"
    text = f"{said}: {spelled(terms)}" if len(terms) > 1 else said
    battle = battle_of(play, melee)
    play.say("harm", text, *(share.who for share in suffered), facts=battles.fought(battle), said=said)
    if waiting := yet_to_roll(play, melee):
        play.warn(f"{listed(pc.name for pc in waiting)} did not roll.")
    for share in suffered:
        if not share.harm:
            play.say("wounds", f"{share.who.name}: no harm ({share.sum})", share.who)
            tell = share.sum if share.spared_by else "no harm"
            play.tabulate(share.who, share.cells, tell, sum_=share.sum)
        if not share.spared_by:
            rolling.use_up(play, rolling.boons_for(play, share.who, ("suffer",), None))
        reckoning = wounds.Reckoning(share.cells, share.sum)
        wounds.suffer(play, share.who, share.harm, apart={*melee.members, *spared}, reckoning=reckoning)
    made, melee.open = rolls.rolls_in(play, melee), False
    for roll in made:
        settling.settle(play, roll)
    if battle is None:
        play.delete(melee)

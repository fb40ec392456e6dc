"""The chaotic free-for-all: everyone rolls and picks, and the mass suffers once."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.core.business import Roll
from mc_rules.core.play import Cell, Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Term, spelled, total
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.battle import battle
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.characters.armor import harm_from, own_armor, taken_off
from mc_rules.games.fallen_empires.model.entities import Fighter, FreeForAll, Pc
from mc_rules.moves import rolling, rolls, settling


class Share(NamedTuple):
    who: Fighter
    terms: list[Term]
    spared_by: list[str]
    armor: int

    @property
    def cells(self) -> dict[str, Cell]:
        """Its columns in a table of results, before any wound is marked."""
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


def current(world: World) -> FreeForAll | None:
    return next((melee for melee in world.all(FreeForAll) if melee.open), None)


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
    chaos, spared, found = Term(total(mass(world, melee)), "chaos"), _spared(world, melee), []
    for who in (world.get(id_, Fighter) for id_ in melee.members):
        warned = [Term(boon.amount, boon.label) for boon in rolling.boons_for(world, who, ("suffer",), None)]
        armor = own_armor(world, who)
        found.append(Share(who, [chaos, *taken_off(armor), *warned], spared.get(who.id, []), total(armor)))
    return found


def at_risk(world: World, melee: FreeForAll) -> list[int]:
    """Everyone in it, and the PCs who would suffer along with a band that is in it."""
    in_bands = [pc.id for pc in world.in_play(Pc) if pc.band in melee.members]
    return list(dict.fromkeys([*melee.members, *in_bands]))


def yet_to_roll(world: World, melee: FreeForAll) -> list[Pc]:
    rolled = {roll.who for roll in rolls.rolls_in(world, melee)}
    return [pc for id_ in melee.members if id_ not in rolled and (pc := world.find(id_, Pc))]


def _admit(play: Play, melee: FreeForAll, everyone: Sequence[Fighter]) -> None:
    battle.enter(play, *everyone)
    melee.members = list(dict.fromkeys([*melee.members, *(who.id for who in everyone)]))


def begin(play: Play, rating: int | None = None, everyone: Sequence[Fighter] = ()) -> FreeForAll:
    """With nobody named, it takes in the whole battle. While one is open, this changes that one."""
    melee = current(play)
    lead = "The free-for-all deals" if melee else "A free-for-all, dealing"
    if melee is None:
        everyone = everyone or [who for who in battle.in_sight(play) if not who.dead]
        if not everyone:
            raise Refusal("Say who is in it: ffa 2 NAME NAME.")
        last = play.one(FreeForAll) or FreeForAll()
        play.delete(*play.all(FreeForAll))
        melee = play.add(FreeForAll(rating=last.rating))
    melee.rating = melee.rating if rating is None else rating
    _admit(play, melee, everyone)
    play.say(
        "battle",
        f"{lead} {melee.rating} harm: {listed(map(play.name, melee.members))}",
        *everyone,
        facts=battle.fought(play),
    )
    return melee


def admit(play: Play, everyone: Sequence[Fighter]) -> None:
    _admit(play, _open(play), everyone)
    play.say(
        "battle",
        f"Into the free-for-all: {listed(who.name for who in everyone)}",
        *everyone,
        facts=battle.fought(play),
    )


def release(play: Play, everyone: Sequence[Fighter]) -> None:
    melee = _open(play)
    for who in everyone:
        if who.id not in melee.members:
            raise Refusal(f"{who.name} is not in the free-for-all.")
        battle.leave_melee(play, melee, who)
    play.say("battle", f"Out of the free-for-all: {listed(who.name for who in everyone)}", *everyone)


def again(play: Play, rating: int | None = None) -> FreeForAll:
    last = play.one(FreeForAll)
    if last is None or last.open:
        raise Refusal("Another round follows one that has been applied with ok.")
    standing = [who for id_ in last.members if not (who := play.get(id_, Fighter)).dead]
    melee = begin(play, rating, standing)
    melee.round = last.round + 1
    return melee


def join(play: Play, roll: Roll) -> None:
    who = play.get(roll.who, Pc)
    melee = current(play) or (again(play) if play.one(FreeForAll) else begin(play))
    if earlier := next((each for each in rolls.rolls_in(play, melee) if each.who == who.id), None):
        raise Refusal(
            f"{who.name} has already rolled for this round. To roll again, first: drop {earlier.number}."
        )
    _admit(play, melee, [who])
    roll.clash = melee.id


def outlook(world: World, melee: FreeForAll) -> list[str]:
    """`3 harm to Gull and Oss`, the worst first."""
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
    text = f"{said}: {spelled(terms)}" if terms[1:] else said
    play.say("harm", text, *(share.who for share in suffered), facts=battle.fought(play), said=said)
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

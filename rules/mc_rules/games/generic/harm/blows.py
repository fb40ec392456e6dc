"""Working a blow out, term by term: the attacker's own amount, their weapon, picks, and then armor."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mc_rules.battle.blows import Blow, as_changed, taken_off
from mc_rules.core import amounts
from mc_rules.core.dice import Formula
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.core.terms import Term, total
from mc_rules.games.generic.harm import arms
from mc_rules.games.generic.harm.entities import Striker, Summand
from mc_rules.games.generic.harm.format import INFLICT, SUFFER, rules_of
from mc_rules.moves.rolling import boons_for
from mc_rules.moves.traits import traits
from mc_rules.sheet import values
from mc_rules.sheet.types.worded import DiceField
from mc_rules.sheet.working_out import Trace, Working

PIERCING = "piercing"


@dataclass(frozen=True)
class _Reading(Working):
    """Takes each throw from those that a side has made, and notes any that it has yet to make."""

    thrown: Mapping[str, int] = field(default_factory=dict)
    wanted: dict[str, Formula] = field(default_factory=dict)

    def throw(self, dice: Formula) -> int:
        self.trace.throws += 1
        key = f"{self.purpose} {self.trace.throws} {dice}"
        if key not in self.thrown:
            self.wanted[key] = dice
        return self.thrown.get(key, dice.sums[0])


IGNORES_ARMOR = "ignores armor"


class Reckoning(NamedTuple):
    """A blow, and what else was learnt in working it out."""

    blow: Blow[Someone]
    wanted: dict[str, Formula]
    """The dice that have yet to be thrown, by their keys in `Striker.thrown`."""
    attacking: list[str]
    """The labels of the summands that come from the attacker's side."""
    hides_attack: bool
    hides_armor: bool
    """Whether the armor holds a number that players may not know."""


def _with_dice_written_out(world: World, who: Someone, amount: str) -> str:
    """Puts each field of dice into an amount as it is written, so that `d8+2` shows as two terms."""
    for name in amounts.parse(amount).names:
        own = values.fields_of(world, who).get(name)
        if isinstance(own, DiceField):
            written = f"({own.worth(world, who, name, None)})"
            amount = re.sub(rf"(?<![\w.-]){re.escape(name)}(?![\w.]|-\D)", written, amount, flags=re.I)
    return amount


class _Sum:
    """Works out the summands of one blow."""

    def __init__(self, world: World, side: Striker, foe: Striker) -> None:
        self.world, self.side, self.foe = world, side, foe
        self.wanted: dict[str, Formula] = {}
        self.unrolled: dict[str, str] = {}
        self.is_secret = False

    def terms(self, summand: Summand) -> list[Term]:
        who = self.world.get(summand.sheet, Someone)
        other = self.world.get(self.foe.who if who.id == self.side.who else self.side.who, Someone)
        reading = _Reading(
            self.world, who, other, purpose=summand.label, is_alone=True, thrown=self.side.thrown
        )
        found = []
        for amount, text in reading.terms(_with_dice_written_out(self.world, who, summand.amount)):
            if not (text and amounts.parse(text).has_dice):
                found.append(Term(amount, arms.label_for(text, summand.label)))
                continue
            found.append(Term(amount, label := f"{summand.label} ({text})"))
            if reading.wanted and label not in self.side.changed:
                is_own = summand.label == rules_of(self.world).word
                dice = text.replace(" ", "")
                self.unrolled[label] = dice if is_own else f"{dice} {summand.label}"
                self.wanted |= reading.wanted
        self.is_secret = self.is_secret or reading.trace.is_secret
        return [term for term in found if term.amount or term.label in self.unrolled]

    def each(self, summands: Sequence[Summand]) -> list[Term]:
        return [term for summand in summands for term in self.terms(summand)]

    def own(self, weapon: arms.Arm | None) -> list[Term]:
        """Returns a blow before any bonus: a total that was called, a move's, or the attacker's own."""
        side, harm = self.side, rules_of(self.world)
        if side.called is not None:
            return [Term(side.called, harm.word)]
        if side.instead:
            return self.terms(side.instead)
        found = self.terms(Summand(str(harm.deals), harm.word, side.who))
        if weapon and weapon.numbers.harm:
            return found + self.terms(Summand(weapon.numbers.harm, weapon.label, side.who))
        return found or self.terms(Summand(str(harm.unarmed), arms.UNARMED, side.who))


def _through_armor(side: Striker, armor: Sequence[Term], piercing: int) -> list[Term]:
    """Returns armor as it comes off a blow, and as much of the piercing as there is armor for."""
    found = as_changed(taken_off(armor), side)
    pierced = min(side.changed.get(PIERCING, piercing), max(-total(found), 0))
    return [*found, Term(pierced, PIERCING)] if pierced or PIERCING in side.changed else found


def _from_traits(world: World, side: Striker, victim: Someone) -> list[Summand]:
    attacker, move = world.get(side.who, Someone), world.move(side.move) if side.move else None
    return [
        Summand(trait.worked or str(trait.amount), own.name.lower(), side.who)
        for own, trait in traits(world, attacker, INFLICT, move, victim)
    ]


def _piercing(world: World, side: Striker, victim: Someone, weapon: arms.Arm | None) -> int:
    attacker, move = world.get(side.who, Someone), world.move(side.move) if side.move else None
    from_moves = total(each.term for each in traits(world, attacker, PIERCING, move, victim))
    return from_moves + (weapon.numbers.piercing if weapon else 0)


def _ignores_armor(side: Striker, weapon: arms.Arm | None) -> bool:
    summands = [*side.picked, *side.added, *([side.instead] if side.instead else [])]
    by_a_weapon = weapon is not None and weapon.numbers.ignores_armor
    return side.ap or by_a_weapon or any(each.ignores_armor for each in summands)


def reckon(world: World, side: Striker, foe: Striker) -> Reckoning:
    """Works out what one side inflicts on the other. Harm from nobody has its victim on both sides."""
    attacker, victim = world.get(side.who, Someone), world.get(foe.who, Someone)
    weapon, piercing, boons = None, side.piercing, boons_for(world, victim, (SUFFER,), attacker)
    summands = [*side.picked, *side.added, Summand(str(side.harm), "bonus", side.who)]
    suffered = [Term(boon.amount, boon.label) for boon in boons]
    if attacker.id != victim.id:
        weapon = None if side.instead else arms.weapon_of(world, attacker, side.weapon)
        piercing += _piercing(world, side, victim, weapon)
        giving = boons_for(world, attacker, (INFLICT,), victim)
        summands[:0] = _from_traits(world, side, victim)
        summands += [Summand(str(boon.amount), boon.label, side.who) for boon in giving]
        boons += giving

    working = _Sum(world, side, foe)
    attacking = [each for each in summands if each.sheet == side.who]
    terms = working.own(weapon) + working.each([s for s in attacking if s.label not in side.covered])
    terms += working.each([each for each in summands if each.sheet != side.who]) + suffered
    terms = as_changed(terms, side) or [Term(0, arms.UNARMED)]

    trace, is_ignored = Trace(), _ignores_armor(side, weapon)
    armor = arms.armor_of(world, victim, attacker, trace) + (
        [Term(foe.armor, "bonus armor")] if foe.armor else []
    )
    stopping = [] if is_ignored else _through_armor(side, armor, piercing)
    notes = [IGNORES_ARMOR] if is_ignored else []
    blow = Blow(attacker, victim, terms + stopping, notes, boons, -total(stopping), working.unrolled)
    labels = [each.label for each in attacking if each.amount != "0"]
    return Reckoning(blow, working.wanted, labels, working.is_secret, trace.is_secret)


def own_harm(world: World, who: Someone) -> str:
    """Words what someone deals with the weapon in hand, such as `d8+1`. It is blank if that is nothing."""
    working = _Sum(world, Striker(who=who.id), Striker(who=who.id))
    terms = working.own(arms.weapon_of(world, who))
    return Blow(who, who, terms, [], [], unrolled=working.unrolled).in_brief if terms else ""

"""Working out an amount against someone's sheet."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field, replace

from mc_rules.core import amounts
from mc_rules.core.business import Roll
from mc_rules.core.dice import Dice, Formula
from mc_rules.core.entities import Character, Someone
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term, total
from mc_rules.core.words import plain, signed
from mc_rules.moves import rolls
from mc_rules.sheet import lookups, values
from mc_rules.sheet.field import Holder
from mc_rules.sheet.format import TARGET


@dataclass
class Trace:
    """What working out an amount has come across."""

    throws: int = 0
    lacked_dice: bool = False
    """Whether some dice had to be taken at their average, because there were none to throw."""
    is_secret: bool = False
    """Whether it read a field that players may not see."""


@dataclass(frozen=True)
class Working:
    """The people that an amount is about, and its dice.

    A name is a stat or a field of `who`, a pool, or else a field of `target`. `target.NAME` is always the
    target's. A name that nobody there has is worth 0.
    """

    world: World
    who: Holder
    target: Someone | None = None
    dice: Dice | None = None
    """Throws the dice. To use dice that the table has rolled, give one that returns their faces."""
    given: Mapping[str, int] = field(default_factory=dict)
    """Further names that the caller supplies. They come before any field."""
    kept: MutableMapping[str, int] = field(default_factory=dict)
    """Each name and each throw as it first came out. Given again, it makes them come out the same."""
    purpose: str = ""
    """Tells this amount's throws from those of others that share `kept`."""
    trace: Trace = field(default_factory=Trace)
    is_alone: bool = False
    """Whether a name that `who` lacks is worth 0, and is not looked for on the target's sheet."""

    def terms(self, amount: int | str) -> list[Term]:
        """Returns the parts that an amount adds up to, each with its label."""
        return [Term(amount, "")] if isinstance(amount, int) else amounts.parse(amount).terms(self)

    def number(self, amount: int | str) -> int:
        return amounts.within_limit(total(self.terms(amount)))

    def value(self, name: str) -> int:
        if name in self.given:
            return self.given[name]
        key = f"{self.who.id} {name}"
        worth, source = self._worth(name)
        if isinstance(worth, str):
            return source.number(worth) if worth else 0
        return self.kept.setdefault(key, worth)

    def _worth(self, name: str) -> tuple[int | str, "Working"]:
        """Returns a name's number or its own amount, and the working in which that is to be read."""
        if name.startswith(TARGET):
            if self.target is None:
                return 0, self
            other = self.who if isinstance(self.who, Someone) else None
            return name.removeprefix(TARGET), replace(
                self, who=self.target, target=other, given={}, is_alone=True
            )
        key = values.declared(self.world).id_in_amounts(name, self.world.game.stats)
        if key in self.world.game.stats and isinstance(self.who, Character):
            return self.world.game.worked_stats.get(key) or self.who.stats.get(key, 0), self
        target_id = self.target.id if self.target else None
        holders: list[tuple[Holder, int | None]] = [(self.who, target_id), (self.world.campaign, None)]
        if self.target and not self.is_alone:
            holders.append((self.target, self.who.id))
        for holder, other_id in holders:
            if not (found := values.with_key(self.world, holder, key)):
                continue
            owner, sheet_field = found
            if not sheet_field.is_public(self.world, owner):
                self.trace.is_secret = True
            worth = sheet_field.worth(self.world, owner, key.rpartition(".")[2], other_id)
            return worth, replace(self, who=owner, given={}, is_alone=True)
        return 0, self

    def look_up(self, table: str, number: int) -> int:
        tables = values.declared(self.world).lookups
        return lookups.look_up(tables[table if table in tables else table.replace("_", "-")], number)

    def throw(self, dice: Formula) -> int:
        self.trace.throws += 1
        key = f"{self.purpose} throw {self.trace.throws} {dice}"
        if key in self.kept:
            return self.kept[key]
        if self.dice is None:
            self.trace.lacked_dice = True
            return (dice.sums[0] + dice.sums[-1]) // 2
        faces = dice.throw(self.dice)
        return self.kept.setdefault(key, sum(faces) - sum(dice.dropped(faces)))


def number(world: World, who: Holder, amount: int | str) -> int:
    """Works out an amount that has no target, such as a maximum."""
    return amount if isinstance(amount, int) else Working(world, who).number(amount)


def spelled(terms: list[Term]) -> str:
    """Writes the terms of an amount as a sum, such as `5 d8 +2 might −1 = 6`."""
    written = " ".join(f"{signed(term.amount)} {term.label}".strip() for term in terms).removeprefix("+")
    return written if len(terms) == 1 else f"{written} = {plain(total(terms))}"


def _kept_by(roll: Roll) -> dict[str, int]:
    """Returns what a roll remembers. A roll that follows from it has a copy of its facts, and its own id."""
    prefix = f"{roll.id} kept "
    return {key.removeprefix(prefix): value for key, value in roll.facts.items() if key.startswith(prefix)}


def _keep(roll: Roll, kept: Mapping[str, int]) -> None:
    roll.facts |= {f"{roll.id} kept {key}": value for key, value in kept.items()}


def remember(play: Play, roll: Roll) -> None:
    """Notes what the amounts of every band read as the dice fall, in case help changes the band later."""
    cause = rolls.cause_of(play, roll)
    working = Working(play, cause.who, cause.target)
    for effect in cause.move.every_effect():
        if effect.worked:
            working.terms(effect.worked)
    _keep(roll, working.kept)


def effect_of(play: Play, effect: Effect, cause: Cause, kept_as: str = "") -> Effect | None:
    """Returns an effect with its amount worked out, and tells of the sum. See `Game.worked_out`."""
    roll = cause.roll if kept_as else None
    kept = _kept_by(roll) if roll else {}
    working = Working(play, cause.who, cause.subject or cause.target, play.dice, kept=kept, purpose=kept_as)
    terms, trace = working.terms(effect.worked), working.trace
    what = effect.what or effect.do
    if trace.lacked_dice:
        play.foresee(f"Rolls for {what}: {effect.worked}")
        return None
    if roll:
        _keep(roll, kept)
    is_private = trace.is_secret or cause.move.group == "custom" or what in values.declared(play).hidden
    play.say("dice" if trace.throws else "reminder", f"For {what}: {spelled(terms)}", private=is_private)
    return effect.model_copy(update={"amount": amounts.within_limit(total(terms)), "worked": ""})

"""The types of field that hold a text: any text, one of some options, and dice."""

from abc import ABC
from collections.abc import Iterator
from typing import Any

from mc_rules.core.dice import read_formula
from mc_rules.core.entities import Someone
from mc_rules.core.game import Cause, Game
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import plain, signed
from mc_rules.sheet.field import ROLL_KEYS, Bearing, Holder, SheetField, option_among


class Worded(SheetField, ABC):
    """A field that holds one text."""

    holds = str

    def misfit(self, value: object) -> str:
        return "" if isinstance(value, str) else "text in quotes"

    def shown(self, world: World, who: Holder) -> str:
        return str(self.stored(who) or "")

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.shown(world, who)}

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        self.write(play, who, effect.text)

    def tell_value(self, play: Play, who: Holder, why: str = "") -> None:
        self.tell(play, who, self.news(play, who, why), "sheet")


class TextField(Worded, called="text"):
    """Any text. Its options are only suggestions."""

    uses = ("options",)


class ChoiceField(Worded, called="choice"):
    """One of its options, or none."""

    uses = ("options", *ROLL_KEYS)

    def misfit(self, value: object) -> str:
        if isinstance(value, str) and value and not option_among(self.options, value):
            return "one of its options"
        return super().misfit(value)

    def faults(self) -> Iterator[str]:
        if not self.options:
            yield "a choice needs `options`."
        yield from super().faults()

    def states(self, game: Game) -> list[str]:
        return [each.id for each in self.options]

    def shown(self, world: World, who: Holder) -> str:
        stored = super().shown(world, who)
        return known.name if (known := self.option(world.game, stored)) else stored

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.shown(world, who) or None}

    def in_force(self, world: World, who: Holder) -> list[Bearing]:
        chosen = self.shown(world, who)
        return [self.as_bearing(world.game, chosen)] if chosen else []

    def put(self, who: Holder, value: Any) -> None:
        """A game's own attribute holds None where nothing is chosen."""
        super().put(who, None if self.attribute and not value else value)

    def tell_value(self, play: Play, who: Holder, why: str = "") -> None:
        self.tell(play, who, self.news(play, who, why))


class DiceField(Worded, called="dice"):
    """Dice that can be rolled, such as d8+1. An amount that names the field rolls them."""

    is_rolled = True

    @property
    def names_in_amounts(self) -> tuple[str, ...]:
        return (self.id,)

    def worth(self, world: World, who: Holder, name: str, other: int | None) -> int | str:
        text = self.shown(world, who)
        # The field may once have had another type, and still hold words.
        return text.replace(" ", "") if read_formula(text) else 0

    def misfit(self, value: object) -> str:
        if isinstance(value, str) and value and not read_formula(value):
            return "dice such as 2d6+1"
        return super().misfit(value)

    def require(self, world: World, who: Holder, value: Any) -> None:
        if wanted := self.misfit(value):
            raise Refusal(f"“{value[:20]}” is not {wanted}.")

    def roll(self, play: Play, who: Holder, bonus: int = 0) -> None:
        """Rolls the dice. A preview has no dice to throw, and says what they could give."""
        text = self.shown(play, who)
        if not (formula := read_formula(text)):
            raise Refusal(f"{self.name} holds no dice yet. Set it first, as in: set {self.id}=d6.")
        bonus, said = bonus + formula.bonus, f"{self.label}, {text}"
        if play.dice is None:
            lowest, highest = formula.sums[0] + bonus, formula.sums[-1] + bonus
            play.foresee(f"Rolls {said}: from {plain(lowest)} to {plain(highest)}")
            return
        faces = formula.throw(play.dice)
        total = sum(faces) - sum(formula.dropped(faces)) + bonus
        parts = "+".join(map(str, faces)) + (f" {signed(bonus)}" if bonus else "")
        worked = parts if parts == str(total) else f"{parts} = {total}"
        person = who if isinstance(who, Someone) else None
        opening = f"{person.name} rolls" if person else "Rolled"
        play.say("dice", f"{opening} {said}: {worked}", person, total=total)

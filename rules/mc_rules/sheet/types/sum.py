"""The type of field that is worked out from others."""

from collections.abc import Iterator
from typing import Any

from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import plain
from mc_rules.sheet import working_out
from mc_rules.sheet.field import AmountUse, Countable, Holder


class SumField(Countable, called="sum"):
    """A number that follows its `amount`. A roll can add it, but nothing can change it or pay with it."""

    holds = type(None)
    uses = ("amount",)

    def misfit(self, value: object) -> str:
        return "left out, since the field is worked out"

    def faults(self) -> Iterator[str]:
        if self.amount is None:
            yield 'a sum needs `amount`, such as: amount = "level + 2".'
        yield from super().faults()

    def amounts(self) -> Iterator[AmountUse]:
        if isinstance(self.amount, str):
            yield AmountUse("amount", self.amount, (self.id,))

    def worth(self, world: World, who: Holder, name: str, other: int | None) -> int | str:
        return self.amount or 0

    def count(self, world: World, who: Holder, other: int | None = None) -> int:
        return working_out.number(world, who, self.amount or 0)

    def shown(self, world: World, who: Holder) -> str:
        return plain(self.count(world, who))

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.count(world, who)}

    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        return 0

    def require(self, world: World, who: Holder, value: Any) -> None:
        raise Refusal(f"{self.name} is worked out as {self.amount}. Change what it comes from.")

    def pay(self, play: Play, who: Holder, amount: int, cause: Cause) -> None:
        self.require(play, who, amount)

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        play.warn(f"{self.name} is worked out as {self.amount}, so it stays as it is.")

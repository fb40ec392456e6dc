"""The type of field that is on or off."""

from mc_rules.core.game import Cause, Game
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.sheet.field import ROLL_KEYS, Bearing, Holder, Markable


class SwitchField(Markable, called="switch"):
    """One box, which is marked by the field's own name."""

    holds = bool
    uses = ROLL_KEYS

    def misfit(self, value: object) -> str:
        return "" if isinstance(value, bool) else "true or false"

    def states(self, game: Game) -> list[str]:
        return [self.id, self.name.lower()]

    def is_on(self, who: Holder) -> bool:
        return bool(self.stored(who))

    def shown(self, world: World, who: Holder) -> str:
        return "yes" if self.is_on(who) else "no"

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.is_on(who)}

    def in_force(self, world: World, who: Holder) -> list[Bearing]:
        return [self] if self.is_on(who) else []

    def count(self, world: World, who: Holder, other: int | None = None) -> int:
        return 1 if self.is_on(who) else 0

    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        return 0 if self.is_on(who) else 1

    def pay(self, play: Play, who: Holder, amount: int, cause: Cause) -> None:
        self.write(play, who, True)

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        self.write(play, who, effect.amount > 0)

    def names(self, world: World, who: Holder, only_marked: bool) -> dict[str, str]:
        return {} if only_marked and not self.is_on(who) else {self.name: self.id}

    def mark(self, play: Play, who: Holder, name: str) -> None:
        self.write(play, who, True)

    def unmark(self, play: Play, who: Holder, name: str) -> None:
        self.write(play, who, False)

    def mark_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> int:
        turns_on = (effect.do == "mark") == (effect.amount > 0)
        if self.is_on(who) == turns_on:
            return 0
        self.write(play, who, turns_on)
        return effect.amount

"""What the types of field that have a maximum share."""

from abc import ABC
from collections.abc import Iterator

from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.sheet import values, working_out
from mc_rules.sheet.field import MAX, AmountUse, Countable, Holder


class Limited(Countable, ABC):
    """A field with a maximum, which may be worked out, and which a playbook may have its own of."""

    @property
    def plain_max(self) -> int | None:
        """The maximum, if the pack gives it as a number."""
        return self.max if isinstance(self.max, int) else None

    def max_for(self, world: World, who: Holder) -> int | str | None:
        """Returns the maximum as it is declared for someone, before it is worked out."""
        if isinstance(who, Character) and self.id in values.declared(world).with_own_max:
            playbook = values.playbook_of(world, who)
            return playbook.max.get(self.id, self.max) if playbook else self.max
        return self.max

    def most(self, world: World, who: Holder) -> int | None:
        declared = self.max_for(world, who)
        if isinstance(declared, str):
            return max(working_out.number(world, who, declared), self.min or 0)
        return declared

    def amounts(self) -> Iterator[AmountUse]:
        if isinstance(self.max, str):
            yield AmountUse("max", self.max, (self.id + MAX,))

    @property
    def names_in_amounts(self) -> tuple[str, ...]:
        return self.id, self.id + MAX

    def worth(self, world: World, who: Holder, name: str, other: int | None) -> int | str:
        return self.count(world, who, other) if name == self.id else self.most(world, who) or 0

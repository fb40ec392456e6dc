"""The type of field that holds a number and a note for each other person."""

from collections.abc import Iterator
from typing import Any

from mc_rules.campaign import people
from mc_rules.core.entities import Character, Someone, Tie
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import signed
from mc_rules.sheet import thresholds, values
from mc_rules.sheet.field import Holder
from mc_rules.sheet.types.counted import Bounded

TIE = "connection"
"""The kind of the event in which a tie changes."""


class TiesField(Bounded, called="ties"):
    """Bonds, strings or favors. A roll adds the tie with whoever it is aimed at."""

    holds = Tie
    can_be_a_pool = False
    needs_another = True

    @property
    def tie_name(self) -> str:
        """What one tie is called: "connection", where the field is named Connections."""
        return self.id if self.name.lower() == f"{self.id}s" else self.label

    def stored(self, who: Holder) -> list[Tie]:
        """Returns every tie, including any with someone who has been removed."""
        assert isinstance(who, Someone)
        return list(getattr(who, self.attribute) if self.attribute else who.ties.get(self.id, []))

    def ties(self, world: World, who: Holder) -> list[Tie]:
        """Returns the ties with those who are still in the campaign."""
        return [
            tie for tie in self.stored(who) if (other := world.find(tie.to, Someone)) and not other.removed
        ]

    def with_party(self, world: World, who: Someone) -> list[Tie]:
        """Returns the ties with every other PC too, since a tie is at its default until it is set."""
        start = self.start(world, who)
        unset = {pc.id: Tie(to=pc.id, value=start) for pc in world.in_play(Character) if pc.id != who.id}
        return list((unset | {each.to: each for each in self.ties(world, who)}).values())

    def shown(self, world: World, who: Holder) -> str:
        return ", ".join(f"{world.name(each.to)} {signed(each.value)}" for each in self.ties(world, who))

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: {world.name(each.to): each.value for each in self.ties(world, who)}}

    def amount(self, world: World, who: Holder, other: int | None = None) -> int:
        return next((each.value for each in self.stored(who) if each.to == other), self.start(world, who))

    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        return max(self.amount(world, who, other) - (self.least or 0), 0)

    def price(self, amount: int) -> str:
        return super().price(amount).removesuffix("s") if amount == 1 else super().price(amount)

    def put(self, who: Holder, value: Any) -> None:
        assert isinstance(who, Someone)
        if self.attribute:
            super().put(who, value)
        else:
            who.ties[self.id] = value

    def reset(self, who: Holder) -> None:
        assert isinstance(who, Someone)
        who.ties.pop(self.id, None)

    def pay(self, play: Play, who: Holder, amount: int, cause: Cause) -> None:
        self.add(play, who, -amount, cause)

    def add(self, play: Play, who: Holder, amount: int, cause: Cause) -> int:
        return self._change_by(play, who, Adjustment(amount), cause)

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        self._change_by(play, who, Adjustment(effect.amount, sets=True), cause)

    def _change_by(self, play: Play, who: Holder, change: Adjustment, cause: Cause) -> int:
        """Changes the tie with the other of a move's two people."""
        other = (cause.subject or cause.target) if who.id == cause.who.id else cause.who
        if isinstance(who, Someone) and other and other.id != who.id:
            return self.change(play, who, other, change)
        play.warn(f"Nobody else was named, so no {self.tie_name} changes.")
        return 0

    def change(
        self, play: Play, who: Someone, other: Someone, change: Adjustment | None, text: str | None = None
    ) -> int:
        """Changes the number of a tie, its note, or both. Returns how far the number moved."""
        people.require_two(who, other)
        if change and change.sets:
            self.require(play, who, change.amount)
        ties = self.stored(who)
        tie = next((each for each in ties if each.to == other.id), None)
        if tie is None:
            tie = Tie(to=other.id, value=self.start(play, who))
            ties.append(tie)
        by = change.on(tie.value) - tie.value if change else 0
        tie.value, taken, met = thresholds.walk(self, tie.value, by, self.bounds(play, who))
        if text is not None:
            tie.text = text
        self.put(who, ties)
        with thresholds.reaching(play, who, self, met, other):
            verb = "are" if self.tie_name.endswith("s") else "is"
            now = f"{verb} {signed(self.amount(play, who, other.id))}"
            self._tell_of(play, who, other, f"{now}: {text}" if text else now)
        if taken != by:
            play.warn(f"{self.name} stops at {signed(tie.value)}, with {abs(by - taken)} left over.")
        return taken

    def end(self, play: Play, who: Someone, other: Someone) -> None:
        self.put(who, [each for each in self.stored(who) if each.to != other.id])
        self._tell_of(play, who, other, "end" if self.tie_name.endswith("s") else "ends")

    def _tell_of(self, play: Play, who: Someone, other: Someone, news: str) -> None:
        said = f"{who.name}'s {self.tie_name} with {other.name} {news}"
        play.say(TIE, said, who, other, private=not self.is_public(who), field=self.id)


def every_tie(world: World, who: Someone) -> Iterator[tuple[TiesField, Tie]]:
    """Yields each of someone's ties, with the field that holds it."""
    for field in values.fields_that_are(TiesField, world, who):
        for tie in field.ties(world, who):
            yield field, tie

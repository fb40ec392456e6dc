"""The type of field that holds a number and some notes for each other person.

The first `Tie` with someone holds the number and the first note. Each further note is a further `Tie`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from mc_rules.campaign import people
from mc_rules.core import limits
from mc_rules.core.entities import Character, Someone, Tie
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import count, signed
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
        """Returns the tie with each person who is still in the campaign."""
        first: dict[int, Tie] = {}
        for tie in self.stored(who):
            if (other := world.find(tie.to, Someone)) and not other.removed:
                first.setdefault(tie.to, tie)
        return list(first.values())

    def notes(self, who: Holder, other: int) -> list[str]:
        return [tie.text for tie in self.stored(who) if tie.to == other and tie.text]

    @property
    def has_one_note(self) -> bool:
        """Whether a new note replaces the old, as it does where a game's own Python keeps the ties."""
        return bool(self.attribute)

    def with_party(self, world: World, who: Someone) -> list[Tie]:
        """Returns the ties with every other PC too, since a tie is at its default until it is set."""
        start = self.start(world, who)
        unset = {pc.id: Tie(to=pc.id, value=start) for pc in world.in_play(Character) if pc.id != who.id}
        return list((unset | {each.to: each for each in self.ties(world, who)}).values())

    def shown(self, world: World, who: Holder) -> str:
        return ", ".join(f"{world.name(each.to)} {signed(each.value)}" for each in self.ties(world, who))

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: {world.name(each.to): each.value for each in self.ties(world, who)}}

    def count(self, world: World, who: Holder, other: int | None = None) -> int:
        return next((each.value for each in self.stored(who) if each.to == other), self.start(world, who))

    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        return max(self.count(world, who, other) - (self.least or 0), 0)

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

    def _keep(self, who: Holder, other: int, value: int, notes: Sequence[str]) -> None:
        """Stores the tie with one person, in the place that it had among the others."""
        first, *further = notes or [""]
        own = [Tie(to=other, value=value, text=first), *(Tie(to=other, text=text) for text in further)]
        ties = self.stored(who)
        place = next((place for place, tie in enumerate(ties) if tie.to == other), len(ties))
        self.put(who, [*ties[:place], *own, *(tie for tie in ties[place:] if tie.to != other)])

    def _with_note(self, who: Someone, other: Someone, text: str | None, place: int | None) -> list[str]:
        """Returns the notes with a text added, or put in the `place` of one. With no text, that one goes."""
        notes = self.notes(who, other.id)
        if place is not None:
            if not 1 <= place <= len(notes):
                there = count(len(notes), "note")
                raise Refusal(f"{who.name} has {there} on {other.name} there, and so no note {place}.")
            notes[place - 1] = text or ""
        elif text is not None and self.has_one_note:
            notes = [text]
        elif text and text not in notes:
            notes.append(text)
        if len(notes) > limits.AT_ONCE:
            raise Refusal(f"A tie has at most {limits.AT_ONCE} notes. Erase one first, with erase=N.")
        return list(filter(None, notes))

    def change(
        self,
        play: Play,
        who: Someone,
        other: Someone,
        change: Adjustment | None,
        text: str | None = None,
        note: int | None = None,
    ) -> int:
        """Changes the number of a tie, its notes, or both. Returns how far the number moved."""
        people.require_two(who, other)
        if change and change.sets:
            self.require(play, who, change.amount)
        was, before = self.count(play, who, other.id), self.notes(who, other.id)
        by = change.on(was) - was if change else 0
        now, taken, met = thresholds.walk(
            thresholds.open_to(play, who, self), was, by, self.bounds(play, who)
        )
        self._keep(who, other.id, now, self._with_note(who, other, text, note))
        with thresholds.reaching(play, who, self, met, other):
            verb = "are" if self.tie_name.endswith("s") else "is"
            news = f"{verb} {signed(self.count(play, who, other.id))}"
            if text:
                news += f": {text}"
            elif note is not None:
                news += f", and no longer: {before[note - 1]}"
            self._tell_of(play, who, other, news)
        if taken != by:
            play.warn(f"{self.name} stops at {signed(now)}, with {abs(by - taken)} left over.")
        return taken

    def end(self, play: Play, who: Someone, other: Someone) -> None:
        self.put(who, [each for each in self.stored(who) if each.to != other.id])
        self._tell_of(play, who, other, "end" if self.tie_name.endswith("s") else "ends")

    def _tell_of(self, play: Play, who: Someone, other: Someone, news: str) -> None:
        said = f"{who.name}'s {self.tie_name} with {other.name} {news}"
        play.say(TIE, said, who, other, private=not self.is_public(play, who), field=self.id)


def every_tie(world: World, who: Someone) -> Iterator[tuple[TiesField, Tie]]:
    """Yields each of someone's ties, with the field that holds it."""
    for field in values.fields_that_are(TiesField, world, who):
        for tie in field.ties(world, who):
            yield field, tie

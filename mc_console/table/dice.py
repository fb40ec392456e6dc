"""The program's own dice, and the record of what they showed."""

import random
from collections.abc import Sequence

from mc_console.store.changes import FieldChange
from mc_rules.core.business import Roll
from mc_rules.core.dice import Dice, Die
from mc_rules.core.refusals import Refusal


def seeded(seed: int | None) -> Dice:
    """Returns dice that repeat for the same seed. With no seed, nobody can foresee them."""
    source = random.Random(seed)
    return lambda count=2, sides=6: tuple(source.randint(1, sides) for _ in range(count))


class RecordedDice:
    """Throws the dice of `source`, and keeps each die until it is collected for the log."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self._thrown: list[Die] = []

    def __call__(self, count: int = 2, sides: int = 6) -> tuple[int, ...]:
        # A source that only knows the usual two dice takes no arguments.
        faces = self._source() if (count, sides) == (2, 6) else self._source(count, sides)
        self._thrown += (Die(sides, face) for face in faces)
        return faces

    def collect(self) -> tuple[Die, ...]:
        thrown = tuple(self._thrown)
        self._thrown = []
        return thrown


class NoSuchDice(Refusal):
    """A line that is played again asks for dice that its entry never had."""


class DiceAgain:
    """Gives the dice of an entry once more, in the order that they fell."""

    def __init__(self, thrown: Sequence[Die]) -> None:
        self._left = list(thrown)

    def __call__(self, count: int = 2, sides: int = 6) -> tuple[int, ...]:
        taken = self._left[:count]
        self._left = self._left[count:]
        if [die.sides for die in taken] != [sides] * count:
            raise NoSuchDice("It would need dice that it did not have.")
        return tuple(die.face for die in taken)


def recovered(changes: Sequence[FieldChange]) -> list[Die]:
    """The dice of an entry from format 1, in which the program threw none but a new roll's two faces."""
    made = [each.after for each in changes if each.stored_as == Roll.stored_as and not each.field]
    thrown = [roll["thrown"] for roll in made if roll and roll.get("thrown")]
    return [Die(6, face) for form, faces in thrown if form == "faces" for face in faces]

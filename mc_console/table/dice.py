"""The program's own dice, and the record of what they showed."""

import random

from mc_rules.core.dice import Dice, Die


def seeded(seed: int | None) -> Dice:
    """With no seed, dice that nobody can foresee."""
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
        thrown, self._thrown = tuple(self._thrown), []
        return thrown

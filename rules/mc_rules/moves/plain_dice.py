"""Dice that belong to no move, such as 2d6+1."""

from typing import NamedTuple

from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import plain, signed

MOST_DICE, MOST_SIDES = 100, 1000


class Handful(NamedTuple):
    number: int = 2
    sides: int = 6
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}{signed(self.bonus) if self.bonus else ''}"


def roll(play: Play, dice: Handful | None = None, bonus: int = 0, why: str = "") -> None:
    """Rolls dice that belong to no move. A preview has none to throw, and says only what they could give."""
    dice = dice or Handful()
    dice = dice._replace(bonus=dice.bonus + bonus)
    if not (1 <= dice.number <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES):
        raise Refusal(f"Roll 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES:,} sides.")
    said = f"{dice} ({why})" if why else str(dice)
    if play.dice is None:
        least, most = dice.number + dice.bonus, dice.number * dice.sides + dice.bonus
        play.foresee(f"Rolls {said}: from {plain(least)} to {plain(most)}")
        return
    faces = play.dice(dice.number, dice.sides)
    total = sum(faces) + dice.bonus
    parts = "+".join(map(str, faces)) + (f" {signed(dice.bonus)}" if dice.bonus else "")
    worked = parts if parts == str(total) else f"{parts} = {plain(total)}"
    play.say("dice", f"Rolled {said}: {worked}", total=total)

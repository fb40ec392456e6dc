"""Numbers that were read as a called total, and were probably meant as something else."""

from collections.abc import Sequence

from mc_rules.core.business import Roll
from mc_rules.core.play import Play
from mc_rules.core.terms import Term, total
from mc_rules.core.words import plain, signed

_BEST_STAT = 4


def check_called(play: Play, roll: Roll, terms: Sequence[Term], instead: str = "") -> None:
    """Warns of a called total that the dice and `terms` cannot make.

    `instead` is another meaning that the game finds so likely that it is given for any total.
    """
    if roll.thrown is None or roll.thrown.form != "called":
        return
    formula = play.game.scale.formula
    called, bonus, sums = roll.thrown.values[0], play.game.scale.capped(total(terms)), formula.sums
    if called - bonus not in sums:
        dice = "two dice" if formula.kept == 2 else "the dice"
        reach = f"{dice} at {signed(bonus)} give {plain(sums[0] + bonus)} to {sums[-1] + bonus}"
        meaning = instead or _other_meaning(play, roll, called)
        play.warn(f"{called} is taken as the total, but {reach}. {meaning}")
    elif instead:
        play.warn(f"{called} is taken as the total. {instead}")


def _other_meaning(play: Play, roll: Roll, called: int) -> str:
    (tens, ones), formula = divmod(called, 10), play.game.scale.formula
    if roll.move in play.game.stats and called <= _BEST_STAT:
        return f"To change the stat, say set {roll.move}={called}."
    if called < formula.kept:
        return f"If it is a modifier, say +{called}."
    if called <= max(formula.sides) and formula.kept == 2:
        return f"If it is one die, give both faces; if it is their sum, put d before it: d{called}."
    if called in formula.sums:
        return f"If it is the dice with no bonus, put d before it: d{called}."
    if tens <= 6 and 1 <= ones <= 6:
        return f"If it is two faces, put a space between them: {tens} {ones}."
    return "If it holds another bonus, give the dice and then the bonus: 4 5 +1."

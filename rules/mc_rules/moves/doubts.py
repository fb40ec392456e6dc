"""Numbers that were read as a called total, and were probably meant as something else."""

from collections.abc import Sequence

from mc_rules.core.entities import Roll
from mc_rules.core.play import Play
from mc_rules.core.terms import Term, total
from mc_rules.core.words import plain, signed

_BEST_STAT = 4
_LEAST, _MOST = 2, 12


def check_called(play: Play, roll: Roll, terms: Sequence[Term], instead: str = "") -> None:
    """Warn of a called total that two dice and `terms` cannot make.

    `instead` is another meaning that the game finds so likely that it is given for any total.
    """
    if roll.thrown is None or roll.thrown.form != "called":
        return
    called, bonus = roll.thrown.values[0], total(terms)
    if not _LEAST <= called - bonus <= _MOST:
        reach = f"two dice at {signed(bonus)} give {plain(_LEAST + bonus)} to {_MOST + bonus}"
        meaning = instead or _other_meaning(play, roll, called)
        play.warn(f"{called} is taken as the total, but {reach}. {meaning}")
    elif instead:
        play.warn(f"{called} is taken as the total. {instead}")


def _other_meaning(play: Play, roll: Roll, called: int) -> str:
    tens, ones = divmod(called, 10)
    if roll.move in play.game.stats and called <= _BEST_STAT:
        return f"To change the stat, say set {roll.move}={called}."
    if called < _LEAST:
        return f"If it is a modifier, say +{called}."
    if called <= 6:
        return f"If it is one die, give both faces; if it is the dice alone, say d{called}."
    if called <= _MOST:
        return f"If it is the dice alone, say d{called}."
    if tens <= 6 and 1 <= ones <= 6:
        return f"If it is two faces, put a space between them: {tens} {ones}."
    return "If it holds another bonus, give the dice and then the bonus: 4 5 +1."

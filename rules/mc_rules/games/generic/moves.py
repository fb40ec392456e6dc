"""Making a move."""

from typing import Any

from mc_rules.core.business import Roll
from mc_rules.core.dice import Thrown
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import with_article
from mc_rules.games.generic.format import ANY, NONE
from mc_rules.moves import doubts, rolling
from mc_rules.sheet import bearing


def make(play: Play, who: Character, move: Move, target: Someone | None = None, **given: Any) -> None:
    finish(play, rolling.begin(play, who, move, target), **given)


def finish(
    play: Play,
    roll: Roll,
    thrown: Thrown | None = None,
    bonus: int = 0,
    stat: str | None = None,
    at_next: bool = False,
    **asked: Any,
) -> None:
    """Adds up a roll that has begun, and throws its dice."""
    who, move = play.get(roll.who, Character), play.move(roll.move)
    if not move.stat:
        rolling.aim_help(play, roll, at_next)
        rolling.use(play, roll)
        return

    def value(name: str) -> int:
        if name == ANY:
            word, first = play.game.words.stat, next(iter(play.game.stats), NONE)
            raise Refusal(f"{move.name} needs {with_article(word)}, as in: stat={first}.")
        return who.stats.get(name, 0)

    extra = bearing.asked_for(play, roll, bonus, **asked)
    term = rolling.stat_term(play, roll, stat, value, play.game.stat_name)
    terms = [*([] if roll.stat == NONE else [term]), *rolling.standing_terms(play, roll)]
    rolling.throw(play, roll, thrown, terms, extra, at_next)
    doubts.check_called(play, roll, terms)

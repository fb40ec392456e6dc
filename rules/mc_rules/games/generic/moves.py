"""Making a move, and lifting its result."""

from collections.abc import Sequence
from typing import Any

from mc_rules.core.dice import EDGES, Thrown
from mc_rules.core.entities import Character, Roll, Someone
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Term
from mc_rules.core.words import listed
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.format import ANY, NONE
from mc_rules.moves import doubts, late_help, rolling, rolls
from mc_rules.sheet import bearing, changing, marking, values
from mc_rules.sheet.format import MARKED, SheetField
from mc_rules.sheet.values import Holder

LIFT = "lift"
"""A roll's fact: how many bands it is moved up."""


def make(play: Play, who: Character, move: Move, target: Someone | None = None, **given: Any) -> None:
    finish(play, rolling.begin(play, who, move, target), **given)


def finish(
    play: Play,
    roll: Roll,
    thrown: Thrown | None = None,
    bonus: int = 0,
    stat: str | None = None,
    at_next: bool = False,
    plus: Sequence[str] = (),
    minus: Sequence[str] = (),
    named: Sequence[str] = (),
    advantage: bool = False,
    disadvantage: bool = False,
) -> None:
    """Adds up a roll that has begun, and throws its dice."""
    who, move = play.get(roll.who, Character), play.move(roll.move)
    if not move.stat:
        return rolling.use(play, roll)

    def value(name: str) -> int:
        if name == ANY:
            word, first = charter_of(play).words.stat, next(iter(play.game.stats), NONE)
            raise Refusal(
                f"{move.name} needs {'an' if word[0] in 'aeiou' else 'a'} {word}, as in: stat={first}."
            )
        return who.stats.get(name, 0)

    roll.facts |= {edge: 1 for edge, has in zip(EDGES, (advantage, disadvantage), strict=True) if has}
    roll.facts |= {bearing.NAMED + name: 1 for name in named}
    term = rolling.stat_term(play, roll, stat, value, play.game.stat_name)
    terms = [*([] if roll.stat == NONE else [term]), *rolling.standing_terms(play, roll)]
    extra = [Term(bonus, "modifier")] if bonus else []
    extra += [bearing.signed_term(play, roll, name, 1) for name in plus]
    extra += [bearing.signed_term(play, roll, name, -1) for name in minus]
    rolling.throw(play, roll, thrown, terms, extra, at_next)
    return doubts.check_called(play, roll, terms)


def _move_band(play: Play, roll: Roll, bands: int) -> int:
    """Returns how many bands it could move."""
    every = play.game.scale.bands(play.move(roll.move).advanced is not None)
    at = every.index(roll.band) if roll.band in every else len(every) - 1
    if moved := max(-at, min(bands, len(every) - 1 - at)):
        roll.facts[LIFT] = roll.facts.get(LIFT, 0) + moved
        late_help.amend(play, roll)
    return moved


def _pays(play: Play, who: Holder, field: SheetField) -> bool:
    """A number loses 1, and anything with boxes gains a mark. Returns whether it could."""
    if field.type in MARKED:
        free = [o.name for o in values.options(play, field) if marking.has_room(play, who, field, o.name)]
        if free:
            marking.mark(play, who, field, free[0])
        return bool(free)
    if field.type == "switch":
        if is_free := not values.is_on(field, who):
            changing.write(play, field, True, who)
        return is_free
    fills, now = field.type in ("track", "clock"), values.number(field, who)
    if can := now < (field.max or 0) if fills else now > (field.least or 0):
        changing.move_by(play, who, field, 1 if fills else -1, "to lift a roll")
    return can


def lift(play: Play, who: Character, bands: int, field: str | None = None, free: bool = False) -> None:
    if not (roll := rolls.latest(play, who)):
        raise Refusal(f"{who.name} has not rolled yet.")
    if not _move_band(play, roll, bands):
        raise Refusal(f"{rolls.summary(play, roll)}. It goes no {'higher' if bands > 0 else 'lower'}.")
    keys = [field] if field else charter_of(play).rolls.lift if bands > 0 and not free else ()
    holders: tuple[Holder, ...] = (who, play.campaign)
    payers = [(h, found) for key in keys for h in holders if (found := values.fields_of(play, h).get(key))]
    if keys and not any(each.type != "ties" and _pays(play, holder, each) for holder, each in payers):
        raise Refusal(
            f"{who.name} has no {listed(keys, 'or')} left to pay with. To lift it anyway: lift free."
        )


def lift_effect(play: Play, effect: Effect, cause: Cause) -> int:
    who = cause.on(effect)
    theirs = [r for r in play.all(Roll) if who and r.who == who.id and r.thrown and r is not cause.roll]
    if not theirs:
        play.warn(f"There is no roll for {cause.move.name.lower()} to move.")
        return 0
    return _move_band(play, theirs[-1], effect.amount)

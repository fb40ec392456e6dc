"""Moving a roll's result by a band, and shifting one stat up and another down."""

from collections.abc import Sequence

from mc_rules.campaign import people
from mc_rules.core.business import Roll
from mc_rules.core.dice import Band
from mc_rules.core.entities import Character
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed, signed
from mc_rules.moves import late_help, rolls, settling
from mc_rules.sheet import bearing, paying, values
from mc_rules.sheet.field import Countable, Holder
from mc_rules.sheet.worked_stats import require_settable

LIFT = "lift"
"""A roll's fact: how many bands it is moved up."""


def _bands(world: World, roll: Roll) -> list[Band]:
    return world.game.scale.bands(world.game.can_be_advanced(world, roll))


def lifted(world: World, roll: Roll, band: Band) -> Band:
    """Returns the band that a roll ends in, if its total falls in `band`."""
    if not (by := roll.facts.get(LIFT)):
        return band
    bands = _bands(world, roll)
    return bands[max(0, min(bands.index(band) + by, len(bands) - 1))]


def _move_band(play: Play, roll: Roll, bands: int) -> int:
    """Returns how many bands it could move."""
    every = _bands(play, roll)
    at = every.index(roll.band) if roll.band in every else len(every) - 1
    if moved := max(-at, min(bands, len(every) - 1 - at)):
        roll.facts[LIFT] = roll.facts.get(LIFT, 0) + moved
        late_help.amend(play, roll)
    return moved


def lift(play: Play, who: Character, bands: int, field: str | None = None, free: bool = False) -> None:
    """Moves a PC's last result. A lift is paid for with `field`, or else with one that the game names."""
    if not (roll := rolls.latest(play, who)):
        raise Refusal(f"{who.name} has not rolled yet.")
    if not _move_band(play, roll, bands):
        raise Refusal(f"{rolls.summary(play, roll)}. It goes no {'higher' if bands > 0 else 'lower'}.")
    if field:
        _pay_for_lift(play, who, [field])
    elif bands > 0 and not free and (usual := values.declared(play).rolls.lift):
        _pay_for_lift(play, who, usual)


def can_rise(world: World, roll: Roll) -> bool:
    return roll.band in _bands(world, roll)[:-1]


def able_to_pay(world: World, who: Character, keys: Sequence[str]) -> list[tuple[Holder, Countable]]:
    """Lists those of some fields that could pay for a lift, each with its holder."""
    found = filter(None, (paying.payer(world, who, key) for key in keys))
    return [
        (holder, field)
        for holder, field in found
        if not field.needs_another and field.left(world, holder) > 0
    ]


def _pay_for_lift(play: Play, who: Character, keys: Sequence[str]) -> None:
    """Pays with the first of these fields that can."""
    able = able_to_pay(play, who, keys)
    if not able:
        raise Refusal(
            f"{who.name} has no {listed(keys, 'or')} left to pay with. To lift it anyway: lift free."
        )
    holder, field = able[0]
    field.pay_at_once(play, holder, Cause(Move(name="To lift a roll"), who))


def lift_effect(play: Play, effect: Effect, cause: Cause) -> int:
    who = cause.on(effect)
    theirs = [r for r in play.all(Roll) if who and r.who == who.id and r.thrown and r is not cause.roll]
    if not theirs:
        play.warn(f"There is no roll for {cause.move.name.lower()} to move.")
        return 0
    return _move_band(play, theirs[-1], effect.amount)


def limit_passed(value: int, least: int | None, most: int | None) -> int | None:
    """Returns the limit that a stat's value lies beyond, if it lies beyond one."""
    if least is not None and value < least:
        return least
    return most if most is not None and value > most else None


def shift(play: Play, who: Character, up: str, down: str, by: int = 1) -> None:
    """Moves one stat up and another down. If either cannot move, neither does.

    A shift that would pass a limit is refused, unless the game says what happens in its place.
    """
    if up == down or by < 1:
        raise Refusal("A shift takes two different stats, and moves them by 1 or more.")
    stopped = ""
    for stat, change in ((up, by), (down, -by)):
        require_settable(play, stat)
        (least, most), now = play.game.stat_limits(stat), who.stats.get(stat, 0)
        name = f"{who.name}'s {play.game.stat_name(stat)}"
        if locks := [field for field in bearing.marks_on(play, who, stat) if field.locks]:
            raise Refusal(f"{name} cannot shift while it is marked ({locks[0].label}).")
        passed = (
            limit_passed(now + change, None, most) if change > 0 else limit_passed(now + change, least, None)
        )
        if passed is not None and not stopped:
            stopped = f"{name} is {signed(now)}, and stops at {signed(passed)}"
    if not stopped:
        people.raise_stat(play, who, up, by, None)
        people.raise_stat(play, who, down, -by, None)
    elif instead := values.declared(play).shifts.past_limit:
        play.say("sheet", f"{stopped}, so nothing shifts", who)
        settling.run(play, instead, Cause(Move(name="A shift past the limit"), who))
    else:
        raise Refusal(f"{stopped}.")

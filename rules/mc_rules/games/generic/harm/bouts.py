"""Blows that wait to be applied: opening one, giving it dice or a total, and landing it."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from mc_rules.battle import battles, exchanges, joining
from mc_rules.core.dice import Formula, read_formula
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import count, listed
from mc_rules.games.generic.gear import Carrier
from mc_rules.games.generic.harm import arms, suffering
from mc_rules.games.generic.harm.blows import Reckoning, reckon
from mc_rules.games.generic.harm.entities import Bout, Striker
from mc_rules.games.generic.harm.format import rules_of
from mc_rules.moves import moment, rolling, rolls
from mc_rules.sheet import changing
from mc_rules.sheet.types.worded import DiceField

Open = tuple[Bout, Striker]
"""An open exchange, and the side of it that strikes."""


def reckoning_of(world: World, bout: Bout, side: Striker) -> Reckoning:
    return reckon(world, side, bout.facing(side))


def open_blows(world: World, attacker: Someone | None = None, victim: Someone | None = None) -> list[Open]:
    """Lists this scene's open blows, newest first: all of them, or those by someone or at someone."""
    return [
        (bout, side)
        for bout in reversed(world.all(Bout))
        for side in bout.sides
        if side.strikes
        and (attacker is None or side.who == attacker.id)
        and (victim is None or bout.facing(side).who == victim.id)
        and moment.is_current(world, bout)
    ]


def lacking_dice(world: World, who: Someone) -> list[Open]:
    return [each for each in open_blows(world, who) if reckoning_of(world, *each).wanted]


def preview(play: Play, bout: Bout) -> None:
    if sums := exchanges.forecast_of(play, bout):
        play.say("forecast", sums, private=True)


def strike(play: Play, side: Striker, target: Someone, answer: Striker | None = None) -> Bout:
    """Opens a blow at someone. With an `answer`, they strike back."""
    who = play.get(side.who, Someone)
    joining.engage(play, who, target)
    bout = play.add(Bout(sides=(side, answer or Striker(who=target.id, strikes=False))))
    who.acted = play.number
    facts = battles.fought(battles.holding(play, who.id))
    words = f"trades blows with {target.name}" if answer else f"strikes at {target.name}"
    play.say("battle", who.does(words), who, target, facts=facts)
    return bout


def in_words(dice: Formula) -> str:
    return f"d{dice.sides[0]}" if len(dice.sides) == 1 else str(dice)


def _kept_sum(dice: Formula, faces: Sequence[int]) -> int:
    for face, sides in zip(faces, dice.sides, strict=True):
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}. For a total with its bonuses, say: deal {face}.")
    return sum(faces) - sum(dice.dropped(faces))


def _sums_of(wanted: Sequence[Formula], numbers: Sequence[int]) -> list[int]:
    """Returns what each handful of dice came to, from every face or else from one sum for each."""
    every = sum(len(dice.sides) for dice in wanted)
    if len(numbers) == every:
        faces = iter(numbers)
        return [_kept_sum(dice, list(islice(faces, len(dice.sides)))) for dice in wanted]
    if len(numbers) == len(wanted) and all(n in dice.sums for n, dice in zip(numbers, wanted, strict=True)):
        return list(numbers)
    names = listed(map(in_words, wanted))
    raise Refusal(f"The blow takes {names}. Give {count(every, 'face')}, or for its total, say: deal N.")


def _throw(play: Play, bout: Bout, side: Striker, faces: Sequence[int] = ()) -> bool:
    """Gives a blow its dice: the table's `faces`, or the program's. False if a preview has none to throw."""
    wanted = reckoning_of(play, bout, side).wanted
    if wanted and not faces:
        if play.dice is None:
            unrolled = reckoning_of(play, bout, side).blow.sum
            play.foresee(f"Rolls {play.name(side.who)}'s {rules_of(play).word}: {unrolled}")
            return False
        faces = [face for dice in wanted.values() for face in dice.throw(play.dice)]
    side.thrown |= dict(zip(wanted, _sums_of(list(wanted.values()), faces), strict=True))
    return True


def _call(play: Play, bout: Bout, side: Striker, amount: int) -> None:
    """Takes a total for all that the attacker adds as things stand. A later pick still changes it."""
    side.called, side.covered, side.changed = None, [], {}
    side.covered, side.called = reckoning_of(play, bout, side).attacking, amount


def _arm(play: Play, side: Striker, weapon: str, ap: bool, piercing: int) -> None:
    who = play.get(side.who, Someone)
    if weapon and isinstance(who, Carrier):
        side.weapon = arms.named(who, weapon)
    side.ap, side.piercing = side.ap or ap, piercing or side.piercing


def hit(
    play: Play,
    who: Someone,
    target: Someone,
    faces: Sequence[int] = (),
    bonus: int = 0,
    weapon: str = "",
    ap: bool = False,
    piercing: int = 0,
) -> None:
    """Shows someone's blow, which `ok` applies. If a move has opened it already, this is that blow."""
    waiting = [
        (bout, side)
        for bout, side in open_blows(play, who, target)
        if side.move or reckoning_of(play, bout, side).wanted
    ]
    if waiting:
        bout, side = waiting[0]
        play.say(
            "battle", f"{who.name}'s blow at {target.name} is open, as number {bout.number}", private=True
        )
    else:
        bout = strike(play, Striker(who=who.id), target)
        side = bout.sides[0]
    _arm(play, side, weapon, ap, piercing)
    side.harm += bonus
    if faces:
        _take_numbers(play, bout, side, faces)
    preview(play, bout)


def _take_numbers(play: Play, bout: Bout, side: Striker, numbers: Sequence[int]) -> None:
    """Takes numbers as the dice that a blow lacks, or as all its dice afresh. With no dice, it is a total."""
    if not reckoning_of(play, bout, side).wanted:
        side.thrown, side.called, side.covered = {}, None, []
    if reckoning_of(play, bout, side).wanted:
        _throw(play, bout, side, numbers)
    elif len(numbers) == 1:
        _call(play, bout, side, numbers[0])
    else:
        raise Refusal(f"{play.name(side.who)}'s blow has no dice. Give one number, or none.")


def give_dice(play: Play, who: Someone, faces: Sequence[int] = (), number: int | None = None) -> None:
    """Gives someone's open blow the faces that the table rolled, or with none, has the program roll."""
    found = [*lacking_dice(play, who), *(open_blows(play, who) if faces else ())]
    if number is not None:
        numbered = (bout for bout in play.all(Bout) if bout.number == number)
        found = [
            (bout, side) for bout in numbered for side in bout.sides if side.strikes and side.who == who.id
        ]
    if not found:
        raise Refusal(f"No blow of {who.name}'s is waiting for dice. To strike one, say: hit NAME.")
    bout, side = found[0]
    if faces:
        _take_numbers(play, bout, side, faces)
    elif not _throw(play, bout, side):
        return
    play.say("battle", f"{who.name}'s dice are in, and number {bout.number} waits for ok", private=True)
    preview(play, bout)


def roll_field(play: Play, who: Someone, field: DiceField, faces: Sequence[int] = (), bonus: int = 0) -> None:
    """Rolls the dice of a field that blows are dealt with: for their open blow, if one lacks its dice.

    Faces that are given for an open blow which has its dice already take their place.
    """
    if waiting := lacking_dice(play, who) or (open_blows(play, who) if faces else []):
        _, side = waiting[0]
        side.harm += bonus
        give_dice(play, who, faces)
    elif faces:
        raise Refusal(
            f"No blow of {who.name}'s is open. For one that has landed, undo, and after their name say: "
            f"dice {' '.join(map(str, faces))}. For a new one: deal N to NAME, or hurt N."
        )
    else:
        changing.roll(play, field, who, bonus)


def apply(play: Play, bout: Bout) -> None:
    """Lands an exchange. The program throws whatever dice the table has not."""
    are_thrown = [_throw(play, bout, side) for side in bout.sides if side.strikes]
    if all(are_thrown):
        exchanges.land(play, bout)


def land_at_once(play: Play, side: Striker, victim: Someone, offers_the_move: bool = True) -> None:
    """Lands harm that needs no dice and belongs to no exchange."""
    reckoning = reckon(play, side, Striker(who=victim.id))
    suffering.tell(play, reckoning)
    rolling.use_up(play, reckoning.blow.boons)
    suffering.suffer(play, victim, reckoning.blow.harm, reckoning.blow.attacker, offers_the_move)


def _is_ready(world: World, bout: Bout) -> bool:
    """Tells whether every blow of an exchange has been called, and no pick is owed."""
    for roll in rolls.rolls_in(world, bout):
        if len(roll.picks) < rolls.picks_allowed(world, roll) and not rolls.result_of(world, roll).optional:
            return False
    return all(side.called is not None for side in bout.sides if side.strikes)


def _rolled(play: Play, amount: str) -> int | None:
    """Throws dice such as d6+1. A preview has none to throw, and says so."""
    dice = read_formula(amount)
    assert dice is not None
    if play.dice is None:
        play.foresee(f"Rolls {amount} {rules_of(play).word}")
        return None
    faces = dice.throw(play.dice)
    result = max(sum(faces) - sum(dice.dropped(faces)) + dice.bonus, 0)
    play.say("dice", f"Rolled {amount}: {result}", total=result)
    return result


def hurt(
    play: Play,
    who: Someone,
    amount: int | str,
    by: Someone | None = None,
    weapon: str = "",
    ap: bool = False,
    piercing: int = 0,
) -> None:
    """Marks an amount, less armor. If a blow at them is open, this is its total, and not a second blow."""
    if (called := amount if isinstance(amount, int) else _rolled(play, amount)) is None:
        return
    waiting = [each for each in open_blows(play, by, who) if each[1].called is None]
    # With no attacker named, a fall or a trap is not to be mistaken for a blow from long ago.
    waiting = [each for each in waiting if by or each[0].number in play.state.recent]
    if not waiting:
        side = Striker(who=(by or who).id)
        _arm(play, side, weapon, ap, piercing)
        side.covered, side.called = reckon(play, side, Striker(who=who.id)).attacking, called
        land_at_once(play, side, who)
        return
    bout, side = waiting[0]
    _arm(play, side, weapon, ap, piercing)
    _call(play, bout, side, called)
    if _is_ready(play, bout):
        apply(play, bout)
        return
    text = f"{play.name(side.who)}'s blow is {called} before armor. Number {bout.number} waits for ok"
    play.say("battle", text, private=True)
    preview(play, bout)


def deal(
    play: Play, who: Someone, amount: int | str | None = None, target: Someone | None = None, **how: Any
) -> None:
    """Deals an amount, or with none, strikes a blow.

    The target is by default whoever their open blow is at, or the only one whom they face.
    """
    if target is None:
        struck = [play.get(bout.facing(side).who, Someone) for bout, side in open_blows(play, who)]
        likely = struck[:1] or battles.facing(play, who)
        if len(likely) != 1:
            raise Refusal(f"Say who takes it, as in: deal {amount or 3} to NAME.")
        target = likely[0]
    if amount is None:
        hit(play, who, target, **how)
        return
    joining.engage(play, who, target)
    who.acted = play.number
    hurt(play, target, amount, who, **how)

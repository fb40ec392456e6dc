"""What ends a guard: a new guard roll, a death, or leaving."""

from collections.abc import Sequence

from mc_rules.core.business import Boon
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.model.vocabulary import GUARDING


def _standing(world: World) -> list[Boon]:
    return [boon for boon in world.peek(Boon) if boon.kind in GUARDING]


def _end(play: Play, boons: Sequence[Boon]) -> None:
    for boon in boons:
        if boon.kind == "guard":
            over = "" if boon.other is None else f" over {play.name(boon.other)}"
            play.say("modifier", f"{play.name(boon.who)}'s guard{over} ends", play.get(boon.who, Someone))
            play.mention(boon.other)
    play.delete(*boons)


def stands_guard(move: Move) -> bool:
    return any((effect.do, effect.what) == ("boon", "guard") for effect in move.every_effect())


def end_before_a_new_roll(play: Play, move: Move, guard: Someone) -> None:
    """Ends someone's guard as they roll to stand another, whatever that roll gives."""
    if stands_guard(move):
        _end(play, [boon for boon in _standing(play) if boon.who == guard.id])


def end_on_leaving(play: Play, who: Someone) -> None:
    """Ends the guard that someone stands, and any that is stood over them."""
    _end(play, [boon for boon in _standing(play) if boon.involves(who.id)])


def end_for_the_fallen(play: Play) -> None:
    """Ends the guards of whoever this step has left dead, or away from the table."""
    for who in play.touched(Someone):
        if who.dead or (isinstance(who, Character) and not who.here):
            end_on_leaving(play, who)

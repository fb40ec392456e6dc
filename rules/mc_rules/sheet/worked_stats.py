"""Stats that are worked out from the sheet, such as a modifier from a score."""

from mc_rules.core.entities import Character
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.sheet import working_out


def settable(world: World) -> tuple[str, ...]:
    """Returns the stats that are not worked out."""
    return tuple(stat for stat in world.game.stats if stat not in world.game.worked_stats)


def require_settable(world: World, stat: str) -> None:
    if amount := world.game.worked_stats.get(stat):
        raise Refusal(f"{world.game.stat_name(stat)} is worked out as {amount}. Change what it comes from.")


def follow(play: Play) -> None:
    """Brings every PC's worked stats up to date. They are stored, so that all else reads them as any stat."""
    for seen in play.peek(Character):
        for stat, amount in play.game.worked_stats.items():
            value = working_out.number(play, seen, amount)
            if value == seen.stats.get(stat):
                continue
            who = play.get(seen.id, Character)
            who.stats[stat] = value
            if who.id in play.state.entities:
                play.say("sheet", f"{who.name}: {play.game.stat_name(stat)} is now {signed(value)}", who)

"""The table as plain data, for `dump`.

It holds no entry's number and no id, so two ways of typing one thing dump the same.
"""

from typing import Any

from mc_console.line.grammar import Lines
from mc_rules.core.entities import Character, Roll, Someone, Threat
from mc_rules.core.state import World
from mc_rules.moves import boons, holds, rolls


def dump_table(world: World, lines: Lines) -> dict[str, Any]:
    return {
        "game": world.game.id,
        "session": world.campaign.session,
        "phase": world.campaign.phase,
        "characters": [dump_person(world, lines, who) for who in world.all(Character)],
        "threats": [dump_person(world, lines, who) for who in world.all(Threat)],
    }


def dump_person(world: World, lines: Lines, who: Character | Threat) -> dict[str, Any]:
    """The keys that every game has, and then the game's own. A game with gear or debts fills those in."""
    anyone = {"name": who.name, "dead": who.dead, "gear": [], "debts": {}}
    if isinstance(who, Threat):
        clocks = {clock.name: clock.hour for clock in who.clocks}
        return anyone | {"present": not who.away, "clocks": clocks} | lines.dump_threat(world, who)
    roll = rolls.latest(world, who)
    character = {
        "present": not who.absent,
        "clocks": {},
        "stats": dict(who.stats),
        "xp": who.xp,
        "forward": boons.standing(world, who, "forward"),
        "ongoing": boons.standing(world, who, "ongoing"),
        "hold": sum(hold.left for hold in holds.held_by(world, who)),
        "last_roll": _dump_roll(world, roll) if roll else None,
    }
    return anyone | character | lines.dump_character(world, who)


def _dump_roll(world: World, roll: Roll) -> dict[str, Any]:
    target = world.find(roll.other, Someone)
    return {
        "stat": roll.stat,
        "total": roll.total,
        "result": roll.band,
        "move": world.move(roll.move).name,
        "target": target.name if target else None,
        "picks": _picks(world, roll),
    }


def _picks(world: World, roll: Roll) -> list[str]:
    """Each as `pick` takes it, in the sheet's order."""
    options = rolls.options_of(world, roll)
    return [
        (options[place].word if place in options else str(place))
        + ("" if subject is None else f":{world.name(subject)}")
        for place, subject in sorted(roll.picks)
    ]

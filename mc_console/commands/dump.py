"""The table as plain data, for `dump`.

It holds no entry's number and no id, so two ways of typing one thing dump the same.
"""

from typing import Any

from mc_console.line.grammar import Lines
from mc_rules.battle import battles
from mc_rules.campaign import links
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Named, Owner, Prepared, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.story import THINGS, Discovery, Front, Thing
from mc_rules.moves import boons, holds, rolls
from mc_rules.sheet import values
from mc_rules.story import clues, notes, scenes, things


def dump_table(world: World, lines: Lines) -> dict[str, Any]:
    return {
        "game": world.game.id,
        "session": world.campaign.session,
        "phase": world.campaign.phase,
        "characters": [dump_person(world, lines, who) for who in world.all(Character)],
        "threats": [dump_person(world, lines, who) for who in world.all(Threat)],
        **{kind.plural(): [_dump_thing(world, each) for each in world.all(kind)] for kind in THINGS},
        "sheet": values.dumped(world, world.campaign),
        **_dump_owned(world.campaign),
        "scene": {
            "title": scenes.title(world),
            "place": _name(scenes.place(world)),
            "present": [who.name for who in scenes.present(world)],
        },
    }


def _name(named: Named | None) -> str | None:
    return named.name if named and not named.removed else None


def _dump_owned(who: Owner) -> dict[str, Any]:
    """A clock that is read in hours gives its hour, and any other how many are filled."""
    return {"stakes": list(who.stakes), "clocks": {clock.name: clock.mark for clock in who.clocks}}


def _dump_named(world: World, who: Named) -> dict[str, Any]:
    return {
        "name": who.name,
        "other_names": list(who.other_names),
        "at": _name(things.place_of(world, who)),
        "notes": [note.text for note in notes.notes_on(world, who)],
        **_dump_owned(who),
        "links": {other.name: links.label_of(who, other.id) for other in links.linked_to(world, who)},
    }


def _dump_prep(world: World, who: Prepared) -> dict[str, Any]:
    return _dump_named(world, who) | {
        "description": who.description,
        "met": who.met,
        "front": _name(things.front_of(world, who)),
    }


def _dump_thing(world: World, thing: Thing) -> dict[str, Any]:
    dumped = _dump_prep(world, thing)
    dumped |= {detail.field: None if detail.is_a_name else "" for detail in thing.details}
    dumped |= {detail.field: things.as_text(value) for detail, value in things.details_of(world, thing)}
    if isinstance(thing, Discovery):
        finders = [who.name for who in clues.finders(world, thing)]
        dumped |= {"met": thing.revealed, "revealed": thing.revealed, "found_by": finders}
    if isinstance(thing, Front):
        dumped["members"] = [each.name for each in things.members(world, thing)]
    return dumped


def dump_person(world: World, lines: Lines, who: Character | Threat) -> dict[str, Any]:
    """The keys that every game has, and then the game's own. A game with gear or debts fills those in."""
    anyone = {"name": who.name, "dead": who.dead, "gear": [], "debts": {}, "sheet": values.dumped(world, who)}
    anyone["scene"] = scenes.whereabouts(world, who) or None
    anyone["side"] = battles.side_number(world, who)
    anyone["facing"] = [other.name for other in battles.facing(world, who)]
    if isinstance(who, Threat):
        return anyone | {"present": not who.away} | _dump_prep(world, who) | lines.dump_threat(world, who)
    roll = rolls.latest(world, who)
    character = {
        "present": not who.absent,
        "stats": dict(who.stats),
        "xp": who.xp,
        "forward": boons.standing(world, who, "forward"),
        "ongoing": boons.standing(world, who, "ongoing"),
        "hold": sum(hold.left for hold in holds.held_by(world, who)),
        "last_roll": _dump_roll(world, roll) if roll else None,
    }
    return anyone | _dump_named(world, who) | character | lines.dump_character(world, who)


def _dump_roll(world: World, roll: Roll) -> dict[str, Any]:
    target = world.find(roll.other, Someone)
    return {
        "stat": roll.stat,
        "total": roll.total,
        "result": world.game.scale.name(roll.band),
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

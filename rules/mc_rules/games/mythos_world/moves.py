"""Making a move, and how aid and interference shift its band."""

from typing import Any

from mc_rules.core.business import Offer, Roll
from mc_rules.core.dice import Band, band_of
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import fold
from mc_rules.games.generic.moves import finish
from mc_rules.games.mythos_world import conditions, scenes
from mc_rules.games.mythos_world.entities import Investigator, Level, rank
from mc_rules.moves import moment, rolling, rolls

LEVEL, SUFFER = "level", "suffer"
"""A roll's facts: the level of its attack or fright, and of the injury that the enemy causes."""

SHIFTS: dict[int, dict[Band, Band]] = {
    2: {"miss": "7-9", "7-9": "10+"},
    1: {"7-9": "10+"},
    0: {},
    -1: {"10+": "7-9"},
    -2: {"10+": "7-9", "7-9": "miss"},
}


def shifts(amount: int) -> dict[Band, Band]:
    return SHIFTS[max(-2, min(2, amount))]


def score(world: World, roll: Roll) -> tuple[int, Band]:
    """Returns a roll's total and band. Each aid works on the result as the earlier ones left it."""
    total = rolls.unaided(roll)
    band = band_of(total, world.move(roll.move).advanced is not None)
    for aid in sorted(roll.aids, key=lambda aid: aid.source):
        band = shifts(aid.amount).get("10+" if band == "12+" else band, band)
    return total, band


def make(
    play: Play,
    who: Investigator,
    move: Move,
    target: Someone | None = None,
    level: Level | None = None,
    suffer: Level | None = None,
    about: str = "",
    **rolled: Any,
) -> None:
    asked = [o for o in play.all(Offer) if (o.kind, o.who, o.what) == ("move", who.id, move.id)]
    if move.does("resist") and not (target or about or level or any(offer.facts for offer in asked)):
        target = scenes.frightening(play, who)
    roll = rolling.begin(play, who, move, target)
    roll.about = about
    for offer in asked:
        if offer.other == roll.other:
            roll.facts |= offer.facts
    roll.facts |= {fact: rank(named) for fact, named in ((LEVEL, level), (SUFFER, suffer)) if named}
    if "npc" in move.tags and isinstance(target, Character):
        play.warn(f"{move.name} is for NPCs, and {target.name} is a PC.")
    if move.does("resist"):
        _note_resistance(play, who, roll)
    if move.does("survive"):
        _face_death(play, who, roll)
    finish(play, roll, **rolled)


def _note_resistance(play: Play, who: Investigator, roll: Roll) -> None:
    for fear in scenes.resisted_by(play, who):
        if (fear.other, fold(fear.about)) == (roll.other, fold(roll.about)) and (fear.other or fear.about):
            play.warn(f"{who.name} already {scenes.describe(play, fear)}, and need not roll.")


def _face_death(play: Play, who: Investigator, roll: Roll) -> None:
    """Settles which condition the roll is about: the one named, or else the newest that is critical."""
    deadly = [each for each in who.conditions if each.deadly]
    faced = conditions.find(who, roll.about) if roll.about else next(reversed(deadly), None)
    if faced and not faced.deadly:
        raise Refusal(f"{faced.name} is not a critical injury or disease.")
    if faced:
        roll.about = faced.name
    else:
        roll.facts[moment.NO_PERIL] = 1
        play.warn(f"{who.name} has no critical injury or disease on their sheet.")
    if len(deadly) > 1:
        conditions.offer_cheat_death(play, who)

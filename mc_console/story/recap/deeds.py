"""Moves and simple deeds in words, from their facts. Where a pack gives no words, nothing is claimed."""

from collections.abc import Sequence

from mc_console.view.common.retelling import HEALTH, Clause, DeedWording, Retelling, in_a_sentence
from mc_rules.core import nouns
from mc_rules.core.dice import Band
from mc_rules.core.entities import Character, Someone
from mc_rules.core.events import Event
from mc_rules.core.facts import Deed, Picked, Rolled
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.moves import rolls

BANDS_IN_WORDS = {"12+": "a triumph", "10+": "a strong hit", "7-9": "a weak hit", "miss": "a miss"}
_COMMON = {
    "joins": DeedWording("joins the party"),
    "retires": DeedWording("retires"),
    "returns": DeedWording("is back in play"),
    "rests": DeedWording("rests for a few days"),
    "buys": DeedWording("buys {detail}", is_of_a_thing=True),
    # The same line serves for a gift and for a theft, so its words must be true of both.
    "gives": DeedWording(
        "gets {detail} from {}", kindness="gave something to", is_of_a_thing=True, is_turned=True
    ),
    "parts-with": DeedWording("gets {detail} from {}", is_of_a_thing=True, is_turned=True),
    "allies": DeedWording("becomes an ally", topic="ally"),
    "unallies": DeedWording("is no longer an ally", topic="ally"),
    "becomes": DeedWording("becomes {detail}", kindness="became an ally of"),
    "dies": DeedWording("dies", topic=HEALTH),
    "kills": DeedWording("kills {}"),
    "is-dead": DeedWording("is dead", topic=HEALTH),
    "is-alive": DeedWording("is alive after all", topic=object()),
    "renamed": DeedWording("was known until now as {detail}"),
    "as-said": DeedWording("{detail}"),
}


def move_of(world: World, rolled: Rolled) -> Move:
    """Finds the move that was rolled. One that the viewer cannot look up is known by its name alone."""
    moves = world.content.moves
    found = moves.get(rolled.key) or next((each for each in moves.values() if each.name == rolled.move), None)
    return found or Move(name=rolled.move or "?")


def is_a_bare_stat(world: World, rolled: Rolled) -> bool:
    return rolled.key in world.game.stats


def _worded(says: str, target: Someone | None) -> str:
    """Fills in the target of words such as `sneaks up [on] {}`, and leaves their subject off."""
    return rolls.predicate(says, target if "{}" in says else None) if says else ""


def result(move: Move, band: Band, target: Someone | None, picked: Picked | None = None) -> str:
    """Returns the words that follow the name of whoever rolled a move. Blank if it is not worth telling."""
    told = move.told
    if told is None:
        if move.name == "Love letter":
            return ""  # What it says is for its reader alone, and its dice are no story.
        against = f" on {target.name}" if target else ""
        return f"rolls “{move.name}”{against}, and it is {BANDS_IN_WORDS[band]}"
    if told.versus_pc is not None and isinstance(target, Character):
        return _worded(told.versus_pc, target)
    return picks(move, picked.options if picked else (), target) or _worded(told.for_band(band), target)


def use(move: Move, target: Someone | None) -> str:
    """Returns the words for a move that was made with no dice."""
    if move.told:
        return result(move, "10+", target)
    if move.says:
        return _worded(move.says, target)
    return "" if move.group == "special" else f"uses “{move.name}”" + (f" on {target.name}" if target else "")


def attempt(move: Move, target: Someone | None) -> str:
    """Returns the words for making a move, which claim nothing of how it went."""
    return use(move.model_copy(update={"told": None}), target)


def turning_aid(move: Move, target: Someone | None) -> str:
    """Returns the words for help or interference that put another roll in a different band."""
    return f"{attempt(move, target)}, and it makes the difference"


def picks(move: Move, options: Sequence[str], target: Someone | None) -> str:
    """Returns the words for the options that were picked or bought. Blank if none of them has any."""
    wordings = move.told.picks if move.told else {}
    return listed(_worded(wordings[word], target) for word in options if wordings.get(word))


def wording_of(retelling: Retelling, deed: Deed) -> DeedWording | None:
    return retelling.deeds.get(deed.deed) or _COMMON.get(deed.deed)


def clause(world: World, retelling: Retelling, event: Event, deed: Deed) -> Clause | None:
    wording = wording_of(retelling, deed)
    if wording is None or not event.who:
        return None
    people = event.who[1::-1] if wording.is_turned else event.who
    target = world.find(people[1], Someone) if len(people) > 1 else None
    before, slot, after = wording.says.partition("{detail}")
    # The detail is the table's own text, so it is put in last.
    detail = nouns.as_a_thing(in_a_sentence(world, deed.detail)) if wording.is_of_a_thing else deed.detail
    words = _worded(before, target) + (detail if slot else "") + _worded(after, target)
    return Clause(
        None if deed.deed == "as-said" else people[0],
        words,
        wording.topic,
        wording.role,
        target.id if target else None,
    )

"""Reading a roll: its result, its options, and its wording."""

import re
from typing import Any

from mc_rules.core.business import Clash, Pick, Roll
from mc_rules.core.entities import Character, Someone
from mc_rules.core.events import Event
from mc_rules.core.facts import Scored
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Move, Option, Result
from mc_rules.core.state import NOT_LOADED, World
from mc_rules.core.terms import Term, added, total
from mc_rules.core.words import capital, listed, plain

VEILED = "veiled"
"""A roll has this fact if its sum holds a number that players may not know."""
HIGH_IS_BAD = "high-is-bad"
INQUIRY = "inquiry"
"""The tag of a move that searches or reads."""


def result_of(world: World, roll: Roll) -> Result:
    move = world.move(roll.move)
    results = move.versus_pc if move.versus_pc and world.find(roll.other, Character) else move
    return world.game.result(world, roll, results.result(roll.band))


def options_of(world: World, roll: Roll) -> dict[int, Option]:
    """Returns the options open to this roll, by their place on the sheet."""
    result = result_of(world, roll)
    options = world.game.options(world, roll)
    if options is None:
        options = world.move(roll.move).options if result.options is None else result.options
    places = [n for n in range(1, len(options) + 1) if not result.only or n in result.only]
    return {n: as_put(world, options[n - 1], roll.who, roll.other) for n in places}


def as_put(world: World, option: Option, who: int, other: int | None) -> Option:
    """Words an option with its people's names, so that it reads the same to whoever sees it."""
    if not option.put:
        return option
    names = {"{who}": world.name(who), "{other}": "the other" if other is None else world.name(other)}
    text = re.sub(r"\{who\}|\{other\}", lambda place: names[place[0]], option.put)
    return option.model_copy(update={"text": capital(text)})


def audience(move: Move, roller: int) -> dict[str, Any]:
    """Returns who may see a move's results, as arguments of `Play.say`. A custom move's are prep."""
    return {"private": move.group == "custom", "to": [roller] if move.is_a_letter else []}


def picks_allowed(world: World, roll: Roll) -> int:
    result = result_of(world, roll)
    return min(world.game.picks_allowed(world, roll, result), len(options_of(world, roll)))


def picked(world: World, roll: Roll) -> list[tuple[Option, Pick]]:
    options = options_of(world, roll)
    picks = [Pick(place) for place in options] if result_of(world, roll).all else roll.picks
    return [(options[pick.place], pick) for pick in picks if pick.place in options]


def asks_questions(world: World, roll: Roll) -> bool:
    """Tells whether a roll's options are questions, which can be put one at a time as each is answered."""
    options = options_of(world, roll).values()
    are_questions = bool(options) and all(option.text.endswith("?") for option in options)
    return roll.clash is None and (are_questions or INQUIRY in world.move(roll.move).tags)


def forced(world: World, roll: Roll) -> list[Pick]:
    """Returns the picks of a roll that must take every option, so that nothing is left to choose.

    A clash has none, because it is worked out from the picks that were shown.
    """
    options, result = options_of(world, roll), result_of(world, roll)
    if result.optional or roll.clash is not None or picks_allowed(world, roll) < len(options):
        return []
    return [] if any(each.subject != "none" for each in options.values()) else [*map(Pick, options)]


def chooser(world: World, roll: Roll) -> str:
    who = result_of(world, roll).chooser
    if who == "target" and roll.other is None:
        return "the other side"
    return world.name({"player": roll.who, "target": roll.other, "mc": None}[who])


def waiting_effects(world: World, roll: Roll) -> list[Effect]:
    """Lists the band's own effects that wait until the roll is settled."""
    return [e for e in result_of(world, roll).effects if world.game.effects[e.do].timing != "grant"]


def pending(world: World, roll: Roll) -> list[Effect]:
    """Lists every effect that settling a roll could run, whichever options are picked."""
    result = result_of(world, roll)
    choices = options_of(world, roll).values() if result.picks or result.all else ()
    in_options = [effect for option in choices for effect in option.effects + option.otherwise]
    return waiting_effects(world, roll) + in_options


def is_orphaned(world: World, roll: Roll) -> bool:
    """Tells whether the pack that held this roll's move is no longer loaded."""
    return NOT_LOADED in world.move(roll.move).tags


def is_mechanical(world: World, roll: Roll) -> bool:
    """Tells whether settling the roll could change a sheet. Leading on to a move with no effects cannot."""
    # A miss's optional pick is passed up by playing on.
    passed_up = roll.band == "miss" and result_of(world, roll).optional
    possible = waiting_effects(world, roll) if passed_up else pending(world, roll)
    changing = (e for e in possible if not world.game.effects[e.do].only_asks)
    effects = (e for e in changing if e.do != "use" or any(world.move(e.what).every_effect()))
    return roll.clash is not None or is_orphaned(world, roll) or any(effects)


def needs_settling(world: World, roll: Roll) -> bool:
    if is_orphaned(world, roll):
        return roll.open
    return bool(picks_allowed(world, roll) or pending(world, roll)) or roll.clash is not None


def only_awaits_ok(world: World, roll: Roll) -> bool:
    """Tells whether a roll will change a sheet once it is settled, and has no pick or blow to show that."""
    is_waiting = roll.open and roll.thrown is not None and roll.clash is None
    return is_waiting and not picks_allowed(world, roll) and is_mechanical(world, roll)


def latest(world: World, who: Someone) -> Roll | None:
    return next((r for r in reversed(world.all(Roll)) if r.who == who.id and r.thrown), None)


def open_rolls(world: World) -> list[Roll]:
    return [world.get(roll.id, Roll) for roll in world.peek(Roll) if roll.open]


def rolls_in(world: World, clash: Clash) -> list[Roll]:
    return [roll for roll in open_rolls(world) if roll.clash == clash.id]


def cause_of(world: World, roll: Roll, subject: int | None = None) -> Cause:
    who, target = world.get(roll.who, Someone), world.find(roll.other, Someone)
    return Cause(world.move(roll.move), who, target, world.find(subject, Someone), roll=roll, band=roll.band)


def unaided(roll: Roll) -> int:
    return sum(roll.thrown.values if roll.thrown else ()) + total(roll.terms)


def aid_terms(roll: Roll) -> list[Term]:
    return [Term(aid.amount, aid.label) for aid in roll.aids if aid.amount]


def headline(who: Someone, move: Move, target: Someone | None) -> str:
    if move.is_a_letter:
        return f"{who.name} opens a love letter"
    if move.basis == "homebrew" and not move.says:
        # A name may be any phrase, and only quotes make a sentence of "uses throw a punch".
        name = move.name.capitalize() if move.name.isupper() and " " in move.name else move.name
        is_held_back = not any(letter.isalnum() for letter in name)
        uses = "makes a move" if is_held_back else f"uses “{name}”"
        return f"{who.name} {uses}" + (f" on {target.name}" if target else "")
    return worded(who, move.says or f"uses {move.name.lower()} [on] {{}}", target)


def worded(who: Someone, says: str, target: Someone | None) -> str:
    """Says who does what, such as `Pyre sneaks up on Sarl`."""
    return who.does(predicate(says, target))


def predicate(says: str, target: Someone | None) -> str:
    """Puts a target into words such as `sneaks up [on] {}`. With none, the word in brackets is left out."""
    before, slot, after = says.partition("{}")
    if not slot:
        return says + (f" ({target.name})" if target else "")
    stem, bracket, word = before.partition("[")
    if target:
        return f"{stem}{word.replace(']', '')}{target.name}{after}"
    return f"{stem.rstrip()}{after}" if bracket else f"{stem}someone{after}"


def arithmetic(world: World, roll: Roll) -> str:
    """Words a roll's sum, such as `4+1 +1 forward = 6`. Aid that shifts only the band is left out."""
    if roll.total is None:
        helped = f", with {listed(term.label for term in aid_terms(roll))}" if aid_terms(roll) else ""
        called = roll.thrown.told(world.game.scale) if roll.thrown else ""
        return f"{called} {added(roll.terms)}".strip() + helped if roll.terms or helped else ""
    counted = aid_terms(roll) if roll.total != unaided(roll) else []
    if counted and unaided(roll) + total(counted) != roll.total:
        counted = [Term(roll.total - unaided(roll), "help and interference")]
    terms = added([*roll.terms, *counted])
    return f"{roll.thrown} {terms} = {plain(roll.total)}" if terms else f"{roll.thrown}"


def summary(world: World, roll: Roll, with_total: bool = True) -> str:
    cause = cause_of(world, roll)
    said = headline(cause.who, cause.move, cause.target)
    number = f"{plain(roll.total)} → " if with_total and roll.total is not None else ""
    return f"{said}: {number}{world.game.scale.shown(roll.band)}" if roll.thrown else said


def high_is_bad(move: Move) -> bool:
    return HIGH_IS_BAD in move.tags


def scored(world: World, roll: Roll) -> Scored:
    name = world.game.scale.name(roll.band)
    return Scored(
        roll=roll.id,
        band=roll.band,
        band_name="" if name == roll.band else name,
        total=roll.total,
        high_is_bad=high_is_bad(world.move(roll.move)),
    )


def veil(event: Event, roll: Roll, public_text: str) -> None:
    """Gives players other words for an event, if its roll has a hidden number in it."""
    if VEILED in roll.facts:
        event.public_text = public_text

"""What every viewer is shown of the table: the scene, the party, the rolls and the story so far."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from mc_console.story.recap.telling import retell
from mc_console.view.common.events import DOT, result_span, short_spans
from mc_console.view.common.phone_parts import Group, PhoneParts, SheetValue
from mc_console.view.common.projection import Projection
from mc_console.view.common.retelling import Retelling
from mc_console.view.common.rows import Span
from mc_rules.campaign import presence
from mc_rules.campaign.secrecy import Sight, Viewer
from mc_rules.campaign.sessions import last_session
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, CustomMove, Threat
from mc_rules.core.events import Event
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.story import Discovery, Place
from mc_rules.core.words import listed, plain
from mc_rules.moves import rolls
from mc_rules.moves.moment import is_of_this_session
from mc_rules.story import scenes
from mc_rules.story.clues import heading_for, newest_first

Data = dict[str, Any]
_ROLLS, _LATELY, _LOOK_BACK = 4, 12, 40
_EVENTS = 4
"""How many of one entry's events are told."""
_ASIDES = ("reminder", "forecast", "whisper")


def near(world: World) -> list[Threat]:
    """Lists the NPCs who are in the current scene, or in a fight that is in no other."""
    on_stage = (world.find(id_, Threat) for id_, is_there in world.game.on_stage(world).items() if is_there)
    found = {who.id: who for who in (*scenes.present(world), *on_stage) if who and not who.removed}
    return [who for who in found.values() if not presence.is_elsewhere(world, who)]


def people(world: World) -> list[Data]:
    """Lists every NPC whom the viewer knows, by name."""
    known = sorted((who for who in world.all(Threat) if who.is_a_being), key=lambda who: who.name.casefold())
    return [{"id": who.id, "name": who.name} | ({"dead": True} if who.dead else {}) for who in known]


def setting(world: World) -> Data:
    title, place = scenes.title(world), scenes.place(world)
    return {"title": title, "place": place.name if place and place.name not in title else ""}


def fate(who: Character) -> list[SheetValue]:
    return [SheetValue(who.fate, tone="bad" if who.dead else "dim")] if who.fate else []


def company(world: World, parts: PhoneParts) -> list[tuple[Threat, Sequence[SheetValue]]]:
    dead = [SheetValue("dead", tone="bad")]
    return [(who, dead if who.dead else parts.threat(world, who)) for who in near(world)]


def clocks(seen: Projection) -> list[Data]:
    return [{"name": c.name, "filled": c.filled, "size": c.size, "reading": c.reading()} for c in seen.clocks]


def clues(world: World) -> Group:
    """Returns the clues that the viewer knows, newest first."""

    def found_by(clue: Discovery) -> str:
        return f"Found by {listed(map(world.name, clue.found_by))}" if clue.found_by else ""

    known = newest_first(world)
    facts = [
        SheetValue("" if clue.opens_with_its_name else clue.name, clue.description, found_by(clue))
        for clue in known
    ]
    return Group(heading_for(known), facts, "prose")


def places(world: World) -> list[str]:
    return sorted((place.name for place in world.all(Place)), key=str.casefold)


def _roll(world: World, roll: Roll) -> Data:
    cause, result = rolls.cause_of(world, roll), rolls.result_of(world, roll)
    return {
        "id": roll.id,
        "who": roll.who,
        "said": rolls.headline(cause.who, cause.move, cause.target),
        "total": "" if roll.total is None else plain(roll.total),
        "band": world.game.scale.shown(roll.band),
        "tone": result_span(world, roll).tone,
        "sum": rolls.arithmetic(world, roll),
        "result": result.text,
        "picked": [option.text for option, _ in rolls.picked(world, roll)],
    }


def latest_rolls(world: World, last_cut: int) -> list[Data]:
    """Lists this session's latest rolls, newest first, each as it stands after any help.

    Those from before the entry `last_cut` are marked as being of an earlier scene.
    """
    thrown = islice((roll for roll in reversed(world.all(Roll)) if roll.thrown), _ROLLS)
    return [
        _roll(world, roll) | {"earlier": roll.number < last_cut}
        for roll in thrown
        if is_of_this_session(world, roll.number)
    ]


def own_roll(world: World, who: Character) -> Data | None:
    """Returns a PC's latest roll while it is open or recent, however many others have rolled since."""
    roll = rolls.latest(world, who)
    if roll is None or not is_of_this_session(world, roll.number):
        return None
    return _roll(world, roll) if roll.open or roll.number in world.state.recent else None


def _in_brief(events: Sequence[Event]) -> list[Span]:
    spans = [span for event in events[:_EVENTS] for span in (DOT, *short_spans(event))][1:]
    if len(events) > _EVENTS:
        spans.append(Span(f" · and {len(events) - _EVENTS} more", "dim"))
    return spans


def lately(seen: Projection) -> list[Data]:
    """Lists the latest entries that the viewer sees, newest first and without their arithmetic."""
    found: list[Data] = []
    for entry in seen.log.latest(_LOOK_BACK):
        events = [each for each in entry.events if each.kind not in _ASIDES and "imported" not in each.data]
        if events:
            found.append({"id": entry.number, "spans": [list(span) for span in _in_brief(events)]})
        if len(found) == _LATELY:
            break
    return found


def recap(seen: Projection, retelling: Retelling) -> Data | None:
    session = last_session(seen.world)
    chapters = retell(seen, retelling, session).chapters if session else []
    told = [{"title": each.title, "paragraphs": each.paragraphs} for each in chapters if each.paragraphs]
    return {"session": session, "chapters": told} if told else None


def letters(world: World, viewer: Viewer) -> list[Move]:
    """Lists the love letters that a player has been handed, newest first. `world` is the MC's own."""
    sight = Sight(world, viewer)
    handed = (each for each in world.all(CustomMove) if each.letter_to == viewer.pc and not each.sealed)
    seen = (sight.entity(each) for each in handed)
    return [each.move for each in seen if isinstance(each, CustomMove)][::-1]

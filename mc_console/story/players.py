"""The players' screen: the latest rolls, the party and the scene, and what has just happened."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mc_console.story.prep import clocks
from mc_console.view.common import outcomes
from mc_console.view.common.context import View
from mc_console.view.common.events import result_span, run_on
from mc_console.view.common.game_views import GameViews
from mc_console.view.common.projection import Projection, project
from mc_console.view.common.rows import BLANK, Row, Span, bullet, heading, hint, row, trimmed
from mc_rules.campaign.secrecy import TABLE
from mc_rules.core.business import Roll
from mc_rules.core.events import Event
from mc_rules.core.state import World
from mc_rules.moves import rolls
from mc_rules.moves.moment import is_of_this_session
from mc_rules.story import scenes
from mc_rules.story.clues import heading_for, newest_first

_DOTS = {
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", "-": "... ... ### ... ...", "+": "... .#. ### .#. ...",
    "x": "#.# #.# .#. #.# #.#",
}  # fmt: skip
_CARD = 58
_LATELY = 5
_CLUES = 5
_LOOK_BACK = 60


def large(number: int | str) -> list[str]:
    """A number drawn in block digits, five lines tall."""
    lines = zip(*(_DOTS[digit].split() for digit in str(number)), strict=True)
    return [".".join(line).replace("#", "██").replace(".", "  ") for line in lines]


def _card(world: World, roll: Roll, width: int) -> list[list[Span]]:
    cause, result = rolls.cause_of(world, roll), result_span(world, roll)
    said = rolls.headline(cause.who, cause.move, cause.target).removeprefix(cause.who.name).strip()
    beside = [
        Span(cause.who.name, "name"),
        Span(said, "bold"),
        Span(rolls.arithmetic(world, roll), "dim"),
        Span(""),
        result,
    ]
    score = world.game.scale.name(roll.band).replace("miss", "x") if roll.total is None else roll.total
    return [
        trimmed([Span(f" {digits}   ", result.tone), text], width)
        for digits, text in zip(large(score), beside, strict=True)
    ]


def _latest_rolls(world: World, since: int, width: int) -> list[Row]:
    """A card for each of this scene's latest rolls, newest on the left, as it stands after any help."""
    tonight = [roll for roll in reversed(world.all(Roll)) if is_of_this_session(world, roll.number)]
    thrown = [roll for roll in tonight if roll.thrown and roll.number >= since][: max(width // _CARD, 1)]
    cards = [_card(world, roll, width // len(thrown)) for roll in thrown]
    lines = [row(*(span for part in line for span in part), clip=True) for line in zip(*cards, strict=True)]
    return lines or [hint("No new rolls." if tonight else "No rolls yet.")]


def _told(world: World, events: Sequence[Event], width: int, is_newest: bool) -> list[Row]:
    """A result for several people is a table while it is news, and then only its headline."""
    if (result := outcomes.result_of(world, events)) is None:
        return [bullet(*run_on(events))]
    table = outcomes.table_rows(result.lines, width - 3, last="") if is_newest else []
    indented = [replace(each, parts=(Span("   "), *each.parts), hang=each.hang + 3) for each in table]
    return [bullet(result.headline), *indented]


def _lately(seen: Projection, width: int) -> list[Row]:
    entries = seen.log.latest(_LOOK_BACK)
    told = ([event for event in entry.events if event.kind != "reminder"] for entry in entries)
    latest = enumerate(islice(filter(None, told), _LATELY))
    found = [each for age, events in latest for each in _told(seen.world, events, width, not age)]
    return [BLANK, heading("Lately", "newest first"), *found] if found else []


def _setting(seen: Projection) -> list[Row]:
    """Where we are, and the clocks that are shown."""
    where = scenes.title(seen.world)
    if (place := scenes.place(seen.world)) and place.name not in where:
        where = f"{place.name}: {where}"
    parts = [[Span(where, "head")]] if where else []
    parts += [[Span(f"{clock.name} ", "bold"), clocks.gauge(clock)] for clock in seen.clocks]
    return [row(*[span for part in parts for span in (Span("   "), *part)][1:]), BLANK] if parts else []


def _clues(world: World) -> list[Row]:
    known = newest_first(world)
    found = [
        bullet(clue.description)
        if clue.opens_with_its_name
        else bullet(Span(clue.name, "bold"), f": {clue.description}" if clue.description else None)
        for clue in known[:_CLUES]
    ]
    found += [bullet(Span(", ".join(clue.name for clue in known[_CLUES:]), "dim"))] if known[_CLUES:] else []
    return [BLANK, heading(heading_for(known)), *found] if found else []


def rows_of(seen: Projection, views: GameViews, width: int) -> Sequence[Row]:
    table = [*_setting(seen), *views.for_players(seen, width), *_clues(seen.world)]
    return [*_latest_rolls(seen.world, seen.log.last_cut(), width), BLANK, *table, *_lately(seen, width)]


def rows(view: View) -> Sequence[Row]:
    """The screen as the whole table may see it."""
    return rows_of(project(view.table, TABLE), view.table.views, view.width)

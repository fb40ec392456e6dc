"""A sheet of paper for each PC in play, drawn from the players' projection."""

from typing import NamedTuple

from rich.cells import cell_len

from mc_console.transfer.paper import fitting, sheet_sections
from mc_console.transfer.paper.rendering import render
from mc_console.view.common.game_views import GameViews
from mc_console.view.common.projection import Projection
from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.sheet import values

_NAME_POINTS, _NAME_ROOM = 34, 430
"""A name is set at the first size, unless its length times its size would pass the second."""


class PrintedSheet(NamedTuple):
    name: str
    name_size: int
    playbook: str
    tagline: str
    layout: fitting.Layout


def _printed(world: World, views: GameViews, who: Character) -> PrintedSheet:
    sheet, playbook = views.sheet(world, who), values.playbook_of(world, who)
    return PrintedSheet(
        sheet.name,
        min(_NAME_POINTS, _NAME_ROOM // max(cell_len(sheet.name), 1)),
        sheet.playbook,
        playbook.text if playbook else "",
        fitting.fit(sheet_sections.wanted(world, who, sheet)),
    )


def write(seen: Projection, views: GameViews, session: int | None = None) -> str:
    world = seen.world
    sheets = [_printed(world, views, who) for who in world.in_play(Character)]
    return render("sheets.html", campaign=world.campaign, game=world.game.name, sheets=sheets)

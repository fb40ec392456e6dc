"""The page of everyone's ties in a game in TOML."""

from mc_console.fields.faces.ties import TiesFace
from mc_console.games.shared.sheet import NOBODY
from mc_console.view.common.context import View
from mc_console.view.common.rows import Row, hint
from mc_rules.core.state import World
from mc_rules.games.generic.entities import GenericPc
from mc_rules.sheet import values
from mc_rules.sheet.types.ties import TiesField


def ties_of(world: World, who: GenericPc) -> list[TiesField]:
    return values.fields_that_are(TiesField, world, who)


def all_ties(view: View) -> list[Row]:
    found = []
    for who in view.world.in_play(GenericPc):
        fields = ties_of(view.world, who)
        for field in fields:
            found += TiesFace(field).rows(
                view, who, f"{who.name}: {field.name}" if len(fields) > 1 else who.name
            )
    if found:
        return found[1:]  # The first heading needs no gap above it.
    return [hint("Nobody has a tie of any kind.") if view.world.all(GenericPc) else NOBODY]

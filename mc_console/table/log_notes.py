"""The notes and secrets in the log: finding one to reveal, and editing one however old it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mc_rules.core.state import World
from mc_rules.story.clues import Secret

if TYPE_CHECKING:
    from mc_console.table.table import Table


def secrets(table: Table, world: World) -> list[Secret]:
    """Those that `world` has seen. While an amendment is worked out, that is not all of them."""
    entries = table.log.entries(n for n in table.log.find(kind="secret") if n < world.state.number)
    return [Secret(each.number, e.text) for each in entries for e in each.events if e.kind == "secret"]

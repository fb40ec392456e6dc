"""The party pane of a game in TOML: the stats, experience, and any column of the game's own."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.games.generic.parts import Parts
from mc_console.games.shared.party import Column, Party, stat_text
from mc_console.view.common.rows import Span
from mc_rules.core.state import World
from mc_rules.games.generic import advancing
from mc_rules.games.generic.entities import GenericPc


def _titles(world: World, room: int) -> list[str]:
    """Returns each stat's name: whole if all fit in `room`, or else cut as short as tells them apart."""
    names = [world.game.stat_name(stat).upper() for stat in world.game.stats]
    if sum(cell_len(name) + 1 for name in names) <= room:
        return names
    names = [name.replace(" ", "") for name in names]
    length = next((n for n in range(3, 7) if len({name[:n] for name in names}) == len(names)), 6)
    return [name[:length] for name in names]


class GenericParty(Party[GenericPc]):
    kind = GenericPc
    help = "Each character's numbers, with what is marked on their sheet. Enter shows what they can do."

    def __init__(self, parts: Parts) -> None:
        self.parts = parts

    def columns(self, world: World, party: Sequence[GenericPc], room: int) -> Sequence[Column]:
        found = [*((title, 3) for title in _titles(world, room)), ("xp", 3)]
        if self.parts.column:
            found.append((self.parts.column, max(len(self.parts.cell(world, who)) for who in party) + 1))
        return found

    def cells(self, world: World, who: GenericPc) -> Sequence[Sequence[Span]]:
        stats = [[Span(stat_text(who.stats.get(stat, 0)))] for stat in world.game.stats]
        xp = Span(f"{who.xp:>2}", "good" if advancing.is_due(world, who) else "")
        return [*stats, [xp], *([[Span(self.parts.cell(world, who))]] if self.parts.column else [])]

    def first_notes(self, world: World, who: GenericPc) -> Sequence[Span]:
        return self.parts.marks(world, who)

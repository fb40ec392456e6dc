"""Everyone in a battle, by side. The game says what each person's row holds."""

import math
from collections.abc import Sequence

from mc_console.fields import brief
from mc_console.view.common.context import View
from mc_console.view.common.events import LEAST_ROOM, dotted, fitting
from mc_console.view.common.rows import Ask, Button, Part, Row, Span, fit, row, trimmed, widest, width_of
from mc_rules.battle import battles, sides
from mc_rules.battle.entities import Battle
from mc_rules.core.entities import Someone
from mc_rules.core.state import World

BySide = dict[str, list[Someone]]
"""The people of each side, under its title."""
_WIDEST_SIDE = 10
_CROWD = 11
_COLUMN = 38
_LEAST_NAME = 8


class Roster:
    """The rows of a battle's people. By default a row has a name, and the fields that packs declare."""

    def track(self, world: World, who: Someone) -> list[Span]:
        """Returns how hurt someone is, in cells that are as wide for everyone."""
        return []

    def numbers(self, world: World, who: Someone) -> list[Span]:
        """Returns the cells that follow the track. They too are as wide for everyone."""
        return []

    def notes(self, world: World, who: Someone, room: int) -> list[Span]:
        """Returns what else matters about someone alive, the most telling first. `room` is in cells."""
        return brief.cells(world, who)

    def rows(self, view: View, battle: Battle) -> list[Row]:
        grouped = sides.members(view.world, battle)
        by_side = {sides.title(view.world, battle, side): members for side, members in grouped.items()}
        if _is_a_crowd(view, battle):
            return self._in_columns(view, by_side)
        return self._in_a_list(view, by_side)

    def height(self, view: View, battle: Battle) -> int:
        """Returns how many lines `rows` fills."""
        if not _is_a_crowd(view, battle):
            return len(battle.sides)
        return math.ceil((len(battle.sides) + len(set(battle.sides.values()))) / (view.width // _COLUMN))

    def _notes(self, world: World, who: Someone, room: int) -> list[Span]:
        return [Span("dead", "bad")] if who.dead else self.notes(world, who, room)

    def _in_a_list(self, view: View, by_side: BySide) -> list[Row]:
        world, everyone = view.world, [who for members in by_side.values() for who in members]
        gutter, next_up = widest(by_side, _WIDEST_SIDE), battles.longest_waiting(world)
        cells = {who.id: [*self.track(world, who), *self.numbers(world, who)] for who in everyone}
        beside = gutter + 3 + max(map(width_of, cells.values()), default=0) + LEAST_ROOM
        column = _name_column(everyone, view.width - beside)
        found = []
        for side, members in by_side.items():
            for place, who in enumerate(members):
                line = [
                    Span(fit("" if place else side, gutter) + " ", "head"),
                    Span(fit(who.name, column) + "  ", "dim" if who.dead else "name"),
                    *cells[who.id],
                ]
                room = view.width - width_of(line)
                notes = self._notes(world, who, room)
                if who is next_up:
                    notes.append(Span("waiting longest", "dim"))
                found.append(
                    row(*line, *dotted(fitting(notes, room)), action=Ask("person", who.id), clip=True)
                )
        return found

    def _in_columns(self, view: View, by_side: BySide) -> list[Row]:
        """Runs a crowd on through several columns, so that it stays on one screen."""
        world, everyone = view.world, [who for members in by_side.values() for who in members]
        across = view.width // _COLUMN
        width = view.width // across
        column = _name_column(everyone, width - width_of(self.track(world, everyone[0])) - LEAST_ROOM)
        found: list[list[Part]] = []
        for side, members in by_side.items():
            found.append([*trimmed([Span(side, "head")], width)])
            for who in members:
                name = Button(
                    fit(who.name, column), Ask("person", who.id), tone="dim" if who.dead else "name"
                )
                line = [Span(" "), *self.track(world, who)]
                notes = [note for note in self._notes(world, who, 0) if note.tone in ("bad", "warn")]
                if numbers := "".join(span.text for span in self.numbers(world, who)).strip():
                    notes.append(Span(numbers, "dim"))
                line += dotted(fitting(notes, width - column - width_of(line) - 1))
                found.append([name, *trimmed(line, width - column)])
        down = math.ceil(len(found) / across)
        return [row(*(part for each in found[top::down] for part in each), clip=True) for top in range(down)]


def _name_column(everyone: Sequence[Someone], room: int) -> int:
    return widest((who.name for who in everyone), max(room, _LEAST_NAME))


def _is_a_crowd(view: View, battle: Battle) -> bool:
    return len(battle.sides) > _CROWD and view.width >= 2 * _COLUMN

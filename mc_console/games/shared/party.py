"""The party pane: a row of numbers for each PC, and then notes on whatever bears on their next roll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from rich.cells import cell_len

from mc_console.fields import brief
from mc_console.games.shared import field_columns
from mc_console.games.shared.field_columns import FieldColumn
from mc_console.story.prep import spotlight
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import dotted, fitting
from mc_console.view.common.rows import (
    NEWLINE,
    Ask,
    Button,
    Fill,
    Go,
    Part,
    Row,
    Span,
    fit,
    row,
    spaced,
    widest,
    width_of,
)
from mc_console.view.moves import next_steps
from mc_rules.core.dice import EDGES
from mc_rules.core.entities import Character
from mc_rules.core.state import C, World
from mc_rules.core.words import signed
from mc_rules.moves import boons, holds, moment
from mc_rules.sheet import values

_WIDEST_PLAYBOOK = 15
_ROOM_TO_COUNT = len(" +9")
_ROOM_FOR_A_NOTE = 12
"""The cells that the fields' columns leave in a brief row, so that one note can be read."""
_LEAST_NAME = 8


Column = tuple[str, int]
"""Its title, and the width of its entries."""


def stat_text(value: int) -> str:
    return signed(value) if value else " 0"


def fate(who: Character) -> list[Span]:
    return [Span(who.fate, "bad" if who.dead else "dim")] if who.fate else []


def bonuses(world: World, who: Character, is_brief: bool = True, beside_waiting: bool = False) -> list[Span]:
    """Returns a PC's modifiers and hold: added up, or else each with where it came from.

    A pane that is `beside_waiting` leaves out the hold that Waiting shows, which is this scene's.
    """
    held = [
        hold for hold in holds.held_by(world, who) if not (beside_waiting and moment.is_current(world, hold))
    ]
    if not is_brief:
        texts = [*boons.described(world, who), *(holds.counted(world, hold) for hold in held)]
        return [Span(text, "accent") for text in texts]
    amounts = {kind: boons.standing(world, who, kind) for kind in ("forward", "ongoing")}
    texts = [f"{signed(amount)} {kind}" for kind, amount in amounts.items() if amount]
    if held:
        texts.append(f"hold {sum(hold.left for hold in held)}")
    for boon in boons.boons_of(world, who):
        if boon.kind not in amounts:
            texts.append(boon.kind if boon.kind in EDGES and not boon.other else boons.describe(world, boon))
    return [Span(text, "accent") for text in texts]


def _in_brief(notes: Sequence[Span], room: int) -> list[Span]:
    """Returns the notes that fit, and a count of the rest.

    The most telling is cut short before it is lost.
    """
    if not notes:
        return []
    first, *others = notes
    most = room - (len(" · +9") if others else 0)
    if cell_len(first.text) > most >= _ROOM_FOR_A_NOTE:
        first = Span(fit(first.text, most), first.tone)
    return fitting([first, *others], room)


class Layout(NamedTuple):
    """The widths of a row's parts, each with the gap after it."""

    name: int
    playbook: int
    columns: Sequence[Column]
    """The game's own columns, and then the fields'."""
    fields: Sequence[FieldColumn]

    @property
    def titles(self) -> Row:
        titles = "".join(fit(title, width) for title, width in self.columns)
        return row(Span(" " * (self.name + self.playbook) + titles.rstrip(), "dim"), clip=True)


def _switches(world: World, who: Character) -> list[Span]:
    """Returns a note for each of a PC's switches that is not at its default."""
    return [
        Span(switch.name.lower() if is_on else f"not {switch.name.lower()}")
        for switch in world.content.switches.values()
        if (is_on := world.switched(who, switch.id)) != switch.default
    ]


def _the_gone(world: World) -> list[Row]:
    """Names the dead and the retired on one line, since their numbers no longer matter."""
    parts: list[Part] = []
    for who in world.all(Character):
        if not who.in_play:
            parts += [Button(who.name, Ask("person", who.id), tone="dim"), *fate(who)]
    return [row(*spaced(parts), hang=2)] if parts else []


class Party(Generic[C]):
    """A game gives its columns, and any notes of its own."""

    kind: type[C]
    help: str
    legend = ""
    from_paper = Fill("pc")
    shows_the_gone = False
    """Whether the players' screen goes on listing the dead and the retired."""

    def columns(self, world: World, party: Sequence[C], room: int) -> Sequence[Column]:
        """Returns the title and width of each column. The stats' columns should fit in `room` cells."""
        raise NotImplementedError

    def cells(self, world: World, who: C) -> Sequence[Sequence[Span]]:
        """Returns a PC's entry in each column."""
        raise NotImplementedError

    def title(self, view: View) -> str:
        return "Party"

    def playbook(self, world: World, who: C) -> str:
        return values.playbook_name(world, who)

    def first_notes(self, world: World, who: C) -> Sequence[Span]:
        """Returns the notes that matter more than a PC's bonuses and fields."""
        return ()

    def last_notes(self, world: World, who: C, is_brief: bool) -> Sequence[Span]:
        """Returns the notes that matter least, which are the first to go from a short row."""
        return ()

    def followers(self, view: View) -> Sequence[Row]:
        """Returns the rows of the threats who go with the party, such as the PCs' own bands."""
        return ()

    def notes(
        self, world: World, who: C, is_brief: bool = False, columns: Sequence[FieldColumn] | None = None
    ) -> list[Span]:
        """Returns all of a PC's notes. With `columns` they are for the pane, and repeat nothing in sight."""
        found = [
            *self.first_notes(world, who),
            *bonuses(world, who, is_brief, beside_waiting=columns is not None),
            *field_columns.notes(world, who, columns or ()),
            *_switches(world, who),
            *self.last_notes(world, who, is_brief),
        ]
        return fate(who) + sorted(found, key=lambda span: span.tone == "dim")

    def seen_notes(self, world: World, who: C, columns: Sequence[FieldColumn]) -> list[Span]:
        """Returns a PC's notes on the players' screen."""
        found = [
            *self.first_notes(world, who),
            *bonuses(world, who),
            *field_columns.notes(world, who, columns),
        ]
        return [*fate(who), *found, *_switches(world, who)]

    def pane(self) -> Pane:
        return Pane(self.title, self.help, self._rows, legend=self.legend)

    def _members(self, world: World) -> list[C]:
        return sorted(world.all(self.kind), key=lambda who: not who.in_play)

    def for_players(self, world: World, width: int) -> list[Row]:
        party = [who for who in self._members(world) if who.in_play or self.shows_the_gone]
        if not party:
            return []
        layout = self._layout(world, party, width, is_brief=False)
        rows = [
            self._row(world, who, layout, self.seen_notes(world, who, layout.fields), width, is_brief=False)
            for who in party
        ]
        return [layout.titles, *rows]

    def _rows(self, view: View) -> list[Row]:
        world, party = view.world, view.world.in_play(self.kind)
        if not party:
            return [*next_steps.no_party(self.from_paper), *_the_gone(world)]
        layout = self._layout(world, party, view.width, view.brief)
        # A scene that lists the party has its own note of who has waited.
        is_listed = view.table.views.scene_lists_party(world)
        found = [layout.titles]
        for who in party:
            notes = self.notes(world, who, view.brief, layout.fields)
            if not is_listed and (waited := spotlight.note(world, who)):
                notes.append(Span(waited, "dim"))
            drawn = self._row(world, who, layout, notes, view.width, view.brief)
            found.append(replace(drawn, action=Ask("person", who.id)))
        return [*found, *self.followers(view), *brief.pool_rows(world, Go("pools")), *_the_gone(world)]

    def _layout(self, world: World, party: Sequence[C], width: int, is_brief: bool) -> Layout:
        """Shares out a row: the game's columns first, and then the names, the fields and the playbooks."""
        own = self.columns(world, party, width // 3 if is_brief else width * 11 // 20)
        columns = [(title, max(cell_len(title), least) + 1) for title, least in own]
        # The last column needs no gap, but a brief row must be able to count its notes.
        free = width + 1 - sum(size for _, size in columns) - (_ROOM_TO_COUNT if is_brief else 0)
        name = widest((who.name for who in party), max(free - 1, _LEAST_NAME)) + 1
        free -= name
        fields = field_columns.fitting_in(world, party, free - (_ROOM_FOR_A_NOTE if is_brief else 0) + 1)
        columns += [(each.title, each.width + 1) for each in fields]
        free -= sum(each.width + 1 for each in fields)
        book = 0 if is_brief else widest((self.playbook(world, who) for who in party), _WIDEST_PLAYBOOK)
        return Layout(name, book + 1 if 0 < book < free else 0, columns, fields)

    def _row(
        self, world: World, who: C, layout: Layout, notes: list[Span], width: int, is_brief: bool
    ) -> Row:
        """Draws a PC's row. A name that does not fit goes above the numbers, and notes go beneath them.

        In a brief row the name is cut, and the notes are counted.
        """
        line = [Span(fit(who.name, layout.name - 1) + " ", "name" if who.here else "dim")]
        on_top: list[Part] = []
        if cell_len(who.name) >= layout.name and not is_brief:
            on_top, line = [line[0]._replace(text=who.name), NEWLINE], [Span(" " * layout.name)]
        if layout.playbook:
            line.append(Span(fit(self.playbook(world, who), layout.playbook - 1) + " ", "dim"))
        cells = [*self.cells(world, who), *([field_columns.cell(world, each, who)] for each in layout.fields)]
        sizes = [size for _, size in layout.columns]
        sizes[-1] -= 1  # Its gap comes with the notes.
        for cell, size in zip(cells, sizes, strict=True):
            *first, last = cell if who.here else [Span(span.text, span.tone or "dim") for span in cell]
            line += [*first, Span(last.text + " " * (size - width_of(cell)), last.tone)]
        room = width - width_of(line) - 1
        more = dotted(_in_brief(notes, room) if is_brief else notes)
        if more:
            line += [Span(" ")] if is_brief or width_of(more) <= room else [NEWLINE, Span("  ")]
        return row(*on_top, *line, *more, hang=2, clip=is_brief)

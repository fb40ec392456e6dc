"""The party pane: a row of numbers for each PC, and then notes on whatever bears on their next roll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from rich.cells import cell_len

from mc_console.fields import brief
from mc_console.story.prep import spotlight
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import LEAST_ROOM, dotted, fitting
from mc_console.view.common.rows import NEWLINE, Ask, Fill, Go, Row, Span, fit, row, widest, width_of
from mc_console.view.moves import next_steps
from mc_rules.core.dice import EDGES
from mc_rules.core.entities import Character
from mc_rules.core.state import C, World
from mc_rules.core.words import signed
from mc_rules.moves import boons, holds
from mc_rules.sheet import values

_WIDEST_NAME = 20
_WIDEST_BRIEF_NAME = 14
_WIDEST_PLAYBOOK = 15
_LEAST_NAME = 8


Column = tuple[str, int]
"""Its title, and the width of its entries."""


def stat_text(value: int) -> str:
    return signed(value) if value else " 0"


def fate(who: Character) -> list[Span]:
    return [Span(who.fate, "bad" if who.dead else "dim")] if who.fate else []


def bonuses(world: World, who: Character, is_brief: bool = True) -> list[Span]:
    """Returns a PC's modifiers and hold: added up, or else each with where it came from."""
    held = holds.held_by(world, who)
    if is_brief:
        amounts = {kind: boons.standing(world, who, kind) for kind in ("forward", "ongoing")}
        found = [f"{signed(n)} {kind}" for kind, n in amounts.items() if n]
        found += [f"hold {left}"] if (left := sum(hold.left for hold in held)) else []
        others = [boon for boon in boons.boons_of(world, who) if boon.kind not in amounts]
        found += [b.kind if b.kind in EDGES and not b.other else boons.describe(world, b) for b in others]
    else:
        found = [*boons.described(world, who), *(holds.counted(world, hold) for hold in held)]
    return [Span(text, "accent") for text in found]


def _switches(world: World, who: Character) -> list[Span]:
    """Returns a note for each of a PC's switches that is not at its default."""
    return [
        Span(switch.name.lower() if is_on else f"not {switch.name.lower()}")
        for switch in world.content.switches.values()
        if (is_on := world.switched(who, switch.id)) != switch.default
    ]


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

    def notes(self, world: World, who: C, is_brief: bool = False) -> list[Span]:
        found = [
            *self.first_notes(world, who),
            *bonuses(world, who, is_brief),
            *brief.cells(world, who),
            *_switches(world, who),
            *self.last_notes(world, who, is_brief),
        ]
        return fate(who) + sorted(found, key=lambda span: span.tone == "dim")

    def seen_notes(self, world: World, who: C) -> list[Span]:
        """Returns a PC's notes on the players' screen."""
        return self.notes(world, who, is_brief=True)

    def pane(self) -> Pane:
        return Pane(self.title, self.help, self._rows, legend=self.legend)

    def _members(self, world: World) -> list[C]:
        return sorted(world.all(self.kind), key=lambda who: not who.in_play)

    def for_players(self, world: World, width: int) -> list[Row]:
        if not (party := [who for who in self._members(world) if who.in_play or self.shows_the_gone]):
            return []
        head, widths = self._layout(world, party, width, is_brief=False)
        return [
            head,
            *(self.row(world, who, self.seen_notes(world, who), width, False, widths) for who in party),
        ]

    def _rows(self, view: View) -> list[Row]:
        world = view.world
        if not (party := self._members(world)):
            return next_steps.no_party(self.from_paper)
        head, widths = self._layout(world, party, view.width, view.brief)
        # A scene that lists the party has its own note of who has waited.
        is_listed = view.table.views.scene_lists_party(world)
        rows = [
            _row(view, self, who, "" if is_listed else spotlight.note(world, who), *widths) for who in party
        ]
        return [head, *rows, *brief.pool_rows(world, Go("pools"))]

    def _layout(self, world: World, party: Sequence[C], width: int, is_brief: bool) -> tuple[Row, list[int]]:
        """Returns the row of titles, and the widths of the name, the playbook and each column."""
        columns = self.columns(world, party, width // 3 if is_brief else width * 11 // 20)
        widths = [max(cell_len(title), least) + 1 for title, least in columns]
        free = width - sum(widths) - (LEAST_ROOM - 1 if is_brief else -1)
        name = widest((who.name for who in party), _WIDEST_BRIEF_NAME if is_brief else _WIDEST_NAME)
        name = min(name, max(free - 1, _LEAST_NAME)) + 1
        book = 0 if is_brief else widest((self.playbook(world, who) for who in party), _WIDEST_PLAYBOOK)
        book = book + 1 if 0 < book < free - name else 0
        titles = "".join(fit(title, each) for (title, _), each in zip(columns, widths, strict=True))
        return row(Span(" " * (name + book) + titles.rstrip(), "dim"), clip=True), [name, book, *widths]

    def row(
        self, world: World, who: C, notes: list[Span], width: int, is_brief: bool, widths: Sequence[int]
    ) -> Row:
        """Draws a PC's row. Notes that do not fit go beneath the numbers, or in a brief row are counted."""
        name, book, *columns = widths
        columns[-1] -= 1  # Its gap comes with the notes.
        line = [
            Span(fit(who.name, name - 1) + " ", "name" if who.here else "dim"),
            Span(fit(self.playbook(world, who), book - 1) + " " if book else "", "dim"),
        ]
        for cell, column in zip(self.cells(world, who), columns, strict=True):
            *first, last = cell if who.here else [Span(span.text, span.tone or "dim") for span in cell]
            line += [*first, Span(last.text + " " * (column - width_of(cell)), last.tone)]
        room = width - sum(widths)
        if more := dotted(fitting(notes, room) if is_brief else notes):
            line += [Span(" ")] if is_brief or width_of(more) <= room else [NEWLINE, Span("  ")]
        return row(*line, *more, hang=2, clip=is_brief)


def _row(view: View, party: Party[C], who: C, waited: str, *widths: int) -> Row:
    notes = party.notes(view.world, who, view.brief) + ([Span(waited, "dim")] if waited else [])
    return replace(
        party.row(view.world, who, notes, view.width, view.brief, widths), action=Ask("person", who.id)
    )

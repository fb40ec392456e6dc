"""Draws a `Sheet` on the console. Every row of it is one key from a change."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mc_console.fields import rows as fields
from mc_console.fields.layout import MOST_PIPS, labelled, section, stepper
from mc_console.games.shared.describing import steps_of
from mc_console.line.tokens import quote
from mc_console.story.prep import custom
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About, PageMaker
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    Tone,
    bullet,
    pips,
    row,
    spaced,
    width_of,
)
from mc_console.view.common.sheets import Boxes, Control, OwnForm, OwnLine, SheetAction, SheetEntry, SheetPart
from mc_console.view.moves import business
from mc_rules.core.entities import Character, CustomMove, Someone
from mc_rules.core.state import C, World
from mc_rules.core.words import signed
from mc_rules.moves import boons
from mc_rules.sheet import values

NOBODY = row(Span("There are no PCs yet. ", "dim"), Button("Create a PC", Go("create")))
_HELP = "The whole sheet. Enter changes a line or rolls a move, and + and - change a number."


def title(world: World, who: Character) -> str:
    return " · ".join(filter(None, (who.name, values.playbook_name(world, who), who.fate)))


def page(
    kind: type[C], rows: Callable[[View, C], list[Row]], key: str = "sheet", help_: str = _HELP, of: str = ""
) -> PageMaker:
    """Returns the page `key` about one PC, which asks whom if it must. `of` ends its title."""

    def whose(view: View) -> list[Row]:
        return [row(who.name, action=Go(key, who.id)) for who in view.world.all(kind)] or [NOBODY]

    def made(view: View, about: About) -> Pane:
        if not (isinstance(about, int) and view.world.find(about, kind)):
            return Pane(lambda view: "Whose?", help_, whose)
        return Pane(
            lambda view: title(view.world, view.world.get(about, kind)) + (of and f" · {of}"),
            help_,
            lambda view: rows(view, view.world.get(about, kind)),
        )

    return made


def attendance(view: View, who: Character, label: str = "here") -> Button:
    return Button(label, Do(f"{view.name(who)} {'present' if who.absent else 'absent'}"), not who.absent)


def _gauge(boxes: Boxes, tone: Tone) -> list[Span]:
    if boxes.size > MOST_PIPS:
        return [Span(f"of {boxes.size}", "dim")]
    first = boxes.grave_after or boxes.size
    runs: list[tuple[int, int, Tone]] = [(min(boxes.filled, first), first, tone or "dim")]
    if boxes.size > first:
        runs.append((min(max(boxes.filled - first, 0), boxes.size - first), boxes.size - first, "bad"))
    spans = []
    for filled, size, colour in runs:
        spans += [Span(" "), Span(pips(filled, filled), colour), Span(pips(0, size - filled), "dim")]
    return spans[1:]


class _Drawing:
    """Turns the parts of one person's sheet into rows."""

    def __init__(self, view: View, who: Someone) -> None:
        self.view, self.who, self.name = view, who, view.name(who)

    def action(self, action: SheetAction) -> Action:
        if isinstance(action, OwnLine):
            return Do(f"{self.name} {action.words}")
        if isinstance(action, OwnForm):
            return Fill(f"{self.name} {action.verb}", action.values, action.only)
        return action

    def buttons(self, controls: Iterable[Control]) -> list[Button]:
        return [Button(each.label, self.action(each.action), each.on, each.tone) for each in controls]

    def part(self, part: SheetPart) -> list[Row]:
        if part.field:
            return fields.field_rows(
                self.view, self.who, values.fields_of(self.view.world, self.who)[part.field]
            )
        if part.role == "now" and isinstance(self.who, Character):
            return self._bonuses(self.who)
        if part.shape == "tiles":
            return [self._tiles(part)] if part.entries else []
        if part.shape == "labelled":
            return [self._labelled(entry) for entry in part.entries]
        if not (part.entries or part.controls):
            return []
        if part.role == "advances":
            items = [self._numbered(place, entry) for place, entry in enumerate(part.entries, 1)]
        else:
            items = [each for entry in part.entries for each in self._item(entry)]
        return [*section(part.title, *self.buttons(part.controls)), *items] if part.title else items

    def _tiles(self, part: SheetPart) -> Row:
        """Draws small entries on one row. Those that have actions are buttons, which the digits press."""
        if part.action:
            text = "  ".join(f"{entry.label} {entry.value}" for entry in part.entries)
            return labelled(part.title, Span(text, "bold"), action=self.action(part.action))
        buttons = []
        for entry in part.entries:
            assert entry.action
            # A switch's box already says yes or no.
            label = entry.label if part.role == "switches" else f"{entry.label} {entry.value}".strip()
            buttons.append(Button(label, self.action(entry.action), entry.marked))
        keys = tuple((str(place), button.action) for place, button in enumerate(buttons[:9], 1))
        return replace(labelled(part.title, *buttons, *self.buttons(part.controls)), keys=keys)

    def _labelled(self, entry: SheetEntry) -> Row:
        note = Span(entry.note, entry.tone or "dim") if entry.note else None
        about = Span(entry.about, "dim") if entry.about else None
        more = spaced([note, *self.buttons(entry.controls), about])
        if not entry.steps:
            action = self.action(entry.action) if entry.action else None
            return labelled(
                entry.label, entry.value or Span("—", "dim"), " " if more else None, *more, action=action
            )
        down, up = map(self.action, entry.steps)
        found = stepper(entry.label, entry.value, down, up)
        gauge = [Span(" "), *_gauge(entry.boxes, entry.tone)] if entry.boxes else []
        return replace(found, parts=(*found.parts, *gauge, Span(" "), *more))

    def _numbered(self, place: int, entry: SheetEntry) -> Row:
        """Draws an advance after the number that a line takes it by.

        One that is used up is struck out.
        """
        is_used_up = entry.boxes is not None and entry.boxes.filled == entry.boxes.size
        return row(Span(f" {place} ", "dim"), Span(entry.label, "struck" if is_used_up else ""), hang=3)

    def _item(self, entry: SheetEntry) -> list[Row]:
        if entry.move:
            return [self._move(entry)]
        lead = [Span(" · ", "dim")]
        if entry.boxes:
            lead = [Span(" "), *_gauge(entry.boxes, entry.tone), Span(" ")]
        words = [Span(entry.label, "dim" if entry.tone == "dim" else "")] if entry.label else []
        # A value such as "in hand" needs no words where a toggle of that name shows it.
        if entry.value and all(each.label != entry.value for each in entry.controls):
            words.append(Span(entry.value, "dim" if entry.label else ""))
        if entry.note:
            words.append(Span(f"({entry.note})", "dim"))
        keys = list(zip("-+", map(self.action, entry.steps), strict=True)) if entry.steps else []
        buttons = self.buttons(entry.controls)
        first = row(*lead, *spaced(words), " " if buttons else None, *buttons, keys=keys, hang=width_of(lead))
        ticks = [
            Button(tick.label, self.action(tick.action), bool(tick.boxes.filled))
            for tick in entry.ticks
            if tick.action
        ]
        return [first, *(row("    ", tick, hang=6) for tick in ticks)]

    def _move(self, entry: SheetEntry) -> Row:
        view, move = self.view, self.view.world.move(entry.move)
        read = Button("read", Ask("roller", move.id))
        if entry.action:
            action, buttons = self.action(entry.action), [read]
        else:
            own = next((each for each in view.world.all(CustomMove) if each.key == move.id), None)
            whole = Button("edit", Fill(f"{self.name} learn", custom.edit(view, own).values)) if own else read
            action = move_action(view, self.who, move)
            buttons = [whole, Button("give up", Do(f"{self.name} untake {quote(move.id)}"))]
        return bullet(Button(entry.label, action, tone="name"), *buttons, Span(f" {entry.about}", "dim"))

    def _bonuses(self, who: Character) -> list[Row]:
        """Draws forward, ongoing, boons and hold with the buttons that change them."""
        world, found = self.view.world, []
        for kind, amount in (("forward", who.forward), ("ongoing", who.ongoing)):
            down, up = map(self.action, steps_of(kind))
            found.append(stepper(kind.capitalize(), signed(amount), down, up))
        for boon in boons.boons_of(world, who):
            end = Button("end", Fill(f"{self.name} clear", (("what", boon.label),)))
            found.append(bullet(f"{boons.describe(world, boon)} ", end))
        return [*found, *business.hold_rows(self.view, who)]


def part_rows(view: View, who: Someone, *parts: SheetPart) -> list[Row]:
    """Draws some parts of a sheet, such as those that a threat has, or one step of a wizard."""
    drawing = _Drawing(view, who)
    return [each for part in parts for each in drawing.part(part)]


def rows(view: View, who: Character) -> list[Row]:
    """Draws a PC's whole sheet."""
    sheet, drawing = view.table.views.sheet(view.world, who), _Drawing(view, who)
    found: list[Row] = []
    is_under_a_heading = False
    for part in sheet.parts:
        if part.has_a_page or not (drawn := drawing.part(part)):
            continue
        has_a_heading = drawn[0] == BLANK
        # Without a gap, these rows would seem to belong to the heading above them.
        if is_under_a_heading and not has_a_heading:
            found.append(BLANK)
        found += drawn
        is_under_a_heading = has_a_heading
    ways = row(
        Button("Actions", Ask("person", who.id)),
        Button("Edit anything", Fill(f"{drawing.name} set")),
        Button("Creation steps", Go("create", who.id)),
        attendance(view, who) if who.in_play else None,
        *drawing.buttons(sheet.controls),
    )
    return [ways, *found]

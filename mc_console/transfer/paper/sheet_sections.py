"""Turns a `Sheet` into the sections of a printed one, and says where on the paper each belongs."""

from collections.abc import Iterator
from itertools import groupby

from mc_console.transfer.paper import move_blocks
from mc_console.transfer.paper.blocks import BLANK, Block, Line, Section
from mc_console.transfer.paper.fitting import BACK_LEFT, BACK_RIGHT, FRONT_LEFT, FRONT_RIGHT, Wanted
from mc_console.view.common.sheets import Boxes, Sheet, SheetEntry, SheetPart
from mc_rules.core.entities import Character
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.words import capital
from mc_rules.sheet import values
from mc_rules.sheet.types.worded import DiceField

_MOST_BOXES = 12
"""A longer track is printed as a number."""
_WHILE_EMPTY = 3
"""How many lines to write on a section has before there is anything in it."""
_LONGEST_CHOICE = 24


def _joined(*texts: str, between: str = " · ") -> str:
    return between.join(filter(None, texts))


def _own_box(entry: SheetEntry) -> Boxes | None:
    if entry.boxes:
        return entry.boxes if entry.boxes.size <= _MOST_BOXES else None
    return None if entry.marked is None else Boxes(1 if entry.marked else 0, 1)


def _stat(entry: SheetEntry) -> Block:
    """A stat with no number of its own takes one from a tie, on the back."""
    moves = "\N{NO-BREAK SPACE}· ".join(entry.moves)
    return Block("stat", entry.label, entry.value or "±", moves or entry.about, _own_box(entry))


def _track(entry: SheetEntry) -> Block:
    boxes = _own_box(entry)
    if boxes and boxes.filled <= boxes.size:
        return Block("track", entry.label, "", _joined(entry.note, entry.about), boxes)
    size = f"of {entry.boxes.size}" if entry.boxes else ""
    return Block("track", entry.label, entry.value, _joined(size, entry.note, entry.about))


def _item(entry: SheetEntry) -> Block:
    ticks = tuple(
        Line(_joined(tick.label, tick.about, between=": "), boxes=tick.boxes) for tick in entry.ticks
    )
    if ticks:
        are_short = all(len(line.text) <= _LONGEST_CHOICE for line in ticks)
        return Block("choices" if are_short else "item", entry.label, text=entry.about, lines=ticks)
    if not entry.label:
        return Block("item", text=capital(entry.value))
    text = _joined(entry.note, *entry.details, entry.about)
    # A box says all that "yes" or "no" would.
    value = entry.value if entry.marked is None else ""
    return Block("item", capital(entry.label), value, text, _own_box(entry))


def _advances(part: SheetPart) -> list[Block]:
    """What the rules say of a run of advances is said once, above them."""
    blocks = []
    for about, entries in groupby(part.entries, key=lambda entry: entry.about):
        if about:
            blocks.append(Block("item", text=about, is_bold=False))
        for entry in entries:
            boxes = _own_box(entry)
            times = "" if entry.boxes and boxes else entry.value
            blocks.append(Block("item", entry.label, times, boxes=boxes, is_bold=False))
    return blocks or [BLANK] * _WHILE_EMPTY


def _tie(entry: SheetEntry) -> Block:
    return Block("track", entry.label, entry.value, _joined(entry.note, *entry.details))


def _text(entry: SheetEntry) -> Block:
    return Block("item", entry.label, text=entry.value) if entry.value else Block("blank", entry.label)


def _status(part: SheetPart) -> list[Block]:
    if part.shape == "tiles":
        tiles = tuple(Line(each.label or each.value, boxes=_own_box(each)) for each in part.entries)
        return [Block("choices", lines=tiles)] if tiles else []
    return [_item(entry) for entry in part.entries]


def _in_play(sheet: Sheet) -> Iterator[Section]:
    """Yields a section for each heading. Whatever has none goes with the tracks."""
    found = {"": [_track(entry) for entry in sheet.entries_for("tracks")]}
    for part in sheet.parts_for("status", "switches", "now"):
        found.setdefault(part.title, []).extend(_status(part))
    lists = {part.title for part in sheet.parts_for("status", "now") if part.shape == "list"}
    for title, blocks in found.items():
        yield Section(title or "In play", [*blocks, BLANK] if title in lists else blocks)


def _history(part: SheetPart) -> Section:
    """A tie has a number that changes, so it gets a frame. Any other history is only sentences."""
    has_numbers = bool(part.field) or part.shape == "tiles"
    return Section(part.title, [*map(_tie if has_numbers else _item, part.entries), BLANK])


def _still_to_take(world: World, who: Character) -> list[Move]:
    playbook = values.playbook_of(world, who)
    keys = playbook.moves if playbook else ()
    return [world.content.moves[key] for key in keys if key in world.content.moves and key not in who.moves]


def _front(world: World, sheet: Sheet) -> Iterator[Wanted]:
    from_left = (FRONT_LEFT, FRONT_RIGHT, BACK_LEFT, BACK_RIGHT)
    from_right = (FRONT_RIGHT, FRONT_LEFT, BACK_LEFT, BACK_RIGHT)
    for part in sheet.parts_for("stats"):
        yield Wanted(Section(part.title, [_stat(entry) for entry in part.entries]), from_left)
    for section in _in_play(sheet):
        yield Wanted(section, from_left)
    for part in sheet.parts_for("moves"):
        moves = [move_blocks.whole(world, world.move(entry.move), Boxes(1, 1)) for entry in part.entries]
        yield Wanted(Section(part.title, moves or [BLANK] * _WHILE_EMPTY), from_right)
    for part in sheet.parts_for("gear"):
        yield Wanted(Section(part.title, [*map(_item, part.entries), BLANK, BLANK]), from_right)
    for part in sheet.parts_for("holdings"):
        yield Wanted(Section(part.title, [_item(entry) for entry in part.entries]), from_right)


def _back(sheet: Sheet) -> Iterator[Wanted]:
    for part in sheet.parts_for("advances"):
        yield Wanted(Section(part.title, _advances(part)), (BACK_LEFT, BACK_RIGHT))
    for part in sheet.parts_for("history"):
        yield Wanted(_history(part), (BACK_RIGHT, BACK_LEFT))
    about = [_text(entry) for entry in sheet.entries_for("about")]
    yield Wanted(Section("About", about), (BACK_RIGHT, BACK_LEFT))


def _if_there_is_room(world: World, who: Character) -> Iterator[Wanted]:
    back = (BACK_LEFT, BACK_RIGHT)
    untaken = [move_blocks.brief(world, move, Boxes(0, 1)) for move in _still_to_take(world, who)]
    yield Wanted(Section("Moves to take", untaken), back, is_optional=True)
    basic = [move for move in world.content.moves.values() if move.group == "basic"]
    whole = Section("Basic moves", [move_blocks.whole(world, move) for move in basic])
    yield Wanted(whole, (FRONT_RIGHT,), is_optional=True)
    yield Wanted(whole, back, is_optional=True)
    yield Wanted(whole, (FRONT_RIGHT, *back), is_optional=True)
    brief = Section("Basic moves", [move_blocks.brief(world, move) for move in basic])
    yield Wanted(brief, back, is_optional=True)


def wanted(world: World, who: Character, sheet: Sheet) -> list[Wanted]:
    """Lists the sheet's sections, in the order in which they are given room."""
    # Dice are a text to the other drawings of a sheet, but they are used in play.
    dice = {field.id for field in values.fields_that_are(DiceField, world, who)}
    parts = (part._replace(role="tracks") if part.field in dice else part for part in sheet.parts)
    sheet = sheet._replace(parts=tuple(parts))
    found = (*_front(world, sheet), *_back(sheet), *_if_there_is_room(world, who))
    return [each for each in found if each.section.blocks]

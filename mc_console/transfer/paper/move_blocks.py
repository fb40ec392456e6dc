"""A move as it is printed, in the words of its card."""

from mc_console.transfer.paper.blocks import Block, Line
from mc_console.view.common.rows import Row
from mc_console.view.common.sheets import Boxes
from mc_console.view.moves import card
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World


def _line(row: Row) -> Line:
    """What hangs in a row's margin is the band of a result, or the number of an option."""
    margin, text = row.text[: row.hang].strip(), row.text[row.hang :]
    return Line(text, margin, is_an_option=margin.isdigit())


def brief(world: World, move: Move, boxes: Boxes | None = None) -> Block:
    roll = card.roll_in_words(world, move) if move.stat else ""
    is_said = roll.rstrip(".").lower() in move.text.lower()
    return Block("item", move.name, text=move.text if is_said else f"{move.text} {roll}".strip(), boxes=boxes)


def whole(world: World, move: Move, boxes: Boxes | None = None) -> Block:
    rows = card.own_rows(world, move.model_copy(update={"text": ""}))
    return brief(world, move, boxes)._replace(lines=tuple(map(_line, rows)))

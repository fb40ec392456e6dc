"""A move and how it went, in words that have no dice in them."""

from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move, Told
from mc_rules.core.state import World
from mc_rules.moves import rolls

_TRIES = "tries to "


def move_named(world: World, name: str) -> Move:
    """The log has a move's name. One that is in no pack, such as a custom move, is known by that alone."""
    return next((move for move in world.content.moves.values() if move.name == name), None) or Move(name=name)


def _told(move: Move) -> Told:
    """Its pack's own words, or else some that are made from its `says` or its name."""
    if move.told:
        return move.told
    if not move.says:
        tries = f"tries “{move.name}” [on] {{}}"
        strong, weak, miss = (
            f"{tries}, {how}" for how in ("and it goes well", "with mixed results", "and it goes badly")
        )
    elif move.says.startswith(_TRIES):
        strong = f"manages to {move.says.removeprefix(_TRIES)}"
        weak, miss = f"only just {strong}", f"{move.says}, and fails"
    else:
        strong, weak, miss = move.says, move.says, f"{move.says}, and it goes badly"
    return Told.model_construct(strong=strong, weak=weak, miss=miss)


def as_picked(move: Move, picks: str) -> str:
    """The wording for an option that is among `picks`, as the log has them. Blank if there is none."""
    wordings = move.told.picks if move.told else {}
    return next((wordings.get(each.word, "") for each in move.options if each.text in picks), "")


def deed(move: Move, band: str, who: Someone, target: Someone | None) -> str:
    """The words that follow the name of whoever made the move. Blank if it is not worth telling."""
    told = _told(move)
    says = (
        told.miss if band == "miss" else told.weak if band == "7-9" and told.weak is not None else told.strong
    )
    return worded(move, says, who, target) if says else ""


def worded(move: Move, says: str, who: Someone, target: Someone | None) -> str:
    headline = rolls.headline(who, move.model_copy(update={"says": says}), target if "{}" in says else None)
    return headline.removeprefix(who.name).strip()

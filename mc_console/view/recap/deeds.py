"""A move and how it went, in words that have no dice in them."""

from mc_console.view.common.retelling import UNTOLD, Outcomes, Retelling
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.moves import rolls

_TRIES = "tries to "


def move_named(world: World, name: str) -> Move:
    """The log has a move's name. One that is in no pack, such as a custom move, is known by that alone."""
    return next((move for move in world.content.moves.values() if move.name == name), None) or Move(name=name)


def _outcomes(move: Move) -> Outcomes:
    """For a move that its game has no words for, such as one from a homebrew pack."""
    if not move.says:
        tries = f"tries “{move.name}” [on] {{}}"
        return Outcomes(
            f"{tries}, and it goes well", f"{tries}, and it goes badly", f"{tries}, with mixed results"
        )
    if move.says.startswith(_TRIES):
        managed = f"manages to {move.says.removeprefix(_TRIES)}"
        return Outcomes(managed, f"{move.says}, and fails", f"only just {managed}")
    return Outcomes(move.says, f"{move.says}, and it goes badly")


def as_picked(retelling: Retelling, move: Move, picks: str) -> str:
    """The wording for an option that is among `picks`, as the log has them. Blank if there is none."""
    wordings = dict(retelling.outcomes.get(move.id, UNTOLD).picks)
    return next((wordings.get(each.word, "") for each in move.options if each.text in picks), "")


def deed(retelling: Retelling, move: Move, band: str, who: Someone, target: Someone | None) -> str:
    """The words that follow the name of whoever made the move. Blank if it is not worth telling."""
    told = retelling.outcomes.get(move.id) or _outcomes(move)
    says = told.miss if band == "miss" else told.weak if band == "7-9" and told.weak is not None else told.hit
    return worded(move, says, who, target) if says else ""


def worded(move: Move, says: str, who: Someone, target: Someone | None) -> str:
    headline = rolls.headline(who, move.model_copy(update={"says": says}), target if "{}" in says else None)
    return headline.removeprefix(who.name).strip()

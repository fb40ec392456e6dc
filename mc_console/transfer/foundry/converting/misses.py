"""Experience on a miss, where only the moves' own texts speak of it."""

from mc_console.transfer.foundry import loose
from mc_console.transfer.foundry.loose import Data

_EARNS = {"do": "xp"}


def earn_experience(experience: Data, name: str, moves: Data, left_out: list[str]) -> None:
    """What several of everyone's moves say is the game's rule, and then no move gives it a second time."""
    rolled = [move for move in moves.values() if move.get("stat")]
    saying = [move for move in rolled if _EARNS in loose.table(move, "miss").get("effects", ())]
    if not experience.get("on_miss") and sum(move["group"] == "basic" for move in saying) > 1:
        experience["on_miss"] = 1
        if len(saying) < len(rolled):
            left_out.append(
                f"Which misses earn {name}: only some moves say so, and now every miss does. "
                "If that is wrong, take out `on_miss`."
            )
    for move in rolled if experience.get("on_miss") else ():
        for result in (loose.table(move, "miss"), loose.table(move, "versus_pc", "miss")):
            result["effects"] = [effect for effect in result.get("effects", ()) if effect != _EARNS]

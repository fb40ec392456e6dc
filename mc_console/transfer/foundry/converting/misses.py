"""Experience on a miss, where only the moves' own texts speak of it."""

import re

from mc_console.transfer.foundry.loose import Data
from mc_rules.core.words import fold


def earn_experience(experience: Data, fields: Data, moves: Data, left_out: list[str]) -> None:
    """What several of everyone's moves say is the game's rule. Otherwise it is an effect of each move."""
    if experience.get("on_miss"):
        return
    name = fields.get(experience.get("field", ""), {}).get("name", "experience")
    words = f"xp|experience|{re.escape(fold(name))}"
    marks = re.compile(rf"(?:^|[.,:;!] |\band )(?:you )?(?:mark|gain) (?:1 |an? )?(?:{words})\b")
    rolled = [move for move in moves.values() if "miss" in move]
    saying = [move for move in rolled if marks.search(fold(move["miss"]["text"]))]
    if sum(move["group"] == "basic" for move in saying) > 1:
        experience["on_miss"] = 1
        if len(saying) < len(rolled):
            left_out.append(
                f"Which misses earn {name}: only some moves say so, and now every miss does. "
                "If that is wrong, take out `on_miss`."
            )
        return
    for move in saying:
        for result in filter(None, (move["miss"], move["versus_pc"].get("miss"))):
            result["effects"] = [*result.get("effects", ()), {"do": "xp"}]

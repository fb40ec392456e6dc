"""A playbook item as a playbook of a game file."""

import re
from collections.abc import Mapping

from mc_console.transfer.foundry import loose, prose, results
from mc_console.transfer.foundry.attributes import WRITE_IN, Attribute
from mc_console.transfer.foundry.config import small
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.moves import fitted
from mc_rules.core import limits
from mc_rules.core.words import fold, listed

_GIVEN_TO_ALL = re.compile(r"\b(?:core|starting|fixed|you (?:get|have) (?:this|these|all|both))\b")
_ADVANCES = re.compile(r"advance|improvement")
_ASKS = {
    "other-move": re.compile(r"\bmove from (?:another|any|a different) (?:playbook|skin|archetype|class)"),
    "own-move": re.compile(r"\bmove from your (?:own )?(?:playbook|skin|archetype|class)"),
}
_PLUS_ONE = re.compile(r"\+ ?1 ?(?:to )?(?:((?:any one|any|an?|one of your|one) )|your )?([^\W\d_]+)")
_STAT_WORDS = ("stat", "rating", "attribute", "label", "trait", "ability")
_MOST = re.compile(r"\bmax(?:imum)?\b[^0-9)]{0,20}([0-9])")


def lists_advances(attribute: Attribute) -> bool:
    return attribute.kind == "listmany" and bool(_ADVANCES.search(fold(attribute.key + attribute.label)))


def _raising(words: str, stats: Mapping[str, str], stat_word: str) -> Data:
    """The keys of an advance that adds 1 to a stat: the one that it names, or else any."""
    said = _PLUS_ONE.search(words)
    if not said:
        return {}
    most = int(top[1]) if (top := _MOST.search(words)) else None
    if not said[1] and (stat := stats.get(said[2])):
        return {"effects": [{"do": "stat", "what": stat, "max": most}]}
    is_stat = said[2].removesuffix("s") in (*_STAT_WORDS, fold(stat_word).removesuffix("s"))
    return {"asks": "stat", "max": most} if is_stat else {}


def advances_of(attribute: Attribute, stats: Mapping[str, str], stat_word: str) -> list[Data]:
    times: dict[str, int] = {}
    for choice in attribute.choices:
        times[choice.label] = times.get(choice.label, 0) + choice.boxes
    return [
        {
            "text": loose.shortened(words, limits.LINE),
            "asks": next((asks for asks, said in _ASKS.items() if said.search(fold(words))), None),
            **_raising(fold(words), stats, stat_word),
            "times": min(number, 99) if number > 1 else None,
        }
        for words, number in times.items()
        if words != WRITE_IN
    ]


def starting_value(attribute: Attribute, field: Data) -> object:
    """What a playbook puts in a field, or None. A text that it offers alone is a prompt to write over."""
    offered = [loose.inner(each) for each in loose.entries(attribute.data.get("choices")).values()]
    given = attribute.value or (offered[0] if len(offered) == 1 else None)
    if field["type"] == "text":
        return loose.shortened(prose.plain(given), limits.LINE)
    if field["type"] == "switch":
        return loose.flag(given) or None
    if field["type"] in ("number", "resource", "track", "clock") and (number := loose.number(given)):
        least = field.get("min", -limits.NUMBER if field["type"] == "number" else 0)
        return max(least, min(number, field.get("max") or limits.NUMBER))
    return None


def _offers(item: Document, moves: Mapping[str, str], gear: Mapping[str, str], left_out: list[str]) -> Data:
    """`moves` and `gear` are found by Foundry's id, or by bare name."""
    fixed, open_, carried, missing, choose = list[str](), list[str](), list[str](), list[str](), 0
    for group in map(loose.table, loose.entries(item.system.get("choiceSets")).values()):
        said = f"{loose.line(group.get('title'))}. {prose.plain(group.get('desc'))}"
        picks = 1 if group.get("type") == "single" else results.stated(said, "", True).get("picks", 0)
        later, before = bool(loose.number(group.get("advancement"))), len(open_)
        for choice in map(loose.table, loose.entries(group.get("choices")).values()):
            name = loose.line(choice.get("name"))
            keys = (loose.line(choice.get("uuid")).rpartition(".")[2], loose.bare(name))
            at_first = not later and not loose.number(choice.get("advancement"))
            given = at_first and (
                loose.flag(choice.get("granted")) or (not picks and _GIVEN_TO_ALL.search(fold(said)))
            )
            if move := next(filter(None, map(moves.get, keys)), None):
                (fixed if given else open_).append(move)
            elif not (thing := next(filter(None, map(gear.get, keys)), None)):
                missing.append(f"“{name or keys[0]}”")
            elif given:
                carried.append(thing)
            else:
                left_out.append(f"The choice of gear for “{item.name}”. Add what is chosen with `gear`.")
        choose += picks if len(open_) > before and not later else 0
    if missing:
        left_out.append(f"“{item.name}” offers {listed(missing)}, which no item that was given holds.")
    return {
        "fixed": list(dict.fromkeys(fixed)),
        "moves": [move for move in dict.fromkeys(open_) if move not in fixed],
        "choose": min(choose, 99) or None,
        "gear": carried,
    }


def playbook_of(
    item: Document,
    stats: Mapping[str, str],
    moves: Mapping[str, str],
    gear: Mapping[str, str],
    left_out: list[str],
) -> Data:
    blocks = prose.blocks(item.system.get("description"))
    blocks = [block for block in blocks if loose.bare(block.text) != loose.bare(item.name)]
    words = prose.joined([*prose.blocks(item.system.get("statsDetail")), *blocks])
    given = {
        loose.bare(key): small(loose.inner(each)) for key, each in loose.table(item.system, "stats").items()
    }
    line = {stats[key]: value or 0 for key, value in given.items() if key in stats}
    if any(line.values()) and (unread := [key for key in given if key in stats and given[key] is None]):
        left_out.append(f"“{item.name}” gives no number for {listed(unread)}, so 0 is used.")
    if strays := [key for key, value in given.items() if value and key not in stats]:
        left_out.append(f"“{item.name}” sets {listed(strays)}, which the config has no stat for.")
    return {
        "name": loose.shortened(item.name),
        "text": fitted(words, item.name, left_out),
        "stats": line if any(line.values()) else None,
        **_offers(item, moves, gear, left_out),
    }

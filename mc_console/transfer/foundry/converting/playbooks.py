"""A playbook item as a playbook of a game file."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mc_console.transfer.foundry import loose, prose
from mc_console.transfer.foundry.attributes import WRITE_IN, Attribute
from mc_console.transfer.foundry.config import small
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.moves import fitted, for_players
from mc_rules.core import limits
from mc_rules.core.words import fold, listed
from mc_rules.move_prose import phrases
from mc_rules.move_prose.layout import joined

_GIVEN_TO_ALL = re.compile(r"\b(?:core|starting|fixed|you (?:get|have) (?:this|these|all|both))\b")
_THIS_ONE = re.compile(r"\b(?:this|these) \w+|[0-9]+ bonds?")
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


def own_maximum(attribute: Attribute, field: Data) -> int | None:
    """The maximum that a playbook gives a field, if that is not the sheet's own."""
    offered = list(loose.entries(attribute.data.get("choices")).values())
    given = loose.table(offered[0]).get("max") if len(offered) == 1 else None
    most = loose.number(given) or loose.number(attribute.data.get("max")) or 0
    has_one = field["type"] in ("resource", "track", "clock")
    return most if has_one and most > 0 and most != field.get("max") else None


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
        return max(least, min(number, own_maximum(attribute, field) or field.get("max") or limits.NUMBER))
    return None


class _Set(NamedTuple):
    """One of a playbook's choice sets."""

    title: str
    given: list[Data]
    open: list[Data]
    """What can be chosen, at first or as an advance."""
    choose: int | None
    """How many of those to choose at first. None if it does not say."""


def _how_many(group: Data, said: str) -> int | None:
    if group.get("type") == "single":
        return 1
    picks = phrases.picks_in(said)
    return picks[0].number if picks else phrases.number_in(_THIS_ONE.sub("", fold(said)))


def _set_of(group: Data) -> _Set:
    """Foundry gives the whole of a set whose `grantOn` is 0. Yet some of those say that they are a choice."""
    title = loose.line(group.get("title"))
    said = f"{title}. {prose.plain(group.get('desc'))}"
    choices = list(map(loose.table, loose.entries(group.get("choices")).values()))
    if loose.number(group.get("advancement")):
        return _Set(title, [], choices, 0)
    at_first = [choice for choice in choices if not loose.number(choice.get("advancement"))]
    number, grant_on = _how_many(group, said), loose.number(group.get("grantOn"))
    if number is not None:
        is_all_given = number >= len(at_first)
    else:
        is_all_given = grant_on == 0 or (grant_on is None and bool(_GIVEN_TO_ALL.search(fold(said))))
    given = [choice for choice in at_first if is_all_given or loose.flag(choice.get("granted"))]
    is_later = len(given) == len(at_first)
    return _Set(
        title, given, [choice for choice in choices if choice not in given], 0 if is_later else number
    )


def _keys(choice: Data) -> tuple[str, str]:
    return loose.line(choice.get("uuid")).rpartition(".")[2], loose.bare(loose.line(choice.get("name")))


def _found(choices: list[Data], known: Mapping[str, str]) -> list[str]:
    found = (next(filter(None, map(known.get, _keys(choice))), None) for choice in choices)
    return list(dict.fromkeys(filter(None, found)))


def _note_missing(item: Document, sets: list[_Set], known: Mapping[str, str], left_out: list[str]) -> None:
    missing = [choice for each in sets for choice in (*each.given, *each.open) if not _found([choice], known)]
    if names := [f"“{loose.line(choice.get('name')) or _keys(choice)[0]}”" for choice in missing]:
        left_out.append(f"“{item.name}” offers {listed(names)}, which no item that was given holds.")


def _offers(item: Document, moves: Mapping[str, str], gear: Mapping[str, str], left_out: list[str]) -> Data:
    """`moves` and `gear` are found by Foundry's id, or by bare name."""
    sets = [_set_of(loose.table(group)) for group in loose.entries(item.system.get("choiceSets")).values()]
    given = [choice for each in sets for choice in each.given]
    fixed, lists = _found(given, moves), []
    for each in sets:
        if offered := [move for move in _found(each.open, moves) if move not in fixed]:
            name = loose.shortened(each.title.rstrip(":")) or "Moves"
            lists.append(
                {"name": name, "moves": offered, "choose": 1 if each.choose is None else each.choose}
            )
            if each.choose is None:
                left_out.append(f"How many of “{name}” a new “{item.name}” chooses. It is taken to be one.")
        if _found(each.open, gear):
            left_out.append(f"The choice of gear for “{item.name}”. Add what is chosen with `gear`.")
    _note_missing(item, sets, {**moves, **gear}, left_out)
    first = lists[0] if lists else {"moves": [], "choose": None}
    return {
        "fixed": fixed, "moves": first["moves"], "choose": first["choose"], "more_moves": lists[1:],
        "gear": _found(given, gear),
    }  # fmt: skip


def playbook_of(
    item: Document,
    stats: Mapping[str, str],
    moves: Mapping[str, str],
    gear: Mapping[str, str],
    left_out: list[str],
) -> Data:
    item = for_players(item, left_out)
    blocks = prose.blocks(item.system.get("description"))
    blocks = [block for block in blocks if loose.bare(block.text) != loose.bare(item.name)]
    words = joined([*prose.blocks(item.system.get("statsDetail")), *blocks])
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

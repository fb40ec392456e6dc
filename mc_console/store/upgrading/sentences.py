"""Reading facts out of the sentences of formats 1 and 2, which kept little else.

This is done once, as a save is upgraded. Nothing else reads an event's words.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

Data = dict[str, Any]
Reader = Callable[[re.Match[str]], Data]


def _deed(deed: str, **groups: int) -> Reader:
    """Makes a reader of a simple deed. `groups` say which group of the pattern holds which fact."""
    return lambda found: {"facts": "Deed", "deed": deed} | {key: found[n] or "" for key, n in groups.items()}


def _with_its_data(sort: str) -> Reader:
    return lambda found: {"facts": sort}


def _owes(found: re.Match[str]) -> Data:
    return {"facts": "Owes", "amount": int(found["amount"] or 0), "why": found["why"] or ""}


def _afflicted(found: re.Match[str]) -> Data:
    return {"facts": "Afflicted", "is_new": True, "is_worse": True, **found.groupdict()}


def _paid(found: re.Match[str]) -> Data:
    return {"facts": "Deed", "deed": "pays", "amount": int(found[1]), "detail": found[2] or ""}


_AS_SAID = _deed("as-said", detail=0)
_READERS: dict[str, list[tuple[str, Reader]]] = {
    "session": [(r"^Session \d+ begins$", _with_its_data("SessionBegan"))],
    "hx": [("", _with_its_data("HxMoved"))],
    "keep": [("", _with_its_data("KeepChanged"))],
    "xp": [(r"experience \(|: mark|: [+−]\d", _with_its_data("Marked"))],
    "death": [("", _deed("dies"))],
    "sheet": [(r"^New character| joins: cool ", _deed("joins")), (r" retires$", _deed("retires"))],
    "improvement": [
        (r" retires to safety$", _deed("retires")),
        (r" becomes (the .*)", _deed("becomes", detail=1)),
    ],
    "move": [(r"^(?!.*( uses .* special| annuls | is protected by | is not secure)).*", _AS_SAID)],
    "threat": [(r".* (becomes .*|is no longer an ally|is .*'s ally)$", _AS_SAID)],
    "memo": [
        (
            r"(?s)^(?!.*(, now reads: |: note \d+ is erased$)).*?: (?P<text>.*)",
            lambda found: {"facts": "Noted", "text": found["text"]},
        )
    ],
    "project": [
        (r" begins a project: (.*)", _deed("begins", detail=1)),
        (r"^[^:]* finishes (.*)", _deed("finishes", detail=1)),
    ],
    "holding": [(r"^Want for .*: (?!none$)([^:]*)$", _deed("wants", detail=1))],
    "payment": [(r" pays .*? (\d+) keep(?:: (.*))?$", _paid)],
    "debt": [
        (r" debt to .* is paid$| no longer owes ", lambda found: {"facts": "Owes", "is_over": True}),
        (r" owes .*? (?P<amount>\d+) keep(?: \((?P<why>.*)\))?$", _owes),
        (r" owes (?P<amount>).*?(?: \((?P<why>[^()]*)\))?$", _owes),
    ],
    "wounds": [
        (r" is dying$|, dying\)$", _deed("is-dying")),
        (r" comes back, with ", _deed("comes-back")),
        (r" stabilises ", _deed("stabilises")),
    ],
    "battle": [
        (r"^The battle ends", lambda found: {"facts": "Fought", "ended": True}),
        (r"^The fight forces .*", _AS_SAID),
        (r"^(A|The) (battle|free-for-all)|^Into the free| strikes at ", _with_its_data("Fought")),
    ],
    "harm": [(r" deals ", _with_its_data("Fought"))],
    "condition": [
        (r" has a new (?P<level>\w+) (?P<sort>injury|disorder|disease)[^:]*: (?P<name>.*)", _afflicted)
    ],
    "money": [(r" spends Value \d+ on (.*?)(?:, from box \d+)? \(money", _deed("buys", detail=1))],
}
_WOUNDS = re.compile(r": mark \d+ wounds? \(now (\d+)|: (\d+) (?:wound|loss)")
_LEARNS_OF = re.compile(r"(?s).*? learns? of (?P<name>.*?)(?:: (?P<text>.*))?")
_LEARNS = re.compile(r"(?s).*? learns?(?P<about> about .*?)?: (?P<text>.*)")


def _matching(kind: str, text: str) -> Iterator[Data]:
    for pattern, read in _READERS.get(kind, ()):
        if found := re.search(pattern, text):
            yield read(found)


def facts_in(kind: str, text: str, follows_harm: bool) -> Data:
    """Returns the facts of an event that need nothing but its own sentence, or none."""
    facts = next(_matching(kind, text), {})
    # With no blow before it, a change of wounds only corrected a count.
    if not facts and kind == "wounds" and follows_harm and (found := _WOUNDS.search(text)):
        return {"facts": "Wounded", "wounds": int(found[1] or found[2])}
    return facts


def learned(text: str, data: Data, pcs: list[int], others: list[int]) -> Data:
    """Reads what players learned. `pcs` and `others` are those whom the event names."""
    facts: Data = {"facts": "Learned", "learners": _learners(text, pcs)}
    if "clue" in data:
        facts |= {"thing": data["clue"], "is_clue": True}
    lead = text.partition(": ")[0]
    if " learns of " in lead or " learn of " in lead:
        found = _LEARNS_OF.fullmatch(text)
        thing = data.get("clue", next(iter(others), None))
        return facts | {"thing": thing, "name": found["name"], "text": found["text"] or ""} if found else {}
    if found := _LEARNS.fullmatch(text):
        about = next(iter([*others, *pcs[1:]]), None) if found["about"] else None
        return facts | {"text": found["text"], "about": about}
    return {}


def _learners(text: str, pcs: list[int]) -> list[int]:
    """Returns the PCs whom the sentence lists before its verb, as in "Ama, Rue and Gull learn"."""
    if text.startswith("The party learns"):
        return []
    subject = text.partition(" learn")[0]
    how_many = subject.count(", ") + (2 if " and " in subject else 1)
    return pcs[:how_many]

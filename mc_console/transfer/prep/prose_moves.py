"""Custom moves and love letters that a file writes as prose, each made a thing of its own."""

import re
from collections.abc import Sequence

from mc_console.transfer.prep.found import MOVE_IN_PROSE, Fact, FoundThing
from mc_console.transfer.prep.vocabulary import is_generic
from mc_rules.campaign import move_titles
from mc_rules.core import limits
from mc_rules.core.words import caseless

FOR_A_PC, AS_WRITTEN, ITS_THREAT = "A love letter for", "As written", "Its threat"
"""The labels of a move's facts. The last two are those of its form."""

_ADDRESSED = re.compile(
    r"(?i)(?:a )?love letters? (?:for|to) ([^:,(–—]+)[:,–—]? *(.*)|(.+)['’]s? love letter"
)
_DEAR = re.compile(r"(?i)dear ([^,:\n]+)[,:\n]")
_GENERIC = re.compile(r"(?i)^(?:(?:custom|special|threat) moves?|love letters?)\b[:\s–—-]*")


def _as_a_move(prose: str, owner: FoundThing) -> FoundThing:
    dear = _DEAR.match(prose)
    title, text = move_titles.parted(prose, is_a_letter=bool(dear))
    reader = ""
    if addressed := _ADDRESSED.fullmatch(title):
        reader, title = addressed[1] or addressed[3], addressed[2] or ""
    elif dear := _DEAR.match(text):
        reader = dear[1]
    title = _GENERIC.sub("", title)
    if not (title or reader):
        title, text = move_titles.parted(text)
    if caseless(title) in (caseless(owner.name), caseless(reader)):
        title = ""
    facts = [Fact(FOR_A_PC, reader.strip())] if reader else []
    if owner.kind != "note":
        facts.append(Fact(ITS_THREAT, owner.name))
    name = title or move_titles.from_its_opening(text) or ("Love letter" if reader else "Custom move")
    return FoundThing(name=name, kind="move", facts=[*facts, Fact(AS_WRITTEN, text)], source=owner.source)


def _numbered(moves: Sequence[FoundThing]) -> None:
    """Numbers those that share a name and a reader, since each would replace the one before."""
    taken: set[tuple[str, ...]] = set()
    for move in moves:
        readers = [caseless(fact.text) for fact in move.facts if fact.label == FOR_A_PC]
        stem, number = move.name[: limits.NAME - 4], 1
        while (key := (caseless(move.name), *readers)) in taken:
            number += 1
            move.name = f"{stem} {number}"
        taken.add(key)


def _is_used_up(thing: FoundThing) -> bool:
    """Whether it is a note of which only a title such as "Custom moves" is left."""
    return thing.kind == "note" and not (thing.facts or thing.countdowns) and is_generic(thing.name)


def lifted(things: Sequence[FoundThing]) -> list[FoundThing]:
    """Returns the things, and after them each move that stood in their text. One too long stays a note."""
    moves = []
    for thing in things:
        written = [f for f in thing.facts if f.label == MOVE_IN_PROSE and len(f.text) <= limits.LINE]
        moves += [_as_a_move(fact.text, thing) for fact in written]
        thing.facts = [fact for fact in thing.facts if fact not in written]
    _numbered([*(thing for thing in things if thing.kind == "move"), *moves])
    return [*(thing for thing in things if not _is_used_up(thing)), *moves]

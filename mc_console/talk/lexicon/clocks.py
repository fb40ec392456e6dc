"""A clock's name says whose clock it is, so that `siege +1` needs nothing more."""

from functools import lru_cache

from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.words import EXACT, NEAR, Word, cut
from mc_rules.core.entities import Named, Owner
from mc_rules.core.state import World

_MOST = 4
"""A name that more clocks than this share names none of them."""
_LONGEST_NAME = 4
_Owners = dict[str, list[tuple[str, Owner]]]
_indexes: list[tuple[list[Owner], _Owners]] = []


@lru_cache(maxsize=8192)
def _spelled(name: str) -> str:
    return " ".join(word.text for word in cut(name) if word.sort != "mark").removeprefix("the ")


def _owners(world: World) -> _Owners:
    """The state makes a new list of owners only when one of them changes."""
    every = world.state.all(Owner)
    if not _indexes or _indexes[0][0] is not every:
        owners: _Owners = {}
        for owner in every:
            for clock in owner.clocks:
                owners.setdefault(_spelled(clock.name), []).append((clock.name, owner))
        _indexes[:] = [(every, owners)]
    return _indexes[0][1]


def with_clock(world: World, words: list[Word]) -> list[list[Word]]:
    """The same words with a clock's name spelled out as its owner, `clock` and its name."""
    owners = _owners(world)
    for at, word in enumerate(words if owners else ()):
        if word.sort not in ("word", "quoted") or "clock" in word.means:
            continue
        runs = {" ".join(w.text.lower() for w in words[at : at + n]): n for n in range(_LONGEST_NAME, 0, -1)}
        found = [(length, text) for text, length in runs.items() if text in owners]
        if found:
            word = word._replace(distance=EXACT)
        elif len(word.text) > 3 and (not word.means or word.distance):
            near = [text for text in owners if text.startswith(word.text) or word.text in text.split()]
            found = [(1, text) for text in near or slips.nearest(word.text, list(owners))]
            word = word._replace(distance=NEAR)
        clocks = [(length, *each) for length, text in found for each in owners[text]]
        if named := [clock for clock in clocks if any(clock[2] in each.people for each in words)] or clocks:
            return [_spelled_out(words, at, word, *clock) for clock in named if len(named) <= _MOST]
    return []


def _spelled_out(words: list[Word], at: int, word: Word, length: int, name: str, owner: Owner) -> list[Word]:
    word = word._replace(means=frozenset())
    said = [word._replace(sort="quoted", text=name)]
    if not any("clock" in each.means for each in words):
        said.insert(0, word._replace(sort="word", text="clock", means=frozenset({"clock"})))
    if isinstance(owner, Named) and not any(owner in each.people for each in words):
        said.insert(0, word._replace(sort="people", people=(owner,)))
    return [*words[:at], *said, *words[at + length :]]

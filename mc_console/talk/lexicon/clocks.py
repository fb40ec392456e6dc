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


def _names_at(owners: _Owners, words: list[Word], at: int) -> tuple[list[tuple[int, str]], int]:
    """Finds the clocks' names that start here, each with its length in words, and how far off they are."""
    runs = {" ".join(w.text.lower() for w in words[at : at + n]): n for n in range(_LONGEST_NAME, 0, -1)}
    if found := [(length, text) for text, length in runs.items() if text in owners]:
        return found, EXACT
    word = words[at]
    is_a_clocks = any("clock" in each.means for each in words[at + 1 : at + 2])
    if is_a_clocks and (named := [text for text in owners if word.text in text.split()]):
        return [(1, text) for text in named], NEAR
    if len(word.text) <= 3 or (word.means and not word.distance):
        return [], EXACT
    near = [text for text in owners if text.startswith(word.text) or word.text in text.split()]
    return [(1, text) for text in near or slips.nearest(word.text, list(owners))], NEAR


def with_clock(world: World, words: list[Word]) -> list[list[Word]]:
    """Returns the same words with a clock's name spelled out as its owner, `clock` and its name."""
    owners = _owners(world)
    if not owners:
        return []
    people = [who for word in words for who in word.people]
    for at, word in enumerate(words):
        if word.sort not in ("word", "quoted") or "clock" in word.means:
            continue
        found, distance = _names_at(owners, words, at)
        clocks = [(length, *each) for length, text in found for each in owners[text]]
        if meant := [clock for clock in clocks if clock[2] in people] or clocks:
            said = word._replace(distance=distance)
            return [_spelled_out(words, at, said, *clock) for clock in meant if len(meant) <= _MOST]
    return []


def _spelled_out(words: list[Word], at: int, word: Word, length: int, name: str, owner: Owner) -> list[Word]:
    word = word._replace(means=frozenset())
    said = [word._replace(sort="quoted", text=name)]
    if not any("clock" in each.means for each in words):
        said.insert(0, word._replace(sort="word", text="clock", means=frozenset({"clock"})))
    if isinstance(owner, Named) and not any(owner in each.people for each in words):
        said.insert(0, word._replace(sort="people", people=(owner,)))
    return [*words[:at], *said, *words[at + length :]]

"""A move that stands in for another: "When you soothe, roll+Grit instead of roll+Wit"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mc_console.transfer.foundry import penalties
from mc_rules.move_prose import Vocabulary, layout, phrases, unread
from mc_rules.move_prose.vocabulary import opening

_SWAP = re.compile(
    r"(?:\b(?:roll(?:ing)?(?: with)?|us(?:e|ing)|with) ?\+?|\+) ?(?:your )?"
    r"(?P<new>[^\W\d_]+(?: [^\W\d_]+)?),? "
    r"(?:instead|in place) of (?:roll(?:ing)?(?: with)? ?)?\+? ?(?:your )?(?P<old>[^\W\d_]+(?: [^\W\d_]+)?)?"
)
_REPLACES = re.compile(r"^replace\b|\bthis (?:move )?instead\b")
_IDLE = frozenset({"may", "can", "whenever", "always"})


class Basic(NamedTuple):
    """A move that could be stood in for."""

    name: str
    stat: str


class Replacing(NamedTuple):
    move: str
    stat: str
    """It is empty where the whole move is replaced, and not only its stat."""
    sentence: str
    is_always: bool
    """Whether it holds for every roll of that move, and not only in some circumstance."""
    is_optional: bool
    has_more: bool
    """Whether the sentence holds some other rule too, such as a cost."""


def _named(said: list[str], moves: Mapping[str, Basic], old_stat: str) -> str:
    """Finds the one move that some words name. Its first word will do, if it rolls the stat replaced."""
    whole, begun = [], []
    for key, move in moves.items():
        found = [penalties.has_word(said, word) for word in penalties.telling_words(move.name)]
        if found and all(found):
            whole.append(key)
        elif found and found[0] and move.stat == old_stat:
            begun.append(key)
    named = [key for key in whole if moves[key].stat == old_stat] or begun or whole
    return named[0] if len(named) == 1 else ""


def in_text(text: str, moves: Mapping[str, Basic], words: Vocabulary) -> Replacing | None:
    for sentence in layout.sentences(text):
        said, stat, old_stat = phrases.plainly(sentence), "", ""
        if swap := _SWAP.search(said):
            stat, _ = opening(swap["new"], words.stats)
            old_stat, after = opening(swap["old"] or "", words.stats)
            said = f"{said[: swap.start()]} {after}{said[swap.end() :]}"
        if not (stat or _REPLACES.search(said)):
            continue
        others = [word for word in penalties.telling_words(said) if word not in _IDLE]
        if key := _named(others, moves, old_stat):
            name = penalties.telling_words(moves[key].name)
            is_always = all(penalties.has_word(name, word) for word in others)
            is_optional = bool(re.search(r"\b(?:may|can)\b", said))
            return Replacing(key, stat, sentence, is_always, is_optional, unread.holds_a_rule(said, words))
    return None

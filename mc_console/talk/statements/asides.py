"""The story that is told along with a roll: `goes into danger to cross the river, and rolls a 9`.

It is passed over only where the dice are plainly called, and none of its words could be bookkeeping.
"""

from collections.abc import Iterator

from mc_console.talk.lexicon.words import FAR, Word
from mc_console.talk.statements.attempt import SEPARATORS
from mc_console.talk.statements.phrases import Phrases
from mc_console.talk.statements.readings import Reading
from mc_console.talk.statements.roles import names_a_target
from mc_rules.core.dice import BANDS
from mc_rules.core.pack_format import Move
from mc_rules.core.story import Place

_LEADS = frozenset(
    {"to", "into", "by", "for", "in", "about", "from", "with", "through", "across", "over", "around", "while"}
)
_BEFORE_A_TARGET = frozenset({"at", "on"})
"""What follows may be someone who has not been added yet."""
_CALLING = frozenset({"roll", "get", "score", "total", "dice"})


def without_story(words: list[Word], phrases: Phrases) -> Iterator[tuple[list[Word], str]]:
    """The words less each run that could be story, with the word that led into it, unless to a place."""
    dice = next((at for at, w in enumerate(words) if w.sort == "number" or w.means & set(BANDS)), 0)
    lead_up = phrases.vocabulary.before_dice | SEPARATORS | {"he", "she", "they"}
    end = dice
    while end and words[end - 1].means & lead_up and not words[end - 1].distance:
        end -= 1
    if not any(word.means & _CALLING or word.text == "," for word in words[end:dice]):
        return  # As in `goes into danger in room 9`.
    for stop in (at for at in range(end, 2, -1) if at == end or words[at].text == ","):
        for start in range(stop - 1, 1, -1):
            word, run = words[start], words[start:stop]
            if not _could_be_story(word, phrases):
                break
            leads = word.text in _LEADS | _BEFORE_A_TARGET or word.people
            if leads and any(each.people or each.distance or not each.means for each in run):
                yield [*words[:start], *words[stop:]], "" if any(w.people for w in run[:2]) else word.text


def can_do_without(reading: Reading, lead: str, phrases: Phrases) -> bool:
    """Whether it is a whole roll that has no use for what follows this word, as it may have for `with`."""
    verbs = phrases.verbs(reading.verb.strip('"'))
    moves = (move for verb in verbs if isinstance(move := verb.fixed.get("move"), Move))
    lacks_its_target = not reading.others and any(
        names_a_target(move) or (lead in _BEFORE_A_TARGET and move.target != "none") for move in moves
    )
    is_a_key = bool(lead) and any(param.key == lead for verb in verbs for param in verb.params)
    return reading.rolled and not (reading.last_resort or lacks_its_target or is_a_key)


def _could_be_story(word: Word, phrases: Phrases) -> bool:
    if word.people:
        return all(isinstance(each, Place) for each in word.people)
    if word.sort != "word" or word.capital or word.text in SEPARATORS:
        return False
    return word.distance == FAR or word.means.isdisjoint(phrases.telling)

"""Finding an improvement by its words, such as `+1 sharp`, `merciless` or `change playbook hocus`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.words import fold, starting
from mc_rules.games.fallen_empires.characters import improvement
from mc_rules.games.fallen_empires.characters.improvement import ListPlace
from mc_rules.games.fallen_empires.model.entities import Pc

_SMALL_WORDS = frozenset(
    {"a", "an", "the", "to", "and", "of", "for", "from", "with", "take", "get", "gain", "by"}
)
_OTHER_WORDS = {
    "own-move": ("new", "own"),
    "other-move": ("other", "new"),
    "playbook": ("new", "become"),
    "second-character": ("pc", "new"),
    "option": ("new", "add"),
    "erase-option": ("remove",),
}
"""More words for an improvement, by what it asks for."""
_TAKES_A_NAME = ("ally", "second-character")
_LEAST_START = 3


class _Reading(NamedTuple):
    place: ListPlace
    answer: Sequence[str]
    """The words that answer its question."""


def _parts(text: str) -> list[str]:
    """Cuts a text into signed numbers and words, so that `+1cool` and `war-band` each have two parts."""
    parts = re.findall(r"[+-]?\d+|[^\W\d_]+", fold(text).replace("'s", ""))
    return [part.removeprefix("+") for part in parts if part not in _SMALL_WORDS]


def _is_named_by(place: ListPlace, words: Sequence[str]) -> bool:
    """Tells whether each of the words is one of an improvement's, or the start of one."""
    own = [*_parts(place.improvement.text), *_OTHER_WORDS.get(place.improvement.asks, ())]
    typed = _parts(" ".join(words))
    return all(
        any(each == part or (len(part) >= _LEAST_START and each.startswith(part)) for each in own)
        for part in typed
    )


def _is_answered_by(world: World, who: Pc, place: ListPlace, words: Sequence[str], is_named: bool) -> bool:
    """Tells whether words could answer an improvement. Any name will do, once the improvement is named."""
    wanted = place.improvement
    if wanted.asks in _TAKES_A_NAME or any(effect.do == "holding" for effect in wanted.effects):
        return is_named
    if wanted.asks == "playbook" and not is_named:
        return False  # A playbook's name alone more likely means one of its moves.
    known = improvement.spellings(world, who, wanted)
    answers = [" ".join(words)] if wanted.count == 1 else words
    if wanted.asks == "any-stat":
        answers = _parts(" ".join(words))
    return bool(answers) and all(starting(answer, known) for answer in answers)


def _read(world: World, who: Pc, place: ListPlace, words: Sequence[str]) -> _Reading | None:
    """Splits the words into as many as name an improvement, and the rest, which must answer it."""
    for length in range(len(words), -1, -1):
        name, answer = words[:length], words[length:]
        is_named = any(part.isalpha() for part in _parts(" ".join(name)))
        if not _is_named_by(place, name):
            continue
        if (is_named and not answer) or (answer and _is_answered_by(world, who, place, answer, is_named)):
            is_a_stat = place.improvement.asks == "any-stat"
            return _Reading(place, _parts(" ".join(answer)) if is_a_stat else answer)
    return None


def _does_nothing(who: Pc, place: ListPlace) -> bool:
    """Tells whether it raises a stat that is already as high as it would take it."""
    raises = [effect for effect in place.improvement.effects if effect.do == "stat"]
    return any(each.max is not None and who.stats.get(each.what, 0) >= each.max for each in raises)


def _distance(who: Pc, reading: _Reading, words: Sequence[str]) -> tuple[bool, ...]:
    """Ranks a reading. The nearest is named in full, still there, open, of some use, and needs no answer."""
    place = reading.place
    return (
        not _is_whole(reading, words),
        place.taken,
        not _is_open(who, place),
        _does_nothing(who, place),
        bool(reading.answer),
        place.improvement.asks == "erase-option",
    )


def _find(world: World, who: Pc, words: Sequence[str]) -> _Reading:
    places, said = improvement.sheet(world, who), " ".join(words)
    readings = [reading for place in places if (reading := _read(world, who, place, words))]
    if not readings:
        left = [place for place in places if _is_open(who, place) and not place.taken]
        raise Refusal(f"“{said}” is none of {who.name}'s improvements. These are left: {_listed(left)}.")
    readings = [each for each in readings if _is_open(who, each.place) or _is_whole(each, words)] or readings
    nearest = min(_distance(who, each, words) for each in readings)
    best = [each for each in readings if _distance(who, each, words) == nearest]
    if len({each.place.improvement.text for each in best}) > 1:
        raise Ambiguous(f"“{said}” could be: {_listed([each.place for each in best])}.")
    return best[0]


def _is_open(who: Pc, place: ListPlace) -> bool:
    return not place.late or improvement.late_open(who)


def _is_whole(reading: _Reading, words: Sequence[str]) -> bool:
    return _parts(reading.place.improvement.text) == _parts(" ".join(words))


def _listed(places: Sequence[ListPlace]) -> str:
    first = {place.improvement.text: place for place in reversed(places)}
    return "; ".join(
        f"{place.number} {place.improvement.text}"
        for place in places
        if first[place.improvement.text] is place
    )


def improve(play: Play, who: Pc, number: int | None = None, what: Sequence[str] = ()) -> None:
    """Takes an improvement by its number on the list, or else by the words in `what`."""
    if number is None:
        if not what:
            raise Refusal(
                f"Say which improvement, by its number or its words. To list them: show improve {who.name}"
            )
        words = " ".join(what).split()
        reading = _find(play, who, what if any(len(each.split()) > 1 for each in what[1:]) else words)
        number, what = reading.place.number, reading.answer
    improvement.improve(play, who, number, what)

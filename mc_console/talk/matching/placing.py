"""Finding a phrase's words in a clause, and whoever stands in its places."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from mc_console.talk.lexicon.names import indexed
from mc_console.talk.matching.match import Clause, Match, keyed
from mc_console.talk.phrases import Part, Phrase
from mc_rules.core.entities import Character, Named, Someone
from mc_rules.core.story import Clue, Front, Place

TOWARD = frozenset({"at", "on", "to", "against", "vs", "target", "->"})
THINGS = {"clue": Clue, "place": Place, "front": Front}
_MOST_PLACINGS = 6
Places = tuple[int | None, ...]
"""For each part of a phrase, where its word is."""


def placings(clause: Clause, phrase: Phrase) -> Iterator[Match]:
    """Yields a match for each way that the phrase's words and places are found."""
    words = [*clause.words, *phrase.given]
    found = [_places_of(clause, phrase, part) for part in phrase.parts]
    for places in islice(product(*found), _MOST_PLACINGS):
        spoken = [at for at in places if at is not None]
        if len(set(spoken)) < len(spoken):
            continue
        needed = (at for part, at in zip(phrase.parts, places, strict=True) if not part.optional)
        head = next((at for at in needed if at is not None), 0)
        match = Match(clause, phrase, words, head, spoken, set(spoken))
        if all(_fill_place(match, places, n) for n, part in enumerate(phrase.parts) if part.place):
            yield match


def _is_a_name(clause: Clause, at: int) -> bool:
    word = clause.words[at]
    return clause.line[max(word.start, 0)].isupper() and indexed(clause.world.state.names).is_word(word.text)


def _places_of(clause: Clause, phrase: Phrase, part: Part) -> list[int | None]:
    places = [at for at, word in enumerate(clause.words) if word.means & part.stems]
    if phrase.is_part and len(phrase.parts) == 1:  # To name someone is not to make a move named after them.
        return [at for at in places if not _is_a_name(clause, at)]
    places.sort(key=lambda at: clause.words[at].distance)
    if not places:
        return [None]
    is_contested = any(other is not part and other.stems & part.stems for other in phrase.parts)
    is_unsure = len(places) > 1 or clause.words[places[0]].distance
    return [*places, None] if part.optional and (is_contested or is_unsure) else [*places]


def _anchor(match: Match, places: Places, n: int) -> tuple[int, int] | None:
    """A place stands right after the word before it in the phrase, or if it is first, before the next.

    Returns where that word is, and which way the place lies from it. A place or an adverb may be between.
    """
    parts = match.phrase.parts
    for step in (-1, 1):
        at, between = n + step, 0
        while 0 <= at < len(parts) and parts[at].place != "then":
            if (place := places[at]) is not None:
                place -= step * between
                is_an_adverb = step > 0 and place > 1 and match.typed(place - 1, place - 1).endswith("ly")
                return place - 1 if is_an_adverb and not match.words[place - 1].people else place, -step
            if parts[at].place in ("n", "who", "other"):
                between += 1
            at += step
    return None


def _is_in_range(match: Match, span: str) -> bool:
    """Whether the clause's number, or its two faces, could be from the range of a place such as `{1-6}`."""
    least, _, most = span.partition("-")
    numbers = [word.value for word in match.words if word.sort == "number" and not word.signed]
    if len(numbers) == 2 and all(1 <= number <= 6 for number in numbers):
        numbers = [max(sum(numbers), 7)]
    return bool(numbers) and int(least) <= numbers[0] <= int(most)


def _fill_place(match: Match, places: Places, n: int) -> bool:
    place = match.phrase.parts[n].place
    if place in ("then", "text", "rest"):
        return True
    if place[0].isdecimal():
        return _is_in_range(match, place)
    anchor = _anchor(match, places, n)
    if anchor is None or (at := match.beside(*anchor)) is None:
        return False
    if place == "thing":
        return match.words[at].sort != "number"
    step = anchor[1]
    if match.words[at].means & (TOWARD if step > 0 else {"has", "now"}):
        match.take(at)
        if (at := match.beside(at, step)) is None:
            return False
    if place == "n":
        return match.words[at].sort == "number"
    return _put_people(match, place, at, is_before_the_verb=step < 0)


def _is_the_party(match: Match, people: Sequence[Named]) -> bool:
    party = {who.id for who in match.clause.world.here(Character)}
    return len(people) > 1 and {who.id for who in people} == party


def _put_things(match: Match, place: str, things: Sequence[Named]) -> bool:
    """Gives a place, a front or some clues to the verb's first parameter."""
    for param in match.params[:1]:
        match.each[param.name] = [keyed(param, match.clause.grammar.name(each)) for each in things]
    are_all_that = all(isinstance(each, THINGS[place]) for each in things)
    return bool(match.params) and are_all_that and (len(things) == 1 or place == "clue")


def _put_people(match: Match, place: str, at: int, is_before_the_verb: bool) -> bool:
    people = match.words[at].people
    if not people or (place == "both" and len(people) != 2):
        return False
    match.take(at)
    if place in THINGS:
        return _put_things(match, place, people)
    if place == "party":
        return _is_the_party(match, people)
    if place == "pc":
        return all(isinstance(who, Character) for who in people)
    if match.phrase.has("place") and _is_the_party(match, people):
        return False  # Where they all go is a scene.
    if is_before_the_verb:
        match.agent = people
    if place == "other":
        match.others = people
        return not match.phrase.move or isinstance(people[0], Someone)
    match.subject_at = at
    if place == "both":
        match.subjects, match.others = people[:1], people[1:]
    else:
        match.subjects += people
    return True

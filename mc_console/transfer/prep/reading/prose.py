"""What an MC's own sentences say beside their fields: a clue's aside, someone's numbers, and stakes."""

import re
from collections.abc import Iterator, Mapping, Sequence

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import DESCRIPTION, FOR_THE_GAME, NOTE, Fact, FoundThing
from mc_console.transfer.prep.vocabulary import field_meant, plain
from mc_rules.core import limits
from mc_rules.story.ratings import numbers_in, sizes_in

_CARRYING = re.compile(r"\b(?:carr(?:ies|y|ying)|wield(?:s|ing)?|armed with) ([^.;:()]+)", re.IGNORECASE)
_ONE_WORD = re.compile(r"(?:^|\()([\w-]+) *(?=[:,;)]|$| [-–—])")
_IMPULSE = re.compile(r"\b(?:impulse|motivation): ([^()]+)", re.IGNORECASE)
_STAKES = re.compile(r"(?:^|(?<=[.!?])\s)(?:Stakes?: *|(?=I wonder\b))", re.IGNORECASE)
_NEXT_LABEL = re.compile(r"(?:[.,;]| [|·•]) +([^\W\d_][\w ]{1,30}): +")
_WHERE_FOUND = re.compile(
    r"(?:^|(?<=[.!?]) )(?:(?:found|hidden|located) (?:at|in)|at) ([^.!?]{1,80})\.?$", re.IGNORECASE
)


def _is_a_statistic(label: str) -> bool:
    """Whether a label might share its line with others, as in a stat block. Prose and private text do not."""
    meant = field_meant(label)
    is_known = vocabulary.is_a_field(label) or meant in vocabulary.OF_A_PERSON
    return is_known and meant not in (*vocabulary.DESCRIBING, "note", "stakes", "aliases", "links")


def fields_apart(fact: Fact) -> list[Fact]:
    """Parts `Armor: 1. Size: small. Weakness: salt` into its fields."""
    if not _is_a_statistic(fact.label):
        return [fact]
    found, label, start = [], fact.label, 0
    for following in _NEXT_LABEL.finditer(fact.text):
        if _is_a_statistic(following[1]):
            found.append(Fact(label, fact.text[start : following.start()]))
            label, start = following[1], following.end()
    return [*found, Fact(label, fact.text[start:].removesuffix("."))] if found else [fact]


def _place_clue(clue: FoundThing, places: Mapping[str, str]) -> None:
    """Reads an aside or a last sentence such as `Found at the Mill.`, if the file has that place."""
    if any(field_meant(fact.label) == "at" for fact in clue.facts):
        return
    for at, fact in enumerate(clue.facts):
        is_prose = fact.label == NOTE or field_meant(fact.label) in vocabulary.DESCRIBING
        said = _WHERE_FOUND.search(fact.text) if is_prose else None
        if said and (place := places.get(plain(said[1]).removeprefix("the "))):
            rest = fact._replace(text=fact.text[: said.start()])
            clue.facts[at : at + 1] = [each for each in (rest, Fact("Where", place)) if each.text]
            return


def keep_asides_private(clue: FoundThing) -> None:
    """Players are told a clue's description, so a closing aside in brackets or after an arrow is a note."""
    for at, fact in enumerate(list(clue.facts)):
        if field_meant(fact.label) in vocabulary.DESCRIBING:
            told, aside = naming.without_aside(fact.text)
            clue.facts[at] = fact._replace(text=told)
            if aside:
                clue.facts.append(Fact(NOTE, aside))


def _ratings(text: str) -> Iterator[Fact]:
    yield from (Fact(label, number) for label, number in numbers_in(text))
    yield from (Fact("size", size) for size in sizes_in(text))


def _kinds_and_gear(text: str) -> Iterator[Fact]:
    """Finds `(warlord: alpha wolf)` and `carries a sword`. The game decides later whether it knows them."""
    for word in _ONE_WORD.findall(text):
        yield Fact("Kind", word)
    for items in _CARRYING.findall(text):
        for item in filter(None, map(str.strip, re.split(r",| and ", items))):
            yield Fact("Gear", re.sub(r"^(?:an?|the|his|her|their) ", "", item))


def _hint_at_fields(person: FoundThing) -> None:
    texts = [
        fact.text[: limits.LINE] for fact in person.facts if field_meant(fact.label) in vocabulary.DESCRIBING
    ]
    person.hints += [Fact("Kind", kind) for kind in sorted(vocabulary.KINDS_OF_A_SORT.get(person.sort, ()))]
    person.hints += [hint for text in texts for hint in _kinds_and_gear(text)]
    person.hints += [Fact(FOR_THE_GAME, str(fact)[: limits.LINE]) for fact in person.facts]
    ratings = sorted({rating for text in texts for rating in _ratings(text)})
    labels = [rating.label for rating in ratings]
    person.hints += [rating for rating in ratings if labels.count(rating.label) == 1]


def _take_impulse_from_aside(person: FoundThing) -> None:
    """Reads the impulse in `Type: Cult (impulse: to spread)`, unless a field gives one."""
    if all(field_meant(fact.label) != "impulse" for fact in person.facts):
        asides = (_IMPULSE.search(fact.text) for fact in person.facts[:3] if fact.label != NOTE)
        person.facts += [Fact("Impulse", aside[1]) for aside in asides if aside][:1]


def _with_stakes_apart(fact: Fact) -> list[Fact]:
    if field_meant(fact.label) == "stakes":
        return [fact._replace(text=question) for question in re.split(r"(?<=\?)\s+(?=[A-Z])", fact.text)]
    if fact.label not in ("", DESCRIPTION, NOTE):
        return [fact]
    before, *questions = _STAKES.split(fact.text)
    return [fact._replace(text=before), *(Fact("Stakes", each) for each in questions)]


def _concerned(question: str, things: Sequence[FoundThing]) -> FoundThing | None:
    """Finds whom a question names first, or else the file's one front."""
    for word in re.findall(r"\w+", question)[1:]:
        if word[0].isupper() and word.lower() not in vocabulary.SMALL_WORDS | vocabulary.TITLES:
            named = [each for each in things if each.kind != "clue" and word in each.name.split()]
            if len(named) == 1:
                return named[0]
    fronts = [each for each in things if each.kind == "front"]
    return fronts[0] if len(fronts) == 1 else None


def _hand_out_stakes(note: FoundThing, things: Sequence[FoundThing]) -> None:
    kept = []
    for fact in note.facts:
        is_stakes = field_meant(fact.label) == "stakes" or fact.text.lower().startswith("i wonder")
        if is_stakes and vocabulary.is_generic(fact.label) and (owner := _concerned(fact.text, things)):
            owner.facts.append(Fact("Stakes", fact.text))
        else:
            kept.append(fact)
    note.facts = kept


def read_closely(things: Sequence[FoundThing]) -> None:
    """Reads the prose of one file's things. An export's is left alone, since its fields say everything."""
    named = [thing for thing in things if thing.kind not in ("note", "move")]
    places = {plain(each.name).removeprefix("the "): each.name for each in named if each.kind == "place"}
    for thing in named:
        if thing.kind == "clue":
            keep_asides_private(thing)
            _place_clue(thing, places)
        else:
            thing.facts = [each for fact in thing.facts for each in _with_stakes_apart(fact) if each.text]
        if thing.kind == "person":
            thing.facts = [each for fact in thing.facts for each in fields_apart(fact)]
            _hint_at_fields(thing)
            _take_impulse_from_aside(thing)
    for thing in things:
        if thing.kind == "note":
            _hand_out_stakes(thing, named)

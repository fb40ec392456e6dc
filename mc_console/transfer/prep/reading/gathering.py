"""Making one list of everything that was found, in which each name stands once."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing, Kind
from mc_console.transfer.prep.vocabulary import field_meant, plain
from mc_rules.campaign.threats import PLACES
from mc_rules.core import limits
from mc_rules.core.words import caseless, first_free

_IMPLIED: dict[str, Kind] = {"at": "place", "front": "front"}


class Sighting(NamedTuple):
    """One place where a file tells of a thing."""

    thing: FoundThing
    record: object
    """What it is one of, such as the rows or the files. Two of those with one name are two things.

    It is None for a mere mention, which adds to whatever else has the name.
    """
    implied: list[Fact]
    """What follows from the headings that it stands under. Its own fields count before these."""


def named_in(fact: Fact) -> str:
    """Returns the one place, front or person that a field's value names, or nothing if it is a remark."""
    name = fact.link or naming.parted(re.split(r" ?[;/>] ?", fact.text)[0])[0].rstrip(".")
    return name if naming.is_name(name) else ""


def aliases(thing: FoundThing) -> list[str]:
    given = (fact.text for fact in thing.facts if field_meant(fact.label) == "aliases")
    return [name for text in given for name in naming.several(text) if not vocabulary.is_nothing(name)]


def _join(first: FoundThing, later: FoundThing) -> None:
    if first.guessed and not later.guessed:
        first.kind, first.guessed = later.kind, False
    first.sort = first.sort or later.sort
    first.facts += later.facts
    first.hints += later.hints
    first.countdowns += [each for each in later.countdowns if each not in first.countdowns]


def _label(label: str) -> str:
    """`FIRST_MET` and `first met` are both First met."""
    if not (label.islower() or label.isupper()):
        return label
    return label.replace("_", " ").capitalize() if len(label) > 2 else label.upper()


def _tidy(thing: FoundThing) -> None:
    """Spells labels alike, drops a field that is given twice, and makes one field of all the tags."""
    is_of_another_game = any(plain(fact.label) in vocabulary.OF_ANOTHER_GAME for fact in thing.facts)
    facts: dict[object, Fact] = {}
    tags = []
    for at, fact in enumerate(thing.facts):
        label = "Body size" if is_of_another_game and plain(fact.label) == "size" else _label(fact.label)
        if field_meant(label) == "tags" and label != "Tags":
            tags.append(fact.text)
        elif fact.text:
            is_a_field = vocabulary.is_a_field(label) and field_meant(label) != "note"
            key = (field_meant(label), fact.text) if is_a_field else at
            facts.setdefault(key, fact._replace(label=label))
    thing.facts = list(facts.values())
    if tags:
        thing.facts.append(Fact("Tagged", ", ".join(tags)))


def _name_clocks_apart(thing: FoundThing, taken: set[str]) -> None:
    for at, clock in enumerate(thing.countdowns):
        thing.countdowns[at] = clock._replace(name=first_free(clock.name, taken))
        taken.add(caseless(thing.countdowns[at].name))


def _with_distinct_names(sightings: Sequence[Sighting]) -> dict[str, FoundThing]:
    """Joins the sightings of one thing, and renames a thing whose name another has."""
    named: dict[str, FoundThing] = {}
    records: dict[tuple[str, object], list[list[Fact]]] = {}
    taken = {caseless(each.thing.name) for each in sightings}
    of_people = {caseless(each.thing.name) for each in sightings if each.thing.kind == "person"}
    for thing, record, _ in sightings:
        first = named.get(caseless(thing.name))
        is_anothers = first and first.kind != thing.kind and not (first.guessed or thing.guessed)
        if is_anothers or (thing.kind == "clue" and caseless(thing.name) in of_people):
            thing.name = f"{thing.name[: limits.NAME - 9]} ({thing.kind})"
        earlier = records.setdefault((caseless(thing.name), record), [])
        if record is not None and thing.facts in earlier:
            continue  # It is only a copy.
        if record is not None and earlier:
            thing.namesake, thing.name = thing.name, first_free(thing.name, taken)
            taken.add(caseless(thing.name))
        earlier.append(list(thing.facts))
        if first := named.get(caseless(thing.name)):
            _join(first, thing)
        else:
            named[caseless(thing.name)] = thing
    return named


def _join_mentions_by_alias(named: dict[str, FoundThing], records: Iterable[FoundThing]) -> None:
    """`[[The Heron]]` in a list is whoever has that as another name."""
    is_a_record = {id(thing) for thing in records}
    for whole in list(named.values()):
        for key in map(caseless, aliases(whole)):
            mention = named.get(key)
            if (
                mention
                and id(mention) not in is_a_record
                and mention is not whole
                and mention.kind == whole.kind
            ):
                _join(whole, named.pop(key))


def _spelled_alike(name: str) -> str:
    return plain(name).removeprefix("the ").replace(" ", "")


def _is_only_a_name(fact: Fact, owner: FoundThing) -> bool:
    """Whether a value names a place or a front outright. A clue may as well be found on someone."""
    if fact.link and not vocabulary.is_a_type(fact.text):
        return naming.is_name(fact.link)
    is_plain = naming.is_proper(fact.text) and not re.search(r"[,;/(>?]| - |\.$", fact.text)
    may_be_a_person = owner.kind == "clue" and " " in fact.text and naming.kind_by_name(fact.text) != "place"
    return is_plain and not (may_be_a_person or plain(fact.text) in PLACES or vocabulary.is_a_type(fact.text))


def _implied_things(named: dict[str, FoundThing]) -> list[FoundThing]:
    """Makes the places and fronts that only a field such as Where names."""
    known = {
        _spelled_alike(name): thing.name for thing in named.values() for name in (*aliases(thing), thing.name)
    }
    made = []
    for thing in named.values():
        for at, fact in enumerate(thing.facts):
            kind, name = _IMPLIED.get(field_meant(fact.label)), fact.link or fact.text
            meant = known.get(_spelled_alike(name)) if kind else None
            if caseless(fact.text) in named:
                continue
            if meant:
                thing.facts[at] = fact._replace(text=meant if name == fact.text else fact.text, link=meant)
            elif kind and _is_only_a_name(fact, thing):
                made.append(FoundThing(name=name, kind=kind, source=thing.source, guessed=True))
                known[_spelled_alike(name)] = name
    return made


def gathered(sightings: Sequence[Sighting]) -> list[FoundThing]:
    """Returns the named things in the order in which they were first seen, and then the notes and moves."""
    of_things = [each for each in sightings if each.thing.kind not in ("note", "move")]
    for thing, _, implied in of_things:
        given = {field_meant(fact.label) for fact in thing.facts}
        thing.facts += [fact for fact in implied if field_meant(fact.label) not in given]
    named = _with_distinct_names(of_things)
    _join_mentions_by_alias(named, (each.thing for each in of_things if each.record is not None))
    found = [*named.values(), *_implied_things(named)]
    found += [each.thing for each in sightings if each.thing.kind in ("note", "move")]
    taken: set[str] = set()  # The clocks of all the notes will be the campaign's, so their names must differ.
    for thing in found:
        _tidy(thing)
        _name_clocks_apart(thing, taken if thing.kind == "note" else set())
    return found

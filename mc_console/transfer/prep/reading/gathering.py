"""Making one list of everything found, in which each name stands once."""

import re
from collections.abc import Iterable

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing, Kind
from mc_console.transfer.prep.vocabulary import field_meant, plain
from mc_rules.campaign.threats import PLACES
from mc_rules.core import limits
from mc_rules.core.words import caseless

_IMPULSE = re.compile(r"\b(?:impulse|motivation): ([^()]+)", re.IGNORECASE)
_IMPLIED: dict[str, Kind] = {"at": "place", "front": "front"}


def named_in(fact: Fact) -> str:
    """The one place, front or person that a field's value names. Empty where it is more like a remark."""
    name = fact.link or naming.parted(re.split(r" ?[;/>] ?", fact.text)[0])[0].rstrip(".")
    is_short = len(name) <= limits.NAME and len(name.split()) <= 6 and re.search(r"[^\W\d]", name)
    is_remark = sum(word.islower() and word not in vocabulary.SMALL_WORDS for word in name.split()) > 2
    return name if is_short and not (is_remark or vocabulary.is_nothing(name) or "?" in name) else ""


def aliases(thing: FoundThing) -> list[str]:
    given = (fact.text for fact in thing.facts if field_meant(fact.label) == "aliases")
    return [name for text in given for name in naming.several(text) if not vocabulary.is_nothing(name)]


def _join(first: FoundThing, later: FoundThing) -> None:
    if first.guessed and not later.guessed:
        first.kind, first.guessed = later.kind, False
    first.facts += later.facts
    first.hints += later.hints
    first.countdowns += later.countdowns


def _another_name(thing: FoundThing, first: FoundThing) -> str:
    """Two clues may open with the same words, and a front may be named for its place."""
    if thing.kind == first.kind == "clue":
        texts = [next((f.text for f in t.facts if f.label == "Description"), "") for t in (thing, first)]
        is_another = texts[0] != texts[1] and all(text.startswith(thing.name) for text in texts)
        longer = naming.shortened(texts[0], len(thing.name.split()) + 3)
        return (longer if longer != thing.name else f"{longer[: limits.NAME - 2]} 2") if is_another else ""
    is_another = thing.kind != first.kind and not (thing.guessed or first.guessed)
    return f"{thing.name[: limits.NAME - 9]} ({thing.kind})" if is_another else ""


def _label(label: str) -> str:
    """`FIRST_MET` and `first met` are both First met."""
    is_one_case = label.islower() or label.isupper()
    return (
        (label.replace("_", " ").capitalize() if len(label) > 2 else label.upper()) if is_one_case else label
    )


def _tidy(thing: FoundThing) -> None:
    facts = list(dict.fromkeys(fact._replace(label=_label(fact.label)) for fact in thing.facts if fact.text))
    if {plain(fact.label) for fact in facts} & vocabulary.OF_ANOTHER_GAME:
        facts = [f._replace(label="Body size") if plain(f.label) == "size" else f for f in facts]
    # What a file says of the thing itself counts before what follows from the heading that it is under.
    facts.sort(key=lambda fact: fact.label in ("At", "Front", "About") and fact.link == fact.text)
    if thing.kind == "person" and not any(field_meant(fact.label) == "impulse" for fact in facts):
        asides = (
            _IMPULSE.search(fact.text) for fact in facts if field_meant(fact.label) in ("kind", "description")
        )
        facts += [Fact("Impulse", aside[1]) for aside in asides if aside][:1]
    tags = [fact.text for fact in facts if fact.label == "Tagged"]
    thing.facts = [fact for fact in facts if fact.label != "Tagged"]
    thing.facts += [Fact("Tagged", ", ".join(tags))] if tags else []


def gathered(things: Iterable[FoundThing]) -> list[FoundThing]:
    """It also adds the places and fronts that are only mentioned, in a field such as Where."""
    named: dict[str, FoundThing] = {}
    others: list[FoundThing] = []
    for thing in things:
        if thing.kind in ("note", "move"):
            others.append(thing)
            continue
        for _ in range(5):
            if (first := named.get(caseless(thing.name))) and (name := _another_name(thing, first)):
                thing.name = name
        if first := named.get(caseless(thing.name)):
            _join(first, thing)
        else:
            named[caseless(thing.name)] = thing
    known = {caseless(alias): thing for thing in named.values() for alias in aliases(thing)}
    for key, thing in list(named.items()):
        whole = known.get(key, thing)
        is_a_mention = whole.source != thing.source and not aliases(thing) and len(thing.facts) <= 3
        if whole is not thing and whole.kind == thing.kind and is_a_mention:
            _join(whole, named.pop(key))
    known |= named
    for thing in list(named.values()):
        for fact in thing.facts:
            if (kind := _IMPLIED.get(field_meant(fact.label))) and caseless(fact.text) not in known:
                name = named_in(fact)
                if (
                    name
                    and plain(name) not in PLACES
                    and caseless(name) not in known
                    and f"the {caseless(name)}" not in known
                ):
                    made = FoundThing(name=name, kind=kind, source=thing.source, guessed=True)
                    known[caseless(name)] = named[caseless(name)] = made
            meant = known.get(caseless(fact.link or fact.text))
            if kind and meant and meant.guessed and meant is not thing and meant.kind == "person":
                meant.kind = kind
    found = [*named.values(), *others]
    for thing in found:
        _tidy(thing)
    return found

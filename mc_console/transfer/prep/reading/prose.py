"""What an MC's own sentences say beside their fields: a clue's aside, someone's numbers, and stakes."""

import re

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, Thing
from mc_console.transfer.prep.vocabulary import field_meant

_RATING = re.compile(r"(?<![\w+-])(\d)[- ](armou?r|harm)\b", re.IGNORECASE)
_ONE_WORD = re.compile(r"(?:^|\()([\w-]+) *(?=[:,;)]|$| [-–—])")
_STAKES = re.compile(r"(?:^|(?<=[.!?]) )(?:Stakes?: *|(?=I wonder\b))", re.IGNORECASE)


def _keep_asides_private(clue: Thing) -> None:
    """Players are told a clue's description, and its aside is for the MC."""
    for at, fact in enumerate(list(clue.facts)):
        if field_meant(fact.label) in ("description", "", "text"):
            told, aside = naming.without_aside(fact.text)
            clue.facts[at] = fact._replace(text=told)
            clue.facts += [Fact("Note", aside)] if aside else []


def _hint_at_fields(person: Thing) -> None:
    """`(warlord: alpha wolf)` gives a kind, and `1-armor` a number, unless the prose has two of them."""
    texts = [fact.text for fact in person.facts if field_meant(fact.label) in ("description", "role", "")]
    person.hints += [Fact("Kind", word) for text in texts for word in _ONE_WORD.findall(text)]
    groups = (fact.text for fact in person.facts if fact.label == "Listed under")
    person.hints += [Fact("Kind", group.removesuffix("s")) for group in groups]
    rated = {(field_meant(label), number) for text in texts for number, label in _RATING.findall(text)}
    labels = [label for label, _ in rated]
    person.hints += [Fact(label, number) for label, number in sorted(rated) if labels.count(label) == 1]


def _with_stakes_apart(fact: Fact) -> list[Fact]:
    if fact.label != "Description" and vocabulary.plain(fact.label) in vocabulary.FIELDS:
        return [fact]
    before, *questions = _STAKES.split(fact.text)
    return [fact._replace(text=before), *(Fact("Stakes", each) for each in questions)]


def _concerned(question: str, things: list[Thing]) -> Thing | None:
    """Whoever a question names first, or else the file's one front."""
    for word in re.findall(r"\w+", question)[1:]:
        if word[0].isupper() and word.lower() not in vocabulary.SMALL_WORDS | vocabulary.TITLES:
            named = [each for each in things if each.kind != "clue" and word in each.name.split()]
            if len(named) == 1:
                return named[0]
    fronts = [each for each in things if each.kind == "front"]
    return fronts[0] if len(fronts) == 1 else None


def read_closely(things: list[Thing]) -> None:
    """For the things of one file that this program did not write."""
    named = [thing for thing in things if thing.kind not in ("note", "move")]
    for thing in named:
        if thing.kind == "clue":
            _keep_asides_private(thing)
        else:
            thing.facts = [each for fact in thing.facts for each in _with_stakes_apart(fact) if each.text]
        if thing.kind == "person":
            _hint_at_fields(thing)
    for note in (thing for thing in things if thing.kind == "note"):
        for fact in list(note.facts):
            is_stakes = field_meant(fact.label) == "stakes" or fact.text.lower().startswith("i wonder")
            if is_stakes and (owner := _concerned(fact.text, named)):
                note.facts.remove(fact)
                owner.facts.append(Fact("Stakes", fact.text))

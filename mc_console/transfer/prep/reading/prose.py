"""What an MC's own sentences say beside their fields: a clue's aside, someone's numbers, and stakes."""

import re

from mc_console.line.parsing.everyday import TITLES
from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing
from mc_console.transfer.prep.vocabulary import field_meant
from mc_rules.core import limits

# A number after its label must end the phrase, since `harm 3 people` is no rating.
_RATING = re.compile(
    r"(?<![\w+-])(?:(\d)[- ]?(armou?r|harm)\b"
    r"|(armou?r|harm)(?: of |[ :=]+)(\d)(?=$|[,;)]|\.(?!\d)| (?:and|armou?r|harm|[-–—·/|])(?!\w)))",
    re.IGNORECASE,
)
_BAND, _SIZE = r"(?:gang|(?:war-?)?band|mob|horde|pack|crew)", r"(small|medium|large|huge)"
_SIZED = re.compile(rf"\b{_SIZE}(?:-sized)? {_BAND}\b|\b{_BAND},? \(?{_SIZE}(?=$|[,;).]| \d)", re.IGNORECASE)
_OPENING = re.compile(r"[\s(]*(?:an? )?|[^()]*[,;.(] *(?:an? )?|.*\d[- ]?\w+,? ", re.IGNORECASE)
_LEADING = re.compile(
    r"\b(?:lead|runs?\b|boss|chief|captain|command|head|has\b|with\b|member)", re.IGNORECASE
)
_CARRYING = re.compile(r"\b(?:carr(?:ies|y|ying)|wield(?:s|ing)?|armed with) ([^.;:()]+)", re.IGNORECASE)
_ONE_WORD = re.compile(r"(?:^|\()([\w-]+) *(?=[:,;)]|$| [-–—])")
_STAKES = re.compile(r"(?:^|(?<=[.!?]) )(?:Stakes?: *|(?=I wonder\b))", re.IGNORECASE)


def _keep_asides_private(clue: FoundThing) -> None:
    """Players are told a clue's description, and its aside is for the MC."""
    for at, fact in enumerate(list(clue.facts)):
        if field_meant(fact.label) in ("description", "", "text"):
            told, aside = naming.without_aside(fact.text)
            clue.facts[at] = fact._replace(text=told)
            clue.facts += [Fact("Note", aside)] if aside else []


def _sizes(text: str) -> list[str]:
    """`small gang` is their own size, unless they only lead one or belong to one."""
    return [
        (found[1] or found[2]).lower()
        for found in _SIZED.finditer(text)
        if _OPENING.fullmatch(before := text[: found.start()]) and not _LEADING.search(before)
    ]


def _carried(text: str) -> list[str]:
    items = (item for listed in _CARRYING.findall(text) for item in re.split(r",| and ", listed))
    return [re.sub(r"^(?:an?|the|his|her|their) ", "", item.strip()) for item in items if item.strip()]


def _hint_at_fields(person: FoundThing) -> None:
    """`(warlord: alpha wolf)` gives a kind, and `1-armor` a number, unless the prose has two of them."""
    texts = [fact.text for fact in person.facts if field_meant(fact.label) in ("description", "role", "")]
    person.hints += [Fact("Kind", word) for text in texts for word in _ONE_WORD.findall(text)]
    groups = (fact.text for fact in person.facts if fact.label == "Listed under")
    person.hints += [Fact("Kind", group.removesuffix("s")) for group in groups]
    person.hints += [Fact("Gear", item) for text in texts for item in _carried(text)]
    ratings = (found for text in texts for found in _RATING.findall(text))
    rated = {
        (field_meant(label or leading), number or trailing) for number, label, leading, trailing in ratings
    }
    rated |= {("size", size) for text in texts for size in _sizes(text[: limits.LINE])}
    labels = [label for label, _ in rated]
    person.hints += [Fact(label, number) for label, number in sorted(rated) if labels.count(label) == 1]


def _with_stakes_apart(fact: Fact) -> list[Fact]:
    if fact.label != "Description" and vocabulary.plain(fact.label) in vocabulary.FIELDS:
        return [fact]
    before, *questions = _STAKES.split(fact.text)
    return [fact._replace(text=before), *(Fact("Stakes", each) for each in questions)]


def _concerned(question: str, things: list[FoundThing]) -> FoundThing | None:
    """Whoever a question names first, or else the file's one front."""
    for word in re.findall(r"\w+", question)[1:]:
        if word[0].isupper() and word.lower() not in vocabulary.SMALL_WORDS | TITLES:
            named = [each for each in things if each.kind != "clue" and word in each.name.split()]
            if len(named) == 1:
                return named[0]
    fronts = [each for each in things if each.kind == "front"]
    return fronts[0] if len(fronts) == 1 else None


def read_closely(things: list[FoundThing]) -> None:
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

"""The lines that have a mark or an “is” in place of a verb, written out in full."""

import re
from collections.abc import Callable, Container
from typing import NamedTuple

from mc_console.line.kinds import called
from mc_console.line.parsing.everyday import word_list
from mc_console.line.tokens import quote, tokenize
from mc_rules.campaign import clocks, mentions, phrasing
from mc_rules.core.entities import Named, Threat
from mc_rules.core.state import World
from mc_rules.core.words import ambiguous, exactly

_LABELLED = re.compile(r"([^\n]{1,130}?):(?:\s|$)")
_WHO, _OTHER, _LABEL = r"(?P<who>.{1,130}?)", r"(?P<other>.{1,130}?)", r"(?P<label>.{1,60}?)"
_OTHERS = rf"{_OTHER}(?:['’]s|(?<=s)['’])"
_WHOSE = re.compile(rf"{_WHO} (?:is|are) {_OTHERS} {_LABEL}\.?")
_OF_WHOM = re.compile(rf"{_WHO} is (?:the|an?) {_LABEL} (?:of|to) {_OTHER}\.?")
_WHOSE_IS = re.compile(rf"{_OTHERS} {_LABEL} is {_WHO}\.?")
_SEGMENT = re.compile(
    r"(?i)(?:the )?(?P<clock>.{1,130}?)(?: clock| countdown)?,? at "
    r"(?P<hour>(?:\d\d?(?::00| o['’]clock)?|midnight))(?::| [-–—]) +(?P<text>.+)"
)
_INTO_A_CAST = re.compile(rf"(?i)add {_LABEL} to (?:{_OTHERS} cast|the cast of {_WHO})\.?")
_LONGEST_LABEL = 3
_DOUBTS = ("maybe", "perhaps", "probably", "if", "unless", "not", "no", "never", "but", "tomorrow")


class Relation(NamedTuple):
    who: Named
    other: Named
    label: str


def _is_only_a_label(label: str) -> bool:
    """Whether some words could say what one person is to another, and no more than that."""
    words = label.split()
    is_plain = all(re.fullmatch(r"[^\W\d]+(-[^\W\d]+)*", word) for word in words)
    says_more = any(mentions.is_small_talk(word) or word.lower() in _DOUBTS for word in words)
    return is_plain and 0 < len(words) <= _LONGEST_LABEL and not says_more


def only_one_called(world: World, text: str) -> Named | None:
    """Returns whoever some words name, if that is only one. A word such as "she" or "this" names nobody."""
    name = text.strip('" ')
    is_no_name = mentions.is_small_talk(name) or name.lower() in word_list("pronouns")
    found = called(world, name, Named, whole=is_no_name) if name else []
    if not found and name.lower().startswith("the "):
        return only_one_called(world, name[4:])
    return found[0] if len(found) == 1 else None


def relation_in(world: World, line: str) -> Relation | None:
    """Reads "Jessa is Tolle's sister", "Jessa is the sister of Tolle" or "Tolle's sister is Jessa"."""
    said = _WHOSE.fullmatch(line)
    if not (said and (phrasing.is_a_role(said["label"]) or _is_only_a_label(said["label"]))):
        said = _OF_WHOM.fullmatch(line) or _WHOSE_IS.fullmatch(line)
        if not (said and phrasing.is_a_role(said["label"])):
            return None
    who, other = only_one_called(world, said["who"]), only_one_called(world, said["other"])
    return Relation(who, other, said["label"]) if who and other else None


def as_a_link(world: World, line: str, commands: Container[str], written: Callable[[Named], str]) -> str:
    """Writes "Jessa is Tolle's sister" out as `jessa link tolle sister`."""
    if not (relation := relation_in(world, line)):
        return line
    first = line.split()[0].lower()
    if first in commands and not called(world, first, Named, whole=True):
        return line
    return f"{written(relation.who)} link {written(relation.other)} {quote(relation.label)}"


def as_a_segment(world: World, line: str, written: Callable[[Named], str]) -> str:
    """Writes `siege at 9:00: the gate is rammed` out as the line for that segment of a clock that exists."""
    if not (said := _SEGMENT.fullmatch(line)):
        return line
    found = []
    for who, clock in clocks.running(world):
        names = (clock.name, clock.name.removeprefix("The "), f"{who.name}'s {clock.name}")
        if exactly(said["clock"], names):
            found.append((written(who) if isinstance(who, Named) else "", clock.name))
    if len(found) != 1:
        return line
    (owner, name), hour = found[0], re.match(r"\d+", said["hour"])
    segment = f"at{hour[0] if hour else 12}={quote(said['text'], always=True)}"
    return f"{owner} clock {quote(name, always=True)} {segment}".strip()


def as_a_longer_cast(world: World, line: str, written: Callable[[Named], str]) -> str:
    """Writes `add Dog to Sarl's cast` out as the line that sets the whole cast."""
    said = _INTO_A_CAST.fullmatch(line)
    who = only_one_called(world, said["other"] or said["who"]) if said else None
    if not (said and isinstance(who, Threat)):
        return line
    cast = f"{who.cast}, {said['label']}" if who.cast else said["label"]
    return f"{written(who)} set cast={quote(cast, always=True)}"


def as_a_note(world: World, line: str, commands: Container[str], written: Callable[[Named], str]) -> str:
    """Writes `WHO: TEXT` out as `WHO note TEXT`."""
    if not (found := _LABELLED.match(line)) or not (said := tokenize(found[1])):
        return line
    if not said[-1].closed:  # The colon is inside quotes, so it is part of a name or a text.
        return line
    name = " ".join(token.text for token in said)
    named = called(world, name, Named, whole=True)
    if not named and name.strip() and said[0].bare not in commands:
        named = called(world, name, Named)
    if len(named) > 1:
        raise ambiguous(name, [each.name for each in named])
    return f"{written(named[0])} note {line[found.end() :]}" if named else line

"""Text about nobody in particular, such as a session's notes, which goes into the log as secrets."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from mc_console.transfer.prep.filling import cut_to_size, joined
from mc_console.transfer.prep.found import NOTE, Fact, FoundThing
from mc_rules.core.events import Event
from mc_rules.core.words import caseless


def _is_exported(fact: Fact) -> bool:
    """An export lists each secret under its session, which is not part of its text."""
    return fact.label.removeprefix("Session ").isdecimal()


def _facts(thing: FoundThing) -> list[Fact]:
    steps = [Fact(each.name, line) for each in thing.countdowns for line in each.lines if line]
    return [*thing.facts, *steps] or [Fact("", thing.name)]


def _spellings(fact: Fact) -> list[set[str]]:
    """Returns, for each line of a fact, how the log may have it: with its label before it, or without."""
    lines = filter(str.strip, fact.text.split("\n"))
    return [{caseless(line), caseless(f"{fact.label}: {line}")} for line in lines]


def lines_among(things: Iterable[FoundThing], secrets: Iterable[str]) -> list[str]:
    """Returns those of the things' lines and titles that are in the log's `secrets` already."""
    known = {caseless(line) for text in secrets for line in text.split("\n")}
    if not known:
        return []
    lines = {caseless(thing.name) for thing in things if thing.name}
    lines.update(
        each for thing in things for fact in _facts(thing) for line in _spellings(fact) for each in line
    )
    return sorted(lines & known)


def _sections(facts: Sequence[Fact]) -> Iterable[str]:
    for label, group in groupby(facts, lambda fact: "" if fact.label == NOTE else fact.label):
        text = joined(list(group))
        if label:
            yield f"{label}:\n{text}" if "\n" in text else f"{label}: {text}"
        else:
            yield text


def as_secrets(thing: FoundThing, logged: Collection[str]) -> list[Event]:
    """Returns a note under its title, less what the log has of it.

    A line that it only shares with another stays.
    """
    facts = _facts(thing)
    new = [
        fact for fact in facts if not all(any(each in logged for each in line) for line in _spellings(fact))
    ]
    if thing.name and caseless(thing.name) not in logged and len(new) * 2 > len(facts):
        new = facts
    texts = []
    for is_exported, group in groupby(new, lambda fact: _is_exported(fact) and not thing.name):
        if is_exported:
            texts += [fact.text for fact in group]
        else:
            body = "\n\n".join(_sections(list(group)))
            texts.append(body if body == thing.name else f"{thing.name}\n{body}".strip())
    return [
        Event(kind="secret", text=part, private=True, data={"imported": 1})
        for text in texts
        for part in cut_to_size(text)
    ]

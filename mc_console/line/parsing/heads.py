"""The start of a line: finding its verb among those that a word could mean."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.parsing.everyday import EVERYDAY
from mc_console.line.tokens import InFull, Token
from mc_console.line.verbs import Verb
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Unknown
from mc_rules.core.words import exactly, listed, match


class Head(NamedTuple):
    """The start of a line: who it is about, its verb, and the words that are left."""

    who: Named | None
    verb: Verb
    rest: Sequence[Token]
    in_full: tuple[InFull, ...] = ()
    """What its abbreviations stand for."""


Index = Mapping[str, list[Verb]]


def indexed(verbs: Sequence[Verb]) -> dict[str, list[Verb]]:
    index: dict[str, list[Verb]] = {}
    for verb in verbs:
        for word in (verb.word.split()[0], *verb.aliases):
            if verb not in index.setdefault(word, []):
                index[word].append(verb)
    return index


def unless_prose(token: Token, verbs: list[Verb]) -> list[Verb]:
    """Refuses an everyday word as the start of a verb that would take whatever follows it."""
    verb = verbs[0]
    if token.bare in EVERYDAY and verb.takes_text and not exactly(token.bare, indexed(verbs)):
        raise Unknown(f"“{token.text}” is an everyday word. If you mean {verb.word}, type it in full.")
    return verbs


def redirect(word: str, verbs: Sequence[Verb], lead: str) -> None:
    """Refuses a word that an MC might try in a verb's place, before it is taken as the start of another."""
    if meant := [verb for verb in verbs if word.lower() in (*verb.also, *verb.word.split()[1:])]:
        raise Unknown(f"For “{word}”, say: {listed((lead + verb.word for verb in meant), 'or')}")


def second_words(verbs: Sequence[Verb]) -> dict[str, Verb]:
    return {verb.word.split()[1]: verb for verb in verbs if " " in verb.word}


def narrow(who: Named | None, word: Token, verbs: list[Verb], rest: Sequence[Token]) -> Head:
    """Chooses among the verbs that `word` is the first word of."""
    first = verbs[0].word.split()[0]
    whole_words = [first.strip('"'), *(alias for verb in verbs for alias in verb.aliases)]
    in_full = () if exactly(word.text, whole_words) else (InFull.of(word, first),)
    seconds = second_words(verbs)
    if rest and rest[0].bare in seconds:
        return Head(who, seconds[rest[0].bare], rest[1:], in_full)
    if alone := next((verb for verb in verbs if " " not in verb.word), None):
        return Head(who, alone, rest, in_full)
    if not rest or rest[0].key:
        raise Incomplete(f"Say {listed((f'{first} {second}' for second in seconds), 'or')}.")
    verb = match(rest[0].text, seconds, f"a word that follows “{first}”")
    return Head(who, verb, rest[1:], (*in_full, InFull.of(rest[0], verb.word.split()[1])))

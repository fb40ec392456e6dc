"""One try at reading a clause as one phrase: which words are accounted for, and as what."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.verbs import Param
from mc_console.talk.lexicon.tagging import Group
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import FAR, Word
from mc_console.talk.phrases import Phrase, Phrases
from mc_rules.core.state import World

SEPARATORS = frozenset({",", ".", "and", "then"})
_POINTERS = frozenset({":", "=", "(", "-"})


@dataclass(frozen=True)
class Clause:
    """Part of a line, with all that it is read against."""

    line: str
    words: list[Word]
    world: World
    grammar: Grammar
    phrases: Phrases
    to_a_bot: bool
    """It began with `!` or `/`, so it is a command and its verb comes first."""


class Throw(NamedTuple):
    """The dice of a roll, as they were called."""

    places: tuple[int, ...] = ()
    """Where its numbers, and any words for its band, are."""
    values: tuple[int, ...] = ()
    bonus: int = 0
    total: int | None = None
    """A total that was given as well as the dice."""
    bands: frozenset[str] = frozenset()
    formula: Word | None = None
    """The `2d6+1` of a dice bot."""


@dataclass
class Match:
    clause: Clause
    phrase: Phrase
    words: list[Word]
    """The clause's words, and then any that the phrase supplies."""
    head: int = 0
    """Where the phrase's first word is."""
    spoken: list[int] = field(default_factory=list)
    """The words of the phrase itself."""
    used: set[int] = field(default_factory=set)
    listed: set[int] = field(default_factory=set)
    """The words that were found in a parameter's own list, whatever else they looked like."""
    prose: set[int] = field(default_factory=set)
    """The words that were taken as free text."""
    left: list[int] = field(default_factory=list)
    """The words that nothing explains, once every parameter has had its turn."""
    subjects: Group = ()
    subject_at: int | None = None
    others: Group = ()
    agent: Group = ()
    """Whoever the sentence said did it, who need not be the strict line's subject."""
    values: dict[str, list[str]] = field(default_factory=dict)
    """By parameter: how the strict line writes it. Several ways are several readings."""
    each: dict[str, list[str]] = field(default_factory=dict)
    """By parameter: values that each get a line of their own."""
    then: list[str] = field(default_factory=list)
    """Strict lines that follow its own."""
    throw: Throw = field(default_factory=Throw)
    amount_at: int | None = None
    evidence: int = 0
    """For an option or a button: how strongly its words were said."""
    is_a_question: bool = False
    """Whether the option that it takes is a question that a move allows."""
    guesses: set[str] = field(default_factory=set)
    """What the matcher had to assume, for the vetoes to weigh."""

    @property
    def scope(self) -> Scope:
        return Scope(self.clause.world, self.subjects[0] if self.subjects else None)

    @property
    def vocabulary(self) -> Vocabulary:
        return self.clause.phrases.vocabulary

    @property
    def params(self) -> tuple[Param, ...]:
        return self.phrase.verb.params

    @property
    def filled(self) -> set[str]:
        return {*self.values, *self.each}

    def free(self, *sorts: str) -> Iterator[int]:
        for at, word in enumerate(self.words):
            if at not in self.used and (not sorts or word.sort in sorts):
                yield at

    def unfilled(self, *takes: str, forms: Collection[str] = ("word",)) -> list[Param]:
        params = (p for p in self.params if p.form in forms and p.kind.takes in takes)
        return [p for p in params if p.name not in self.values and p.name not in self.each]

    def beside(self, at: int, step: int) -> int | None:
        """Finds the next word in one direction, passing over a colon or the like, if it is not yet used."""
        at += step
        while 0 <= at < len(self.words) and self.words[at].means & _POINTERS:
            at += step
        return at if 0 <= at < len(self.words) and at not in self.used else None

    def lead(self, at: int, stems: Collection[str]) -> int | None:
        """Finds the word before, where it is free and is one of these."""
        before = self.beside(at, -1)
        return before if before is not None and not self.words[before].means.isdisjoint(stems) else None

    def take_leads(self, at: int, stems: frozenset[str]) -> set[str]:
        """Takes the run of these words that comes before a word, and returns those that it held."""
        found: set[str] = set()
        while (before := self.lead(at, stems)) is not None:
            found |= self.words[before].means & stems
            self.take(before)
            at = before
        return found

    def take(self, *places: int | None) -> None:
        self.used.update(at for at in places if at is not None)

    def give(self, param: Param, *ways: str) -> None:
        """Fills a parameter. Several `ways` to write it make several readings."""
        self.values[param.name] = [keyed(param, each) for each in ways]

    def find(self, stems: tuple[str, ...]) -> list[int]:
        """Finds the first free run of words that spells these stems."""
        if not stems:
            return []
        for at in self.free():
            run = range(at, at + len(stems))
            if run[-1] < len(self.words) and all(self._is(p, s) for p, s in zip(run, stems, strict=True)):
                return list(run)
        return []

    def _is(self, at: int, stem: str) -> bool:
        word = self.words[at]
        if at in self.used or word.distance == FAR or word.people:
            return False
        return stem in word.means or (word.sort == "number" and word.text == stem)

    def typed(self, first: int, last: int) -> str:
        return self.clause.line[self.words[first].start : self.words[last].end]

    def word_before(self, at: int) -> str:
        """Returns the word that was typed before one, in lower case. It may be a filler, such as "a"."""
        before = self.clause.line[: max(self.words[at].start, 0)].split()
        return before[-1].lower() if before else ""

    def is_capitalised(self, at: int) -> bool:
        return self.words[at].is_spoken and self.typed(at, at)[:1].isupper()


def keyed(param: Param, value: str) -> str:
    return {"key": f"{param.key}={value}", "after": f"{param.key} {value}"}.get(param.form, value)

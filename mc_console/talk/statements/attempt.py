"""One try at reading a statement as one phrase: which words are accounted for, and as what."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.verbs import Param
from mc_console.talk.lexicon.words import Word
from mc_console.talk.statements.phrases import Phrase, Phrases
from mc_rules.core.entities import Named
from mc_rules.core.state import World

SEPARATORS = frozenset({",", ".", "and", "then"})
_POINTERS = frozenset({":", "=", "(", "-"})


class DoesNotFit(Exception):
    """The statement cannot be this phrase."""


@dataclass(frozen=True)
class Statement:
    """Part of a line, with all that it is read against."""

    line: str
    words: list[Word]
    world: World
    grammar: Grammar
    phrases: Phrases
    to_a_bot: bool
    """It began with `!` or `/`, so it is a command and its verb comes first."""
    after_a_roll: bool


@dataclass
class Attempt:
    statement: Statement
    phrase: Phrase
    words: list[Word]
    values_first: bool = True
    """Whether `3 picks 1 hold` is tried before `picks 3 hold 1`."""
    head: int = 0
    """Where the phrase's first word is."""
    used: set[int] = field(default_factory=set)
    spoken: list[int] = field(default_factory=list)
    """The words of the phrase itself."""
    echoes: set[int] = field(default_factory=set)
    """The words that only say again what the verb does: `a segment`, beside `clock`."""
    listed: set[int] = field(default_factory=set)
    """The words that were found in a parameter's own list, whatever else they looked like."""
    prose: set[int] = field(default_factory=set)
    """The words that were taken as free text."""
    subjects: tuple[Named, ...] = ()
    others: tuple[Named, ...] = ()
    agent: tuple[Named, ...] = ()
    """Whoever the sentence said did it, who need not be the strict line's subject."""
    values: dict[str, list[str]] = field(default_factory=dict)
    """By parameter: how the strict line writes it. Several ways are several readings."""
    each: dict[str, list[str]] = field(default_factory=dict)
    """By parameter: values that each get a line of their own."""
    doubt: str = ""
    """Why it is only offered."""
    last_resort: bool = False
    """It counts only where there is no other reading."""

    @property
    def scope(self) -> Scope:
        return Scope(self.statement.world, self.subjects[0] if self.subjects else None)

    def free(self, *sorts: str) -> Iterator[int]:
        for at, word in enumerate(self.words):
            if at not in self.used and (not sorts or word.sort in sorts):
                yield at

    def unfilled(self, *takes: str, forms: Collection[str] = ("word",)) -> list[Param]:
        params = (p for p in self.phrase.verb.params if p.form in forms and p.kind.takes in takes)
        return [p for p in params if p.name not in self.values and p.name not in self.each]

    def beside(self, at: int, step: int) -> int | None:
        """The next word in one direction, passing over a colon or the like, if it is not yet used."""
        at += step
        while 0 <= at < len(self.words) and self.words[at].means & _POINTERS:
            at += step
        return at if 0 <= at < len(self.words) and at not in self.used else None

    def lead(self, at: int, stems: Collection[str]) -> int | None:
        """The word before, where it is free and is one of these."""
        before = self.beside(at, -1)
        return before if before is not None and not self.words[before].means.isdisjoint(stems) else None

    def take(self, *places: int | None) -> None:
        self.used.update(at for at in places if at is not None)

    def find(self, stems: tuple[str, ...]) -> list[int]:
        """The first free run of words that spells these stems."""
        for at in self.free() if stems else ():
            run = range(at, at + len(stems))
            if run[-1] < len(self.words) and all(self._is(p, s) for p, s in zip(run, stems, strict=True)):
                return list(run)
        return []

    def _is(self, at: int, stem: str) -> bool:
        word = self.words[at]
        return at not in self.used and (stem in word.means or (word.sort == "number" and word.text == stem))

    def typed(self, first: int, last: int) -> str:
        return self.statement.line[self.words[first].start : self.words[last].end]

    def capitalised(self, at: int) -> bool:
        return self.words[at].start >= 0 and self.typed(at, at)[:1].isupper()

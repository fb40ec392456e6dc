"""What a veto is, and how a table of them is applied."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from mc_console.talk.lexicon.words import Word

T = TypeVar("T")


class Severity(IntEnum):
    OFFER = 1
    """The reading is listed, for the MC to choose."""
    UNLIKELY = 2
    """It is listed only if the line has a number to explain. Otherwise the line is story."""
    NEVER = 3


class Veto(NamedTuple, Generic[T]):
    name: str
    example: str
    says: str
    """Its words to the MC, where `{}` stands for the words at fault."""
    applies: Callable[[T], bool | Sequence[Word]]
    """Returns the words at fault, or whether there is a fault."""


class Objection(NamedTuple):
    """A veto that applies."""

    name: str
    severity: Severity
    says: str
    words: Sequence[Word] = ()

    def message(self, line: str) -> str:
        return self.says.format(quoted(line, self.words))


def quoted(line: str, words: Iterable[Word]) -> str:
    """Returns some words of a line as they were typed, with each run of them in quotes."""
    runs: list[list[int]] = []
    for word in sorted((each for each in words if each.is_spoken), key=lambda each: each.start):
        if (
            runs
            and len(line[runs[-1][1] : word.start].split()) < 2
            and "," not in line[runs[-1][1] : word.start]
        ):
            runs[-1][1] = word.end
        else:
            runs.append([word.start, word.end])
    return ", ".join(f"“{line[start:end]}”" for start, end in runs[:3])


def first_objection(table: dict[Severity, list[Veto[T]]], judged: T) -> Objection | None:
    """Applies the vetoes in order, and returns the first that finds a fault."""
    for severity, vetoes in table.items():
        for veto in vetoes:
            if found := veto.applies(judged):
                return Objection(veto.name, severity, veto.says, () if found is True else found)
    return None

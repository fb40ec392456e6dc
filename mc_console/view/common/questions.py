"""What a phone can ask its player. The page draws any question, and the answers become lines here."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

Kind = Literal["moves", "help", "picks", "hold", "checklists", "advances", "creation", "sheet", "notes"]
Value = str | int | bool | tuple[str, ...]


class Alternative(NamedTuple):
    id: str
    label: str
    note: str = ""
    fields: tuple[Field, ...] = ()
    """What is asked further once this is chosen."""


class Field(NamedTuple):
    id: str
    type: Literal["one", "some", "person", "pc", "number", "switch", "text", "paragraphs", "dice"]
    label: str
    choices: tuple[Alternative, ...] = ()
    """For a text, these are only suggestions."""
    value: Value | None = None
    """What it starts with."""
    least: int = 0
    """Of a number, its lowest. Of anything else, how many must be given."""
    most: int = 0
    """Of a number, its highest. Of a text, its length. Of `some`, how many may be chosen."""
    note: str = ""
    rare: bool = False
    """It is folded away until asked for."""
    among: tuple[int, ...] = ()
    """Of a person, the only ones who may be given. Empty for anyone."""
    but: int | None = None
    """Of a person, one who may not be given."""

    @property
    def allowed(self) -> int:
        """`most`, except that someone who has gained more in play may keep them."""
        return max(self.most, len(self.value)) if isinstance(self.value, tuple) else self.most


class Answers:
    """A player's answers, once they have been checked against their fields. A person is an id."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values = values

    def text(self, field: str) -> str:
        return str(self.values.get(field, ""))

    def number(self, field: str) -> int:
        value = self.values.get(field, 0)
        return value if isinstance(value, int) else 0

    def some(self, field: str) -> tuple[str, ...]:
        value = self.values.get(field, ())
        return value if isinstance(value, tuple) else ()


class Question(NamedTuple):
    id: str
    """It stays the same for as long as the question is the same one."""
    kind: Kind
    title: str
    fields: tuple[Field, ...]
    lines: Callable[[Answers], Sequence[str]]
    """The strict statements that the answers mean, with no dice. They are played as one entry."""
    text: str = ""
    button: str = "Send"
    stamp: str = ""
    """How things stood when it was asked. An answer that carries another stamp is refused."""
    done: bool = False
    """It has an answer already, which may be changed."""
    move: str = ""
    """The key of the move whose card goes with it."""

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
    """What can be chosen. A text field takes these only as suggestions."""
    value: Value | None = None
    """The value that the field starts with."""
    least: int = 0
    """A number's lowest value. In any other field, how many must be given."""
    most: int = 0
    """A number's highest value, a text's greatest length, or how many of `some` may be chosen."""
    note: str = ""
    rare: bool = False
    """Whether the field is folded away until it is asked for."""
    among: tuple[int, ...] = ()
    """The only people who may be given. If it is empty, anyone may."""
    but: int | None = None
    """Someone who may not be given."""

    @property
    def allowed(self) -> int:
        """How many may be chosen: `most`, or more if the character has already gained more in play."""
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
    """An id that stays the same for as long as the question does."""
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
    """Whether the question has an answer already, which may be changed."""
    move: str = ""
    """The key of the move whose card goes with it."""
    is_secret: bool = False
    """Whether the answer is kept out of the request's words, so that not even the MC reads it there."""

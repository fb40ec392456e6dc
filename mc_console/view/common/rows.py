"""Rows, spans, buttons and actions, of which every pane and page is made. Text is never markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, overload

from rich.cells import cell_len, set_cell_size

if TYPE_CHECKING:
    from mc_console.view.common.context import Rows

Tone = Literal[
    "", "dim", "bold", "name", "head", "accent", "good", "warn", "bad", "secret", "struck", "main", "qr",
    "qr-light",
]  # fmt: skip
"""What text means. The theme gives it a colour, and colour never carries a meaning alone.

`main` is filled in, for the one button that is the likely next step.
"""


class Span(NamedTuple):
    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Do:
    """Issues a line, just as if it were typed. `then` follows if it is accepted."""

    line: str
    then: Action | None = None
    lesson: str = ""
    """An `alias` line to offer afterwards, where this line is the meaning of a new word."""
    is_confirmed: bool = False
    """Whether it is the answer to the question that its preview asks."""


@dataclass(frozen=True)
class Fill:
    """Opens the form for the verb that `head` names: `ama xp`, `npc`. It issues the line that it shows."""

    head: str
    values: tuple[tuple[str, str], ...] = ()
    """Text to start fields with, by parameter name."""
    only: tuple[str, ...] = ()
    """The parameters to show, where not all. Hidden `values` still go in the line."""
    then: Action | None = None


@dataclass(frozen=True)
class Type:
    """Puts text on the command line, for the MC to finish."""

    text: str


@dataclass(frozen=True)
class Go:
    """Opens a page by its key in `view.pages`, or with `""` closes the one that is open."""

    page: str
    about: int | str | None = None
    step: str = ""


@dataclass(frozen=True)
class Ask:
    """Opens a menu by its key in `view.menus`."""

    menu: str
    about: int | str | None = None


@dataclass(frozen=True)
class Choose:
    """Opens a small menu that is spelled out here."""

    title: str
    items: tuple[MenuItem, ...]
    own: Callable[[str], MenuItem] | None = None
    detail: Callable[[MenuItem], Sequence[Row]] | None = None
    detail_lines: int = 4


Action = Do | Fill | Type | Go | Ask | Choose


class Button(NamedTuple):
    label: str
    action: Action
    on: bool | None = None
    """For a toggle, whether it is on."""
    tone: Tone = ""
    keys: tuple[tuple[str, Action], ...] = ()
    """Characters that act at once while the cursor is on this button."""


Part = Span | Button


@dataclass(frozen=True)
class Row:
    """One item of a pane, on which the cursor can rest. Its text wraps, and `NEWLINE` starts a new line."""

    parts: tuple[Part, ...] = ()
    action: Action | None = None
    """What Enter or a click does. In a row with buttons, ← and → choose among them."""
    keys: tuple[tuple[str, Action], ...] = ()
    """Characters that act at once while the cursor is on this row."""
    hang: int = 0
    """How far wrapped lines are indented."""
    clip: bool = False
    """Cut long lines short, where wrapping would break columns."""
    detail: Rows | None = field(default=None, compare=False)
    """More about it, shown beside its list on a wide screen if the pane has a `detail_title`."""
    changed: frozenset[int] = frozenset()
    """The places of the parts that the last line changed. The screen works these out."""

    @property
    def text(self) -> str:
        return "".join(part.text if isinstance(part, Span) else part.label for part in self.parts)


NEWLINE = Span("\n")
BLANK = Row()


def row(
    *parts: Part | str | None,
    action: Action | None = None,
    keys: Sequence[tuple[str, Action]] = (),
    hang: int = 0,
    clip: bool = False,
    detail: Rows | None = None,
) -> Row:
    kept = tuple(Span(part) if isinstance(part, str) else part for part in parts if part)
    return Row(kept, action, tuple(keys), hang, clip, detail)


def heading(text: str, note: str = "") -> Row:
    return row(Span(text, "head"), Span(f"  {note}", "dim") if note else None)


def hint(text: str, action: Action | None = None) -> Row:
    return row(Span(text, "dim"), action=action)


def fit(text: str, width: int) -> str:
    """The text padded or cut to exactly `width` cells. Wide characters count as two."""
    return set_cell_size(text, width - 1) + "…" if cell_len(text) > width > 0 else set_cell_size(text, width)


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)


def widest(texts: Iterable[str], most: int) -> int:
    """The cells that a column of these texts needs, up to `most`."""
    return min(max(map(cell_len, texts), default=0), most)


def pips(filled: int, boxes: int) -> str:
    return "●" * min(filled, boxes) + "○" * max(boxes - filled, 0)


def spaced(parts: Iterable[Part | None], gap: str = " ") -> list[Part]:
    kept = [part for part in parts if part]
    return [each for part in kept for each in (Span(gap), part)][1:]


def trimmed(spans: Iterable[Span], width: int) -> list[Span]:
    """The spans, padded or cut to exactly `width` cells."""
    kept: list[Span] = []
    for span in spans:
        if cell_len(span.text) > width:
            return [*kept, Span(fit(span.text, max(width, 0)), span.tone)]
        kept.append(span)
        width -= cell_len(span.text)
    return [*kept, Span(" " * width)]


def bullet(*parts: Part | str | None, action: Action | None = None) -> Row:
    return row(Span(" · ", "dim"), *parts, action=action, hang=3)


class Lazy(Sequence[Row]):
    """`length` rows that are made only when they are asked for, and then a few `last` ones."""

    def __init__(self, length: int, make: Callable[[int], Row], last: Sequence[Row] = ()) -> None:
        self._length, self._make, self._last = length, make, last

    def __len__(self) -> int:
        return self._length + len(self._last)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        place = range(len(self))[index]
        return self._make(place) if place < self._length else self._last[place - self._length]


class MenuItem(NamedTuple):
    label: str
    action: Action
    note: str = ""
    """Shown beside it: the line that it issues, or a reminder. Typing searches it too."""
    key: str = ""
    """A character that chooses it at once, if nothing has been typed."""
    also: str = ""
    """Other words that it is found by. The first counts as much as its whole label."""
    inside: str = ""
    """The text of its detail, by which it is found if nothing else fits as well."""
    headline: tuple[Span, ...] = ()
    """What choosing it would do. It is shown after the key, with the label on a line beneath."""


class Menu(NamedTuple):
    """A list to choose from by typing, by arrows or by mouse."""

    title: str
    items: Sequence[MenuItem]
    header: Sequence[Row] = ()
    detail: Callable[[MenuItem], Sequence[Row]] | None = None
    """More about the item under the cursor."""
    detail_lines: int = 4
    """How many lines that should have, where there is room."""
    own: Callable[[str], MenuItem] | None = None
    """Makes an item of whatever is typed, where the items are only suggestions."""

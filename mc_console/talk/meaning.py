"""What table talk is given and gives back. It stands apart, so that a launch need not load the reader."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mc_rules.core.entities import Named

if TYPE_CHECKING:
    from mc_console.talk.phrases import Phrase

ASK = "ask"
"""The verb that answers a question."""
BOT = "!/."
"""The signs that come before a command to a chat bot."""


class Context(NamedTuple):
    """What a line is read against, besides the table itself."""

    just_named: Sequence[int] = ()
    """The people of the line before, whom "he" or "she" may mean."""
    on_offer: Callable[[Sequence[Named]], Sequence[Phrase]] = lambda people: ()
    """Lists the buttons on the screen, and those in the menus of some people."""
    last_line: Callable[[], str] = str
    """Returns the strict form of the latest entry, which a line may correct."""


class Meant(NamedTuple):
    lines: tuple[str, ...]
    """Strict lines."""
    has_story: bool = False
    """Whether the statement says more than they do."""
    is_strict: bool = False
    """Whether it means just what the strict grammar made of it."""


def highest(count: int = 2, sides: int = 6) -> tuple[int, ...]:
    """Stands in for the program's dice, which a search must not use up."""
    return (sides,) * count

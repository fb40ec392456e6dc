"""What the MC's screen may read of the players' phones."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mc_console.view.common.replies import Preview

KINDS: Mapping[str, str] = {
    "moves": "Moves",
    "help": "Help and interference",
    "picks": "Picks",
    "hold": "Spending hold",
    "checklists": "Checklists",
    "advances": "Spending experience",
    "creation": "Creating a character",
    "sheet": "Changes to their sheet",
    "notes": "Their own notes",
}
"""What the MC may let through unasked."""


class Address(NamedTuple):
    ip: str
    adapter: str


class Asked(NamedTuple):
    """Something from a phone that waits for the MC."""

    number: int
    who: str
    says: str
    joins: str
    """The name of the seat that it asks for. Blank for a line of play."""
    preview: Callable[[], Preview]
    doubt: str = ""
    """What the MC should know before accepting it."""


class Seated(NamedTuple):
    name: str
    device: str
    connected: bool
    note: str = ""


class Phones(NamedTuple):
    url: str
    """The address to open, which ends with the code. It is blank while phones are off."""
    have_stopped: bool
    """Phones were on when the campaign was last open, and have not been turned on again."""
    others: Sequence[Address]
    """The machine's other addresses."""
    doubt: str
    """Why phones may not find this URL."""
    seated: Sequence[Seated]
    choosing: int
    """How many devices have the page open, and have not asked for a seat."""
    dropped: Sequence[str]
    """The players whose waiting answers the latest change has made stale."""
    asked: Sequence[Asked]
    """What waits for the MC, oldest first."""
    kinds: Sequence[tuple[str, str]]
    """The word and the label of each kind of request."""
    allowed: Sequence[str]
    """The kinds that are played without asking."""

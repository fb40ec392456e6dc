"""What the save remembers of seats. It is a bookmark: outside undo, and in no export or copy."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel

from mc_console.phones.player.shown import Shown

Kind = Literal["player", "new", "table"]
State = Literal["waiting", "accepted", "declined", "refused", "withdrawn"]


class Settled(NamedTuple):
    """A checklist's question as its player left it.

    It counts as answered for as long as it looks like that.
    """

    session: int
    question: str
    stamp: str


class Seat(BaseModel):
    key: str
    """The hash of the device's token. The token itself is stored nowhere."""
    kind: Kind
    character: int | None = None
    """The id of the seat's PC. A `new` seat gains one when its player makes them."""
    earlier: list[int] = []
    """The PCs that its player had before, oldest first. If the making of one is undone, they go back."""
    device: str = ""
    settled: list[Settled] = []


class Request(BaseModel):
    """A device asks for a seat, or a seat sends an intent."""

    number: int
    key: str
    says: str
    seat: Seat | None = None
    """The seat that is asked for."""
    id: str = ""
    """What the page calls it. The same id again is the same request."""
    intent: Any = None
    """The answers as they were sent. They are kept until they are played, or the player puts them away."""
    shown: Shown = Shown()
    words: list[str] = []
    """Each text that the player typed, in full, so that they can read it even if its question goes."""
    is_put_away: bool = False
    """Whether the player is done with hearing that it was not taken."""
    kind: str = ""
    mark: str = ""
    """A checksum of what it would do, by which a double tap is known."""
    rolls: str = ""
    """The question that it answers, if the program is to throw the dice for it."""
    doubt: str = ""
    """Why it is not let through, though its kind may be."""
    state: State = "waiting"
    why: str = ""
    entry: int | None = None
    ended: float = 0
    """When it stopped waiting, in seconds since 1970."""

    def forget_answers(self) -> None:
        self.intent, self.shown, self.words = None, Shown(), []


class Kept(BaseModel):
    address: str | None = None
    port: int | None = None
    code: str = ""
    """What a device with no seat must know before it is shown anything."""
    on: bool = False
    """The MC has turned phones on, and not off. Quitting leaves this as it is."""
    allowed: list[str] = ["notes"]
    seats: list[Seat] = []
    requests: list[Request] = []
    count: int = 0
    """The number of the latest request."""

    @classmethod
    def read(cls, text: str) -> Self:
        """Reads the bookmark. If it is damaged, players only have to ask for their seats again."""
        with suppress(ValueError):
            return cls.model_validate_json(text)
        return cls()

    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

"""What seats need of the two front ends, which know nothing of each other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from mc_console.phones.status import Address
    from mc_rules.core.state import World


class Server(Protocol):
    address: str
    port: int
    others: Sequence[Address]
    doubt: str

    @property
    def url(self) -> str: ...

    def look_again(self) -> bool:
        """Reads the machine's addresses afresh, and says whether its own is still among them."""

    def stop(self) -> None:
        """Frees the port and drops every connection, without waiting for anyone."""


class Screen:
    """The MC's screen, as seats see it. This one stands for there being none."""

    def phone_acts(self) -> None:
        """Comes just before a phone changes anything that the MC can see."""

    def phones_changed(self) -> None:
        """Someone has come or gone, or sent something."""

    def is_busy(self) -> bool:
        """Whether the MC is in the middle of something, so that no entry should come unasked."""
        return False

    def is_upset_by(self, after: World) -> bool:
        """Whether what the MC has begun would mean something else at that table."""
        return False

    async def painted(self) -> None:
        """Returns once the MC has seen the latest change."""

    async def keys_handled(self) -> None:
        """Returns once any key that the MC has pressed has had its effect."""

"""The games' rules, as one pure step. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from mc_rules.core.play import Command, step
from mc_rules.core.refusals import Ambiguous, PackError, Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.games import load_game

if TYPE_CHECKING:
    from mc_rules.packs.loading import load_packs

__all__ = [
    "Ambiguous",
    "Command",
    "PackError",
    "Refusal",
    "Unknown",
    "World",
    "load_game",
    "load_packs",
    "step",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The pack reader loads when it is first wanted, since most launches read no pack."""
        if name != "load_packs":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from mc_rules.packs.loading import load_packs

        return load_packs

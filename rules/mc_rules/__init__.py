"""The games' rules, as one pure step. Only the names in `__all__` are public."""

from mc_rules.core.play import Command, step
from mc_rules.core.refusals import Ambiguous, PackError, Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.games import load_game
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

"""The games' rules, as one pure step. Only the names in `__all__` are public."""

from mc_rules.packs.loading import load_packs
from mc_rules.play import step
from mc_rules.refusals import Ambiguous, PackError, Refusal, Unknown

__all__ = ["Ambiguous", "PackError", "Refusal", "Unknown", "load_packs", "step"]

"""The games' rules, as one pure step. Only the names in `__all__` are public."""

from mc_rules.core.play import step
from mc_rules.core.refusals import Ambiguous, PackError, Refusal, Unknown
from mc_rules.packs.loading import load_packs

__all__ = ["Ambiguous", "PackError", "Refusal", "Unknown", "load_packs", "step"]

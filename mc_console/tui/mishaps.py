"""What becomes of an error on the screen: a sentence for the MC, and play goes on."""

from pathlib import Path

from mc_console.table import faults
from mc_rules.core.refusals import Refusal


def explained(error: Exception, folder: Path) -> str:
    if isinstance(error, Refusal):
        return str(error)
    where = faults.record(folder, "on the screen", error)
    return f"The screen met an error ({faults.described(error)}). Nothing is lost. {where}"

"""The one object that owns a campaign. The screen, `run` and the tests all go through it."""

from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply

__all__ = ["Preview", "Reply", "Table"]

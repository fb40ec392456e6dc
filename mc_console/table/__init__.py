"""The one object that owns a campaign. The screen, `run` and the tests all go through it."""

from mc_console.table.replies import Preview, Reply
from mc_console.table.table import Table

__all__ = ["Preview", "Reply", "Table"]

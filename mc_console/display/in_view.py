"""What the screen has open, for those below it that must know."""

from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.rows import Go


class InView:
    def __init__(self, table: ReadOnlyTable) -> None:
        self.page: Go | None = None
        """The screen keeps this true. With no screen, a session's checklist counts as open while it lasts."""

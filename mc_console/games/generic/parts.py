"""The places on the screen where a game in Python adds something of its own."""

from collections.abc import Sequence

from mc_console.view.common.context import Step, View
from mc_console.view.common.rows import Span
from mc_console.view.common.sheets import SheetPart
from mc_rules.core.state import World
from mc_rules.games.generic.entities import GenericPc


class Parts:
    """No method adds anything until it is overridden."""

    column = ""
    """The title of a last column in the party pane."""
    details = "Details"
    """The name of the creation step for the fields."""

    def cell(self, world: World, who: GenericPc) -> str:
        """Returns a PC's entry in that column."""
        return ""

    def marks(self, world: World, who: GenericPc) -> Sequence[Span]:
        """Returns what the party pane notes of a PC, before their fields."""
        return ()

    def just_now(self, world: World, who: GenericPc) -> Sequence[str]:
        """Returns what is true of a PC for the moment, for their sheet at a glance."""
        return ()

    def beside_fields(self, world: World, who: GenericPc) -> Sequence[SheetPart]:
        """Returns the parts that follow a PC's fields, on the sheet and in the creation wizard."""
        return ()

    def headed(self, world: World, who: GenericPc) -> Sequence[SheetPart]:
        """Returns the parts of the sheet that come before the gear, each under its own heading."""
        return ()

    def end_steps(self, view: View) -> Sequence[Step]:
        """Returns the first steps of the checklist that ends a session."""
        return ()

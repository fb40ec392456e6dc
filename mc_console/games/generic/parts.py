"""The places on the screen where a game in Python adds something of its own."""

from collections.abc import Sequence

from mc_console.view.common.context import Step, View
from mc_console.view.common.rows import Row, Span
from mc_rules.core.state import World
from mc_rules.games.generic.entities import GenericPc


class Parts:
    """Each adds nothing until it is overridden."""

    column = ""
    """The title of a last column in the party pane."""
    details = "Details"
    """The name of the creation step for the fields."""

    def cell(self, world: World, who: GenericPc) -> str:
        """Their entry in that column."""
        return ""

    def marks(self, world: World, who: GenericPc) -> Sequence[Span]:
        """What the party pane notes of them, before their fields."""
        return ()

    def just_now(self, world: World, who: GenericPc) -> Sequence[str]:
        """What is true of them for the moment, beside their bonuses."""
        return ()

    def field_rows(self, view: View, who: GenericPc) -> Sequence[Row]:
        """Rows that follow their fields, on the sheet and in the creation wizard."""
        return ()

    def sections(self, view: View, who: GenericPc) -> Sequence[Row]:
        """Headed parts of the sheet, before their gear."""
        return ()

    def exported(self, world: World, who: GenericPc) -> Sequence[tuple[str, Sequence[str]]]:
        """Parts of the exported sheet. Lines with no heading join the first part."""
        return ()

    def end_steps(self, view: View) -> Sequence[Step]:
        """The first steps of the checklist that ends a session."""
        return ()

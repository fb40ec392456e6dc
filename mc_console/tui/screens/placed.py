"""A Textual layout that puts each widget exactly where it is told."""

from collections.abc import Mapping

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget


class Placed(Layout):
    """Places widgets by a table of regions. Panes follow their content, which no stylesheet can say."""

    name = "placed"

    def __init__(self) -> None:
        self.regions: Mapping[Widget, Region] = {}

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        return [
            WidgetPlacement(self.regions[child], NULL_OFFSET, NULL_SPACING, child, order)
            for order, child in enumerate(children)
            if child in self.regions
        ]

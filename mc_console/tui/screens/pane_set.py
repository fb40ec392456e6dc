"""The table's panes, its open page and the detail beside a list, each drawn in the room that it is given."""

from textual.geometry import Region, Size

from mc_console.display import panes
from mc_console.story.prep import scene_pane
from mc_console.table import Table
from mc_console.tui.drawing.window import MARGINS
from mc_console.tui.screens.arrangement import TALL, PaneHeight, Stage, arrange, beneath_page
from mc_console.tui.screens.open_pages import OpenPages
from mc_console.tui.widgets.detail_view import DetailView
from mc_console.tui.widgets.pane_state import PaneState
from mc_console.tui.widgets.pane_view import EDGES, PaneView
from mc_console.view.common.context import Pane, View

PAGE = "page"
_SLACK = {"party": 1, "scene": 2, "waiting": 5}
_ROOM_FOR_DETAIL = 100
_ROOM_FOR_BOTH = 44
"""The terminal's height at which the party's notes fit in full beside a fight."""


def _list_width(pane: PaneView, width: int) -> int:
    """Returns what a pane keeps of this width when its detail is beside it."""
    return width * 11 // 20 if pane.state.pane.detail_title and width >= _ROOM_FOR_DETAIL else width


class PaneSet:
    def __init__(self, table: Table, view: View) -> None:
        self._table = table
        sources = {
            "party": table.views.party,
            "threats": panes.THREATS,
            "scene": table.views.scene,
            "waiting": panes.WAITING,
            "log": panes.LOG,
        }
        self.panes = {name: PaneView(PaneState(table, view, pane), id=name) for name, pane in sources.items()}
        self.page = PaneView(PaneState(table, view, panes.LOG), id=PAGE, closes=True)
        self.detail = DetailView(PaneState(table, view, Pane(str, "")), id="detail")
        self.pages = OpenPages(table, view)
        self.in_sight: dict[str, PaneView] = {}
        self._lines: dict[str, int] = {}
        self._area = Region()
        self._arranged: dict[str, Region] = {}

    def outdate(self, focus: str, rewinds: bool) -> None:
        for name, pane in self.panes.items():
            if name not in ("waiting", "log"):
                pane.state.mark_changes()
                continue
            pane.state.outdate()
            if rewinds and name != focus:  # What is new shows at one end.
                pane.window.rewind()
        self.pages.outdate()

    def draw(self, area: Region, height: int, focus: str, is_cramped: bool) -> dict[PaneView, Region]:
        """Draws the panes, and returns their places. `height` is the terminal's.

        A cramped area has room for Waiting alone.
        """
        regions = self._regions(area, height, focus, is_cramped)
        self.in_sight = {name: self.panes.get(name, self.page) for name in regions}
        placed = {pane: regions[name] for name, pane in self.in_sight.items()}
        # The log's detail would repeat the last reply, so it shows only when the log is asked for.
        lists = [self.in_sight[name] for name in (focus, PAGE, "threats") if name in regions]
        listed = self._place_detail(lists, placed)
        for pane, region in placed.items():
            pane.active = pane is self.in_sight.get(focus)
            pane.set_class(pane.active, "-active")
            if listed and pane is self.detail:
                self.detail.follow(listed.state)
            pane.redraw(Size(max(region.width - EDGES, 0), max(region.height - EDGES, 0)))
        return placed

    def _place_detail(self, lists: list[PaneView], placed: dict[PaneView, Region]) -> PaneView | None:
        """Puts the detail beside the first of the lists that has room for it, and returns that list."""
        for pane in lists:
            width = _list_width(pane, placed[pane].width)
            if width < placed[pane].width:
                placed[pane], placed[self.detail] = placed[pane].split_vertical(width)
                return pane
        return None

    def _stage(self) -> Stage:
        views = self._table.views
        world = self._table.world
        if views.scene_lists_party(world):
            return "fight"
        return "scene" if views.in_scene(world) or scene_pane.is_set(world) else "empty"

    def _steadied(self, name: str, lines: int, height: int) -> int:
        """Returns the lines to give a pane. On a tall screen it keeps a few spare, so that all hold still."""
        had = self._lines.get(name, 0)
        slack = _SLACK.get(name, 0) if height >= TALL else 0
        self._lines[name] = max(had, lines) if had <= lines + slack else lines + slack // 2
        return self._lines[name]

    def _regions(self, area: Region, height: int, focus: str, is_cramped: bool) -> dict[str, Region]:
        page = self.pages.top
        stage = self._stage()

        def needs(name: str, width: int) -> PaneHeight:
            pane = self.panes.get(name, self.page)
            tall = _ROOM_FOR_BOTH if name == "party" and stage == "fight" else TALL
            pane.state.load(_list_width(pane, width) - EDGES - MARGINS, brief=height < tall and name != PAGE)
            least = pane.state.pane.essential(pane.state.view)
            most = pane.window.wanted(height)
            return PaneHeight(least + EDGES, self._steadied(name, most, height) + EDGES)

        if page is None and is_cramped:
            needs("waiting", area.width)
            return {"waiting": area}
        if page is None:
            # The panes hold still while one is being filtered.
            is_filtering = focus in self._arranged and self.panes[focus].state.query and area == self._area
            if not is_filtering:
                self._area = area
                self._arranged = arrange(area, height, stage, focus, needs, self._arranged.get("log"))
            return self._arranged
        self.page.state = page
        if page.pane.filters or page.pane.alone or height < TALL:
            return {PAGE: area}
        place, others = beneath_page(area, needs(PAGE, area.width).most, needs)
        return {PAGE: place, **others}

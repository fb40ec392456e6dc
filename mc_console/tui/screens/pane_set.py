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
    """What it keeps of this width when its detail is beside it."""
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
        self._area, self._arranged = Region(), dict[str, Region]()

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
        """`height` is the terminal's. A cramped area has room for Waiting alone."""
        regions = self._regions(area, height, focus, is_cramped)
        self.in_sight = {name: self.panes.get(name, self.page) for name in regions}
        placed = {pane: regions[name] for name, pane in self.in_sight.items()}
        # The log's detail would repeat the last reply, so it shows only when the log is asked for.
        lists = (self.in_sight[name] for name in (focus, PAGE, "threats") if name in regions)
        listed = next(
            (pane for pane in lists if _list_width(pane, placed[pane].width) < placed[pane].width), None
        )
        if listed:
            placed[listed], placed[self.detail] = placed[listed].split_vertical(
                _list_width(listed, placed[listed].width)
            )
        for pane, region in placed.items():
            pane.active = pane is self.in_sight.get(focus)
            pane.set_class(pane.active, "-active")
            if listed and pane is self.detail:
                self.detail.follow(listed.state)
            pane.redraw(Size(max(region.width - EDGES, 0), max(region.height - EDGES, 0)))
        return placed

    def _steadied(self, name: str, lines: int, height: int) -> int:
        """On a tall screen a pane keeps a few lines that it no longer needs, so that all hold still."""
        had, slack = self._lines.get(name, 0), _SLACK.get(name, 0) if height >= TALL else 0
        self._lines[name] = max(had, lines) if had <= lines + slack else lines + slack // 2
        return self._lines[name]

    def _regions(self, area: Region, height: int, focus: str, is_cramped: bool) -> dict[str, Region]:
        views, world, page = self._table.views, self._table.world, self.pages.top
        is_set = views.in_scene(world) or scene_pane.is_set(world)
        stage: Stage = "fight" if views.scene_lists_party(world) else "scene" if is_set else "empty"

        def needs(name: str, width: int) -> PaneHeight:
            pane = self.panes.get(name, self.page)
            tall = _ROOM_FOR_BOTH if name == "party" and stage == "fight" else TALL
            pane.state.load(_list_width(pane, width) - EDGES - MARGINS, brief=height < tall and name != PAGE)
            least, most = pane.state.pane.essential(pane.state.view), pane.window.wanted(height)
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

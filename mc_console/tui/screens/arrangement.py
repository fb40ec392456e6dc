"""Where the panes of the table screen go."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

WIDE, TALL = 120, 30
_LEAST = 3
_LEAST_LOG = 5
_LEAST_PAGE = 20

Wanted = Callable[[str, int], int]
"""How tall a pane would like to be, at a width."""


def arrange(
    area: Region, terminal_height: int, in_scene: bool, focus: str, wanted: Wanted
) -> dict[str, Region]:
    """Places the panes that fit, in the order that Tab visits them."""
    if area.width >= WIDE and terminal_height >= TALL:
        return _in_columns(area, focus, wanted)
    if terminal_height >= 40:
        names = ["party", "threats", *(["scene"] if in_scene else []), "waiting", "log"]
    elif in_scene:
        names = ["party", "waiting", "scene", *(["log"] if terminal_height >= TALL else [])]
    else:
        names = ["party", "waiting", "log"]
    wants = [_LEAST_LOG if name == "log" != focus else wanted(name, area.width) for name in names]
    # The whole party stays in view, as long as that leaves half the room for the rest.
    party, rest = area.split_horizontal(min(max(wants[0], _LEAST), area.height // 2))
    return {"party": party, **_stacked(rest, names[1:], wants[1:], focus)}


def beneath_page(area: Region, page_wants: int, wanted: Wanted) -> tuple[Region, dict[str, Region]]:
    """A page's place, and where it leaves room on a large terminal, those of the party and the log."""
    party_width = _left_width(area)
    height = max(wanted("party", party_width), area.height // 4)
    if area.width < WIDE or area.height - height < max(page_wants, _LEAST_PAGE):
        return area, {}
    page, strip = area.split_horizontal(area.height - height)
    return page, dict(zip(("party", "log"), strip.split_vertical(party_width), strict=True))


def _left_width(area: Region) -> int:
    return max(area.width * 11 // 20, 70)


def _in_columns(area: Region, focus: str, wanted: Wanted) -> dict[str, Region]:
    left, right = area.split_vertical(_left_width(area))
    columns = ((left, ["party", "scene"]), (right, ["threats", "waiting"]))
    wants = [[wanted(name, column.width) for name in names] for column, names in columns]
    height = min(max(*map(sum, wants), area.height // 2), area.height - max(area.height // 4, _LEAST_LOG))
    placed: dict[str, Region] = {}
    for (column, names), want in zip(columns, wants, strict=True):
        placed |= _stacked(column._replace(height=height), names, want, focus)
    placed["log"] = area.split_horizontal(height)[1]
    return {name: placed[name] for name in ("party", "threats", "scene", "waiting", "log")}


def _stacked(area: Region, names: Sequence[str], wants: Sequence[int], focus: str) -> dict[str, Region]:
    """The pane in focus is served first."""
    heights, placed, y = share(area.height, wants), {}, area.y
    if focus in names and wants[at := names.index(focus)] > heights[at]:
        others = [*wants[:at], *wants[at + 1 :]]
        own = max(min(wants[at], area.height - _LEAST * len(others)), heights[at])
        heights = share(area.height - own, others)
        heights.insert(at, own)
    for name, height in zip(names, heights, strict=True):
        placed[name] = Region(area.x, y, area.width, height)
        y += height
    return placed


def share(total: int, wants: Sequence[int]) -> list[int]:
    """Modest wants are met, the greedy share the rest evenly, and what is over goes to the last."""
    given, left = [0] * len(wants), max(total, 0)
    for done, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        given[index] = min(max(wants[index], _LEAST), left // (len(wants) - done))
        left -= given[index]
    given[-1] += left
    return given

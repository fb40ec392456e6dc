"""Where the panes of the table screen go. Room follows what is happening."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from textual.geometry import Region

WIDE, TALL = 120, 30
_LEAST = 3
_LEAST_LOG = 5
_LEAST_PAGE = 20
_USUAL_WAITING = 8
_WAITING_IN_A_FIGHT = 14
"""An exchange with its options and both blows, and a few offers."""
_USUAL_SCENE = 6
_WIDEST_LEFT = 92
_WORTH_MOVING = 4
"""The log moves only to save this many empty lines, so that it does not jump about."""

Stage = Literal["empty", "scene", "fight"]
"""What the scene pane has to show. In a fight it lists the PCs too."""


class PaneHeight(NamedTuple):
    """A pane's height, with its frame."""

    least: int
    """What it is given before any pane has more than its own least."""
    most: int


Needs = Callable[[str, int], PaneHeight]
"""A pane's need, by its name and a width."""


def arrange(
    area: Region, terminal_height: int, stage: Stage, focus: str, needs: Needs, log_was: Region | None = None
) -> dict[str, Region]:
    """Places the panes that fit, in the order that Tab visits them."""
    if area.width >= WIDE and terminal_height >= TALL:
        return _in_columns(area, stage, focus, needs, log_was)
    names = ["party", *(["threats"] * (terminal_height >= 40)), *(["scene"] * (stage != "empty")), "waiting"]
    wants = {name: _need(name, area.width, needs) for name in names}
    usual = sum(_USUAL_WAITING if name == "waiting" else need.least for name, need in wants.items())
    if stage == "fight" and usual > area.height:
        del wants["party"]
    if stage == "scene":  # It has what the party and Waiting can spare, up to its usual size.
        least, most = wants["scene"]
        spare = area.height - sum(need.least for need in wants.values())
        wants["scene"] = PaneHeight(max(min(most, _USUAL_SCENE, least + spare), least), most)
    scene = _USUAL_SCENE if stage == "scene" else area.height
    taken = sum(min(need.most, {"scene": scene, "threats": 8}.get(name, 99)) for name, need in wants.items())
    if focus == "log" or taken + _LEAST + 1 <= area.height:
        wants["log"] = PaneHeight(_LEAST + 1, area.height if focus == "log" else _LEAST_LOG)
    return _stacked(area, wants, focus)


def beneath_page(area: Region, page_wants: int, needs: Needs) -> tuple[Region, dict[str, Region]]:
    """A page's place, and where it leaves room on a large terminal, those of the party and the log."""
    party_width = _left_width(area)
    party = needs("party", party_width).most
    if area.width < WIDE or area.height - max(party, _LEAST_LOG) < max(page_wants, _LEAST_PAGE):
        return area, {}
    height = max(party, min(area.height - max(page_wants, _LEAST_PAGE), area.height * 2 // 5))
    page, strip = area.split_horizontal(area.height - height)
    return page, dict(zip(("party", "log"), strip.split_vertical(party_width), strict=True))


def _need(name: str, width: int, needs: Needs) -> PaneHeight:
    least, most = needs(name, width)
    least = {"party": most, "waiting": min(most, _USUAL_WAITING), "threats": min(most, 6)}.get(name, least)
    return PaneHeight(max(least, _LEAST), max(most, _LEAST))


def _left_width(area: Region) -> int:
    return min(max(area.width * 11 // 20, 70), _WIDEST_LEFT)


def _in_columns(
    area: Region, stage: Stage, focus: str, needs: Needs, log_was: Region | None
) -> dict[str, Region]:
    """The log takes the room that is left: beneath either column, or beneath both."""
    sides = area.split_vertical(_left_width(area))
    left, right = (
        {name: _need(name, side.width, needs) for name in names}
        for side, names in zip(sides, (("party", "scene"), ("threats", "waiting")), strict=True)
    )
    # Waiting changes with every roll, so it counts at its usual size.
    waiting = _WAITING_IN_A_FIGHT if stage == "fight" else _USUAL_WAITING
    used = sum(need.most for need in left.values()), right["threats"].most + waiting
    spare = [max(area.height - lines, 0) for lines in used]
    empty = {sides[1].column_span: spare[0]}
    if spare[0] >= _LEAST_LOG:
        empty[sides[0].column_span] = spare[1]
    if min(spare) >= _LEAST_LOG:
        empty[area.column_span] = abs(used[0] - used[1])
    was = log_was and log_was.column_span
    span = min(empty, key=lambda each: empty[each] - _WORTH_MOVING * (each == was))
    placed, log = {}, PaneHeight(_LEAST_LOG, area.height if focus == "log" else _LEAST_LOG)
    if span == area.column_span:
        height = max(sum(need.most for need in column.values()) for column in (left, right))
        above, placed["log"] = area.split_horizontal(min(max(height, *used), area.height - _LEAST_LOG))
        sides = above.split_vertical(sides[0].width)
    else:
        (left if span == sides[0].column_span else right)["log"] = log
    placed |= _stacked(sides[0], left, focus) | _stacked(sides[1], right, focus)
    return {name: placed[name] for name in ("party", "threats", "scene", "waiting", "log")}


def _stacked(area: Region, needs: Mapping[str, PaneHeight], focus: str) -> dict[str, Region]:
    """Each has its least, then the pane in focus is served, then Waiting, and then the others."""
    heights = dict(zip(needs, share(area.height, [need.least for need in needs.values()]), strict=True))

    def spare() -> int:
        return area.height - sum(heights.values())

    for name in (name for name in (focus, "waiting") if name in needs):
        heights[name] += max(min(needs[name].most - heights[name], spare()), 0)
    more = share(spare(), [max(need.most - heights[name], 0) for name, need in needs.items()])
    heights = {name: height + extra for (name, height), extra in zip(heights.items(), more, strict=True)}
    heights["log" if "log" in needs else list(needs)[-1]] += spare()
    placed, y = {}, area.y
    for name, height in heights.items():
        placed[name] = Region(area.x, y, area.width, height)
        y += height
    return placed


def share(total: int, wants: Sequence[int]) -> list[int]:
    """Modest wants are met, and the greedy share the rest evenly."""
    given, left = [0] * len(wants), max(total, 0)
    for done, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        given[index] = min(wants[index], left // (len(wants) - done))
        left -= given[index]
    return given

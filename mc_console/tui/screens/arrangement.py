"""Where the panes of the table screen go. Room follows what is happening."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from textual.geometry import Region

WIDE = 120
TALL = 30
_ROOM_FOR_THREATS = 40
"""The terminal's height at which a single column has the threats too."""
_LEAST = 3
_LEAST_LOG = 5
_LEAST_PAGE = 20
_LEAST_WAITING = 7
_USUAL_WAITING = 8
_WAITING_IN_A_FIGHT = 14
"""Room for an exchange with its options and both blows, and a few offers."""
_USUAL_SCENE = 6
_USUAL_THREATS = 8
_WIDEST_LEFT = 92
_WORTH_MOVING = 4
"""The log moves only to save this many empty lines, so that it does not jump about."""

Stage = Literal["empty", "scene", "fight"]
"""What the scene pane has to show. In a fight it lists the PCs too."""


class PaneHeight(NamedTuple):
    """A pane's height, with its frame."""

    least: int
    """What the pane is given before any pane has more than its own least."""
    most: int


Needs = Callable[[str, int], PaneHeight]
"""A pane's need, by its name and a width."""


def arrange(
    area: Region, terminal_height: int, stage: Stage, focus: str, needs: Needs, log_was: Region | None = None
) -> dict[str, Region]:
    """Places the panes that fit, in the order that Tab visits them."""
    if area.width >= WIDE and terminal_height >= TALL:
        return _in_columns(area, stage, focus, needs, log_was)
    return _in_one_column(area, terminal_height, stage, focus, needs)


def _in_one_column(
    area: Region, terminal_height: int, stage: Stage, focus: str, needs: Needs
) -> dict[str, Region]:
    names = ["party"]
    if terminal_height >= _ROOM_FOR_THREATS:
        names.append("threats")
    if stage != "empty":
        names.append("scene")
    names.append("waiting")
    wants = {name: _need(name, area.width, needs) for name in names}
    usual = sum(_USUAL_WAITING if name == "waiting" else need.least for name, need in wants.items())
    if stage == "fight" and usual > area.height:
        del wants["party"]
        # Waiting gives up a little, so that more of those in the fight have their rows.
        least, most = wants["waiting"]
        left = max(area.height - wants["scene"].least, _LEAST_WAITING)
        wants["waiting"] = PaneHeight(min(least, left), most)
    if stage == "scene":  # It has what the party and Waiting can spare, up to its usual size.
        least, most = wants["scene"]
        spare = area.height - sum(need.least for need in wants.values())
        wants["scene"] = PaneHeight(max(min(most, _USUAL_SCENE, least + spare), least), most)
    # The log comes in if there is room once the others have what they usually take.
    caps = {"scene": _USUAL_SCENE if stage == "scene" else area.height, "threats": _USUAL_THREATS}
    taken = sum(min(need.most, caps.get(name, need.most)) for name, need in wants.items())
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
    usual = {"party": most, "waiting": _USUAL_WAITING, "threats": _USUAL_THREATS}
    least = min(most, usual.get(name, least))
    return PaneHeight(max(least, _LEAST), max(most, _LEAST))


def _left_width(area: Region) -> int:
    return min(max(area.width * 11 // 20, 70), _WIDEST_LEFT)


def _in_columns(
    area: Region, stage: Stage, focus: str, needs: Needs, log_was: Region | None
) -> dict[str, Region]:
    """Places the panes in two columns. The log takes what is left, beneath either column or both."""
    sides = area.split_vertical(_left_width(area))
    left, right = (
        {name: _need(name, side.width, needs) for name in names}
        for side, names in zip(sides, (("party", "scene"), ("threats", "waiting")), strict=True)
    )
    # Waiting changes with every roll, so it counts at its usual size.
    waiting = _WAITING_IN_A_FIGHT if stage == "fight" else _USUAL_WAITING
    used = sum(need.most for need in left.values()), right["threats"].most + waiting
    span = _span_of_log(area, sides, used, log_was)
    placed = {}
    log = PaneHeight(_LEAST_LOG, area.height if focus == "log" else _LEAST_LOG)
    if span == area.column_span:
        height = max(sum(need.most for need in column.values()) for column in (left, right))
        above, placed["log"] = area.split_horizontal(min(max(height, *used), area.height - _LEAST_LOG))
        sides = above.split_vertical(sides[0].width)
    elif span == sides[0].column_span:
        left["log"] = log
    else:
        right["log"] = log
    placed |= _stacked(sides[0], left, focus) | _stacked(sides[1], right, focus)
    return {name: placed[name] for name in ("party", "threats", "scene", "waiting", "log")}


def _span_of_log(
    area: Region, sides: tuple[Region, Region], used: tuple[int, int], log_was: Region | None
) -> tuple[int, int]:
    """Returns the columns that the log should cover, so that the fewest lines are left empty."""
    left, right = sides
    spare_left, spare_right = (max(area.height - lines, 0) for lines in used)
    left_empty = {right.column_span: spare_left}
    if spare_left >= _LEAST_LOG:
        left_empty[left.column_span] = spare_right
    if min(spare_left, spare_right) >= _LEAST_LOG:
        left_empty[area.column_span] = abs(spare_left - spare_right)
    if log_was and log_was.column_span in left_empty:
        left_empty[log_was.column_span] -= _WORTH_MOVING
    return min(left_empty, key=left_empty.__getitem__)


def _stacked(area: Region, needs: Mapping[str, PaneHeight], focus: str) -> dict[str, Region]:
    """Stacks panes. Each gets its least, and what is left goes to the focus, then Waiting, then the rest."""
    heights = dict(zip(needs, share(area.height, [need.least for need in needs.values()]), strict=True))

    def spare() -> int:
        return area.height - sum(heights.values())

    for name in (focus, "waiting"):
        if name in needs:
            heights[name] += max(min(needs[name].most - heights[name], spare()), 0)
    more = share(spare(), [max(need.most - heights[name], 0) for name, need in needs.items()])
    heights = {name: height + extra for (name, height), extra in zip(heights.items(), more, strict=True)}
    heights["log" if "log" in needs else list(needs)[-1]] += spare()
    placed = {}
    y = area.y
    for name, height in heights.items():
        placed[name] = Region(area.x, y, area.width, height)
        y += height
    return placed


def share(total: int, wants: Sequence[int]) -> list[int]:
    """Shares `total` out. Modest wants are met, and the greedy share the rest evenly."""
    given = [0] * len(wants)
    left = max(total, 0)
    for done, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        given[index] = min(wants[index], left // (len(wants) - done))
        left -= given[index]
    return given

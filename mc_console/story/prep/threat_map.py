"""The threat map, drawn: the PCs' ground in the middle, what is close around it, what is far outside."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len

from mc_console.story.prep import clocks, threat_page
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Ask, Button, Go, Lazy, Row, Span, fit, hint, row, spaced
from mc_rules.campaign import links, threats
from mc_rules.core.entities import Threat

Cell = list[Span]
"""Lines of text, one span a line."""

_MOST = 3
_WIDEST = 120


def _centred(span: Span, width: int) -> Span:
    text = fit(span.text, min(cell_len(span.text), width))
    return Span(fit(" " * ((width - cell_len(text)) // 2) + text, width), span.tone)


def _band(cells: Sequence[Cell | str], widths: Sequence[int]) -> list[Row]:
    """Draws cells side by side. A string among them is a wall, which is repeated on every line."""
    boxes = [cell for cell in cells if isinstance(cell, list)]
    found = []
    for line in list(zip_longest(*boxes, fillvalue=Span(""))) or [(Span(""),) * len(boxes)]:
        spans = iter(map(_centred, line, widths))
        found.append(row(*(Span(c, "dim") if isinstance(c, str) else next(spans) for c in cells), clip=True))
    return found


def _edge(corners: str, label: str, width: int) -> Cell:
    return [Span(corners[0] + label.center(width - 2, "─") + corners[1], "dim")]


def drawn(placed: Sequence[Threat], width: int) -> list[Row]:
    def at(place: str, far: bool | None, label: str = "") -> Cell:
        here = [who for who in placed if who.place == place and far in (None, who.far)]
        shown = here if len(here) <= _MOST + 1 else here[:_MOST]
        names = [Span(("▸" if who.pinned else "") + who.name, "name") for who in shown]
        more = [Span(f"and {len(here) - len(shown)} more", "dim")] if len(shown) < len(here) else []
        return [*([Span(label, "head")] if label else []), *names, *more]

    side = max((min(width, _WIDEST) - 4) // 5, 6)
    ring, middle = 3 * side + 4, side + 2
    walled, open_ = [side, side, middle, side, side], [side + 1, side, middle, side, side + 1]
    north = [at("above", True, "Above"), at("north", True, "North"), at("outside", True, "Outside")]
    west: list[Cell | str] = [at("west", True, "West"), "│", at("west", False), "│"]
    east: list[Cell | str] = ["│", at("east", False), "│", at("east", True, "East")]
    return [
        *_band([[Span("far", "dim")], *north, []], open_),
        *_band([[], _edge("╭╮", " close ", ring)], [side, ring]),
        *_band([[], "│", at("above", False), at("north", False), at("outside", False), "│", []], walled),
        *_band([[], "│", [], _edge("╭╮", " inside ", middle), [], "│", []], walled),
        *_band([*west, at("inside", None), *east], [side] * 5),
        *_band([[], "│", [], _edge("╰╯", "", middle), [], "│", []], walled),
        *_band([[], "│", at("below", False), at("south", False), [], "│", []], walled),
        *_band([[], _edge("╰╯", "", ring)], [side, ring]),
        *_band([[], at("below", True, "Below"), at("south", True, "South"), [], []], open_),
    ]


def _listed(view: View, who: Threat) -> Row:
    linked = ", ".join(other.name for other in links.linked_to(view.world, who))
    place = Button(threat_page.place_of(who) or "place it", Ask("place", who.id))
    return row(
        Span(fit(who.name, 19), "name"),
        *spaced([place, Button("prep", Go("threat", who.id)), *map(clocks.small, who.clocks)]),
        Span(f" linked to {linked}", "dim") if linked else None,
        hang=19,
    )


def rows(view: View) -> Sequence[Row]:
    live = [who for who in threats.in_order(view.world) if not (who.dead or who.away)]
    live.sort(key=lambda who: not who.place)
    top = [*drawn([who for who in live if who.place], view.width), BLANK]
    if not live:
        top.append(hint("There are no threats to place yet. Enter here goes to add one.", Go("threats")))
    return Lazy(len(top) + len(live), lambda n: top[n] if n < len(top) else _listed(view, live[n - len(top)]))

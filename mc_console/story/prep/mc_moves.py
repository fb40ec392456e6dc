"""What the MC can do next: the scene's impulses, the moves, and who is owed the spotlight."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.story.prep import clocks, spotlight
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Button, Go, Row, Span, bullet, fit, heading, hint, row, spaced
from mc_rules.campaign import threats
from mc_rules.core.entities import Threat

_MOST = 8
_COLUMNS = 3


def columns(texts: Sequence[str], width: int) -> list[Row]:
    """A list in as many columns as fit."""
    for across in range(_COLUMNS if texts else 0, 1, -1):
        down = -(-len(texts) // across)
        sizes = [max(map(cell_len, texts[top : top + down])) for top in range(0, len(texts), down)]
        if sum(size + 3 for size in sizes) - 1 <= width:
            lines = [map(fit, texts[n::down], sizes) for n in range(down)]
            return [
                row(*spaced(part for text in line for part in (Span("·", "dim"), Span(text))), clip=True)
                for line in lines
            ]
    return [bullet(text) for text in texts]


def _impulse(view: View, who: Threat) -> Row:
    kind = view.world.content.threats.get(who.kind)
    unset = f"{who.kind}: perhaps {kind.impulses[0].lower()}" if kind and kind.impulses else "no impulse yet"
    said = Span(who.impulse) if who.impulse else Span(unset, "dim")
    return row(Span(who.name, "name"), "  ", said, action=Go("threat", who.id), hang=2)


def _own_moves(view: View, who: Threat) -> list[Row]:
    kind = view.world.content.threats.get(who.kind)
    found = columns(kind.moves, view.width) if kind else []
    for clock in who.clocks:
        coming = clock.lines[clock.filled] if clock.filled < clock.size else ""
        on = [Button("+1", action) for change, action in clocks.steps(view, who, clock) if change == "+1"]
        found.append(
            row(
                clocks.small(clock),
                f" {clock.name} ",
                *on,
                Span(coming and f" next: {coming}", "dim"),
                hang=2,
            )
        )
    return [BLANK, heading(who.name, who.kind), *found] if found else []


def rows(view: View) -> list[Row]:
    scene = threats.in_the_scene(view.world)[:_MOST]
    return [
        *(
            [_impulse(view, who) for who in scene]
            or [hint("Nobody is in the scene. A threat who joins it shows its impulse here.", Go("threats"))]
        ),
        BLANK,
        *columns(view.world.content.mc_moves, view.width),
        BLANK,
        heading("Spotlight", "longest wait first"),
        *spotlight.rows(view),
        *(each for who in scene for each in _own_moves(view, who)),
    ]

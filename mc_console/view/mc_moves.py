"""What the MC can do next: the scene's impulses, the moves, and who is owed the spotlight."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.view import clocks, spotlight
from mc_console.view.rows import BLANK, Button, Go, Row, Span, View, bullet, fit, heading, hint, row, spaced
from mc_rules import threats
from mc_rules.entities import Roll, Threat

_MOST = 8


def columns(texts: Sequence[str], width: int) -> list[Row]:
    """A list in as many columns as fit."""
    each = max(map(cell_len, texts), default=0) + 3
    across = max(width // each, 1)
    if across == 1:
        return [bullet(text) for text in texts]
    down = -(-len(texts) // across)
    return [
        row(
            *(part for text in texts[n::down] for part in (Span(" · ", "dim"), fit(text, each - 3))),
            clip=True,
        )
        for n in range(down)
    ]


def in_the_scene(view: View) -> list[Threat]:
    """The pinned, and whoever was the target of a recent move."""
    world = view.world
    faced = {roll.other for roll in world.all(Roll) if roll.open or roll.number in world.state.recent}
    return [t for t in threats.in_order(world) if (t.pinned or t.id in faced) and not (t.dead or t.away)]


def _threat(view: View, who: Threat) -> list[Row]:
    kind = view.world.content.threats.get(who.kind)
    about = [Span(who.kind, "dim") if who.kind else None, Span(who.impulse) if who.impulse else None]
    found = [row(" ", *spaced([Span(who.name, "name"), *about], "  "), action=Go("threat", who.id), hang=3)]
    if kind and kind.moves:
        found.append(row("   ", Span(" · ".join(kind.moves), "dim"), hang=3))
    for clock in who.clocks:
        coming = (
            f" next: {clock.lines[clock.filled]}" if clock.filled < 6 and clock.lines[clock.filled] else ""
        )
        on = [Button("+1", action) for change, action in clocks.steps(view, who, clock) if change == "+1"]
        found.append(row("   ", clocks.small(clock), f" {clock.name}", Span(coming, "dim"), " ", *on, hang=5))
    return found


def rows(view: View) -> list[Row]:
    scene = [each for who in in_the_scene(view)[:_MOST] for each in _threat(view, who)]
    return [
        heading(f"{view.world.game.mc} moves"),
        *columns(view.world.content.mc_moves, view.width),
        BLANK,
        heading("In the scene", "impulses, moves and clocks"),
        *(scene or [hint(" Pin a threat to see it here.", Go("threats"))]),
        BLANK,
        heading("Spotlight", "longest wait first"),
        *spotlight.rows(view),
    ]

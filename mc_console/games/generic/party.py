"""The party pane, and the marks that the other panes share."""

from collections.abc import Callable

from rich.cells import cell_len

from mc_console.games.generic.parts import Parts
from mc_console.view.common.context import View
from mc_console.view.common.events import LEAST_ROOM, dotted, fitting
from mc_console.view.common.rows import (
    NEWLINE,
    Action,
    Ask,
    Fill,
    Go,
    Row,
    Span,
    Tone,
    fit,
    row,
    width_of,
)
from mc_console.view.fields import brief
from mc_console.view.moves import next_steps
from mc_console.view.prep import spotlight
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.generic import advancing
from mc_rules.games.generic.entities import Pc
from mc_rules.moves import boons, holds

_PLAYBOOK = 12


def marks(world: World, parts: Parts, who: Pc) -> list[Span]:
    held = sum(hold.left for hold in holds.held_by(world, who))
    bonuses = [
        Span(text, "accent") for text in (*([f"hold {held}"] if held else []), *boons.described(world, who))
    ]
    return sorted(
        [*parts.marks(world, who), *brief.cells(world, who), *bonuses], key=lambda s: s.tone == "dim"
    )


def _titles(world: World, room: int) -> dict[str, str]:
    """Each stat's name: whole if all fit in `room`, or else cut as short as tells them apart."""
    names = {stat: world.game.stat_name(stat).upper() for stat in world.game.stats}
    if sum(cell_len(name) + 1 for name in names.values()) <= room:
        return names
    names = {stat: name.replace(" ", "") for stat, name in names.items()}
    length = next((n for n in range(3, 7) if len({name[:n] for name in names.values()}) == len(names)), 6)
    return {stat: name[:length] for stat, name in names.items()}


def table_rows(
    world: World,
    parts: Parts,
    party: list[Pc],
    width: int,
    is_brief: bool = False,
    aside: Callable[[Pc], str] = lambda who: "",
    action: Callable[[Pc], Action | None] = lambda who: None,
) -> list[Row]:
    titles = _titles(world, width // 3 if is_brief else width * 11 // 20)
    last = max(len(parts.column), *(len(parts.cell(world, who)) for who in party))
    each = {stat: max(3, cell_len(title)) + 1 for stat, title in titles.items()}
    numbers = sum(each.values()) + len("  xp") + (last and last + 2)
    free = width - numbers - 1 - (LEAST_ROOM if is_brief else 0)
    name = max(min(max(cell_len(who.name) for who in party), max(free, 8), 20), 4)
    book = min(width - numbers - name - 1, max(cell_len(who.playbook_name) for who in party), _PLAYBOOK)
    book = book if book > 3 and not is_brief else 0
    head = "".join(" " * (each[stat] - cell_len(title)) + title for stat, title in titles.items())
    found = [row(Span(f"{' ' * (name + 1 + book)}{head}  xp  {parts.column}".rstrip(), "dim"), clip=True)]
    for who in party:
        tone: Tone = "" if who.here else "dim"
        line = [
            Span(fit(who.name, name) + " ", tone or "name"),
            Span(fit(who.playbook_name, book), "dim") if book else None,
            *(Span(f"{signed(n) if (n := who.stats.get(s, 0)) else 0:>{each[s]}}", tone) for s in titles),
            Span(f"{who.xp:>4}{'  ' if last else ''}", "good" if advancing.is_due(world, who) else tone),
            Span(parts.cell(world, who).ljust(last), tone),
        ]
        asides = [Span(text, "dim") for text in (who.fate, aside(who)) if text]
        notes = [*(marks(world, parts, who) if who.in_play else []), *asides]
        room = width - width_of(filter(None, line)) - 2
        more = dotted(fitting(notes, room) if is_brief else notes)
        gap = [Span("  ")] if is_brief or width_of(more) <= room else [NEWLINE, Span("  ")]
        found.append(row(*line, *(gap + more if more else []), action=action(who), hang=2, clip=is_brief))
    return found


def rows(view: View, parts: Parts) -> list[Row]:
    world = view.world
    if party := sorted(world.all(Pc), key=lambda who: not who.in_play):
        table = table_rows(
            world, parts, party, view.width, view.brief, lambda who: spotlight.note(world, who),
            lambda who: Ask("person", who.id),
        )  # fmt: skip
        return [*table, *brief.pool_rows(world, Go("pools"))]
    return next_steps.no_party(Fill("pc"))

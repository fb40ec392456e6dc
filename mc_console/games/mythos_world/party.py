"""The party pane, and the marks that the other panes share."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from mc_console.view.common.context import View
from mc_console.view.common.events import dotted, fitting
from mc_console.view.common.rows import (
    Action,
    Ask,
    Button,
    Fill,
    Go,
    Row,
    Span,
    Tone,
    fit,
    hint,
    pips,
    row,
    spaced,
)
from mc_console.view.prep import spotlight
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.mythos_world import money, sheets
from mc_rules.games.mythos_world.content import STATS
from mc_rules.games.mythos_world.entities import LEVELS, Condition, Investigator, Level, Sufferer, rank
from mc_rules.moves import boons, holds

TONES: dict[Level, Tone] = {"minor": "", "moderate": "warn", "serious": "bad", "critical": "bad"}
_PROFESSION = 12


def level_pips(level: Level) -> Span:
    return Span(pips(rank(level), len(LEVELS)), TONES[level])


def worst_first(who: Sufferer) -> list[Condition]:
    return sorted(who.conditions, key=lambda each: -rank(each.level))


def brief(condition: Condition) -> Span:
    notes = [condition.level, *(["permanent"] if condition.permanent else ["rising"] * condition.rising)]
    return Span(f"{condition.name} ({', '.join(notes)})", TONES[condition.level])


def purse(world: World, who: Investigator) -> str:
    """`12·4·`: each checked box shows its Value."""
    return "".join(str(n % 10) if n in who.money else "·" for n in money.boxes(world, who))


def standing(world: World, who: Investigator) -> list[str]:
    """What helps or hinders their next rolls."""
    own = [f"{signed(n)} {kind}" for kind, n in (("forward", who.forward), ("ongoing", who.ongoing)) if n]
    return [*own, *(boons.describe(world, boon) for boon in boons.boons_of(world, who))]


def fate(who: Investigator) -> str:
    return "dead" if who.dead else "retired" if who.retired else "absent" if who.absent else ""


def marks(world: World, who: Investigator) -> list[Span]:
    held = sum(hold.left for hold in holds.held_by(world, who))
    bonuses = [*([f"hold {held}"] if held else []), *standing(world, who)]
    return [*map(brief, worst_first(who)), *(Span(text, "accent") for text in bonuses)]


def members(world: World) -> list[Investigator]:
    return sorted(world.all(Investigator), key=lambda who: not who.in_play)


def table_rows(
    world: World,
    party: list[Investigator],
    width: int,
    brief: bool = False,
    aside: Callable[[Investigator], str] = lambda who: "",
    action: Callable[[Investigator], Action | None] = lambda who: None,
) -> list[Row]:
    cash = max(len("money"), *(len(purse(world, who)) for who in party))
    numbers = 4 * len(STATS) + len("  xp  ") + cash
    name = max(min(max(cell_len(who.name) for who in party), width - numbers - 1, 20), 4)
    job = min(width - numbers - name - 1, max(cell_len(who.profession) for who in party), _PROFESSION)
    job = job if job > 3 and not brief else 0
    titles = "".join(f"{stat.upper():>4}" for stat in STATS)
    found = [row(Span(f"{' ' * (name + 1 + job)}{titles}  xp  money", "dim"), clip=True)]
    for who in party:
        tone: Tone = "" if who.here else "dim"
        line = [
            Span(fit(who.name, name) + " ", tone or "name"),
            Span(fit(who.profession, job), "dim") if job else None,
            Span("".join(f"{signed(n) if (n := who.stats.get(s, 0)) else 0:>4}" for s in STATS), tone),
            Span(f"{who.xp:>4}  ", "good" if who.xp >= sheets.ADVANCE_COST else tone),
            Span(purse(world, who).ljust(cash), tone),
        ]
        asides = [fate(who), aside(who)]
        notes = [*(marks(world, who) if who.in_play else []), *(Span(t, "dim") for t in asides if t)]
        room = width - sum(cell_len(span.text) for span in line if span) - 2
        beside = [Span("  "), *dotted(fitting(notes, room))] if brief else []
        found.append(row(*line, *beside, action=action(who), clip=True))
        if notes and not brief:
            found.append(row("  ", *dotted(notes), hang=2))
    return found


def rows(view: View) -> list[Row]:
    if party := members(view.world):
        quiet = partial(spotlight.note, view.world)
        return table_rows(view.world, party, view.width, view.brief, quiet, lambda who: Ask("person", who.id))
    return [
        hint("No characters yet."),
        row(*spaced([Button("create one", Go("create")), Button("all in one form", Fill("pc"))])),
    ]

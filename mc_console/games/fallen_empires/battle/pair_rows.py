"""One pair in a battle: their distance, their blows, and the ladder from far to near."""

from rich.cells import cell_len

from mc_console.battle.pane import attack_row, sum_rows
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Button,
    Do,
    Go,
    Row,
    Span,
    Tone,
    fit,
    hint,
    row,
    trimmed,
)
from mc_rules.battle import battles
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import ladder, reach
from mc_rules.games.fallen_empires.model.content import DISTANCES
from mc_rules.games.fallen_empires.model.entities import Fighter, Pc

Couple = tuple[Fighter, Fighter]

_RUNGS = ("range", "long", "thrown", "field", "hand", "infight", "brawl", "intimate")
_LEAST_NAME = 5
_STEPS = (
    ("<", "further", "fall back"),
    (">", "closer", "close in"),
    ("!", "brawling", "grapple"),
    ("=", "auto", "auto"),
)
KEYS = "On a pair: < falls back, > closes in, ! grapples, and = works the distance out again."


def couples(world: World) -> list[Couple]:
    """Lists the pairs in the battle. The latest to act lead, and in each pair a PC."""
    return [
        (world.get(one.id, Fighter), world.get(other.id, Fighter)) for one, other in battles.couples(world)
    ]


def _steps(view: View, one: Fighter, other: Fighter) -> list[tuple[str, str, Action]]:
    return [(key, label, Do(f"{view.name(one)} vs {view.name(other)} {word}")) for key, word, label in _STEPS]


def keys_for(view: View, one: Fighter, other: Fighter) -> list[tuple[str, Action]]:
    return [(key, action) for key, _, action in _steps(view, one, other)]


def facing(world: World, one: Fighter, other: Fighter) -> list[Span]:
    spacing = reach.spacing(world, one, other)
    names = [Span(one.name, "name"), Span(" ⇄ ", "dim"), Span(other.name, "name")]
    return [*names, Span(f"  {spacing.distance}", "accent"), Span(f" ({spacing.why})", "dim")]


def _rung(rung: ladder.Rung, here: bool, width: int) -> Span:
    """Draws a weapon's harm at one distance. The digit keeps its column, whatever marks are around it."""
    tone: Tone
    if rung.deadly:
        text, tone = f"{rung.harm}!", "bad"
    elif rung.usable:
        text, tone = str(rung.harm), "bold" if here else ""
    else:
        text, tone = "·", "dim"
    return Span(fit(" " * (width // 2 - 2) + (f"[{text}]" if here else f" {text}"), width), tone)


def _holder(name: str, who: Fighter, held: ladder.Prospect, width: int) -> list[Span]:
    """Words who holds a weapon. Short of room, it keeps its last word, which tells a sword from a dagger."""
    empty_handed = "unarmed" if reach.rating(who) is None else ""
    arms = held.weapon.name.lower() if held.weapon else empty_handed
    if cell_len(f"{name} {arms}") > width:
        arms = arms.rpartition(" ")[2]
        name = fit(name, min(cell_len(name), max(width - cell_len(arms) - 1, _LEAST_NAME)))
    return trimmed([Span(f"{name} ", "name"), Span(arms, "" if held.in_hand else "dim")], width)


def ladder_rows(view: View, one: Fighter, other: Fighter) -> list[Row]:
    world, spacing, keys = view.world, reach.spacing(view.world, one, other), keys_for(view, one, other)
    names = DISTANCES if view.width >= 130 else _RUNGS
    widths = {to: max(len(name), 6) + 1 for name, to in zip(names, DISTANCES, strict=True)}
    label = max(min(view.width - sum(widths.values()), 32), 8)
    line = f"{view.name(one)} vs {view.name(other)}"
    rungs = [
        Button(
            name.center(widths[to] - 1),
            Do(f"{line} {to}"),
            tone="accent" if to == spacing.distance else "dim",
        )
        for name, to in zip(names, DISTANCES, strict=True)
    ]
    found = [row(" " * label, *rungs, keys=keys, clip=True)]
    for attacker, victim in ((one, other), (other, one)):
        for each in ladder.prospects(world, attacker, victim):
            who = f"{'▸' if spacing.setter == attacker.id else ' '}{attacker.name}" if each.in_hand else "  "
            cells = [_rung(rung, to == each.distance, widths[to]) for to, rung in each.rungs.items()]
            draw = (
                Do(line_for(view, attacker, "wield", each.weapon.name))
                if each.weapon and not each.in_hand
                else None
            )
            found.append(row(*_holder(who, attacker, each, label), *cells, action=draw, keys=keys, clip=True))
    return [*found, hint("Harm after armor.  ! deadly  · no use  [ ] the distance  ▸ who decides it")]


def _attacks(view: View, attacker: Fighter, victim: Fighter) -> Row:
    own = view.world.moves_of(attacker) if isinstance(attacker, Pc) else []
    return attack_row(view, attacker, victim, [move for move in own if "exchange" in move.tags])


def couple(world: World, about: About) -> Couple | None:
    found = [who for id_ in str(about).split() if id_.isdecimal() and (who := world.find(int(id_), Fighter))]
    standing = len(found) == 2 and not any(who.removed for who in found)
    return (found[0], found[1]) if standing else next(iter(couples(world)), None)


def rows(view: View, one: Fighter, other: Fighter) -> list[Row]:
    world = view.world
    steps = [Button(f"{key} {label}", action) for key, label, action in _steps(view, one, other)]
    apart = Button("part", Do(f"{view.name(one)} part {view.name(other)}", Go("")))
    sums = sum_rows(world, one, other)
    return [
        row(*facing(world, one, other)), *sums, row(*steps, apart, keys=keys_for(view, one, other)), BLANK,
        *ladder_rows(view, one, other), BLANK, _attacks(view, one, other), _attacks(view, other, one),
    ]  # fmt: skip

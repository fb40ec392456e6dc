"""The battle's pane, and its full view."""

from itertools import zip_longest

from rich.cells import cell_len

from mc_console.games.fallen_empires.battle import pair_rows
from mc_console.games.fallen_empires.battle.pair_rows import Couple, blow_spans, couples
from mc_console.games.fallen_empires.panes.party import armor_of, track
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    NEWLINE,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Part,
    Row,
    Span,
    fit,
    heading,
    hint,
    row,
    trimmed,
)
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import battle, free_for_all, reach
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.content import DISTANCES
from mc_rules.games.fallen_empires.model.entities import Battle, Fighter, Foe, Pc
from mc_rules.moves import settling

_COLUMN = 36
_LONGEST_SIDE = 8


def _open(one: Fighter, other: Fighter) -> Go:
    return Go("pair", f"{one.id} {other.id}")


def _pair_row(view: View, one: Fighter, other: Fighter) -> Row:
    world, column = view.world, min(max(cell_len(one.name), cell_len(other.name)), 16)
    sums = [blow_spans(blow, column) for blow in pair_rows.both_blows(world, one, other)]
    parts = [
        *pair_rows.facing(world, one, other),
        *(span for each in sums for span in (NEWLINE, Span("  "), *each)),
    ]
    return row(*parts, action=_open(one, other), keys=pair_rows.keys_for(view, one, other), hang=4)


def _pair_lines(view: View, pairs: list[Couple]) -> list[Row]:
    """One line a pair. The reason for the distance goes in only where it fits."""
    world, most, found = view.world, view.width // 5, []
    left, right = (min(max((cell_len(pair[n].name) for pair in pairs), default=0), most) for n in (0, 1))
    for one, other in pairs:
        deals, takes = (blow.harm for blow in pair_rows.both_blows(world, one, other))
        spacing = reach.spacing(world, one, other)
        line = [Span(fit(one.name, left), "name"), Span(" ⇄ ", "dim"), Span(fit(other.name, right), "name")]
        line += [Span(f"  {spacing.distance:<13}", "accent"), Span(f"deals {deals}, takes {takes}")]
        room = view.width - sum(cell_len(span.text) for span in line) - 2
        whys = (spacing.why, f"{world.name(spacing.setter)} sets it" if spacing.setter else "", "")
        line.append(Span("  " + next(why for why in whys if cell_len(why) <= max(room, 0)), "dim"))
        found.append(
            row(*line, action=_open(one, other), keys=pair_rows.keys_for(view, one, other), clip=True)
        )
    return found


def _no_battle() -> list[Row]:
    ways = (Button("Start a battle", Fill("battle")), Button("Free-for-all", Fill("ffa")))
    return [hint("No battle. Any battle move starts one, or type  battle field NAME NAME"), row(*ways)]


def _unengaged(view: View) -> list[Row]:
    paired = {who.id for pair in couples(view.world) for who in pair}
    idle = [who for who in battle.fighters(view.world) if who.id not in paired and not who.dead]
    buttons = [Button(who.name, Fill(f"{view.name(who)} vs")) for who in idle]
    parts = _waited(view)
    parts += [Span("Facing nobody: ", "dim"), *buttons] if idle else []
    return [row(*parts, hang=2)] if parts else []


def pane_rows(view: View) -> list[Row]:
    if view.world.one(Battle) is None:
        return _no_battle()
    pairs = couples(view.world)
    one_each = view.brief and bool(pairs[1:] or settling.open_business(view.world))
    facing = _pair_lines(view, pairs) if one_each else [_pair_row(view, *pair) for pair in pairs]
    return [*facing, *_unengaged(view), _controls(view, brief=True)]


def _ground(scene: Battle | None) -> str:
    """Only ground that rules some distance out is worth a word."""
    return f"out to {scene.ground}" if scene and scene.ground != DISTANCES[0] else ""


def title(view: View) -> str:
    return " · ".join(filter(None, ("Battle", _ground(view.world.one(Battle)))))


def _waited(view: View) -> list[Part]:
    who = battle.longest_waiting(view.world)
    return (
        [Span("Waited longest: ", "dim"), Button(who.name, Ask("person", who.id)), Span("  ")] if who else []
    )


def _controls(view: View, brief: bool = False) -> Row:
    melee = Go("ffa") if free_for_all.current(view.world) else Fill("ffa")
    first = [Button("Full view", Go("battle"))] if brief else [
        Button("Add people", Fill("battle", only=("everyone",))),
        Button("New NPCs", Fill("npc")),
        Button("Ground", Fill("battle", only=("ground",))),
    ]  # fmt: skip
    return row(*first, Button("Free-for-all", melee), Button("End battle", Do("battle end")))


def status(world: World, who: Fighter) -> list[Span]:
    """Wounds, armor and arms, in about 24 cells."""
    if who.dead:
        return [Span("dead", "bad")]
    arms = who.in_hand.name.lower() if who.in_hand else "unarmed"
    if isinstance(who, Foe) and reach.rating(who) is not None:
        arms = f"{who.size} {who.harm} harm" if who.is_band else f"{who.harm} harm"
    alarm = (
        "dying " if isinstance(who, Pc) and who.dying else "breaking " if wounds.breaking(world, who) else ""
    )
    numbers = [*track(world, who), Span(f" ar{armor_of(world, who)} ")]
    return [*numbers, Span(alarm, "bad"), Span("riding " * who.riding), Span(arms, "dim")]


def _roster(view: View, scene: Battle) -> list[Row]:
    """A column for each side. A crowd runs on through the columns, so that it stays on one screen."""
    world, everyone = view.world, battle.fighters(view.world)
    names = sorted(dict.fromkeys(scene.sides.values()), key=lambda side: side != battle.PARTY)
    sides = {side: [who for who in everyone if scene.sides[who.id] == side] for side in names}
    most = max(view.width // _COLUMN, 1)
    apart = len(sides) <= most and max(map(len, sides.values()), default=0) <= _LONGEST_SIDE * (most - 1)
    columns = max(len(sides), 1) if apart else most
    width = min(view.width // columns, 2 * _COLUMN)
    name = min(max((cell_len(who.name) for who in everyone), default=0), width // 3)

    def cell(who: Fighter) -> list[Part]:
        button = Button(fit(who.name, name), Ask("person", who.id), tone="dim" if who.dead else "name")
        return [button, *trimmed([Span(" "), *status(world, who)], width - name - 1), Span(" ")]

    strips: list[list[list[Part]]] = [
        [[*trimmed([Span(side, "head")], width)], *map(cell, members)] for side, members in sides.items()
    ]
    if not apart:
        cells = [each for strip in strips for each in strip]
        tall = -(-len(cells) // columns)
        strips = [cells[start : start + tall] for start in range(0, len(cells), tall)]
    gap: list[Part] = [Span(" " * width)]
    lines = zip_longest(*strips, fillvalue=gap)
    return [row(*(part for each in line for part in each), clip=True) for line in lines]


def page_rows(view: View) -> list[Row]:
    scene, pairs = view.world.one(Battle), couples(view.world)
    if scene is None:
        return _no_battle()
    found = [*_roster(view, scene), BLANK, *_pair_lines(view, pairs)]
    found += [*_unengaged(view), _controls(view)]
    return found + (
        [BLANK, row(*pair_rows.facing(view.world, *pairs[0])), *pair_rows.ladder_rows(view, *pairs[0])]
        if pairs
        else []
    )


def pair_page(view: View, about: About) -> Pane:
    def rows(view: View) -> list[Row]:
        pair = pair_rows.couple(view.world, about)
        return pair_rows.rows(view, *pair) if pair else _no_battle()

    help_ = f"One pair on the ladder from far to near. Enter on a carried weapon draws it. {pair_rows.KEYS}"
    return Pane(title, help_, rows)


def for_players(world: World) -> list[Row]:
    if (scene := world.one(Battle)) is None:
        return []
    found = [BLANK, heading("Battle", _ground(scene))]
    for one, other in couples(world):
        hurt = [
            f"{who.name}: {wounds.condition(world, who)}"
            for who in (one, other)
            if isinstance(who, Foe) and who.wounds
        ]
        found.append(
            row(
                *pair_rows.facing(world, one, other)[:4],
                DOT if hurt else None,
                Span("; ".join(hurt), "warn"),
                hang=2,
            )
        )
    return found


PANE = Pane(
    title,
    "Who faces whom, at what distance and why, and what each would inflict. Enter opens the ladder. "
    f"{pair_rows.KEYS}",
    pane_rows,
)
PAGE = Pane(
    title,
    "Everyone in the battle by side, each pair, and the ladder of the pair that acted last. "
    + pair_rows.KEYS,
    page_rows,
)

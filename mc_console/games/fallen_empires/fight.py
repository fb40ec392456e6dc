"""The battle: the pane, the full view, and one pair on the ladder of distances."""

from itertools import zip_longest

from rich.cells import cell_len

from mc_console.games.fallen_empires.party import armor_of, track
from mc_console.view.actions import line_for, move_action
from mc_console.view.events import DOT
from mc_console.view.rows import (
    BLANK,
    NEWLINE,
    Action,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Pane,
    Part,
    Row,
    Span,
    Tone,
    View,
    fit,
    heading,
    hint,
    row,
    trimmed,
)
from mc_console.view.screens import About
from mc_rules.fallen_empires import battle, blows, free_for_all, ladder, reach, wounds
from mc_rules.fallen_empires.content import DISTANCES
from mc_rules.fallen_empires.entities import Battle, Fighter, Foe, Pc
from mc_rules.state import World
from mc_rules.terms import spelled

Couple = tuple[Fighter, Fighter]

_RUNGS = ("range", "long", "thrown", "field", "hand", "infgt", "brawl", "intim.")
_STEPS = (
    ("<", "further", "fall back"),
    (">", "closer", "close in"),
    ("!", "brawling", "grapple"),
    ("=", "auto", "auto"),
)
_KEYS = "On a pair: < falls back, > closes in, ! grapples, and = works the distance out again."
_COLUMN = 36
_LONGEST_SIDE = 8


def couples(world: World) -> list[Couple]:
    """Those who acted last come first, and in each pair the PC."""
    scene = world.one(Battle)
    found = (
        [(world.get(p.first, Fighter), world.get(p.second, Fighter)) for p in scene.pairs] if scene else []
    )
    found = [
        (b, a) if isinstance(b, Pc) and not isinstance(a, Pc) else (a, b)
        for a, b in found
        if not (a.dead or b.dead)
    ]
    return sorted(found, key=lambda pair: -max(pair[0].acted, pair[1].acted))


def blow_spans(blow: blows.Blow, column: int = 0) -> list[Span]:
    name = fit(blow.attacker.name, column) if column else blow.attacker.name
    notes = Span(f" ({'; '.join(blow.notes)})" if blow.notes else "", "dim")
    if not blow.terms:
        return [Span(f"{name} deals "), Span("nothing", "dim"), notes]
    return [
        Span(f"{name} deals "),
        Span(str(blow.harm), "bad" if blow.harm else "good"),
        Span(f" = {spelled(blow.terms)}", "dim"),
        notes,
    ]


def _steps(view: View, one: Fighter, other: Fighter) -> list[tuple[str, str, Action]]:
    return [(key, label, Do(f"{view.name(one)} vs {view.name(other)} {word}")) for key, word, label in _STEPS]


def _keys(view: View, one: Fighter, other: Fighter) -> list[tuple[str, Action]]:
    return [(key, action) for key, _, action in _steps(view, one, other)]


def _facing(world: World, one: Fighter, other: Fighter) -> list[Span]:
    spacing = reach.spacing(world, one, other)
    names = [Span(one.name, "name"), Span(" ⇄ ", "dim"), Span(other.name, "name")]
    return [*names, Span(f"  {spacing.distance}", "accent"), Span(f" ({spacing.why})", "dim")]


def _open(one: Fighter, other: Fighter) -> Go:
    return Go("pair", f"{one.id} {other.id}")


def _pair_row(view: View, one: Fighter, other: Fighter) -> Row:
    world, column = view.world, min(max(cell_len(one.name), cell_len(other.name)), 16)
    sums = [blow_spans(blows.prospect(world, *way), column) for way in ((one, other), (other, one))]
    parts = [*_facing(world, one, other), *(span for each in sums for span in (NEWLINE, Span("  "), *each))]
    return row(*parts, action=_open(one, other), keys=_keys(view, one, other), hang=4)


def _pair_lines(view: View, pairs: list[Couple]) -> list[Row]:
    """One line a pair. The reason for the distance goes in only where it fits."""
    world, most, found = view.world, view.width // 5, []
    left, right = (min(max((cell_len(pair[n].name) for pair in pairs), default=0), most) for n in (0, 1))
    for one, other in pairs:
        deals, takes = (blows.prospect(world, *way).harm for way in ((one, other), (other, one)))
        spacing = reach.spacing(world, one, other)
        line = [Span(fit(one.name, left), "name"), Span(" ⇄ ", "dim"), Span(fit(other.name, right), "name")]
        line += [Span(f"  {spacing.distance:<13}", "accent"), Span(f"deals {deals}, takes {takes}")]
        room = view.width - sum(cell_len(span.text) for span in line) - 2
        whys = (spacing.why, f"{world.name(spacing.setter)} sets it" if spacing.setter else "", "")
        line.append(Span("  " + next(why for why in whys if cell_len(why) <= max(room, 0)), "dim"))
        found.append(row(*line, action=_open(one, other), keys=_keys(view, one, other), clip=True))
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
    one_each = view.brief and len(pairs) > 1
    facing = _pair_lines(view, pairs) if one_each else [_pair_row(view, *pair) for pair in pairs]
    return [*facing, *_unengaged(view), _controls(view, brief=True)]


def title(view: View) -> str:
    scene = view.world.one(Battle)
    return f"Battle · out to {scene.ground}" if scene else "Battle"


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
    return found + ([BLANK, row(*_facing(view.world, *pairs[0])), *_ladder(view, *pairs[0])] if pairs else [])


def _rung(rung: ladder.Rung, here: bool, width: int) -> Span:
    """The digit keeps its column, whatever marks are around it."""
    text = f"{rung.harm}{'◆' * rung.deadly}" if rung.usable else "·"
    tone: Tone = "bad" if rung.deadly else "dim" if not rung.usable else "bold" if here else ""
    return Span(fit(" " * (width // 2 - 2) + (f"[{text}]" if here else f" {text}"), width), tone)


def _ladder(view: View, one: Fighter, other: Fighter) -> list[Row]:
    world, spacing, keys = view.world, reach.spacing(view.world, one, other), _keys(view, one, other)
    cell = 7 if view.width < 100 else 9 if view.width < 130 else 13
    label = max(min(view.width - cell * len(DISTANCES), 32), 8)
    line = f"{view.name(one)} vs {view.name(other)}"
    rungs = [
        Button(name.center(cell - 1), Do(f"{line} {to}"), tone="accent" if to == spacing.distance else "dim")
        for name, to in zip(DISTANCES if cell > 12 else _RUNGS, DISTANCES, strict=True)
    ]
    found = [row(" " * label, *rungs, keys=keys, clip=True)]
    for attacker, victim in ((one, other), (other, one)):
        for each in ladder.prospects(world, attacker, victim):
            arms = (
                each.weapon.name.lower()
                if each.weapon
                else "unarmed"
                if reach.rating(attacker) is None
                else ""
            )
            who = (
                f"{'▸' if spacing.setter == attacker.id else ' '}{attacker.name} " if each.in_hand else "   "
            )
            cells = [_rung(rung, distance == each.distance, cell) for distance, rung in each.rungs.items()]
            draw = (
                Do(line_for(view, attacker, "wield", each.weapon.name))
                if each.weapon and not each.in_hand
                else None
            )
            named = trimmed([Span(who, "name"), Span(arms, "" if each.in_hand else "dim")], label)
            found.append(row(*named, *cells, action=draw, keys=keys, clip=True))
    return [*found, hint("Harm after armor.  ◆ deadly  · no use  [ ] where they would fight  ▸ sets it")]


def _attacks(view: View, attacker: Fighter, victim: Fighter) -> Row:
    moves = (
        [m for m in view.world.moves_of(attacker) if "exchange" in m.tags] if isinstance(attacker, Pc) else []
    )
    buttons = [Button(move.id, move_action(view, attacker, move, victim)) for move in moves]
    hit = Button("hit", Fill(f"{view.name(attacker)} hit", (("target", victim.name),)))
    return row(
        Span(f"{attacker.name} ", "name"), *buttons, hit, Button("more", Ask("person", attacker.id)), hang=2
    )


def _couple(world: World, about: About) -> Couple | None:
    found = [who for id_ in str(about).split() if id_.isdecimal() and (who := world.find(int(id_), Fighter))]
    standing = len(found) == 2 and not any(who.removed for who in found)
    return (found[0], found[1]) if standing else next(iter(couples(world)), None)


def pair_page(view: View, about: About) -> Pane:
    def rows(view: View) -> list[Row]:
        if (pair := _couple(view.world, about)) is None:
            return _no_battle()
        (one, other), world = pair, view.world
        steps = [Button(f"{key} {label}", action) for key, label, action in _steps(view, one, other)]
        apart = Button("part", Do(f"{view.name(one)} part {view.name(other)}", Go("")))
        sums = [
            row("  ", *blow_spans(blows.prospect(world, *way)), hang=4)
            for way in ((one, other), (other, one))
        ]
        return [
            row(*_facing(world, one, other)), *sums, row(*steps, apart, keys=_keys(view, one, other)), BLANK,
            *_ladder(view, one, other), BLANK, _attacks(view, one, other), _attacks(view, other, one),
        ]  # fmt: skip

    return Pane(
        title, f"One pair on the ladder from far to near. Enter on a carried weapon draws it. {_KEYS}", rows
    )


def for_players(view: View) -> list[Row]:
    world = view.world
    if (scene := world.one(Battle)) is None:
        return []
    found = [BLANK, heading("Battle", f"out to {scene.ground}")]
    for one, other in couples(world):
        hurt = [
            f"{who.name}: {wounds.condition(world, who)}"
            for who in (one, other)
            if isinstance(who, Foe) and who.wounds
        ]
        found.append(
            row(*_facing(world, one, other)[:4], DOT if hurt else None, Span("; ".join(hurt), "warn"), hang=2)
        )
    return found


PANE = Pane(
    title,
    f"Who faces whom, at what distance and why, and what each would inflict. Enter opens the ladder. {_KEYS}",
    pane_rows,
)
PAGE = Pane(
    title,
    f"Everyone in the battle by side, each pair, and the ladder of the pair that acted last. {_KEYS}",
    page_rows,
)

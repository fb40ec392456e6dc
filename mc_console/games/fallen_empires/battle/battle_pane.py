"""The battle's pane, and its full view."""

from rich.cells import cell_len

from mc_console.games.fallen_empires.battle import pair_rows, roster
from mc_console.games.fallen_empires.battle.pair_rows import Couple, blow_spans, couples
from mc_console.story.prep import scene_pane
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    MenuItem,
    Row,
    Span,
    fit,
    heading,
    hint,
    row,
    widest,
    width_of,
)
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import battle, free_for_all, reach
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.content import DISTANCES
from mc_rules.games.fallen_empires.model.entities import Battle, Fighter, Foe

_SMALL_FIGHT = 9
_STARTS = (Button("Start a battle", Fill("battle")), Button("Free-for-all", Fill("ffa")))


def _open(one: Fighter, other: Fighter) -> Go:
    return Go("pair", f"{one.id} {other.id}")


def _pair_line(view: View, one: Fighter, other: Fighter, left: int, right: int, column: int) -> Row:
    spacing, (deals, takes) = (
        reach.spacing(view.world, one, other),
        pair_rows.both_blows(view.world, one, other),
    )
    line = [Span(fit(one.name, left), "name"), Span(" ⇄ ", "dim"), Span(fit(other.name, right), "name")]
    line += [Span(f"  {spacing.distance:<{column}}", "accent")]
    line += [Span("  deals ", "dim"), Span(str(deals.harm), "bold")]
    line += [Span(", takes ", "dim"), Span(str(takes.harm), "bold")]
    if cell_len(spacing.why) + 2 <= view.width - width_of(line):
        line.append(Span(f"  {spacing.why}", "dim"))
    return row(*line, action=_open(one, other), keys=pair_rows.keys_for(view, one, other), clip=True)


def _sums(view: View, one: Fighter, other: Fighter, column: int) -> tuple[Row, ...]:
    blows = pair_rows.both_blows(view.world, one, other)
    return tuple(row("  ", *blow_spans(blow, column), hang=4) for blow in blows)


def _pair_lines(view: View, pairs: list[Couple], with_sums: bool = False) -> list[Row]:
    """One line a pair, with the reason for the distance where it fits. The first may show its sums."""
    left, right = (widest((pair[n].name for pair in pairs), view.width // 4) for n in (0, 1))
    column = max((len(reach.spacing(view.world, *pair).distance) for pair in pairs), default=0)
    found = [_pair_line(view, *pair, left, right, column) for pair in pairs]
    if with_sums:
        found[1:1] = _sums(view, *pairs[0], max(left, right))
    return found


def _no_battle() -> list[Row]:
    return [hint("There is no battle. Any battle move starts one."), row(*_STARTS)]


def _pair_up(view: View) -> list[Button]:
    paired = {who.id for pair in couples(view.world) for who in pair}
    standing = sorted((w for w in battle.fighters(view.world) if not w.dead), key=lambda w: w.id in paired)
    items = (
        MenuItem(who.name, Fill(f"{view.name(who)} vs"), "" if who.id in paired else "faces nobody yet")
        for who in standing
    )
    return [Button("Pair up", Choose("Who faces someone?", tuple(items)))] if standing else []


def _controls(view: View, *own: Button) -> Row:
    melee = Go("ffa") if free_for_all.current(view.world) else Fill("ffa")
    return row(*own, *_pair_up(view), Button("Free-for-all", melee), Button("End battle", Do("battle end")))


def pane_rows(view: View) -> list[Row]:
    """Out of battle, this pane shows the scene."""
    if (scene := view.world.one(Battle)) is None:
        return scene_pane.rows(view, _STARTS[0])
    pairs = couples(view.world)
    # The sums of an open exchange are in Waiting.
    with_sums = bool(pairs) and not view.brief and not pair_rows.open_exchange(view.world, *pairs[0])
    return [
        *roster.rows(view, scene),
        *([BLANK] if pairs and not view.brief else []),
        *_pair_lines(view, pairs, with_sums),
        *(roster.bystanders(view, scene) if view.brief else []),
        _controls(view, Button("Full view", Go("battle"))),
    ]


def _essential(view: View) -> int:
    """Everyone's row, and in a small fight the pair that acted last."""
    scene = view.world.one(Battle)
    lines = roster.height(view, scene) if scene else 0
    return lines + bool(scene and scene.pairs and lines < _SMALL_FIGHT)


def _ground(scene: Battle | None) -> str:
    """Only ground that rules some distance out is worth a word."""
    return f"no further apart than {scene.ground}" if scene and scene.ground != DISTANCES[0] else ""


def title(view: View) -> str:
    return " · ".join(filter(None, ("Battle", _ground(view.world.one(Battle)))))


def page_rows(view: View) -> list[Row]:
    scene, pairs = view.world.one(Battle), couples(view.world)
    if scene is None:
        return _no_battle()
    changes = (
        Button("Add people", Fill("battle", only=("everyone",))),
        Button("New NPCs", Fill("npc")),
        Button("Ground", Fill("battle", only=("ground",))),
    )
    found = [*roster.rows(view, scene), BLANK, *_pair_lines(view, pairs), _controls(view, *changes)]
    if pairs:
        found += [
            BLANK,
            row(*pair_rows.facing(view.world, *pairs[0])),
            *pair_rows.ladder_rows(view, *pairs[0]),
        ]
    return found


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
    seen = [(side, who) for id_, side in scene.sides.items() if (who := world.find(id_, Foe))]
    column = widest((who.name for _, who in seen), 20) + 2
    for side, who in seen:
        state = (
            Span(wounds.condition(world, who), "warn") if who.wounds or who.dead else Span("unhurt", "dim")
        )
        found.append(
            row(
                Span(fit(who.name, column), "name"),
                state,
                Span(" · with the party" * (side == battle.PARTY), "dim"),
            )
        )
    return [*found, *(row(*pair_rows.facing(world, *pair)[:4]) for pair in couples(world))]


PANE = Pane(
    lambda view: title(view) if view.world.one(Battle) else scene_pane.title(view),
    f"{scene_pane.HELP} In battle it shows everyone by side, and then who faces whom, at what distance, and "
    f"the harm that each would deal. Enter on a pair opens its ladder. {pair_rows.KEYS}",
    pane_rows,
    essential=_essential,
)
PAGE = Pane(
    title,
    "Everyone in the battle by side, each pair, and the ladder of the pair that acted last. "
    + pair_rows.KEYS,
    page_rows,
)

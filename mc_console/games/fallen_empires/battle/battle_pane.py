"""The battle's pane, and its full view."""

from rich.cells import cell_len

from mc_console.battle import controls
from mc_console.games.fallen_empires.battle import free_for_all_rows, pair_rows
from mc_console.games.fallen_empires.battle.pair_rows import Couple, blow_spans, couples
from mc_console.games.fallen_empires.battle.roster import ROSTER
from mc_console.story.prep import scene_pane
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    fit,
    heading,
    hint,
    row,
    widest,
    width_of,
)
from mc_rules.battle import battles, sides
from mc_rules.battle.entities import Battle
from mc_rules.core import limits
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import free_for_all, reach
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.content import DISTANCES
from mc_rules.games.fallen_empires.model.entities import FallenBattle, Fighter, Foe

_SMALL_FIGHT = 9
_FREE_FOR_ALL = Button("Free-for-all", Fill("ffa"))
_PAIR_NUMBERS = len(" ⇄   deals 0, takes 0")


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


def _name_columns(pairs: list[Couple], room: int) -> tuple[int, int]:
    """Shares the room between the two columns of names. One that needs less leaves more for the other."""
    left, right = (widest((pair[place].name for pair in pairs), room) for place in (0, 1))
    left = min(left, max(room // 2, room - right))
    return left, min(right, room - left)


def _pair_lines(view: View, pairs: list[Couple], with_sums: bool = False) -> list[Row]:
    """Gives each pair a line, with the reason for its distance where that fits.

    The first may show its sums.
    """
    column = max((len(reach.spacing(view.world, *pair).distance) for pair in pairs), default=0)
    left, right = _name_columns(pairs, view.width - column - _PAIR_NUMBERS)
    found = [_pair_line(view, *pair, left, right, column) for pair in pairs]
    if with_sums:
        found[1:1] = _sums(view, *pairs[0], max(cell_len(who.name) for who in pairs[0]))
    return found


def _no_battle() -> list[Row]:
    return [hint("There is no battle. Any battle move starts one."), row(controls.START, _FREE_FOR_ALL)]


def _controls(view: View, *own: Button) -> Row:
    last = free_for_all.latest(view.world)
    if last is None:
        melee = [_FREE_FOR_ALL]
    elif last.open:
        melee = [Button("Free-for-all", Go("ffa"))]
    else:
        melee = [Button("Another round", Do("ffa again")), _FREE_FOR_ALL]
    return row(*own, *controls.pair_up(view), *melee, controls.END)


def pane_rows(view: View) -> list[Row]:
    """Shows the battle, or the table of its open free-for-all. Out of battle, it shows the scene."""
    battle = battles.current(view.world)
    if battle is None:
        return scene_pane.rows(view, controls.START)
    if melee := free_for_all.current(view.world):
        return free_for_all_rows.pane_rows(view, melee)
    pairs = couples(view.world)
    has_room = bool(pairs) and not view.brief
    # The sums of an open exchange are in Waiting.
    with_sums = has_room and not pair_rows.open_exchange(view.world, *pairs[0])
    found = [
        *ROSTER.rows(view, battle),
        *([BLANK] if has_room else []),
        *_pair_lines(view, pairs, with_sums),
        *controls.bystanders(view),
        *controls.elsewhere(view),
        _controls(view, Button("Full view", Go("battle"))),
    ]
    return controls.with_keys(found)


def _essential(view: View) -> int:
    """Counts everyone's row, and in a small fight the row of the pair that acted last."""
    battle = battles.current(view.world)
    if battle is None:
        return 0
    if melee := free_for_all.current(view.world):
        return len(free_for_all.shares(view.world, melee)) + 1
    lines = ROSTER.height(view, battle)
    return lines + 1 if battle.pairs and lines < _SMALL_FIGHT else lines


def _ground(battle: Battle | None) -> str:
    """Words the ground, but only if it rules some distance out."""
    if isinstance(battle, FallenBattle) and battle.ground != DISTANCES[0]:
        return f"no further apart than {battle.ground}"
    return ""


def title(view: View) -> str:
    return " · ".join(filter(None, ("Battle", _ground(battles.current(view.world)))))


def _pane_title(view: View) -> str:
    if melee := free_for_all.current(view.world):
        return f"Battle · {free_for_all_rows.summary(view.world, melee)}"
    return title(view) if battles.current(view.world) else scene_pane.title(view)


def page_rows(view: View) -> list[Row]:
    battle, pairs = battles.current(view.world), couples(view.world)
    if battle is None:
        return _no_battle()
    changes = (
        Button("Add people", Fill("battle", only=("everyone",))),
        Button("New NPCs", Fill("npc")),
        Button("Ground", Fill("battle", only=("ground",))),
    )
    found = [*ROSTER.rows(view, battle), BLANK]
    if melee := free_for_all.current(view.world):
        found = [*free_for_all_rows.table_rows(view, melee), BLANK, *found]
    found += [*_pair_lines(view, pairs), *controls.bystanders(view), _controls(view, *changes)]
    if pairs:
        found += [
            BLANK,
            row(*pair_rows.facing(view.world, *pairs[0])),
            *pair_rows.ladder_rows(view, *pairs[0]),
        ]
    return controls.with_keys(found)


def pair_page(view: View, about: About) -> Pane:
    def rows(view: View) -> list[Row]:
        pair = pair_rows.couple(view.world, about)
        return pair_rows.rows(view, *pair) if pair else _no_battle()

    help_ = f"One pair on the ladder from far to near. Enter on a carried weapon draws it. {pair_rows.KEYS}"
    return Pane(title, help_, rows)


def for_players(world: World) -> list[Row]:
    battle = battles.current(world)
    if battle is None:
        return []
    found = [BLANK, heading("Battle", _ground(battle))]
    foes = [who for id_ in battle.sides if (who := world.find(id_, Foe))]
    column = widest((who.name for who in foes), limits.NAME) + 2
    for who in foes:
        is_hurt = who.wounds or who.dead
        state = Span(wounds.condition(world, who), "warn") if is_hurt else Span("unhurt", "dim")
        found.append(row(Span(fit(who.name, column), "name"), state, _company(world, battle, who)))
    return [*found, *(row(*pair_rows.facing(world, *pair)[:4]) for pair in couples(world))]


def _company(world: World, battle: Battle, who: Foe) -> Span | None:
    """Says whose side an NPC is on, unless they are simply one of the foes."""
    side = sides.title(world, battle, battle.sides[who.id])
    if side == sides.FOES:
        return None
    return Span(" · with the party" if side == sides.PARTY else f" · {side}", "dim")


PANE = Pane(
    _pane_title,
    f"{scene_pane.HELP} In battle it shows everyone by side, and then who faces whom, at what distance, and "
    f"the harm that each would deal. Enter on a pair opens its ladder. {pair_rows.KEYS} {controls.HELP} "
    "While a free-for-all is open, it shows what each will suffer.",
    pane_rows,
    essential=_essential,
)
PAGE = Pane(
    title,
    "Everyone in the battle by side, each pair, and the ladder of the pair that acted last. "
    f"{pair_rows.KEYS} {controls.HELP}",
    page_rows,
)

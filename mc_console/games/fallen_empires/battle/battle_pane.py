"""The battle's pane, and its full view."""

from mc_console.battle import controls
from mc_console.battle.pane import BattlePane, PairLook, company
from mc_console.games.fallen_empires.battle import free_for_all_rows, pair_rows
from mc_console.games.fallen_empires.battle.pair_rows import couples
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
)
from mc_rules.battle import battles
from mc_rules.battle.entities import Battle
from mc_rules.core import limits
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import free_for_all, reach
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.content import DISTANCES
from mc_rules.games.fallen_empires.model.entities import FallenBattle, Fighter, Foe, FreeForAll

_FREE_FOR_ALL = Button("Free-for-all", Fill("ffa"))


class FallenPane(BattlePane):
    """Adds each pair's distance. While a free-for-all is open, its table takes the pane's place."""

    roster = ROSTER

    def look(self, view: View, one: Someone, other: Someone) -> PairLook:
        pair = view.world.get(one.id, Fighter), view.world.get(other.id, Fighter)
        spacing, keys = reach.spacing(view.world, *pair), pair_rows.keys_for(view, *pair)
        return PairLook(Go("pair", f"{one.id} {other.id}"), keys, spacing.distance, spacing.why)

    def own_controls(self, view: View) -> list[Button]:
        last = free_for_all.latest(view.world)
        if last is None:
            return [_FREE_FOR_ALL]
        if last.open:
            return [Button("Free-for-all", Go("ffa"))]
        return [Button("Another round", Do("ffa again")), _FREE_FOR_ALL]

    def rows(self, view: View) -> list[Row]:
        melee = _melee(view.world)
        return free_for_all_rows.pane_rows(view, melee) if melee else super().rows(view)

    def essential(self, view: View) -> int:
        melee = _melee(view.world)
        return len(free_for_all.shares(view.world, melee)) + 1 if melee else super().essential(view)


_BATTLE = FallenPane()


def _melee(world: World) -> FreeForAll | None:
    return free_for_all.current(world) if battles.current(world) else None


def _no_battle() -> list[Row]:
    return [hint("There is no battle. Any battle move starts one."), row(controls.START, _FREE_FOR_ALL)]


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
    found = _BATTLE.overview(view, battle, Button("Ground", Fill("battle", only=("ground",))))
    if melee := free_for_all.current(view.world):
        found = [*free_for_all_rows.table_rows(view, melee), BLANK, *found]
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
        found.append(row(Span(fit(who.name, column), "name"), state, company(world, battle, who)))
    return [*found, *(row(*pair_rows.facing(world, *pair)[:4]) for pair in couples(world))]


PANE = Pane(
    _pane_title,
    f"{scene_pane.HELP} In battle it shows everyone by side, and then who faces whom, at what distance, and "
    f"the harm that each would deal. Enter on a pair opens its ladder. {pair_rows.KEYS} {controls.HELP} "
    "While a free-for-all is open, it shows what each will suffer.",
    _BATTLE.rows,
    essential=_BATTLE.essential,
)
PAGE = Pane(
    title,
    "Everyone in the battle by side, each pair, and the ladder of the pair that acted last. "
    f"{pair_rows.KEYS} {controls.HELP}",
    page_rows,
)

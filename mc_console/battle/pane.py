"""The Battle pane and its full view: everyone by side, and then each pair with what they would deal."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from mc_console.battle import controls
from mc_console.battle.blow_rows import blow_spans
from mc_console.battle.roster import Roster
from mc_console.story.prep import scene_pane
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Ask,
    Button,
    Fill,
    Go,
    Row,
    Span,
    fit,
    row,
    widest,
    width_of,
)
from mc_rules.battle import battles, exchanges, sides
from mc_rules.battle.entities import Battle
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World

Couple = tuple[Someone, Someone]
_SMALL_FIGHT = 9
_AROUND_THE_NAMES = len(" ⇄   deals , takes ")


class PairLook(NamedTuple):
    """What a game adds to a pair's line."""

    action: Action
    keys: Sequence[tuple[str, Action]] = ()
    spacing: str = ""
    """How the two stand, which has a column of its own."""
    why: str = ""
    """The reason for that, which is shown where there is room."""


def _name_columns(pairs: Sequence[Couple], room: int) -> tuple[int, int]:
    """Shares the room between the two columns of names. One that needs less leaves more for the other."""
    left, right = (widest((pair[place].name for pair in pairs), room) for place in (0, 1))
    left = min(left, max(room // 2, room - right))
    return left, min(right, room - left)


def sum_rows(world: World, one: Someone, other: Someone, column: int = 0) -> list[Row]:
    return [row("  ", *blow_spans(blow, column), hang=4) for blow in exchanges.both_blows(world, one, other)]


def attack_row(view: View, attacker: Someone, victim: Someone, moves: Sequence[Move]) -> Row:
    """Offers someone's ways to strike at another: their `moves`, and a plain hit."""
    buttons = [Button(move.id, move_action(view, attacker, move, victim)) for move in moves]
    hit = Button("hit", Fill(f"{view.name(attacker)} hit", (("target", victim.name),)))
    more = Button("more", Ask("person", attacker.id))
    return row(Span(f"{attacker.name} ", "name"), *buttons, hit, more, hang=2)


def company(world: World, battle: Battle, who: Someone) -> Span | None:
    """Tells players whose side an NPC is on, unless they are simply one of the foes."""
    side = sides.title(world, battle, battle.sides[who.id])
    if side == sides.FOES:
        return None
    return Span(" · with the party" if side == sides.PARTY else f" · {side}", "dim")


class BattlePane:
    """A game gives its roster and `look`, and may add buttons of its own."""

    roster: Roster

    def look(self, view: View, one: Someone, other: Someone) -> PairLook:
        raise NotImplementedError

    def own_controls(self, view: View) -> list[Button]:
        return []

    def controls(self, view: View, *first: Button) -> Row:
        return row(*first, *controls.pair_up(view), *self.own_controls(view), controls.END)

    def pair_lines(self, view: View) -> list[Row]:
        world, pairs = view.world, battles.couples(view.world)
        looks = [self.look(view, *pair) for pair in pairs]
        outcomes = [[blow.in_brief for blow in exchanges.both_blows(world, *pair)] for pair in pairs]
        column = max((len(look.spacing) for look in looks), default=0)
        numbers = max((len("".join(each)) for each in outcomes), default=0)
        left, right = _name_columns(pairs, view.width - column - numbers - _AROUND_THE_NAMES)
        found = []
        for (one, other), look, (deals, takes) in zip(pairs, looks, outcomes, strict=True):
            line = [
                Span(fit(one.name, left), "name"),
                Span(" ⇄ ", "dim"),
                Span(fit(other.name, right), "name"),
            ]
            if column:
                line.append(Span(f"  {look.spacing:<{column}}", "accent"))
            line += [
                Span("  deals ", "dim"),
                Span(deals, "bold"),
                Span(", takes ", "dim"),
                Span(takes, "bold"),
            ]
            if look.why and cell_len(look.why) + 2 <= view.width - width_of(line):
                line.append(Span(f"  {look.why}", "dim"))
            found.append(row(*line, action=look.action, keys=look.keys, clip=True))
        return found

    def rows(self, view: View) -> list[Row]:
        """Shows the battle, with the sums of the pair that acted last. Out of battle, it shows the scene."""
        battle, pairs = battles.current(view.world), battles.couples(view.world)
        if battle is None:
            return scene_pane.rows(view, controls.START)
        lines = self.pair_lines(view)
        if pairs and not view.brief:
            # The sums of an open exchange are in Waiting.
            if not exchanges.between(view.world, *pairs[0]):
                lines[1:1] = sum_rows(view.world, *pairs[0], max(cell_len(who.name) for who in pairs[0]))
            lines.insert(0, BLANK)
        found = [
            *self.roster.rows(view, battle),
            *lines,
            *controls.bystanders(view),
            *controls.elsewhere(view),
            self.controls(view, Button("Full view", Go("battle"))),
        ]
        return controls.with_keys(found)

    def essential(self, view: View) -> int:
        """Counts everyone's row, and in a small fight one more: the latest pair, or else who is left out."""
        battle = battles.current(view.world)
        if battle is None:
            return 0
        lines = self.roster.height(view, battle)
        has_more = bool(battle.pairs or battles.bystanders(view.world))
        return lines + 1 if has_more and lines < _SMALL_FIGHT else lines

    def overview(self, view: View, battle: Battle, *own: Button) -> list[Row]:
        """Returns the top of the full view: everyone, every pair, and the ways to change the battle."""
        changes = (Button("Add people", Fill("battle", only=("everyone",))), Button("New NPCs", Fill("npc")))
        return [
            *self.roster.rows(view, battle),
            BLANK,
            *self.pair_lines(view),
            *controls.bystanders(view),
            self.controls(view, *changes, *own),
        ]

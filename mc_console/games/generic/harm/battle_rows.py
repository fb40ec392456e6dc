"""A battle in a game in TOML: each fighter's row, the pane and its full view, and open blows."""

from mc_console.battle import controls
from mc_console.battle.blow_rows import ExchangeRows
from mc_console.battle.pane import BattlePane, PairLook, attack_row, company, sum_rows
from mc_console.battle.roster import Roster
from mc_console.fields.faces import face_of
from mc_console.games.shared.party import bonuses
from mc_console.story.prep import scene_pane
from mc_console.view.common.actions import Ways, as_item, as_menu, line_for, move_action
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    MenuItem,
    Row,
    Span,
    Tone,
    fit,
    heading,
    hint,
    pips,
    row,
    spaced,
)
from mc_rules.battle import battles
from mc_rules.battle.entities import BaseExchange
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import listed, plain
from mc_rules.games.generic.entities import Npc
from mc_rules.games.generic.harm import arms, blows, bouts, suffering
from mc_rules.games.generic.harm.entities import Bout, Striker
from mc_rules.games.generic.harm.format import STRIKING, content_of, rules_of
from mc_rules.sheet import values

_MOST_PIPS = 10


def _gauge(world: World, who: Someone) -> Span:
    """Shows how hurt someone is: boxes for a track that is short enough, or else a number out of another."""
    field = suffering.field_of(world, who)
    if field is None:
        return Span("")
    now, most, left = field.number(world, who), field.most(world, who), field.left(world, who)
    tone: Tone = "dim" if now == field.start(world, who) or left == most else ""
    if suffering.is_at_the_end(world, who):
        tone = "bad"
    elif most and left * 2 <= most:
        tone = "warn"
    if field.fills and most and most <= _MOST_PIPS:
        return Span(pips(now, most), tone)
    return Span(f"{plain(now)}/{most} {field.label}" if most else f"{plain(now)} {field.label}", tone)


def _other_cells(world: World, who: Someone) -> list[Span]:
    """Returns the cells of the fields that stand out, apart from those that the row has already."""
    shown = rules_of(world).fields
    faces = [face_of(field) for key, field in values.fields_of(world, who).items() if key not in shown]
    cells = (cell for face in faces if face.is_in_party for cell in face.cells(world, who))
    return [cell for cell in cells if cell.tone != "dim"]


class HarmRoster(Roster):
    def track(self, world: World, who: Someone) -> list[Span]:
        width = max(len(_gauge(world, each).text) for each in (who, *battles.fighters(world)))
        gauge = _gauge(world, who)
        return [Span(fit(gauge.text, width + 1), gauge.tone)]

    def numbers(self, world: World, who: Someone) -> list[Span]:
        armor = total(arms.armor_of(world, who))
        return [Span(" armor ", "dim"), Span(f"{plain(armor):<3}", "" if armor else "dim")]

    def notes(self, world: World, who: Someone, room: int) -> list[Span]:
        found = [Span(rules_of(world).end, "bad")] if suffering.is_at_the_end(world, who) else []
        if isinstance(who, Character):
            found += bonuses(world, who, beside_waiting=True)
        weapon, harm = arms.weapon_of(world, who), blows.own_harm(world, who)
        if weapon or harm:
            found.append(Span(f"{weapon.label if weapon else 'deals'} {harm}".strip()))
        return [*found, *_other_cells(world, who)]


def _attacks(world: World, who: Someone) -> list[Move]:
    return (
        [move for move in world.moves_of(who) if move.does(*STRIKING)] if isinstance(who, Character) else []
    )


class HarmPane(BattlePane):
    roster = HarmRoster()

    def look(self, view: View, one: Someone, other: Someone) -> PairLook:
        ways: Ways = []
        for attacker, victim in ((one, other), (other, one)):
            for move in _attacks(view.world, attacker):
                ways.append((f"{attacker.name}: {move.name}", move_action(view, attacker, move, victim)))
            hit = Do(f"{view.name(attacker)} hit {view.name(victim)}")
            ways.append((attacker.does(f"hits {victim.name}"), hit))
        ways.append(("They part", Do(f"{view.name(one)} part {view.name(other)}")))
        return PairLook(as_menu(f"{one.name} and {other.name}", ways))

    def page_rows(self, view: View) -> list[Row]:
        world, battle = view.world, battles.current(view.world)
        if battle is None or content_of(world).harm is None:
            return [hint("There is no battle. Any blow starts one."), row(controls.START)]
        found = self.overview(view, battle)
        for one, other in battles.couples(world):
            found += [BLANK, heading(f"{one.name} and {other.name}"), *sum_rows(world, one, other)]
            for attacker, victim in ((one, other), (other, one)):
                found.append(attack_row(view, attacker, victim, _attacks(world, attacker)))
        return controls.with_keys(found)


_BATTLE = HarmPane()


def is_fighting(world: World) -> bool:
    return content_of(world).harm is not None and battles.current(world) is not None


def _pane_rows(view: View) -> list[Row]:
    return _BATTLE.rows(view) if content_of(view.world).harm else scene_pane.rows(view)


PANE = Pane(
    lambda view: "Battle" if is_fighting(view.world) else scene_pane.title(view),
    f"{scene_pane.HELP} In battle it shows everyone by side, and then who faces whom and what each would "
    f"deal after armor. Enter on a pair lists their attacks. {controls.HELP}",
    _pane_rows,
    essential=lambda view: _BATTLE.essential(view) if is_fighting(view.world) else 0,
)
PAGE = Pane(
    lambda view: "Battle",
    f"Everyone in the battle by side, and each pair's blows term by term. {controls.HELP}",
    _BATTLE.page_rows,
)


class BoutRows(ExchangeRows[Striker]):
    def awaited(self, view: View, clash: BaseExchange[Striker]) -> list[Row]:
        bout, found = view.world.get(clash.id, Bout), []
        for side in (side for side in bout.sides if side.strikes):
            if wanted := bouts.reckoning_of(view.world, bout, side).wanted:
                head, number = f"{view.name(side.who)} dice", str(bout.number)
                ways = [
                    Button("give the dice", Fill(head, (("number", number),), ("faces",))),
                    Button("roll them", Do(f"{head} in={number}")),
                ]
                dice = listed(map(bouts.in_words, wanted.values()))
                found.append(
                    row(Span(f"  {view.world.name(side.who)} rolls {dice}: ", "dim"), *spaced(ways), hang=4)
                )
        return found

    def own_items(self, view: View, clash: BaseExchange[Striker], side: Striker) -> list[MenuItem]:
        who, number = view.world.get(side.who, Someone), str(clash.number)
        line = line_for(view, who, "bonus", ap="no" if side.ap else "yes", number=number)
        return [as_item("Armor counts" if side.ap else "It ignores armor", Do(line))]


BOUTS = BoutRows()


def for_players(world: World) -> list[Row]:
    """Lists the NPCs in the battle, each with whom they face, and then any PCs who face each other."""
    battle = battles.current(world)
    if battle is None:
        return []
    found = [BLANK, heading("Battle")]
    for who in (who for id_ in battle.sides if (who := world.find(id_, Npc))):
        found.append(
            row(Span(who.name, "name"), _seen_state(world, who), company(world, battle, who), hang=2)
        )
    for one, other in battles.couples(world):
        if not isinstance(one, Threat) and not isinstance(other, Threat):
            found.append(row(Span(one.name, "name"), _against([other])))
    return found


def _seen_state(world: World, who: Npc) -> Span | None:
    if who.dead:
        return Span(" dead", "warn")
    if who.seen_down:
        return Span(f" {rules_of(world).end}", "warn")
    return _against(battles.facing(world, who))


def _against(opponents: list[Someone]) -> Span | None:
    return Span(f" against {listed(who.name for who in opponents)}") if opponents else None

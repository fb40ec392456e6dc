"""The panes and pages of a game in TOML."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mc_console.fields import brief
from mc_console.fields import rows as fields
from mc_console.fields.views import FieldViews
from mc_console.games.generic import creation, evening, sheet
from mc_console.games.generic.parts import Parts
from mc_console.games.generic.party import GenericParty
from mc_console.games.generic.phone import GenericPhone
from mc_console.games.shared.sheet import page as sheet_page
from mc_console.story.prep import scene_pane
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.game_views import PageMaker, Section, Shortcut
from mc_console.view.common.projection import Projection
from mc_console.view.common.recap_style import RecapStyle
from mc_console.view.common.retelling import Retelling
from mc_console.view.common.rows import Go, Row, Span, bullet, heading, row
from mc_rules.core.entities import Character, Threat
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Definition, Move
from mc_rules.core.state import World
from mc_rules.core.words import listed, signed
from mc_rules.games.generic import advancing
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.games.generic.format import GameContent, pack
from mc_rules.moves import boons, holds
from mc_rules.packs.loading import load_packs
from mc_rules.sheet import values

if TYPE_CHECKING:
    from mc_console.games.shared.creation import Wizard
    from mc_console.view.common.phone_parts import PhoneParts


def _roll_in_words(world: World, move: Move) -> str:
    terms = [("+", move.stat or ""), *(("+", key) for key in move.plus), *(("−", key) for key in move.minus)]
    added = "".join(sign + world.game.stat_name(key) for sign, key in terms)
    bonus, edge = signed(move.modifier) if move.modifier else "", f", with {move.edge}" if move.edge else ""
    return f"Roll{added}{bonus}{edge}."


def _move_in_words(world: World, key: str) -> str:
    move, shown = world.move(key), world.game.scale.shown
    results = [(shown("10+"), move.strong), (shown("7-9"), move.weak), ("Miss", move.miss)]
    results[:0] = [(shown("12+"), move.advanced)] if move.advanced else []
    rolled = [_roll_in_words(world, move), *(f"{b}: {r.text}" for b, r in results if r.text)]
    costs = listed(f"{amount} {world.game.stat_name(each)}" for each, amount in move.costs.items())
    options = "; ".join(option.text for option in move.options)
    words = [move.text, costs and f"Costs {costs}.", *(rolled if move.stat else [move.strong.text])]
    words.append(options and f"Options: {options}")
    return f"{move.name}. {' '.join(filter(None, words))}".strip()


class GenericViews(FieldViews):
    parts = Parts()
    recap = RecapStyle(every_time=("improvement",))
    retelling = Retelling(dealings=("gear", "connection"))

    def __init__(self, ties: str = "") -> None:
        """`ties` is the game's word for the ties between people, if it has any."""
        self.members = GenericParty(self.parts)
        self.party = self.members.pane()
        self.scene = Pane(scene_pane.title, scene_pane.HELP, scene_pane.rows)
        between = Pane(lambda view: ties or "Ties", "What binds each character to others. + and - change it.",
                       sheet.all_ties)  # fmt: skip
        self.menus = {}
        self.pages: dict[str, PageMaker] = {
            "sheet": sheet_page(GenericPc, lambda view, who: sheet.rows(view, self.parts, who)),
            "create": lambda view, about: self.wizard().page(view, about),
            "start": evening.start_page,
            "end": lambda view, about: evening.end_page(view, self.parts, about),
            "ties": lambda view, about: between,
        }
        fourth = Shortcut("f4", ties[:12], Go("ties")) if ties else Shortcut("f4", "Pools", Go("pools"))
        self.shortcuts = (Shortcut("f3", "Scene", Go("scene")), fourth)

    def for_phones(self) -> PhoneParts:
        return GenericPhone(self.wizard())

    def wizard(self) -> Wizard[GenericPc]:
        """It is imported when it is first opened, so that launch does not wait."""
        return creation.wizard(self.parts)

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        npc = view.world.get(who.id, Npc)
        moves = [heading("Its moves"), *map(bullet, npc.moves)] if npc.moves else []
        return [*fields.rows(view, npc), *moves, *sheet.gear_rows(view, npc)[1:]]

    def glance(self, view: View, who: Character) -> Sequence[Row]:
        world, pc = view.world, view.world.get(who.id, GenericPc)
        own = values.fields_of(world, pc).values()
        first = next((values.text(field, pc) for field in own if field.type == "text"), "")
        last = f" · {self.parts.column} {self.parts.cell(world, pc)}" if self.parts.column else ""
        ties = [(f.name, text) for f in sheet.ties_of(world, pc) if (text := values.shown(world, f, pc))]
        now = [Span(text, "good") for text in self.parts.just_now(world, pc)]
        found = [
            row(Span(" · ".join(filter(None, (pc.playbook_name, first))), "dim"), clip=True),
            row(Span(sheet.stats_line(world, pc), "bold"), DOT, f"xp {pc.xp}{last}", clip=True),
            *(row(Span(f"{name} ", "dim"), text, clip=True) for name, text in ties[:2]),
            row(*dotted([*self.members.notes(world, pc), *now]), clip=True),
        ]
        return [each for each in found if each.text]

    def sheet(self, world: World, who: Character) -> Sequence[Section]:
        pc = world.get(who.id, GenericPc)
        facts = {
            world.game.words.playbook_title: pc.playbook_name,
            world.game.words.stats_title: sheet.stats_line(world, pc, ", "),
        }
        held = [holds.counted(world, hold) for hold in holds.held_by(world, pc)]
        parts: list[Section] = [
            ("", [f"{label}: {text}" for label, text in facts.items() if text]),
            ("Gear", pc.gear),
            *brief.sections(world, pc, values.fields_of(world, pc).values()),
            *self.parts.exported(world, pc),
            (f"{world.game.words.playbook_title} moves", [_move_in_words(world, key) for key in pc.moves]),
            (world.game.words.advances_title, pc.advances),
            ("Just now", [*held, *boons.described(world, pc), *self.parts.just_now(world, pc)]),
        ]
        return brief.merged(parts)

    def waiting(self, view: View) -> Sequence[Row]:
        return evening.advance_rows(view)

    def outstanding(self, world: World) -> Sequence[Section]:
        name, title = advancing.experience(world), f"{world.game.words.advances_title} due"
        due = [who for who in world.in_play(GenericPc) if advancing.is_due(world, who)]
        return [*super().outstanding(world), (title, [f"{who.name}, with {who.xp} {name}" for who in due])]

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        return [*self.members.for_players(seen.world, width), *super().for_players(seen, width)]

    def reference(self, world: World) -> Sequence[tuple[str, Definition]]:
        content, charter = pack(world), charter_of(world)
        stats = [(charter.words.stat, stat) for stat in charter.stats.values() if stat.text]
        playbooks = [(charter.words.playbook, each) for each in content.known_playbooks.values()]
        return [
            *(("term", each) for each in content.terms.values()),
            *stats,
            *playbooks,
            *super().reference(world),
        ]


def views_of(game: Game) -> GenericViews:
    content = load_packs(game)
    assert isinstance(content, GameContent)
    return GenericViews(next((field.name for field in content.of_pcs.values() if field.type == "ties"), ""))

"""The panes and pages of a game in TOML."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mc_console.fields import rows as fields
from mc_console.fields.views import FieldViews
from mc_console.games.generic import creation, evening, sheet
from mc_console.games.generic.advances import menu as advance_menu
from mc_console.games.generic.parts import Parts
from mc_console.games.generic.party import GenericParty
from mc_console.games.generic.phone import GenericPhone
from mc_console.games.generic.ties import all_ties, ties_of
from mc_console.games.shared.sheet import page as sheet_page
from mc_console.games.shared.sheet import part_rows
from mc_console.games.shared.sheet import rows as sheet_rows
from mc_console.story.prep import scene_pane
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.game_views import Advancement, PageMaker, Section, Shortcut
from mc_console.view.common.projection import Projection
from mc_console.view.common.recap_style import RecapStyle
from mc_console.view.common.retelling import Retelling
from mc_console.view.common.rows import Go, Row, Span, bullet, heading, row
from mc_console.view.common.sheets import Sheet
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.games.generic import advancing
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.games.generic.format import pack
from mc_rules.sheet import values
from mc_rules.sheet.types.worded import TextField

if TYPE_CHECKING:
    from mc_console.games.shared.creation import Wizard
    from mc_console.view.common.phone_parts import PhoneParts


class GenericViews(FieldViews):
    parts = Parts()
    recap = RecapStyle(every_time=("improvement",))
    retelling = Retelling(dealings=("gear", "connection"))

    def __init__(self, ties: str = "", has_pools: bool = False) -> None:
        """`ties` is the game's word for the ties between people, if it has any."""
        self.members = GenericParty(self.parts)
        self.party = self.members.pane()
        self.scene = Pane(scene_pane.title, scene_pane.HELP, scene_pane.rows)
        between = Pane(lambda view: ties or "Ties", "What binds each character to others. + and - change it.",
                       all_ties)  # fmt: skip
        self.menus = {"advance": advance_menu}
        self.pages: dict[str, PageMaker] = {
            "sheet": sheet_page(GenericPc, sheet_rows),
            "create": lambda view, about: self.wizard().page(view, about),
            "start": evening.start_page,
            "end": lambda view, about: evening.end_page(view, self.parts, about),
            "ties": lambda view, about: between,
        }
        if ties:
            fourth = Shortcut("f4", ties[:12], Go("ties"))
        elif has_pools:
            fourth = Shortcut("f4", "Pools", Go("pools"))
        else:
            fourth = Shortcut("f4", "Clocks", Go("clocks"))
        self.shortcuts = (Shortcut("f3", "Scene", Go("scene")), fourth)

    def for_phones(self) -> PhoneParts:
        return GenericPhone(self.wizard(), self.sheet)

    def wizard(self) -> Wizard[GenericPc]:
        return creation.wizard(self.parts)

    def still_to_choose(self, view: View, who: Character) -> Sequence[str]:
        return self.wizard().unfinished(view, who)

    def advancement(self, world: World, who: Character) -> Advancement:
        name, one = advancing.experience(world), advancing.an_advance(world)
        if advancing.is_due(world, who):
            return Advancement(True, f"{one} due, with {who.xp} {name}")
        if price := advancing.cost(world, who):
            return Advancement(False, f"{who.xp} of the {price} {name} for {one}")
        return Advancement(False, f"{who.xp} {name}")

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        npc = view.world.get(who.id, Npc)
        moves = [heading("Its moves"), *map(bullet, npc.moves)] if npc.moves else []
        return [*fields.rows(view, npc), *moves, *part_rows(view, npc, sheet.gear(view.world, npc))[1:]]

    def glance(self, view: View, who: Character) -> Sequence[Row]:
        world, pc = view.world, view.world.get(who.id, GenericPc)
        first = next((field.shown(world, pc) for field in values.fields_that_are(TextField, world, pc)), "")
        last = f" · {self.parts.column} {self.parts.cell(world, pc)}" if self.parts.column else ""
        ties = [(f.name, text) for f in ties_of(world, pc) if (text := f.shown(world, pc))]
        now = [Span(text, "good") for text in self.parts.just_now(world, pc)]
        found = [
            row(Span(" · ".join(filter(None, (pc.playbook_name, first))), "dim"), clip=True),
            row(Span(sheet.stats_line(world, pc), "bold"), DOT, f"xp {pc.xp}{last}", clip=True),
            *(row(Span(f"{name} ", "dim"), text, clip=True) for name, text in ties[:2]),
            row(*dotted([*self.members.notes(world, pc), *now]), clip=True),
        ]
        return [each for each in found if each.text]

    def sheet(self, world: World, who: Character) -> Sheet:
        return sheet.describe(world, world.get(who.id, GenericPc), self.parts)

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

"""What Mythos World adds to the screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from mc_console.games.generic.parts import Parts
from mc_console.games.generic.views import GenericViews
from mc_console.games.mythos_world import evening, scene, sheet
from mc_console.games.mythos_world.phone import MythosPhone
from mc_console.games.mythos_world.retelling import RETELLING
from mc_console.games.shared.sheet import part_rows
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import Section, Shortcut
from mc_console.view.common.projection import Projection
from mc_console.view.common.recap_style import RecapStyle
from mc_console.view.common.rows import BLANK, Action, Do, Fill, Go, Row, Span, heading, row
from mc_console.view.common.sheets import SheetEntry, SheetPart
from mc_console.view.moves import business
from mc_console.view.moves.business import drop_line
from mc_rules.campaign import clocks
from mc_rules.core.business import Offer
from mc_rules.core.entities import Threat
from mc_rules.core.state import World
from mc_rules.core.words import capital
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.mythos_world import naming, scenes
from mc_rules.games.mythos_world.entities import Horror, Investigator, MythosScene
from mc_rules.story.scenes import title

if TYPE_CHECKING:
    from mc_console.view.common.phone_parts import PhoneParts

SCENE = Pane(
    scene.title,
    "The danger, the threats who are here, and the fears that are resisted. + and - change the danger. "
    "Enter on a threat attacks or faces it. A new scene ends the encounter.",
    scene.rows,
)
SCENE_PAGE = replace(SCENE, rows=scene.page_rows)


class MythosParts(Parts):
    column, details = "money", "Means"

    def cell(self, world: World, who: GenericPc) -> str:
        return sheet.purse(world.get(who.id, Investigator))

    def marks(self, world: World, who: GenericPc) -> Sequence[Span]:
        return [sheet.brief(each) for each in sheet.worst_first(world.get(who.id, Investigator))]

    def just_now(self, world: World, who: GenericPc) -> Sequence[str]:
        return [scenes.describe(world, fear) for fear in scenes.resisted_by(world, who)]

    def beside_fields(self, world: World, who: GenericPc) -> Sequence[SheetPart]:
        return [sheet.money_part(world, world.get(who.id, Investigator))]

    def headed(self, world: World, who: GenericPc) -> Sequence[SheetPart]:
        resisted = tuple(SheetEntry(capital(text)) for text in self.just_now(world, who))
        conditions = sheet.condition_part(world.get(who.id, Investigator))
        return [conditions, SheetPart("status", "Just now", resisted, "list")]

    def end_steps(self, view: View) -> Sequence[Step]:
        return evening.end_steps(view)


class MythosViews(GenericViews):
    parts = MythosParts()
    retelling = RETELLING
    has_clocks = has_letters = False
    recap = RecapStyle(
        unbanded_groups=("harm",),
        every_time=("improvement", "condition"),
        latest_only=("money", "connection"),
    )

    def __init__(self) -> None:
        super().__init__("Connections")
        self.scene = SCENE
        self.pages = {**self.pages, "scene": lambda view, about: SCENE_PAGE}
        self.pages["connections"] = self.pages.pop("ties")
        self.shortcuts = (self.shortcuts[0], Shortcut("f4", "Connections", Go("connections")))

    def for_phones(self) -> PhoneParts:
        return MythosPhone(self.wizard(), self.sheet)

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        if offer.kind != naming.NAMING:
            return super().offer_actions(view, offer)
        name_it = Fill(f"{view.name(offer.who)} condition", (("condition", offer.what),), ("name",))
        return [("name it", name_it), ("leave it so", Do(drop_line(offer)))]

    def in_scene(self, world: World) -> bool:
        return scene.is_tense(world)

    def own_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        return scene.threat_numbers(world.get(who.id, Horror))

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        return [
            *super().threat_details(view, who),
            *part_rows(view, who, sheet.condition_part(view.world.get(who.id, Horror)))[1:],
        ]

    def outstanding(self, world: World) -> Sequence[Section]:
        playing = world.in_play(Investigator)
        tense = [scene for scene in world.all(MythosScene) if scene.danger]
        ailing = [
            f"{who.name}: {', '.join(sheet.conditions_in_words(who))}" for who in playing if who.conditions
        ]
        return [
            ("Danger", [f"{title(world, each) or 'The scene'}: danger {each.danger}" for each in tense]),
            ("Conditions", ailing),
            *super().outstanding(world),
            ("Out of money", [who.name for who in playing if who.paid is not None and not who.money]),
        ]

    def mending(self, view: View) -> Sequence[tuple[str, Sequence[Row]]]:
        everyone: list[Investigator | Horror] = [*view.world.all(Investigator), *view.world.all(Horror)]
        ailing = [who for who in everyone if who.conditions and clocks.is_running(who)]
        own = [(who.name, part_rows(view, who, sheet.condition_part(who))[1:]) for who in ailing]
        return [*own, ("Rests to settle", business.open_roll_rows(view)), *super().mending(view)]

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        where = [heading("Scene"), row(*scene.danger_spans(seen.world)), *scene.fear_rows(seen.world)]
        return [*super().for_players(seen, width), BLANK, *where]


VIEWS = MythosViews()

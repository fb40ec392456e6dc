"""What Mythos World adds to a player's phone."""

from collections.abc import Sequence

from mc_console.fields.faces import face_of
from mc_console.fields.sheet_groups import as_value
from mc_console.games.generic.phone import GenericPhone, earning
from mc_console.games.mythos_world.sheet import condition_part
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import World
from mc_rules.games.generic.format import pack
from mc_rules.games.mythos_world import scenes
from mc_rules.games.mythos_world.content import END_SESSION
from mc_rules.games.mythos_world.entities import Horror, Investigator, rank

_DANGER_BOXES = 5


class MythosPhone(GenericPhone):
    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        conditions = condition_part(world.get(who.id, Investigator)).entries
        ailing = [as_value(each)._replace(note="") for each in conditions]
        return [*ailing, *super().glance(world, who)]

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        injuries = sorted(world.get(who.id, Horror).conditions, key=lambda each: -rank(each.level))
        hurt = [SheetValue(f"{each.level} injury", tone="warn") for each in injuries]
        return [*hurt, *super().threat(world, who)]

    def scene(self, world: World) -> Sequence[Group]:
        danger = scenes.current(world).danger
        gauge = SheetValue(
            "Danger", tone="bad" if danger > 2 else "warn", boxes=(danger, max(danger, _DANGER_BOXES))
        )
        return [Group("", [gauge] if danger else [])]

    def ending(self, player: Player) -> list[Question]:
        field = pack(player.world).of_pcs["connection"]
        ties = face_of(field).own_form(player, "end:ties", "checklists")
        asked = earning(player, "end:experience", "Experience", player.world.move(END_SESSION).options)
        if not (ties and ties.fields):
            return [asked]
        return [asked, ties._replace(text="Change any that this session changed, or send them as they are.")]

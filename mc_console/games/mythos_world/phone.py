"""What Mythos World adds to a player's phone."""

from collections.abc import Sequence

from mc_console.fields import sheet_fields
from mc_console.games.generic.phone import GenericPhone, earning
from mc_console.games.mythos_world.sheet import TONES, worst_first
from mc_console.view.asking import forms, making_moves
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.games.generic.format import pack
from mc_rules.games.mythos_world import conditions, money, scenes
from mc_rules.games.mythos_world.content import END_SESSION
from mc_rules.games.mythos_world.entities import LEVELS, Investigator, rank

_DANGER_BOXES = 5


def _conditions(who: Investigator) -> list[SheetValue]:
    return [
        SheetValue(
            each.name, "", conditions.describe(each), TONES[each.level], (rank(each.level), len(LEVELS))
        )
        for each in worst_first(who)
    ]


class MythosPhone(GenericPhone):
    def own_groups(self, player: Player) -> list[Group]:
        world, who = player.world, player.world.get(player.who.id, Investigator)
        resisted = [
            SheetValue(scenes.describe(world, fear).capitalize()) for fear in scenes.resisted_by(world, who)
        ]
        boxes = [
            SheetValue("", str(n), "checked", "accent")
            if n in who.money
            else SheetValue("", str(n), "empty", "dim")
            for n in money.boxes(world, who)
        ]
        trade = [each for word in ("buy", "receive", "pay") for each in _trading(player, word)]
        return [Group("Conditions", [*_conditions(who), *resisted]), Group("Money", boxes, "tiles", trade)]

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        ailing = [each._replace(note="") for each in _conditions(world.get(who.id, Investigator))]
        return [*ailing, *super().glance(world, who)]

    def scene(self, world: World) -> Sequence[Group]:
        danger = scenes.current(world).danger
        gauge = SheetValue(
            "Danger", tone="bad" if danger > 2 else "warn", boxes=(danger, max(danger, _DANGER_BOXES))
        )
        return [Group("", [gauge] if danger else [])]

    def ending(self, player: Player) -> list[Question]:
        field = pack(player.world).of_pcs["connection"]
        ties = sheet_fields.tying(player, "end:ties", field, "checklists")
        asked = earning(player, "end:experience", "Experience", player.world.move(END_SESSION).options)
        return [asked, *([ties] if ties.fields else [])]


def _trading(player: Player, word: str) -> list[Question]:
    """Menus leave `buy` and `receive` to the list of moves, so they are asked for as moves."""
    if word not in player.world.content.moves:
        return forms.asking(player, word)
    return [making_moves.question(player, player.world.move(word))]

"""The parts of a player's phone that every game has."""

from collections.abc import Callable, Sequence
from typing import Generic

from mc_console.fields import sheet_fields, sheet_groups
from mc_console.games.shared import choices
from mc_console.games.shared.creation import Wizard
from mc_console.view.common.phone_parts import Group, PhoneParts, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_console.view.common.sheets import Sheet
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import C, World
from mc_rules.sheet import values


class SheetPhone(PhoneParts, Generic[C]):
    takes_any_playbook = False

    def __init__(self, wizard: Wizard[C], describe: Callable[[World, Character], Sheet]) -> None:
        self.wizard, self.describe = wizard, describe

    def new_character(self, world: World) -> Question:
        return choices.new_character(world, self.takes_any_playbook)

    def creation(self, player: Player) -> Sequence[Question]:
        return self.wizard.questions(player)

    def playbook(self, world: World, who: Character) -> str:
        return values.playbook_name(world, who)

    def sheet(self, player: Player) -> Sequence[Group]:
        return sheet_groups.groups(player, self.describe(player.world, player.who))

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        return sheet_fields.public_facts(world, who)

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        return sheet_fields.public_facts(world, who)

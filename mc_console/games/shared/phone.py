"""The parts of a player's phone that every game has."""

from collections.abc import Sequence
from typing import Generic

from mc_console.fields import sheet_fields
from mc_console.games.shared import choices
from mc_console.games.shared.creation import Wizard
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Group, PhoneParts, Player, SheetValue
from mc_console.view.common.questions import Field, Question
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import C, World
from mc_rules.core.words import signed
from mc_rules.moves import traits
from mc_rules.sheet import values


def stats(player: Player, highlighted: Sequence[str] = ()) -> Group:
    def fact(stat: str) -> SheetValue:
        plain = SheetValue(game.stat_name(stat), signed(player.who.stats.get(stat, 0)))
        return plain._replace(note="highlighted", tone="accent") if stat in highlighted else plain

    game = player.world.game
    return Group(game.words.stats_title, [fact(stat) for stat in game.stats], "tiles")


def switches(player: Player) -> list[SheetValue]:
    """Those that their moves depend on."""
    found = []
    for switch in traits.switches_of(player.world, player.who):
        on = player.world.switched(player.who, switch.id)
        field = Field(switch.id, "switch", switch.name, value=on, note=switch.text)
        ask = forms.setting(player, f"switch:{switch.id}", switch.name, [field])
        found.append(SheetValue(switch.name, "yes" if on else "no", tone="accent" if on else "dim", ask=ask))
    return found


def buttons(player: Player, *verbs: str) -> list[Question]:
    """The forms of whichever of these verbs apply just now."""
    return [each for word in verbs for each in forms.asking(player, word)]


class SheetPhone(PhoneParts, Generic[C]):
    takes_any_playbook = False

    def __init__(self, wizard: Wizard[C]) -> None:
        self.wizard = wizard

    def new_character(self, world: World) -> Question:
        return choices.new_character(world, self.takes_any_playbook)

    def creation(self, player: Player) -> Sequence[Question]:
        return self.wizard.questions(player)

    def playbook(self, world: World, who: Character) -> str:
        return values.playbook_name(world, who)

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        return sheet_fields.public_facts(world, who)

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        return sheet_fields.public_facts(world, who)

"""The parts of a player's phone that every game has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from mc_console.fields import sheet_fields, sheet_groups
from mc_console.games.shared import choices
from mc_console.games.shared.creation import Wizard
from mc_console.view.common.phone_parts import Group, PhoneParts, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_console.view.common.sheets import Sheet
from mc_rules.battle.entities import BaseExchange
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import C, World
from mc_rules.sheet import values


def _with_forms(group: Group, own: Mapping[str, Question]) -> Group:
    facts = [fact._replace(ask=own.get(fact.ask.id, fact.ask)) if fact.ask else fact for fact in group.facts]
    return group._replace(facts=facts, asks=[own.get(each.id, each) for each in group.asks])


class SheetPhone(PhoneParts, Generic[C]):
    takes_any_playbook = False

    def __init__(self, wizard: Wizard[C], describe: Callable[[World, Character], Sheet]) -> None:
        self.wizard, self.describe = wizard, describe

    def new_character(self, world: World) -> Question:
        return choices.new_character(world, self.takes_any_playbook)

    def creation(self, player: Player) -> Sequence[Question]:
        steps = self.wizard.questions(player)
        if choices.are_stats_settled(player):
            return [step for step in steps if step.id != choices.STATS_STEP]
        return steps

    def playbook(self, world: World, who: Character) -> str:
        return values.playbook_name(world, who)

    def own_forms(self, player: Player) -> Sequence[Question]:
        """Returns forms that are written for a phone. Each stands in for the sheet's form of the same id."""
        return ()

    def sheet(self, player: Player) -> Sequence[Group]:
        own = {form.id: form for form in self.own_forms(player)}
        groups = sheet_groups.groups(player, self.describe(player.world, player.who))
        return [_with_forms(group, own) for group in groups]

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        return sheet_fields.public_facts(world, who)

    def fight(self, world: World, who: Character | None) -> Sequence[Group]:
        """Lists the blows that are on their way to a PC. Their sums are the MC's until they land."""
        if who is None:
            return []
        note, facts = f"The {world.game.mc} has yet to settle it.", []
        for each in world.all(BaseExchange):
            side = each.side_of(who.id)
            if side and side.who == who.id and not side.strikes:
                facts.append(SheetValue(f"A blow from {world.name(each.facing(side).who)}", note=note))
        return [Group("Coming at you", facts)]

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        return sheet_fields.public_facts(world, who)

"""Mythos World, as the common rules see it."""

from collections.abc import Iterable
from typing import Any

from mc_rules.campaign import presence
from mc_rules.core.business import Roll
from mc_rules.core.dice import Band, shown
from mc_rules.core.entities import Campaign, Entity, Someone, Threat
from mc_rules.core.game import COMMON_GROUPS, Access, HouseRule
from mc_rules.core.own_words import Words
from mc_rules.core.pack_format import Content, Option, Result
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.core.terms import Term
from mc_rules.games.generic.charter import About, Charter, Limits, Stat
from mc_rules.games.generic.game import GenericGame
from mc_rules.games.mythos_world import conditions, money, moves, naming, resting, scenes
from mc_rules.games.mythos_world.content import CON, STATS, MythosContent
from mc_rules.games.mythos_world.effects import EFFECTS, LEVEL_WORDS
from mc_rules.games.mythos_world.entities import (
    CONTAGION,
    SORTS,
    Condition,
    Horror,
    Investigator,
    MythosScene,
    Resisted,
)
from mc_rules.moves.rolling import COMMON_TAGS
from mc_rules.sheet.game import SheetGame

CHARTER = Charter(
    game=About(name="Mythos World", stat_limits=Limits(max=2)),
    words=Words(mc="GM", playbook="profession", stat="attribute"),
    stats={stat: Stat(name=stat.upper()) for stat in STATS},
)
TRAITS = {**SheetGame.traits, "severity": "the `attack` injury of the moves named is `amount` levels worse"}
TAGS = {**COMMON_TAGS, "npc": "it is made on NPCs, and warns if its target is a PC"}
# The game's own moves are all basic. The pack format lets homebrew moves be filed under the rest.
GROUPS: dict[str, Access] = {
    **COMMON_GROUPS,
    **dict.fromkeys(("harm", "commerce", "battle", "subterfuge", "mounted"), "everyone"),
    "trapping": "taken",
    "special": "given",
}
HOUSE_RULES = {money.BOXES: HouseRule("Money boxes on a sheet", 5, 2, 10)}


class MythosWorld(GenericGame):
    content = MythosContent
    entities = (Campaign, Investigator, Horror, MythosScene, Resisted)
    # In this game's packs, `battle` means a scene.
    triggers = (*GenericGame.triggers, "battle")
    durations = (*GenericGame.durations, "battle")
    on_paper = (MythosScene,)
    hurting = ("harm", "condition")
    public = (MythosScene, Resisted)
    standing = (*GenericGame.standing, "conditions")
    clocks_count = True
    effects = EFFECTS
    traits = TRAITS
    tags = TAGS
    house_rules = HOUSE_RULES

    def __init__(self) -> None:
        super().__init__(CHARTER, "mythos-world")
        self.groups = GROUPS

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        common = super().vocabulary(content)
        own: dict[str, list[str]] = {
            "level": list(LEVEL_WORDS),
            "condition": list(SORTS),
            "span": ["encounter", "session"],
        }
        return common | own | {"roll": [*common["roll"], CON]}

    def own_words(self) -> set[str]:
        return {*SheetGame.own_words(self), CON, *SORTS} - {"xp"}

    def field_term(self, world: World, roll: Roll, name: str) -> Term | None:
        if name == CON:
            return Term(world.get(roll.who, Investigator).con(roll.other), "CON")
        return super().field_term(world, roll, name)

    def unlifted(self, world: World, roll: Roll) -> tuple[int, Band]:
        return moves.score(world, roll)

    def waiting_aid(self, amount: int) -> str:
        changes = (f"{shown(was)} as {shown(now)}" for was, now in moves.shifts(amount).items())
        return f"next roll counts {', '.join(changes) or 'as it falls'}"

    def stat_name(self, stat: str) -> str:
        return "CON" if stat == CON else super().stat_name(stat)

    def session_starts(self, play: Play) -> None:
        super().session_starts(play)
        money.tell_of_empty_boxes(play)

    def session_ends(self, play: Play) -> None:
        super().session_ends(play)
        for who in play.in_play(Investigator):
            conditions.run_their_course(play, who)

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        naming.clear_answered(play)
        super().after_step(play, arguments)

    def changes_scene(self, play: Play, who: Someone, old: Scene | None, new: Scene | None) -> None:
        scenes.change_encounter(play, who, old, new)

    def seen_of(self, world: World, who: Threat) -> dict[str, Any]:
        """Returns how bad each injury is. What they are called, and whatever else ails it, may be prep."""
        assert isinstance(who, Horror)
        if not who.is_a_being:  # The players' lists tell a disease from a person.
            return {"kind": CONTAGION}
        if not presence.shows_hurt(world, who):
            return {}
        levels = [each.level for each in who.conditions if each.sort == "injury"]
        return {"conditions": [Condition(sort="injury", name="Injury", level=level) for level in levels]}

    def turn_the_page(self, play: Play) -> None:
        super().turn_the_page(play)
        play.delete(*play.all(Resisted))

    def seen_part(self, world: World, entity: Entity) -> Entity | None:
        if not isinstance(entity, Investigator):
            return super().seen_part(world, entity)
        known = [conditions.as_players_know(each) for each in entity.conditions]
        return entity.model_copy(update={"conditions": known})

    def belongings(self, world: World, who: Someone) -> list[str]:
        has_money = isinstance(who, Investigator) and who.money
        own = [f"money of Value {money.describe(world.get(who.id, Investigator))}"] if has_money else []
        return super().belongings(world, who) + own

    def options(self, world: World, roll: Roll) -> tuple[Option, ...] | None:
        return resting.options(world, roll) if roll.move == resting.REST else None

    def picks_allowed(self, world: World, roll: Roll, result: Result) -> int:
        return len(resting.undecided(roll)) if roll.move == resting.REST else result.picks


GAME = MythosWorld()

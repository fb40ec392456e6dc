"""Mythos World, as the common rules see it."""

from mc_rules.core.dice import Band, shown
from mc_rules.core.entities import Campaign, Character, Roll, Someone
from mc_rules.core.game import COMMON_GROUPS, Access, Game, HouseRule
from mc_rules.core.pack_format import Content, Option, Result
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.mythos_world import gear, money, moves, resting, sheets
from mc_rules.games.mythos_world.content import ANY, CON, STATS, MythosContent
from mc_rules.games.mythos_world.effects import EFFECTS, LEVEL_WORDS
from mc_rules.games.mythos_world.entities import SORTS, Horror, Investigator, Resisted, Scene
from mc_rules.moves.rolling import COMMON_TAGS
from mc_rules.moves.traits import COMMON_TRAITS
from mc_rules.sheet.game import SheetGame

TRAITS = {**COMMON_TRAITS, "severity": "the `attack` injury of the moves named is `amount` levels worse"}
TAGS = {**COMMON_TAGS, "npc": "it is made on NPCs, and warns if its target is a PC"}
# The game's own moves are all basic. The pack format lets homebrew moves be filed under the rest.
GROUPS: dict[str, Access] = {
    **COMMON_GROUPS,
    **dict.fromkeys(("harm", "commerce", "battle", "subterfuge", "mounted"), "everyone"),
    "trapping": "taken",
    "special": "given",
}
HOUSE_RULES = {money.BOXES: HouseRule("Money boxes on a sheet", 5, 2, 10)}


class MythosWorld(SheetGame):
    id = "mythos-world"
    name = "Mythos World"
    mc = "GM"
    stats = STATS
    content = MythosContent
    entities = (Campaign, Investigator, Horror, Scene, Resisted)
    groups = GROUPS
    # In this game's packs, `battle` means a scene.
    triggers = (*Game.triggers, "battle")
    durations = (*Game.durations, "battle")
    on_paper = (Scene,)
    public = (Scene, Resisted)
    effects = EFFECTS
    traits = TRAITS
    tags = TAGS
    house_rules = HOUSE_RULES

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        return {
            **super().vocabulary(content),
            "roll": [*STATS, CON, ANY],
            "level": list(LEVEL_WORDS),
            "condition": list(SORTS),
            "span": ["encounter", "session"],
        }

    def score(self, world: World, roll: Roll) -> tuple[int, Band]:
        return moves.score(roll)

    def waiting_aid(self, amount: int) -> str:
        changes = (f"{shown(was)} as {shown(now)}" for was, now in moves.shifts(amount).items())
        return f"next roll counts {', '.join(changes) or 'as it falls'}"

    def stat_name(self, stat: str) -> str:
        return "the attribute that fits" if stat == ANY else stat.upper()

    def mark_experience(self, play: Play, who: Character, amount: int, why: str) -> None:
        sheets.mark_experience(play, play.get(who.id, Investigator), amount, why)

    def belongings(self, world: World, who: Someone) -> list[str]:
        tied = [pc for pc in world.all(Investigator) if any(each.to == who.id for each in pc.connections)]
        found = [f"{pc.name}'s connection" for pc in tied]
        if isinstance(who, Investigator) and who.money:
            found.append(f"money of Value {money.describe(who)}")
        return found + ([listed(who.gear)] if isinstance(who, gear.Carrier) and who.gear else [])

    def on_stage(self, world: World) -> dict[int, bool]:
        return {each.to: False for pc in world.all(Investigator) for each in pc.connections}

    def options(self, world: World, roll: Roll) -> tuple[Option, ...] | None:
        return resting.options(world, roll) if roll.move == resting.REST else None

    def picks_allowed(self, world: World, roll: Roll, result: Result) -> int:
        return len(resting.undecided(roll)) if roll.move == resting.REST else result.picks


GAME = MythosWorld()

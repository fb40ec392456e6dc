"""What a Fallen Empires pack holds beyond the common format."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, get_args

from pydantic import Field

from mc_rules.core.pack_format import Amount, Definition, Effect, Few, PackModel, Prose, Title, Word
from mc_rules.core.state import World
from mc_rules.sheet.format import SheetContent
from mc_rules.sheet.playbooks import CommonPlaybook

STATS = ("cool", "hard", "hot", "sharp", "weird")
HIGHEST_STAT = 3
HX = "hx"

Distance = Literal[
    "range", "long-throw", "thrown", "field", "hand-to-hand", "infighting", "brawling", "intimate"
]
DISTANCES: tuple[Distance, ...] = get_args(Distance)
"""Far to near."""
Occasion = Literal["aimed", "waylay", "mounted", "vs-mounted"]
Deadly = Literal[Distance, Occasion]
Range = Literal["reach", "thrown", "ranged"]
WeaponTag = Literal["ap", "area", "slow", "sure"]
"""`sure` is the sheets' "+1 to roll"."""
Size = Literal["individual", "small", "medium", "large"]
SIZES: tuple[Size, ...] = get_args(Size)


class Choices(PackModel):
    """A list on a sheet, and how many to choose from it."""

    name: Title
    choose: Few = Field(default=1, description="How many to choose.")
    up_to: Few = Field(default=0, description="The most, where the sheet gives a range.")
    items: tuple[Title, ...]


class Gear(Definition):
    kind: Literal["weapon", "armor", "thing"] = "weapon"
    range: Range = "reach"
    deadly: tuple[Deadly, ...] = ()
    tags: tuple[WeaponTag, ...] = ()
    armor: Few = 0
    worn: bool = Field(
        default=True, description="False for armor such as a spell, used only where it is better."
    )
    details: tuple[Choices, ...] = Field(
        default=(), description="An item that is a deadly word or a tag applies it."
    )


class MountKind(Definition):
    fast: Amount = 0
    strong: Amount = 0
    hungry: Few = 0
    harm: Few = 2
    armor: Few = 0
    traits: tuple[Title, ...] = ()


class Features(PackModel):
    """A holding's starting point, or what an option changes. Numbers add; words replace."""

    people: Prose = ""
    fortune: Amount = 0
    keep: Amount = 0
    defences: Amount = 0
    stables: Amount = 0
    gifts: tuple[Word, ...] = Field(default=(), description="What plenty brings besides keep.")
    wants: tuple[Word, ...] = ()
    ends_wants: tuple[Word, ...] = ()
    size: Size | None = Field(default=None, description="Its band's size. With none, it has no band.")
    harm: Amount = 0
    armor: Amount = 0
    qualities: tuple[Word, ...] = Field(default=(), description="Its band's tags.")
    ends_qualities: tuple[Word, ...] = ()
    mounted: bool = False


class Feature(Features):
    word: Word = Field(description="Unique within the holding.")
    text: Prose
    opposes: tuple[Word, ...] = ()

    @property
    def counts(self) -> bool:
        """Tells whether it changes the holding, and does not just describe it."""
        return any(getattr(self, name) for name in Features.model_fields)


class FeatureList(PackModel):
    name: Title
    choose: Few
    options: tuple[Feature, ...]


HoldingKind = Literal["followers", "stronghold", "war-band", "space"]


class HoldingPlan(Definition):
    kind: HoldingKind
    start: Features = Field(default_factory=Features)
    lists: tuple[FeatureList, ...] = ()
    lists_from: Word = Field(default="", description="Another holding whose lists this one uses.")


class HistoryQuestion(PackModel):
    text: Prose
    hx: int = Field(ge=-2, le=3)


class Improvement(PackModel):
    text: Prose
    effects: tuple[Effect, ...] = ()
    asks: Literal[
        "nothing", "own-move", "other-move", "trappings", "ally", "option", "erase-option",
        "any-stat", "retire", "second-character", "playbook", "advance", "advance-rest",
    ] = "nothing"  # fmt: skip
    count: Few = Field(default=1, description="How many trappings, options or moves it asks for.")
    holding: HoldingKind | None = Field(default=None, description="Whose option it adds or erases.")


class Playbook(CommonPlaybook):
    looks: tuple[tuple[Title, ...], ...] = Field(
        default=(), description="Rows of words; one is chosen from each."
    )
    stats: tuple[tuple[Amount, Amount, Amount, Amount, Amount], ...] = Field(
        default=(), description="Stat lines: cool, hard, hot, sharp, weird."
    )
    keep: Few = 0
    choose: Few = 2
    gear: tuple[Choices, ...] = Field(default=(), description="Lists of gear or trappings, by id.")
    on_take: tuple[Effect, ...] = Field(default=(), description="What it starts with: devotion, holdings.")
    mount: bool = False
    lives_at_home: bool = Field(
        default=False, description="It owes no lifestyle while the switch `home` is on."
    )
    work: tuple[Prose, ...] = Field(default=(), description="Ways to earn keep.")
    learn_first: tuple[Word, ...] = Field(
        default=(), description="The common moves that its player needs most."
    )
    history: tuple[HistoryQuestion, ...] = ()
    history_default: tuple[Amount, ...] = Field(
        default=(), description="For everyone else. With two, the player picks."
    )
    special: Word = ""
    improvements: tuple[Improvement, ...] = Field(
        default=(), description="Its own. The common six follow them."
    )

    def stat_lines(self, stats: Sequence[str]) -> list[dict[str, int]]:
        return [dict(zip(stats, line, strict=True)) for line in self.stats]


class FallenContent(SheetContent):
    playbooks: dict[str, Playbook] = Field(default_factory=dict)
    gear: dict[str, Gear] = Field(default_factory=dict)
    weapon_words: dict[Range, tuple[Word, ...]] = Field(
        default_factory=dict, description="By range: words that make unknown gear a weapon."
    )
    mounts: dict[str, MountKind] = Field(default_factory=dict)
    mount_looks: tuple[Title, ...] = ()
    holdings: dict[str, HoldingPlan] = Field(default_factory=dict)
    requirements: dict[str, Definition] = Field(default_factory=dict, description="For a ceremonial project.")
    late_improvements: tuple[Improvement, ...] = ()

    def effects(self) -> Iterator[tuple[str, Effect]]:
        yield from super().effects()
        for key, playbook in self.playbooks.items():
            earned = (effect for each in playbook.improvements for effect in each.effects)
            yield from ((f"playbooks.{key}", effect) for effect in (*playbook.on_take, *earned))
        yield from (("late_improvements", e) for each in self.late_improvements for e in each.effects)

    def references(self) -> Iterator[tuple[str, str, str]]:
        yield from super().references()
        for key, playbook in self.playbooks.items():
            entry = f"playbooks.{key}"
            yield from ((entry, move, "move") for move in (*playbook.learn_first, playbook.special))
            yield from ((entry, item.lower(), "item") for each in playbook.gear for item in each.items)
        for key, plan in self.holdings.items():
            yield f"holdings.{key}", plan.lists_from, "holding"

    @property
    def known_playbooks(self) -> Mapping[str, Playbook]:
        return self.playbooks

    def playbook(self, key: str) -> Playbook:
        """Returns a playbook by its key. It never fails, since a character keeps one whose pack has gone."""
        return self.playbooks.get(key) or Playbook(id=key, name=key.replace("-", " ").capitalize() or "?")

    def lists_of(self, key: str) -> tuple[FeatureList, ...]:
        plan = self.holdings.get(key)
        return self.holdings.get(plan.lists_from, plan).lists if plan else ()


def pack(world: World) -> FallenContent:
    assert isinstance(world.content, FallenContent)
    return world.content

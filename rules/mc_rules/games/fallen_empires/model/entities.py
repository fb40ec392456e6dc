"""What a Fallen Empires campaign is made of. A change of shape here needs a save migration."""

from typing import Literal

from pydantic import Field

from mc_rules.battle.entities import BaseExchange, BaseSide, Battle, Pair
from mc_rules.core.business import Business, Clash
from mc_rules.core.entities import (
    Character,
    Count,
    Id,
    Model,
    Name,
    Number,
    Part,
    Someone,
    Text,
    Threat,
    empty,
)
from mc_rules.core.terms import Term
from mc_rules.games.fallen_empires.model.content import Deadly, Distance, HoldingKind, Range, Size, WeaponTag


def words_of(look: str) -> list[str]:
    """Splits a look at its commas."""
    return [word for word in map(str.strip, look.split(",")) if word]


class Item(Part):
    """Gear as it is carried: a copy, so that it outlives the pack that it came from."""

    name: Name
    key: Text = ""
    kind: Literal["weapon", "armor", "thing"] = "weapon"
    range: Range = "reach"
    deadly: list[Deadly] = Field(default_factory=empty)
    tags: list[WeaponTag] = Field(default_factory=empty)
    armor: Count = 0
    worn: bool = True
    look: Text = ""


class Mount(Part):
    kind: Name
    fast: Number = 0
    strong: Number = 0
    hungry: Count = 0
    harm: Count = 2
    armor: Count = 0
    wounds: Count = 0
    look: Text = ""


class Need(Model):
    text: Text
    met: bool = False


class Project(Model):
    name: Name
    needs: list[Need] = Field(default_factory=empty)
    done: bool = False


class Holding(Model):
    """Followers, a stronghold, a war-band or a ceremonial space."""

    kind: HoldingKind
    plan: Text
    name: Name
    options: list[Text] = Field(default_factory=empty)
    extra_options: Count = 0
    people: Text = ""
    fortune: Number = 0
    keep: Number = 0
    defences: Number = 0
    stables: Number = 0
    gifts: list[Text] = Field(default_factory=empty)
    wants: list[Text] = Field(default_factory=empty)
    in_want: list[Text] = Field(default_factory=empty)
    plenty: bool = False
    income: Count = 0
    decided: Id | None = None
    """The session in which plenty and want were last decided."""
    decided_in: Id = 0
    """The entry whose roll decided them."""
    notables: Text = ""
    losses: Count = 0
    band: Id | None = None
    projects: list[Project] = Field(default_factory=empty)


Provision = Literal["paid", "home", "unpaid", "patron", "approach", "work", "without"]


class Lifestyle(Model):
    level: Count
    how: Provision
    cost: Count = 0
    payer: Id | None = None


class Fighter(Someone):
    armor: Count = 0
    wounds: Count = 0
    gear: list[Item] = Field(default_factory=empty)
    wielding: Text = ""
    mount: Mount | None = None
    riding: bool = False
    harmed: Id = 0
    """The entry in which they last suffered harm."""

    @property
    def weapons(self) -> list[Item]:
        return [item for item in self.gear if item.kind == "weapon"]

    @property
    def in_hand(self) -> Item | None:
        return next(
            (item for item in self.gear if item.name == self.wielding and item.kind == "weapon"), None
        )


class Pc(Character, Fighter):
    playbook: Text
    stat_line: Count | None = None
    highlights: list[Text] = Field(default_factory=empty)
    erased: list[Text] = Field(default_factory=empty)
    """Highlights that are out until the next session."""
    hx: dict[Id, Number] = Field(default_factory=dict)
    keep: Count = 0
    devotion: Count = 0
    full_devotion: Count = 0
    acolyte: bool = False
    dying: bool = False
    comebacks: list[Text] = Field(default_factory=empty)
    improvements_due: Count = 0
    improvements: list[Text] = Field(default_factory=empty)
    advanced: list[Text] = Field(default_factory=empty)
    holdings: list[Holding] = Field(default_factory=empty)
    lifestyle: Lifestyle | None = None
    chose: Id | None = None
    """The session for which they last made their Hx choice."""
    band: Id | None = None
    leading: bool = False

    def holding(self, kind: str) -> Holding | None:
        return next((holding for holding in self.holdings if holding.kind == kind), None)

    @property
    def wants(self) -> list[str]:
        return list(dict.fromkeys(want for holding in self.holdings for want in holding.in_want))


class Foe(Threat, Fighter):
    """An NPC or a band, friend or foe. A band's wounds are its losses."""

    size: Size = "individual"
    harm: Count | None = None
    range: Range = "reach"
    leader: Id | None = None
    qualities: list[Text] = Field(default_factory=empty)
    stable: bool = False
    gave_way: bool = False
    """Whether they have fled or submitted since their wounds last changed."""

    @property
    def is_band(self) -> bool:
        return self.size != "individual"

    @property
    def is_plural(self) -> bool:
        return self.is_band or super().is_plural


class Debt(Business):
    """`who` owes `other`. With no amount, it is not a debt that keep can pay."""

    stored_as = "debt"
    amount: Count = 0
    why: Text = ""


class SpacedPair(Pair):
    distance: Distance | None = None
    """The distance that the MC has set. With none it is worked out from the weapons."""


class FallenBattle(Battle):
    pair_kind = SpacedPair

    pairs: list[SpacedPair] = Field(default_factory=empty)  # type: ignore[assignment]
    ground: Distance = "range"
    """The furthest distance that there is room for."""
    walls: dict[Id, Id] = Field(default_factory=dict)
    """For each defender, the PC whose stronghold they defend."""


class Side(BaseSide):
    bonus_names = BaseSide.bonus_names | {"bunched": "a bunched target", "by_mount": "the mount strikes"}

    lead: Id | None = None
    """The PC who fights with this band as a weapon."""
    aimed: bool = False
    waylay: bool = False
    bunched: bool = False
    """Its target is bunched."""
    by_mount: bool = False
    """Its mount strikes, with the mount's own harm rating."""
    kept: list[Term] = Field(default_factory=empty)
    """The terms of its blow that came from a battle which has since ended, or which one of the two left."""

    @property
    def actor(self) -> int:
        return self.who if self.lead is None else self.lead


class Exchange(BaseExchange[Side]):
    left_at: Distance | None = None
    """The distance between the two when they were last in a battle together, if they no longer are."""


class FreeForAll(Clash):
    stored_as = "free-for-all"
    rating: Count = 2
    members: list[Id] = Field(default_factory=empty)
    round: Count = 1
    takes_all: bool = False
    """Whether it is the whole battle, newcomers included, because the MC named nobody."""
    battle: Id | None = None
    """The battle that it is part of. One from an older save is part of the only battle there is."""
    kept: dict[Id, list[Term]] = Field(default_factory=dict)
    """For each member, the terms of their share that came from a battle which has since ended."""

    def involves(self, someone: int) -> bool:
        return someone in self.members

"""What a Fallen Empires campaign is made of. A change of shape here needs a save migration."""

from typing import Literal

from pydantic import Field

from mc_rules.core.business import Business, Clash
from mc_rules.core.entities import (
    Character,
    Count,
    Entity,
    Id,
    Model,
    Name,
    Number,
    Someone,
    Text,
    Threat,
    empty,
)
from mc_rules.games.fallen_empires.model.content import Deadly, Distance, HoldingKind, Range, Size, WeaponTag


def words_of(look: str) -> list[str]:
    """A look is words that commas part."""
    return [word for word in map(str.strip, look.split(",")) if word]


class Item(Model):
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


class Mount(Model):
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

    @property
    def is_band(self) -> bool:
        return self.size != "individual"

    @property
    def is_plural(self) -> bool:
        return self.is_band


class Debt(Business):
    """`who` owes `other`. With no amount, it is not a debt that keep can pay."""

    stored_as = "debt"
    amount: Count = 0
    why: Text = ""


class Pair(Model):
    first: Id
    second: Id
    distance: Distance | None = None
    """Set by the MC. With none it is worked out from the weapons."""

    def joins(self, one: int, other: int) -> bool:
        return {one, other} == {self.first, self.second}


class Battle(Entity):
    stored_as = "battle"
    ground: Distance = "range"
    sides: dict[Id, Text] = Field(default_factory=dict)
    """Everyone in it, and the name of their side."""
    pairs: list[Pair] = Field(default_factory=empty)
    walls: dict[Id, Id] = Field(default_factory=dict)
    """Who defends whose stronghold."""
    toll: dict[Id, Number] = Field(default_factory=dict)
    offstage: list[Id] = Field(default_factory=empty)
    """Those of `sides` who fight where no PC can see."""

    @property
    def in_sight(self) -> dict[int, str]:
        return {id_: side for id_, side in self.sides.items() if id_ not in self.offstage}


class Side(Model):
    who: Id
    lead: Id | None = None
    """The PC who fights with this band as a weapon."""
    strikes: bool = True
    move: Text = ""
    aimed: bool = False
    waylay: bool = False
    bunched: bool = False
    """Its target is bunched."""
    by_mount: bool = False
    """Its mount strikes, with the mount's own harm rating."""
    harm: Number = 0
    armor: Number = 0
    changed: dict[str, Number] = Field(default_factory=dict)
    """The MC's own values for terms in what this side inflicts, by label."""

    @property
    def actor(self) -> int:
        return self.who if self.lead is None else self.lead


class Exchange(Clash):
    stored_as = "exchange"
    sides: tuple[Side, Side]

    def involves(self, someone: int) -> bool:
        return self.side_of(someone) is not None

    def side_of(self, someone: int) -> Side | None:
        return next((side for side in self.sides if someone in (side.who, side.lead)), None)

    def facing(self, side: Side) -> Side:
        return self.sides[1] if side is self.sides[0] else self.sides[0]


class FreeForAll(Clash):
    stored_as = "free-for-all"
    rating: Count = 2
    members: list[Id] = Field(default_factory=empty)
    round: Count = 1

    def involves(self, someone: int) -> bool:
        return someone in self.members

"""What a campaign is made of, in every game. A change of shape here needs a save migration."""

from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from mc_rules.core import limits
from mc_rules.core.dice import Band, Thrown
from mc_rules.core.pack_format import Move
from mc_rules.core.terms import Term
from mc_rules.core.words import clean

Id = Annotated[int, Field(ge=0, lt=2**53)]
Text = Annotated[str, Field(max_length=limits.LINE), AfterValidator(clean)]
Name = Annotated[str, Field(min_length=1, max_length=limits.NAME), AfterValidator(clean)]
Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]

IDS_PER_ENTRY = 100
CAMPAIGN_ID = 0


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Entity(Model):
    stored_as: ClassVar[str]
    id: Id = CAMPAIGN_ID

    @property
    def number(self) -> int:
        """The number of the log entry that made it. Entry numbers are never reused, so neither are ids."""
        return self.id // IDS_PER_ENTRY


class Campaign(Entity):
    stored_as = "campaign"
    name: Name
    game: Name
    session: Annotated[int, Field(ge=0, lt=2**31)] = 0
    phase: Literal["between", "start", "play", "end"] = "between"
    ended: Id | None = None
    house: dict[str, Count] = Field(default_factory=dict)
    packs: list[Text] = Field(default_factory=list)
    aliases: dict[Name, Name] = Field(default_factory=dict)
    """The table's own words, each with what it stands for."""


class Someone(Entity):
    """Anyone with a name. The removed are kept, so that an id in the log always finds its owner."""

    name: Name
    dead: bool = False
    removed: bool = False
    switches: dict[str, bool] = Field(default_factory=dict)
    acted: Id = 0
    since: Id = 0


class Character(Someone):
    stored_as = "character"
    stats: dict[str, Number] = Field(default_factory=dict)
    moves: list[Text] = Field(default_factory=list)
    raised: dict[str, dict[str, Number]] = Field(default_factory=dict)
    xp: Count = 0
    forward: Number = 0
    ongoing: Number = 0
    absent: bool = False
    retired: bool = False
    look: Text = ""
    goals: Text = ""
    equipment: Text = ""

    @property
    def in_play(self) -> bool:
        return not (self.dead or self.retired or self.removed)

    @property
    def here(self) -> bool:
        return self.in_play and not self.absent


HOURS = (0, 3, 6, 9, 10, 11, 12)


class Clock(Model):
    name: Name
    filled: Annotated[int, Field(ge=0, le=6)] = 0
    lines: Annotated[list[Text], Field(min_length=6, max_length=6)] = Field(default_factory=lambda: [""] * 6)

    @property
    def hour(self) -> int:
        return HOURS[self.filled]

    @property
    def inevitable(self) -> bool:
        return self.hour >= 9


class Threat(Someone):
    """An NPC or anything else that the MC has prepared. Each game adds its own numbers."""

    stored_as = "threat"
    kind: Text = ""
    impulse: Text = ""
    description: Text = ""
    cast: Text = ""
    stakes: list[Text] = Field(default_factory=list)
    links: list[Id] = Field(default_factory=list)
    place: Text = ""
    far: bool = False
    clocks: list[Clock] = Field(default_factory=list)
    ally: Text = ""
    away: bool = False
    pinned: bool = False


class CustomMove(Entity):
    stored_as = "custom-move"
    move: Move
    threat: Id | None = None
    letter_to: Id | None = None

    @property
    def key(self) -> str:
        return f"custom-{self.id}"


class Business(Entity):
    """Something unfinished that involves one or two people. It is deleted if either is removed."""

    who: Id
    other: Id | None = None

    def involves(self, someone: int) -> bool:
        return someone in (self.who, self.other)


class Aid(NamedTuple):
    """Help or interference. `source` is the helper's roll, which can itself be amended."""

    source: int
    amount: int
    label: str


class Pick(NamedTuple):
    place: int
    subject: int | None = None


class Roll(Business):
    """A move that `who` made at `other`. One that needs no dice has no `thrown`."""

    stored_as = "roll"
    move: Text
    stat: Text = ""
    via: Text = ""
    about: Text = ""
    """What the roll concerns, if that is not a character or a threat."""
    thrown: Thrown | None = None
    terms: list[Term] = Field(default_factory=list)
    aids: list[Aid] = Field(default_factory=list)
    total: int | None = 0
    """None where only the band was called."""
    band: Band = "10+"
    picks: list[Pick] = Field(default_factory=list)
    extra_picks: Count = 0
    spent: Count = 0
    granted: dict[str, int] = Field(default_factory=dict)
    facts: dict[str, int] = Field(default_factory=dict)
    amends: Id | None = None
    clash: Id | None = None
    open: bool = False
    applied: bool = False


class Clash(Entity):
    """Gathers several rolls and applies them together."""

    open: bool = True

    def involves(self, someone: int) -> bool:
        raise NotImplementedError


class Hold(Business):
    """Hold from `who`'s move, over `other`. With no `holder` it is the MC's."""

    stored_as = "hold"
    move: Text
    holder: Id | None
    left: Count
    band: Band
    source: Id


class Boon(Business):
    """A modifier that `who` can use later. If there is an `other`, it applies only against them."""

    stored_as = "boon"
    kind: Text
    amount: Number
    label: Text
    lasts: str = "once"
    """One of `Game.durations`."""
    source: Id | None = None


class Offer(Business):
    """A prompt for the table, such as a move to roll. Unlike an open roll, `ok` passes over it."""

    stored_as = "offer"
    kind: Text
    text: Text
    what: Text = ""
    facts: dict[str, int] = Field(default_factory=dict)
    source: Id | None = None
    lasts: str = "session"
    """`session`, `answered`, or a duration that the game ends itself."""


COMMON: tuple[type[Entity], ...] = (CustomMove, Roll, Hold, Boon, Offer)

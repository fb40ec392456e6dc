"""What a Mythos World campaign is made of. A change of shape here needs a save migration."""

from typing import Literal, get_args

from pydantic import Field

from mc_rules.core import story
from mc_rules.core.business import Business
from mc_rules.core.entities import Count, Id, Model, Name, Text, Tie, empty
from mc_rules.games.generic.entities import GenericPc, Npc

Level = Literal["minor", "moderate", "serious", "critical"]
LEVELS: tuple[Level, ...] = get_args(Level)
USUAL: Level = "moderate"
"""The level of an attack or a fright for which the GM names none."""
Sort = Literal["injury", "disorder", "disease"]
SORTS: tuple[Sort, ...] = get_args(Sort)
CONTAGION = "contagion"
"""The kind of threat that is a disease."""


def rank(level: str) -> int:
    """Returns a level's number, from 1 for minor up to 4 for critical."""
    return LEVELS.index(level) + 1


def level_at(number: int) -> Level | None:
    """Returns the level with a number. Below minor is gone, and nothing is worse than critical."""
    return LEVELS[min(number, len(LEVELS)) - 1] if number > 0 else None


class Condition(Model):
    sort: Sort
    name: Name
    level: Level
    permanent: bool = False
    most: Level = "critical"
    """The level at which a disease stops rising."""
    peaked: bool = False

    @property
    def rising(self) -> bool:
        return self.sort == "disease" and not self.peaked

    @property
    def deadly(self) -> bool:
        return self.level == "critical" and self.sort != "disorder"


class Investigator(GenericPc):
    playbook_at = "profession"
    profession: Text = ""
    passion: Text = ""
    connections: list[Tie] = Field(default_factory=empty)
    wealth: Count = 0
    money: list[Count] = Field(default_factory=empty)
    """The Values of the checked boxes, ascending."""
    paid: Id | None = None
    """The session of their last payday."""
    conditions: list[Condition] = Field(default_factory=empty)

    def con(self, other: int | None) -> int:
        return next((each.value for each in self.connections if each.to == other), 0)


class Horror(Npc):
    """Any NPC or threat, whether or not it frightens."""

    fear: Level | None = None
    attack: Level | None = None
    conditions: list[Condition] = Field(default_factory=empty)

    @property
    def is_a_being(self) -> bool:
        return self.kind.lower() not in (CONTAGION, "disease")


Sufferer = Investigator | Horror


class MythosScene(story.Scene):
    danger: Count = 0


class Resisted(Business):
    """A fear that `who` need not roll against for now. `other` is the threat behind it, if any."""

    stored_as = "resisted"
    about: Text = ""
    lasts: Literal["encounter", "session"]
    source: Id | None = None

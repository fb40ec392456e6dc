"""What a campaign is made of, in every game. A change of shape here needs a save migration."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mc_rules.core import limits, nouns
from mc_rules.core.pack_format import LETTER, Move
from mc_rules.core.validators import Checked
from mc_rules.core.words import as_plural, clean, clean_lines

Id = Annotated[int, Checked(ge=0, lt=2**53)]
Text = Annotated[str, Checked(clean, max_length=limits.LINE)]
Paragraphs = Annotated[str, Checked(clean_lines, max_length=limits.LINE)]
Name = Annotated[str, Checked(clean, min_length=1, max_length=limits.NAME)]
Number = Annotated[int, Checked(ge=-limits.NUMBER, le=limits.NUMBER)]
Count = Annotated[int, Checked(ge=0, le=limits.NUMBER)]

IDS_PER_ENTRY = 100
CAMPAIGN_ID = 0
_OVERFLOW = 2**50
"""An entry that makes more than `IDS_PER_ENTRY` things, as an import may, takes the other ids from here."""


def empty() -> list[Any]:
    """Returns a new list, as a field's default. Pydantic is slow to read the signature of `list` itself."""
    return []


def id_for(number: int, place: int) -> int:
    """Returns the id of the thing that an entry makes in this place, counting from 0."""
    if place < IDS_PER_ENTRY:
        return number * IDS_PER_ENTRY + place
    return _OVERFLOW + number * limits.MADE_BY_AN_IMPORT + place


def entry_of(id_: int) -> int:
    return id_ // IDS_PER_ENTRY if id_ < _OVERFLOW else (id_ - _OVERFLOW) // limits.MADE_BY_AN_IMPORT


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Part(Model):
    """A part of several kinds of entity. Its schema is built at once, so that they all share the work."""

    model_config = ConfigDict(defer_build=False)


class Entity(Model):
    stored_as: ClassVar[str]
    id: Id = CAMPAIGN_ID

    @property
    def number(self) -> int:
        """The number of the log entry that made it. Entry numbers are never reused, so neither are ids."""
        return entry_of(self.id)


FieldValue = bool | Number | Text | list[Text]
"""What a field that a pack declares can hold. A field that was never changed has no entry."""


class Tie(Part):
    to: Id
    value: Number = 0
    text: Text = ""


HOURS = (0, 3, 6, 9, 10, 11, 12)
CLOCK_SIZES = range(2, 13)


def _six_blanks() -> list[str]:
    return [""] * 6


class Clock(Part):
    """A countdown. A clock of six segments is read in hours unless it `counts`, and any other in segments."""

    name: Name
    filled: Annotated[int, Field(ge=0, le=12)] = 0
    lines: Annotated[list[Text], Field(min_length=2, max_length=12)] = Field(default_factory=_six_blanks)
    shown: bool = False
    """Whether players see its name and how full it is."""
    counts: bool = False
    """Whether it is read in segments even if it has six."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.filled > self.size:
            raise ValueError("a clock has no more segments filled than it has")
        return self

    @property
    def size(self) -> int:
        return len(self.lines)

    @property
    def in_hours(self) -> bool:
        return self.size == 6 and not self.counts

    @property
    def marks(self) -> tuple[int, ...]:
        """What it reads with no segment filled, with one, and so on."""
        return HOURS if self.in_hours else tuple(range(self.size + 1))

    @property
    def mark(self) -> int:
        return self.marks[self.filled]

    @property
    def coming(self) -> str:
        """The next segment that has anything written in it."""
        return next(filter(None, self.lines[self.filled :]), "")

    @property
    def hour(self) -> int:
        """The hour, from 0 to 12, that a hand on this clock would point to."""
        return self.mark if self.in_hours else self.filled * 12 // self.size

    @property
    def inevitable(self) -> bool:
        """Whether a countdown has reached 9:00. Any other clock only counts."""
        return self.in_hours and self.hour >= 9

    @property
    def is_late(self) -> bool:
        """Whether it is in its last quarter."""
        return self.hour >= 9

    def reading(self, filled: int | None = None) -> str:
        filled = self.filled if filled is None else filled
        return f"{HOURS[filled]}:00" if self.in_hours else f"{filled}/{self.size}"


class Owner(Entity):
    """The campaign, or anyone or anything in it. Each can have clocks and stakes, which are the MC's."""

    name: Name
    stakes: list[Paragraphs] = Field(default_factory=empty)
    clocks: list[Clock] = Field(default_factory=empty)


class Campaign(Owner):
    stored_as = "campaign"
    game: Name
    game_file: Text = ""
    """The path of the game's file, if the game does not ship. The save has a copy of the file."""
    game_name: Text = ""
    """The name of such a game, so that a list of campaigns need not read every game's file."""
    session: Annotated[int, Field(ge=0, lt=2**31)] = 0
    phase: Literal["between", "start", "play", "end"] = "between"
    ended: Id | None = None
    opened: Id = 0
    """The entry that last opened the start checklist, where that is known."""
    closed: Id = 0
    """The entry that closed the last session, where that is known."""
    numbered_late: dict[int, tuple[Id, Id]] = Field(default_factory=dict)
    """The first and last entry of each session that was never started, and got its number as it ended."""
    house: dict[str, Count] = Field(default_factory=dict)
    packs: list[Text] = Field(default_factory=empty)
    editions: dict[Text, Id] = Field(default_factory=dict)
    """The entry in which the MC last accepted an edit, for each pack or game file that needed that."""
    aliases: dict[Name, Name] = Field(default_factory=dict)
    """The table's own words, each with what it stands for."""
    sheet: dict[str, FieldValue] = Field(default_factory=dict)
    """The table's pools."""


class LinkLabel(Part):
    """What one end of a link is to the other, in the MC's words."""

    text: Text = ""
    entry: Id = 0
    """The entry that wrote the text."""
    told: dict[Id, Text] = Field(default_factory=dict)
    """The text as it was revealed to each PC, or under 0, to the whole table."""


class Named(Owner):
    """A person, place, front or clue. The removed are kept, so an id in the log always finds its owner."""

    other_names: list[Name] = Field(default_factory=empty)
    removed: bool = False
    since: Id = 0
    at: Id | None = None
    """The place where they are."""
    links: list[Id] = Field(default_factory=empty)
    """Whoever they are linked to. Each of those lists them in turn."""
    labels: dict[Id, LinkLabel] = Field(default_factory=dict)

    @property
    def every_name(self) -> tuple[str, ...]:
        return (self.name, *self.other_names)

    @property
    def is_plural(self) -> bool:
        return False

    def does(self, words: str) -> str:
        """Returns their name and then `words`, whose first verb is made to agree: "Raiders run away"."""
        return f"{self.name} {as_plural(words) if self.is_plural else words}"


class Blame(Part):
    by: Id
    entry: Id


class Someone(Named):
    """A PC or a threat: anyone who can act, or be acted on."""

    dead: bool = False
    switches: dict[str, bool] = Field(default_factory=dict)
    acted: Id = 0
    struck_down: Blame | None = None
    """Who dealt their latest hurt, if that was grave enough to die of."""
    sheet: dict[str, FieldValue] = Field(default_factory=dict)
    ties: dict[str, list[Tie]] = Field(default_factory=dict)


class Character(Someone):
    stored_as = "character"
    playbook_at: ClassVar[str] = "playbook"
    """The name of the field in which this game keeps a PC's playbook."""
    stats: dict[str, Number] = Field(default_factory=dict)
    moves: list[Text] = Field(default_factory=empty)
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
    def playbook_name(self) -> str:
        return str(getattr(self, self.playbook_at, ""))

    @property
    def in_play(self) -> bool:
        return not (self.dead or self.retired or self.removed)

    @property
    def here(self) -> bool:
        return self.in_play and not self.absent

    @property
    def fate(self) -> str:
        """Why they are not here, in a word. It is blank if they are."""
        if self.dead:
            return "dead"
        if self.retired:
            return "retired"
        return "absent" if self.absent else ""


class Sighting(Part):
    """When and where something happened."""

    session: Id = 0
    entry: Id = 0
    scene: Id = 0
    """The entry that began the scene, or 0 outside any."""
    place: Id | None = None
    name: Text = ""
    """The scene's free text."""


class Telling(Part):
    """Something prepared, as it was told to some PCs. Later edits are the MC's until they are revealed."""

    to: list[Id] = Field(default_factory=empty)
    """The PCs who were told. If there are none, the whole table was."""
    name: Name
    text: Paragraphs = ""


class Prepared(Named):
    """A threat, place, front or clue. Players know nothing of it until it is met."""

    description: Paragraphs = ""
    front: Id | None = None
    met: bool = False
    """Whether the whole table knows of it: it has been on stage, or was revealed to all."""
    told: list[Telling] = Field(default_factory=empty)
    last_known: dict[str, Any] = Field(default_factory=dict)
    """For each field that has changed out of the players' sight, the value that they still believe."""
    concealed: Id = 0
    """The entry that last hid it again. What was said of it before that stays hidden."""
    first_seen: Sighting | None = None
    last_seen: Sighting | None = None
    made_in: Sighting | None = None
    """The scene during which the MC made it up."""
    formerly: Id | None = None
    """The threat that once stood in for it, under whose id the earlier log has it."""
    merged: list[Id] = Field(default_factory=empty)
    """The other records of it that have been merged into this one."""

    @property
    def earlier_ids(self) -> list[int]:
        """The other ids under which the log has it."""
        return [*self.merged, self.formerly] if self.formerly else list(self.merged)

    def telling_for(self, pc: int | None) -> Telling | None:
        """Returns the latest that a PC's player was told of it. With no PC, the latest that the table was."""
        return next(
            (each for each in reversed(self.told) if pc in each.to or (self.met and not each.to)), None
        )

    def is_known_to(self, pc: int | None) -> bool:
        return self.met or self.telling_for(pc) is not None

    def is_known_to_all(self, pcs: Sequence[int]) -> bool:
        """Whether each of these PCs knows of it. With none, whether the table does."""
        return all(map(self.is_known_to, pcs)) if pcs else self.met

    @property
    def opening(self) -> str:
        """The first line of its description."""
        return self.description.partition("\n")[0]


class Threat(Someone, Prepared):
    """An NPC or anything else that the MC has prepared. Each game adds its own numbers."""

    stored_as = "threat"
    kind: Text = ""
    impulse: Text = ""
    cast: Text = ""
    place: Text = ""
    """The threat's direction on the threat map."""
    far: bool = False
    ally: Text = ""
    away: bool = False
    pinned: bool = False
    left: Id = 0
    """The entry in which they last left a scene."""
    seen_hurt: bool = False
    """Whether the table has been told of a hurt of theirs, and so can see how hurt they are in a scene."""

    def kind_beside(self, text: str) -> str:
        """Returns its kind, to be shown beside a text. It is blank if the text says as much."""
        is_said = re.search(rf"(?<![\w-]){re.escape(self.kind)}(?![\w'’-])", text, re.IGNORECASE)
        return "" if is_said else self.kind

    @property
    def is_plural(self) -> bool:
        return nouns.names_several(self.name)

    @property
    def is_a_being(self) -> bool:
        """Whether it can be met, be in a scene, and live or die. The players only know of any other."""
        return True


class CustomMove(Entity):
    stored_as = "custom-move"
    move: Move
    threat: Id | None = None
    letter_to: Id | None = None
    sealed: bool = False
    """Whether it is a love letter that its reader has yet to be given."""
    prose: Paragraphs = ""
    """The text that `move` was read from, if it was written as the books write one."""

    @model_validator(mode="after")
    def _mark_a_letter(self) -> Self:
        if self.letter_to is not None and not self.move.is_a_letter:
            self.move = self.move.model_copy(update={"tags": (*self.move.tags, LETTER)})
        return self

    @property
    def key(self) -> str:
        return f"custom-{self.id}"

"""What the story is made of, beside its people. A change of shape here needs a save migration."""

from typing import ClassVar, Literal, NamedTuple

from pydantic import Field

from mc_rules.core.entities import Entity, Id, Paragraphs, Prepared, Text, empty
from mc_rules.core.words import opens_with


class Detail(NamedTuple):
    """A field that only one kind of thing has. It is the MC's alone."""

    field: str
    label: str
    """What pages, forms and exports call it. For a name, it reads on from "is": "is about Oss"."""
    is_a_name: bool = False
    """Whether the field holds the id of someone or something, and not a text."""


class Thing(Prepared):
    """Has a name as people do, but can neither act nor be acted on.

    A subclass that is listed in `THINGS` is the whole description of a kind of thing. Its line, page, place
    in lists and searches, privacy, prep export, import and `dump` all follow from it.
    """

    purpose: ClassVar[str]
    """The help for the line that adds one, whose word is `stored_as`."""
    example: ClassVar[str]
    """A name and a description, for the same help."""
    details: ClassVar[tuple[Detail, ...]] = ()

    @classmethod
    def plural(cls) -> str:
        """Returns its key in `dump`, which with a capital is its heading in lists and exports."""
        return f"{cls.stored_as}s"


class Discovery(Thing):
    """A thing that players learn, where any other is met.

    Revealing it tells them its `description`, and they keep that text whatever is edited later. Saying its
    name reveals nothing.
    """

    found_by: list[Id] = Field(default_factory=empty)

    @property
    def revealed(self) -> bool:
        return self.met or bool(self.found_by)

    @property
    def opens_with_its_name(self) -> bool:
        """Whether it was named by its first words, so that its description tells all of it."""
        return opens_with(self.description, self.name)


class Place(Thing):
    stored_as = "place"
    purpose = "Adds a place. Players learn of it with a scene there."
    example = "Old mill: burnt out last spring"


class Front(Thing):
    """Groups the threats and places whose `front` it is."""

    stored_as = "front"
    purpose = "Adds a front, which groups threats and has its own clocks and stakes."
    example = "Famine: Who will eat this winter?"


class Clue(Discovery):
    """A prepared secret, which a search can turn up."""

    stored_as = "clue"
    purpose = "Prepares a secret for the players to find."
    example = "Warm ashes: someone left in a hurry"
    details = (Detail("about", "About", is_a_name=True),)

    about: Id | None = None


THINGS: tuple[type[Thing], ...] = (Place, Front, Clue)


class Written(Entity):
    """A text that someone wrote during a session, or after it."""

    text: Paragraphs
    session: Id = 0


class Note(Written):
    """The MC's private note on someone or something. Its `number` is the entry that wrote it."""

    stored_as = "note"
    about: Id


class Whisper(Written):
    """The MC's private word to the player of one PC."""

    stored_as = "whisper"
    to: Id


class DiaryEntry(Written):
    """A player's own note, as save format 2 held it. Upgrading moves it out of the campaign's state."""

    stored_as = "diary-entry"
    who: Id


class Scene(Entity):
    """A scene that is not over. A split party has several. A game keeps its own values in a subclass."""

    stored_as = "scene"
    name: Text = ""
    """Its title. A scene without one goes by its place's name."""
    place: Id | None = None
    present: list[Id] = Field(default_factory=empty)
    """The threats who are there, and any PCs who were named."""
    whole_party: bool = True
    """Whether every PC whose player has come is there, named or not."""
    began: Id = 0
    """The entry that began it, or 0 if no line did."""
    stale: list[Id] = Field(default_factory=empty)
    """Hold and bonuses from before it, which the MC has yet to keep or let lapse."""
    waiting_since: Id | None = None
    """The entry in which the table turned to another scene. The current scene has none."""
    suspended: bool = False
    """Whether a session closed on it. Nobody counts as being in it until it is resumed."""
    pins: list[Id] = Field(default_factory=empty)
    """The threats who were pinned when it was last the current scene."""


class Imported(Entity):
    """What files have said of something, so that importing again can tell their changes from the table's."""

    stored_as = "imported"
    about: Id
    names: list[Text] = Field(default_factory=empty)
    """What the files called it, without case."""
    values: dict[Text, Text] = Field(default_factory=dict)
    """For each field, the checksum of its latest value."""
    texts: dict[Text, Text] = Field(default_factory=dict)
    """For the checksum of each note, stakes question and the like, the name of its file."""


class HeldText(Entity):
    """A text that would have told the players of someone unmet. They see a gap wherever it stands."""

    stored_as = "held-text"
    text: Paragraphs
    names: list[Id] = Field(default_factory=empty)
    """Whom it would have told them of."""
    is_a_name: bool = False
    """Whether it is only a name, and so says nothing more once they are met."""
    state: Literal["held", "kept", "shown"] = "held"
    """The MC is offered a held text once its people are met. They then keep it back, or show it."""


class Rewording(Entity):
    """The MC's last word on one sentence of a recap. With no text, the sentence is dropped."""

    stored_as = "rewording"
    sentence: Text
    """The sentence's label, which begins with the number of the entry that it tells of."""
    text: Paragraphs = ""
    replaces: Paragraphs = ""
    """The sentence that `text` stands for, with ids for its names. The rewording lapses if that changes."""
    introduced: list[Id] = Field(default_factory=empty)
    """Those of whom the players know only through `text`."""
    session: Id | None = None
    """For something private that is shared in its place, the session to whose recap it is added."""


STORY: tuple[type[Entity], ...] = (
    *THINGS, Note, Whisper, DiaryEntry, Scene, Imported, HeldText, Rewording,
)  # fmt: skip

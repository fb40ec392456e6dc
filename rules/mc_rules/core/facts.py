"""The facts of the events that every game has. A game's own are beside its entities."""

from typing import Any

from pydantic import Field

from mc_rules.core.dice import Band
from mc_rules.core.events import Facts


class Scored(Facts):
    """Help, interference or a late total has scored a roll again. `who` is the roller and any target."""

    roll: int = 0
    band: Band
    band_name: str = ""
    """What the game calls the band, if that is not its usual name."""
    total: int | None = None
    turned_by: tuple[int, ...] = ()
    """The rolls of help or interference without which it would have been in another band."""
    high_is_bad: bool = False


class Rolled(Scored):
    """A move was rolled. `who` is the roller and any target."""

    move: str
    """Its name."""
    key: str = ""
    is_moot: bool = False
    """Whether its result had nothing to act on, so that only the attempt is certain."""


class Used(Facts):
    """A move was made with no dice. `who` is its maker and any target."""

    roll: int = 0
    key: str


class Picked(Facts):
    """`options` are the words of all that is now picked for a roll. `who` is the roller and any target."""

    roll: int = 0
    key: str = ""
    options: tuple[str, ...] = ()
    subjects: dict[str, int] = Field(default_factory=dict)


class Spent(Facts):
    """Hold bought an option of its move. `who` is the spender and any subject."""

    key: str
    option: str


class Dropped(Facts):
    """A roll was closed with no effect."""

    roll: int


class Deed(Facts):
    """Something simple that the first of `who` did, to the second if there is one."""

    deed: str
    """A key of the game's table of deeds, from which the recap words it."""
    detail: str = ""
    amount: int = 0


class Fought(Facts):
    """A fight began or went on among `who`, or it ended."""

    sides: dict[int, str] = Field(default_factory=dict)
    """The side of everyone who is in it."""
    ended: bool = False


class Marked(Facts):
    """A PC marked experience."""

    amount: int


class Learned(Facts):
    """Players were told a note, a clue, a link, an answer, or only that something exists."""

    text: str = ""
    secret: int | None = None
    """The entry that wrote the note."""
    thing: int | None = None
    """The clue, person, place or front."""
    name: str = ""
    link: tuple[int, int] | None = None
    """The two ends of a link, whose label is then the `text`."""
    is_clue: bool = False
    learners: tuple[int, ...] = ()
    """With none, it is the party."""
    about: int | None = None
    """Whom an answer concerns."""
    in_place: bool = False
    """Whether the recap has it where it first came up, and so does not tell it again here."""


class Noted(Facts):
    """The MC wrote a private note on the first of `who`."""

    text: str


class Held(Facts):
    """A text was held back from the players."""

    text: str


class SceneBegan(Facts):
    """The table turned to a scene. `who` is the place, if there is one, and those who were named."""

    place: int | None = None
    name: str = ""
    scene: int = 0
    """The scene's id. An entry from an older save has none."""
    pcs: tuple[int, ...] = ()
    """Every PC who is there, named or not."""
    is_resumed: bool = False
    """Whether the scene was already under way."""
    waits: bool = False
    """Whether it was only taken up again beside another, to which the table turned."""


class Moved(Facts):
    """The first of `who` went into a scene that is under way, or with no `scene`, left theirs."""

    scene: int | None = None
    place: int | None = None


class SessionBegan(Facts):
    began: int


class SessionClosed(Facts):
    standing: dict[int, dict[str, Any]] = Field(default_factory=dict)
    """For each PC, the fields of their sheet that the recap ends on."""
    here: tuple[int, ...] | None = None
    """The PCs whose players were there. An entry from an older save does not say."""


class SessionEnding(SessionClosed):
    """A session's end began. The recap goes by this if the session is never closed."""


class Reworded(Facts):
    """The MC put their own words in place of a sentence of the recap."""

    replaces: str

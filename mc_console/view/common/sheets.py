"""A character's sheet as plain data. Each game describes it once, and whatever shows a sheet draws this.

It is made from a world alone, so a sheet that is described from a projection can give no secret away.
"""

from typing import Literal, NamedTuple

from mc_console.view.common.rows import Ask, Go, Tone

Role = Literal[
    "playbook", "stats", "tracks", "switches", "status", "now", "history", "moves", "gear", "holdings",
    "advances", "about",
]  # fmt: skip
"""What a part of a sheet is for. Each way of drawing a sheet has a place for each role.

`tracks` are the numbers that change in play, `status` is whatever is marked or chosen, and `now` is hold and
bonuses. `history` is what binds someone to other people, and `about` is their free texts.
"""


class OwnLine(NamedTuple):
    """Issues a line about the sheet's owner. `words` follow their name."""

    words: str


class OwnForm(NamedTuple):
    """Opens the form of one of the owner's verbs. The other keys are those of `Fill`."""

    verb: str
    values: tuple[tuple[str, str], ...] = ()
    only: tuple[str, ...] = ()


SheetAction = OwnLine | OwnForm | Go | Ask


class Control(NamedTuple):
    """A button on the console's sheet."""

    label: str
    action: SheetAction
    on: bool | None = None
    tone: Tone = ""


class Boxes(NamedTuple):
    filled: int
    size: int
    grave_after: int = 0
    """How many boxes come before those that are a graver matter, if some are."""


class Tick(NamedTuple):
    """One of an entry's options, with its boxes."""

    label: str
    boxes: Boxes
    about: str = ""
    action: SheetAction | None = None


class SheetEntry(NamedTuple):
    """One thing on a sheet, such as a stat, a track, a move or a piece of gear."""

    label: str
    value: str = ""
    note: str = ""
    """More about how it stands for this character, such as the tags of some gear."""
    about: str = ""
    """What the rules say of it, which is the same for anyone."""
    tone: Tone = ""
    boxes: Boxes | None = None
    marked: bool | None = None
    """Whether its own box is marked, if it has one."""
    ticks: tuple[Tick, ...] = ()
    details: tuple[str, ...] = ()
    """Its further sentences: the notes of a tie, or a move's cost, roll, results and options."""
    move: str = ""
    """For a move: its key."""
    moves: tuple[str, ...] = ()
    """For a stat: the names of the moves for which this character rolls it."""
    action: SheetAction | None = None
    """What choosing it does on the console."""
    steps: tuple[OwnLine, OwnLine] | None = None
    """The lines that take it one down, and one up."""
    controls: tuple[Control, ...] = ()
    ask: OwnForm | None = None
    """What a tap on it opens on a phone."""

    @property
    def ticked(self) -> list[str]:
        """The label of each tick, as often as it is marked."""
        return [tick.label for tick in self.ticks for _ in range(tick.boxes.filled)]


class SheetPart(NamedTuple):
    role: Role
    title: str = ""
    entries: tuple[SheetEntry, ...] = ()
    shape: Literal["labelled", "list", "tiles"] = "labelled"
    """Whether each entry is a label with its value, an item of a list, or one of a row of small boxes."""
    field: str = ""
    """The id of the field that it shows, if a pack declared that. The field's type says how it is changed."""
    action: SheetAction | None = None
    """What choosing a row of tiles does on the console, where the tiles have no actions of their own."""
    controls: tuple[Control, ...] = ()
    asks: tuple[OwnForm, ...] = ()
    """The forms that a phone offers under it, for as long as they apply."""
    has_a_page: bool = False
    """Whether the console shows it on a page of its own, and so leaves it off the sheet."""


class Sheet(NamedTuple):
    name: str
    playbook: str
    fate: str
    """Why they are not at the table, in a word, or else nothing."""
    parts: tuple[SheetPart, ...]
    """In the order in which the console shows them."""
    controls: tuple[Control, ...] = ()

    def parts_for(self, *roles: Role) -> list[SheetPart]:
        """Returns the parts that have these roles, in the order of the roles."""
        return [part for role in roles for part in self.parts if part.role == role]

    def entries_for(self, *roles: Role) -> list[SheetEntry]:
        return [entry for part in self.parts_for(*roles) for entry in part.entries]

"""What the table answers to a line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mc_console.store.log import LogEntry
from mc_console.view.common.rows import Choose
from mc_rules.core.dice import DiceNeeded
from mc_rules.core.events import Event
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change

LETTER = "letter"
"""What a reply shows, to open the form for a love letter."""


class Reply(NamedTuple):
    verb: str = ""
    entry: LogEntry | None = None
    """The entry that the line added to the log."""
    message: str = ""
    show: str = ""
    """A page or a menu to open, or `hide`, `theme` or `quit`."""
    about: int | str | None = None
    switch_to: Path | None = None
    strict: str = ""
    """The strict form that the line was read as, where it was not typed that way."""


class Preview(NamedTuple):
    events: Sequence[Event] = ()
    dice: DiceNeeded | None = None
    refusal: Refusal | None = None
    message: str = ""
    strict: str = ""
    """The strict form that the line is read as, where it is not typed that way."""
    keeps_story: bool = False
    """Whether the sentence will be kept too, as a private note."""
    imports: Mapping[str, Any] | None = None
    """For an `import` that names a file: its arguments, so that a screen can show what is there first."""
    question: Choose | None = None
    """What the screen asks before it plays the line. A script is not asked."""
    unfinished: bool = False
    """There is more to work out. Asking again for the same line goes on with it, a little each time."""
    changes: Sequence[Change] = ()
    """What a line of play would change, from which to tell what players would see of it."""

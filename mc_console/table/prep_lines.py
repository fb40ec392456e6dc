"""The line `import`. The readers are imported only when it is used, since launch has no time for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mc_console.line import kinds
from mc_console.line.kinds import TEXT, Scope
from mc_console.line.paths import PATH
from mc_console.line.verbs import Param, Verb, keyed
from mc_console.view.common.import_review import CHOICES, SKIP
from mc_console.view.common.replies import Reply

if TYPE_CHECKING:
    from mc_console.table.table import Table

PICKER = "import"
"""What a reply shows, where the line named no file."""


def import_prep(table: Table, path: str = "", **said: Any) -> Reply:
    if not path:
        return Reply(message="Say which file or folder: import PATH", show=PICKER)
    from mc_console.table import importing

    return importing.play(table, path, **said)


def _never(scope: Scope) -> bool:
    """On screen, dialogs ask for these, and no form does."""
    return False


IMPORT = Verb(
    "import",
    import_prep,
    "Import prep",
    "Adds people, places, fronts and clues from a CSV or Markdown file, or a folder of notes, "
    "and PCs and NPCs from Foundry's JSON. "
    "Importing again updates them. `place=NAME` and the like correct a kind, and `all=place` every one.",
    "",
    (
        Param("path", PATH, "The file or folder", "rest", offered=_never),
        keyed("every", kinds.words("a kind", *CHOICES), "Take everything as", "all", offered=_never),
        *(
            keyed(each, TEXT, "Leave out" if each == SKIP else f"Take as a {each}", many=True, offered=_never)
            for each in CHOICES
        ),
    ),
    group="Threats and prep",
    at_table=True,
    added=True,
)

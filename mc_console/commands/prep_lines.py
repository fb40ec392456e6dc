"""The lines `import` and `edit`. The readers are imported only when used, since launch has no time."""

from __future__ import annotations

from typing import Any

from mc_console.amend.timeline import Played, Timeline
from mc_console.line import kinds
from mc_console.line.grammar import Grammar
from mc_console.line.kinds import TEXT, Scope
from mc_console.line.paths import PATH
from mc_console.line.verbs import Param, Verb, keyed, maybe
from mc_console.table.table import Table
from mc_console.view.common.import_review import CHOICES, SKIP
from mc_console.view.common.replies import Preview, Reply
from mc_rules.core.dice import Dice
from mc_rules.core.play import Outcome
from mc_rules.core.state import World
from mc_rules.core.story import Front

PICKER = "import"
"""What a reply shows, where the line named no file."""
MARKDOWN = "markdown"
"""What a reply shows, to open the front that it is about in the editor."""


def import_prep(table: Table, path: str = "", **said: Any) -> Reply:
    if not path:
        return Reply(message="Say which file or folder: import PATH", show=PICKER)
    from mc_console.commands import importing

    return importing.play(table, importing.request_for(path, **said))


def from_packs(world: World, grammar: Grammar) -> Outcome:
    from mc_console.commands import importing

    return importing.from_packs(world, grammar)


def _preview(table: Table, **said: Any) -> Preview:
    if "path" not in said:
        return Preview(message=IMPORT.help)
    return Preview(message="Enter shows what is there, before anything comes in.", imports=said)


def _replay(timeline: Timeline, dice: Dice | None, **said: Any) -> Played:
    from mc_console.commands import importing

    grammar = timeline.grammar()
    return Played.of(
        importing.again(timeline.world, grammar, timeline.recorded, importing.request_for(**said))
    )


def _never(scope: Scope) -> bool:
    """On screen, dialogs ask for these, and no form does."""
    return False


def _edit(table: Table, front: Front | None = None) -> Reply:
    if front is None:
        return Reply(show="edit")
    return Reply(show=MARKDOWN, about=front.id, message="On screen, this opens the front as Markdown.")


def _replay_edit(timeline: Timeline, dice: Dice | None, front: Front | None = None) -> Played:
    from mc_console.commands import front_editing

    return front_editing.again(timeline, front)


EDIT = Verb(
    "edit",
    _edit,
    "Paste a script, or edit a front",
    "Opens a box for several lines, with any that were left unplayed. "
    "`edit FRONT` opens a front as Markdown.",
    "edit",
    (maybe("front", kinds.someone(Front, "a front", "FRONT"), "A front", offered=_never),),
    group="The screen",
    at_table=True,
    replay=_replay_edit,
)
IMPORT = Verb(
    "import",
    import_prep,
    "Import prep",
    "Adds people, places, fronts and clues from notes, spreadsheets or Word files, or a folder or zip of "
    "them, "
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
        keyed("column", TEXT, "What a column holds, as HEADER:FIELD", many=True, offered=_never),
        keyed("encoding", TEXT, "The files' encoding", offered=_never),
    ),
    group="Threats and prep",
    at_table=True,
    preview=_preview,
    replay=_replay,
)

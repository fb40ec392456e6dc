"""The recap on screen."""

from mc_console.story.recap.telling import retell
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.projection import project
from mc_console.view.common.rows import BLANK, Button, Do, Go, Row, heading, hint, row, spaced
from mc_rules.campaign.secrecy import TABLE


def rows(view: View, session: int) -> list[Row]:
    """Just what `export recap` writes. Empty if there is nothing to tell."""
    found: list[Row] = []
    for chapter in retell(project(view.table, TABLE), view.table.views.retelling, session).chapters:
        for place, paragraph in enumerate(chapter.paragraphs):
            found += [
                BLANK,
                *([heading(chapter.title)] if chapter.title and not place else []),
                row(paragraph),
            ]
    return found[1:]


def page(view: View, about: About) -> Pane:
    """`about` is a session's number, as text. With none it is the latest that has a story to tell."""
    session = latest = view.world.campaign.session
    if isinstance(about, str) and about.isdecimal():
        session = min(int(about), latest)
    elif latest > 1 and view.world.campaign.phase != "between" and not rows(view, latest):
        session = latest - 1
    others = [number for number in (session - 1, session + 1) if 0 < number <= latest]
    buttons = [
        *(Button(f"session {number}", Go("recap", str(number))) for number in others),
        Button("review it", Go("review", str(session))),
        Button("export to a file", Do(f"export recap {session}")),
        Button("export roll by roll", Do(f"export transcript {session}")),
    ]
    return Pane(
        lambda view: f"Recap of session {session}",
        "The session as a story, to read aloud. It holds only what the players know.",
        lambda view: [
            row(*spaced(buttons)),
            *(
                rows(view, session)
                or [hint("Nothing has happened yet. Rolls, scenes and what you share will be told here.")]
            ),
        ],
    )

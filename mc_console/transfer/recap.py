"""The recap as Markdown, to read aloud or send to the players."""

from mc_console.story.recap.telling import retell
from mc_console.transfer import markdown
from mc_console.view.common.game_views import GameViews
from mc_console.view.common.projection import Projection
from mc_rules.core.words import listed


def write(seen: Projection, views: GameViews, session: int | None = None) -> str:
    """Writes the recap of a session, or of the latest one."""
    campaign = seen.world.campaign
    session = campaign.session if session is None else session
    cast, chapters = retell(seen, views.retelling, session)
    when = f"session {session}" if session else "before the first session"
    blocks = [
        markdown.heading(1, f"{campaign.name}: {when}"),
        markdown.text(f"With {listed(cast)}.") if cast else "",
    ]
    for chapter in chapters:
        if paragraphs := chapter.paragraphs:
            blocks += [
                markdown.heading(2, chapter.title) if chapter.title else "",
                *map(markdown.text, paragraphs),
            ]
    return markdown.document([*blocks, "" if cast or chapters else "Nothing has happened yet."])

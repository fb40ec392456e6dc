"""Each character's sheet, to paste into a chat."""

from mc_console.fields import brief, sheet_text
from mc_console.transfer import markdown
from mc_console.view.common.game_views import GameViews
from mc_console.view.common.projection import Projection
from mc_rules.core.entities import Character


def write(seen: Projection, views: GameViews, session: int | None = None) -> str:
    """Writes the sheets as they stand now, whatever the `session`."""
    world = seen.world
    party = sorted(world.all(Character), key=lambda who: not who.in_play)
    blocks = [markdown.heading(1, f"{world.campaign.name}: characters")]
    if pools := [span.text for span in brief.cells(world, world.campaign, seen=True)]:
        blocks += markdown.section(2, "The table", pools)
    for who in party:
        blocks.append(markdown.heading(2, who.name if who.in_play else f"{who.name} ({who.fate})"))
        for title, lines in sheet_text.sections(views.sheet(world, who), world.game.words):
            blocks += markdown.section(3, title, lines) if title else [markdown.bullets(lines)]
    return markdown.document(blocks if party else [*blocks, "There are no characters yet."])

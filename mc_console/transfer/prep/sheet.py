"""The MC's own sheet: where things stand, and all the prep. Once edited, it imports back."""

from collections.abc import Sequence

from mc_console.story.between import reminders
from mc_console.story.prep import custom
from mc_console.transfer import markdown
from mc_console.transfer.prep.entries import CAMPAIGNS_OWN, Entries
from mc_console.transfer.prep.opening.markdown_files import NOT_IMPORTED
from mc_console.view.common.context import ReadOnlyTable, View
from mc_rules.campaign import threats
from mc_rules.core.entities import Character, Named
from mc_rules.core.story import THINGS, Front


def secrets(table: ReadOnlyTable, entries: Entries, session: int | None = None) -> str:
    logged = table.log.entries(table.log.find(session=session, kind="secret"))
    found = (
        (entry.session, event.text) for entry in logged for event in entry.events if event.kind == "secret"
    )
    return "\n".join(entries.bullet(f"Session {number}", text) for number, text in found)


def _only_to_read(blocks: Sequence[str]) -> list[str]:
    return [NOT_IMPORTED, *blocks] if any(blocks) else []


def write(table: ReadOnlyTable, session: int | None = None) -> str:
    """The prep as it stands now. With `session`, only that session's secrets are listed."""
    world, entries = table.world, Entries(table)

    def each(things: Sequence[Named]) -> list[str]:
        return [block for thing in things for block in entries.blocks(thing, 3)]

    standing = [
        block
        for group in reminders.groups(View(table))
        for block in markdown.section(3, group.title, [each.text for each in group.reminders])
    ]
    parts = {
        "Where things stand": _only_to_read(standing),
        CAMPAIGNS_OWN: entries.campaigns_own(3),
        "Fronts": each(world.all(Front)),
        "Threats": each(threats.in_order(world)),
        **{kind.plural().capitalize(): each(world.all(kind)) for kind in THINGS if kind is not Front},
        "Player characters": each([who for who in world.all(Character) if entries.has_prep(who)]),
        "Custom moves": [block for move in custom.written(View(table)) for block in entries.move(move, 3)],
        "Secrets": [secrets(table, entries, session)],
        f"{world.game.mc} moves": _only_to_read([markdown.bullets(world.content.mc_moves)]),
    }
    blocks = [
        markdown.heading(1, f"{world.campaign.name}: prep"),
        f"For the {world.game.mc}'s eyes only. You can edit this, and import it. {NOT_IMPORTED}",
    ]
    for title, body in parts.items():
        blocks += [markdown.heading(2, title), *body] if any(body) else []
    return markdown.document([*blocks, entries.checksums()])

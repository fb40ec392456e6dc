"""Items that are only text here: gear, tags and the moves of NPCs."""

import json
from contextlib import suppress

from mc_console.transfer.foundry import loose, prose
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_rules.move_prose.layout import Block, joined


def tags_of(system: Data) -> list[str]:
    """Foundry keeps tags as JSON inside a string, and older files as words between commas."""
    given: object = system.get("tags") or system.get("tagsString")
    if isinstance(given, str):
        written, given = given, given.split(",")
        with suppress(ValueError, RecursionError):
            given = json.loads(written) if written.startswith("[") else given
    tags = (loose.line(loose.inner(each)) for each in loose.entries(given).values())
    # A module may store the key of a translation, such as `Game.Tags.loud.value`.
    return [tag.split(".")[-2] if tag.endswith(".value") else tag for tag in tags if tag]


def reminder(item: Document) -> str:
    blocks = prose.blocks(item.system.get("description"))
    said = joined(blocks)
    if tags := [tag for tag in tags_of(item.system) if tag not in said]:
        blocks.append(Block(f"({', '.join(tags)})"))
    if formula := loose.line(item.system.get("rollFormula")):
        blocks.append(Block(f"Roll {formula}."))
    for key, given in loose.table(item.system, "moveResults").items():
        if words := prose.plain(loose.inner(given)):
            blocks.append(
                Block(f"{loose.line(loose.table(given).get('label')) or loose.spaced(key)}: {words}")
            )
    if uses := loose.number(item.system.get("uses")):
        blocks.append(Block(f"Uses: {uses}."))
    return joined(blocks)

"""Converting Foundry's files to a game file that someone can read and go on editing."""

import textwrap
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import Item, Table

from mc_console.transfer.foundry import documents, loose
from mc_console.transfer.foundry.config import read_config
from mc_console.transfer.foundry.converting.conversion import Conversion
from mc_console.transfer.foundry.loose import Data
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean

_WIDTH = 110
_OF_ENTRIES = ("fields", "threat_fields", "playbooks", "moves", "threats", "terms")


class Converted(NamedTuple):
    text: str
    left_out: list[str]


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    item: Item = tomlkit.item(value)
    return item


def _table(data: Data) -> Table:
    """What fits on a line takes one. A longer list has a line for each item, and a longer table a heading."""
    table = tomlkit.table()
    is_long = {key: len(f"{key} = {value}") > _WIDTH for key, value in data.items()}
    for key in sorted(data, key=lambda key: is_long[key] and isinstance(data[key], dict)):
        value = data[key]
        if is_long[key] and isinstance(value, dict):
            table[key] = _table(value)
            continue
        if key == "options":  # An option with nothing but its name is written as the name.
            value = [each["name"] if set(each) == {"name"} else each for each in value]
        item = _inline(value)
        table[key] = item.multiline(True) if is_long[key] and isinstance(item, tomlkit.items.Array) else item
    return table


def written(game: Data, left_out: Sequence[str]) -> str:
    document = tomlkit.document()
    document.add(tomlkit.comment("Converted from Foundry's files. It is yours to edit."))
    notes = [
        textwrap.wrap(clean(note), _WIDTH, initial_indent="- ", subsequent_indent="  ") for note in left_out
    ]
    for line in ("Not carried over:", *(line for note in notes for line in note)) if notes else ():
        document.add(tomlkit.comment(line))
    for section, data in game.items():
        if section in _OF_ENTRIES:
            entries = tomlkit.table(is_super_table=True)
            entries.update({key: _table(entry) for key, entry in data.items()})
            document[section] = entries
        else:
            document[section] = _table(data)
    return tomlkit.dumps(document)


def convert(
    config_file: Path, items: Sequence[Path], name: str = "", verbs: Collection[str] = ()
) -> Converted:
    """`verbs` are the words that no move may have as its id."""
    name = loose.line(name) or loose.spaced(config_file.stem.replace("-", " ")).title() or "Game"
    config, found = read_config(config_file)
    conversion = Conversion(config, loose.shortened(name), verbs)
    found += [document for path in items for document in documents.read(path, conversion.left_out)]
    if len(found) > limits.FOUNDRY_DOCUMENTS:
        raise Refusal(f"That is more than {limits.FOUNDRY_DOCUMENTS:,} documents, which is the limit.")
    game = conversion.game(found)
    left_out = list(dict.fromkeys(map(clean, conversion.left_out)))
    if (
        len(str(game)) > limits.PACK_BYTES
        or len((text := written(game, left_out)).encode()) > limits.PACK_BYTES
    ):
        raise Refusal(f"The game would pass the limit of {limits.PACK_BYTES:,} bytes. Convert fewer items.")
    return Converted(text, left_out)

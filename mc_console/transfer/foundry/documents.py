"""Finding Foundry's documents in files: one a file, a list, one a line, or a folder of these."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from mc_console.store.errors import explained
from mc_console.transfer.foundry import loose
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.sources import files_in, not_json
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.text_files import read_text

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".db")
_LEVEL_DB = re.compile(r"[0-9]+\.(ldb|log|sst)|MANIFEST-[0-9]+|CURRENT")
_FOLDER_MARKER = "#[CF_tempEntity]"
"""The name of the blank documents in which an old module kept its folders."""
_ITEM_KEYS = {
    "move": {"moveType", "moveResults", "rollType", "description"},
    "npcMove": {"moveType", "moveResults", "description"},
    "playbook": {"description", "choiceSets", "slug"},
    "equipment": {"equipmentType", "tags", "tagsString"},
    "tag": {"description"},
}
_KINDS = {kind.lower(): kind for kind in (*_ITEM_KEYS, "character", "npc")}
_ACTOR_KEYS = {"attrTop", "attrLeft", "advancements", "customType", "tagsString"}
_ATTRIBUTE_TYPES = ("Clock", "Xp", "Resource", "ListMany", "ListOne", "LongText")


class Document(NamedTuple):
    name: str
    kind: str
    system: Data
    whole: Data

    @property
    def is_actor(self) -> bool:
        return self.kind not in _ITEM_KEYS and ("items" in self.whole or self.kind in ("character", "npc"))

    @property
    def actor_type(self) -> str:
        """The kind of sheet that an item is for."""
        return loose.line(self.system.get("actorType")) or "character"

    @property
    def items(self) -> list["Document"]:
        return list(filter(None, map(_document, loose.entries(self.whole.get("items")).values())))

    @property
    def ids(self) -> list[str]:
        """Its own id and those of what it was copied from, by any of which a playbook may name it."""
        copied = loose.table(self.whole, "flags", "core").get("sourceId")
        given = (self.whole.get("_id"), loose.table(self.whole, "_stats").get("compendiumSource"), copied)
        return [last for each in given if (last := loose.text(each).rpartition(".")[2])]


def _document(data: object) -> Document | None:
    whole = loose.table(data)
    name, kind = loose.line(whole.get("name")), loose.line(whole.get("type"))
    payload = whole.get("system", whole.get("data"))
    if not (name and kind and isinstance(payload, dict)) or name == _FOLDER_MARKER:
        return None
    return Document(name, _KINDS.get(loose.bare(kind), kind), payload, whole)


def _other_system(document: Document) -> str:
    """What to call the system that made a document, or nothing if that is PbtA."""
    whole, system = document.whole, document.system
    marks = (
        loose.table(whole, "_stats").get("systemId"),
        loose.table(whole, "_stats", "exportSource").get("systemId"),
        loose.table(whole, "flags", "exportSource").get("system"),
    )
    if named := next(filter(None, map(loose.line, marks)), ""):
        return "" if named.lower().startswith("pbta") else f"the Foundry system “{named[:40]}”"
    if document.is_actor:
        attributes = loose.table(system, "attributes").values()
        stats = loose.table(system, "stats").values()
        fits = (
            bool(_ACTOR_KEYS & set(system))
            or any({"type", "label"} <= set(loose.table(each)) for each in attributes)
            or any(loose.table(each).get("type") in _ATTRIBUTE_TYPES for each in attributes)
            or any(item.kind == "npcMove" for item in document.items)
            or any({"value", "label"} <= set(loose.table(each)) for each in stats)
        )
    else:
        fits = bool(_ITEM_KEYS.get(document.kind, set()) & set(system)) or "." in document.kind
    return "" if fits else "another Foundry system"


def binary_pack(path: Path) -> Refusal:
    return Refusal(
        f"{path} is a binary (LevelDB) pack, which cannot be read here. Save its items with the macro in "
        "docs/foundry.md, or unpack it with Foundry's own tool: fvtt package unpack"
    )


def json_values(words: str, file: object) -> list[Any]:
    """Every JSON value in a file, whether it has one or one a line."""
    decoder, found = json.JSONDecoder(strict=False), list[Any]()
    at, start = 0, re.compile(r"\S")
    try:
        while first := start.search(words, at):
            value, at = decoder.raw_decode(words, first.start())
            found += value if isinstance(value, list) else [value]
    except json.JSONDecodeError as error:
        raise Refusal(f"{file} {not_json(error)}") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{file} nests too deeply, or holds a vast number.") from error
    return found


def _standing(values: Iterable[Any]) -> Iterator[Any]:
    """A line-per-item pack only ever adds lines, so a later one replaces or deletes an earlier one."""
    by_id: dict[object, Data] = {}
    for place, value in enumerate(map(loose.table, values)):
        by_id[loose.text(value.get("_id")) or place] = value
    for value in by_id.values():
        if value.get("$$deleted"):
            continue
        if "system" in value or "data" in value:
            yield value
        else:  # An adventure holds documents of every kind.
            yield from (
                each for key in ("items", "actors") for each in loose.entries(value.get(key)).values()
            )


def in_file(file: Path) -> list[Document]:
    if _LEVEL_DB.fullmatch(file.name) or file.suffix.lower() == ".ldb":
        raise binary_pack(file)
    return in_text(read_text(file, limits.FOUNDRY_BYTES), file)


def in_text(words: str, file: object) -> list[Document]:
    """`file` is what a refusal calls it."""
    found = list(filter(None, map(_document, _standing(json_values(words, file)))))
    if len(found) > limits.FOUNDRY_DOCUMENTS:
        raise Refusal(f"{file} has more than {limits.FOUNDRY_DOCUMENTS:,} documents, which is the limit.")
    others = list(map(_other_system, found))
    if others and all(others):
        raise Refusal(f"{file} comes from {others[0]}. Only files of the PbtA system can be read.")
    return found


def _packs_in(folder: Path) -> list[Path]:
    """Its JSON files, and each folder in it that is a binary pack."""
    most = limits.FOUNDRY_DOCUMENTS * 2
    limit = f"{most:,} files or {limits.FOUNDRY_BYTES:,} bytes of JSON"
    too_much = Refusal(f"{folder} has more than {limit}, which is the limit. Name the packs inside it.")
    every = [file for file in files_in(folder, most, too_much) if file.is_file()]
    binary = dict.fromkeys(file.parent for file in every if file.name == "CURRENT" or file.suffix == ".ldb")
    files = [file for file in every if file.suffix.lower() in _SUFFIXES]
    if sum(file.stat().st_size for file in files) > limits.FOUNDRY_BYTES:
        raise too_much
    return [*binary, *files]


def read(path: Path, left_out: list[str]) -> list[Document]:
    """The documents of a file or a folder. In a folder, a file that cannot be read is only noted."""
    with explained("read", path):
        if not (path.is_dir() or path.is_file()):
            raise Refusal(f"There is no file or folder at {path}.")
        files = _packs_in(path) if path.is_dir() else [path]
    found: list[Document] = []
    problems: list[str] = []
    for file in files:
        try:
            if file.is_dir():
                raise binary_pack(file)
            found += in_file(file)
        except Refusal as refusal:
            problems.append(str(refusal))
    if not found:
        raise Refusal(problems[0] if problems else f"{path} holds no Foundry item or actor.")
    left_out += problems
    return found

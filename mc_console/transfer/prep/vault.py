"""The prep as a folder of linked notes, one for each thing, as Obsidian keeps them."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import yaml

from mc_console.store.errors import explained
from mc_console.store.folder import file_stem
from mc_console.story.prep import custom
from mc_console.transfer import markdown
from mc_console.transfer.prep import sheet
from mc_console.transfer.prep.entries import CAMPAIGNS_OWN, Entries, escaped, identity
from mc_console.transfer.prep.found import checksum
from mc_console.transfer.prep.opening.markdown_files import NOT_IMPORTED
from mc_console.transfer.writing import write_file
from mc_console.view.common.context import ReadOnlyTable, View
from mc_rules.campaign import mentions
from mc_rules.core import limits, words
from mc_rules.core.entities import Character, Named, Threat
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import THINGS

_FOLDERS: dict[type[Named], tuple[str, str]] = {
    Threat: ("People", "npc"),
    **{kind: (kind.plural().capitalize(), kind.stored_as) for kind in THINGS},
    Character: ("Party", "pc"),
}
_NOT_IN_A_LINK = re.compile(r"[#^\[\]|%`]")
_IDENTITY = re.compile(r"\b[0-9a-f]{8}([0-9a-f]{8})\b")
_SEAL = re.compile(r"(.*)<!-- sealed ([0-9a-f]{8}) -->\s*", re.DOTALL)


def _stem(name: str) -> str:
    plain = " ".join(_NOT_IN_A_LINK.sub(" ", name).split())
    return file_stem(name if plain == name else f"{plain} {checksum(words.caseless(name))}".strip())


def _notes(table: ReadOnlyTable) -> Iterator[tuple[Path, str]]:
    world = table.world
    names = dict(world.state.names)

    def link(who: Named, said: str) -> str:
        if escaped(said) != said or _NOT_IN_A_LINK.search(said):
            return escaped(said)
        return f"[[{said}]]" if said == (stem := _stem(who.name)) else f"[[{stem}|{said}]]"

    def linked(text: str) -> str:
        """Each name is put aside as one letter from the private use area, while the rest is escaped."""
        if "\ue000" in text:
            return escaped(text)
        found = list(mentions.find(names, text))
        links = iter([link(world.get(each.id, Named), text[each.start : each.end]) for each in found])
        for each in reversed(found):
            text = f"{text[: each.start]}\ue000{text[each.end :]}"
        return re.sub("!?\ue000", lambda mark: "\\!" * (len(mark[0]) - 1) + next(links), escaped(text))

    entries = Entries(table, linked)
    index = [
        markdown.heading(1, f"{world.campaign.name}: prep"),
        markdown.heading(2, "Contents"),
        NOT_IMPORTED,
    ]
    for kind, (folder, word) in _FOLDERS.items():
        every = world.all(kind)
        listed = "\n".join(f"- [[{_stem(who.name)}]]" for who in every)
        index += [markdown.heading(3, folder), listed] if every else []
        for who in every:
            properties = yaml.safe_dump(
                {"name": who.name, "type": word}, allow_unicode=True, width=limits.LINE
            )
            blocks = [f"---\n{properties}---", *entries.blocks(who, 1), entries.checksums()]
            yield Path(folder, f"{_stem(who.name)}.md"), markdown.document(blocks)
    moves = [block for move in custom.written(View(table)) for block in entries.move(move, 3)]
    parts = {
        CAMPAIGNS_OWN: entries.campaigns_own(3),
        "Custom moves": moves,
        "Secrets": [sheet.secrets(table, entries)],
    }
    for title, body in parts.items():
        index += [markdown.heading(2, title), *body] if any(body) else []
    yield Path(f"{_stem(world.campaign.name + ' prep')}.md"), markdown.document([*index, entries.checksums()])


def _written_before(path: Path) -> str:
    """Returns the text of a note that an export wrote, edited or not. Any other file gives nothing."""
    if path.is_symlink() or not path.is_file() or path.stat().st_size > limits.PREP_BYTES:
        return ""
    text = path.read_bytes().decode(errors="replace")
    return text if "<!-- sealed " in text else ""


def _is_unedited(text: str) -> bool:
    sealed = _SEAL.fullmatch(text)
    return sealed is not None and checksum(sealed[1]) == sealed[2]


def _may_replace(path: Path) -> bool:
    """Only a note that an export wrote, and that nobody has edited since, may be replaced."""
    return not os.path.lexists(path) or _is_unedited(_written_before(path))


def _place_for(wanted: Path) -> Path:
    beside = (wanted.with_stem(f"{wanted.stem} (exported{f' {n}' if n > 1 else ''})") for n in count(1))
    return wanted if _may_replace(wanted) else next(filter(_may_replace, beside))


def _clear_stale(table: ReadOnlyTable, folder: Path, written: Sequence[Path]) -> tuple[list[str], list[str]]:
    """Removes earlier exports' notes that this one did not write again, as after a rename.

    Returns their names, and the names of those that stay: they were edited, or may be another campaign's.
    """
    current = {(stat.st_dev, stat.st_ino) for stat in map(os.stat, written)}
    every = (each for each in table.world.state.entities.values() if isinstance(each, Named))
    own = {identity(table, each) for each in every}
    beside = {path.with_stem(path.stem.rpartition(" (exported")[0] or path.stem) for path in written}
    removed, left = [], []
    for name, _ in _FOLDERS.values():
        for path in sorted((folder / name).glob("*.md")):
            text = _written_before(path)
            if not text or path in beside or (path.stat().st_dev, path.stat().st_ino) in current:
                continue
            if _is_unedited(text) and own.intersection(_IDENTITY.findall(text)):
                path.unlink()
                removed.append(path.name)
            else:
                left.append(path.name)
    return removed, left


def write_vault(table: ReadOnlyTable, folder: Path) -> str:
    """Says what it wrote. A file that is the user's stays as it is, and the note goes beside it."""
    written, kept = [], []
    with explained("write to", folder):
        if folder.exists() and not folder.is_dir():
            raise Refusal(f"{folder} is a file. A vault needs a folder.")
        for name, text in _notes(table):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            path, sealed = _place_for(folder / name), f"{text}<!-- sealed {checksum(text)} -->\n"
            if not path.exists() or path.read_bytes() != sealed.encode():
                write_file(path, [sealed])
            written.append(path)
            if path != folder / name:
                kept.append(name.name)
        removed, left = _clear_stale(table, folder, written)
    remarks = {
        "Your own files are as they were, with the export's beside them": kept,
        "Removed its earlier notes for what has since been renamed or removed": removed,
        "Out of date, but left, since they were edited or may be another campaign's": left,
    }
    said = [f"{remark}: {', '.join(names)}" for remark, names in remarks.items() if names]
    return "\n".join([f"Wrote {words.count(len(written), 'note')} in {folder}", *said])

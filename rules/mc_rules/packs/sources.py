"""The text of a pack or a game file, apart from the disk, so that a save can carry a copy of it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from mc_rules.core import limits
from mc_rules.core.refusals import PackError, Refusal
from mc_rules.core.text_files import read_text


class Source(NamedTuple):
    path: Path
    """What messages call it. Nothing is read from here."""
    texts: Mapping[str, str]
    """Each file's text by its path within the folder. A pack that is one file has the one key ""."""

    def files(self) -> Iterator[tuple[Path, str]]:
        return ((self.path / name, text) for name, text in self.texts.items())


def files_of(pack: Path) -> list[Path]:
    if not pack.is_dir():
        return [pack]
    found: list[Path] = []
    for seen, file in enumerate(pack.rglob("*")):
        # Editors and macOS leave dot files behind.
        hidden = any(part.startswith(".") for part in file.relative_to(pack).parts)
        if file.suffix.lower() == ".toml" and not hidden and file.is_file():
            found.append(file)
        if len(found) > limits.PACK_FILES or seen > limits.PACK_FILES * 50:
            raise PackError([f"{pack}: a pack folder holds at most {limits.PACK_FILES} TOML files."])
    if not found:
        raise PackError([f"{pack}: there is no .toml file in this folder."])
    return sorted(found)


def text_of(file: Path) -> str:
    try:
        return read_text(file, limits.PACK_BYTES)
    except Refusal as refusal:
        raise PackError([str(refusal)]) from refusal


def read_source(pack: Path) -> Source:
    names = {"" if file == pack else file.relative_to(pack).as_posix(): file for file in files_of(pack)}
    return Source(pack, {name: text_of(file) for name, file in names.items()})

"""Where a campaign's homebrew is found: at its own path, else beside the save, else inside the save."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath

from mc_console.store import homebrew
from mc_console.store.folder import as_path
from mc_console.store.homebrew import Copy
from mc_console.store.save import Save
from mc_rules import PackError, Refusal
from mc_rules.core.words import clean
from mc_rules.packs.sources import Source, files_of, read_source


def file_name(path: str) -> str:
    """The last part of a path, which may have been written on another system."""
    return PureWindowsPath(path).name


def _is_there(path: Path) -> bool:
    return os.path.isfile(path) or os.path.isdir(path)  # noqa: PTH112, PTH113  These two never raise.


def read(path: Path) -> Source:
    if not _is_there(path):
        raise PackError([f"{path}: there is no such file or folder."])
    try:
        return read_source(path)
    except OSError as error:
        raise PackError([f"{error.filename}: {error.strerror}."]) from error


def first_of(error: PackError) -> str:
    more = f" (and {len(error.mistakes) - 1} more)" if error.mistakes[1:] else ""
    return clean(f"{error.mistakes[0]}{more}")


class Shelf:
    def __init__(self, save: Save) -> None:
        self._save = save

    @cached_property
    def copies(self) -> dict[str, Copy]:
        """The last text of each that worked. A campaign with no homebrew never reads these."""
        return homebrew.copies_in(self._save.database)

    def place(self, path: str) -> Path | None:
        """Where it is on this machine's disk, if anywhere."""
        if Path(path).is_absolute() and _is_there(own := as_path(path)):
            return own
        beside = as_path(self._save.path.absolute().parent / file_name(path))
        return beside if file_name(path) not in ("", "..") and _is_there(beside) else None

    def newest(self, path: str) -> Source:
        """The file if there is one, and else the copy. Raises `PackError`."""
        if not (place := self.place(path)):
            if path in self.copies:
                return self.copies[path].source
            raise PackError([f"{path}: there is no such file or folder, there or beside the save."])
        source = read(place)
        # An editor that fails as it saves leaves an empty file, which must not wipe out the copy.
        if not any(source.texts.values()) and path in self.copies and any(self.copies[path].files.values()):
            raise PackError([f"{place}: the file is empty."])
        return source

    def stamps(self, paths: Sequence[str]) -> list[object]:
        """Something that differs once any of the files has changed, come or gone."""
        return [(path, _stamp(self.place(path))) for path in paths]

    def keep(self, working: Mapping[str, Source]) -> None:
        """Takes a copy of what has changed. A save that cannot be written takes it when it next opens."""
        taken = [Copy(path=path, files=dict(source.texts)) for path, source in working.items()]
        if not (changed := [copy for copy in taken if self.copies.get(copy.path) != copy]):
            return
        self.copies.update({copy.path: copy for copy in changed})
        if not self._save.read_only:
            with suppress(Refusal), self._save.database.writing() as session:
                homebrew.put(session, changed)


def _stamp(place: Path | None) -> object:
    try:
        return place and [(file, (stat := file.stat()).st_mtime_ns, stat.st_size) for file in files_of(place)]
    except (OSError, PackError):
        return None

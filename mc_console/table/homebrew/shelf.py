"""Where a campaign's homebrew is found: at its own path, else beside the save, else inside the save."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath

from mc_console.store import backups, homebrew
from mc_console.store.folder import as_path
from mc_console.store.homebrew import Copy
from mc_console.store.save import Save
from mc_console.store.schema import OWN_COPIES
from mc_rules import PackError, Refusal
from mc_rules.core.entities import Campaign
from mc_rules.core.words import clean
from mc_rules.packs.loading import parsed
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
    """Returns a pack's first mistake, with a count of any others."""
    first, *others = error.mistakes
    return clean(f"{first} (and {len(others)} more)" if others else first)


def _definitions(source: Source) -> set[tuple[str, str]]:
    """Lists what a pack defines, as sections and ids. Raises `PackError` if it is not TOML."""
    found = set()
    for file, text in source.files():
        for section, entries in parsed(text, file).items():
            if isinstance(entries, dict) and section != "game":
                found |= {(section, key) for key in entries}
    return found


def _is_a_version_of(source: Source, copy: Copy) -> bool:
    """Whether a file is the pack that was copied, by still defining most of what the copy does."""
    if source.texts == copy.files:
        return True
    own = _definitions(copy.source)
    return len(own & _definitions(source)) > len(own) / 2


class Shelf:
    def __init__(self, save: Save) -> None:
        self._save = save

    @cached_property
    def copies(self) -> dict[str, Copy]:
        """The last text of each edition that worked. A campaign with no homebrew never reads these."""
        return homebrew.copies_in(self._save.database)

    def copy(self, campaign: Campaign, path: str) -> Copy | None:
        return self.copies.get(homebrew.copy_key(path, campaign.editions.get(path, 0)))

    @property
    def prefers_its_copies(self) -> bool:
        """Whether this is a backup, or was restored from one and has yet to catch up with the files."""
        return backups.is_backup(self._save.path) or bool(self._save.bookmarks().get(OWN_COPIES))

    def follow_the_files(self) -> None:
        if not self._save.read_only and self._save.bookmarks().get(OWN_COPIES):
            with suppress(Refusal):
                self._save.bookmark(OWN_COPIES, "")

    def _candidate(self, path: str) -> Path | None:
        if Path(path).is_absolute() and _is_there(own := as_path(path)):
            return own
        beside = as_path(self._save.path.absolute().parent / file_name(path))
        return beside if file_name(path) not in ("", "..") and _is_there(beside) else None

    def file(self, campaign: Campaign, path: str) -> Source | None:
        """Reads a pack from this machine's disk, if it is there. Raises `PackError`.

        A folder of saves is shared, so a file beside the save may have the pack's name and be another.
        """
        place = self._candidate(path)
        copy = self.copy(campaign, path)
        if place is None:
            return None
        source = read(place)
        # An editor that fails as it saves leaves an empty file, which must not wipe out the copy.
        if copy and any(copy.files.values()) and not any(source.texts.values()):
            raise PackError([f"{place}: the file is empty."])
        is_at_its_own_path = Path(path).is_absolute() and place == as_path(path)
        if copy and not is_at_its_own_path and not _is_a_version_of(source, copy):
            return None
        return source

    def stamps(self, paths: Sequence[str]) -> list[object]:
        """Returns a value that differs once any of the files has changed, come or gone."""
        return [(path, _stamp(self._candidate(path))) for path in paths]

    def keep(self, copies: Iterable[Copy]) -> None:
        """Saves the copies that have changed. One that would replace another waits for a backup.

        A save that cannot be written, or backed up, takes them when it next opens.
        """
        changed = [copy for copy in copies if self.copies.get(copy.key) != copy]
        replaces_one = any(copy.key in self.copies for copy in changed)
        self.copies.update({copy.key: copy for copy in changed})
        if not changed or self._save.read_only:
            return
        with suppress(Refusal):
            if replaces_one:
                backups.back_up(self._save.database, backups.BEFORE_HOMEBREW)
            with self._save.database.writing() as session:
                homebrew.put(session, changed)


def _stamp(place: Path | None) -> object:
    if place is None:
        return None
    try:
        stats = {file: file.stat() for file in files_of(place)}
    except (OSError, PackError):
        return None
    return [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats.items()]

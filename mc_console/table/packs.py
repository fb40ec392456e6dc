"""A campaign's content: the shipped pack, and whichever of its homebrew packs can be read."""

from collections.abc import Sequence
from functools import cache

from mc_console.store.folder import as_path
from mc_rules import PackError, load_packs
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content
from mc_rules.core.words import clean
from mc_rules.packs.loading import files_of


@cache
def _shipped(game: Game) -> Content:
    """The shipped pack never changes while the program runs, so a second campaign need not read it."""
    return load_packs(game)


def load(game: Game, packs: Sequence[str]) -> Content:
    """Raises `PackError`, whatever is wrong."""
    try:
        for pack in map(as_path, packs):
            if not (pack.is_file() or pack.is_dir()):
                raise PackError([f"{pack}: there is no such file or folder."])
        return load_packs(game, map(as_path, packs)) if packs else _shipped(game)
    except OSError as error:
        raise PackError([f"{error.filename}: {error.strerror}."]) from error


def _stamp(pack: str) -> object:
    try:
        return [(file, (stat := file.stat()).st_mtime_ns, stat.st_size) for file in files_of(as_path(pack))]
    except (OSError, PackError):
        return None


class Packs:
    def __init__(self, game: Game, wanted: Sequence[str]) -> None:
        self._stamps = [(pack, _stamp(pack)) for pack in wanted]
        self.working: list[str] = []
        self.notices: list[str] = []
        content = None
        for pack in wanted:
            try:
                content = load(game, [*self.working, pack])
            except PackError as error:
                more = f" (and {len(error.mistakes) - 1} more)" if error.mistakes[1:] else ""
                self.notices.append(clean(f"A pack is skipped. {error.mistakes[0]}{more}"))
            else:
                self.working.append(pack)
        self.content = content or load(game, [])

    def current(self, wanted: Sequence[str]) -> bool:
        return self._stamps == [(pack, _stamp(pack)) for pack in wanted]

    def forget(self) -> None:
        """For a change that left a file's size and time as they were."""
        self._stamps = []

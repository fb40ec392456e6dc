"""A campaign's content: the shipped pack, and its homebrew packs from their files or the save's copies."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from mc_console.table.shelf import Shelf, read
from mc_rules import PackError, load_packs
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content
from mc_rules.core.words import clean
from mc_rules.packs.sources import Source


@cache
def _shipped(game: Game) -> Content:
    """The shipped pack never changes while the program runs, so a second campaign need not read it."""
    return load_packs(game)


def load(game: Game, packs: Sequence[Path | Source]) -> Content:
    """Raises `PackError`, whatever is wrong."""
    sources = [read(pack) if isinstance(pack, Path) else pack for pack in packs]
    return load_packs(game, sources) if sources else _shipped(game)


def _first(error: PackError) -> str:
    more = f" (and {len(error.mistakes) - 1} more)" if error.mistakes[1:] else ""
    return clean(f"{error.mistakes[0]}{more}")


class Packs:
    def __init__(self, game: Game, wanted: Sequence[str], shelf: Shelf) -> None:
        self._shelf, self._stamps = shelf, shelf.stamps(wanted)
        self.working: dict[str, Source] = {}
        self.notices: list[str] = []
        # Checking is most of the work, so it is done once unless something is wrong.
        with suppress(PackError):
            newest = {pack: shelf.newest(pack) for pack in wanted}
            self.content, self.working = load(game, list(newest.values())), newest
            return
        self.content = load(game, [])
        for pack in wanted:
            self._add(game, pack)

    def _add(self, game: Game, pack: str) -> None:
        def lay(source: Source) -> None:
            self.content = load(game, [*self.working.values(), source])
            self.working[pack] = source

        try:
            lay(self._shelf.newest(pack))
        except PackError as error:
            with suppress(PackError):
                if copy := self._shelf.copies.get(pack):
                    lay(copy.source)
            outcome = "is played as it last worked" if pack in self.working else "is skipped"
            self.notices.append(f"A pack {outcome}. {_first(error)}")

    def current(self, wanted: Sequence[str]) -> bool:
        return self._stamps == self._shelf.stamps(wanted)

    def forget(self) -> None:
        """For a change that left a file's size and time as they were."""
        self._stamps = []

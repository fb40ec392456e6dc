"""A campaign's game and content, with its homebrew read from the files or from the save's copies."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import mc_rules
from mc_console.table.homebrew.game_files import game_of
from mc_console.table.homebrew.shelf import Shelf, first_of, read
from mc_console.table.homebrew.shipped import shipped
from mc_rules import PackError, load_game
from mc_rules.core.entities import Campaign
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content
from mc_rules.packs.sources import Source


def load(game: Game, packs: Sequence[Path | Source]) -> Content:
    """Raises `PackError`, whatever is wrong."""
    sources = [read(pack) if isinstance(pack, Path) else pack for pack in packs]
    return mc_rules.load_packs(game, sources) if sources else shipped(game)


def _paths(campaign: Campaign) -> list[str]:
    return list(filter(None, (campaign.game_file, *campaign.packs)))


class Packs:
    def __init__(self, campaign: Campaign, shelf: Shelf) -> None:
        self._shelf, self._stamps = shelf, shelf.stamps(_paths(campaign))
        self.working: dict[str, Source] = {}
        """The packs that are loaded."""
        self.notices: list[str] = []
        self._game_file: dict[str, Source] = {}
        if file := campaign.game_file:
            self.game, self._game_file[file], self.notices = game_of(file, shelf)
        else:
            self.game = load_game(campaign.game)
        game, wanted = self.game, campaign.packs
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
            self.notices.append(f"A pack {outcome}. {first_of(error)}")

    @property
    def sources(self) -> dict[str, Source]:
        return self._game_file | self.working

    def current(self, campaign: Campaign) -> bool:
        return self._stamps == self._shelf.stamps(_paths(campaign))

    def forget(self) -> None:
        """For a change that left a file's size and time as they were."""
        self._stamps = []

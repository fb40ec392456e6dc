"""A campaign's game and content, with its homebrew read from the files or from the save's copies."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import mc_rules
from mc_console.store.homebrew import Copy, HeldEdit, game_in
from mc_console.table.homebrew.shelf import Shelf, file_name, first_of, read
from mc_rules.core.entities import Campaign
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content
from mc_rules.core.refusals import PackError, Refusal
from mc_rules.core.state import State, World
from mc_rules.core.words import listed
from mc_rules.games import load_game
from mc_rules.packs.sources import Source
from mc_rules.sheet import renaming


@lru_cache(maxsize=8)
def _without_homebrew(game: Game) -> Content:
    return mc_rules.load_packs(game)


def load(game: Game, packs: Sequence[Path | Source]) -> Content:
    """Lays packs over a game's own content. Raises `PackError`, whatever is wrong."""
    sources = [read(pack) if isinstance(pack, Path) else pack for pack in packs]
    return mc_rules.load_packs(game, sources) if sources or game.source else _without_homebrew(game)


def _paths(campaign: Campaign) -> list[str]:
    return list(filter(None, (campaign.game_file, *campaign.packs)))


class Rulebook:
    """A game and its packs, each loaded from the first of its texts that works."""

    def __init__(self, campaign: Campaign, *preferred: Mapping[str, Source]) -> None:
        self.sources: dict[str, Source] = {}
        """The text that each game file and pack was loaded from."""
        self.problems: dict[str, PackError] = {}
        """What is wrong with the most preferred text of each game file and pack, if anything is."""
        texts = {path: [each[path] for each in preferred if path in each] for path in _paths(campaign)}
        self.game = self._game(campaign, texts.pop(campaign.game_file, []))
        self._packs: list[Source] = []
        # Checking is most of the work, so it is done once unless something is wrong.
        with suppress(PackError):
            first = {path: each[0] for path, each in texts.items() if each}
            self.content = load(self.game, list(first.values()))
            self.sources |= first
            return
        self.content = load(self.game, [])
        for path, each in texts.items():
            self._add(path, each)

    def _game(self, campaign: Campaign, texts: Sequence[Source]) -> Game:
        file = campaign.game_file
        if not file:
            return load_game(campaign.game)
        for source in texts:
            try:
                game = game_in(source)
            except PackError as error:
                self.problems.setdefault(file, error)
            else:
                self.sources[file] = source
                return game
        why = first_of(self.problems[file]) if texts else f"{file}: there is no such file."
        raise Refusal(f"This save has no copy of its game that works. {why}")

    def _add(self, path: str, texts: Sequence[Source]) -> None:
        for source in texts:
            try:
                self.content = load(self.game, [*self._packs, source])
            except PackError as error:
                self.problems.setdefault(path, error)
            else:
                self._packs.append(source)
                self.sources[path] = source
                return

    def copies(self, editions: Mapping[str, int]) -> list[Copy]:
        return [
            Copy(path=path, files=dict(source.texts), edition=editions.get(path, 0))
            for path, source in self.sources.items()
        ]


def _copies(campaign: Campaign, shelf: Shelf) -> dict[str, Source]:
    return {path: copy.source for path in _paths(campaign) if (copy := shelf.copy(campaign, path))}


def as_copied(campaign: Campaign, shelf: Shelf) -> Rulebook:
    """Loads the homebrew that a campaign had at some point, from the save's copies alone."""
    return Rulebook(campaign, _copies(campaign, shelf))


class Packs:
    """The homebrew in play. An edit to a file is played at once, unless that could change results unseen."""

    def __init__(self, campaign: Campaign, shelf: Shelf, state: Callable[[Game], State]) -> None:
        """`state` gives the campaign's entities. It is called only where a file has been edited."""
        self._campaign = campaign
        self._shelf = shelf
        self._stamps = shelf.stamps(_paths(campaign))
        self.places: dict[str, Path] = {}
        """Where each pack and game file is read from, unless that is the save's copy."""
        self.held: HeldEdit | None = None
        self._problems: dict[str, PackError] = {}
        files = self._files()
        copies = _copies(campaign, shelf)
        self.edited = self.rulebook = Rulebook(campaign, files, copies)
        self._problems |= self.edited.problems
        sources = self.edited.sources
        changed = [
            path for path in copies if path not in sources or sources[path].texts != copies[path].texts
        ]
        if changed:
            self._hold_back(changed, Rulebook(campaign, copies, files), state)
        elif files and files.keys() == copies.keys():
            shelf.follow_the_files()
        self.places = {
            path: file.path for path, file in files.items() if self.rulebook.sources.get(path) is file
        }

    def _files(self) -> dict[str, Source]:
        files = {}
        for path in _paths(self._campaign):
            try:
                if file := self._shelf.file(self._campaign, path):
                    files[path] = file
            except PackError as error:
                self._problems[path] = error
        return files

    def _hold_back(self, changed: list[str], kept: Rulebook, state: Callable[[Game], State]) -> None:
        entities = state(kept.game)
        before, after = (World(entities, each.content, each.game) for each in (kept, self.edited))
        gone = renaming.gone(before, after)
        is_edited = kept.copies({}) != self.edited.copies({})
        if gone or (is_edited and self._shelf.prefers_its_copies):
            self.rulebook = kept
            self.held = HeldEdit(changed, gone)

    @property
    def notices(self) -> list[str]:
        found = [self._notice(path) for path in _paths(self._campaign)]
        if self.held:
            found.append(_held_notice(self.held))
        return [notice for notice in found if notice]

    def _notice(self, path: str) -> str:
        what = "The game" if path == self._campaign.game_file else "A pack"
        is_played = path in self.rulebook.sources
        problem = self._problems.get(path)
        if problem:
            outcome = "is played as it last worked" if is_played else "is skipped"
            return f"{what} {outcome}. {first_of(problem)}"
        if not is_played:
            return f"{what} is skipped. {path}: there is no such file or folder, there or beside the save."
        return ""

    def current(self, campaign: Campaign) -> bool:
        """Says whether the campaign's homebrew and its files are still as they were loaded."""
        has_the_same_editions = campaign.editions == self._campaign.editions
        return has_the_same_editions and self._stamps == self._shelf.stamps(_paths(campaign))

    def forget(self) -> None:
        """Makes `current` false, for a change that left a file's size and time as they were."""
        self._stamps = []


def _held_notice(held: HeldEdit) -> str:
    files = listed(map(file_name, held.files))
    if not held.gone:
        return f"This backup plays with its own copy of {files}. To play the file as it is now: pack accept"
    gone = listed(f"the {each.sort} {each.id}" for each in held.gone)
    renames = held.likeliest_renames
    how = "To play the file, and carry the values over" if renames else "To play the file anyway"
    return (
        f"The campaign uses {gone}, which {files} no longer has, so the save's copy is played. "
        f"{how}: pack accept {renames}"
    ).strip()

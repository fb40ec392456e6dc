"""What a pane or page may read, and what a pane is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from mc_console.line.grammar import Grammar
from mc_console.store.homebrew import HeldEdit, InUse
from mc_console.store.log import Log
from mc_console.view.common.replies import Preview
from mc_console.view.common.rows import Row
from mc_rules.core.entities import Named
from mc_rules.core.state import World

if TYPE_CHECKING:
    from mc_console.view.common.game_views import GameViews


T = TypeVar("T")


class ReadOnlyTable(Protocol):
    """The part of the table that views and exports get. Nothing here can change the campaign."""

    @property
    def world(self) -> World: ...

    @property
    def log(self) -> Log: ...

    @property
    def grammar(self) -> Grammar: ...

    @property
    def views(self) -> GameViews: ...

    @property
    def notices(self) -> Sequence[str]: ...

    @property
    def homebrew(self) -> Mapping[str, InUse]:
        """The packs and the game file that are loaded, by the path that the campaign has for each."""

    @property
    def held_edit(self) -> HeldEdit | None: ...

    @property
    def path(self) -> Path: ...

    @property
    def folder(self) -> Path: ...

    def attached(self, make: Callable[[Any], T]) -> T:
        """Returns what a feature keeps for as long as the table is open."""

    def preview(self, line: str) -> Preview: ...


class Key(NamedTuple):
    """A key as it is bound now."""

    where: str
    keys: str
    does: str
    line: str = ""
    """The line that does the same as the key."""
    name: str = ""
    """The key's name in the settings file."""


@dataclass(frozen=True)
class View:
    """All that a pane or page is drawn from."""

    table: ReadOnlyTable
    width: int = 78
    """How many terminal cells a row may fill."""
    query: str = ""
    """What has been typed to filter the pane."""
    brief: bool = False
    """Whether the terminal is short, so that a pane should spend as few lines as it can."""
    keys: tuple[Key, ...] = ()

    def key(self, name: str) -> str:
        """The first key that has this name, or nothing where there is no screen."""
        return next((key.keys.split(" or ")[0] for key in self.keys if key.name == name), "")

    @property
    def world(self) -> World:
        return self.table.world

    def name(self, who: Named | int) -> str:
        """Someone's name as it must be written in a line, with quotes if it needs them."""
        return self.table.grammar.name(self.world.get(who, Named) if isinstance(who, int) else who)


Rows = Callable[[View], Sequence[Row]]
"""Makes the rows of a pane. For a long list it may return `Lazy` rows, made only when in sight."""


class Step(NamedTuple):
    name: str
    rows: Rows
    done: Callable[[View], bool] = lambda view: False


@dataclass(frozen=True)
class Pane:
    """A pane of the table screen, or a page that takes the panes' place. It is redrawn after each line."""

    title: Callable[[View], str]
    help: str
    """What F1 says of the pane."""
    rows: Rows = lambda view: ()
    steps: tuple[Step, ...] = ()
    """The steps of a wizard, which take the place of `rows`."""
    bookmark: str = ""
    """The key under which the save remembers a wizard's step."""
    filters: bool = False
    """Whether typing in the pane sets `View.query`."""
    query: str = ""
    """What the filter holds when the pane opens."""
    alone: bool = False
    """Whether the page goes without the party and the log beneath it, even on a large terminal."""
    from_end: bool = False
    """Whether the pane opens at its last row, and follows new ones."""
    detail_title: str = ""
    """The title of a frame that shows the current row's `detail` on a wide screen. Blank for no frame."""
    legend: str = ""
    """A mark and what it means, shown in its frame while that mark is in sight."""
    essential: Callable[[View], int] = lambda view: 0
    """Says how many of the pane's first lines stay in sight while other panes want room."""

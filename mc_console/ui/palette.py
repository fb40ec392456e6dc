"""Textual's command palette, fed with every verb and page."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len
from rich.text import Text
from textual.command import DiscoveryHit, Hit, Hits, Provider

from mc_console.ui.ink import printable
from mc_console.ui.searching import search
from mc_console.view.rows import Action, Item

_MOST = 60
_COLUMN = 40


def provider(items: Sequence[Item], act: Callable[[Action], object]) -> type[Provider]:
    class Commands(Provider):
        async def discover(self) -> Hits:
            for item in items:
                yield DiscoveryHit(_shown(item), partial(act, item.action), item.label)

        async def search(self, query: str) -> Hits:
            for at, item in enumerate(search(items, query)[:_MOST]):
                yield Hit(1 - at / _MOST, _shown(item), partial(act, item.action), item.label)

    return Commands


def _shown(item: Item) -> Text:
    """The note goes here, because the palette reads a hit's own help as markup."""
    label = printable(item.label)
    return Text.assemble(label, " " * max(_COLUMN - cell_len(label), 2), (printable(item.note), "dim"))

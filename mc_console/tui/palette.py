"""Textual's command palette, fed with every verb and page."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len
from rich.text import Text
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider

from mc_console.tui.ink import printable
from mc_console.tui.searching import search
from mc_console.view.common.rows import Action, Item

_MOST = 60
_COLUMN = 40


class Palette(CommandPalette):
    CSS = """
    Palette > Vertical { width: 92; max-width: 100%; margin-top: 1; }
    Palette #--input { border: round $accent; background: $surface; }
    Palette SearchIcon { display: none; }
    Palette CommandInput { height: 1; border: none; padding: 0 1; }
    Palette CommandInput:focus { height: 1; border: none; padding: 0 1; }
    Palette CommandList {
        border: round $accent; background: $surface; scrollbar-size-vertical: 1;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    Palette CommandList > .option-list--option { padding: 0 1; text-style: none; }
    Palette CommandList > .option-list--option-highlighted { text-style: bold reverse; }
    """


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

"""Fresh names from the packs, to choose one for a new NPC."""

from mc_console.line.tokens import quote
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import Menu, MenuItem, Type, hint
from mc_rules.campaign import threats


def menu(view: View, about: About) -> Menu:
    lists = {name: key for key, names in view.world.content.names.items() for name in names}
    items = [
        MenuItem(name, Type(f"npc {quote(name)} "), lists[name]) for name in threats.unused_names(view.world)
    ]
    return Menu("A fresh name", items, [hint("Nobody is added until you enter the line.")])

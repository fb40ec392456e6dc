"""The advances that a character in a game in TOML can take, as a list and as a menu."""

from mc_console.games.shared import advances
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.questions import Alternative
from mc_console.view.common.rows import Ask, Button, Choose, Fill, Menu, MenuItem
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.generic import advancing
from mc_rules.games.generic.entities import GenericPc


def open_advances(world: World, who: GenericPc, name: str) -> list[advances.ListedAdvance]:
    """Returns the advances that have something left to give. `name` is the PC's name in a line."""

    def choice(each: str | Move) -> Alternative:
        if isinstance(each, Move):
            return Alternative(each.id, each.name, each.text)
        now = who.stats.get(each, 0)
        return Alternative(each, f"{world.game.stat_name(each)} {signed(now)} → {signed(now + 1)}")

    found = []
    for place, each in advancing.still_open(world, who).items():
        choices = tuple(map(choice, advancing.choices(world, who, each)))
        if each.asks and not choices:
            continue
        unlisted = f"Raise one of your {world.game.words.stat}s" if each.asks == "stat" else "A new move"
        line = f"{name} advance {place}" if each.text else f"{name} advance"
        found.append(advances.ListedAdvance(place, each.text or unlisted, line, choices, 1 if choices else 0))
    return found


def menu(view: View, about: About) -> Menu | None:
    """Returns what a PC can spend experience on. Where no advances are listed, that is stats and moves."""
    world = view.world
    if not (isinstance(about, int) and (who := world.find(about, GenericPc))):
        return None
    name, items = view.name(who), list[MenuItem]()
    for each in open_advances(world, who, name):
        action = advances.action(each)
        if isinstance(action, Choose) and not advancing.listed_for(world, who):
            items += action.items
        else:
            items.append(MenuItem(each.text, action, f"{each.line} …" if each.wanted else each.line))
    typed = Fill(f"{name} learn", (("paid", "yes"),))
    items.append(MenuItem(f"A new {world.game.words.playbook} move, typed in", typed))
    return Menu(f"{who.name} spends {advancing.cost(world, who)} {advancing.experience(world)}", items)


def button(world: World, who: GenericPc) -> Button:
    return Button(world.game.words.advance, Ask("advance", who.id), tone="good")

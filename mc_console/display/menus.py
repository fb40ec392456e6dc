"""Every menu, by key, and the command palette. They are made from the verbs, so they offer every line."""

from collections.abc import Callable, Mapping, Sequence

from mc_console.display import help
from mc_console.line.verbs import Verb
from mc_console.story.prep import names, threat_page
from mc_console.view.common.actions import is_offered, item_for, other_words
from mc_console.view.common.context import View
from mc_console.view.common.export_formats import FORMATS
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import Ask, Fill, Go, Menu, MenuItem, Row, Span, hint, row
from mc_console.view.logbook import log
from mc_console.view.moves import business, picking, reference
from mc_rules.campaign import threats
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.story import Thing
from mc_rules.moves import holds

_CARD_LINES = 7
"""The lines of a move's card in a PC's menu: enough to read it, with room left for the glance above."""
_FIRST = ("pick", "ok", "spend", "pin", "unpin")
_LAST = ("remove",)
_WHOM = {"PC": "a PC", "THREAT": "a threat", "WHO": "anyone"}


def _explained(view: View, verb: Verb, who: Named) -> list[Row]:
    if (move := verb.fixed.get("move")) and verb.group == "Moves" and isinstance(who, Character):
        return reference.move_detail(view, move, who)
    return [row(verb.plain_help), hint(help.usage(verb))]


def _verbs_of(view: View, who: Named) -> list[Verb]:
    """Returns what someone can do: what is of the moment first, then their moves, then the bookkeeping."""
    grammar = view.table.grammar
    plain = sorted(grammar.plain_verbs(who), key=lambda verb: verb.word in _LAST)
    by_word: dict[str, Verb] = {}
    for verb in (*grammar.move_verbs(view.world, who), *plain):
        if is_offered(view, verb, who):
            # A move that also has a line of its own is listed once, in the place of that line.
            by_word[verb.word] = by_word.pop(verb.word, verb)
    return sorted(by_word.values(), key=lambda verb: verb.word not in _FIRST)


def _glance(view: View, who: Named) -> Sequence[Row]:
    if isinstance(who, Character):
        return view.table.views.glance(view, who)
    if isinstance(who, Threat):
        return threat_page.glance(view, who)
    return [hint(view.world.get(who.id, Thing).description or who.stored_as)]


def _hold_to_spend(view: View, who: Named) -> list[Row]:
    """Returns the options of each hold that someone has, without its heading."""
    held = holds.held_by(view.world, who) if isinstance(who, Someone) else []
    return [option for hold in held for option in business.hold_in_full(view, hold)[1:]]


def _person(view: View, about: About) -> Menu | None:
    if about is None:
        return Menu("Who?", [MenuItem(each.name, Ask("person", each.id)) for each in picking.everyone(view)])
    who = view.world.find(about, Named) if isinstance(about, int) else None
    if who is None or who.removed:
        return None
    verbs = {item_for(view, verb, who): verb for verb in _verbs_of(view, who)}
    items = [
        MenuItem("Open the story", Go("story", who.id), "notes, links and dealings", also="story prep page"),
        *verbs,
        MenuItem("In the log", Go("log", who.id), "every entry that names them"),
    ]
    if isinstance(who, Character):
        items.insert(0, MenuItem("Open the sheet", Go("sheet", who.id), "everything, to read or change"))
    hold = _hold_to_spend(view, who)

    def detail(item: MenuItem) -> list[Row]:
        verb = verbs.get(item)
        if verb is None:
            return [hint(item.note)]
        explained = _explained(view, verb, who)
        return [*explained, *hold] if verb.word == "spend" else explained

    detail_lines = _CARD_LINES if isinstance(who, Character) else 2
    return Menu(who.name, items, _glance(view, who), detail, detail_lines)


def _subjects(view: View, verb: Verb) -> list[Named]:
    everyone = [*view.world.all(Character), *threats.in_order(view.world), *view.world.all(Thing)]
    return [who for who in everyone if verb.subject and isinstance(who, verb.subject)]


def _who(view: View, about: About) -> Menu | None:
    """A menu that asks whom a verb is for. `about` is the verb's index in the grammar."""
    verbs = view.table.grammar.verbs
    if not (isinstance(about, int) and about < len(verbs)):
        return None
    verb = verbs[about]
    able = [who for who in _subjects(view, verb) if is_offered(view, verb, who)]
    items = [item_for(view, verb, who)._replace(label=who.name, also="") for who in able]
    nobody = [] if items else [row(Span("It fits nobody just now.", "warn"))]
    return Menu(f"{verb.label}: who?", items, [hint(verb.plain_help), *nobody])


def _pages(view: View) -> list[MenuItem]:
    views = view.table.views
    return [
        MenuItem("Start or end the session", Go("session"), "show session", also="checklist"),
        *(MenuItem(each.label, each.action, each.key.upper()) for each in views.shortcuts),
        MenuItem("Move reference", Ask("moves"), "show moves"),
        MenuItem(f"{view.world.game.mc} moves and spotlight", Go("mc-moves"), "show mc-moves"),
        MenuItem("Create a PC, step by step", Go("create"), "show create", also="new add character"),
        *(
            MenuItem(label, Go(key), f"show {key}")
            for key, label in (
                ("party", "Party"), ("waiting", "Waiting"), ("threats", "Threats"), ("map", "Threat map"),
                ("custom", "Custom moves and love letters"), ("log", "Log"), ("last-time", "Last time"),
                ("rulings", "Tags and rulings"), ("players", "The players' view"), ("settings", "Settings"),
                ("campaigns", "Campaigns and exports"), ("places", "Places and fronts"),
                ("scene", "The scene"), ("pools", "The table's pools"),
                ("clocks", "Every clock"), ("clues", "Clue board"),
                ("relationships", "Relationships: NPCs against PCs"),
                ("recap", "Recap, to read aloud"), ("loose-ends", "Loose ends"),
                ("next-time", "The page for next time"),
                ("phones", "Phones: who is here, and the code to scan"),
            )
        ),
    ]  # fmt: skip


def _main(view: View, about: About) -> Menu:
    return Menu("Everything", palette(view))


def palette(view: View) -> list[MenuItem]:
    world = view.world
    near = [*world.all(Character), *(who for who in threats.in_order(world) if who.pinned)]
    items = [*_pages(view), *(MenuItem(who.name, Ask("person", who.id), "what they can do") for who in near)]
    items += [MenuItem(each.name, Go("story", each.id), each.stored_as) for each in world.all(Thing)]
    items += [
        MenuItem(f"Export {FORMATS[each].label}", Fill("export", (("format", each),)), f"export {each} …")
        for each in FORMATS
    ]
    for place, verb in enumerate(view.table.grammar.verbs):
        if verb.subject:
            whom = help.whom(verb)
            items.append(
                MenuItem(
                    f"{verb.label} ({_WHOM[whom]})",
                    Ask("who", place),
                    f"{whom} {verb.word} …",
                    also=other_words(verb),
                )
            )
        elif verb.word == "find":
            items.append(item_for(view, verb, None)._replace(action=Go("find")))
        elif is_offered(view, verb, None):
            items.append(item_for(view, verb, None))
    return items


_MENUS: Mapping[str, Callable[[View, About], Menu | None]] = {
    "person": _person, "moves": reference.moves_menu, "main": _main, "who": _who,
    "roller": reference.roller_menu, "picks": picking.picks_menu, "subject": picking.subject_menu,
    "beneficiary": business.beneficiary_menu, "place": threat_page.place_menu, "names": names.menu,
    "log-filter": log.filter_menu,
}  # fmt: skip


def menu(view: View, key: str, about: About = None) -> Menu | None:
    """The menu with this key. None if there is no such menu, or what it is about has gone."""
    maker = view.table.views.menus.get(key) or _MENUS.get(key)
    return maker(view, about) if maker else None

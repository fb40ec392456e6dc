"""A character's sheet in a game in TOML, in parts that the wizards use too."""

from collections import Counter
from itertools import takewhile

from mc_console.fields import rows as fields
from mc_console.fields.rows import labelled, section
from mc_console.games.generic.parts import Parts
from mc_console.games.shared import advances, sheet
from mc_console.view.common.context import View
from mc_console.view.common.questions import Alternative
from mc_console.view.common.rows import BLANK, Button, Choose, Do, Fill, MenuItem, Row, Span, hint, pips, row
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.generic import advancing
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import pack
from mc_rules.games.generic.gear import Carrier
from mc_rules.sheet import values
from mc_rules.sheet.format import SheetField


def stats_line(world: World, who: GenericPc, gap: str = "  ") -> str:
    return gap.join(f"{world.game.stat_name(s)} {signed(who.stats.get(s, 0))}" for s in world.game.stats)


def playbook_row(view: View, who: GenericPc) -> Row:
    edit = Fill(f"{view.name(who)} set", only=(who.playbook_at,))
    return labelled(view.world.game.words.playbook_title, who.playbook_name or Span("—", "dim"), action=edit)


def open_advances(world: World, who: GenericPc, name: str) -> list[advances.ListedAdvance]:
    """Those that have something left to give. `name` is theirs in a line."""

    def choice(each: str | Move) -> Alternative:
        if isinstance(each, Move):
            return Alternative(each.id, each.name, each.text)
        now = who.stats.get(each, 0)
        return Alternative(each, f"{world.game.stat_name(each)} {signed(now)} → {signed(now + 1)}")

    found = []
    for place, each in advancing.still_open(world, who).items():
        choices = tuple(map(choice, advancing.choices(world, who, each)))
        unlisted = f"Raise one of your {world.game.words.stat}s" if each.asks == "stat" else "A new move"
        line = f"{name} advance {place}" if each.text else f"{name} advance"
        if choices or not each.asks:
            found.append(
                advances.ListedAdvance(place, each.text or unlisted, line, choices, int(bool(choices)))
            )
    return found


def advance_button(view: View, who: GenericPc) -> Button:
    """In a game that lists no advances, the stats and moves themselves make the menu."""
    world, name, items = view.world, view.name(who), list[MenuItem]()
    for each in open_advances(world, who, name):
        action = advances.action(each)
        if isinstance(action, Choose) and not advancing.listed_for(world, who):
            items += action.items
        else:
            items.append(MenuItem(each.text, action, each.line + " …" * each.wanted))
    typed = MenuItem(
        f"A new {world.game.words.playbook} move, typed in", Fill(f"{name} learn", (("paid", "yes"),))
    )
    title = f"{who.name} spends {pack(world).advance_cost} {advancing.experience(world)}"
    return Button(world.game.words.advance, Choose(title, (*items, typed)), tone="good")


def field_rows(view: View, who: GenericPc, field: SheetField) -> list[Row]:
    if field.attribute != "xp":
        return fields.field_rows(view, who, field)
    cost = pack(view.world).advance_cost
    gauge = Span(pips(who.xp, cost), "dim") if field.type == "number" and cost <= 12 else None
    return [
        fields.counted_row(view, who, field, gauge, advance_button(view, who) if who.xp >= cost else None)
    ]


def _advance_rows(view: View, who: GenericPc) -> list[Row]:
    left = advancing.still_open(view.world, who)
    listing = [
        row(Span(f" {place} ", "dim"), Span(each.text, "" if place in left else "struck"), hang=3)
        for place, each in enumerate(advancing.listed_for(view.world, who), 1)
    ]
    return [*section(view.world.game.words.advances_title), *listing] if listing else []


def gear_rows(view: View, who: Carrier) -> list[Row]:
    listing = [
        sheet.item_row(view, who, item, f"{item} ", Span(f"×{number} ", "dim") if number > 1 else None)
        for item, number in Counter(who.gear).items()
    ]
    return [*sheet.gear_heading(view, who), *listing]


def move_rows(view: View, who: GenericPc) -> list[Row]:
    return sheet.move_rows(view, who, Button("+ type one in", Fill(f"{view.name(who)} learn")))


def ties_of(world: World, who: GenericPc) -> list[SheetField]:
    return [field for field in values.fields_of(world, who).values() if field.type == "ties"]


def rows(view: View, parts: Parts, who: GenericPc) -> list[Row]:
    world, name = view.world, view.name(who)
    now = " · ".join(parts.just_now(world, who))
    stats, edit = Span(stats_line(world, who), "bold"), Fill(f"{name} set", only=world.game.stats)
    own = [field for field in values.fields_of(world, who).values() if field.type != "ties"]
    # Texts are seldom changed in play, so they come last unless the game puts them first.
    leading = list(takewhile(lambda field: field.type == "text", own))
    last = [field for field in own if field.type == "text" and (field not in leading or len(leading) > 2)]
    return [
        sheet.ways_row(view, who, None if who.in_play else Button("Bring back", Do(f"{name} back"))),
        *([labelled(world.game.words.stats_title, stats, action=edit)] if stats.text else []),
        playbook_row(view, who),
        *(each for field in own if field not in last for each in field_rows(view, who, field)),
        *parts.field_rows(view, who),
        *([labelled("Just now", now)] if now else []),
        *sheet.bonus_rows(view, who),
        *parts.sections(view, who),
        *gear_rows(view, who),
        *fields.rows(view, who, ties_of(world, who)),
        *move_rows(view, who),
        *_advance_rows(view, who),
        *([BLANK, *fields.rows(view, who, last)] if last else []),
    ]


def all_ties(view: View) -> list[Row]:
    found = [
        each
        for who in view.world.in_play(GenericPc)
        for ties in [ties_of(view.world, who)]
        for field in ties
        for each in fields.tie_rows(view, who, field, f"{who.name}: {field.name}" if ties[1:] else who.name)
    ]
    return found[1:] or [hint("Nobody has a tie of any kind.") if view.world.all(GenericPc) else sheet.NOBODY]

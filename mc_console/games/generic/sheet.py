"""Describes a character's sheet in a game in TOML."""

from collections import Counter
from itertools import takewhile

from mc_console.fields.faces import face_of
from mc_console.games.generic.parts import Parts
from mc_console.games.shared import describing
from mc_console.view.common.rows import Ask
from mc_console.view.common.sheets import Boxes, Control, OwnForm, OwnLine, Sheet, SheetEntry, SheetPart
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.generic import advancing
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import pack
from mc_rules.games.generic.gear import Carrier
from mc_rules.sheet import values, worked_stats
from mc_rules.sheet.field import SheetField

_MOST_LEADING_TEXTS = 2


def stats_line(world: World, who: GenericPc) -> str:
    return "  ".join(f"{world.game.stat_name(s)} {signed(who.stats.get(s, 0))}" for s in world.game.stats)


def _stats(world: World, who: GenericPc) -> SheetPart:
    entries = tuple(describing.stat_entries(world, who).values())
    # Where every stat is worked out, the whole form is the way to what they come from.
    edit = OwnForm("set", only=worked_stats.settable(world))
    return SheetPart("stats", world.game.words.stats_title, entries, "tiles", action=edit)


def playbook(world: World, who: GenericPc) -> SheetPart:
    edit = OwnForm("set", only=(who.playbook_at,))
    return SheetPart(
        "playbook", entries=(SheetEntry(world.game.words.playbook_title, who.playbook_name, action=edit),)
    )


def _experience(world: World, who: GenericPc) -> SheetPart:
    field, cost = pack(world).xp_field, advancing.cost(world, who)
    entry = SheetEntry(
        field.name,
        str(who.xp),
        about=field.text,
        tone="good",
        boxes=Boxes(who.xp, cost) if cost else None,
        steps=describing.steps_of("xp"),
    )
    if who.xp >= cost:
        entry = entry._replace(
            controls=(Control(world.game.words.advance, Ask("advance", who.id), tone="good"),)
        )
    return SheetPart("tracks", entries=(entry,))


def field_part(world: World, who: GenericPc, field: SheetField) -> SheetPart:
    return _experience(world, who) if field.is_experience else face_of(field).part(world, who)


def _advances(world: World, who: GenericPc) -> SheetPart:
    """Describes the listed advances with a box for each time, and then any other that has been taken."""
    taken, entries = Counter(who.advances), []
    for each in advancing.listed_for(world, who):
        times = min(taken[each.text], each.times) if each.times else taken[each.text]
        taken[each.text] -= times
        boxes = Boxes(times, each.times) if each.times else None
        entries.append(SheetEntry(each.text, _how_many(times), boxes=boxes, marked=times > 0))
    entries += [
        SheetEntry(text, _how_many(times), boxes=Boxes(times, times), marked=True)
        for text, times in taken.items()
        if times
    ]
    return SheetPart("advances", world.game.words.advances_title, tuple(entries), "list")


def _how_many(number: int) -> str:
    return f"×{number}" if number > 1 else ""


def gear(world: World, who: Carrier) -> SheetPart:
    entries = [
        SheetEntry(
            item,
            _how_many(number),
            note=pack(world).about_gear(item),
            controls=describing.item_controls(item),
        )
        for item, number in Counter(who.gear).items()
    ]
    return describing.gear(entries, map(OwnForm, ("gear", "give", "ungear")))


def moves(world: World, who: GenericPc) -> SheetPart:
    return describing.moves(world, who, Control("+ type one in", OwnForm("learn")))


def describe(world: World, who: GenericPc, own: Parts) -> Sheet:
    fields = [field_part(world, who, field) for field in values.fields_of(world, who).values()]
    # Texts are seldom changed in play, so they come last unless the game puts one or two first.
    leading = list(takewhile(lambda part: part.role == "about", fields))
    if len(leading) > _MOST_LEADING_TEXTS:
        leading = []
    rest = fields[len(leading) :]
    parts = [
        _stats(world, who),
        playbook(world, who),
        *leading,
        *(part for part in rest if part.role not in ("about", "history", "holdings")),
        *own.beside_fields(world, who),
        describing.switches(world, who),
        describing.now(world, who),
        *own.headed(world, who),
        gear(world, who),
        *(part for part in rest if part.role in ("history", "holdings")),
        moves(world, who),
        _advances(world, who),
        *(part for part in rest if part.role == "about"),
    ]
    back = [] if who.in_play else [Control("Bring back", OwnLine("back"))]
    return describing.sheet_of(world, who, parts, *back)

"""Describes a PC's whole sheet, and the parts of one that a threat has."""

from mc_console.games.fallen_empires.economy import holding_parts
from mc_console.games.shared import describing, sheet
from mc_console.line.tokens import quote
from mc_console.view.common.context import View
from mc_console.view.common.rows import Go, Row
from mc_console.view.common.sheets import Boxes, Control, OwnForm, OwnLine, Sheet, SheetEntry, SheetPart
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, history, improvement, mounts, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.economy import keep
from mc_rules.games.fallen_empires.model.content import HX
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Pc
from mc_rules.sheet import values


def _highlightable(who: Pc, key: str, entry: SheetEntry) -> SheetEntry:
    """A third highlight pushes out the oldest, so that last session's take one key each to replace."""
    if key not in who.highlights:
        return entry._replace(
            marked=False, action=OwnLine(" ".join(["highlight", *who.highlights[-1:], key]))
        )
    others = OwnLine(" ".join(["highlight", *(each for each in who.highlights if each != key)]))
    return entry._replace(note="highlighted", tone="accent", marked=True, action=others)


def _stats(world: World, who: Pc) -> SheetPart:
    entries = describing.stat_entries(world, who)
    rolls_hx = tuple(move.name for move in world.moves_of(who) if move.stat == HX and move.group != "custom")
    entries[HX] = SheetEntry("Hx", moves=rolls_hx)
    tiles = tuple(_highlightable(who, key, entry) for key, entry in entries.items())
    return SheetPart("stats", "Stats", tiles, "tiles")


def _counter(world: World, who: Fighter, key: str, value: int) -> SheetEntry:
    """Describes a number that the game keeps. A pack may have renamed it."""
    field = values.fields_of(world, who)[key]
    return SheetEntry(field.name, str(value), about=field.text, steps=describing.steps_of(key))


def wounds_entry(world: World, who: Fighter) -> SheetEntry:
    if isinstance(who, Pc):
        boxes = Boxes(who.wounds, max(world.house("wounds"), who.wounds), wounds.light_wounds(world))
        is_grave, is_hurt = who.wounds > boxes.grave_after or who.dying, who.wounds or who.dying
    else:
        boxes = Boxes(who.wounds, wounds.WORST)
        is_grave, is_hurt = who.wounds > 1, who.wounds
    return _counter(world, who, "wounds", who.wounds)._replace(
        note=wounds.condition(world, who) if is_hurt or who.dead else "",
        tone="bad" if is_grave else "warn",
        boxes=boxes,
        controls=(Control("harm", OwnForm("harm")),),
    )


def _armor(world: World, who: Fighter) -> SheetEntry:
    """The value is what counts against harm. The lines that step it change what is worn."""
    terms = own_armor(world, who)
    is_a_sum = len(terms) > 1 or total(terms) != who.armor
    return _counter(world, who, "armor", total(terms))._replace(note=spelled(terms) if is_a_sum else "")


def _tracks(world: World, who: Pc) -> SheetPart:
    experience = _counter(world, who, "xp", who.xp)._replace(
        note=f"{count(who.improvements_due, 'improvement')} due" if who.improvements_due else "",
        tone="good",
        boxes=Boxes(who.xp, world.house("xp")),
        controls=(Control("improvements", Go("improve", who.id)),),
    )
    purse = _counter(world, who, "keep", who.keep)._replace(
        controls=(Control("ledger", Go("ledger", who.id)),), ask=OwnForm("keep")
    )
    entries = [wounds_entry(world, who), _armor(world, who), experience, purse]
    if who.full_devotion:
        devotion = _counter(world, who, "devotion", who.devotion)._replace(
            note="with an acolyte" if who.acolyte else "",
            tone="accent",
            boxes=Boxes(who.devotion, max(who.full_devotion, who.devotion)),
            controls=(Control("renew", OwnForm("restock")),),
            ask=OwnForm("restock"),
        )
        entries.append(devotion)
    return SheetPart("tracks", entries=tuple(entries))


def _hx(world: World, who: Pc) -> SheetPart:
    entries = tuple(
        SheetEntry(pc.name, signed(who.hx.get(pc.id, 0)), action=OwnForm("hx", (("other", pc.name),)))
        for pc in history.others(world, who)
    )
    return SheetPart("history", "Hx", entries, "tiles", asks=(OwnForm("special"),))


def _debts(world: World, who: Pc) -> SheetPart:
    entries = []
    for debt in keep.debts_of(world, who):
        owing = world.get(debt.who, Someone).does(f"owes {world.name(debt.other)}")
        amount = f"{debt.amount} keep" if debt.amount else ""
        entries.append(SheetEntry(owing, amount, debt.why, tone="warn" if debt.who == who.id else "good"))
    asks = tuple(map(OwnForm, ("pay", "owes", "forgive")))
    return SheetPart("history", "Debts", tuple(entries), "list", asks=asks, has_a_page=True)


def _moves(world: World, who: Pc) -> SheetPart:
    if not (key := playbook_of(world, who).special):
        return describing.moves(world, who)
    special = describing.move_entry(world, world.move(key))._replace(action=OwnForm("special"))
    return describing.moves(world, who, more=[special])


def _improvements(world: World, who: Pc) -> SheetPart:
    entries = []
    for place in improvement.sheet(world, who):
        about = "Open after five of the others:" if place.late else ""
        boxes = Boxes(1 if place.taken else 0, 1)
        entries.append(SheetEntry(place.improvement.text, about=about, boxes=boxes, marked=place.taken))
    return SheetPart("advances", "Improvements", tuple(entries), "list", has_a_page=True)


def _advanced(who: Pc) -> SheetPart:
    entries = (SheetEntry("Advanced", listed(who.advanced)),) if who.advanced else ()
    return SheetPart("status", entries=entries)


def _item(who: Fighter, item: Item) -> SheetEntry:
    name, is_held = quote(item.name, always=True), item.name == who.wielding
    controls = list(describing.item_controls(item.name))
    if item.kind == "weapon":
        controls.insert(
            0, Control("in hand", OwnLine("wield unarmed" if is_held else f"wield {name}"), is_held)
        )
    elif item.kind == "thing" and not item.key:
        controls.insert(0, Control("a weapon", OwnLine(f"gear {name} weapon=yes"), False))
    note = "; ".join(filter(None, (gear.tags_of(item), item.look)))
    return SheetEntry(item.name, "in hand" if is_held else "", note, tone="accent", controls=tuple(controls))


def _gear(world: World, who: Fighter) -> SheetPart:
    entries = [*(_item(who, item) for item in who.gear), *holding_parts.mount_entries(world, who)]
    verbs = ["wield", "ride", "dismount", "give", "ungear"] if who.mount else ["wield", "give", "ungear"]
    asks = [*map(OwnForm, verbs), OwnForm("gear", only=("name",))]
    return describing.gear(entries, asks, Control("mount", OwnForm("mount")))


def describe(world: World, who: Pc) -> Sheet:
    # The game's own numbers are among the tracks. Its own texts are shown as any pack's are.
    fields = [
        field for field in values.fields_of(world, who).values() if field.holds is str or not field.attribute
    ]
    parts = [
        _stats(world, who),
        _tracks(world, who),
        _hx(world, who),
        describing.switches(world, who, ("home", "secure") if who.holding("stronghold") else ()),
        describing.now(world, who),
        _advanced(who),
        *describing.field_parts(world, who, fields),
        _moves(world, who),
        _gear(world, who),
        *(holding_parts.describe(world, holding) for holding in who.holdings),
        _debts(world, who),
        _improvements(world, who),
    ]
    return describing.sheet_of(world, who, parts, Control("Holdings and options", Go("holdings", who.id)))


def _ratings(world: World, who: Foe) -> list[SheetEntry]:
    rated = [who.size, "no harm rating" if who.harm is None else f"{who.harm} harm"]
    if who.range != "reach":
        rated.append(who.range)
    edit = OwnForm("set", only=("size", "harm", "range", "qualities"))
    found = [SheetEntry("Numbers", ", ".join([*rated, *who.qualities]), action=edit)]
    if who.is_band:
        leader = f"led by {world.name(who.leader)}" if who.leader else "no leader"
        morale = f"{leader}; breaks past {count(wounds.morale(world, who), 'loss', 'losses')}"
        found.append(SheetEntry("Morale", morale, action=OwnForm("set", only=("leader",))))
    if not who.mount and (like := mounts.ridden(world, who)):
        alike = f"as its leader's: fast {signed(like.fast)}, strong {signed(like.strong)}"
        found.append(SheetEntry("Mounts", alike, action=OwnForm("mount")))
    return found


def threat_rows(view: View, who: Foe) -> list[Row]:
    world = view.world
    numbers = SheetPart(
        "tracks", entries=(*_ratings(world, who), wounds_entry(world, who), _armor(world, who))
    )
    switches = describing.switches(world, who, ("leader-weak", "leader-away") if who.is_band else ())
    return [
        *sheet.part_rows(view, who, numbers, switches),
        *sheet.part_rows(view, who, _gear(world, who))[1:],
    ]

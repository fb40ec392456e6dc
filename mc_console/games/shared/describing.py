"""The parts of a `Sheet` that every game has. A game's own description is put together from these."""

from collections.abc import Iterable, Sequence

from mc_console.fields.faces import face_of
from mc_console.line.tokens import quote
from mc_console.view.common.sheets import Control, OwnForm, OwnLine, Sheet, SheetEntry, SheetPart
from mc_console.view.moves import card
from mc_rules.campaign.people import takeable
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.words import capital, listed, signed
from mc_rules.moves import boons, holds, rolling, traits
from mc_rules.sheet import values
from mc_rules.sheet.field import SheetField


def sheet_of(world: World, who: Character, parts: Iterable[SheetPart], *controls: Control) -> Sheet:
    return Sheet(who.name, values.playbook_name(world, who), who.fate, tuple(parts), controls)


def field_parts(world: World, who: Someone, fields: Iterable[SheetField]) -> list[SheetPart]:
    """Describes fields that a pack declared. Those that have a heading come last."""
    parts = [face_of(field).part(world, who) for field in fields]
    return sorted(parts, key=lambda part: bool(part.title))


def steps_of(verb: str) -> tuple[OwnLine, OwnLine]:
    return OwnLine(f"{verb} -1"), OwnLine(f"{verb} +1")


def stat_entries(world: World, who: Character) -> dict[str, SheetEntry]:
    """Describes each stat by its id, with the moves that roll it once the PC's own moves have swapped any."""
    rolled: dict[str, list[str]] = {}
    for move in world.moves_of(who):
        # A custom move is the MC's secret, and a move that is only ever set off is not the player's to make.
        if move.stat and move.group != "custom" and world.game.groups.get(move.group) != "given":
            stat, _ = rolling.choose_stat(world, who, move, None, lambda each: who.stats.get(each, 0))
            rolled.setdefault(stat, []).append(move.name)
    return {
        stat: SheetEntry(
            world.game.stat_name(stat),
            signed(who.stats.get(stat, 0)),
            about=values.stat_note(world, stat),
            moves=tuple(dict.fromkeys(rolled.get(stat, ()))),
        )
        for stat in world.game.stats
    }


def _details(world: World, move: Move) -> tuple[str, ...]:
    found = []
    if costs := listed(f"{amount} {world.game.stat_name(key)}" for key, amount in move.costs.items()):
        found.append(f"Costs {costs}.")
    if move.stat:
        shown = world.game.scale.shown
        results = [
            (shown("12+"), move.advanced), (shown("10+"), move.strong), (shown("7-9"), move.weak),
            ("Miss", move.miss),
        ]  # fmt: skip
        found.append(card.roll_in_words(world, move))
        found += [f"{band}: {result.text}" for band, result in results if result and result.text]
    elif move.strong.text:
        found.append(move.strong.text)
    if options := "; ".join(option.text for option in move.options):
        found.append(f"Options: {options}")
    return tuple(found)


def move_entry(world: World, move: Move) -> SheetEntry:
    return SheetEntry(move.name, about=move.text, details=_details(world, move), move=move.id)


def moves(world: World, who: Character, *controls: Control, more: Sequence[SheetEntry] = ()) -> SheetPart:
    """Describes the moves that a PC has taken, and then any `more`."""
    entries = [move_entry(world, world.move(key)) for key in who.moves]
    take = [Control("+ take", OwnForm("take"))] if takeable(world) else []
    return SheetPart("moves", "Moves", (*entries, *more), "list", controls=(*take, *controls))


def item_controls(name: str) -> tuple[Control, ...]:
    give = OwnForm("give", (("names", name),), ("other",))
    return Control("give", give), Control("lose", OwnLine(f"ungear {quote(name, always=True)}"))


def gear(entries: Iterable[SheetEntry], asks: Iterable[OwnForm], *controls: Control) -> SheetPart:
    add = Control("+ add", OwnForm("gear"))
    return SheetPart("gear", "Gear", tuple(entries), "list", controls=(add, *controls), asks=tuple(asks))


def now(world: World, who: Character) -> SheetPart:
    """Describes whatever bears on a PC's next rolls, and their hold."""
    held = [capital(holds.counted(world, hold)) for hold in holds.held_by(world, who)]
    return SheetPart("now", "Just now", tuple(map(SheetEntry, [*boons.described(world, who), *held])), "list")


def switches(world: World, who: Someone, own: Iterable[str] = ()) -> SheetPart:
    """Describes the switches of someone's moves, any others of their `own`, and any that a move looks for."""
    of_moves = [each.id for each in traits.switches_of(world, who)] if isinstance(who, Character) else []
    every_trait = [
        trait for pc in world.all(Character) for key in pc.moves for trait in world.move(key).traits
    ]
    shown = {*own, *who.switches, *of_moves, *(trait.when_target for trait in every_trait)}
    entries = []
    for key, switch in world.content.switches.items():
        if key not in shown:
            continue
        is_on = world.switched(who, key)
        entries.append(
            SheetEntry(
                switch.name,
                "yes" if is_on else "no",
                tone="accent" if is_on else "dim",
                marked=is_on,
                action=OwnLine(f"set {key}={'no' if is_on else 'yes'}"),
                ask=OwnForm("set", only=(key,)) if key in of_moves else None,
            )
        )
    return SheetPart("switches", "Just now", tuple(entries), "tiles")

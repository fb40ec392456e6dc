"""Fields in few words: cells for the party pane, lines for exports, and clauses for the recap."""

from collections.abc import Iterable, Iterator, Sequence

from mc_console.store.changes import FieldChange
from mc_console.view.common.events import dotted
from mc_console.view.common.retelling import Clause
from mc_console.view.common.rows import Action, Row, Span, Tone, fit, pips, row
from mc_rules.campaign import threats
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.core.words import listed, plain, signed
from mc_rules.sheet import values
from mc_rules.sheet.format import COUNTED, MARKED, SheetField
from mc_rules.sheet.values import Holder

_LEFT_OUT = ("text", "dice", "list", "ties")
"""The types that the party pane shows only where a pack asks for it."""
_MOST_PIPS = 8
_LONGEST = 24


def _cut(text: str) -> str:
    return fit(text, _LONGEST).strip()


def _counted(field: SheetField, who: Holder) -> Span:
    now, most = values.number(field, who), values.most(field, who)
    gauge = plain(now) if field.type == "number" or not most else f"{plain(now)}/{most}"
    if field.type in ("track", "clock") and most and most <= _MOST_PIPS:
        gauge = pips(now, most)
    is_spent = now == (0 if field.type == "resource" and most else most)
    tone: Tone = "warn" if is_spent else "dim" if now == values.start(field) else ""
    return Span(f"{_cut(field.name)} {gauge}", tone)


def _cells(world: World, field: SheetField, who: Holder) -> list[Span]:
    if field.type in COUNTED:
        is_blank = field.type in ("number", "resource") and not values.number(field, who)
        is_blank = is_blank and not (field.party or values.most(field, who) or values.start(field))
        return [] if is_blank and isinstance(who, Someone) else [_counted(field, who)]
    if field.type == "switch":
        return [Span(_cut(field.name), "warn")] if values.is_on(field, who) else []
    if field.type == "conditions":
        return [Span(_cut(name.partition(" (")[0]), "warn") for name in values.marked(world, field, who)]
    text = values.shown(world, field, who)
    return [Span(f"{_cut(field.name)}: {_cut(text)}")] if text else []


def cells(world: World, who: Holder, seen: bool = False) -> list[Span]:
    """What stands out comes first. With `seen`, only what players may know."""
    fields = [
        field
        for field in values.fields_of(world, who).values()
        if (field.type not in _LEFT_OUT and not field.attribute if field.party is None else field.party)
        and (not seen or values.is_public(field, who))
    ]
    found = [span for field in fields for span in _cells(world, field, who)]
    return sorted(found, key=lambda span: ("warn", "", "dim").index(span.tone))


def pool_rows(world: World, action: Action | None = None, seen: bool = False) -> list[Row]:
    found = cells(world, world.campaign, seen)
    return [row(Span("The table  ", "dim"), *dotted(found), action=action, hang=2)] if found else []


def seen_threat_rows(world: World) -> list[Row]:
    """The public fields of the threats in the scene."""
    if not any(field.public for field in values.declared(world).of_threats.values()):
        return []
    seen = [(who, cells(world, who, seen=True)) for who in threats.in_the_scene(world)]
    return [row(Span(f"{who.name}  ", "name"), *dotted(found), hang=2) for who, found in seen if found]


def sections(world: World, who: Someone, fields: Iterable[SheetField]) -> list[tuple[str, list[str]]]:
    """For an export: the fields that fit on a line under no heading, and then each list under its own."""
    found: dict[str, list[str]] = {"": []}
    for field in fields:
        if field.type == "ties":
            found[field.name] = [
                f"{world.name(each.to)} {signed(each.value)}" + (f": {each.text}" if each.text else "")
                for each in values.ties(world, field, who)
            ]
        elif field.type in MARKED:
            found[field.name] = values.marked(world, field, who)
        elif text := values.shown(world, field, who):
            found[""].append(f"{field.name}: {text}")
    return list(found.items())


def outstanding(world: World) -> list[tuple[str, list[str]]]:
    """For "last time": the pools, and whatever is marked or changed on the PCs' sheets."""
    party = world.in_play(Character)
    noted = {who.name: [span.text for span in cells(world, who) if span.tone != "dim"] for who in party}
    return [
        ("On their sheets", [f"{name}: {', '.join(texts)}" for name, texts in noted.items() if texts]),
        ("The table", [span.text for span in cells(world, world.campaign)]),
    ]


def _clauses(
    world: World, who: Character, field: SheetField, before: object, after: object
) -> Iterator[Clause]:
    name = values.label(field)
    if field.type == "conditions" and isinstance(after, list):
        had = before if isinstance(before, list) else []
        for each in dict.fromkeys([*had, *after]):
            word = _cut(str(each).partition(" (")[0]).lower()
            if (each in had) != (each in after):
                yield Clause(
                    who.id, f"is {word}" if each in after else f"is no longer {word}", (field.id, each)
                )
    elif field.type == "switch":
        yield Clause(who.id, f"{'gains' if after else 'loses'} {name}", field.id)


def clauses(world: World, changes: Sequence[FieldChange]) -> Iterator[Clause]:
    """Tells of the conditions and switches that an entry changed on the PCs' sheets."""
    for id_, _, name, before, after in changes:
        if name == "sheet" and (who := world.find(id_, Character)):
            for key, field in values.fields_of(world, who).items():
                if (was := (before or {}).get(key)) != (now := (after or {}).get(key)):
                    yield from _clauses(world, who, field, was, now)


def standing(world: World, who: Character) -> list[str]:
    """Words a PC's conditions, and each track that is not as it starts, to follow their name."""
    found = []
    for field in values.added_to(world, who):
        if field.type == "conditions" and (marked := values.marked(world, field, who)):
            found.append(f"is {listed(_cut(each.partition(' (')[0]).lower() for each in marked)}")
        elif field.type in ("track", "clock", "resource") and values.number(field, who) != values.start(
            field
        ):
            found.append(f"has {values.label(field)} at {plain(values.number(field, who))}")
    return found


def merged(parts: Iterable[tuple[str, Sequence[str]]]) -> list[tuple[str, list[str]]]:
    """Parts with the same heading become one, and blank lines and empty parts go."""
    found: dict[str, list[str]] = {}
    for title, lines in parts:
        found.setdefault(title, []).extend(filter(None, lines))
    return [(title, lines) for title, lines in found.items() if lines]


def reference(world: World) -> list[tuple[str, Definition]]:
    """The conditions, each with what it does to rolls, and any other field that is explained."""
    found: dict[str, tuple[str, Definition]] = {}
    for field in values.declared(world).every_field:
        if field.text and not field.attribute:
            found[field.id] = "field", field
        for option in field.options if field.type == "conditions" else ():
            each = values.as_marked(world, field, option.name)
            on = [
                *(world.move(key).name.lower() for key in each.moves),
                *map(world.game.stat_name, each.stats),
            ]
            does = listed(filter(None, [signed(each.modifier) if each.modifier else "", each.edge]))
            rolls = "rolls that name it" if each.only_when_named else listed(on) or "every roll"
            text = f"{option.text} {does.capitalize()} on {rolls}." if does else option.text
            found[f"{field.id} {option.id}"] = "condition", option.model_copy(update={"text": text.strip()})
    return list(found.values())

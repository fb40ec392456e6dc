"""Reading a sheet: which fields someone has, and what each holds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mc_rules.core.entities import Campaign, Character, Someone, Tie
from mc_rules.core.state import World
from mc_rules.core.words import exactly, plain, signed, slug
from mc_rules.sheet.format import COUNTED, MARKED, Bearing, Mark, SheetContent, SheetField
from mc_rules.sheet.playbooks import CommonPlaybook

Holder = Someone | Campaign
"""Whoever has fields. The campaign's are the table's pools."""
MAX = "-max"
"""Ends the key under which a sheet keeps its own maximum for a resource."""
_SHARED_KEYS = ("modifier", "edge", "moves", "stats", "only_when_named")


def declared(world: World) -> SheetContent:
    assert isinstance(world.content, SheetContent)
    return world.content


def playbook_of(world: World, who: Character) -> CommonPlaybook | None:
    return declared(world).playbook(who.playbook_name)


def playbook_name(world: World, who: Character) -> str:
    """As its pack writes it, or else as it was typed."""
    return known.name if (known := playbook_of(world, who)) else who.playbook_name


def stat_note(world: World, stat: str) -> str:
    """What a stat is for. A pack's term comes before the game's own text."""
    term = declared(world).terms.get(stat)
    return term.text if term else world.game.stat_text(stat)


def fields_of(world: World, who: Holder) -> Mapping[str, SheetField]:
    content = declared(world)
    if not isinstance(who, Character):
        return content.pools if isinstance(who, Campaign) else content.of_threats
    return {key: field for key, field in content.of_pcs.items() if _is_theirs(content, field, who)}


def added_to(world: World, who: Holder) -> list[SheetField]:
    """Their fields, without those that the game itself keeps on every sheet."""
    return [field for field in fields_of(world, who).values() if not field.attribute]


def _is_theirs(content: SheetContent, field: SheetField, who: Character) -> bool:
    if not field.playbooks:
        return True
    known = content.playbook(who.playbook_name)
    names = [who.playbook_name, *((known.id, known.name) if known else ())]
    theirs = {slug(name).removeprefix("the-") for name in names}
    return any(slug(name).removeprefix("the-") in theirs for name in field.playbooks)


def is_public(field: SheetField, who: Holder) -> bool:
    return isinstance(who, Character | Campaign) if field.public is None else field.public


def label(field: SheetField) -> str:
    """Its name within a sentence. One such as HP keeps its capitals."""
    return field.name if len(field.name) < 3 or field.name.isupper() else field.name.lower()


def _stored(field: SheetField, who: Holder) -> Any:
    """What the sheet holds, or else the default. So a value outlasts a pack that changes its field's type."""
    if field.attribute:
        return getattr(who, field.attribute)
    wanted = int if field.type in COUNTED else list if field.type in MARKED else str
    value = who.sheet.get(field.id)
    return value if type(value) is (bool if field.type == "switch" else wanted) else field.default


def number(field: SheetField, who: Holder) -> int:
    return start(field) if (value := _stored(field, who)) is None else int(value)


def start(field: SheetField) -> int:
    """The number that a new sheet holds."""
    if isinstance(field.default, int):
        return field.default
    if field.type == "resource":
        return field.max or 0
    return max(field.least or 0, 0) + min(field.max or 0, 0)


def most(field: SheetField, who: Holder) -> int | None:
    own = who.sheet.get(field.id + MAX) if field.type == "resource" else None
    return own if isinstance(own, int) else field.max


def text(field: SheetField, who: Holder) -> str:
    value = str(_stored(field, who) or "")
    return found.name if field.type == "choice" and (found := field.option(value)) else value


def is_on(field: SheetField, who: Holder) -> bool:
    return bool(_stored(field, who))


def options(world: World, field: SheetField) -> tuple[Mark, ...]:
    if field.type != "stat-marks":
        return field.options
    return tuple(Mark(id=stat, name=world.game.stat_name(stat), stats=(stat,)) for stat in world.game.stats)


def option(world: World, field: SheetField, word: str) -> Mark | None:
    known = {name: each for each in options(world, field) for name in (each.name, each.id)}
    return next((known[name] for name in exactly(word, known)), None)


def as_marked(world: World, field: SheetField, name: str) -> Bearing:
    """An option, with whatever it leaves unsaid taken from its field."""
    own = option(world, field, name)
    said = {key: getattr(own, key) for key in _SHARED_KEYS if own and key in own.model_fields_set}
    return field.model_copy(update={"id": own.id if own else slug(name), "name": name, **said})


def takes_any(field: SheetField) -> bool:
    return field.type in ("list", "conditions") and (field.write_in or not field.options)


def marked(world: World, field: SheetField, who: Holder) -> list[str]:
    return [
        found.name if (found := option(world, field, each)) else each for each in _stored(field, who) or ()
    ]


def unmarked(world: World, field: SheetField, who: Holder) -> list[str]:
    """The options that still have an empty box."""
    now = marked(world, field, who)
    return [each.name for each in options(world, field) if now.count(each.name) < each.boxes]


def all_ties(field: SheetField, who: Holder) -> list[Tie]:
    """Including those with someone who has been removed."""
    assert isinstance(who, Someone)
    return list(getattr(who, field.attribute) if field.attribute else who.ties.get(field.id, []))


def ties(world: World, field: SheetField, who: Holder) -> list[Tie]:
    return [each for each in all_ties(field, who) if (o := world.find(each.to, Someone)) and not o.removed]


def ties_with_party(world: World, field: SheetField, who: Someone) -> list[Tie]:
    """Every other PC is among them, since a tie is at its default until it is set."""
    unset = {pc.id: Tie(to=pc.id, value=start(field)) for pc in world.in_play(Character) if pc.id != who.id}
    return list((unset | {each.to: each for each in ties(world, field, who)}).values())


def every_tie(world: World, who: Someone) -> Iterator[tuple[SheetField, Tie]]:
    for field in fields_of(world, who).values():
        yield from ((field, tie) for tie in (ties(world, field, who) if field.type == "ties" else ()))


def tie_name(field: SheetField) -> str:
    """What one tie is called: "connection", where the field is named Connections."""
    return field.id if field.name.lower() == f"{field.id}s" else label(field)


def put(field: SheetField, who: Holder, value: Any) -> None:
    if field.attribute:
        setattr(who, field.attribute, (value or None) if field.type == "choice" else value)
    elif field.type == "ties" and isinstance(who, Someone):
        who.ties[field.id] = value
    else:
        who.sheet[field.id] = value


def amount(world: World, field: SheetField, who: Holder, other: int | None = None) -> int:
    """What it adds to a roll. Ties count with `other`."""
    if field.type == "ties":
        return next((each.value for each in all_ties(field, who) if each.to == other), start(field))
    if field.type in MARKED:
        return len(marked(world, field, who))
    return number(field, who) if field.type in COUNTED else int(is_on(field, who))


def shown(world: World, field: SheetField, who: Holder) -> str:
    """Its value in words. It is blank where there is nothing to say."""
    if field.type in COUNTED:
        limit = most(field, who) if field.type != "number" else None
        return plain(number(field, who)) + ("" if limit is None else f" of {limit}")
    if field.type in MARKED:
        return ", ".join(marked(world, field, who))
    if field.type == "ties":
        return ", ".join(f"{world.name(each.to)} {signed(each.value)}" for each in ties(world, field, who))
    return ("yes" if is_on(field, who) else "no") if field.type == "switch" else text(field, who)


def _dumped(world: World, field: SheetField, who: Holder) -> object:
    if field.type in COUNTED:
        return number(field, who)
    if field.type in MARKED:
        return marked(world, field, who)
    if field.type == "ties":
        return {world.name(each.to): each.value for each in ties(world, field, who)}
    if field.type == "switch":
        return is_on(field, who)
    return text(field, who) or (None if field.type == "choice" else "")


def dumped(world: World, who: Holder, only: Iterable[SheetField] | None = None) -> dict[str, object]:
    found: dict[str, object] = {}
    for field in fields_of(world, who).values() if only is None else only:
        found[field.id] = _dumped(world, field, who)
        if field.type == "resource":
            found[field.id + MAX] = most(field, who)
    return found

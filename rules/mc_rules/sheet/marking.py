"""Marking and clearing the options of a list, such as conditions."""

from collections.abc import Sequence

from mc_rules.core.business import Offer
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly, listed, match
from mc_rules.sheet import values
from mc_rules.sheet.changing import holder, reach, say, write
from mc_rules.sheet.format import MARKED, SheetField
from mc_rules.sheet.values import Holder


def has_room(play: Play, who: Holder, field: SheetField, name: str) -> bool:
    now, known = values.marked(play, field, who), values.option(play, field, name)
    is_full = field.max is not None and len(now) >= field.max
    return not is_full and len([each for each in now if exactly(name, [each])]) < (
        known.boxes if known else 1
    )


def is_full(play: Play, who: Holder, field: SheetField) -> bool:
    if values.takes_any(field):
        return field.max is not None and len(values.marked(play, field, who)) >= field.max
    return not any(has_room(play, who, field, each.name) for each in values.options(play, field))


def _where(field: SheetField) -> str:
    """A condition's name says enough by itself."""
    return "" if field.id == "conditions" else f" ({values.label(field)})"


def mark(play: Play, who: Holder, field: SheetField, name: str) -> None:
    now = values.marked(play, field, who)
    if not has_room(play, who, field, name):
        full = f"{field.name} holds at most {field.max}."
        raise Refusal(f"{name} is already marked." if exactly(name, now) else full)
    values.put(field, who, [*now, name])
    say(play, who, field, f"{name} is marked{_where(field)}")
    asked = [o for o in play.all(Offer) if (o.kind, o.who, o.what) == ("mark", who.id, field.id)]
    met = [each for each in field.thresholds if each.at == len(now) + 1]
    if any(each.reset is not None for each in met):
        values.put(field, who, [])
    play.delete(*(asked if is_full(play, who, field) else asked[:1]))
    reach(play, who, field, met)


def unmark(play: Play, who: Holder, field: SheetField, name: str) -> None:
    now = values.marked(play, field, who)
    if not (found := exactly(name, now)):
        raise Refusal(f"{name} is not marked.")
    now.remove(found[0])
    values.put(field, who, now)
    say(play, who, field, f"{found[0]} is cleared{_where(field)}")
    asked = [o for o in play.all(Offer) if (o.kind, o.who, o.what) == ("unmark", who.id, field.id)]
    play.delete(*(asked[:1] if now else asked))


def markable(
    world: World, who: Holder, only_marked: bool, only: str | None = None
) -> dict[str, list[SheetField]]:
    """Each name that could be marked, or else cleared, with the fields that have it. A switch is one too."""
    found: dict[str, list[SheetField]] = {}
    for field in values.fields_of(world, who).values():
        names = (
            [field.name] if field.type == "switch" and (values.is_on(field, who) or not only_marked) else []
        )
        if field.type in MARKED:
            every = [each.name for each in values.options(world, field)]
            names = values.marked(world, field, who) if only_marked else every
        for name in dict.fromkeys(names) if only in (None, field.id) else ():
            found.setdefault(name, []).append(field)
    return found


def clear_conditions(play: Play, who: Holder) -> None:
    fields = [field for field in values.fields_of(play, who).values() if field.type == "conditions"]
    if not (marks := [(field, name) for field in fields for name in values.marked(play, field, who)]):
        play.warn(f"{who.name} has no conditions to clear.")
    for field, name in marks:
        unmark(play, who, field, name)


def mark_named(
    play: Play, names: Sequence[str], on: bool, who: Holder | None = None, field: str | None = None
) -> None:
    who = who or play.campaign
    for word in names:
        known = markable(play, who, not on, field)
        spellings = {name: name for name in known}
        for name, (first, *_) in known.items():
            own = values.option(play, first, name)
            spellings.setdefault(own.id if own else first.id if first.type == "switch" else name, name)
        if word.lower() == "all" and not (on or field or exactly(word, spellings)):
            clear_conditions(play, who)
            continue
        name = match(word, spellings, f"something that {'can be' if on else 'is'} marked")
        found, *others = known[name]
        if others:
            ways = (f"{'in' if on else 'from'} {each.id}" for each in known[name])
            raise Ambiguous(f"Several fields have {name}. After it, say {listed(ways, 'or')}.")
        if found.type == "switch":
            write(play, found, on, who)
        else:
            (mark if on else unmark)(play, who, found, name)


def add(play: Play, field: SheetField, value: str, who: Holder | None = None) -> None:
    mark(play, holder(play, who, field), field, value)

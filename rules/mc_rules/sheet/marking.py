"""The rules behind the lines that mark and clear something by name, in whichever field has it."""

from collections.abc import Sequence

from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous
from mc_rules.core.state import World
from mc_rules.core.words import exactly, listed, match
from mc_rules.sheet import values
from mc_rules.sheet.changing import holder
from mc_rules.sheet.field import Holder, Markable
from mc_rules.sheet.types.lists import ConditionsField


def markable(
    world: World, who: Holder, only_marked: bool, only: str | None = None
) -> dict[str, list[Markable]]:
    """Returns each name that could be marked, or else cleared, with the fields that have it.

    With `only`, it looks in the field of that id alone.
    """
    found: dict[str, list[Markable]] = {}
    for field in values.fields_that_are(Markable, world, who):
        if only in (None, field.id):
            for name in field.names(world, who, only_marked):
                found.setdefault(name, []).append(field)
    return found


def marked_conditions(world: World, who: Holder) -> list[tuple[ConditionsField, str]]:
    fields = values.fields_that_are(ConditionsField, world, who)
    return [(field, name) for field in fields for name in field.marked(world, who)]


def clear_conditions(play: Play, who: Holder) -> None:
    if not (marks := marked_conditions(play, who)):
        play.warn(f"{who.name} has no conditions to clear.")
    for field, name in marks:
        field.unmark(play, who, name)


def mark_named(
    play: Play, names: Sequence[str], on: bool, who: Holder | None = None, field: str | None = None
) -> None:
    """Marks or clears each thing that is named. Clearing `all` clears every condition."""
    who = who or play.campaign
    for word in names:
        known = markable(play, who, not on, field)
        spellings = {name: name for name in known}
        for name, fields in known.items():
            spellings.setdefault(fields[0].names(play, who, not on)[name], name)
        if word.lower() == "all" and not (on or field or exactly(word, spellings)):
            clear_conditions(play, who)
            continue
        name = match(word, spellings, f"something that {'can be' if on else 'is'} marked")
        if len(known[name]) > 1:
            ways = (f"{'in' if on else 'from'} {each.id}" for each in known[name])
            raise Ambiguous(f"Several fields have {name}. After it, say {listed(ways, 'or')}.")
        if on:
            known[name][0].mark(play, who, name)
        else:
            known[name][0].unmark(play, who, name)


def add(play: Play, field: Markable, value: str, who: Holder | None = None) -> None:
    field.mark(play, holder(play, who, field), value)

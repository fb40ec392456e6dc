"""The rules behind the lines that mark and clear something by name, in whichever field has it."""

from collections.abc import Sequence

from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly, listed, match
from mc_rules.sheet import values
from mc_rules.sheet.changing import holder
from mc_rules.sheet.field import Holder, Markable
from mc_rules.sheet.types.lists import ConditionsField, Listed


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


def _list_called(world: World, who: Holder, word: str) -> Listed | None:
    """Finds the list that a word names, in the plural or the singular."""
    for field in values.fields_that_are(Listed, world, who):
        if exactly(word, [field.id, field.name, field.id.removesuffix("s"), field.name.removesuffix("s")]):
            return field
    return None


def ask_which(play: Play, who: Holder, on: bool, field: str | None = None) -> None:
    """Leaves Waiting to ask which option of a field to mark or to clear. The conditions need no naming."""
    lists = values.fields_that_are(Listed if field else ConditionsField, play, who)
    found = [each for each in lists if field in (None, each.id)]
    if not (found and isinstance(who, Someone)):
        raise Refusal(f"Say which of the {field or 'conditions'} it is.")
    able = [each for each in found if (not each.is_full(play, who) if on else each.marked(play, who))]
    if not able:
        raise Refusal(f"{who.name} has nothing {'left to mark' if on else 'to clear'} ({found[0].label}).")
    able[0].ask_which(play, who, on)


def mark_named(
    play: Play, names: Sequence[str], on: bool, who: Holder | None = None, field: str | None = None
) -> None:
    """Marks or clears each thing that is named.

    A field's own name asks which, and `all` is every condition.
    """
    who = who or play.campaign
    for word in names:
        known = markable(play, who, not on, field)
        spellings = {name: name for name in known}
        for name, fields in known.items():
            spellings.setdefault(fields[0].names(play, who, not on)[name], name)
        if word.lower() == "all" and not (on or field or exactly(word, spellings)):
            clear_conditions(play, who)
            continue
        if not exactly(word, spellings) and (whole := _list_called(play, who, word)):
            ask_which(play, who, on, whole.id)
            continue
        name = match(word, spellings, f"something that {'can be' if on else 'is'} marked")
        if len(known[name]) > 1:
            ways = (f"{'in' if on else 'from'} {each.id}" for each in known[name])
            raise Ambiguous(f"Several fields have {name}. After it, say {listed(ways, 'or')}.")
        if on:
            known[name][0].mark(play, who, name)
        else:
            known[name][0].unmark(play, who, name)


def answer(play: Play, who: Someone | None, word: str) -> bool:
    """Answers the newest waiting question of what to mark or clear, if the word names an option."""
    for offer in reversed(play.all(Offer)):
        if offer.kind not in ("mark", "unmark") or (who and who.id != offer.who):
            continue
        asked, on = play.get(offer.who, Someone), offer.kind == "mark"
        if exactly(word, markable(play, asked, not on, offer.what)):
            mark_named(play, [word], on, asked, offer.what)
            return True
    return False


def add(play: Play, field: Markable, value: str, who: Holder | None = None) -> None:
    field.mark(play, holder(play, who, field), value)

"""The rules behind the lines that change a field. Each finds whose field it is, and leaves it the rest."""

from collections.abc import Mapping
from typing import Any

from mc_rules.core.entities import Character, Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import listed
from mc_rules.sheet import values
from mc_rules.sheet.field import FIELD as FIELD
from mc_rules.sheet.field import Holder, SheetField
from mc_rules.sheet.types.counted import Counted
from mc_rules.sheet.types.ties import TIE as TIE
from mc_rules.sheet.types.ties import TiesField, every_tie
from mc_rules.sheet.types.worded import DiceField


def holder(play: Play, who: Holder | None, field: SheetField) -> Holder:
    """Returns `who`, or with nobody, the campaign. Refuses someone whose playbook lacks the field."""
    if who is not None and field.id not in values.fields_of(play, who):
        only = f" It is for: {listed(field.playbooks)}." if field.playbooks else ""
        raise Refusal(f"{who.name} has no {field.label}.{only}")
    return who or play.campaign


def adjust(play: Play, field: Counted, change: Adjustment, who: Holder | None = None) -> None:
    field.adjust(play, holder(play, who, field), change)


def write(play: Play, field: SheetField, value: Any, who: Holder | None = None) -> None:
    field.write(play, holder(play, who, field), value)


def roll(play: Play, field: DiceField, who: Holder | None = None, bonus: int = 0) -> None:
    field.roll(play, holder(play, who, field), bonus)


def tie(
    play: Play,
    who: Someone,
    field: TiesField,
    other: Someone,
    change: Adjustment | None = None,
    text: str | None = None,
    note: int | None = None,
    erase: int | None = None,
) -> None:
    """Changes a tie. A text is a further note, unless it rewrites number `note`. `erase` takes one away."""
    holder(play, who, field)
    if erase is not None and (text or note is not None):
        raise Refusal("Erase a note or write one, but not both in one line.")
    if note is not None and not text:
        raise Refusal(f"Give the note's new words. To take it away, say: erase={note}.")
    field.change(play, who, other, change, text, note if erase is None else erase)


def untie(play: Play, who: Someone, other: Someone, field: TiesField | None = None) -> None:
    """Ends a tie with someone. The field need only be named if several have one."""
    held = [each for each, found in every_tie(play, who) if found.to == other.id]
    if field:
        held = [each for each in held if each.id == field.id]
    if not held:
        raise Refusal(f"{who.name} has no {field.tie_name if field else 'tie'} with {other.name}.")
    if len(held) > 1:
        raise Refusal(f"Say which, after the name: {listed((each.id for each in held), 'or')}.")
    held[0].end(play, who, other)


def write_each(play: Play, who: Holder, given: Mapping[str, Any], is_new: bool = False) -> None:
    """Sets several fields in the order given. `given` is by the fields' `sheet_keys`."""
    known = values.declared(play).of_pcs if isinstance(who, Character) else values.fields_of(play, who)
    owners = {key: field.id for field in known.values() for key in field.sheet_keys}
    owners |= {key: key for key in known}  # A field of its own may have an id such as `oil-max`.
    by_field: dict[str, dict[str, Any]] = {}
    for key, value in given.items():
        by_field.setdefault(owners[key], {})[key] = value
    for id_, own in by_field.items():
        known[id_].write_keys(play, holder(play, who, known[id_]), own, is_new)


def begin(play: Play, who: Someone, given: Mapping[str, Any]) -> None:
    """Fills in a new sheet with what its line gave, and rolls whatever is still to be rolled."""
    # A maximum may be worked out from another field that the line gives after it.
    worked = {
        key
        for field in values.fields_of(play, who).values()
        if any(field.amounts())
        for key in field.sheet_keys
    }
    worked |= values.declared(play).with_own_max
    write_each(play, who, dict(sorted(given.items(), key=lambda pair: pair[0] in worked)), is_new=True)
    for field in values.fields_of(play, who).values():
        field.begin(play, who)


def reset_for_session(play: Play) -> None:
    """Puts each field that lasts for one session back to its default."""
    if not any(field.resets for field in values.declared(play).every_field):
        return
    holders: list[Holder] = [play.campaign, *play.all(Someone)]
    for who in holders:
        for field in values.fields_of(play, who).values():
            if not field.resets:
                continue
            before = field.shown(play, who)
            field.reset(who)
            if field.shown(play, who) != before:
                field.tell_value(play, who, "a new session")

"""Changing the fields of a sheet, and what follows when one reaches a threshold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from mc_rules.campaign import people
from mc_rules.core.dice import read_formula
from mc_rules.core.entities import Campaign, Character, Someone, Tie
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import capital, listed, plain, signed
from mc_rules.moves import settling
from mc_rules.sheet import values
from mc_rules.sheet.format import COUNTED, MARKED, SheetField, Threshold
from mc_rules.sheet.values import Holder

FIELD = "field"
"""The kind of the event in which a field changes. Its `field` is the field's id."""
TIE = "connection"
_MOST_EVENTS = 300


def holder(play: Play, who: Holder | None, field: SheetField) -> Holder:
    """With nobody, the table. Refuses someone whose playbook lacks the field."""
    if who is not None and field.id not in values.fields_of(play, who):
        only = f" It is for: {listed(field.playbooks)}." if field.playbooks else ""
        raise Refusal(f"{who.name} has no {values.label(field)}.{only}")
    return who or play.campaign


def say(play: Play, who: Holder, field: SheetField, text: str, kind: str = FIELD) -> None:
    person = who if isinstance(who, Someone) else None
    said = f"{person.name}: {text}" if person else capital(text)
    play.say(kind, said, person, private=not values.is_public(field, who), field=field.id)


def _say_value(play: Play, who: Holder, field: SheetField, why: str = "") -> None:
    name, now = values.label(field), values.shown(play, field, who) or "none"
    kind = "sheet" if field.type in ("text", "dice") else FIELD
    say(
        play,
        who,
        field,
        f"{name} {'are' if field.type in MARKED and name.endswith('s') else 'is'} now {now}"
        + (f" ({why})" if why else ""),
        kind,
    )


def walk(field: SheetField, was: int, by: int, most: int | None) -> tuple[int, int, list[Threshold]]:
    """Moves a number one step at a time: where it ends, the steps that it took, and the thresholds met."""
    now, step, met = was, 1 if by > 0 else -1, list[Threshold]()
    for taken in range(abs(by)):
        if (
            (most is not None and now >= most)
            if step > 0
            else (field.least is not None and now <= field.least)
        ):
            return now, taken * step, met
        now += step
        for each in [each for each in field.thresholds if each.at == now]:
            if (each.at < values.start(field) or each.at == field.least) == (step < 0):
                met.append(each)
                now = now if each.reset is None else each.reset
    return now, by, met


def on_pool(play: Play, effect: Effect) -> bool:
    return effect.what in values.declared(play).pools and bool(play.game.effects[effect.do].what)


def run_for_table(play: Play, effects: Iterable[Effect], name: str) -> None:
    """An effect on a pool happens once, and any other for each PC who is here."""
    move = Move(name=name[:60])
    for effect in effects:
        for who in [Someone(name="The table")] if on_pool(play, effect) else play.here(Character):
            settling.run(play, [effect], Cause(move, who))


def reach(
    play: Play, who: Holder, field: SheetField, met: Sequence[Threshold], other: Someone | None = None
) -> None:
    for each in met:
        if len(play.events) > _MOST_EVENTS:
            raise Refusal(f"The thresholds of {values.label(field)} are met too often for one line.")
        back = "" if each.reset is None else f", and goes back to {plain(each.reset)}"
        text = f"{values.label(field)} reaches {plain(each.at)}{back}" + (
            f". {each.text}" if each.text else ""
        )
        say(play, who, field, text, settling.THRESHOLD)
        if isinstance(who, Someone):
            settling.run(play, each.effects, Cause(Move(id=field.id, name=field.name[:60]), who, other))
        else:
            run_for_table(play, each.effects, field.name)


@contextmanager
def reaching(
    play: Play, who: Holder, field: SheetField, met: Sequence[Threshold], other: Someone | None = None
) -> Iterator[None]:
    """Goes around saying the new value, which is told after any reset and before any later threshold."""
    last = max((place for place, each in enumerate(met, 1) if each.reset is not None), default=0)
    reach(play, who, field, met[:last], other)
    yield
    reach(play, who, field, met[last:], other)


def _require_in_range(field: SheetField, value: int, most: int | None) -> None:
    if field.least is not None and value < field.least:
        raise Refusal(f"{field.name} cannot go below {plain(field.least)}.")
    if most is not None and value > most and field.type != "resource" and field.attribute != "xp":
        raise Refusal(f"{field.name} cannot go above {plain(most)}.")


def move_by(play: Play, who: Holder, field: SheetField, by: int, why: str = "", freely: bool = False) -> int:
    """Changes a number as far as its limits allow, and returns how far. `freely` ignores its maximum."""
    was = values.number(field, who)
    if field.attribute == "xp" and isinstance(who, Character):
        play.game.mark_experience(play, who, by := max(by, -was), why)
        return by
    if own_rule := play.game.counters.get(field.attribute):
        own_rule(play, who, max(by, -was), why)
        return values.number(field, who) - was
    now, taken, met = walk(field, was, by, None if freely else values.most(field, who))
    values.put(field, who, now)
    with reaching(play, who, field, met):
        _say_value(play, who, field, why)
        if isinstance(who, Someone):
            name = values.label(field)
            play.tabulate(who, {name: (was, now)}, f"{signed(taken)} {name}" + (f" ({why})" if why else ""))
    if taken != by:
        play.warn(f"{field.name} stops at {plain(now)}, with {abs(by - taken)} left over.")
    return taken


def adjust(
    play: Play, field: SheetField, change: Adjustment, who: Holder | None = None, why: str = ""
) -> None:
    who = holder(play, who, field)
    was, most = values.number(field, who), values.most(field, who)
    if change.sets:
        _require_in_range(field, change.amount, most)
    is_spent = field.type == "number" or field.attribute == "xp"
    if is_spent and field.least is not None and change.on(was) < min(field.least, was):
        raise Refusal(f"{field.name} is {plain(was)}, and cannot go below {plain(field.least)}.")
    move_by(play, who, field, change.on(was) - was, why, freely=change.sets)


def tie(
    play: Play,
    who: Someone,
    field: SheetField,
    other: Someone,
    change: Adjustment | None = None,
    text: str | None = None,
) -> int:
    """Returns how far the number moved."""
    holder(play, who, field)
    people.require_two(who, other)
    if change and change.sets:
        _require_in_range(field, change.amount, field.max)
    ties = values.all_ties(field, who)
    found = next((each for each in ties if each.to == other.id), None)
    if found is None:
        ties.append(found := Tie(to=other.id, value=values.start(field)))
    by = change.on(found.value) - found.value if change else 0
    found.value, taken, met = walk(field, found.value, by, field.max)
    found.text = found.text if text is None else text
    values.put(field, who, ties)
    name = values.tie_name(field)
    hidden = not values.is_public(field, who)
    with reaching(play, who, field, met, other):
        now = signed(values.amount(play, field, who, other.id))
        said = f"{who.name}'s {name} with {other.name} {'are' if name.endswith('s') else 'is'} {now}"
        play.say(TIE, said + (f": {text}" if text else ""), who, other, private=hidden, field=field.id)
    if taken != by:
        play.warn(f"{field.name} stops at {signed(found.value)}, with {abs(by - taken)} left over.")
    return taken


def untie(play: Play, who: Someone, other: Someone, field: SheetField | None = None) -> None:
    held = [each for each, found in values.every_tie(play, who) if found.to == other.id]
    if not (held := [each for each in held if field is None or each.id == field.id]):
        raise Refusal(f"{who.name} has no {values.tie_name(field) if field else 'tie'} with {other.name}.")
    if held[1:]:
        raise Refusal(f"Say which, after the name: {listed((each.id for each in held), 'or')}.")
    values.put(held[0], who, [each for each in values.all_ties(held[0], who) if each.to != other.id])
    name = values.tie_name(held[0])
    said = f"{who.name}'s {name} with {other.name} end{'' if name.endswith('s') else 's'}"
    play.say(TIE, said, who, other, private=not values.is_public(held[0], who), field=held[0].id)


def write(
    play: Play, field: SheetField, value: Any, who: Holder | None = None, quietly: bool = False
) -> None:
    """Sets any field but ties. What is written `quietly`, as on a new sheet, meets no threshold."""
    who = holder(play, who, field)
    if field.type in COUNTED and (not quietly or field.attribute in play.game.counters):
        return adjust(play, field, Adjustment(value, sets=True), who)
    if field.type in COUNTED:
        _require_in_range(field, value, values.most(field, who))
    if field.type in MARKED and field.max is not None and len(value) > field.max:
        raise Refusal(f"{field.name} holds at most {field.max}.")
    if field.type == "dice" and value and not read_formula(value):
        raise Refusal(f"“{value[:20]}” is not dice such as 2d6+1.")
    values.put(field, who, value)
    return None if quietly else _say_value(play, who, field)


def roll(play: Play, field: SheetField, who: Holder | None = None, bonus: int = 0) -> None:
    """Rolls the dice that a field holds. In a preview it says what they could give."""
    who = holder(play, who, field)
    if not (formula := read_formula(text := values.text(field, who))):
        raise Refusal(f"{field.name} holds no dice yet. Set it first, as in: set {field.id}=d6.")
    bonus, said = bonus + formula.bonus, f"{values.label(field)}, {text}"
    if play.dice is None:
        reach_ = f"from {plain(formula.sums[0] + bonus)} to {plain(formula.sums[-1] + bonus)}"
        play.foresee(f"Rolls {said}: {reach_}")
        return
    faces = formula.throw(play.dice)
    total = sum(faces) - sum(formula.dropped(faces)) + bonus
    parts = "+".join(map(str, faces)) + (f" {signed(bonus)}" if bonus else "")
    person = who if isinstance(who, Someone) else None
    worked = f"{parts} = {total}" if parts != str(total) else parts
    play.say(
        "dice", f"{f'{person.name} rolls' if person else 'Rolled'} {said}: {worked}", person, total=total
    )


def write_each(play: Play, who: Holder, given: Mapping[str, Any], is_new: bool = False) -> None:
    """`given` is by field id, or for a resource's maximum, by its id and `-max`."""
    content = values.declared(play)
    known = content.of_pcs if isinstance(who, Character) else values.fields_of(play, who)
    for key, value in given.items():
        if field := known.get(key):
            write(play, field, value, who, is_new)
            if is_new and field.type == "resource" and key + values.MAX not in given:
                who.sheet[key + values.MAX] = max(value, values.most(field, who) or 0)
        else:
            field = known[key.removesuffix(values.MAX)]
            holder(play, who, field).sheet[key] = value
            if is_new and field.id not in given:
                values.put(field, who, value)
            elif not is_new:
                _say_value(play, who, field)


def reset_for_session(play: Play) -> None:
    if not any(field.resets for field in values.declared(play).every_field):
        return
    holders: list[Holder] = [play.campaign, *play.all(Someone)]
    for who in holders:
        for field in values.fields_of(play, who).values():
            if not field.resets:
                continue
            before = values.shown(play, field, who)
            who.sheet.pop(field.id, None)
            if not isinstance(who, Campaign):
                who.ties.pop(field.id, None)
            if values.shown(play, field, who) != before:
                _say_value(play, who, field, "a new session")

"""The effects with which a move changes fields."""

from mc_rules.core.business import Offer
from mc_rules.core.dice import EDGES
from mc_rules.core.entities import Someone
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import exactly
from mc_rules.moves import boons
from mc_rules.sheet import changing, marking, values
from mc_rules.sheet.format import COUNTED, MARKED, SheetField
from mc_rules.sheet.values import Holder


def _found(
    play: Play, effect: Effect, cause: Cause, by_option: bool = False
) -> tuple[Holder, SheetField] | None:
    """The field that an effect names, and whose it is. With none, the MC is warned."""
    person = cause.on(effect)
    holders: list[Holder] = [play.campaign, *([person] if person else [])]
    for who in holders:
        fields = values.fields_of(play, who)
        listing = [f for f in fields.values() if f.type in MARKED and values.option(play, f, effect.what)]
        if field := fields.get(effect.what) or next(iter(listing if by_option else ()), None):
            return who, field
    why = f"{person.name} has no {effect.what}" if person else "Nobody was named"
    play.warn(f"{why}, so that part of {cause.move.name.lower()} is for the {play.game.mc} to apply.")
    return None


def _tie(play: Play, who: Holder, field: SheetField, change: Adjustment, cause: Cause) -> int:
    other = (cause.subject or cause.target) if who.id == cause.who.id else cause.who
    if isinstance(who, Someone) and other and other.id != who.id:
        return changing.tie(play, who, field, other, change)
    play.warn(f"Nobody else was named, so no {values.tie_name(field)} changes.")
    return 0


def _add(play: Play, who: Holder, field: SheetField, amount: int, cause: Cause) -> int:
    if field.type == "ties":
        return _tie(play, who, field, Adjustment(amount), cause)
    if field.type in COUNTED:
        return changing.move_by(play, who, field, amount, cause.move.name.lower())
    play.warn(f"{who.name}'s {values.label(field)} is no number, so it stays as it is.")
    return 0


def _change(play: Play, effect: Effect, cause: Cause) -> int:
    if not (found := _found(play, effect, cause)):
        return 0
    who, field = found
    if not field.thresholds or cause.granted * effect.amount >= 0:
        return _add(play, who, field, effect.amount, cause)
    # Going back to where it was reaches no threshold anew, unless it is one that nothing can rest on.
    back = min(effect.amount, -cause.granted, key=abs)
    resetting = tuple(each for each in field.thresholds if each.reset is not None)
    done = _add(play, who, field.model_copy(update={"thresholds": resetting}), back, cause)
    return done + (_add(play, who, field, effect.amount - back, cause) if effect.amount != back else 0)


def _set(play: Play, effect: Effect, cause: Cause) -> None:
    if not (found := _found(play, effect, cause)):
        return
    who, field = found
    if field.type == "ties":
        _tie(play, who, field, Adjustment(effect.amount, sets=True), cause)
    elif field.type in COUNTED:
        changing.move_by(play, who, field, effect.amount - values.number(field, who), cause.move.name.lower())
    else:
        value = effect.amount > 0 if field.type == "switch" else effect.text
        changing.write(play, field, [] if field.type in MARKED else value, who)


def _ask_which(play: Play, who: Holder, field: SheetField, effect: Effect, cause: Cause) -> int:
    source = cause.roll.id if cause.roll else None
    if effect.amount < 0:
        asked = [o for o in play.all(Offer) if (o.kind, o.what, o.source) == (effect.do, field.id, source)]
        play.delete(*(withdrawn := asked[: -effect.amount]))
        return -len(withdrawn)
    if not isinstance(who, Someone) or (effect.do == "unmark" and not values.marked(play, field, who)):
        return 0
    if effect.do == "mark" and marking.is_full(play, who, field):
        changing.say(play, who, field, f"nothing is left to mark ({values.label(field)})", "reminder")
        return 0
    text = f"{who.name} {'marks' if effect.do == 'mark' else 'clears'} one: {values.label(field)}"
    for _ in range(effect.amount):
        play.add(Offer(who=who.id, kind=effect.do, text=text, what=field.id, source=source))
    play.say("reminder", text, who, private=not values.is_public(field, who))
    return effect.amount


def _mark(play: Play, effect: Effect, cause: Cause) -> int:
    """Run again with a minus, as when help changes the band, it does the opposite."""
    if not (found := _found(play, effect, cause, by_option=True)):
        return 0
    who, field = found
    marks = (effect.do == "mark") == (effect.amount > 0)
    if field.type == "switch":
        if values.is_on(field, who) == marks:
            return 0
        changing.write(play, field, marks, who)
        return effect.amount
    known = values.option(play, field, effect.text if field.id == effect.what else effect.what)
    if not (name := known.name if known else effect.text):
        return _ask_which(play, who, field, effect, cause)
    if marks and marking.has_room(play, who, field, name):
        marking.mark(play, who, field, name)
    elif not marks and exactly(name, values.marked(play, field, who)):
        marking.unmark(play, who, field, name)
    else:
        play.say(
            "reminder", f"{name} {'cannot be marked again' if marks else 'is not marked'}.", private=True
        )
        return 0
    return effect.amount


def _edge(play: Play, effect: Effect, cause: Cause) -> int:
    return boons.grant(play, effect.model_copy(update={"what": effect.do}), cause)


SHEET_EFFECTS: dict[str, EffectRule] = {
    "change": EffectRule(
        _change, "add `amount` to the field or pool `what`", "grant", "number field", "{signed} {what}"
    ),
    "set": EffectRule(_set, "set the field or pool `what` to `amount`, or to `text`", what="field"),
    "mark": EffectRule(
        _mark,
        "mark the condition `what`, or one of the field `what`",
        "grant",
        "condition or list",
        "mark {what}",
    ),
    "unmark": EffectRule(_mark, "clear it likewise", "grant", "condition or list", "clear {what}"),
    **{
        str(edge): EffectRule(
            _edge, f"{edge} on the next roll", "grant", card=f"have {edge} on the next roll"
        )
        for edge in EDGES
    },
}

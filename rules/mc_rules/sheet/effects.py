"""The effects with which a move changes fields."""

from mc_rules.core.dice import EDGES
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.moves import boons
from mc_rules.sheet import values
from mc_rules.sheet.field import Adjustable, Holder, Markable, SheetField


def _found(play: Play, effect: Effect, cause: Cause) -> tuple[Holder, SheetField] | None:
    """Finds the field that an effect names, and says whose it is. If there is none, the MC is warned.

    An effect that marks or clears may name one of a field's options instead.
    """
    person = cause.on(effect)
    holders: list[Holder] = [play.campaign, person] if person else [play.campaign]
    for who in holders:
        if found := values.named(play, who, effect.what):
            return found
        if effect.do in ("mark", "unmark"):
            for each in values.fields_that_are(Markable, play, who):
                if each.option(play.game, effect.what):
                    return who, each
    why = f"{person.name} has no {effect.what}" if person else "Nobody was named"
    play.warn(f"{why}, so that part of {cause.move.name.lower()} is for the {play.game.mc} to apply.")
    return None


def _change(play: Play, effect: Effect, cause: Cause) -> int:
    if not (found := _found(play, effect, cause)):
        return 0
    who, field = found
    if not isinstance(field, Adjustable):
        play.warn(f"{who.name}'s {field.label} is no number, so it stays as it is.")
        return 0
    takes_back = cause.granted * effect.amount < 0
    if not (field.thresholds and takes_back):
        return field.add(play, who, effect.amount, cause)
    # Going back to where it was reaches no threshold anew, unless it is one that nothing can rest on.
    back = min(effect.amount, -cause.granted, key=abs)
    resetting = tuple(each for each in field.thresholds if each.reset is not None)
    done = field.model_copy(update={"thresholds": resetting}).add(play, who, back, cause)
    if effect.amount != back:
        done += field.add(play, who, effect.amount - back, cause)
    return done


def _set(play: Play, effect: Effect, cause: Cause) -> None:
    if found := _found(play, effect, cause):
        who, field = found
        field.set_by(play, who, effect, cause)


def _mark(play: Play, effect: Effect, cause: Cause) -> int:
    if not (found := _found(play, effect, cause)):
        return 0
    who, field = found
    if not isinstance(field, Markable):
        play.warn(f"{who.name}'s {field.label} has nothing to mark, so it stays as it is.")
        return 0
    return field.mark_by(play, who, effect, cause)


def _edge(play: Play, effect: Effect, cause: Cause) -> int:
    return boons.grant(play, effect.model_copy(update={"what": effect.do}), cause)


SHEET_EFFECTS: dict[str, EffectRule] = {
    "change": EffectRule(
        _change, "add `amount` to the field or pool `what`", "grant", "number field", "get {signed} {what}"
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

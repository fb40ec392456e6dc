"""The effects that a Mythos World pack may use."""

from functools import partial

from mc_rules.campaign import deaths, people
from mc_rules.campaign.effects import COMMON_EFFECTS, read_elsewhere
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.terms import Adjustment
from mc_rules.games.mythos_world import conditions, money, resting, scenes
from mc_rules.games.mythos_world.entities import (
    LEVELS,
    USUAL,
    Condition,
    Horror,
    Investigator,
    Resisted,
    Sort,
    Sufferer,
    level_at,
    rank,
)
from mc_rules.games.mythos_world.moves import LEVEL, SUFFER
from mc_rules.moves import rolls
from mc_rules.moves.traits import traits
from mc_rules.sheet.game import SheetGame

FEAR = "fear"
LEVEL_WORDS = (*LEVELS, "attack", "enemy", "fear", "below-fear")


def _rank_of(play: Play, word: str, cause: Cause) -> int:
    """Returns the level that the line named, or else the threat's own, or else the usual one."""
    if word in LEVELS:
        return rank(word)
    facts = cause.roll.facts if cause.roll else {}
    threat = cause.target if isinstance(cause.target, Horror) else None
    if word == "enemy":
        return facts.get(SUFFER) or rank((threat and threat.attack) or USUAL)
    if word == "attack":
        return (facts.get(LEVEL) or rank(USUAL)) + _severity(play, cause)
    fear = facts.get(LEVEL) or rank((threat and threat.fear) or USUAL)
    return fear - 1 if word == "below-fear" else fear


def _severity(play: Play, cause: Cause) -> int:
    picked = [e for option, _ in rolls.picked(play, cause.roll) for e in option.effects] if cause.roll else []
    own = traits(play, cause.who, "severity", cause.move, cause.target)
    return sum(e.amount for e in picked if e.do == "severity") + sum(source.trait.amount for source in own)


def _inflict(sort: Sort, permanent: bool, play: Play, effect: Effect, cause: Cause) -> None:
    who, level = cause.on(effect), level_at(_rank_of(play, effect.what, cause))
    if level is None:
        play.say("condition", f"The {sort} would be less than minor, so there is none", who)
    elif isinstance(who, Sufferer):
        conditions.suffer(play, who, sort, level, permanent=permanent, source=_name(effect, cause, who))
        other = cause.target if who.id == cause.who.id else cause.who
        deaths.blame(play, who, other, is_grave=sort == "injury" and level != "minor")
    else:
        play.say("condition", f"{cause.who.name} causes a {level} {sort}", cause.who, level=level)


def _name(effect: Effect, cause: Cause, who: Sufferer) -> str:
    """Words where a condition came from.

    `Hurt [by] {}` takes its source's name, or with none, loses the word in brackets.
    """
    other = cause.target if who.id == cause.who.id else cause.who
    source = (cause.roll.about if cause.roll else "") or (other.name if other else "")
    if source:
        return effect.text.replace("[", "").replace("]", "").replace("{}", source)
    return effect.text.partition("[")[0].replace("{}", "").strip()


def _danger(play: Play, effect: Effect, cause: Cause) -> None:
    lowest = -scenes.draft(play, cause.who).danger
    scenes.danger(play, Adjustment(max(effect.amount, lowest)), cause.who)


def _resist(play: Play, effect: Effect, cause: Cause) -> None:
    who, source = cause.on(effect) or cause.who, cause.roll.id if cause.roll else None
    if effect.amount < 0:
        for earlier in scenes.resisted_by(play, who):
            if (earlier.source, earlier.lasts) == (source, effect.what):
                scenes.lapse(play, earlier)
        return
    fear = Resisted(
        who=who.id,
        other=cause.target.id if cause.target and cause.target.id != who.id else None,
        about=(cause.roll.about if cause.roll else "") or effect.text,
        lasts="session" if effect.what == "session" else "encounter",
        source=source,
    )
    play.say("fear", f"{who.name} {scenes.describe(play, play.add(fear))}", who)
    play.mention(fear.other)


def _frighten(play: Play, effect: Effect, cause: Cause) -> None:
    level = level_at(_rank_of(play, effect.what, cause))
    if level and isinstance(who := cause.on(effect), Investigator):
        offer = people.offer_move(play, who, play.move(FEAR))
        offer.text, offer.facts = f"{offer.text} ({level})", {LEVEL: rank(level)}


def _faced(cause: Cause) -> Condition | None:
    """Finds the condition that a brush with death is about. It may have been renamed since the dice fell."""
    if not isinstance(cause.who, Sufferer):
        return None
    named = conditions.named(cause.who, cause.roll.about) if cause.roll else None
    return named or next((each for each in reversed(cause.who.conditions) if each.deadly), None)


def _survive(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(cause.who, Sufferer) and (faced := _faced(cause)) and faced.deadly:
        if cause.roll:
            cause.roll.about = faced.name
        conditions.shift(play, cause.who, faced, -1)


def _linger(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(cause.who, Sufferer) and (faced := _faced(cause)):
        conditions.change(play, cause.who, faced.name, permanent=True)


def _pass_on(play: Play, effect: Effect, cause: Cause) -> None:
    who, faced = cause.on(effect), _faced(cause)
    if not isinstance(who, Sufferer):
        return
    if faced and faced.sort == "disease":
        conditions.suffer(play, who, "disease", "minor", faced.name, most=faced.most)
    else:
        conditions.suffer(play, who, "injury", "serious", source=f"Hurt saving {cause.who.name}")


def _ease(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(who := cause.on(effect), Sufferer):
        if fitting := resting.temporary(who, effect.what):
            conditions.shift(play, who, max(fitting, key=lambda each: rank(each.level)), -effect.amount)
        else:
            play.warn(f"{who.name} has no temporary {effect.what} to ease.")


def _money(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(who := cause.on(effect), Investigator) and effect.amount:
        value = min(abs(effect.amount), play.house(money.BOXES))
        if effect.amount > 0:
            money.receive(play, who, value)
        else:
            money.buy(play, who, value)


def _condition(sort: Sort, permanent: bool) -> EffectRule:
    text = f"a {'permanent' if permanent else 'temporary'} {sort} at the level `what`, named by `text`"
    return EffectRule(partial(_inflict, sort, permanent), text, what="level")


EFFECTS = {
    **SheetGame.effects,
    "aid": COMMON_EFFECTS["aid"]._replace(
        text="shift a roll's band: 2 lifts a miss or a 7–9, 1 only a 7–9; −2 and −1 lower it likewise"
    ),
    "injury": _condition("injury", False),
    "lasting-injury": _condition("injury", True),
    "disorder": _condition("disorder", False),
    "lasting-disorder": _condition("disorder", True),
    "severity": EffectRule(read_elsewhere, "on an option: the `attack` injury is `amount` levels worse"),
    "ease": EffectRule(_ease, "the worst temporary `what` eases by `amount` levels", what="condition"),
    "danger": EffectRule(_danger, "the scene's danger rises by `amount`"),
    "resist": EffectRule(_resist, "resist this fear for the `what`: encounter or session", "grant", "span"),
    "frighten": EffectRule(_frighten, "ask for overcome fear at the level `what`", what="level"),
    "survive": EffectRule(_survive, "the critical injury or disease becomes serious"),
    "linger": EffectRule(_linger, "after `survive`: that condition becomes permanent"),
    "pass-on": EffectRule(_pass_on, "after `survive`: another catches the disease, or is seriously hurt"),
    "money": EffectRule(_money, "receive money of Value `amount`, or with a minus spend it"),
    "rested": EffectRule(resting.ease_picked, "in rest: the conditions that were picked ease"),
}

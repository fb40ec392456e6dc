"""The effects that a pack may use in any game."""

from mc_rules.campaign import people
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Threat
from mc_rules.core.facts import Deed
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.words import signed
from mc_rules.moves import boons, holds, prompts, rolling, rolls


def _standing(play: Play, effect: Effect, cause: Cause) -> int:
    who = cause.on(effect)
    if not isinstance(who, Character):
        return 0
    had, amount = getattr(who, effect.do), effect.amount
    taking_back = effect.do == "forward" and cause.granted > 0 > amount
    if taking_back and (had < -amount or _has_rolled_since(play, who, cause)):
        play.warn(f"{who.name} has already spent that forward, and it stays spent.")
        return 0
    setattr(who, effect.do, had + amount)
    play.say("modifier", f"{who.name}: {signed(amount)} {effect.do}", who)
    return amount


def _has_rolled_since(play: Play, who: Character, cause: Cause) -> bool:
    latest = rolls.latest(play, who)
    later = latest and cause.roll and latest.id > cause.roll.id
    return bool(latest and later and rolling.BARE not in play.move(latest.move).tags)


def _experience(play: Play, effect: Effect, cause: Cause) -> int:
    who = cause.on(effect)
    if not isinstance(who, Character):
        return 0
    amount = max(effect.amount, -who.xp)
    if amount != effect.amount:
        play.warn(f"{who.name} has already spent that experience, and it stays spent.")
    if amount:
        play.game.mark_experience(play, who, amount, effect.text or cause.why)
    return amount


def _stat(play: Play, effect: Effect, cause: Cause) -> None:
    """Changes a stat within the game's limits. The effect's own `max` takes the place of the upper one."""
    if not isinstance(who := cause.on(effect), Character):
        return
    least, most = play.game.stat_limits(effect.what)
    now = who.stats.get(effect.what, 0)
    if effect.amount >= 0:
        people.raise_stat(play, who, effect.what, effect.amount, most if effect.max is None else effect.max)
    elif least is None or now > least:
        amount = effect.amount if least is None else max(effect.amount, least - now)
        people.raise_stat(play, who, effect.what, amount, None)
    else:
        name = play.game.stat_name(effect.what)
        play.warn(f"{who.name}'s {name} stays at {signed(now)}: it goes no lower than {signed(least)}.")


def _take(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(who := cause.on(effect), Character) and effect.what not in who.moves:
        people.take(play, who, play.move(effect.what))


def _switch(play: Play, effect: Effect, cause: Cause) -> None:
    if who := cause.on(effect):
        people.switch(play, who, effect.what, effect.amount > 0)


def _use(play: Play, effect: Effect, cause: Cause) -> None:
    rolling.follow(play, cause.who, effect.what, cause.target, cause.band, cause.roll)


def _offer(play: Play, effect: Effect, cause: Cause) -> None:
    who, move = cause.on(effect) or cause.who, play.move(effect.what)
    if who.id == cause.who.id:
        people.offer_move(play, who, move, cause.target)
    elif isinstance(who, Character):
        people.offer_move(play, who, move, None if move.target == "none" else cause.who)
    else:
        play.warn(f"{who.name} is not a PC, and so does not roll {move.name.lower()}.")


def _remind(play: Play, effect: Effect, cause: Cause) -> None:
    who = cause.on(effect) or cause.who
    source = cause.roll.id if cause.roll else None
    play.add(Offer(who=who.id, kind="reminder", text=f"{who.name}: {effect.text}", source=source))


def _ally(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(who := cause.on(effect), Threat):
        who.ally, who.kind = f"{cause.who.name}'s {effect.text or 'ally'}", ""
        facts = Deed(deed="becomes", detail=who.ally)
        play.say("threat", who.does(f"becomes {who.ally}"), who, cause.who, facts=facts)


def read_elsewhere(play: Play, effect: Effect, cause: Cause) -> None:
    """Does nothing. It stands for an effect that only marks an option for another rule to read."""


COMMON_EFFECTS = {
    "hold": EffectRule(holds.gain, "hold `amount`", "grant", card="hold {amount}"),
    "release": EffectRule(read_elsewhere, "in `spend`: uses up all the hold that is left"),
    "holder-only": EffectRule(read_elsewhere, "in `spend`: of shared hold, only its holder may buy this"),
    "forward": EffectRule(
        _standing, "`amount` forward", "grant", card="take {signed} forward", needs_a_pc=True
    ),
    "ongoing": EffectRule(
        _standing, "`amount` ongoing", "grant", card="take {signed} ongoing", needs_a_pc=True
    ),
    "xp": EffectRule(
        _experience, "mark `amount` experience", "grant", card="mark {amount} experience", needs_a_pc=True
    ),
    "boon": EffectRule(boons.grant, "a bonus of the kind `what`, for as long as `lasts`", "grant", "boon"),
    "aid": EffectRule(boons.aid, "help (or with a minus, hinder) a roll", "grant", needs_a_pc=True),
    "stat": EffectRule(
        _stat,
        "add `amount` to the stat `what`, up to `max`",
        what="stat",
        card="get {signed} {what}",
        needs_a_pc=True,
    ),
    "take": EffectRule(_take, "gain the move `what`", what="move"),
    "switch": EffectRule(_switch, "turn the switch `what` on, or with `amount = 0` off", what="switch"),
    "use": EffectRule(_use, "make the move `what` in the same band, with no roll", what="move"),
    "offer": EffectRule(_offer, "ask for a roll of the move `what`", what="move"),
    "remind": EffectRule(_remind, "leave `text` waiting until it is dropped", "offer"),
    "note": EffectRule(
        prompts.note,
        'leave `text` waiting, worded like `says`; with `lasts = "ended"` it outlives the session',
        "grant",
        only_asks=True,
    ),
    "ask": EffectRule(
        prompts.ask,
        "leave the options of the move `what` waiting for a pick",
        "grant",
        "move",
        only_asks=True,
    ),
    "ally": EffectRule(_ally, "an NPC becomes an ally, of the sort in `text`"),
}

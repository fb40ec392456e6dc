"""How moves strike blows and change them.

A roll whose band strikes a blow gets an exchange, which follows its band and picks until `ok` applies both.
Anywhere else, as in a move with no roll or in spending hold, the same effects act as they are run.
"""

from collections.abc import Iterator

from mc_rules.battle import battles, exchanges, joining
from mc_rules.core.business import Roll
from mc_rules.core.entities import Someone
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.games.generic.harm import arms, bouts, suffering
from mc_rules.games.generic.harm.entities import Bout, Striker, Summand
from mc_rules.games.generic.harm.format import HIT, HIT_BACK, INFLICT, STRIKING, SUFFER, TRADE, rules_of
from mc_rules.moves import boons, rolls, settling
from mc_rules.sheet import working_out


def _summand(effect: Effect, label: str, sheet: int) -> Summand:
    return Summand(effect.worked or str(effect.amount), (effect.text or label).lower(), sheet, effect.ap)


def _aim(world: World, side: Striker, effect: Effect, cause: Cause) -> None:
    """Makes a side strike, with the effect's own amount if it has one."""
    side.strikes, side.move, name = True, cause.move.id, cause.move.public_name
    if effect.what and not side.weapon:
        side.weapon = arms.tagged(world, world.get(side.who, Someone), effect.what)
    if "amount" in effect.model_fields_set:
        side.instead = _summand(effect, name, cause.who.id)
    elif effect.ap:
        side.picked.append(Summand("0", name, side.who, ignores_armor=True))


def _strikers(effect: Effect, own: Striker, theirs: Striker) -> list[Striker]:
    return {HIT: [own], HIT_BACK: [theirs], TRADE: [own, theirs]}.get(effect.do, [])


def _label(world: World, roll: Roll, effect: Effect) -> str:
    """Names a term after the option that it comes from, or else after its move."""
    picked = (option.word for option, _ in rolls.picked(world, roll) if effect in option.effects)
    return next(picked, world.move(roll.move).name)


def keep_in_step(play: Play, bout: Bout) -> None:
    """Makes an exchange say what its rolls and their picks now do."""
    if not bout.is_rolled:
        return
    for side in bout.sides:
        side.strikes, side.instead, side.picked = False, None, []
    for roll in rolls.rolls_in(play, bout):
        own, cause = bout.side_of(roll.who), rolls.cause_of(play, roll)
        assert own is not None
        for effect in exchanges.effects_of(play, roll):
            for side in _strikers(effect, own, bout.facing(own)):
                _aim(play, side, effect, cause)
    for side in bout.sides:
        for roll, effect in exchanges.changes_to(play, bout, side):
            sheet = side.who if effect.do == INFLICT else bout.facing(side).who
            if effect.to == "self":
                side.picked.append(_summand(effect, _label(play, roll, effect), sheet))


def _strikes(world: World, roll: Roll) -> bool:
    """Tells whether a roll's band strikes a blow, whatever is picked."""
    result = rolls.result_of(world, roll)
    always = [effect for option, _ in rolls.picked(world, roll) for effect in option.effects if result.all]
    return any(effect.do in STRIKING for effect in (*result.effects, *always))


def _foe(world: World, who: Someone, named: Someone | None) -> Someone | None:
    """Returns whom a move is aimed at. With nobody named, it is the only one whom its maker faces."""
    facing = battles.facing(world, who)
    found = named or (facing[0] if len(facing) == 1 else None)
    return found if found and found.id != who.id else None


def _awaiting(play: Play, who: Someone, foe: Someone) -> Iterator[Bout]:
    """Yields the exchanges in which another PC has rolled against this one, who has yet to answer."""
    for bout in reversed(play.all(Bout)):
        if bout.involves(who.id) and [roll.who for roll in rolls.rolls_in(play, bout)] == [foe.id]:
            yield bout


def _open_for(play: Play, roll: Roll) -> None:
    cause = rolls.cause_of(play, roll)
    if not (foe := _foe(play, cause.who, cause.target)):
        if roll.number == play.number:
            play.warn(f"{cause.move.name} names nobody, so it strikes no blow. For one, say: hit NAME.")
        return
    joining.engage(play, cause.who, foe)
    sides = Striker(who=cause.who.id), Striker(who=foe.id)
    bout = next(_awaiting(play, cause.who, foe), None) or play.add(Bout(sides=sides, is_rolled=True))
    roll.clash, roll.other = bout.id, foe.id
    play.game.forecast(play, bout)


def _is_pointless(play: Play, bout: Bout) -> bool:
    """Tells whether an exchange is with someone removed, or is a lone blow at someone who has just died."""
    victims = [play.get(bout.facing(side).who, Someone) for side in bout.sides if side.strikes]
    have_just_died = all(who.dead and not play.before.get(who.id, Someone).dead for who in victims)
    is_gone = any(play.get(side.who, Someone).removed for side in bout.sides)
    return is_gone or (have_just_died and not bout.is_rolled)


def follow(play: Play) -> None:
    """Gives an exchange to each roll that now strikes a blow, and takes it from any that no longer does."""
    for seen in play.peek(Roll):
        if seen.open and seen.clash is None and _strikes(play, seen):
            _open_for(play, play.get(seen.id, Roll))
    for bout in play.all(Bout):
        keep_in_step(play, bout)
        made = rolls.rolls_in(play, bout)
        if bout.is_rolled and not any(_strikes(play, roll) for roll in made):
            play.delete(bout)
            for roll in made:
                roll.clash = None
                roll.open = rolls.needs_settling(play, roll)
        elif bout.number != play.number and _is_pointless(play, bout):
            play.warn(f"Exchange {bout.number} is dropped, with no effect.")
            settling.close(play, bout)


def _was_in_an_exchange(cause: Cause) -> bool:
    return cause.roll is not None and cause.roll.clash is not None


def _alongside(world: World, cause: Cause) -> list[Effect]:
    """Lists all that is run together with an effect, in settling its roll."""
    return exchanges.effects_of(world, cause.roll) if cause.roll else []


def _is_in_a_blow(world: World, effect: Effect, cause: Cause) -> bool:
    """Tells whether a blow that the same roll strikes has taken a change in already, or is about to."""
    changed = (HIT, TRADE) if effect.do == INFLICT else (HIT_BACK, TRADE)
    strikes = any(each.do in changed for each in _alongside(world, cause))
    return effect.to == "self" and (strikes or _was_in_an_exchange(cause))


def _strike(play: Play, effect: Effect, cause: Cause) -> None:
    if _was_in_an_exchange(cause):
        return
    if not (foe := _foe(play, cause.who, cause.against or cause.subject or cause.target)):
        play.warn(f"Nobody was named, so the blow of {cause.move.name.lower()} is for the {play.game.mc}.")
        return
    first, *answer = sides = _strikers(effect, Striker(who=cause.who.id), Striker(who=foe.id))
    for side in sides:
        _aim(play, side, effect, cause)
        wanted = INFLICT if side.who == cause.who.id else SUFFER
        changes = (each for each in _alongside(play, cause) if (each.do, each.to) == (wanted, "self"))
        side.added += [_summand(each, cause.move.public_name, cause.who.id) for each in changes]
    victim = foe if first.who == cause.who.id else cause.who
    bouts.preview(play, bouts.strike(play, first, victim, *answer))


def _change(play: Play, effect: Effect, cause: Cause) -> None:
    """Adds to someone's open blow, or to the one at them. With none open, it waits for the next."""
    who = cause.on(effect)
    if who is None or _is_in_a_blow(play, effect, cause):
        return
    found = bouts.open_blows(play, victim=who) if effect.do == SUFFER else bouts.open_blows(play, who)
    if found:
        bout, side = found[0]
        side.added.append(_summand(effect, cause.move.public_name, who.id))
        bouts.preview(play, bout)
    elif worked := working_out.effect_of(play, effect, cause) if effect.worked else effect:
        boons.grant(play, worked.model_copy(update={"what": effect.do}), cause)


def _harm(play: Play, effect: Effect, cause: Cause) -> None:
    if not (who := cause.on(effect)):
        play.warn(f"Nobody was named, so the rest of {cause.move.name.lower()} is for the {play.game.mc}.")
        return
    rules = rules_of(play)
    side = Striker(who=cause.who.id, instead=_summand(effect, cause.move.public_name, cause.who.id))
    is_the_harm_moves = cause.move.id in (rules.move, rules.last_move)
    bouts.land_at_once(play, side, who, offers_the_move=not is_the_harm_moves)


def _heal(play: Play, effect: Effect, cause: Cause) -> None:
    suffering.heal(play, cause.on(effect) or cause.who, max(effect.amount, 0))


HARM_EFFECTS = {
    HIT: EffectRule(_strike, "strike the target, for `amount` or with a weapon tagged `what`"),
    HIT_BACK: EffectRule(_strike, "the target strikes back, for `amount` if it is given"),
    TRADE: EffectRule(_strike, "each strikes the other"),
    INFLICT: EffectRule(_change, "their blow does `amount` more", card="inflict {signed}"),
    SUFFER: EffectRule(
        _change, "a blow at them does `amount` more, or with a minus, less", card="suffer {signed}"
    ),
    "harm": EffectRule(_harm, "take `amount` at once, less armor unless `ap`", card="take {amount}"),
    "heal": EffectRule(_heal, "heal `amount`", card="heal {amount}"),
}

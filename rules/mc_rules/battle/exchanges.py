"""An exchange of blows, or one side's blow, in any game. Nothing is marked until it lands."""

from collections.abc import Iterator
from typing import Any

from mc_rules.battle.blows import Blow
from mc_rules.battle.entities import BaseExchange, BaseSide, S
from mc_rules.battle.hooks import hooks_of
from mc_rules.campaign import people
from mc_rules.core.business import Roll
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import match
from mc_rules.moves import rolling, rolls, settling


def effects_of(world: World, roll: Roll) -> list[Effect]:
    """Lists the effects that settling a roll would run, with its picks as they stand."""
    picked = [option for option, _ in rolls.picked(world, roll)]
    offered = rolls.options_of(world, roll).values() if rolls.picks_allowed(world, roll) else ()
    return [
        *rolls.result_of(world, roll).effects,
        *(effect for option in picked for effect in option.effects),
        *(effect for option in offered if option not in picked for effect in option.otherwise),
    ]


def changes_to(world: World, exchange: BaseExchange[S], striker: S) -> Iterator[tuple[Roll, Effect]]:
    """Yields each effect of an exchange's rolls that changes one side's blow, with its roll."""
    for roll in rolls.rolls_in(world, exchange):
        is_own = (roll.who == striker.actor) != rolls.result_of(world, roll).mirrored
        wanted = "inflict" if is_own else "suffer"
        yield from ((roll, effect) for effect in effects_of(world, roll) if effect.do == wanted)


def blows_of(world: World, exchange: BaseExchange[Any]) -> list[Blow[Someone]]:
    return [hooks_of(world).blow_of(world, exchange, side) for side in exchange.sides if side.strikes]


def forecast_of(world: World, exchange: BaseExchange[Any]) -> str:
    return "; ".join(f"{each.attacker.name} would deal {each.sum}" for each in blows_of(world, exchange))


def between(world: World, one: Someone, other: Someone) -> BaseExchange[Any] | None:
    """Finds the newest exchange that is open between two people."""
    newest_first = reversed(world.all(BaseExchange))
    return next((each for each in newest_first if {s.who for s in each.sides} == {one.id, other.id}), None)


def both_blows(world: World, one: Someone, other: Someone) -> list[Blow[Someone]]:
    """Returns what each would inflict, with the picks of any exchange that is open."""
    exchange = between(world, one, other)
    struck = {blow.attacker.id: blow for blow in blows_of(world, exchange)} if exchange else {}
    game = hooks_of(world)
    return [struck.get(a.id) or game.prospect(world, a, b) for a, b in ((one, other), (other, one))]


def open_for(world: World, who: Someone, number: int | None) -> tuple[BaseExchange[Any], BaseSide]:
    """Finds someone's newest exchange, or the one with this number, and their side of it."""
    for exchange in reversed(world.all(BaseExchange)):
        if (side := exchange.side_of(who.id)) and number in (None, exchange.number):
            return exchange, side
    raise Refusal(f"{who.name} is in no open exchange or hit.")


def bonus(play: Play, who: Someone, number: int | None = None, **given: int | bool) -> None:
    """Gives a side extra `harm` or `armor`, or sets whatever else the game's sides have."""
    exchange, side = open_for(play, who, number)
    if not given:
        raise Refusal("Say what the bonus is, such as harm=1 or armor=2.")
    for key, value in given.items():
        setattr(side, key, value)
    said = ", ".join(
        f"{side.bonus_names.get(key, key)} {people.shown(value)}" for key, value in given.items()
    )
    play.say("battle", f"In {who.name}'s exchange: {said}", who, private=True)
    play.game.forecast(play, exchange)


def change_term(play: Play, who: Someone, label: str, value: int | str, number: int | None = None) -> None:
    """Changes one term in what `who` inflicts. `off` strikes it out, and `auto` restores it."""
    exchange, side = open_for(play, who, number)
    side = side if side.strikes else exchange.facing(side)
    was, side.changed = side.changed, {}
    terms = {term.label: term for term in hooks_of(play).blow_of(play, exchange, side).terms}
    term = match(label, terms, f"a term in what {play.name(side.who)} inflicts")
    side.changed = {key: amount for key, amount in was.items() if key != term.label}
    if isinstance(value, int):
        side.changed[term.label] = -abs(value) if term.amount < 0 else value
    elif value == "off":
        side.changed[term.label] = 0
    now = {"off": "is struck out", "auto": "is restored"}.get(str(value), f"is now {people.shown(value)}")
    play.say("battle", f"In {play.name(side.who)}'s blow, “{term.label}” {now}", who, private=True)
    play.game.forecast(play, exchange)


def land(play: Play, exchange: BaseExchange[Any]) -> None:
    """Marks an exchange's harm, and settles its rolls. Both blows are worked out before either lands."""
    game, landed, made = hooks_of(play), blows_of(play, exchange), rolls.rolls_in(play, exchange)
    for each in landed:
        game.tell_blow(play, exchange, each)
        each.attacker.acted = play.number
    for each in landed:
        rolling.use_up(play, each.boons)
        game.suffer_blow(play, each)
    play.delete(exchange)
    for roll in made:
        settling.settle(play, roll)

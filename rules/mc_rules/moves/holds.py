"""Hold: who has it, from what, over whom, and what it buys."""

from mc_rules.core.business import Hold
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Spent
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Move, Option
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import GRANTED, World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import capital, match
from mc_rules.moves import picking, rolls, settling
from mc_rules.moves.picking import Choice


def held_by(world: World, who: Someone) -> list[Hold]:
    return [hold for hold in world.all(Hold) if hold.holder == who.id]


def holds_on_sheet(world: World, who: Someone) -> list[Hold]:
    """Lists the hold that someone has, and the hold that their moves gave to the MC or an NPC."""
    return [hold for hold in world.all(Hold) if who.id in (hold.holder, hold.who)]


def over(hold: Hold) -> int | None:
    """Returns the id of whoever the hold is over. If the move's target has the hold, that is the roller."""
    return hold.who if hold.holder is not None and hold.holder == hold.other else hold.other


def describe(world: World, hold: Hold) -> str:
    subject = "" if over(hold) is None else f", {world.name(over(hold))}"
    return f"{world.move(hold.move).public_name.lower()}{subject}"


def options_of(world: World, hold: Hold) -> dict[int, Option]:
    """Returns what hold buys, by place. In their words, `{who}` has the hold and `{other}` is its subject."""
    holder = hold.who if hold.holder is None else hold.holder
    options = enumerate(world.move(hold.move).spend, 1)
    return {place: rolls.as_put(world, option, holder, over(hold)) for place, option in options}


def counted(world: World, hold: Hold) -> str:
    return f"hold {hold.left} ({describe(world, hold)})"


def gain(play: Play, effect: Effect, cause: Cause) -> int:
    holder = cause.on(effect)
    if holder is None and effect.to != "mc":
        play.warn(f"Nobody was named to take the {abs(effect.amount)} hold.")
        return 0
    holder_id, source = holder.id if holder else None, cause.roll.id if cause.roll else cause.who.id
    hold = next((h for h in play.all(Hold) if (h.source, h.holder) == (source, holder_id)), None)
    if hold is None:
        target = cause.target.id if cause.target else None
        hold = Hold(
            who=cause.who.id, other=target, move=cause.move.id, holder=holder_id, left=0, band=cause.band,
            source=source,
        )  # fmt: skip
        play.add(hold)
    change = max(effect.amount, -hold.left)
    hold.left += change
    name = play.name(holder_id)
    if change:
        play.say("hold", f"{capital(name)}: {counted(play, hold)}", holder)
        play.mention(over(hold))
    if change != effect.amount:
        play.warn(f"{change - effect.amount} of that hold is already spent, and stays spent.")
    if not hold.left:
        play.delete(hold)
    return change


def adjust(
    play: Play, who: Someone, change: Adjustment, move: Move | None = None, held_over: Someone | None = None
) -> None:
    """Grants hold or takes it back, buying nothing. If only one hold of theirs fits, that one changes."""
    if held_over and held_over.id == who.id:
        raise Refusal(f"{who.name} can only have hold over someone else.")
    fitting = [
        hold
        for hold in reversed(held_by(play, who))
        if (move is None or hold.move == move.id) and (held_over is None or over(hold) == held_over.id)
    ]
    had = sum(hold.left for hold in fitting)
    if (more := change.on(had) - had) < -had:
        raise Refusal(f"{who.name} has {had} hold, and hold cannot be less than 0.")
    if more > 0:
        _change(play, who, _to_add_to(play, who, fitting, move.id if move else GRANTED, held_over), more)
    for hold in fitting:
        if more < 0:
            more += (taken := min(hold.left, -more))
            _change(play, who, hold, -taken)


def _to_add_to(play: Play, who: Someone, fitting: list[Hold], move: str, held_over: Someone | None) -> Hold:
    other = held_over.id if held_over else None
    if found := fitting if len(fitting) == 1 else [h for h in fitting if (h.move, over(h)) == (move, other)]:
        return found[0]
    hold = play.add(Hold(who=who.id, other=other, move=move, holder=who.id, left=0, band="10+", source=0))
    hold.source = hold.id
    return hold


def _change(play: Play, who: Someone, hold: Hold, amount: int) -> None:
    hold.left += amount
    play.say("hold", f"{who.name}: {counted(play, hold)}", who)
    play.mention(over(hold))
    if not hold.left:
        play.delete(hold)


def _spendable(play: Play, who: Someone, move: str | None, source: int | None) -> list[Hold]:
    """Lists the hold that someone can spend, newest first.

    With none, it is what they may spend for another.
    """
    every = [hold for hold in reversed(play.all(Hold)) if source in (None, hold.number)]
    own = [hold for hold in every if hold.holder == who.id]
    shared = [h for h in every if h not in own and h.involves(who.id) and _shared(play, h)]
    if move is None:
        return own or shared
    names = {name: h.move for h in own + shared for name in (h.move, play.move(h.move).name)}
    key = match(move, names, f"a move that {who.name} has hold from")
    return [hold for hold in own + shared if hold.move == key]


def _shared(world: World, hold: Hold) -> bool:
    return hold.holder is None or "shared-hold" in world.move(hold.move).tags


def spend(
    play: Play,
    who: Someone,
    amount: int = 1,
    on: Choice | None = None,
    against: Someone | None = None,
    move: str | None = None,
    number: int | None = None,
) -> None:
    holds = _spendable(play, who, move, number)
    if on:
        fitting = [
            h for h in holds if any(o.word.startswith(on.word.lower()) for o in play.move(h.move).spend)
        ]
        holds = (fitting or [hold for hold in holds if play.move(hold.move).spend] or holds)[:1]
    there = sum(hold.left for hold in holds)
    if not 0 < amount <= there:
        raise Refusal(f"{who.name} has {there} hold, and cannot spend {amount}.")
    for hold in holds:
        if taken := min(amount, hold.left):
            _spend_from(play, who, hold, taken, on, against)
            amount -= taken


def _what_it_buys(play: Play, who: Someone, hold: Hold, on: Choice) -> tuple[Option, Someone | None]:
    """Returns the option that a line spends hold on, and whom that is for."""
    move, options = play.move(hold.move), options_of(play, hold)
    if not options:
        raise Refusal(f"Hold from {move.name.lower()} has no list to spend it on. Leave out “on”.")
    option = options[picking.option_at(on.word, options)]
    named = picking.subject_for(play, option, on.subject, over(hold), move.result(hold.band).on_spend)
    subject = play.find(named, Someone)
    if option.subject == "required" and not subject:
        raise Refusal(f"Say who that is for: on {option.word}:NAME.")
    if hold.holder not in (None, who.id) and any(effect.do == "holder-only" for effect in option.effects):
        raise Refusal(f"Only {play.name(hold.holder)}, who has the hold, can spend it on {option.word}.")
    return option, subject


def _spend_from(
    play: Play, who: Someone, hold: Hold, amount: int, on: Choice | None, against: Someone | None
) -> None:
    move = play.move(hold.move)
    option, subject = _what_it_buys(play, who, hold, on) if on else (None, None)
    effects = option.effects if option else ()
    if any(effect.do == "release" for effect in effects):
        amount, effects = hold.left, ()
    hold.left -= amount
    text = f"{who.name} spends {amount} hold ({describe(play, hold)}; {hold.left} left)"
    if option:
        text += f": {option.text} ({subject.name})" if subject else f": {option.text}"
        facts = Spent(key=move.id, option=option.word)
        play.say("hold", text, who, subject, facts=facts, **rolls.audience(move, who.id))
    else:
        play.say("hold", text, who)
    play.mention(over(hold))
    owner = play.get(hold.who if hold.holder is None else hold.holder, Someone)
    cause = Cause(move, owner, play.find(over(hold), Someone), subject, against)
    if not settling.wards_off(play, cause.target, cause):
        for _ in range(amount):
            settling.run(play, effects + move.result(hold.band).on_spend, cause)
    if not hold.left:
        play.delete(hold)

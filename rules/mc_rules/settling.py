"""Picking options, amending rolls, and applying them once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mc_rules import rolls
from mc_rules.dice import shown
from mc_rules.entities import IDS_PER_ENTRY, Clash, Entity, Hold, Offer, Pick, Roll, Someone
from mc_rules.game import Cause
from mc_rules.packs.schema import Effect, Option
from mc_rules.play import Play
from mc_rules.refusals import Refusal
from mc_rules.state import World
from mc_rules.terms import total
from mc_rules.traits import traits
from mc_rules.words import count, listed, match, plain


class Choice(NamedTuple):
    """An option as it was typed: its place or its word, and the id of its subject."""

    word: str
    subject: int | None = None


def run(play: Play, effects: Iterable[Effect], cause: Cause) -> None:
    for effect in effects:
        rule = play.game.effects[effect.do]
        rule.run(play, effect, cause)
        if cause.roll and rule.timing != "offer":
            cause.roll.applied = True


def announce(play: Play, roll: Roll) -> None:
    if text := rolls.result_of(play, roll).text:
        play.say("reminder", text, private=play.move(roll.move).group == "custom")


def _due(world: World, roll: Roll) -> dict[str, int]:
    """What the roll's band grants: each effect without its amount, and that amount."""
    cause, due = rolls.cause_of(world, roll), dict[str, int]()
    for effect in rolls.result_of(world, roll).effects:
        if world.game.effects[effect.do].timing == "grant":
            key = effect.model_dump_json(exclude={"amount"}, exclude_defaults=True)
            if key not in due and (effect.do, effect.to) == ("hold", "self"):
                due[key] = total(s.term for s in traits(world, cause.who, "hold", cause.move, cause.target))
            due[key] = due.get(key, 0) + effect.amount
    return due


def grant(play: Play, roll: Roll) -> None:
    """Bring what the roll has granted into line with its band."""
    if rolls.is_orphaned(play, roll):
        return
    due = _due(play, roll)
    for key in {**roll.granted, **due}:
        had = roll.granted.get(key, 0)
        if difference := due.get(key, 0) - had:
            effect = Effect.model_validate_json(key).model_copy(update={"amount": difference})
            cause = replace(rolls.cause_of(play, roll), granted=had)
            done = play.game.effects[effect.do].run(play, effect, cause)
            roll.granted[key] = had + (difference if done is None else done)
    for hold in play.all(Hold):
        if hold.source == roll.id:
            hold.band = roll.band


def amend(play: Play, roll: Roll) -> None:
    """Score a roll again after help or interference, and apply the difference."""
    who, before = play.get(roll.who, Someone), roll.model_copy()
    roll.total, roll.band = play.game.score(play, roll)
    news = f"becomes {plain(roll.total)}"
    if roll.total == before.total:  # In some games aid moves the band alone.
        news = "is unchanged" if roll.band == before.band else f"shifts from {shown(before.band)}"
    text = f"{who.name}'s roll {roll.number} {news}"
    play.say("amend", text, who, total=roll.total, band=roll.band)
    if roll.band == before.band:
        return
    announce(play, roll)
    grant(play, roll)
    if not roll.applied:
        _reopen(play, roll, before)
    if roll.applied or (not before.open and rolls.needs_settling(play, before)):
        _say_what_to_redo(play, roll, before)
    elif before.picks and not roll.picks and rolls.picks_allowed(play, roll):
        play.warn(f"The picks for roll {roll.number} no longer fit. Pick again.")
    if roll.open:
        _forecast(play, roll)


def _reopen(play: Play, roll: Roll, before: Roll) -> None:
    """Picks that still fit are kept, and a settled roll with nothing more to do stays settled."""
    play.delete(*(withdrawn := [offer for offer in play.all(Offer) if offer.source == roll.id]))
    old, new = rolls.options_of(play, before), rolls.options_of(play, roll)
    allowed = rolls.picks_allowed(play, roll)
    same_chooser = rolls.result_of(play, roll).chooser == rolls.result_of(play, before).chooser
    if len(roll.picks) > allowed or not same_chooser or any(new.get(n) != old.get(n) for n, _ in roll.picks):
        roll.picks = []
    done = (
        not (before.open or withdrawn or rolls.waiting_effects(play, roll)) and 0 < len(roll.picks) == allowed
    )
    roll.open = rolls.needs_settling(play, roll) and not done


def _say_what_to_redo(play: Play, roll: Roll, before: Roll) -> None:
    lead, band = f"Roll {roll.number} was settled as {shown(before.band)}", shown(roll.band)
    then, now = rolls.picks_allowed(play, before), rolls.picks_allowed(play, roll)
    picks = f" It now allows {count(now, 'pick')}, not {then}." if now != then else ""
    if roll.open:
        play.warn(f"{lead}, and is open again to redo as {band}.{picks}")
    else:
        play.warn(
            f"{lead}, and what it did stands.{picks} You may want to redo "
            f"{play.move(roll.move).name.lower()} as {band}: undo back to it, or adjust by hand."
        )


def _forecast(play: Play, roll: Roll) -> None:
    if clash := play.find(roll.clash, Clash):
        play.game.forecast(play, clash)


def option_at(word: str, options: dict[int, Option]) -> int:
    if not word.isdecimal():
        places = {option.word: place for place, option in options.items()}
        in_text = [n for n, option in options.items() if word.lower() in option.text.lower().split()]
        known = any(name.startswith(word.lower()) for name in places)
        return in_text[0] if len(in_text) == 1 and not known else match(word, places, "one of the options")
    if len(word) > 3 or int(word) not in options:
        raise Refusal(f"There is no option {word} here. Choose from {listed(map(str, options), 'or')}.")
    return int(word)


def _takes(world: World, roll: Roll, choices: int) -> int:
    """How many picks it takes. Where every option applies anyway, naming them all does no harm."""
    every = rolls.result_of(world, roll).all and choices == len(rolls.options_of(world, roll))
    return choices if every else rolls.picks_allowed(world, roll)


def _roll_to_pick(play: Play, who: Someone | None, number: int | None, choices: int) -> Roll:
    found = [r for r in reversed(rolls.open_rolls(play)) if number in (None, r.number)]
    if who:
        theirs = [r for r in found if r.other == who.id and rolls.result_of(play, r).chooser == "target"]
        found = [r for r in found if r.who == who.id] + theirs
    if not found:
        which = "No roll" if number is None else f"No roll numbered {number}"
        raise Refusal(f"{who.name} has no open roll to pick for." if who else f"{which} is open to pick for.")
    return next((roll for roll in found if _takes(play, roll, choices)), found[0])


def pick(
    play: Play, choices: Sequence[Choice] = (), who: Someone | None = None, number: int | None = None
) -> None:
    roll = _roll_to_pick(play, who, number, len(choices))
    options, allowed = rolls.options_of(play, roll), _takes(play, roll, len(choices))
    if not allowed:
        raise Refusal(f"{rolls.summary(play, roll)}. That has nothing to pick. Settle it with: ok.")
    if not choices and not roll.picks:
        raise Refusal("Say which options, by number or by word: pick 1 3.")
    if len(choices) > allowed:
        raise Refusal(
            f"{rolls.summary(play, roll)}. That allows {count(allowed, 'pick')}, not {len(choices)}."
        )
    roll.picks = [Pick(option_at(choice.word, options), choice.subject) for choice in choices]
    if len({pick.place for pick in roll.picks}) < len(roll.picks):
        raise Refusal("An option can be picked only once a roll.")
    for option, made in rolls.picked(play, roll):
        if option.subject == "required" and made.subject in (None, roll.who):
            raise Refusal(f"Option {made.place} is about someone else. Say who: {made.place}:NAME.")
    texts = [
        o.text + (f" ({play.name(p.subject)})" if p.subject else "") for o, p in rolls.picked(play, roll)
    ]
    chooser, private = rolls.chooser(play, roll), play.move(roll.move).group == "custom"
    text = f"{chooser[0].upper()}{chooser[1:]} picks: {'; '.join(texts) or 'nothing yet'}"
    play.say("pick", text, play.get(roll.who, Someone), private=private)
    if not rolls.picks_allowed(play, roll):
        roll.picks = []
    if roll.clash is None:
        settle(play, roll)
    else:
        _forecast(play, roll)


def settle(play: Play, roll: Roll) -> None:
    result, chosen = rolls.result_of(play, roll), rolls.picked(play, roll)
    allowed = rolls.picks_allowed(play, roll)
    if len(roll.picks) < allowed and not result.optional:
        name = play.name(roll.who)
        play.warn(f"{name}'s roll {roll.number} allowed {count(allowed, 'pick')} and took {len(roll.picks)}.")
    if rolls.is_orphaned(play, roll):
        play.warn(f"{play.move(roll.move).name} is in no pack that is loaded, so nothing of it is applied.")
    roll.open = False
    run(play, rolls.waiting_effects(play, roll), rolls.cause_of(play, roll))
    for option, made in chosen:
        run(play, option.effects, rolls.cause_of(play, roll, made.subject))
    for option in rolls.options_of(play, roll).values() if allowed else ():
        if all(option != taken for taken, _ in chosen):
            run(play, option.otherwise, rolls.cause_of(play, roll))
    roll.applied = roll.applied or roll.clash is not None
    tidy(play)


def tidy(play: Play) -> None:
    """The state keeps only open rolls and each PC's latest. The log has the rest."""
    every = play.all(Roll)
    newest = {roll.who: roll.id for roll in every if roll.thrown}
    play.delete(*(roll for roll in every if not roll.open and newest.get(roll.who) != roll.id))


def open_business(world: World) -> list[Roll | Clash]:
    """Newest first."""
    found: list[Roll | Clash] = [*rolls.open_rolls(world), *(c for c in world.all(Clash) if c.open)]
    return sorted(found, key=lambda each: -each.id)


def _newest(found: Sequence[Roll | Clash | Offer], who: Someone | None, number: int | None) -> Entity | None:
    found = [each for each in found if number in (None, each.number)]
    if who:
        own = [each for each in found if isinstance(each, Clash) or each.who == who.id]
        found = [each for each in own + found if each.involves(who.id)]
    if number is not None and not found:
        raise Refusal(f"Nothing numbered {number} is open.")
    return next(iter(found), None)


def ok(play: Play, who: Someone | None = None, number: int | None = None) -> None:
    found = _newest(open_business(play), who, number)
    if isinstance(found, Roll) and found.clash is not None:
        found = play.get(found.clash, Clash)
    if isinstance(found, Clash):
        play.game.apply_clash(play, found)
    elif isinstance(found, Roll):
        play.say("settle", f"Settled: {rolls.summary(play, found)}", play.get(found.who, Someone))
        settle(play, found)


def drop(play: Play, who: Someone | None = None, number: int | None = None, place: int | None = None) -> None:
    """`place` tells apart several offers that one entry made."""
    offers = play.all(Offer)[::-1]
    if place is not None:
        found = _newest([o for o in offers if o.id % IDS_PER_ENTRY == place], who, number)
    else:
        found = _newest([*open_business(play), *offers], who, number)
    if isinstance(found, Roll) and who is None and number is None:  # The same thing that `ok` would take.
        found = play.find(found.clash, Clash) or found
    if isinstance(found, Offer):
        play.say("settle", f"Dropped: {found.text}", private=True)
        play.delete(found)
    elif isinstance(found, Roll | Clash):
        what = rolls.summary(play, found) if isinstance(found, Roll) else f"{found.stored_as} {found.number}"
        play.say("settle", f"Dropped, with no effect: {what}", private=True)
        close(play, found)
    else:
        raise Refusal("There is nothing open to drop.")


def close(play: Play, business: Roll | Clash) -> None:
    """Close it with no effect. Late help does not bring it back."""
    for roll in [business] if isinstance(business, Roll) else rolls.rolls_in(play, business):
        roll.open, roll.applied = False, True
    if isinstance(business, Clash):
        play.delete(business)
    tidy(play)

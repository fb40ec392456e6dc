"""Picking options, amending rolls, and applying them once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mc_rules import rolls
from mc_rules.dice import shown
from mc_rules.entities import Clash, Entity, Offer, Pick, Roll, Someone
from mc_rules.game import Cause
from mc_rules.packs.schema import Effect, Option
from mc_rules.play import Play
from mc_rules.refusals import Refusal
from mc_rules.state import World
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


def grant(play: Play, roll: Roll) -> None:
    """Bring what the roll has granted into line with its band."""
    wanted: dict[str, int] = {}
    for effect in rolls.result_of(play, roll).effects:
        if play.game.effects[effect.do].timing == "grant":
            key = effect.model_dump_json(exclude={"amount"}, exclude_defaults=True)
            wanted[key] = wanted.get(key, 0) + effect.amount
    for key in {**roll.granted, **wanted}:
        effect, had = Effect.model_validate_json(key), roll.granted.get(key, 0)
        if difference := wanted.get(key, 0) - had:
            change = effect.model_copy(update={"amount": difference})
            done = play.game.effects[effect.do].run(play, change, rolls.cause_of(play, roll))
            roll.granted[key] = had + (difference if done is None else done)


def amend(play: Play, roll: Roll) -> None:
    """Score a roll again after help or interference, and apply the difference."""
    who, was, allowed = play.get(roll.who, Someone), roll.band, rolls.picks_allowed(play, roll)
    before, offered = rolls.result_of(play, roll), rolls.options_of(play, roll)
    had = roll.total
    roll.total, roll.band = play.game.score(play, roll)
    news = f"{'stays at' if roll.total == had else 'becomes'} {plain(roll.total)}"
    if roll.total == had and roll.band != was:
        news = f"shifts from {shown(was)}"
    text = f"{who.name}'s roll {roll.number} {news}"
    play.say("amend", text, who, total=roll.total, band=roll.band)
    if roll.band == was:
        return
    announce(play, roll)
    grant(play, roll)
    if roll.applied:
        now = rolls.picks_allowed(play, roll)
        picks = f" It now allows {count(now, 'pick')}, not {allowed}." if now != allowed else ""
        play.warn(
            f"Roll {roll.number} was settled as {shown(was)}, and what it did stands.{picks} "
            f"You may want to redo {play.move(roll.move).name.lower()} as {shown(roll.band)}: "
            "undo back to it, or adjust by hand."
        )
        return
    play.delete(*(offer for offer in play.all(Offer) if offer.source == roll.id))
    now_offered, result = rolls.options_of(play, roll), rolls.result_of(play, roll)
    kept = all(now_offered.get(pick.place) == offered.get(pick.place) for pick in roll.picks)
    fits = len(roll.picks) <= rolls.picks_allowed(play, roll) and result.chooser == before.chooser
    if roll.picks and not (kept and fits):
        roll.picks = []
        play.warn(f"The picks for roll {roll.number} no longer fit. Pick again.")
    roll.open = rolls.needs_settling(play, roll)


def option_at(word: str, options: dict[int, Option]) -> int:
    if not word.isdecimal():
        places = {option.word: place for place, option in options.items()}
        in_text = [n for n, option in options.items() if word.lower() in option.text.lower().split()]
        known = any(name.startswith(word.lower()) for name in places)
        return in_text[0] if len(in_text) == 1 and not known else match(word, places, "one of the options")
    if len(word) > 3 or int(word) not in options:
        raise Refusal(f"There is no option {word} here. Choose from {listed(map(str, options), 'or')}.")
    return int(word)


def _roll_to_pick(play: Play, who: Someone | None, number: int | None) -> Roll:
    found = [r for r in reversed(rolls.open_rolls(play)) if number in (None, r.number)]
    if who:
        theirs = [r for r in found if r.other == who.id and rolls.result_of(play, r).chooser == "target"]
        found = sorted([r for r in found if r.who == who.id] + theirs, key=lambda roll: -roll.id)
    if not found:
        raise Refusal(f"{who.name} has no open roll to pick for." if who else "There is no such open roll.")
    return next((roll for roll in found if rolls.picks_allowed(play, roll)), found[0])


def pick(
    play: Play, choices: Sequence[Choice] = (), who: Someone | None = None, number: int | None = None
) -> None:
    roll = _roll_to_pick(play, who, number)
    options, allowed = rolls.options_of(play, roll), rolls.picks_allowed(play, roll)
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
    if roll.clash is None:
        settle(play, roll)


def settle(play: Play, roll: Roll) -> None:
    result, chosen = rolls.result_of(play, roll), rolls.picked(play, roll)
    allowed = rolls.picks_allowed(play, roll)
    if len(roll.picks) < allowed and not result.optional:
        name = play.name(roll.who)
        play.warn(f"{name}'s roll {roll.number} allowed {count(allowed, 'pick')} and took {len(roll.picks)}.")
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
        found = _newest([o for o in offers if o.id % 100 == place], who, number)
    else:
        found = _newest([*open_business(play), *offers], who, number)
    if isinstance(found, Offer):
        play.say("settle", f"Dropped: {found.text}", private=True)
        play.delete(found)
    elif isinstance(found, Roll | Clash):
        play.say("settle", f"Dropped {found.number}, with no effect", private=True)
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

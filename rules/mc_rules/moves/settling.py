"""Applying a roll: what it grants at once, and what waits until it is settled or dropped."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from mc_rules.core.business import Business, Clash, Hold, Offer, Pick, Roll
from mc_rules.core.entities import IDS_PER_ENTRY, Someone
from mc_rules.core.facts import Dropped, Picked
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import capital, count
from mc_rules.moves import moment, rolls, totals
from mc_rules.moves.traits import traits, ward_against

B = TypeVar("B", bound=Roll | Clash | Offer)
THRESHOLD = "threshold"
"""The kind of the event in which a field reaches one."""


def wards_off(play: Play, who: Someone | None, cause: Cause) -> bool:
    """Tells whether a ward keeps a move, or the move that it was made through, off someone.

    If so, the log says it.
    """
    if who is None or who.id == cause.who.id:
        return False
    through = [play.move(cause.roll.via)] if cause.roll and cause.roll.via else []
    for move in (cause.move, *through):
        if ward := ward_against(play, who, move):
            play.say("move", who.does(f"is protected by {ward.name.lower()}"), who)
            return True
    return False


def run(play: Play, effects: Iterable[Effect], cause: Cause) -> None:
    for effect in effects:
        if wards_off(play, cause.on(effect), cause):
            continue
        rule = play.game.effects[effect.do]
        if worked := play.game.worked_out(play, effect, cause):
            rule.run(play, worked, cause)
        if cause.roll and rule.timing != "offer":
            cause.roll.applied = True


def announce(play: Play, roll: Roll) -> None:
    if text := rolls.result_of(play, roll).text:
        play.say("reminder", text, **rolls.audience(play.move(roll.move), roll.who))


def _due(play: Play, roll: Roll) -> dict[str, int]:
    """Returns the amount of each effect that the roll's band grants, keyed by the rest of that effect."""
    cause, due, seen = rolls.cause_of(play, roll), dict[str, int](), Counter[str]()
    for effect in rolls.result_of(play, roll).effects:
        if play.game.effects[effect.do].timing != "grant":
            continue
        key = effect.model_dump_json(exclude={"amount", "worked"}, exclude_defaults=True)
        if key not in due and (effect.do, effect.to) == ("hold", "self"):
            due[key] = total(s.term for s in traits(play, cause.who, "hold", cause.move, cause.target))
        seen[key] += 1
        worked = play.game.worked_out(
            play, effect, cause, f"{effect.do} {effect.what} {effect.to} {seen[key]}"
        )
        due[key] = due.get(key, 0) + (worked.amount if worked else 0)
    return due


def _with_what_lasts(play: Play, roll: Roll, key: str, due: int) -> int:
    """Returns how much of an effect the roll should have granted.

    The MC is told if that is more than is due.
    """
    lasting = roll.lasting.get(key, 0)
    if not lasting or (due * lasting > 0 and abs(due) >= abs(lasting)):
        return due
    what = Effect.model_validate_json(key).what or "experience"
    play.warn(
        f"{play.name(roll.who)}'s roll set off a threshold, so its change to {what} stands, with all that "
        "followed from it. To take that back too, undo back to the roll, or adjust by hand."
    )
    return lasting + due if due * lasting < 0 else lasting


def grant(play: Play, roll: Roll) -> None:
    """Gives or takes back effects, until the roll has granted what its band says and whatever lasts."""
    if rolls.is_orphaned(play, roll):
        return
    due = _due(play, roll)
    for key in {**roll.granted, **due}:
        had, said = roll.granted.get(key, 0), len(play.events)
        if difference := _with_what_lasts(play, roll, key, due.get(key, 0)) - had:
            effect = Effect.model_validate_json(key).model_copy(update={"amount": difference})
            cause = replace(rolls.cause_of(play, roll), granted=had)
            done = play.game.effects[effect.do].run(play, effect, cause)
            roll.granted[key] = had + (difference if done is None else done)
            kinds = {event.kind for event in play.events[said:]}
            # A threshold that is met by amending another roll is that roll's to keep.
            if THRESHOLD in kinds and "amend" not in kinds:
                roll.lasting[key] = roll.granted[key]
    for hold in play.all(Hold):
        if hold.source == roll.id:
            hold.band = roll.band


def forecast(play: Play, roll: Roll) -> None:
    if clash := play.find(roll.clash, Clash):
        play.game.forecast(play, clash)


def say_picks(play: Play, roll: Roll, after: str = "", already_said: Container[Pick] = ()) -> None:
    texts = [
        option.text + (f" ({play.name(pick.subject)})" if pick.subject else "")
        for option, pick in rolls.picked(play, roll)
        if pick not in already_said
    ]
    text = f"{capital(rolls.chooser(play, roll))} picks: {'; '.join(texts) or 'nothing yet'}{after}"
    picked, cause = rolls.picked(play, roll), rolls.cause_of(play, roll)
    subjects = {option.word: pick.subject for option, pick in picked if pick.subject}
    facts = Picked(
        roll=roll.id, key=roll.move, options=tuple(each.word for each, _ in picked), subjects=subjects
    )
    play.say("pick", text, cause.who, cause.target, facts=facts, **rolls.audience(cause.move, roll.who))


def settle(play: Play, roll: Roll) -> None:
    if not roll.picks and (forced := rolls.forced(play, roll)):
        roll.picks = forced
        say_picks(play, roll, " (there was no other choice)")
    result, chosen = rolls.result_of(play, roll), rolls.picked(play, roll)
    allowed = rolls.picks_allowed(play, roll)
    has_asked_enough = bool(roll.picks) and rolls.asks_questions(play, roll)
    if len(roll.picks) < allowed and not (result.optional or has_asked_enough):
        name = play.name(roll.who)
        play.warn(f"{name}'s roll {roll.number} allowed {count(allowed, 'pick')} and took {len(roll.picks)}.")
    if rolls.is_orphaned(play, roll):
        play.warn(f"{play.move(roll.move).name} is in no pack that is loaded, so nothing of it is applied.")
    if totals.asking_for(play, roll):
        band = play.game.scale.shown(roll.band)
        play.warn(f"Roll {roll.number} is settled as {band}, though its total may say otherwise.")
    roll.open = False
    run(play, rolls.waiting_effects(play, roll), rolls.cause_of(play, roll))
    for option, made in chosen:
        run(play, option.effects, rolls.cause_of(play, roll, made.subject))
    for option in rolls.options_of(play, roll).values():
        if allowed and all(option != taken for taken, _ in chosen):
            run(play, option.otherwise, rolls.cause_of(play, roll))
    roll.applied = roll.applied or roll.clash is not None
    tidy(play)


def latest_rolls(world: World) -> list[Roll]:
    """Lists each PC's latest roll.

    If that searches or reads, their previous such roll is kept too, since its answers may be due.
    """
    kept: dict[int, list[Roll]] = {}
    for roll in (each for each in world.all(Roll) if each.thrown):
        pair = [*kept.get(roll.who, [])[-1:], roll]
        is_another = len({(each.move, each.other) for each in pair}) > 1
        both_ask = is_another and all(rolls.INQUIRY in world.move(each.move).tags for each in pair)
        kept[roll.who] = pair if both_ask else [roll]
    return sorted((roll for each in kept.values() for roll in each), key=lambda roll: roll.id)


def pass_over(play: Play, roll: Roll) -> None:
    """Closes a roll that changes no sheet, because its PC has rolled again."""
    roll.open = False
    left = rolls.picks_allowed(play, roll) - len(roll.picks)
    if left > 0 and rolls.INQUIRY in (move := play.move(roll.move)).tags:
        unasked = f"{count(left, 'unasked question')} {'lapses' if left == 1 else 'lapse'}"
        play.say("reminder", f"{play.name(roll.who)}'s {unasked} ({move.name.lower()}).", private=True)
    elif left > 0 and not roll.picks and rolls.result_of(play, roll).chooser == "mc":
        unmade = f"The {play.game.mc}'s choice lapses ({rolls.summary(play, roll)})."
        play.say("reminder", unmade, private=True)


def tidy(play: Play) -> None:
    """Deletes every closed roll but the latest ones. The log still tells of them."""
    kept = {roll.id for roll in latest_rolls(play)}
    for roll in play.all(Roll):
        if not roll.open and roll.id not in kept:
            play.delete(roll, *(totals.asking_for(play, roll) if roll.total is None else ()))


def open_business(world: World) -> list[Roll | Clash]:
    """Lists the open rolls and clashes, newest first."""
    found: list[Roll | Clash] = [*rolls.open_rolls(world), *(c for c in world.all(Clash) if c.open)]
    return sorted(found, key=lambda each: -each.id)


def within_reach(world: World, found: Sequence[B], who: Someone | None, number: int | None) -> list[B]:
    """Narrows business to what a line may mean, with what is current first.

    A line with neither a name nor a number never reaches what was left in another scene.
    """
    found = [each for each in found if number in (None, each.number)]
    current = [each for each in found if moment.is_current(world, each)]
    if who is None and number is None:
        return current
    return [*current, *(each for each in found if each not in current)]


def refuse_for_the_earlier(world: World, found: Sequence[Business | Clash], line: str) -> None:
    """Refuses a bare line that found nothing current, if it might have meant something from earlier.

    `line` is the line that would reach it, with `{}` for its number.
    """
    if found:
        first = found[0]
        what = f"{rolls.summary(world, first)} is" if isinstance(first, Roll) else f"Number {first.number} is"
        raise Refusal(
            f"Nothing from this scene is open. {what} from earlier, and takes: {line.format(first.number)}"
        )


def _newest(world: World, found: Sequence[B], who: Someone | None, number: int | None) -> B | None:
    found = within_reach(world, found, who, number)
    if who:
        own = [each for each in found if isinstance(each, Clash) or each.who == who.id]
        found = [each for each in own + found if each.involves(who.id)]
    if number is not None and not found:
        raise Refusal(f"Nothing numbered {number} is open.")
    return next(iter(found), None)


def ok(play: Play, who: Someone | None = None, number: int | None = None, every: bool = False) -> None:
    """Settles the newest open roll or clash: that of this scene, or else the one named or numbered.

    With `every`, it settles all that such a line could reach, oldest first.
    """
    found = _newest(play, open_business(play), who, number)
    if found is None and who is None:
        refuse_for_the_earlier(play, open_business(play), "ok {}")
    if every:
        for each in reversed(within_reach(play, open_business(play), who, number)):
            # A clash settles its rolls with it.
            is_still_open = any(each.id == other.id for other in open_business(play))
            if is_still_open and (who is None or each.involves(who.id)):
                _apply(play, each)
    elif found:
        _apply(play, found)


def _apply(play: Play, found: Roll | Clash) -> None:
    if isinstance(found, Roll) and found.clash is not None:
        found = play.get(found.clash, Clash)
    if isinstance(found, Clash):
        play.game.apply_clash(play, found)
    else:
        event = play.say("settle", f"Settled: {rolls.summary(play, found)}", play.get(found.who, Someone))
        rolls.veil(event, found, f"Settled: {rolls.summary(play, found, with_total=False)}")
        play.mention(found.other)
        settle(play, found)


def _rolls_of(world: World, business: Roll | Clash) -> list[Roll]:
    return [business] if isinstance(business, Roll) else rolls.rolls_in(world, business)


def _to_drop(play: Play, who: Someone | None, number: int | None, place: int | None) -> Roll | Clash | Offer:
    offers = play.all(Offer)[::-1]
    every: list[Roll | Clash | Offer] = [*open_business(play), *offers]
    if place is not None:
        every = [offer for offer in offers if offer.id % IDS_PER_ENTRY == place]
    found = _newest(play, every, who, number)
    if found is None:
        if who is None:
            refuse_for_the_earlier(play, every, "drop {}")
        raise Refusal("There is nothing open to drop.")
    if isinstance(found, Roll) and who is None and number is None:  # The same thing that `ok` would take.
        return play.find(found.clash, Clash) or found
    return found


def drop(play: Play, who: Someone | None = None, number: int | None = None, place: int | None = None) -> None:
    """Drops open business with no effect. `place` chooses among several offers that one entry made."""
    found = _to_drop(play, who, number, place)
    if isinstance(found, Offer):
        play.say("settle", f"Dropped: {found.text}", private=True)
        play.delete(found)
        return
    if isinstance(found, Clash):
        play.say("settle", f"Dropped, with no effect: {found.stored_as} {found.number}", private=True)
    for roll in _rolls_of(play, found):
        text = f"Dropped, with no effect: {rolls.summary(play, roll, with_total=False)}"
        play.say("settle", text, play.get(roll.who, Someone), facts=Dropped(roll=roll.id))
        play.mention(roll.other)
    close(play, found)


def close(play: Play, business: Roll | Clash) -> None:
    """Closes a roll or clash with no effect. Later help does not reopen it."""
    for roll in _rolls_of(play, business):
        roll.open, roll.applied = False, True
        play.delete(*totals.asking_for(play, roll))
    if isinstance(business, Clash):
        play.delete(business)
    tidy(play)

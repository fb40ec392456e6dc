"""Help and interference that come after the dice have fallen."""

from mc_rules.core.business import Offer, Roll
from mc_rules.core.dice import Thrown
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count, plain
from mc_rules.moves import rolls, settling, totals


def amend(play: Play, roll: Roll) -> None:
    """Scores a roll again after help or interference, and applies the difference."""
    who, before = play.get(roll.who, Someone), roll.model_copy()
    totals.score(play, roll)
    text = f"{who.name}'s roll {_news(play, roll, before)}"
    event = play.say("amend", text, who, play.find(roll.other, Someone), facts=rolls.scored(play, roll))
    rolls.veil(event, roll, f"{who.name}'s roll is scored again")
    if roll.band == before.band:
        return
    settling.announce(play, roll)
    settling.grant(play, roll)
    if not roll.applied:
        _reopen(play, roll, before)
    if roll.applied or (not before.open and rolls.needs_settling(play, before)):
        _say_what_to_redo(play, roll, before)
    elif before.picks and not roll.picks and rolls.picks_allowed(play, roll):
        play.warn(f"The picks for roll {roll.number} no longer fit. Pick again.")
    if roll.open:
        settling.forecast(play, roll)


def _news(play: Play, roll: Roll, before: Roll) -> str:
    if roll.total is not None and roll.total != before.total:
        if before.total is None:
            return f"has its total: {rolls.arithmetic(play, roll)}"
        return f"goes from {plain(before.total)} to {plain(roll.total)}"
    if roll.band != before.band:  # In some games aid moves the band alone.
        return f"shifts from {play.game.scale.shown(before.band)}"
    return "waits for its total" if totals.asking_for(play, roll) else "is unchanged"


def give_total(play: Play, total: int, who: Someone | None = None, number: int | None = None) -> None:
    """Gives a total to a roll that was called by its band: the one asked about, or else the newest."""
    found = [
        roll
        for roll in reversed(play.all(Roll))
        if roll.total is None and number in (None, roll.number) and (who is None or roll.who == who.id)
    ]
    if not found:
        raise Refusal(f"No roll{f' of {who.name}' if who else ''} is waiting for its total.")
    roll = next((each for each in found if totals.asking_for(play, each)), found[0])
    if total not in totals.possible_totals(play, roll):
        called = roll.thrown and roll.thrown.told(play.game.scale)
        raise Refusal(
            f"Roll {roll.number} was {called}, and {plain(total)} does not fit that. "
            "Give the total as it was rolled, before any help or typed modifier."
        )
    roll.thrown = Thrown("called", (total,))
    amend(play, roll)


def _reopen(play: Play, roll: Roll, before: Roll) -> None:
    """Opens a roll again if its new band leaves something to do. Picks that still fit are kept."""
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
    shown = play.game.scale.shown
    lead, band = f"Roll {roll.number} was settled as {shown(before.band)}", shown(roll.band)
    then, now = rolls.picks_allowed(play, before), rolls.picks_allowed(play, roll)
    picks = f" It now allows {count(now, 'pick')}, not {then}." if now != then else ""
    if roll.open:
        play.warn(f"{lead}, and is open again to redo as {band}.{picks}")
    else:
        play.warn(
            f"{lead}, and what it did stands.{picks} The table may want to redo "
            f"{play.move(roll.move).name.lower()} as {band}: undo back to it, or adjust by hand."
        )

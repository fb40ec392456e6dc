"""Help and interference that come after the dice have fallen."""

from mc_rules.core.dice import shown
from mc_rules.core.entities import Offer, Roll, Someone
from mc_rules.core.play import Play
from mc_rules.core.words import count, plain
from mc_rules.moves import rolls, settling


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

"""Experience, highlights and Hx."""

from collections.abc import Sequence

from mc_rules.core.business import Offer
from mc_rules.core.facts import Marked
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.games.fallen_empires.model.facts import HxMoved

LOWEST, HIGHEST = -2, 3
HIGHLIGHTS = 2
_RESETS = {HIGHEST + 1: 1, LOWEST - 1: 0}


def mark_experience(play: Play, who: Pc, amount: int, why: str) -> None:
    track = play.house("xp")
    if who.xp + amount < 0:
        raise Refusal(f"{who.name} has {who.xp} experience, and cannot lose {-amount}.")
    was = who.xp
    earned, who.xp = divmod(who.xp + amount, track) if amount > 0 else (0, who.xp + amount)
    who.improvements_due += earned
    what = "mark experience" if amount == 1 else f"{signed(amount)} experience"
    then = f"{count(earned, 'improvement')} due" if earned else f"{who.xp} of {track}"
    play.say(
        "xp", f"{who.name}: {what} ({f'{why}; ' if why else ''}{then})", who, facts=Marked(amount=amount)
    )
    tell = what + (f" ({why})" if why else "") + (f": {then}" if earned else "")
    play.tabulate(who, {"experience": (was, who.xp)}, tell)


def adjust_experience(play: Play, who: Pc, change: Adjustment) -> None:
    if not change.sets:
        mark_experience(play, who, change.amount, "")
        return
    if not 0 <= change.amount < play.house("xp"):
        raise Refusal(f"The track holds 0 to {play.house('xp') - 1}. To earn an improvement, add with xp +N.")
    who.xp = change.amount
    play.say("xp", f"{who.name}: experience is now {who.xp}", who)


def highlight(play: Play, who: Pc, stats: Sequence[str] = ()) -> None:
    before = who.highlights
    who.highlights, who.erased = list(dict.fromkeys(stats)), []
    play.say("sheet", f"{who.name} highlights {listed(who.highlights) or 'nothing'}", who)
    if before and len(who.highlights) == 1 and who.highlights[0] not in before:
        play.warn(f"That takes the place of {listed(before)}. To have two, name both on one line.")
    if len(who.highlights) > HIGHLIGHTS:
        play.warn(f"{who.name} has {len(who.highlights)} highlights. The rules give two.")


def lacks_highlights(who: Pc) -> bool:
    """Tells whether a PC has fewer than two highlights.

    One that was erased counts, since it comes back by itself.
    """
    return len({*who.highlights, *who.erased}) < HIGHLIGHTS


def erase_highlight(play: Play, who: Pc, stat: str) -> None:
    if stat not in who.highlights:
        raise Refusal(f"{who.name} does not have {stat} highlighted.")
    who.highlights.remove(stat)
    who.erased.append(stat)
    play.say("sheet", f"{who.name}: erase the highlight on {stat} until next session", who)


def others(world: World, who: Pc) -> list[Pc]:
    return [other for other in world.all(Pc) if other.id != who.id]


def closest(world: World, who: Pc) -> list[Pc]:
    """Lists the PCs with whom someone's Hx is highest. One of them picks a highlight."""
    known = [other for other in others(world, who) if other.id in who.hx]
    best = max((who.hx[other.id] for other in known), default=None)
    return [other for other in known if who.hx[other.id] == best]


def _record(play: Play, who: Pc, other: Pc, value: int, why: str, resets: int = 0) -> None:
    before, who.hx[other.id] = who.hx.get(other.id, 0), value
    notes = [why] if why else []
    if resets:
        notes.append("after a reset" if resets == 1 else f"after {resets} resets")
    text = f"{who.name}: Hx with {other.name} is now {signed(value)}"
    if notes:
        text += f" ({'; '.join(notes)})"
    play.say("hx", text, who, other, facts=HxMoved(before=before, after=value, why=why, resets=resets))


def shift(play: Play, who: Pc, other: Pc, amount: int, why: str) -> bool:
    """Moves `who`'s Hx with `other` through the resets. Returns whether its last point made one."""
    if who.id == other.id or not amount:
        return False
    points = [1 if amount > 0 else -1] * abs(amount) if play.house("hx-by-point") else [amount]
    value, resets, reset = who.hx.get(other.id, 0), 0, False
    for point in points:
        value = max(LOWEST - 1, min(value + point, HIGHEST + 1))
        reset = value in _RESETS
        if reset:
            value, resets = _RESETS[value], resets + 1
    _record(play, who, other, value, why, resets)
    if resets:
        mark_experience(play, who, resets, "Hx reset")
    return reset


def write(play: Play, who: Pc, other: Pc, value: int, why: str = "") -> None:
    if not LOWEST <= value <= HIGHEST:
        raise Refusal(
            f"Hx rests between {signed(LOWEST)} and {signed(HIGHEST)}. +N and -N go through the resets."
        )
    _record(play, who, other, value, why)


def _two(who: Pc, other: Pc) -> None:
    if who.id == other.id:
        raise Refusal(f"{who.name} has Hx only with other PCs.")


def adjust(play: Play, who: Pc, other: Pc, change: Adjustment) -> None:
    _two(who, other)
    if change.sets:
        write(play, who, other, change.amount)
    else:
        shift(play, who, other, change.amount, "")


def write_row(play: Play, who: Pc, values: Sequence[int]) -> None:
    rest = others(play, who)
    if len(values) != len(rest):
        raise Refusal(f"Give one number each for {listed(other.name for other in rest) or 'the other PCs'}.")
    for other, value in zip(rest, values, strict=True):
        write(play, who, other, value)


def write_rest(play: Play, who: Pc, value: int) -> None:
    """Writes the history round's default, for everyone whom no question named."""
    rest = [other for other in others(play, who) if other.id not in who.hx]
    if not rest:
        raise Refusal(f"{who.name} already has Hx written for everyone.")
    for other in rest:
        write(play, who, other, value)


def open_choices(world: World, chooser: Pc) -> list[Offer]:
    """Lists the choices that a PC has yet to make from the ends of sessions, oldest first."""
    return [offer for offer in world.all(Offer) if offer.kind == "hx-choice" and offer.who == chooser.id]


def session_choice(play: Play, who: Pc, chooser: Pc, amount: int, session: int | None = None) -> None:
    """Records a choice from the end of a session.

    `chooser` names `who`, and it is `who`'s sheet that changes. Where several sessions' choices are open, it
    is the latest that is made, unless a `session` is given.
    """
    _two(who, chooser)
    why = f"knows {chooser.name} better" if amount > 0 else f"misjudged {chooser.name}"
    owed = open_choices(play, chooser)
    if session is not None:
        owed = [offer for offer in owed if offer.facts["session"] == session]
        if not owed:
            raise Refusal(f"{chooser.name} has no choice left from session {session}.")
    session = int(owed[-1].facts["session"]) if owed else play.campaign.session
    if not owed and chooser.chose == session:
        play.warn(f"{chooser.name} has already made this session's choice.")
    chooser.chose = max(chooser.chose or 0, session)
    play.delete(*owed[-1:])
    when = "" if session == play.campaign.session else f" (the choice left from session {session})"
    play.say("choice", f"{who.name} {why}{when}", who, chooser, amount=amount, session=session)
    shift(play, who, chooser, amount, why)

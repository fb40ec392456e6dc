"""The start and end of a session: lifestyle, and each player's Hx choice."""

from mc_rules.campaign import sessions
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Term, spelled, total
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.economy import fortunes, keep
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Lifestyle, Pc, Provision

LEVELS = ("in want", "like everyone else", "first and best", "like royalty")
_UNPAID = {
    "approach": "{} looks for someone to pay their keep",
    "work": "{} looks for work",
    "without": "{} goes without",
}


def start(play: Play) -> None:
    if sessions.start_session(play):
        for who in play.all(Pc):
            who.lifestyle = None
        _restore_highlights(play)


def _restore_highlights(play: Play) -> None:
    for who in play.all(Pc):
        who.highlights, who.erased = list(dict.fromkeys(who.highlights + who.erased)), []


def end(play: Play) -> None:
    if sessions.end_session(play):
        _ask_for_choices(play)


def close(play: Play) -> None:
    """Closes a session. Even with no review, each player's Hx choice is left waiting."""
    sessions.number_unstarted(play)
    if play.campaign.phase in ("start", "play") and play.campaign.ended != play.campaign.session:
        _ask_for_choices(play)
    sessions.close_session(play)
    _restore_highlights(play)


def _ask_for_choices(play: Play) -> None:
    if len(play.all(Pc)) < 2:
        return
    session = play.campaign.session
    asked = {o.who for o in play.all(Offer) if o.kind == "hx-choice" and o.facts["session"] == session}
    for who in play.here(Pc):
        if who.chose != session and who.id not in asked:
            text = f"Who knows {who.name} better after session {session}?"
            play.add(
                Offer(who=who.id, kind="hx-choice", text=text, facts={"session": session}, lasts="answered")
            )


def at_home(world: World, who: Pc) -> bool:
    """Tells whether a PC's home keeps them.

    One that came with their playbook does so only while they hold it.
    """
    playbook = playbook_of(world, who)
    plans = (pack(world).holdings[effect.what] for effect in playbook.on_take if effect.do == "holding")
    has_lost_it = any(plan.kind == "stronghold" for plan in plans) and not who.holding("stronghold")
    return playbook.lives_at_home and world.switched(who, "home") and not has_lost_it


def owes_lifestyle(world: World, who: Pc) -> bool:
    return who.here and not at_home(world, who) and (who.lifestyle is None or who.lifestyle.how == "unpaid")


def cost(world: World, who: Pc, level: int) -> list[Term]:
    if not level or who.absent or at_home(world, who):
        return []
    hunger = (
        [Term(who.mount.hungry, f"hungry {who.mount.kind.lower()}")] if who.mount and who.mount.hungry else []
    )
    return [Term(level, "lifestyle"), *hunger]


def lifestyle(play: Play, who: Pc, level: int, payer: Someone | None = None) -> None:
    if not 0 <= level < len(LEVELS):
        raise Refusal("A lifestyle is 1, 2 or 3, or 0 for someone who cannot or will not pay.")
    if who.lifestyle and who.lifestyle.cost and play.campaign.phase != "between":
        play.warn(f"{who.name}'s lifestyle was already paid this session.")
    play.withdraw(who, "unpaid")
    if who.absent or at_home(play, who):
        who.lifestyle = Lifestyle(level=level, how="home")
        play.say("lifestyle", f"{who.name} is {'absent' if who.absent else 'at home'}, and pays nothing", who)
        return
    if not level:
        who.lifestyle = Lifestyle(level=0, how="unpaid")
        play.add(Offer(who=who.id, kind="unpaid", text=f"Who will pay to keep {who.name} alive?"))
        play.say("lifestyle", f"{who.name} pays nothing for a lifestyle", who)
        return
    _pay_for(play, who, level, payer or who)


def _pay_for(play: Play, who: Pc, level: int, payer: Someone) -> None:
    """Pays for a lifestyle. Anyone else who pays is owed: a PC the keep, and an NPC patron a favour."""
    terms = cost(play, who, level)
    if isinstance(payer, Pc) and payer.keep < total(terms):
        fortunes.draw_on_plenty(play, payer)
    if isinstance(payer, Pc) and payer.keep < total(terms):
        raise Refusal(
            f"That costs {total(terms)} ({spelled(terms)}), and {payer.name} has {payer.keep} keep."
        )
    how: Provision = "paid" if isinstance(payer, Pc) else "patron"
    who.lifestyle = Lifestyle(level=level, how=how, cost=total(terms), payer=payer.id)
    thanks = "" if payer is who else f", thanks to {payer.name}"
    said = f"{who.name} lives {LEVELS[level]}{thanks}"
    play.say("lifestyle", f"{said}: {spelled(terms)}" if len(terms) > 1 else said, who, payer, said=said)
    if isinstance(payer, Pc):
        keep.change(play, payer, -total(terms), "lifestyle" if payer is who else f"{who.name}'s lifestyle")
    if how == "patron":
        keep.owe(play, who, payer, 0, "patronage")
    elif payer is not who:
        keep.owe(play, who, payer, total(terms), "lifestyle")


def unpaid(play: Play, who: Pc, how: Provision, text: str = "") -> None:
    """Records the MC's answer where nobody pays. Going without inflicts no harm by itself."""
    play.withdraw(who, "unpaid")
    who.lifestyle = Lifestyle(level=0, how=how)
    said = _UNPAID[how].format(who.name) + (f": {text}" if text else "")
    play.say("lifestyle", said, who)
    if how == "without":
        play.say(
            "reminder", "The MC says how things stand for them, and may deal out harm or loss.", private=True
        )
    else:
        play.add(Offer(who=who.id, kind="work" if how == "work" else "unpaid", text=said))


def describe(world: World, who: Pc) -> str:
    style = who.lifestyle
    if who.absent:
        return "absent"
    if at_home(world, who):
        return "at home, and owes nothing"
    if style is None or style.how in ("unpaid", "home"):
        return "not settled"
    if style.how in _UNPAID:
        return _UNPAID[style.how].format("").strip()
    payer = "" if style.payer == who.id else f", paid by {world.name(style.payer)}"
    return f"lives {LEVELS[style.level]} for {style.cost} keep{payer}"

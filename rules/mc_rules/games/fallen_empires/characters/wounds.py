"""Suffering harm: wounds, losses, morale and the harm move."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from mc_rules.battle import battles
from mc_rules.battle.blows import harm_from, taken_off
from mc_rules.campaign import deaths
from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Cell, Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment, Term, spelled, total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import history, mounts
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.games.fallen_empires.model.facts import Wounded
from mc_rules.moves import rolling

_WOUNDS = (
    "unhurt",
    "superficial",
    "grave, likely fatal",
    "even odds of dying now",
    "almost surely dying",
    "dead",
)
_LOSSES = ("whole", "a few hurt", "many hurt, a couple dead", "several dead", "many dead", "few left")
GRAVE, WORST = 2, len(_WOUNDS) - 1
MORTAL = "mortally wounded"


class Reckoning(NamedTuple):
    """How someone's harm was arrived at, where no event of its own has said so."""

    cells: Mapping[str, Cell]
    sum: str


_ALREADY_SAID = Reckoning({}, "")


def light_wounds(world: World) -> int:
    """Returns the most wounds that do not threaten life."""
    return world.house("wounds") // 2


def wounds_in_words(wounds: int) -> str:
    return _WOUNDS[min(wounds, WORST)] + (" by the rules" if wounds >= WORST else "")


def condition(world: World, who: Fighter) -> str:
    if who.dead:
        return "dead"
    if isinstance(who, Pc):
        if who.dying:
            return "dying"
        return "life-threatening" if who.wounds > light_wounds(world) else ""
    if isinstance(who, Foe) and who.is_band:
        return _LOSSES[min(who.wounds, WORST)]
    if isinstance(who, Foe) and who.stable:
        return "stabilised"
    # Players read this, and nobody is dead until the MC says so.
    return MORTAL if who.wounds >= WORST else wounds_in_words(who.wounds)


def morale(world: World, band: Foe) -> int:
    """Returns the losses that a band holds together through."""
    leaders = [*(pc for pc in members(world, band) if pc.leading), world.find(band.leader, Someone)]
    leader = next((each for each in leaders if each and not (each.dead or each.removed)), None)
    if leader is None:
        return 1
    away = world.switched(band, "leader-away") or (isinstance(leader, Pc) and not leader.here)
    weak = world.switched(band, "leader-weak")
    if away and weak:
        return 2
    return 3 if away or weak else 4


def breaking(world: World, who: Fighter) -> bool:
    """Tells whether a band has more losses than it can bear, and has yet to give way."""
    return isinstance(who, Foe) and who.is_band and not who.gave_way and who.wounds > morale(world, who)


def members(world: World, band: Fighter) -> list[Pc]:
    return [world.get(pc.id, Pc) for pc in world.peek(Pc) if pc.band == band.id and pc.in_play]


def share(member: Pc, harm: int) -> int:
    """Returns what someone inside a band suffers of its harm."""
    return harm if member.leading else max(harm - 1, 0)


def struck(who: Fighter, terms: Sequence[Term], armor: int) -> dict[str, Cell]:
    """Returns a blow's columns in a table of results. `armor` is how much of the terms' total it took off."""
    return {"harm": total(terms) + armor, "armor": -armor, "wounds": (who.wounds, who.wounds)}


def suffer(
    play: Play,
    who: Fighter,
    harm: int,
    by: Someone | None = None,
    apart: Collection[int] = (),
    reckoning: Reckoning = _ALREADY_SAID,
) -> None:
    """Marks harm that armor has already come off. Those who are `apart` do not share a band's harm."""
    if harm <= 0:
        return
    battles.add_to_toll(play, who, harm)
    who.harmed = play.number
    if isinstance(who, Pc):
        facts = _wound(play, who, harm, by, reckoning)
        deaths.blame(play, who, by, is_grave=who.wounds > light_wounds(play))
        if earlier := [signed(offer.facts["harm"]) for offer in harm_moves(play, who)]:
            text = f"{who.name} has yet to roll the harm move for earlier harm, at {listed(earlier)}."
            play.say("reminder", text, private=True)
        text = f"{who.name} may roll the harm move at +{harm}"
        play.add(Offer(who=who.id, kind="harm", text=text, facts=facts))
    elif isinstance(who, Foe):
        who.wounds, who.stable = who.wounds + harm, False
        deaths.blame(play, who, by, is_grave=who.wounds >= GRAVE)
        # A blow that was still to be applied when they died does not make them merely wounded.
        _report(play, who, who.wounds - harm, reckoning, None if who.dead else Wounded(wounds=who.wounds))
        for member in members(play, who):
            if member.id not in apart:
                own = share(member, harm)
                reckoning = Reckoning({"harm": own}, f"{own} of the {harm} harm to {who.name}")
                suffer(play, member, own, by, reckoning=reckoning)


def _wound(
    play: Play, who: Pc, harm: int, by: Someone | None, reckoning: Reckoning = _ALREADY_SAID
) -> dict[str, int]:
    """Returns what the harm move needs to know, should it add a wound or spare one."""
    marked = max(min(harm, play.house("wounds") - who.wounds), 0)
    facts = {"harm": harm, "beyond": harm - marked, "was-dying": int(who.dying)}
    who.wounds += marked
    who.dying = who.dying or (harm > marked and not who.dead)
    now = ", ".join(filter(None, (f"now {who.wounds}", condition(play, who))))
    how = Deed(deed="is-dying") if who.dying else Wounded(wounds=who.wounds)
    play.say("wounds", f"{who.name}: mark {count(marked, 'wound')} ({now})", who, facts=how)
    tell = ", ".join(filter(None, (f"mark {count(marked, 'wound')}", condition(play, who))))
    cells = {**reckoning.cells, "wounds": (who.wounds - marked, who.wounds)}
    play.tabulate(who, cells, tell, bool(condition(play, who)), reckoning.sum)
    if isinstance(by, Pc) and by.id != who.id:
        facts |= {"by": by.id, "reset": int(history.shift(play, who, by, marked, f"harmed by {by.name}"))}
    return facts


def _report(
    play: Play, who: Foe, was: int, reckoning: Reckoning = _ALREADY_SAID, facts: Wounded | None = None
) -> None:
    what = count(who.wounds, "loss", "losses") if who.is_band else count(who.wounds, "wound")
    play.say("wounds", f"{who.name}: {what}, {condition(play, who)}", who, facts=facts)
    cells = {**reckoning.cells, "wounds": (was, who.wounds)}
    play.tabulate(who, cells, condition(play, who), who.wounds >= WORST, reckoning.sum)
    who.gave_way = who.gave_way and who.wounds == was
    if breaking(play, who):
        bears = count(morale(play, who), "loss", "losses")
        play.warn(f"{who.name} would break, as they can bear only {bears}. The MC decides.")


def inflict(
    play: Play, who: Fighter, terms: list[Term], ap: bool, by: Someone | None, apart: Collection[int] = ()
) -> None:
    """Inflicts harm outside an exchange.

    Only the sufferer's armor, and a warning of this danger, come off.
    """
    if by and by.id == who.id:  # A move's cost to its own roller comes from nobody.
        by = None
    warned = [boon for boon in rolling.boons_for(play, who, ("suffer",), by) if boon.amount < 0]
    rolling.use_up(play, warned)
    armor = [] if ap else own_armor(play, who)
    terms = [*terms, *taken_off(armor), *(Term(b.amount, b.label) for b in warned)]
    source = f" from {by.name}" if by else ""
    text = who.does(f"suffers {harm_from(terms)} harm{source}")
    note = " (ignores armor)" if ap else ""
    working = f": {spelled(terms)}" if len(terms) > 1 else note
    play.say("harm", text + working, who, by, said=text)
    play.tabulate(who, struck(who, terms, total(armor)), "" if harm_from(terms) else "no harm")
    suffer(play, who, harm_from(terms), by, apart)


def harm(play: Play, who: Fighter, amount: int, ap: bool = False, by: Someone | None = None) -> None:
    inflict(play, who, [Term(amount, "harm")], ap, by)


def harm_moves(world: World, who: Someone) -> list[Offer]:
    """Lists the harm moves that wait for a PC, one for each time that they were harmed, newest first."""
    return [offer for offer in reversed(world.peek(Offer)) if (offer.kind, offer.who) == ("harm", who.id)]


def claim_harm_move(play: Play, who: Pc, roll: Roll, suffered: int | None) -> int:
    """Uses up the newest waiting harm move, or the one for the harm `suffered`.

    Returns what the roll adds.
    """
    offers = harm_moves(play, who)
    fitting = [offer for offer in offers if offer.facts["harm"] == suffered] or offers
    play.delete(*fitting[:1])
    roll.facts = dict(fitting[0].facts) if fitting else {}
    if suffered is None and not offers:
        play.warn(f"No harm move was on offer for {who.name}, so this adds 0. To add more, say harm=N.")
    return roll.facts.get("harm", 0) if suffered is None else suffered


def skip_harm_moves(play: Play, who: Pc) -> None:
    if not harm_moves(play, who):
        raise Refusal(f"No harm move is waiting for {who.name}.")
    play.withdraw(who, "harm")
    play.say("settle", f"{who.name} does not roll the harm move", private=True)


def worse(play: Play, who: Pc, amount: int, facts: dict[str, int]) -> None:
    """Marks the harm move's extra wound, or its spared one."""
    by = play.find(facts.get("by"), Pc)
    if amount > 0:
        battles.add_to_toll(play, who, amount)
        _wound(play, who, amount, by)
    elif facts.get("beyond"):
        battles.add_to_toll(play, who, -1)
        who.dying = who.dying and (facts["beyond"] > 1 or bool(facts["was-dying"]))
        text = f"{who.name} suffers 1 less, and is {'still' if who.dying else 'not'} dying"
        play.say("wounds", text, who, facts=None if who.dying else Wounded(wounds=who.wounds))
    elif who.wounds and facts.get("harm", 1):
        battles.add_to_toll(play, who, -1)
        who.wounds -= 1
        play.say(
            "wounds", f"{who.name}: erase 1 wound (now {who.wounds})", who, facts=Wounded(wounds=who.wounds)
        )
        if by and not facts.get("reset") and who.hx.get(by.id, 0) > history.LOWEST:
            history.shift(play, who, by, -1, f"spared a wound from {by.name}")


def adjust(play: Play, who: Fighter, change: Adjustment, healer: Someone | None = None) -> None:
    """Corrects someone's wounds, with no armor and no harm move. A PC who heals another gains Hx."""
    was, wounds = who.wounds, change.on(who.wounds)
    if healer and wounds > was:
        raise Refusal("Only healing is done by someone here. For a blow, the line is: WHO harm N by WHO")
    boxes = play.house("wounds") if isinstance(who, Pc) else None
    if change.sets and (wounds < 0 or (boxes and wounds > boxes)):
        raise Refusal(f"Wounds run from 0 to {boxes}." if boxes else "Wounds cannot be less than 0.")
    if wounds < 0:
        play.warn(f"{who.name} had only {count(who.wounds, 'wound')}.")
    if isinstance(who, Foe):
        who.wounds = max(wounds, 0)
        _report(play, who, was)
    elif isinstance(who, Pc) and boxes:
        who.wounds, who.dying = max(min(wounds, boxes), 0), who.dying or wounds > boxes
        _report_adjusted(play, who, was, change.sets)
        if isinstance(healer, Pc):
            history.shift(play, healer, who, was - who.wounds, f"healed {who.name}")


def _report_adjusted(play: Play, who: Pc, was: int, is_set: bool) -> None:
    now = ", ".join(filter(None, (count(who.wounds, "wound"), condition(play, who))))
    if who.wounds < was and not is_set:
        now = f"{count(was - who.wounds, 'wound')} healed, leaving {now}"
    # In play, wounds that are set outright are a correction, and no event of the story.
    is_healing = who.wounds < was and (not is_set or play.campaign.phase == "between")
    facts = Deed(deed="mends" if who.wounds else "is-healed") if is_healing and not who.dying else None
    play.say("wounds", f"{who.name}: {now}", who, facts=facts)
    play.tabulate(who, {"wounds": (was, who.wounds)}, condition(play, who), bool(condition(play, who)))


def harm_mount(play: Play, who: Fighter, amount: int, ap: bool = False) -> None:
    mount = mounts.mount_of(who)
    suffered = max(amount - (0 if ap else mount.armor), 0)
    mount.wounds += suffered
    play.withdraw(who, "mount-harm")
    text = f"{who.name}'s {mount.kind.lower()} suffers {suffered} harm ({wounds_in_words(mount.wounds)})"
    play.say("wounds", text, who)


_BODILESS = ("affliction", "landscape", "terrain")


def has_a_body(world: World, who: Foe) -> bool:
    """Tells whether a threat can be wounded. A drought or a marsh cannot, unless play gave it numbers."""
    return who.kind not in _BODILESS or bool(who.wounds or who.harm or who.gear or own_armor(world, who))

"""The effects that only a Fallen Empires pack may use."""

from collections.abc import Callable, Collection
from dataclasses import replace

from mc_rules.battle import battles
from mc_rules.campaign import people, presence
from mc_rules.campaign.effects import COMMON_EFFECTS, read_elsewhere
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.terms import Term
from mc_rules.games.fallen_empires import moves, suggestions
from mc_rules.games.fallen_empires.battle import exchange
from mc_rules.games.fallen_empires.characters import devotion, dying, history, mounts, wounds
from mc_rules.games.fallen_empires.economy import fortunes, holdings, keep
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc, Side
from mc_rules.games.fallen_empires.model.vocabulary import GUARDING
from mc_rules.moves import boons, rolls, settling
from mc_rules.moves.traits import traits, ward_against
from mc_rules.sheet.game import SheetGame
from mc_rules.story import scenes

Run = Callable[[Play, Effect, Cause], None]


def _on_pc(run: Callable[[Play, Pc, Effect, Cause], None]) -> Run:
    """Makes an effect pass NPCs by, since they have no keep, Hx or devotion."""

    def guarded(play: Play, effect: Effect, cause: Cause) -> None:
        if isinstance(who := cause.on(effect), Pc):
            run(play, who, effect, cause)

    return guarded


def _on_anyone(run: Callable[[Play, Fighter, Effect, Cause], None]) -> Run:
    def guarded(play: Play, effect: Effect, cause: Cause) -> None:
        if isinstance(who := cause.on(effect), Fighter):
            run(play, who, effect, cause)
        else:
            play.warn(f"Nobody was named, so the rest of {cause.move.name.lower()} is for the MC to apply.")

    return guarded


def _other(who: Someone, cause: Cause) -> Someone | None:
    return cause.target if who.id == cause.who.id else cause.who


def _boon(play: Play, effect: Effect, cause: Cause) -> int:
    """Grants a boon.

    An extra choice also reaches a roll that is still open. A guard made with a band is the band's.
    """
    if effect.what in GUARDING and cause.roll and (band := exchange.band_of(play, cause.roll)):
        cause = replace(cause, who=band)
    granted, who = boons.grant(play, effect, cause), cause.on(effect)
    for roll in reversed(rolls.open_rolls(play)):
        if who and effect.what == "choice" and roll.who == who.id:
            moves.claim_choices(play, roll)
    return granted


def _hit(play: Play, who: Fighter, effect: Effect, cause: Cause) -> None:
    side = exchange.striking(play, cause.roll) if cause.roll else Side(who=cause.who.id, move=cause.move.id)
    exchange.strike(play, side, who)


def _harm(play: Play, who: Fighter, effect: Effect, cause: Cause, apart: Collection[int] = ()) -> None:
    """Inflicts a move's harm.

    Anyone who is `apart`, or whom a ward protects, takes no share of it through their band.
    """
    # A battle move's own harm adds to a blow that has had the bonuses already.
    bare = who.id == cause.who.id or "battle" in cause.move.tags
    bonuses = [] if bare else [source.term for source in traits(play, cause.who, "inflict", cause.move, who)]
    warded = [pc.id for pc in wounds.members(play, who) if ward_against(play, pc, cause.move)]
    terms = [Term(effect.amount, cause.why), *bonuses]
    wounds.inflict(play, who, terms, effect.ap, cause.who, [*apart, *warded])


def _everyone_present(play: Play, mover: Someone) -> list[Fighter]:
    """Lists those in the battle around someone, or with none, those in their scene."""
    found = battles.in_sight(play, battles.around(play, mover))
    if not found and presence.is_elsewhere(play, mover):
        found = battles.at_hand(play, presence.scene_of(play, mover))
    elif not found:
        present = scenes.current(play).present
        near = [foe for foe in play.peek(Foe) if foe.pinned or foe.id in present]
        found = [*presence.pcs_at_hand(play), *near]
    return [play.get(who.id, Fighter) for who in found]


def _harm_everyone(play: Play, effect: Effect, cause: Cause) -> None:
    """Harms everyone else who is present. Each suffers once, even inside a band."""
    seen = _everyone_present(play, cause.who)
    inside = [pc for band in seen for pc in wounds.members(play, band)]
    each = {who.id: who for who in (*seen, *(pc for pc in inside if pc.here))}
    for who in each.values():
        if who.id != cause.who.id and not who.dead and not settling.wards_off(play, who, cause):
            _harm(play, who, effect, cause, [pc.id for pc in inside])


def _devotion(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    if effect.amount > 0:
        devotion.recover(play, who, effect.amount)
    else:
        devotion.pay(play, who, -effect.amount)


def _full_devotion(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    if effect.amount > who.full_devotion:
        who.full_devotion = who.devotion = effect.amount
        play.say("devotion", f"{who.name} has {who.devotion} devotion", who)


def _acolyte(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    who.acolyte = True
    play.say("devotion", f"{who.name} has an acolyte, who pays the first 1 devotion of any cost", who)


def _refund(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    if cause.roll and cause.roll.spent:
        devotion.recover(play, who, min(effect.amount, cause.roll.spent))
    else:
        play.warn(f"{who.name} spent no devotion, so none comes back.")


def _hx(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    if isinstance(other := _other(who, cause), Pc):
        change = history.write if effect.do == "hx-set" else history.shift
        change(play, who, other, effect.amount, cause.why)


def _owes(play: Play, who: Fighter, effect: Effect, cause: Cause) -> None:
    if (other := _other(who, cause)) and other.id != who.id:
        keep.owe(play, who, other, max(effect.amount, 0), effect.text or cause.why)


def _fortune(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    if not (holding := holdings.decided_by(who, cause.move)):
        play.warn(f"{who.name} has no holding for {cause.move.name.lower()} to decide. Give one with: gain.")
    elif effect.do == "plenty":
        fortunes.plenty(play, who, holding, cause.roll)
    else:
        fortunes.want(play, who, holding, cause.roll, effect.text if effect.do == "want" else None)


def _leverage(play: Play, effect: Effect, cause: Cause) -> None:
    if not isinstance(who := cause.target, Pc):
        return
    source = cause.roll.id if cause.roll else None
    same = (o for o in play.all(Offer) if (o.kind, o.who, o.source) == ("answer", who.id, source))
    offer = next(same, None) or play.add(
        Offer(who=who.id, other=cause.who.id, kind="answer", text="", source=source)
    )
    offer.facts[effect.do] = 1
    stakes = {"carrot": "experience for doing it", "stick": "a highlight for refusing"}
    offer.text = f"{who.name} answers {cause.who.name}: {', '.join(stakes[each] for each in offer.facts)}"


def _mount_harm(play: Play, who: Fighter, effect: Effect, cause: Cause) -> None:
    if who.mount is None:
        play.warn(f"{who.name} has no mount on the sheet to take the harm.")
    elif effect.amount:
        wounds.harm_mount(play, who, effect.amount, effect.ap)
    else:
        text = f"{who.name}'s {who.mount.kind.lower()} suffers harm, and the MC says how much"
        play.add(Offer(who=who.id, kind="mount-harm", text=text, lasts="answered"))


def _mob(play: Play, effect: Effect, cause: Cause) -> None:
    name = people.spare_name(play, f"{cause.who.name[:40]}'s mob")
    mob = people.introduce(play, Foe(name=name, size="small", harm=2, leader=cause.who.id))
    play.say("threat", f"{mob.name} forms: small, 2 harm, 0 armor", cause.who, mob, facts=Deed(deed="raises"))
    play.say("reminder", "Set its size to fit the crowd.", private=True)


def _mercy(play: Play, who: Fighter, effect: Effect, cause: Cause) -> None:
    if isinstance(who, Pc) and not who.dying:
        play.warn(f"{who.name} was not dying.")
    dying.dies(play, who, cause.who)


def _worse(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    wounds.worse(play, who, effect.amount, cause.roll.facts if cause.roll else {})


def _heal(play: Play, effect: Effect, cause: Cause) -> None:
    if isinstance(patient := cause.target or cause.who, Pc):
        devotion.heal(play, cause.who, patient)


def _dying(play: Play, who: Pc, effect: Effect, cause: Cause) -> None:
    if not who.dead:
        dying.dying(play, who)


EFFECTS = {
    **SheetGame.effects,
    "boon": COMMON_EFFECTS["boon"]._replace(run=_boon),
    "aid": COMMON_EFFECTS["aid"]._replace(card="get {signed} to the roll"),
    "inflict": EffectRule(
        read_elsewhere, "in an exchange: inflict `amount` more", card="inflict {signed} harm"
    ),
    "suffer": EffectRule(
        read_elsewhere,
        "in an exchange: suffer `amount` more, or with a minus, less",
        card="suffer {signed} harm",
    ),
    "chaos": EffectRule(read_elsewhere, "in a free-for-all: everyone suffers `amount` more"),
    "spare": EffectRule(read_elsewhere, "in a free-for-all: suffer nothing"),
    "hit": EffectRule(_on_anyone(_hit), "offer harm as established"),
    "harm": EffectRule(
        _on_anyone(_harm),
        "inflict `amount` harm, `ap` or not, with the mover's bonuses",
        card="take {amount} harm",
    ),
    "harm-everyone": EffectRule(
        _harm_everyone, "as `harm`, on everyone else present", card="do {amount} harm to everyone else"
    ),
    "worse": EffectRule(_on_pc(_worse), "the harm move's extra wound, or with a minus, its spared one"),
    "heal": EffectRule(_heal, "heal the target down to light wounds", card="are left with 3 wounds at most"),
    "dying": EffectRule(_on_pc(_dying), "they are dying"),
    "kill": EffectRule(_on_anyone(lambda play, who, _, cause: dying.dies(play, who, cause.who)), "they die"),
    "mercy": EffectRule(_on_anyone(_mercy), "as `kill`, with a warning if a PC was not dying"),
    "revive": EffectRule(_on_anyone(lambda play, who, *_: dying.restore(play, who)), "they come back"),
    "comeback": EffectRule(
        _on_pc(lambda play, who, effect, _: dying.use_way(play, who, effect.what)),
        "after `revive`: they use up the sheet's way back `what`",
        what="comeback",
    ),
    "devotion": EffectRule(
        _on_pc(_devotion),
        "recover `amount` devotion, or with a minus, pay it",
        card="get {signed} devotion",
        needs_a_pc=True,
    ),
    "devotion-max": EffectRule(_on_pc(_full_devotion), "have a full measure of `amount` devotion"),
    "refund": EffectRule(_on_pc(_refund), "recover `amount` of the devotion spent on this roll"),
    "acolyte": EffectRule(_on_pc(_acolyte), "gain an acolyte"),
    "hx": EffectRule(
        _on_pc(_hx),
        "move Hx with the other of the two by `amount`",
        card="get {signed} Hx with {the_other}",
        needs_a_pc=True,
    ),
    "hx-set": EffectRule(
        _on_pc(_hx),
        "set Hx with the other of the two to `amount`",
        card="now have Hx {signed} with {the_other}",
        needs_a_pc=True,
    ),
    "keep": EffectRule(
        _on_pc(lambda play, who, effect, cause: keep.change(play, who, effect.amount, cause.why)),
        "gain `amount` keep, or with a minus, spend it",
        card="get {signed} keep",
        needs_a_pc=True,
    ),
    "owes": EffectRule(_on_anyone(_owes), "owe the other of the two `amount` keep, for the reason in `text`"),
    "plenty": EffectRule(_on_pc(_fortune), "the move's holding has plenty"),
    "want": EffectRule(_on_pc(_fortune), "the move's holding has the want in `text`"),
    "want-all": EffectRule(_on_pc(_fortune), "the move's holding has every want, and no plenty"),
    "carrot": EffectRule(_leverage, "a PC target marks experience for complying", "offer"),
    "stick": EffectRule(_leverage, "a PC target loses a highlight for refusing", "offer"),
    "erase-highlight": EffectRule(
        _on_pc(lambda play, who, effect, _: history.erase_highlight(play, who, effect.what)),
        "erase the highlight `what` until next session",
    ),
    "mount-harm": EffectRule(_on_anyone(_mount_harm), "the mount suffers `amount`; 0 asks the MC"),
    "dismount": EffectRule(
        _on_anyone(lambda play, who, *_: mounts.ride(play, who, False)), "they are on foot"
    ),
    "suggest": EffectRule(
        suggestions.suggest,
        "offer the next step `what`: face, part, withdraw, ride or backlash",
        "grant",
        "suggestion",
        only_asks=True,
    ),
    "mob": EffectRule(_mob, "a crowd becomes the mover's band"),
    "holding": EffectRule(
        _on_pc(lambda play, who, effect, _: holdings.gain(play, who, effect.what)),
        "gain the holding `what`",
        what="holding",
    ),
}

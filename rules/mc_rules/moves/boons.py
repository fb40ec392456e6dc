"""Boons, which are modifiers kept for later: forward, ongoing, help, and bonuses that expire."""

from mc_rules.core.business import Aid, Boon, Hold, Roll
from mc_rules.core.entities import Character, Someone
from mc_rules.core.game import BoonKind, Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import match, signed
from mc_rules.moves import late_help, rolling
from mc_rules.moves.holds import holds_on_sheet
from mc_rules.moves.traits import traits


def boons_of(world: World, who: Someone) -> list[Boon]:
    return [boon for boon in world.all(Boon) if boon.who == who.id]


def standing(world: World, who: Character, kind: str) -> int:
    """Returns a character's total forward or ongoing, including the boons that apply only to some rolls."""
    own = who.forward if kind == "forward" else who.ongoing
    return own + sum(boon.amount for boon in boons_of(world, who) if boon.kind == kind)


def _kind(world: World, name: str) -> BoonKind:
    return world.game.boons.get(name) or BoonKind("{}")


def describe(world: World, boon: Boon) -> str:
    if boon.kind == "note":
        return boon.label
    if boon.kind == "aid":
        return f"{world.game.waiting_aid(boon.amount)} ({boon.label})"
    kind = _kind(world, boon.kind)
    raising = traits(world, world.get(boon.who, Someone), kind.raised_by) if kind.raised_by else []
    amount = max([boon.amount, *(source.trait.amount for source in raising)])
    what = kind.wording.format(signed(amount))
    if boon.other is not None:
        what += f" {kind.toward} {world.name(boon.other)}"
    return f"{what} ({boon.label})" if kind.labelled else what


def described(world: World, who: Character) -> list[str]:
    """Words everything that helps or hinders a PC's next rolls."""
    own = [f"{signed(n)} {kind}" for kind, n in (("forward", who.forward), ("ongoing", who.ongoing)) if n]
    return [*own, *(describe(world, boon) for boon in boons_of(world, who))]


def _tell(play: Play, who: Someone, lead: str, boon: Boon) -> None:
    play.say("modifier", f"{lead} {describe(play, boon)}", who)
    play.mention(boon.other)


def give(play: Play, who: Someone, boon: Boon) -> int:
    """Adds a boon, or changes the one that the same roll gave. Returns the change that was made."""
    same = [
        b for b in boons_of(play, who) if (b.kind, b.label, b.other) == (boon.kind, boon.label, boon.other)
    ]
    earlier = next((b for b in same if b.source == boon.source and b.source is not None), None)
    if earlier is None:
        _end_dependants(play, who, boon)
        # Advice given twice is still one +1.
        play.delete(*(b for b in same if b.lasts != "once" or not _kind(play, b.kind).stacks))
        play.add(boon)
        _tell(play, who, f"{who.name}:", boon)
    elif earlier.amount + boon.amount:
        earlier.amount += boon.amount
        _tell(play, who, f"{who.name}:", earlier)
    else:
        _tell(play, who, f"{who.name} loses", earlier)
        play.delete(earlier)
        _end_dependants(play, who, boon)
    return boon.amount


def _end_dependants(play: Play, who: Someone, boon: Boon) -> None:
    if ends := _kind(play, boon.kind).ends:
        play.delete(*(b for b in boons_of(play, who) if b.kind in ends and b.other == boon.other))


def _still_waits(world: World, who: Someone, kind: str, source: int | None) -> bool:
    return any((boon.kind, boon.source) == (kind, source) for boon in boons_of(world, who))


def grant(play: Play, effect: Effect, cause: Cause) -> int:
    who = cause.on(effect)
    if who is None:
        play.warn(f"Nobody was named to take the bonus from {cause.move.name.lower()}.")
        return 0
    source = cause.roll.id if cause.roll else None
    if cause.granted and not _still_waits(play, who, effect.what, source):
        play.warn(f"{who.name} has already used the bonus from that roll, and it stays used.")
        return 0
    against = cause.target if _kind(play, effect.what).aimed and effect.to == "self" else cause.against
    boon = Boon(
        who=who.id,
        other=against.id if against else None,
        kind=effect.what,
        amount=effect.amount,
        label=effect.text or cause.why,
        lasts=effect.lasts,
        source=source,
    )
    return give(play, who, boon)


def aid(play: Play, effect: Effect, cause: Cause) -> int:
    """Helps or hinders the target's roll: the one that they just made, or else their next."""
    who, roll = cause.on(effect), cause.roll
    if not isinstance(who, Character):
        return 0
    label = f"{cause.who.name}'s {effect.text or cause.why}"
    helped: Roll | None
    if roll is None:
        source, helped = -play.number, rolling.amendable(play, who)
    else:
        source = roll.id
        reached = (
            r for r in play.all(Roll) if r.id == roll.amends or any(a.source == source for a in r.aids)
        )
        helped = next(reached, None)
    if helped:
        had = sum(given.amount for given in helped.aids if given.source == source)
        helped.aids = [
            *(a for a in helped.aids if a.source != source),
            Aid(source, had + effect.amount, label),
        ]
        late_help.amend(play, helped)
    elif roll and (roll.amends is not None or (cause.granted and not _still_waits(play, who, "aid", source))):
        play.warn(f"{who.name} has rolled again since, so the roll that this helped stays as it was.")
        return 0
    else:
        give(
            play,
            who,
            Boon(who=who.id, kind="aid", amount=effect.amount, label=label, source=roll.id if roll else None),
        )
    return effect.amount


def adjust_standing(play: Play, who: Character, kind: str, change: Adjustment) -> None:
    """Changes forward or ongoing. Setting it also ends the boons of that kind, so the total is as typed."""
    if change.sets:
        play.delete(*(boon for boon in boons_of(play, who) if boon.kind == kind))
    setattr(who, kind, change.on(getattr(who, kind)))
    play.say("modifier", f"{who.name}: {signed(standing(play, who, kind))} {kind}", who)


def clearable(world: World, who: Someone) -> dict[str, list[Boon | Hold]]:
    found: dict[str, list[Boon | Hold]] = {}
    for boon in boons_of(world, who):
        found.setdefault(boon.label, []).append(boon)
    for hold in holds_on_sheet(world, who):
        found.setdefault(f"{world.move(hold.move).public_name.lower()} hold", []).append(hold)
    return found


def clear(play: Play, who: Someone, what: str, failed: bool = False) -> None:
    """Ends a bonus or lets hold lapse. With `failed`, advice that was followed in vain earns experience."""
    found = clearable(play, who)
    titles = {f"{play.move(hold.move).name.lower()} hold": hold for hold in holds_on_sheet(play, who)}
    labels = {title: f"{play.move(hold.move).public_name.lower()} hold" for title, hold in titles.items()}
    label = match(what, labels | {label: label for label in found}, f"a bonus or hold of {who.name}'s")
    play.say("modifier", f"{who.name}: {label} ends", who)
    play.delete(*found[label])
    if failed and isinstance(who, Character):
        if not any("learns" in m.tags and m.name.lower() == label for m in play.content.moves.values()):
            play.warn(f"The rules give no experience for failing with {label}.")
        play.game.mark_experience(play, who, 1, f"{label} came to nothing")

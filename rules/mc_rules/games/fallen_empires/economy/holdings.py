"""Followers, strongholds, war-bands and ceremonial spaces, and the options that shape them."""

from collections.abc import Sequence
from typing import Any

from mc_rules.campaign import people
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed, match, signed
from mc_rules.games.fallen_empires.model.content import Feature, FeatureList, Features, pack
from mc_rules.games.fallen_empires.model.entities import Foe, Holding, Pc
from mc_rules.moves.traits import traits

_NUMBERS = ("fortune", "keep", "defences", "stables")
_DECIDED_BY = {"fortunes": "followers", "wealth": "stronghold"}


def of(who: Pc, word: str) -> Holding:
    known = {name: holding for holding in who.holdings for name in (holding.kind, holding.plan, holding.name)}
    if not known:
        raise Refusal(f"{who.name} has no followers, stronghold, war-band or space. Give one with: gain.")
    return match(word, known, f"a holding of {who.name}'s")


def features(world: World, holding: Holding) -> dict[str, Feature]:
    return {option.word: option for each in pack(world).lists_of(holding.plan) for option in each.options}


def chosen(holding: Holding, choices: FeatureList) -> list[Feature]:
    return [option for option in choices.options if option.word in holding.options]


def _totals(world: World, holding: Holding) -> Features:
    plan, known = pack(world).holdings.get(holding.plan), features(world, holding)
    parts = [*([plan.start] if plan else []), *(known[word] for word in holding.options if word in known)]

    def words(adds: str, ends: str = "") -> tuple[str, ...]:
        ended = {word for part in parts for word in getattr(part, ends, ())}
        return tuple(dict.fromkeys(w for part in parts for w in getattr(part, adds) if w not in ended))

    numbers = {name: sum(getattr(part, name) for part in parts) for name in (*_NUMBERS, "harm", "armor")}
    return Features(
        people=next((part.people for part in reversed(parts) if part.people), ""),
        size=next((part.size for part in reversed(parts) if part.size), None),
        gifts=words("gifts"),
        wants=words("wants", "ends_wants"),
        qualities=words("qualities", "ends_qualities"),
    ).model_copy(update=numbers)


def _moved(mine: list[str], old: Sequence[str], new: Sequence[str]) -> list[str]:
    kept = [word for word in mine if word in new or word not in old]
    return kept + [word for word in new if word not in old and word not in kept]


def _apply(play: Play, holding: Holding, old: Features) -> None:
    """Applies only what the options changed, so that edits made in play survive."""
    new = _totals(play, holding)
    for name in _NUMBERS:
        setattr(holding, name, getattr(holding, name) + getattr(new, name) - getattr(old, name))
    holding.people = holding.people if new.people == old.people else new.people
    holding.gifts = _moved(holding.gifts, old.gifts, new.gifts)
    holding.wants = _moved(holding.wants, old.wants, new.wants)
    holding.in_want = [want for want in holding.in_want if want in holding.wants]
    if band := play.find(holding.band, Foe):
        band.harm = max((band.harm or 0) + new.harm - old.harm, 0)
        band.armor = max(band.armor + new.armor - old.armor, 0)
        band.size = new.size if new.size and new.size != old.size else band.size
        band.qualities = _moved(band.qualities, old.qualities, new.qualities)


def gain(play: Play, who: Pc, plan: str) -> None:
    design = pack(play).holdings[plan]
    if had := who.holding(design.kind):
        play.warn(f"{who.name} already has {had.name.lower()}, and keeps that.")
        return
    who.holdings.append(holding := Holding(kind=design.kind, plan=plan, name=design.name))
    if design.start.size:
        name = people.spare_name(play, f"{who.name[:40]}'s war-band")
        band = Foe(name=name, size=design.start.size, leader=who.id, riding=design.start.mounted)
        holding.band = people.introduce(play, band).id
    _apply(play, holding, Features())
    play.say("holding", f"{who.name} has {describe(play, holding)}", who)


def lose(play: Play, who: Pc, holding: str) -> None:
    """Takes a holding away. Its band stays among the threats, with no leader."""
    lost = of(who, holding)
    who.holdings.remove(lost)
    if band := play.find(lost.band, Foe):
        band.leader = None
    play.say("holding", f"{who.name} no longer has {lost.name.lower()}", who)


def tick(play: Play, who: Pc, holding: str, words: Sequence[str], on: bool) -> None:
    held = of(who, holding)
    known, old = features(play, held), _totals(play, held)
    for word in words:
        option = match(word, known, f"an option for {held.name.lower()}")
        if (option.word in held.options) == on:
            raise Refusal(f"{held.name} {'already has' if on else 'does not have'} {option.word}.")
        held.options = [*held.options, option.word] if on else [w for w in held.options if w != option.word]
        play.say("holding", f"{who.name}, {held.name.lower()}: {'' if on else 'erase '}{option.text}", who)
        clashes = [w for w in held.options if w in known and _opposed(option, known[w])]
        if on and clashes:
            play.warn(f"{option.word} is at odds with {listed(clashes)}.")
    _apply(play, held, old)
    play.say("holding", f"{who.name} now has {describe(play, held)}", who)
    beyond = sum(max(len(chosen(held, each)) - each.choose, 0) for each in pack(play).lists_of(held.plan))
    if on and beyond > held.extra_options:
        play.warn(f"That is {beyond - held.extra_options} more than the sheet gives.")


def _opposed(one: Feature, other: Feature) -> bool:
    return one.word in other.opposes or other.word in one.opposes


def edit(play: Play, who: Pc, holding: str, **fields: Any) -> None:
    held = of(who, holding)
    people.require_fields(fields)
    for key, value in fields.items():
        setattr(held, key, value)
        text = f"{who.name}, {held.name.lower()}: {key.replace('_', ' ')} is now {people.shown(value)}"
        play.say("holding", text, who)


def band_of(world: World, holding: Holding) -> Foe | None:
    band = world.find(holding.band, Foe)
    return band if band and not band.removed else None


def describe(world: World, holding: Holding) -> str:
    parts = [holding.people]
    if holding.kind == "followers":
        parts.append(f"fortune {signed(holding.fortune)}")
    if holding.kind in _DECIDED_BY.values():
        parts.append(f"plenty: {', '.join([f'{max(holding.keep, 0)} keep', *holding.gifts])}")
        parts.append(f"want: {', '.join(holding.wants) or 'none'}")
    if holding.kind == "stronghold":
        parts += [f"defences {signed(holding.defences)}", f"{holding.stables} mounts"]
    if band := band_of(world, holding):
        parts.append(
            ", ".join([f"{band.size} band", f"{band.harm} harm", f"{band.armor} armor", *band.qualities])
        )
    details = "; ".join(filter(None, parts))
    return holding.name.lower() + (f" ({details})" if details else "")


def decided_by(who: Pc, move: Move) -> Holding | None:
    """Returns the holding whose plenty and want this move decides."""
    return next((who.holding(kind) for tag, kind in _DECIDED_BY.items() if tag in move.tags), None)


def gifts(world: World, who: Pc) -> list[str]:
    lasting = [source.trait.what for source in traits(world, who, "gift")]
    in_plenty = [gift for held in who.holdings if held.plenty or held.kind == "space" for gift in held.gifts]
    return list(dict.fromkeys(lasting + in_plenty))

"""Making PCs, NPCs and bands, and changing their sheets."""

import re
from typing import Any

from mc_rules.campaign import people, threats
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import caseless, signed, with_article
from mc_rules.games.fallen_empires.characters import mounts
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.economy.keep import change as change_keep
from mc_rules.games.fallen_empires.model.content import SIZES, STATS, MountKind, Playbook, pack
from mc_rules.games.fallen_empires.model.entities import Foe, Pc
from mc_rules.moves import settling
from mc_rules.story import ratings

_LOOSE_NUMBER = re.compile(r"\d[ -]?(harm|armou?r)\b|\b(harm|armou?r):? ?\d", re.IGNORECASE)
_USUAL_BAND: dict[str, Any] = {"size": "small", "harm": 2, "armor": 1}
CHOOSING = "playbook"
"""The kind of the offer that waits for someone to name their new playbook."""
OUTFITTING = "outfitting"
"""The kind of the offer that waits for them to choose its moves and gear."""


def playbook_of(world: World, who: Pc) -> Playbook:
    return pack(world).playbook(who.playbook)


def as_cause(who: Pc, why: str) -> Cause:
    """Returns a cause for effects that come from a playbook or an improvement, and not from a move."""
    return Cause(Move(name=why[:60]), who)


def stat_line(who: Pc) -> str:
    return ", ".join(f"{stat} {signed(who.stats.get(stat, 0))}" for stat in STATS)


def create(play: Play, name: str, playbook: Playbook, line: int | None = None, **stats: int) -> Pc:
    who = Pc(name=people.free_name(play, name), playbook=playbook.id, stats=dict.fromkeys(STATS, 0))
    people.introduce(play, who)
    if line is not None:
        _take_line(play, who, line)
    who.stats |= stats
    play.say(
        "sheet",
        f"{who.name} the {playbook.name.lower()} joins: {stat_line(who)}",
        who,
        facts=Deed(deed="joins"),
    )
    if line is None and not stats:
        play.say("reminder", f"Next, choose one of the playbook's stat lines for {who.name}.", private=True)
    if playbook.keep:
        change_keep(play, who, playbook.keep, "starting purse")
    _endow(play, who, playbook)
    return who


def _take_line(play: Play, who: Pc, line: int) -> None:
    """Gives a PC one of their playbook's stat lines. What moves have added to the stats stays added."""
    lines = playbook_of(play, who).stat_lines(STATS)
    if not 1 <= line <= len(lines):
        raise Refusal(f"The {playbook_of(play, who).name.lower()} has stat lines 1 to {len(lines)}.")
    who.stat_line = line
    for stat, value in lines[line - 1].items():
        who.stats[stat] = value + sum(raised.get(stat, 0) for raised in who.raised.values())


def _endow(play: Play, who: Pc, playbook: Playbook) -> None:
    people.take_missing(play, who, playbook.fixed)
    settling.run(play, playbook.on_take, as_cause(who, playbook.name))


def give_up(play: Play, who: Pc, move: Move) -> None:
    """Takes back the moves, devotion and holding that a move brought, unless something else gives them."""
    playbook = playbook_of(play, who)
    others = [*playbook.on_take, *(effect for key in who.moves for effect in play.move(key).on_take)]
    for effect in (effect for effect in move.on_take if effect not in others):
        if effect.do == "take" and effect.what in who.moves and effect.what not in playbook.fixed:
            people.untake(play, who, effect.what)
        elif effect.do == "devotion-max":
            who.full_devotion = max((e.amount for e in others if e.do == effect.do), default=0)
            who.devotion = min(who.devotion, who.full_devotion)
        elif effect.do == "holding" and any(h.plan == effect.what and not h.projects for h in who.holdings):
            holdings.lose(play, who, effect.what)


def change_playbook(play: Play, who: Pc, playbook: Playbook | None) -> None:
    """Gives someone a new playbook, whose moves and gear then wait to be chosen. Stats and Hx carry over.

    With no playbook named yet, that choice waits first.
    """
    play.withdraw(who, CHOOSING)
    if playbook is None:
        text = f"{who.name} chooses a new playbook"
        play.add(Offer(who=who.id, kind=CHOOSING, text=text, lasts="answered"))
        return
    if playbook.id == who.playbook:
        raise Refusal(f"{who.name} is already the {playbook.name.lower()}.")
    who.playbook, title = playbook.id, f"the {playbook.name.lower()}"
    play.say("improvement", f"{who.name} becomes {title}", who, facts=Deed(deed="becomes", detail=title))
    play.say("reminder", f"Next come {title}'s moves and gear. The old ones stay until they are given up.")
    _endow(play, who, playbook)
    play.withdraw(who, OUTFITTING)
    text = f"{who.name} has {title}'s moves and gear to choose."
    play.add(Offer(who=who.id, kind=OUTFITTING, text=text, lasts="answered"))


def set_pc(play: Play, who: Pc, line: int | None = None, **fields: Any) -> None:
    if line is not None:
        _take_line(play, who, line)
        play.say("sheet", f"{who.name}: {stat_line(who)}", who)
    else:
        people.require_fields(fields)
    if "playbook" in fields:
        change_playbook(play, who, fields.pop("playbook"))
    if "fortune" in fields:
        holdings.edit(play, who, "followers", fortune=fields.pop("fortune"))
    if fields.get("wounds", 0) > play.house("wounds") or fields.get("xp", 0) >= play.house("xp"):
        raise Refusal("That is past the end of the track.")
    was = who.name
    people.set_fields(play, who, fields)
    if who.name != was:
        _rename_bands(play, who, was)


def _rename_bands(play: Play, who: Pc, was: str) -> None:
    """Gives a PC's new name to each band of theirs that was called after the old one."""
    for holding in who.holdings:
        band = holdings.band_of(play, holding)
        if band and caseless(band.name).startswith(f"{caseless(was)}'s "):
            band.name = people.spare_name(play, f"{who.name[:40]}'s {band.name.rpartition('s ')[2]}")


def npc(
    play: Play, name: str, count: int | None = None, rides: MountKind | None = None, **fields: Any
) -> None:
    """Makes an NPC, or `count` alike. Each sits on a mount of the kind that it `rides`.

    One who is described as a gang is a band.
    """
    if ratings.is_a_band(description := fields.get("description", "")):
        fields = _as_a_band(description) | fields
    made = threats.create(play, name, lambda each: Foe(name=each, **fields), count)
    if rides:
        for who in made:
            who.mount, who.riding = mounts.of_kind(rides), True
    first = made[0]
    if first.armor or first.harm is not None or rides:
        play.say("threat", _numbers(first), private=True)
    if _LOOSE_NUMBER.search(first.description):
        play.warn("The description is only text. Numbers are written harm=2 armor=1, and changed with: set.")
    _check_range(play, first)


def _numbers(who: Foe) -> str:
    found: list[str] = [who.size] if who.is_band else []
    if who.harm is not None:
        found.append(f"{who.harm} harm")
    found.append(f"{who.armor} armor")
    if who.mount:
        found.append(f"riding {with_article(who.mount.kind.lower())}")
    return ", ".join(found).capitalize()


def _check_range(play: Play, who: Foe) -> None:
    if who.range != "reach" and who.harm is None:
        play.warn(f"{who.name} has no harm rating, so the range does nothing. Give one with: set harm=2.")


def band(play: Play, name: str, leader: Someone | None = None, **fields: Any) -> None:
    npc(play, name, leader=leader.id if leader else None, **(_USUAL_BAND | fields))


def _size_in(text: str) -> dict[str, Any]:
    if not (sizes := ratings.sizes_in(text)):
        return {}
    return {"size": sizes[0] if sizes[0] in SIZES else SIZES[-1]}


def _as_a_band(text: str) -> dict[str, Any]:
    return _USUAL_BAND | _size_in(text)


def numbers_in_prep(text: str, who: Foe | None) -> tuple[dict[str, Any], str]:
    """Reads "a small gang, 2 harm 0 armor". The numbers of a gang that they only lead are not theirs."""
    is_a_band = ratings.is_a_band(text)
    if ratings.speaks_of_a_band(text) and not is_a_band:
        return {}, text
    fields = _as_a_band(text) if is_a_band and not (who and who.is_band) else _size_in(text)
    numbers, rest = ratings.numbers_apart(text)
    return fields | {key: int(value) for key, value in numbers}, rest


def set_foe(play: Play, who: Foe, **fields: Any) -> None:
    people.require_fields(fields)
    if "leader" in fields:
        leader: Someone | None = fields.pop("leader")
        who.leader = leader.id if leader else None
        play.say("sheet", f"{who.name} is led by {leader.name if leader else 'nobody'}", who, private=True)
    if "rides" in fields:
        who.riding = True
        mounts.stable(play, who, fields.pop("rides"))
    people.set_fields(play, who, fields)
    if "harm" in fields or who.is_band:  # A rating takes the place of a weapon.
        who.wielding, who.harm = "", 2 if who.harm is None else who.harm
    if "range" in fields:
        _check_range(play, who)

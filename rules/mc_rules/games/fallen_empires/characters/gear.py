"""Weapons, armor and the other things that people carry."""

from collections.abc import Sequence
from typing import Any, get_args

from mc_rules.campaign import people
from mc_rules.core.entities import Threat
from mc_rules.core.pack_format import Move, by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import (
    caseless,
    exactly,
    fold,
    listed,
    match,
    nearest,
    slug,
    starting,
    unknown,
)
from mc_rules.games.fallen_empires.characters import mounts
from mc_rules.games.fallen_empires.model.content import Deadly, Gear, Range, WeaponTag, pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Pc
from mc_rules.games.fallen_empires.model.facts import GotAThing

TAGS: tuple[WeaponTag, ...] = get_args(WeaponTag)
DEADLY_WORDS: tuple[Deadly, ...] = get_args(Deadly)
TAG_WORDS = {"sure": "+1 to roll"}
_A_SLIP = 78
"""How like a known name a word must be to count as a slip of the fingers."""


def tags_of(item: Item | Gear) -> str:
    if item.kind == "armor":
        return f"{item.armor} armor"
    reach = {"ranged": ["at range"], "thrown": ["thrown"]}.get(item.range, [])
    deadly = [f"deadly: {', '.join(item.deadly)}"] if item.deadly else []
    return "; ".join([*reach, *deadly, *(TAG_WORDS.get(tag, tag) for tag in item.tags)])


def describe(item: Item) -> str:
    notes = "; ".join(filter(None, (tags_of(item), item.look)))
    return f"{item.name} ({notes})" if notes else item.name


def _say(play: Play, who: Fighter, text: str, facts: GotAThing | None = None) -> None:
    play.say("gear", text, who, private=isinstance(who, Threat), facts=facts)


def _from_its_name(play: Play, name: str) -> Item:
    """Makes gear that the pack does not know. It is a weapon only if a word of its name is a weapon's."""
    words = {form for word in slug(fold(name)).split("-") for form in (word, word.removesuffix("s"))}
    for range_ in ("ranged", "thrown", "reach"):
        if words.intersection(pack(play).weapon_words.get(range_, ())):
            alike = [key for key in pack(play).gear if slug(name) in key]
            hint = f" It does have {listed(alike[:5])}." if alike else ""
            play.warn(f"The pack has no {name}, so it is a plain weapon, of 2 harm.{hint}")
            return Item(name=name, range=range_)
    return Item(name=name, kind="thing")


def _from_pack(play: Play, name: str, tagged: bool) -> Item:
    known = by_id_or_name(pack(play).gear.values())
    if not (exactly(name, known) or (not tagged and starting(name, known))):
        if not tagged and nearest(name, known, _A_SLIP):
            raise unknown(name, known, "gear that the pack knows (for something new, give it a tag)")
        return Item(name=name) if tagged else _from_its_name(play, name)
    gear = match(name, known, "gear")
    fields = gear.model_dump(include={"name", "kind", "range", "deadly", "tags", "armor", "worn"})
    # Tags replace the pack's, except on gear that is made to be detailed.
    return Item(name=name, key=gear.id) if tagged and not gear.details else Item(key=gear.id, **fields)


def gain(play: Play, who: Fighter, name: Sequence[str], **details: Any) -> None:
    """Gives someone each thing in `name`. Tags and other `details` describe only one thing.

    A horse, or any other kind of mount that is given with no details, becomes their mount.
    """
    if details and len(name) > 1:
        raise Refusal(
            f"Tags go with one thing at a time. If {' '.join(name)} is one thing, put it in quotes."
        )
    for each in name:
        trapping = _trapping(play, each)
        if trapping and isinstance(who, Pc):
            people.take(play, who, trapping)
        elif not details and (kind := mounts.kind_called(play, each)):
            mounts.provide(play, who, kind)
        else:
            _gain_one(play, who, each, **details)


def _trapping(world: World, name: str) -> Move | None:
    """Returns the trapping with just this name. It is gear that the rules keep as a move."""
    known = by_id_or_name(move for move in world.content.moves.values() if move.group == "trapping")
    return next((known[word] for word in exactly(name, known)), None)


def _with_tags(had: Sequence[WeaponTag], given: dict[str, bool]) -> list[WeaponTag]:
    return [tag for tag in TAGS if given.get(tag) or tag in had]


def _gain_one(
    play: Play,
    who: Fighter,
    name: str,
    deadly: Sequence[Deadly] | None = None,
    range: Range | None = None,
    armor: int | None = None,
    look: str | None = None,
    thing: bool = False,
    weapon: bool | None = None,
    **tags: bool,
) -> None:
    """Gives someone one thing. It replaces any of theirs that has the same name."""
    thing = thing or weapon is False
    has_tags = bool(deadly or range or tags or thing or armor is not None)
    carried = exactly(name, [each.name for each in who.gear])
    if weapon and carried and not has_tags:
        item = _carried(who, carried[0], who.gear, "something").model_copy()
    else:
        item = _from_pack(play, name, tagged=has_tags or bool(weapon))
    if deadly is not None:
        item.deadly = list(dict.fromkeys(deadly))
    item.range, item.look = range or item.range, look or item.look
    item.tags = _with_tags(item.tags, tags)
    if armor is not None:
        if _is_a_known_weapon(play, name):
            play.warn(f"That makes {name} armor, and no weapon. Give the weapon and the armor separately.")
        item.kind, item.armor = "armor", armor
    elif thing:
        item.kind = "thing"
    elif weapon:
        item.kind = "weapon"
    _carry(who, item)
    _say_gained(play, who, item, is_said_to_be_plain=thing)


def _is_a_known_weapon(world: World, name: str) -> bool:
    weapons = by_id_or_name(each for each in pack(world).gear.values() if each.kind == "weapon")
    return bool(exactly(name, weapons))


def _say_gained(play: Play, who: Fighter, item: Item, is_said_to_be_plain: bool) -> None:
    better = f", and keeps {who.armor} armor" if _is_worn(item) and item.armor < who.armor else ""
    is_guessed_plain = item.kind == "thing" and not (is_said_to_be_plain or item.key)
    facts = GotAThing(name=item.name) if is_guessed_plain else None
    _say(play, who, who.does(f"has {describe(item)}{better}"), facts)


def _is_worn(item: Item) -> bool:
    return item.kind == "armor" and item.worn


def _shed(who: Fighter, item: Item) -> None:
    """Follows the loss of an item. If it was their best armor, the next best takes its place."""
    if _is_worn(item) and item.armor >= who.armor:
        who.armor = max((each.armor for each in who.gear if _is_worn(each)), default=0)


def _carry(who: Fighter, item: Item) -> None:
    if isinstance(who, Foe) and who.is_band and item.kind == "weapon":
        raise Refusal(f"A band fights with its harm rating. Change {who.name} with: set harm=3 range=ranged.")
    replaced = [old for old in who.gear if caseless(old.name) == caseless(item.name)]
    if item.kind == "weapon" and (not who.weapons or who.in_hand in replaced):
        who.wielding = item.name
    who.gear = [item if old in replaced else old for old in who.gear] + ([] if replaced else [item])
    for old in replaced:
        _shed(who, old)
    if _is_worn(item):
        who.armor = max(who.armor, item.armor)


def _carried(who: Fighter, name: str, items: list[Item], what: str) -> Item:
    keys = {item.key: item for item in items if item.key}
    return match(name, {**keys, **{item.name: item for item in items}}, f"{what} that {who.name} has")


def _take_off(who: Fighter, name: str) -> Item:
    item = _carried(who, name, who.gear, "something")
    who.gear.remove(item)
    if item.name == who.wielding:
        who.wielding = ""
    _shed(who, item)
    return item


def take_away(play: Play, who: Fighter, name: Sequence[str]) -> None:
    _say(play, who, f"{who.name} no longer has {listed(_take_off(who, each).name for each in name)}")


def hand_over(play: Play, who: Fighter, names: Sequence[str], other: Fighter) -> None:
    """Hands things over with their tags. A trapping is a move, so only a PC can be given one."""
    people.require_two(who, other)
    for each in names:
        trapping, kind = _trapping(play, each), mounts.kind_called(play, each)
        is_carried = bool(exactly(each, [item.name for item in who.gear]))
        if trapping and isinstance(who, Pc) and trapping.id in who.moves:
            if not isinstance(other, Pc):
                raise Refusal(f"Only a PC can use a trapping. To lose it, say: untake {trapping.id}.")
            people.untake(play, who, trapping.id)
            people.take(play, other, trapping)
        elif kind and who.mount and who.mount.kind == kind.name and not is_carried:
            mounts.hand_over(play, who, other)
        else:
            _hand_item(play, who, _take_off(who, each), other)


def _hand_item(play: Play, who: Fighter, item: Item, other: Fighter) -> None:
    if any(caseless(old.name) == caseless(item.name) for old in other.gear):
        play.warn(f"{other.name} already had {item.name}, and this one takes its place on the sheet.")
    _carry(other, item)
    text, facts = people.passing(who, describe(item), other), people.passed(who, item.name, other)
    is_offstage = isinstance(who, Threat) and isinstance(other, Threat)
    play.say("gear", text, who, other, private=is_offstage, facts=facts)


def wield(play: Play, who: Fighter, name: str) -> None:
    """Changes the weapon in hand.

    Something that the pack does not know becomes a weapon by being wielded, if it is named in full.
    """
    for item in who.gear:
        if item.kind == "thing" and not item.key and exactly(name, [item.name]):
            item.kind = "weapon"
    bare = Item(name="unarmed")
    weapon = _carried(who, name, [bare, *who.weapons], "a weapon")
    who.wielding = "" if weapon is bare else weapon.name
    play.say("gear", who.does("is unarmed" if weapon is bare else f"wields {weapon.name}"), who)


def adjust_armor(play: Play, who: Fighter, change: Adjustment) -> None:
    if change.on(who.armor) < 0:
        raise Refusal(f"{who.name} has {who.armor} armor, and armor cannot be less than 0.")
    who.armor = change.on(who.armor)
    _say(play, who, f"{who.name}: armor is now {who.armor}")

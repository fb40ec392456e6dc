"""What someone strikes with, and what protects them."""

from typing import NamedTuple

from mc_rules.core import amounts
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.core.words import slug
from mc_rules.games.generic.entities import Npc
from mc_rules.games.generic.gear import Carrier, carried
from mc_rules.games.generic.harm.format import content_of, rules_of
from mc_rules.games.generic.harm.gear import Numbers, read_tags
from mc_rules.moves.traits import traits
from mc_rules.sheet.format import TARGET
from mc_rules.sheet.working_out import Trace, Working

UNARMED = "unarmed"
"""In place of a weapon's name: they strike with none."""


class Arm(NamedTuple):
    """Something that is carried, with its numbers."""

    item: str
    numbers: Numbers

    @property
    def is_a_weapon(self) -> bool:
        return bool(self.numbers.harm or self.numbers.piercing or self.numbers.ignores_armor)

    @property
    def label(self) -> str:
        return self.item.partition("(")[0].strip().lower() or self.item


def _arm(world: World, item: str) -> Arm:
    """Reads an item. Tags in its own name are laid over whatever `[gear]` says of it."""
    word, known = rules_of(world).word, content_of(world).gear_called(item)
    usual = known.numbers(word) if known else Numbers()
    # Outside brackets only a number counts, so that a "piercing gaze" ignores no armor.
    tags = item.partition("(")[2] or (item if any(map(str.isdecimal, item)) else "")
    own = {key: value for key, value in read_tags(tags, word)._asdict().items() if value}
    return Arm(item, usual._replace(**own))


def _arms(world: World, who: Someone) -> list[Arm]:
    return [_arm(world, item) for item in dict.fromkeys(who.gear)] if isinstance(who, Carrier) else []


def weapons(world: World, who: Someone) -> list[Arm]:
    """Lists what someone could strike with: what they wield, then what has numbers, then all but armor."""
    wielded = who.wielding if isinstance(who, Carrier) else ""
    found = [arm for arm in _arms(world, who) if arm.is_a_weapon or not arm.numbers.armor]
    return sorted(found, key=lambda arm: (arm.item != wielded, not arm.is_a_weapon))


def weapon_of(world: World, who: Someone, item: str = "") -> Arm | None:
    """Returns the weapon that is named, or else the one in hand, which is by default the first carried."""
    if not isinstance(who, Carrier) or (item or who.wielding) == UNARMED:
        return None
    if item or who.wielding in who.gear:
        return _arm(world, item or who.wielding)
    return next((arm for arm in _arms(world, who) if arm.is_a_weapon), None)


def tagged(world: World, who: Someone, tag: str) -> str:
    """Returns the likeliest weapon that has a word among its tags or in its name, or else `UNARMED`."""
    for arm in weapons(world, who):
        known = content_of(world).gear_called(arm.item)
        if f"-{slug(tag)}-" in f"-{slug(' '.join([arm.item, *(known.tags if known else ())]))}-":
            return arm.item
    return UNARMED


def named(who: Carrier, name: str) -> str:
    """Returns the item that a line means by a name."""
    return UNARMED if name.lower() == UNARMED else carried(who, name)


def wield(play: Play, who: Carrier, name: str) -> None:
    who.wielding = named(who, name)
    words = "fights unarmed" if who.wielding == UNARMED else f"wields {who.wielding}"
    play.say("gear", who.does(words), who, private=isinstance(who, Npc))


def label_for(text: str, usual: str) -> str:
    """Labels a term of an amount by the first name in it, so `max(size - target.size, 0)` is "size"."""
    names = amounts.parse(text).names if text else []
    return names[0].removeprefix(TARGET) if names else usual


def armor_of(
    world: World, who: Someone, attacker: Someone | None = None, trace: Trace | None = None
) -> list[Term]:
    """Lists the armor that someone's sheet gives, and then the rest."""
    working = Working(world, who, attacker, trace=trace or Trace(), is_alone=True)
    found = []
    for amount, text in working.terms(rules_of(world).armor):
        # A blow may have a term for the same field, as it does for the sizes of two gangs.
        label = label_for(text, "armor")
        found.append(Term(amount, label if text in ("", label) else f"{label} armor"))
    return [*(term for term in found if term.amount), *added_armor(world, who, attacker, working.trace)]


def added_armor(
    world: World, who: Someone, attacker: Someone | None = None, trace: Trace | None = None
) -> list[Term]:
    """Lists the best armor that someone wears, whatever stacks with that, and what their moves give."""
    working = Working(world, who, attacker, trace=trace or Trace(), is_alone=True)
    worn = [arm for arm in _arms(world, who) if arm.numbers.armor]
    alone = [Term(arm.numbers.armor, arm.label) for arm in worn if not arm.numbers.stacks]
    found = [max(alone, key=lambda term: term.amount)] if alone else []
    found += [Term(arm.numbers.armor, arm.label) for arm in worn if arm.numbers.stacks]
    for move, trait in traits(world, who, "armor", target=attacker):
        found.append(Term(working.number(trait.worked or trait.amount), move.name.lower()))
    return [term for term in found if term.amount]

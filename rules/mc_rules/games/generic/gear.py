"""What someone carries: a list of names, in which the same thing may stand twice."""

import re
from collections.abc import Sequence

from mc_rules.campaign import people
from mc_rules.core.entities import Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import listed, match
from mc_rules.games.generic.entities import GenericPc, Npc

Carrier = GenericPc | Npc


def item_name(text: str) -> str:
    """Drops a leading article, so that "a lantern" is later "the lantern" or just "lantern"."""
    return re.sub(r"^(an?|the) +(?=\S)", "", text.strip(), flags=re.IGNORECASE)


def _say(play: Play, who: Someone, text: str) -> None:
    play.say("gear", text, who, private=isinstance(who, Threat))


def gain(play: Play, who: Carrier, names: Sequence[str]) -> None:
    who.gear += (items := [item_name(name) for name in names])
    _say(play, who, f"{who.name} has {listed(items)}")


def carried(who: Carrier, name: str) -> str:
    """Returns the item that a name means, or refuses."""
    if not who.gear:
        raise Refusal(f"{who.name} has no gear left, and so no {item_name(name)}.")
    # Any word of a name will do, as long as nothing starts with it.
    by_word = [
        item for item in dict.fromkeys(who.gear) if item_name(name).lower() in item.lower().split()[1:]
    ]
    starts = any(item.lower().startswith(item_name(name).lower()) for item in who.gear)
    wanted = by_word[0] if len(by_word) == 1 and not starts else item_name(name)
    return match(wanted, {item: item for item in who.gear}, f"something that {who.name} has")


def _take_off(who: Carrier, name: str) -> str:
    who.gear.remove(item := carried(who, name))
    return item


def lose(play: Play, who: Carrier, names: Sequence[str]) -> None:
    _say(play, who, f"{who.name} no longer has {listed(_take_off(who, name) for name in names)}")


def hand_over(play: Play, who: Carrier, names: Sequence[str], other: Carrier) -> None:
    people.require_two(who, other)
    other.gear += (items := [_take_off(who, name) for name in names])
    offstage = isinstance(who, Threat) and isinstance(other, Threat)
    play.say("gear", people.passing(who, listed(items), other), who, other, private=offstage)

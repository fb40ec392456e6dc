"""Making a threat from the words that prep is written in: "Karrak, warlord (impulse: to control)"."""

import re

from mc_rules.campaign import people, threats
from mc_rules.core.entities import Threat
from mc_rules.core.pack_format import by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Front
from mc_rules.core.words import but_for_the
from mc_rules.story import things

_MARKS = " ,;:.-–—"
_FIELD = re.compile(
    r"\(?\b(?:(?:whose|with the|his|her|its|their) )?(impulse|cast)(?: ?:| is\b|(?= to ))\s*"
    r"(.+?)(?:\)|(?=[,;.] *(?:impulse|cast)\b)|[;.](?= |$)|$)",
    re.IGNORECASE,
)
_DIRECTION = re.compile(
    r"(?:^|[,;(] *|(?<= )(?=to |in |from ))(?:(?:to|in|from) the )?"
    rf"(far )?({'|'.join(threats.PLACES)})(?:\)|(?=[,;.]|$))",
    re.IGNORECASE,
)


def kind_in(world: World, text: str) -> tuple[str, str]:
    """Returns the kind that a text opens with, and the text without it unless it is part of a phrase."""
    kinds = by_id_or_name(world.content.threats.values())
    for name in sorted(kinds, key=len, reverse=True):
        singular = re.escape(name.removesuffix("s"))
        if found := re.match(
            rf"\(?(?:(?:an?|the|kind:|type:) )?{singular}s?\b(?!['’])\)?", text, re.IGNORECASE
        ):
            rest = text[found.end() :]
            stands_alone = not rest.strip() or rest.lstrip()[0] in _MARKS or found[0].endswith(")")
            return kinds[name].id, rest if stands_alone else text
    return "", text


def _front_in(world: World, text: str) -> tuple[Front | None, str]:
    """Returns the front that a text ends on, as in "warlord, part of Famine", and the text before that."""
    for front in world.all(Front):
        name = re.escape(re.sub(r"(?i)^the ", "", front.name))
        ending = rf"(?:^|[,;] *)(?:part of|in|to|for|front:) (?:the )?{name}(?: front)?\.?$"
        if found := re.search(ending, text, re.IGNORECASE):
            return front, text[: found.start()]
    return None, text


def _fields_in(world: World, text: str) -> dict[str, object]:
    """Picks out what a text gives of a threat's fields. All that is left of it is the description."""
    fields: dict[str, object] = {found[1].lower(): found[2].strip(_MARKS) for found in _FIELD.finditer(text)}
    text = _FIELD.sub("", text).strip(_MARKS) if fields else text
    if direction := _DIRECTION.search(text):
        fields["place"] = direction[2].lower()
        if direction[1]:
            fields["far"] = True
        text = text[: direction.start()] + text[direction.end() :]
    kind, text = kind_in(world, text.strip())
    fields = {"kind": kind, **fields, "description": text.lstrip(_MARKS).rstrip(" ,;")}
    return {key: value for key, value in fields.items() if value}


def _bearer(play: Play, name: str) -> Threat | None:
    """Finds the threat that has a name, with or without its "The"."""
    bearers = (people.bearer(play, each) for each in (name, *but_for_the(name, play.state.names)))
    found = next(filter(None, bearers), None)
    return found if isinstance(found, Threat) else None


def add(play: Play, name: str, text: str = "", front: Front | str | None = None, **given: str) -> None:
    """Makes a threat, or adds to the prep of an NPC who is there. `given` has the keyed fields."""
    named, text = _front_in(play, text)
    front, who = front or named, _bearer(play, name)
    numbers, text = play.game.numbers_in_prep(text, who)
    fields = _fields_in(play, text) | numbers | given
    if not (who and (fields or front)):
        (who,) = threats.create(play, name, lambda free: play.game.own(Threat)(name=free))
    if who.description and "description" in fields:
        fields["description"] = f"{who.description}\n{fields['description']}"
    people.set_fields(play, who, fields)
    if "kind" in fields:
        play.game.outfit(play, who)
    if front:
        things.join_front(play, who, front)

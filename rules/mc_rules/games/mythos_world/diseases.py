"""Diseases: catching one by its name, with the levels that the GM's prep or another sufferer gives it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mc_rules.core import limits
from mc_rules.core.entities import Prepared
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Note
from mc_rules.core.words import caseless, exactly
from mc_rules.games.mythos_world import conditions
from mc_rules.games.mythos_world.entities import (
    CONTAGION,
    LEVELS,
    Horror,
    Investigator,
    Level,
    Sufferer,
    rank,
)
from mc_rules.story import notes

_LEVEL = f"({'|'.join(LEVELS)})"
_MOST = re.compile(
    rf"\b(?:(?:max(?:imum)?|worst|highest)(?: level)?|peaks?|to|until|no worse than)"
    rf"\W*(?:of |at |is )?{_LEVEL}\b|\b{_LEVEL} at (?:its )?(?:worst|most)\b(?!\W*{_LEVEL})",
    re.IGNORECASE,
)
_FIRST = re.compile(
    rf"(?:\b(?:starts?(?: out| off)?|starting|begins?|onset|level)\W*(?:at |as |is )?|\(|\bfrom ){_LEVEL}\b",
    re.IGNORECASE,
)
_SICKNESS = re.compile(
    r"\b(?:a|kind:) (?:\w+ )?(?:disease|contagion|sickness|illness|poison)\b", re.IGNORECASE
)
_ENTRY = re.compile(rf"^(?P<name>[^:(\n]{{1,{limits.NAME}}}?) ?(?P<about>[:(].*)$", re.MULTILINE)
"""A line of prep about something that has no page of its own: `Tide cough (minor, up to serious)`."""
_LABELS = ("kind", "level", "max", "maximum", "onset", "disease", "symptoms", "notes", "start", "worst")


class Disease(NamedTuple):
    name: str
    level: Level = "minor"
    most: Level = "critical"
    threat: int | None = None
    """The threat that it is in the prep, if it has a page there."""


def _described(name: str, text: str, threat: int | None = None) -> Disease:
    """Reads a disease's levels out of words such as "starts at moderate, maximum serious"."""
    most = _MOST.search(text)
    first = _FIRST.search(_MOST.sub("", text))
    highest = LEVELS[rank((most[1] or most[2]).lower()) - 1] if most else "critical"
    lowest = LEVELS[rank(first[1].lower()) - 1] if first else "minor"
    return Disease(name, min(lowest, highest, key=rank), highest, threat)


def _in_the_prep(world: World) -> Iterator[Disease]:
    for who in world.peek(Horror):
        text = "\n".join([who.description, *(note.text for note in notes.notes_on(world, who))])
        # Someone who only carries a disease has a name for it, and not the word.
        if not who.is_a_being or (_SICKNESS.search(text) and _MOST.search(text)):
            yield _described(who.name, text, who.id)
    texts = [*(each.description for each in world.peek(Prepared)), *(note.text for note in world.peek(Note))]
    for entry in _ENTRY.finditer("\n".join(texts)):
        name, about = entry["name"].strip(), entry["about"]
        has_levels = _MOST.search(about) and (_FIRST.search(about) or _SICKNESS.search(about))
        if has_levels and name.lower() not in _LABELS:
            yield _described(name, about)


def known(world: World) -> dict[str, Disease]:
    """Returns every disease that the prep describes or that someone has, by name. The prep comes first."""
    sufferers: list[Sufferer] = [*world.peek(Investigator), *world.peek(Horror)]
    caught = [
        Disease(each.name, most=each.most)
        for who in sufferers
        for each in who.conditions
        if each.sort == "disease"
    ]
    found: dict[str, Disease] = {}
    for disease in (*_in_the_prep(world), *caught):
        found.setdefault(caseless(disease.name), disease)
    return {disease.name: disease for disease in found.values()}


def catch(
    play: Play,
    who: Sufferer,
    name: str,
    level: Level | None = None,
    most: Level | None = None,
    permanent: bool = False,
) -> None:
    """Gives someone a disease. Whichever levels are left out come from what is known of it by that name."""
    every = known(play)
    disease = next((every[each] for each in exactly(name, every)), Disease(name))
    most = most or max(disease.most, level or "minor", key=rank)
    said = len(play.events)
    conditions.suffer(
        play, who, "disease", level or min(disease.level, most, key=rank), disease.name, permanent, most
    )
    if threat := play.find(disease.threat, Horror):
        threat.kind = threat.kind or CONTAGION  # Or it would be met as a person is.
        event = next(each for each in play.events[said:] if each.kind == "condition")
        event.who += (threat.id,)  # So the party knows of it, and its story has this entry.

"""The words of one game that a move's prose may use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from mc_rules.core.state import World
from mc_rules.core.words import fold

_LONGEST_NAME = 4


def bare(name: str) -> str:
    """Returns the form in which a name is found, however it was spelled."""
    return re.sub(r"[\W_]", "", fold(name))


def opening(words: str, known: Mapping[str, str]) -> tuple[str, str]:
    """Returns the id of the longest known name that `words` begin with, and the words after it."""
    pieces = words.split()
    for length in range(min(len(pieces), _LONGEST_NAME), 0, -1):
        if key := known.get(bare("".join(pieces[:length]))):
            return key, " ".join(pieces[length:])
    return "", words


@dataclass(frozen=True)
class Vocabulary:
    """Each mapping gives an id by a `bare` name."""

    stats: Mapping[str, str] = field(default_factory=dict)
    rolled: Mapping[str, str] = field(default_factory=dict)
    """The fields that a roll can add."""
    tracks: Mapping[str, str] = field(default_factory=dict)
    """The fields that a move can add to."""
    marks: Mapping[str, str] = field(default_factory=dict)
    """Conditions, and the fields that list them."""
    experience: tuple[str, ...] = ()
    """The game's own names for experience, each `bare`."""
    no_stat: str = ""
    """The `stat` of a move that rolls the dice alone, in a game that has such moves."""
    spoken_stats: Mapping[str, str] = field(default_factory=dict)
    """The table's other words for the stats. These are everyday words, so they count only after "roll+"."""
    harm: tuple[str, ...] = ()
    """The game's names for what the effect `harm` does, each `bare`. There are none if it lacks that."""
    levels: tuple[str, ...] = ()
    """How bad an affliction can be, in a game that has those in place of harm."""
    afflictions: tuple[str, ...] = ()
    """The effects that take one of the `levels`."""

    @classmethod
    def of(cls, world: World) -> Self:
        game = world.game
        known = game.vocabulary(world.content)
        stats = {bare(name): stat for stat in game.stats for name in (stat, game.stat_name(stat))}
        spoken = {bare(word): stat for stat in game.stats for word in world.content.talk.words.get(stat, ())}

        def named(kind: str) -> dict[str, str]:
            return {bare(key): key for key in known.get(kind, ()) if "." not in key}

        return cls(
            stats=stats,
            spoken_stats=spoken,
            rolled=named("field to pay with"),
            tracks=named("number field"),
            marks=named("condition or list"),
            no_stat="none" if "none" in known["roll"] else "",
            harm=tuple(map(bare, known.get("harm", ()))),
            levels=tuple(known.get("level", ())),
            afflictions=tuple(key for key, rule in game.effects.items() if rule.what == "level"),
        )

"""The lines of clocks and stakes. Each can follow any name, or stand alone for the campaign's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mc_console.line import kinds
from mc_console.line.kinds import COUNT, NAME, TEXT, Scope, Suggestion
from mc_console.line.parsing import names
from mc_console.line.verbs import Verb, keyed, maybe, rest, word
from mc_rules.campaign import clocks, stakes
from mc_rules.core.entities import HOURS, Named, Owner
from mc_rules.core.game import Game

_verb = partial(Verb, group="Threats and prep")


def _owner(scope: Scope) -> Owner:
    return scope.who or scope.world.campaign


def _has_clocks(scope: Scope) -> bool:
    return bool(_owner(scope).clocks)


def _has_stakes(scope: Scope) -> bool:
    return bool(_owner(scope).stakes)


def _has_an_odd_clock(scope: Scope) -> bool:
    return any(not clock.in_hours for clock in _owner(scope).clocks)


def _has_a_long_clock(scope: Scope) -> bool:
    return any(clock.marks[-1] > 6 for clock in _owner(scope).clocks)


def _clocks(scope: Scope) -> list[Suggestion]:
    return [Suggestion(clock.name) for clock in _owner(scope).clocks]


_CLOCK = replace(NAME, hint="CLOCK", suggest=_clocks, fits=kinds.Kind.fits)
_SIZE = replace(COUNT, suggest=kinds.offering(4, 6, 8, 10, 12))
_SEGMENTS = [
    keyed(f"at{mark}", TEXT, f"At {mark}:00")
    if mark in HOURS
    else keyed(f"at{mark}", TEXT, f"Segment {mark}", offered=_has_an_odd_clock)
    for mark in range(1, 13)
]
_COUNTED_SEGMENTS = [
    keyed(f"at{mark}", TEXT, f"Segment {mark}", offered=None if mark <= 6 else _has_a_long_clock)
    for mark in range(1, 13)
]
_NUMBER = word("place", COUNT, "Its number")
_QUESTION = rest("text", TEXT, "The question", required=True, raw=True)

_MAKE = _verb(
    "clock", clocks.clock, "Make or move a clock",
    "Makes a clock, writes its segments, renames it, or moves it: `+1` segment, or `=9` o'clock. "
    "The start of its name, or a slip of it, will do. With other than 6 segments it just counts, "
    "written `at1=` onward.", "clock +1",
    (maybe("name", _CLOCK, "Clock"), maybe("change", kinds.ADJUSTMENT, "Move it by, or to"),
     keyed("size", _SIZE, "Segments, from 2 to 12", "segments"),
     keyed("shown", kinds.YES_NO, "Shown to the players"), *_SEGMENTS,
     keyed("new_name", NAME, "Rename it", "name", offered=_has_clocks),
     keyed("new", kinds.YES_NO, "A new clock, not a similar one", offered=_has_clocks)),
    aliases=("countdown",),
)  # fmt: skip
_WRITE = _verb(
    "segments", clocks.write_segments, "Write a countdown as a list",
    "Writes all of a clock's segments, and makes it if it is new. The last step is midnight, unless you give "
    "hours.", "segments Siege scouts; the road is cut; the gate falls",
    (word("name", _CLOCK, "Clock"), rest("text", TEXT, "Its steps, one to a line", required=True, raw=True)),
)  # fmt: skip
_ERASE = _verb("unclock", clocks.erase_clock, "Erase a clock", "Erases a clock.", "unclock",
               (maybe("name", _CLOCK, "Clock"),), offered=_has_clocks)  # fmt: skip
_ASK = _verb("stakes", stakes.add, "Add stakes", "Adds a question that you want play to answer.",
             "stakes Who pays for this?", (_QUESTION,))  # fmt: skip
_REWORD = _verb("restake", stakes.reword, "Reword stakes", "Replaces the text of a stakes question.",
                "restake 1 Who pays?", (_NUMBER, _QUESTION), offered=_has_stakes)  # fmt: skip
_ANSWER = _verb("answer", stakes.answer, "Answer stakes", "Closes a stakes question.", "answer 1 Nobody.",
                (_NUMBER, rest("text", TEXT, "The answer", raw=True)), offered=_has_stakes)  # fmt: skip


def _alone(verb: Verb, rule: Callable[..., Any], example: str, **more: Any) -> Verb:
    """Returns the same line with no name before it."""
    return replace(
        verb,
        rule=rule,
        label=f"{verb.label}, for the campaign",
        help=f"As `WHO {verb.word}`, for the campaign's own. A clock that exists is found by its name alone."
        if rule is not verb.rule
        else f"As `WHO {verb.word}`, for the campaign's own.",
        example=example,
        **more,
    )


def _counting(make: Verb) -> Verb:
    """Returns the line as it is in a game whose clocks count their segments."""
    segments = {param.name: param for param in _COUNTED_SEGMENTS}
    return replace(
        make,
        params=tuple(segments.get(param.name, param) for param in make.params),
        help="Makes a clock, writes its segments from `at1=` onward, renames it, or moves it: `+1`, or `=4`. "
        "The start of its name, or a slip of it, will do. Given an hour, such as `at9=`, it reads in hours.",
    )


def clock_verbs(game: Game, threat: str) -> list[Verb]:
    """For the examples, `threat` is in the game's demo, and has stakes and one clock."""
    make = _counting(_MAKE) if game.clocks_count else _MAKE
    every = (make, _WRITE, _ERASE, _ASK, _REWORD, _ANSWER)
    return [
        *(replace(verb, subject=Named, example=f"{threat} {verb.example}") for verb in every),
        _alone(make, clocks.anyones_clock, "clock Drought", first_look=names.not_a_sentence),
        _alone(_WRITE, clocks.write_anyones_segments, _WRITE.example),
        _alone(_ERASE, clocks.erase_anyones_clock, "clock Drought\nunclock Drought"),
        _alone(_ASK, stakes.add, _ASK.example, first_look=names.not_a_sentence),
        _alone(_REWORD, stakes.reword, f"{_ASK.example}\n{_REWORD.example}"),
        _alone(_ANSWER, stakes.answer, f"{_ASK.example}\n{_ANSWER.example}"),
    ]

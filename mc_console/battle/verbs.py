"""The lines that say who is in a battle, on which side and facing whom, and that change an open blow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import ENTRY, NUMBER, TEXT, Kind, Scope, Suggestion
from mc_console.line.parsing.names import passing_over
from mc_console.line.tokens import Token, spelled_out
from mc_console.line.verbs import Param, Verb, keyed, maybe, word
from mc_rules.battle import battles, exchanges, joining, leaving, sides
from mc_rules.battle.entities import BaseExchange, Battle
from mc_rules.battle.joining import Mark
from mc_rules.campaign.people import as_name
from mc_rules.core.entities import Someone
from mc_rules.core.words import exactly, listed

GROUP = "Battle"
_MARKS = {
    **dict.fromkeys(("vs", "vs.", "v", "versus", "against"), Mark.VS),
    **dict.fromkeys(("everyone", "everybody", "all"), Mark.EVERYONE),
    "party": Mark.PARTY,
}
_BETWEEN_NAMES = ("and", "&", "with", "between", "the")
_VS = re.compile(r"(?:^|[\s,]+)vs\.?(?:[\s,]+|$)", re.IGNORECASE)


def _opponents(scope: Scope) -> list[Suggestion]:
    """Suggests those whom someone faces, the latest first, then the other sides, and then anyone."""
    world, who = scope
    near = battles.fighters(world)
    if isinstance(who, Someone):
        own = battles.side_number(world, who)
        near.sort(key=lambda each: battles.side_number(world, each) == own)
        near = [*reversed(battles.facing(world, who)), *near]
    names = [each.name for each in near if not each.dead and each != who]
    return list(dict.fromkeys([*map(Suggestion, names), *kinds.ANYONE.suggest(scope)]))


OPPONENT = replace(kinds.ANYONE, suggest=_opponents)


def latest_foe(scope: Scope) -> str:
    """Returns the name of the last person whom someone was paired with, for a form to start with."""
    foes = battles.facing(scope.world, scope.who) if isinstance(scope.who, Someone) else []
    return foes[-1].name if foes else ""


OTHER = word("other", OPPONENT, "Against", default=latest_foe)


def is_fighting(scope: Scope) -> bool:
    """Tells whether the person that a line is about is in a battle, or with none, whether there is one."""
    if scope.who:
        return battles.holding(scope.world, scope.who.id) is not None
    return battles.current(scope.world) is not None


def could_join(scope: Scope) -> bool:
    return battles.current(scope.world) is not None and not is_fighting(scope)


def _name_or_mark(text: str, scope: Scope) -> Someone | Mark:
    if text.lower() in _MARKS and not kinds.called(scope.world, text, whole=True):
        return _MARKS[text.lower()]
    who: Someone = kinds.ANYONE.read(text, scope)
    return who


def _split_at_commas(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        if not token.bare or "," not in token.text:
            yield token
            continue
        for part in re.finditer("[^,]+", token.text):
            yield token._replace(text=part[0], start=token.start + part.start(), end=token.start + part.end())


def _as_a_list(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Leaves out the commas and small words between names. A name that has such a word in it stays whole."""
    left, kept = list(_split_at_commas(tokens)), []
    while left:
        token, *left = spelled_out(left, lambda: scope.world.state.people)
        if token.bare not in _BETWEEN_NAMES or kinds.called(scope.world, token.text, whole=True):
            kept.append(token)
    return kept, ""


class _LineUp(Param):
    """A list of people that `vs` may part into sides, in a form as in a line."""

    def write(self, text: str) -> str:
        write_one = super().write
        return " vs ".join(write_one(side) for side in _VS.split(text.strip())).strip()


_LINE_UP = _LineUp(
    "everyone",
    replace(OPPONENT, read=_name_or_mark),
    "Who is in it, with vs between sides",
    many=True,
    has_sides=True,
)


def _battle(scope: Scope) -> Battle | None:
    return battles.around(scope.world, scope.who if isinstance(scope.who, Someone) else None)


def _side(text: str, scope: Scope) -> Someone | str:
    """Reads a side's name or number, or else the name of someone on it."""
    battle = _battle(scope)
    known = [sides.PARTY, sides.FOES, *(battle.side_names if battle else ())]
    if text.isdecimal() or exactly(text, known) or not kinds.called(scope.world, text):
        return as_name(text)
    who: Someone = kinds.ANYONE.read(text, scope)
    return who


def _sides(scope: Scope) -> list[Suggestion]:
    battle = _battle(scope)
    if battle is None:
        return [Suggestion(sides.PARTY), Suggestion(sides.FOES)]
    found = [
        Suggestion(str(battle.number_of(side)), listed(who.name for who in members))
        for side, members in sides.members(scope.world, battle).items()
    ]
    return [*found, Suggestion(str(len(battle.side_names) + 1), "a side of their own")]


_SIDE = replace(kinds.NAME, hint="SIDE", read=_side, suggest=_sides)


def battle_verbs(pc: str, foe: str, bystander: str) -> dict[str, Verb]:
    """Returns the lines by their words, so that a game can add to any of them.

    For the examples, the demo has a battle in which `pc` faces `foe`, and which `bystander` is not in.
    """
    verbs = [
        Verb("battle", joining.start, "Start a battle",
             "Starts a battle, or adds people to it. `vs` parts the sides, and `everyone` is the whole "
             "scene. With no `vs`, the party and its friends are one side.",
             f"battle {pc}, {bystander} vs {foe}", (_LINE_UP,), first_look=_as_a_list,
             phrases={"": ("start|begin|new|open battle|fight [between|with]", "join battle|fight")}),
        Verb("battle end", leaving.end, "End the battle",
             "Clears what lasted only for it, and logs who suffered what.", "battle end",
             offered=is_fighting,
             phrases={"": ("end|stop|finish|close battle|fight", "[is] battle|fight over|done")}),
        Verb("join", joining.join, "Join the battle",
             "Comes in on someone's side, or else on their usual one.",
             f"{bystander} join {foe}", (maybe("friend", OPPONENT, "On whose side"),), Someone,
             offered=could_join),
        Verb("side", joining.take_side, "Change sides",
             "Goes to the side with that number, name or person. With none, it is the other side.",
             f"{foe} side {pc}", (maybe("side", _SIDE, "Side"),), Someone, offered=is_fighting,
             first_look=passing_over("with")),
        Verb("vs", joining.face, "Face someone", "Pairs two up.", f"{pc} vs {foe}", (OTHER,), Someone),
        Verb("part", joining.part, "Stop facing someone", "The two no longer face each other.",
             f"{pc} part {foe}", (OTHER,), Someone, offered=is_fighting),
        Verb("withdraw", leaving.withdraw, "Leave the battle", "Takes someone out of the battle.",
             f"{foe} withdraw", (), Someone, offered=is_fighting),
    ]  # fmt: skip
    return {verb.word: replace(verb, group=GROUP) for verb in verbs}


def _term_value(text: str, scope: Scope) -> int | str:
    if text.lower() in ("off", "auto"):
        return text.lower()
    number: int = NUMBER.read(text.removeprefix("="), scope)
    return number


_TERM_VALUE = Kind(
    "=N|off|auto", _term_value, kinds.offering("off", "auto", "=1"), lambda token: True, literal=True
)
WHICH = keyed("number", ENTRY, "In exchange number", "in", offered=lambda scope: False)


def _is_exchanging(scope: Scope) -> bool:
    return any(scope.who and each.involves(scope.who.id) for each in scope.world.all(BaseExchange))


def blow_verbs(bonus_example: str, term_example: str, *own: Param) -> dict[str, Verb]:
    """Returns the lines that change an open blow, by their words. `own` is what else `bonus` can set."""
    verbs = [
        Verb("bonus", exchanges.bonus, "Add harm or armor",
             "Extra harm or armor for that side of an open exchange or hit.", bonus_example,
             (keyed("harm", NUMBER, "Extra harm"), keyed("armor", NUMBER, "Extra armor"), *own, WHICH)),
        Verb("term", exchanges.change_term, "Change part of a blow",
             "Changes or strikes out one part of the sum that they inflict.", term_example,
             (word("label", replace(TEXT, hint="TERM"), "Which part"),
              word("value", _TERM_VALUE, "Its value"), WHICH)),
    ]  # fmt: skip
    return {v.word: replace(v, subject=Someone, group=GROUP, offered=_is_exchanging) for v in verbs}

"""The lines around rolls that make no move: a missing total, granted hold, and plain dice."""

import re
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import ADJUSTMENT, ANYONE, ENTRY, MODIFIER, NUMBER, TEXT, Kind, Scope
from mc_console.line.tokens import numeric
from mc_console.line.verbs import Verb, after, keyed, maybe, rest, word
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, CustomMove, Someone
from mc_rules.core.pack_format import Move, by_id_or_name
from mc_rules.core.refusals import Refusal
from mc_rules.moves import holds, late_help, plain_dice

_HANDFUL = re.compile(r"([0-9]*)d([0-9]+)((?:[+-][0-9]+)*)")


def _handful(text: str, scope: Scope) -> plain_dice.Handful:
    if not (found := _HANDFUL.fullmatch(numeric(text).lower())):
        raise Refusal(f"“{text[:20]}” is not dice such as 2d6+1. To make a move, put a PC's name first.")
    bonus = sum(NUMBER.read(each, scope) for each in re.findall(r"[+-][0-9]+", found[3]))
    return plain_dice.Handful(ENTRY.read(found[1] or "1", scope), ENTRY.read(found[2], scope), bonus)


def _reason(text: str, scope: Scope) -> str:
    """More of the sum, or dice that the table has already thrown, is no reason."""
    if re.match(r"[-+=*/\[(]|d?[0-9]", numeric(text)):
        raise Refusal("Write the dice as one word, such as 2d6+1. The program rolls them.")
    return text


def _giving_hold(scope: Scope) -> dict[str, Move]:
    """A custom move may give its hold in words alone."""
    world = scope.world
    packed = [m for m in world.content.moves.values() if m.does("hold")]
    return by_id_or_name(packed) | {custom.move.name: custom.move for custom in world.all(CustomMove)}


def _lacks_total(scope: Scope) -> bool:
    return any(r.total is None and (not scope.who or r.who == scope.who.id) for r in scope.world.all(Roll))


def _total_verb(subject: type[Someone] | None, pc: str, stat: str) -> Verb:
    return Verb(
        "total", late_help.give_total, "Give a roll's total",
        "The total of a roll that was called as miss, 7-9, 10+ or 12+, for when help could change it.",
        f"{pc} {stat} 7-9\n{f'{pc} ' if subject else ''}total 8",
        (word("total", NUMBER, "The total, before help"),
         keyed("number", ENTRY, "For roll number", "for", offered=lambda scope: False)),
        subject, "Rolls", offered=_lacks_total,
    )  # fmt: skip


def roll_verbs(pc: str, stat: str) -> list[Verb]:
    """For the examples, `pc` is in the demo, and `stat` is one of the game's."""
    handful = Kind(
        "NdS+K", _handful, kinds.offering("2d6", "1d6", "1d20", "1d100"), lambda token: True, literal=True
    )
    source = kinds.one_of("MOVE", "a move that gives hold", _giving_hold)
    return [
        _total_verb(None, pc, stat),
        _total_verb(Character, pc, stat),
        Verb("hold", holds.adjust, "Grant hold", "Grants hold or takes it back, with no roll.",
             f"{pc} hold +2",
             (word("change", ADJUSTMENT, "The change"), after("from", "move", source, "From the move"),
              after("over", "held_over", ANYONE, "Over")),
             Character, "Rolls"),
        Verb("roll", plain_dice.roll, "Roll plain dice", "Rolls any dice, 2d6 unless you say, and logs them.",
             "roll 2d6+1 for the weather",
             (maybe("dice", handful, "Dice"), maybe("bonus", MODIFIER, "Modifier", many=True),
              rest("why", replace(TEXT, read=_reason), "What for")),
             group="Rolls"),
    ]  # fmt: skip

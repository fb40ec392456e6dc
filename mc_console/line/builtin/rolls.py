"""The lines around rolls that make no move: a missing total, granted hold, plain dice and random tables."""

import re
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import ADJUSTMENT, ANYONE, ENTRY, MODIFIER, NUMBER, TEXT, Kind, Scope, Suggestion
from mc_console.line.tokens import numeric
from mc_console.line.verbs import Verb, after, keyed, maybe, rest, word
from mc_rules.campaign import random_tables
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, CustomMove, Someone
from mc_rules.core.pack_format import Move, RandomTable, by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import ambiguous, exactly, fold, opens_with
from mc_rules.moves import holds, late_help, plain_dice

_TABLES_NAMED = 12
_HANDFUL = re.compile(r"([0-9]*)d([0-9]+)((?:[+-][0-9]+)*)")


def _handful(found: re.Match[str], scope: Scope) -> plain_dice.Handful:
    bonus = sum(NUMBER.read(each, scope) for each in re.findall(r"[+-][0-9]+", found[3]))
    return plain_dice.Handful(ENTRY.read(found[1] or "1", scope), ENTRY.read(found[2], scope), bonus)


def _dice_or_table(text: str, scope: Scope) -> plain_dice.Handful | RandomTable:
    """A table is named in full or by its first word, so that no PC or move is taken for one."""
    if dice := _HANDFUL.fullmatch(numeric(text).lower()):
        return _handful(dice, scope)
    tables = by_id_or_name(scope.world.content.tables.values())
    found = exactly(text, tables) or [key for key in tables if fold(key).partition(" ")[0] == fold(text)]
    if len({tables[key].id for key in found}) > 1:
        raise ambiguous(text, list(dict.fromkeys(tables[key].id for key in found)))
    if found:
        return tables[found[0]]
    known = f" or a table ({', '.join(list(scope.world.content.tables)[:_TABLES_NAMED])})" if tables else ""
    raise Refusal(f"“{text[:20]}” is not dice such as 2d6+1{known}. To make a move, put a PC's name first.")


def _rollable(scope: Scope) -> list[Suggestion]:
    tables = [Suggestion(key, table.text) for key, table in scope.world.content.tables.items()]
    return [*map(Suggestion, ("2d6", "1d6", "1d20", "1d100")), *tables]


def _roll(
    play: Play, dice: plain_dice.Handful | RandomTable | None = None, bonus: int = 0, why: str = ""
) -> None:
    if not isinstance(dice, RandomTable):
        plain_dice.roll(play, dice, bonus, why)
    elif bonus:
        raise Refusal("A table takes no modifier.")
    else:
        # Of a name in several words, all but the first have been read as the reason.
        later_words = dice.name.partition(" ")[2]
        if later_words and opens_with(why, later_words):
            why = why[len(later_words) :].strip()
        random_tables.roll(play, dice, why)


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
    handful = Kind("NdS+K|TABLE", _dice_or_table, _rollable, lambda token: True, literal=True)
    source = kinds.one_of("MOVE", "a move that gives hold", _giving_hold)
    return [
        _total_verb(None, pc, stat),
        _total_verb(Character, pc, stat),
        Verb("hold", holds.adjust, "Grant hold", "Grants hold or takes it back, with no roll.",
             f"{pc} hold +2",
             (word("change", ADJUSTMENT, "The change"), after("from", "move", source, "From the move"),
              after("over", "held_over", ANYONE, "Over")),
             Character, "Rolls"),
        Verb("roll", _roll, "Roll plain dice, or on a table",
             "Rolls any dice, 2d6 unless you say, and logs them. `roll TABLE` draws in private.",
             "roll 2d6+1 for the weather",
             (maybe("dice", handful, "Dice, or a table"), maybe("bonus", MODIFIER, "Modifier", many=True),
              rest("why", replace(TEXT, read=_reason), "What for")),
             group="Rolls"),
        Verb("roll npc", random_tables.roll_npc, "Make up an NPC",
             "Makes an NPC with a name, a look and a want from the packs' tables. They are not yet met.",
             "roll npc", group="Threats and prep"),
    ]  # fmt: skip

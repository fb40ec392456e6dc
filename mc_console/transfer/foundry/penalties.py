"""Tying a condition's modifier to what its label names. Foundry only offers it, on every roll."""

import re
from collections.abc import Mapping, Sequence

from mc_console.transfer.foundry.fields import modifier_in
from mc_console.transfer.foundry.loose import Data
from mc_rules.core.words import fold, listed, signed, slug

_SMALL = frozenset(
    {"to", "on", "a", "an", "the", "your", "you", "when", "for", "all", "any", "every", "with", "roll",
     "rolls", "move", "moves", "ongoing", "someone", "take", "get", "para", "em", "ao", "pour", "de", "al"}
)  # fmt: skip


def telling_words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d_]+", fold(text)) if word not in _SMALL]


def has_word(words: Sequence[str], word: str) -> bool:
    """ "Rejecting Influence" has the word "reject"."""
    return any(each == word or (len(word) > 3 and each.startswith(word.removesuffix("e"))) for each in words)


def _names(wanted: list[str], name: str) -> bool:
    own = telling_words(name)
    return all(has_word(own, word) for word in wanted)


def _scope(said: str, stats: Mapping[str, str], moves: Data) -> tuple[list[str], list[str], list[str]]:
    """The stats and the moves that some words name, and the words that name neither."""
    found: tuple[list[str], list[str], list[str]] = ([], [], [])
    for phrase in re.split(r"[,/&]| (?:or|and|ou|e|o|y|et) ", fold(said)):
        if not (wanted := telling_words(phrase)):
            continue
        rolled = [key for key, move in moves.items() if move.get("stat") and _names(wanted, move["name"])]
        if stat := stats.get("".join(wanted)):
            found[0].append(stat)
        elif rolled:
            found[1].extend([key for key in rolled if moves[key]["group"] == "basic"] or rolled)
        else:
            found[2].append(" ".join(wanted))
    return found


def names(label: str, move: str) -> bool:
    """Whether a condition's label has a modifier for the move of this name."""
    found = modifier_in(label)
    return bool(found and _scope(found[1], {}, {"it": {"name": move, "stat": "any", "group": ""}})[1])


def extend(field: Data, stand_ins: Mapping[str, Sequence[str]]) -> None:
    """Has each condition that bears on a move bear on those that stand in for it too."""
    for option in field.get("options", ()):
        if named := option.get("moves"):
            option["moves"] = list(
                dict.fromkeys([*named, *(k for key in named for k in stand_ins.get(key, ()))])
            )


def tie(field: Data, offered: bool, stats: Mapping[str, str], moves: Data, left_out: list[str]) -> None:
    """`offered` is whether Foundry takes the field's numbers as modifiers. If not, one must name a stat."""
    for option in field.get("options", ()):
        if not (found := modifier_in(option["text"] or option["name"])):
            continue
        modifier, (named_stats, named_moves, unknown) = found[0], _scope(found[1], stats, moves)
        if not (offered or (named_stats and not unknown and not named_moves)):
            continue
        option |= {"modifier": modifier, "stats": named_stats, "moves": list(dict.fromkeys(named_moves))}
        if unknown:
            option["only_when_named"] = not (named_stats or named_moves) or None
            left_out.append(
                f"“{option['name']}” gives {signed(modifier)} to {listed(f'“{each}”' for each in unknown)}, "
                f"which is no move that was given. For such a roll, add with={slug(option['name'])}."
            )

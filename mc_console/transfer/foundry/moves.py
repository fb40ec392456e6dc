"""A move item as a move in the pack format."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mc_console.transfer.foundry import loose, prose
from mc_console.transfer.foundry.config import small
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_rules.core import limits
from mc_rules.core.dice import Formula, read_formula
from mc_rules.core.words import fold
from mc_rules.move_prose import Vocabulary, layout, phrases
from mc_rules.move_prose.layout import BANDS, Block, joined
from mc_rules.move_prose.phrases import Picks
from mc_rules.move_prose.reading import Written, read_parts

_TERM = re.compile(r"([+-]?)(@[\w.]+|[0-9]*d[0-9]+\w*|[0-9]+)")
CONDITION_COUNT = "conditioncount"
_LABELS = {"strong": "Strong hit", "weak": "Weak hit", "miss": "Miss", "advanced": "12+"}
_QUOTED = 90
"""How much of a sentence a note quotes."""


class Rules(NamedTuple):
    """What a move needs to know of its game."""

    dice: Formula
    bands: Mapping[str, str]
    """The band for each of Foundry's results, by bare key."""
    words: Vocabulary


class ItemMove(NamedTuple):
    keys: Data
    """Some may hold nothing. `loose.filled` leaves those out."""
    unread: list[str]
    second_picks: dict[str, Picks]


def left_to_the_table(name: str, unread: Sequence[str]) -> str:
    more = f", and {len(unread) - 1} more" if len(unread) > 1 else ""
    return f"A rule of “{name}” is only text: “{loose.shortened(unread[0], _QUOTED)}”{more}"


def fitted(words: str, name: str, left_out: list[str]) -> str:
    if len(words) > limits.LINE:
        left_out.append(f"The end of a text of “{name}”, past {limits.LINE:,} characters.")
    return loose.shortened(words, limits.LINE)


def _formula(formula: str, rules: Rules) -> Data | None:
    """The keys that make a move roll a formula, if it is the game's dice with things added."""
    if _TERM.sub("", formula := fold(formula).replace(" ", "")):
        return None
    dice, modifier, named = "", 0, {"+": list[str](), "-": list[str]()}
    for sign, term in _TERM.findall(formula):
        if term == "@formula" or not (term.startswith("@") or term.isdecimal()):
            dice += sign + term
        elif term.isdecimal():
            modifier += small(sign + term) or 0
        else:
            word = loose.bare(term.removesuffix(".value").rpartition(".")[2])
            stats, fields = rules.words.stats, rules.words.rolled
            first, second = (fields, stats) if "@attr" in term else (stats, fields)
            if not (key := first.get(word) or second.get(word)):
                return None
            named[sign or "+"].append(key)
    thrown = read_formula(dice := dice.lstrip("+"))
    edges = {rules.dice.with_edge(1): "advantage", rules.dice.with_edge(-1): "disadvantage"}
    edge = edges.get(thrown) if thrown else None
    if not edge and dice != "@formula" and thrown != rules.dice:
        return None
    stat, *plus = named["+"] or ["none"]
    return {"stat": stat, "plus": plus, "minus": named["-"], "modifier": modifier, "edge": edge}


def _roll_in_prose(item: Document, words: str, rules: Rules, left_out: list[str]) -> Data:
    """Returns the roll that a move's text calls for. What the sheet does not hold is added on the line."""
    rolls = (phrases.roll_in(sentence, rules.words) for sentence in layout.sentences(words))
    said = next(filter(None, rolls), None)
    if not (said and said.stat):
        what = f"“{said.written[:40]}”" if said else "a number"
        left_out.append(f"“{item.name}” asks for {what}. Add that to its line, as in +2.")
    return {"stat": (said and said.stat) or "none"}


def _roll(item: Document, words: str, has_results: bool, rules: Rules, left_out: list[str]) -> Data:
    kind = loose.bare(loose.line(item.system.get("rollType")))
    formula = loose.line(item.system.get("rollFormula"))
    roll: Data | None
    if kind == "formula":
        if not (roll := _formula(formula or "@formula", rules)):
            left_out.append(f"The roll of “{item.name}”, {formula[:60]}, which is in its text instead.")
            return {"rolls": formula}
    elif kind == "prompt" or (not kind and has_results and phrases.roll_in(words, rules.words)):
        roll = _roll_in_prose(item, words, rules, left_out)
    elif kind:
        if kind != "ask" and kind not in rules.words.stats:
            left_out.append(f"“{item.name}” rolls “{kind[:40]}”, which is no stat here, so it asks for one.")
        roll = {"stat": rules.words.stats.get(kind, "any")}
    else:
        return {}
    return roll | {
        "modifier": small(roll.get("modifier", 0) + (small(item.system.get("rollMod")) or 0)) or None
    }


def _texts_by_band(item: Document, rules: Rules, left_out: list[str]) -> dict[str, list[Block]]:
    found: dict[str, list[Block]] = {}
    strays: list[tuple[str, list[Block]]] = []
    for key, given in loose.table(item.system, "moveResults").items():
        label = loose.line(loose.table(given).get("label")) or loose.spaced(key)
        band = rules.bands.get(loose.bare(key)) or rules.bands.get(loose.bare(label))
        if not (blocks := prose.blocks(loose.inner(given))):
            continue
        if band in BANDS and band not in found:
            found[band] = blocks
        else:
            strays.append((label, blocks))
    for label, blocks in strays:
        if blocks not in found.values():
            found.setdefault("", []).append(Block(f"{label}: {joined(blocks)}"))
    if "" in found:
        left_out.append(f"A result of “{item.name}” fits no band, so it is in the move's text.")
    if found.get("advanced") == found.get("strong"):
        found.pop("advanced", None)
    return found


def _choices(item: Document) -> tuple[list[Block], list[str]]:
    """Returns whatever introduces the options that Foundry offers with every roll, and those options."""
    blocks = prose.blocks(item.system.get("choices"))
    options = [block for block in blocks if block.listed]
    if len(options) < 2:  # They may be written one to a paragraph.
        options = [block for block in blocks if not block.text.endswith(":")] if blocks[1:] else []
    return [block for block in blocks if block not in options], [block.text for block in options]


def for_players(item: Document, left_out: list[str]) -> Document:
    """Returns an item without its secret parts, since players can read whatever it becomes."""
    public = prose.without_secrets(item.system)
    if public != item.system:
        left_out.append(f"The secret part of “{item.name}”, since players can read the rest.")
    return item._replace(system=public)


def _written(item: Document, rules: Rules, left_out: list[str]) -> tuple[Written, Data]:
    """Returns a move's prose, and the keys of its roll."""
    described = prose.blocks(item.system.get("description"))
    if described and loose.bare(described[0].text) == loose.bare(item.name):
        described = described[1:]
    texts, words = _texts_by_band(item, rules, left_out), joined(described)
    roll = _roll(item, words, bool(texts) or layout.has_bands(words), rules, left_out)
    lead, choices = _choices(item)
    described += [*lead, *texts.pop("", [])]
    if (
        "stat" not in roll
    ):  # With no dice there are no bands, so whatever was written for them joins the text.
        described += [Block(f"{_LABELS[band]}: {joined(blocks)}") for band, blocks in texts.items()]
        texts = {}
    if "rolls" in roll:
        described.append(Block(f"Roll {roll.pop('rolls')}."))
    if uses := loose.number(item.system.get("uses")):
        described.append(Block(f"Uses: {uses}."))
        left_out.append(f"The uses of “{item.name}”, which nothing counts.")
    return Written(described, texts, choices), roll


def move_of(item: Document, rules: Rules, left_out: list[str]) -> ItemMove:
    written, roll = _written(for_players(item, left_out), rules, left_out)
    reading = read_parts(loose.shortened(item.name), written, rules.words, roll.get("stat", ""))
    for blocks in (written.description, *written.results.values()):
        fitted(joined(blocks), item.name, left_out)
    if reading.has_unclear_picks:
        left_out.append(f"How many to pick in “{item.name}” is not clear. It allows one, or none.")
    keys = reading.move.model_dump(mode="json", exclude_defaults=True)
    if prose.A_LINK in str(keys):
        left_out.append(f"An option of “{item.name}” is only a link, to something that was not given.")
    first = {"name": keys["name"], "text": keys.get("text", ""), **roll}
    return ItemMove(first | keys, reading.unread, reading.second_picks)

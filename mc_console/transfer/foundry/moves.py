"""A move item as a move in the pack format."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mc_console.transfer.foundry import loose, prose, results
from mc_console.transfer.foundry.config import small
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.prose import Block, joined
from mc_rules.core import limits
from mc_rules.core.dice import Formula, read_formula
from mc_rules.core.words import capital, fold

_BANDS = ("strong", "weak", "miss", "advanced")
_TERM = re.compile(r"([+-]?)(@[\w.]+|[0-9]*d[0-9]+\w*|[0-9]+)")
_ROLL_PLUS = re.compile(r"\broll ?\+ ?([^\W\d_]+)")
CONDITION_COUNT = "conditioncount"


class Rules(NamedTuple):
    """What a move needs to know of its game. Each mapping's keys have been through `loose.bare`."""

    dice: Formula
    bands: Mapping[str, str]
    stats: Mapping[str, str]
    fields: Mapping[str, str]
    """Those that a roll can add."""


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
            first, second = (rules.fields, rules.stats) if "@attr" in term else (rules.stats, rules.fields)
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


def _roll(item: Document, words: str, rules: Rules, left_out: list[str]) -> Data:
    kind = loose.bare(loose.line(item.system.get("rollType")))
    formula = loose.line(item.system.get("rollFormula"))
    roll: Data | None
    if not kind:
        return {}
    if kind == "formula":
        if not (roll := _formula(formula or "@formula", rules)):
            left_out.append(f"The roll of “{item.name}”, {formula[:60]}, which is in its text instead.")
            return {"rolls": formula}
    elif kind == "prompt":
        said = _ROLL_PLUS.search(fold(words))
        if not (field := said and rules.fields.get(said[1])):
            left_out.append(f"“{item.name}” asks for a number. Add that to its line, as in +2.")
        roll = {"stat": field or "none"}
    else:
        if kind != "ask" and kind not in rules.stats:
            left_out.append(f"“{item.name}” rolls “{kind[:40]}”, which is no stat here, so it asks for one.")
        roll = {"stat": rules.stats.get(kind, "any")}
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
        if band in _BANDS and band not in found:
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


class _Reading(NamedTuple):
    item: Document
    description: str
    shared: list[str]
    """The options that are given for the whole move."""
    offered: bool
    """Whether Foundry offers those with every roll."""
    left_out: list[str]

    def result(self, band: str, blocks: Sequence[Block]) -> Data:
        own = results.split(blocks)
        in_description = " ".join(results.clauses(self.description, band))
        has_options = bool(own.options or self.shared)
        found = results.stated(own.paragraphs if blocks else in_description, band, has_options)
        if has_options and not found and blocks and in_description:
            found = results.stated(in_description, band, has_options)
        if not found and (own.options or (self.offered and band != "miss")):
            found = {"picks": 1, "optional": True}
            self.left_out.append(
                f"How many to pick in “{self.item.name}” is not clear. It allows one, or none."
            )
        words = fitted(joined(own.rest) or ("" if blocks else in_description), self.item.name, self.left_out)
        return {"text": capital(words), **found, "options": results.options_from(own.options)}


def _share(move: Data) -> None:
    """A list that several bands repeat is written once. Hold is spent on the list that comes with it."""
    found = [each for holder in (move, move.get("versus_pc", {})) for b in _BANDS if (each := holder.get(b))]
    move["options"] = move["options"] or next((each["options"] for each in found if each["options"]), [])
    for result in found:
        if result["options"] == move["options"]:
            result["options"] = []
    holds = any(effect["do"] == "hold" for each in found for effect in each.get("effects", ()))
    if holds and not any(each.get("picks") or each.get("all") for each in found):
        move["spend"], move["options"] = move["options"], []


def move_of(item: Document, rules: Rules, left_out: list[str]) -> Data:
    """Its keys may hold nothing. `loose.filled` leaves those out."""
    described = prose.blocks(item.system.get("description"))
    if described and loose.bare(described[0].text) == loose.bare(item.name):
        described = described[1:]
    texts = _texts_by_band(item, rules, left_out)
    roll = _roll(item, joined(described), rules, left_out)
    own, choices = results.split(described), results.split(prose.blocks(item.system.get("choices")))
    if not choices.options and len(choices.rest) > 1:  # Choices may be written one to a paragraph.
        lead = [block for block in choices.rest if block.text.endswith(":")]
        choices = results.Split(lead, [block.text for block in choices.rest if block not in lead])
    npc_part, pc_part = (part or [] for part in results.by_target(described))
    usually, for_pcs = results.split(npc_part), results.split(pc_part)
    only_for_pcs = {block.text for block in pc_part if block not in npc_part}
    reading = _Reading(
        item, usually.paragraphs, choices.options or own.options, bool(choices.options), left_out
    )
    reading_for_pcs = _Reading(item, for_pcs.paragraphs, choices.options or for_pcs.options, False, left_out)
    found, versus = Data(), Data()
    if "stat" in roll:
        for band in _BANDS if "advanced" in rules.bands.values() else _BANDS[:3]:
            usual, against_pc = results.by_target(texts.get(band, []), only_for_pcs)
            found[band] = reading.result(band, usual)
            if against_pc is not None or (not usual and results.clauses(for_pcs.paragraphs, band)):
                result = versus[band] = reading_for_pcs.result(band, against_pc or [])
                if not result["options"] and (result.get("picks") or result.get("all")):
                    result["options"] = results.options_from(reading_for_pcs.shared)
        if not found.get("advanced", {}).get("text"):
            found.pop("advanced", None)
    else:  # With no dice there are no bands, so whatever was written for them joins the text.
        texts[""] = [Block(joined(blocks)) for blocks in texts.values()]
        picks = results.stated(own.paragraphs, "", bool(reading.shared)).get("picks")
        found["strong"] = {"picks": picks, "options": []}
    # A list that nothing picks from stays in its sentence, unless it ends the text.
    is_used = any(each.get("picks") or each.get("all") or each.get("effects") for each in found.values())
    repeats = any([o["text"] for o in each["options"]] == own.options for each in found.values())
    is_taken = repeats or (not choices.options and (is_used or (described and described[-1].listed)))
    formula = [Block(f"Roll {roll.pop('rolls')}.")] if "rolls" in roll else []
    if uses := loose.number(item.system.get("uses")):
        formula.append(Block(f"Uses: {uses}."))
    # With one of two lists taken out, the other would seem to follow its heading.
    is_cut = is_taken and not (usually.options and for_pcs.options and usually.options != for_pcs.options)
    words = joined([*(own.rest if is_cut else described), *choices.rest, *texts.get("", []), *formula])
    move = {
        "name": loose.shortened(item.name), "text": fitted(words, item.name, left_out), **roll, **found,
        "versus_pc": {band: dict(each) for band, each in found.items()} | versus if versus else {},
        "options": results.options_from(choices.options or (own.options if is_taken else [])),
    }  # fmt: skip
    _share(move)
    return move

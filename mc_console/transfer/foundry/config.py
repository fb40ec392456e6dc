"""A sheet config: its dice, bands and stats."""

import re
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import tomli

from mc_console.transfer.foundry import documents, evaluated, loose
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_rules.core import limits
from mc_rules.core.dice import read_formula
from mc_rules.core.refusals import Refusal
from mc_rules.core.text_files import read_text
from mc_rules.core.words import fold
from mc_rules.sheet.field import RESERVED

_KEYS = {
    "rollFormula", "rollResults", "statToggle", "statToken", "statClock", "statClocks", "statShifting",
    "minMod", "maxMod", "rollShifting", "skipAttributeGrant", "character", "npc",
}  # fmt: skip
_SHEET_KEYS = ("stats", "attributesTop", "attributesLeft", "attributes", "moveTypes", "equipmentTypes")
_USUAL_BANDS = {
    "miss": ("failure", "fail", "miss"),
    "weak": ("partial", "partialsuccess", "weakhit", "weak", "mixed"),
    "strong": ("success", "fullsuccess", "stronghit", "strong", "hit"),
    "advanced": ("critical", "crit", "criticalsuccess", "advanced"),
}
USUAL_BANDS = {key: band for band, keys in _USUAL_BANDS.items() for key in keys}
_TOTALS = range(-99, 200)


def _as_pasted(text: str) -> str:
    """Configs are shared on web pages, and so come inside a code fence, or with spaces that do not break.

    A module's script may hold one between backticks.
    """
    quoted = [*re.split(r"^```\w* *$", text, flags=re.MULTILINE)[1::2], *text.split("`")[1:-1]]
    whole = (each for each in quoted if re.search(r"^\s*\[?rollResults\b(?!:)", each, re.MULTILINE))
    is_wrapped = "Hooks." in text or "```" in text
    return (next(whole, text) if is_wrapped else text).replace("\xa0", " ")


def _from_json(file: Path) -> tuple[Data, list[Document]]:
    words = read_text(file, limits.FOUNDRY_BYTES) if file.is_file() and file.suffix.lower() == ".json" else ""
    for value in documents.json_values(words, file):
        if config := evaluated.found_in(value):
            return evaluated.as_written(config), documents.in_text(words, file)
    documents.read(file, [])  # It says so if they are binary, or another system's.
    raise Refusal(f"{file} holds items or actors. Name the sheet config first, and this after it.")


def read_config(file: Path) -> tuple[Data, list[Document]]:
    """Returns a config in the shape of its TOML, and any items that were saved with it."""
    if file.is_dir() or file.suffix.lower() in (".json", ".jsonl", ".db", ".ldb"):
        return _from_json(file)
    try:
        config = tomli.loads(_as_pasted(read_text(file, limits.PACK_BYTES)))
    except (ValueError, RecursionError) as error:
        if file.suffix.lower() in (".js", ".mjs"):
            raise Refusal(
                f"{file} is a script with no TOML in it. Save its config with the macro in docs/foundry.md."
            ) from error
        raise Refusal(f"{file} is not valid TOML, so it is no Foundry PbtA sheet config: {error}.") from error
    if "game" in config and "rollResults" not in config:
        raise Refusal(f"{file} is a game or a pack for this program already, so it needs no converting.")
    if not ({"rollFormula", "rollResults"} & set(config) or loose.table(config, "character", "stats")):
        raise Refusal(f"{file} is not a Foundry PbtA sheet config: it has no rollFormula or rollResults.")
    if "character" not in config:  # The oldest configs have one sheet, at the top.
        config["character"] = {key: config.pop(key) for key in _SHEET_KEYS if key in config}
    return config, []


def note_unused(config: Data, left_out: list[str]) -> None:
    for key, given in config.items():
        if key not in _KEYS and {*_SHEET_KEYS, "baseType", "label"} & set(loose.table(given)):
            left_out.append(f"The actor type “{key}”: a game has sheets for PCs and threats only.")
        elif key not in _KEYS:
            left_out.append(f"The key “{key}”, which is no part of a sheet config.")
        elif key.startswith("stat"):
            for stray in sorted(_KEYS & set(loose.table(given))):
                left_out.append(f"“{stray}” is inside [{key}], where Foundry does not read it either.")
    if loose.number(loose.table(config, "statShifting").get("value")) not in (None, 1, -1):
        left_out.append("The size of a stat shift: `shift` moves each stat by 1.")


def small(value: object) -> int | None:
    """A number in the range of a stat or a modifier."""
    number = loose.number(value)
    return None if number is None else max(-99, min(number, 99))


def rolls_of(config: Data, left_out: list[str]) -> Data:
    dice = loose.line(config.get("rollFormula")).replace(" ", "").lower()
    if not read_formula(dice):
        left_out.append(f"The roll formula “{dice[:40]}” is not plain dice, so the game rolls 2d6.")
        dice = "2d6"
    cap = {end: n for end in ("min", "max") if (n := small(config.get(f"{end}Mod"))) is not None}
    if cap.get("min", -99) > cap.get("max", 99):
        left_out.append("The cap on modifiers: minMod is above maxMod.")
        cap = {}
    return {"dice": dice, "cap": cap}


def stats_of(config: Data, left_out: list[str]) -> Data:
    stats = Data()
    for key, given in loose.table(config, "character", "stats").items():
        if (word := loose.bare(key)) in ("ask", "prompt", "formula"):
            left_out.append(f"The stat “{key}”, which Foundry drops too.")
        else:
            name = loose.line(loose.table(given).get("label", given)) or loose.spaced(key) or "Stat"
            name, usual = loose.shortened(name), small(loose.table(given).get("value"))
            free = loose.unused(loose.key_for(word, "stat"), {*stats, *RESERVED})
            stats[free] = {"name": name, "default": usual} if usual else name
    if (token := config.get("statToken")) and "token" not in stats:
        given = {"default": 0, "min": 0, "max": 1} | (loose.table(token) or {"max": token})
        least, usual, most = (small(given[key]) or 0 for key in ("min", "default", "max"))
        stats["token"] = {
            "name": "Token",
            "default": usual,
            "min": min(least, usual),
            "max": max(most, usual, 1),
        }
    if loose.table(config, "npc", "stats"):
        left_out.append("The stats of NPCs, since only PCs roll.")
    return stats


class _Span(NamedTuple):
    key: str
    start: int
    end: int


def _totals(written: str) -> range:
    if not (found := re.fullmatch(r"([0-9]{1,3})(?:(\+)|-([0-9]{1,3})?)", fold(written).replace(" ", ""))):
        return range(0)
    if found[2] or found[3]:
        return range(int(found[1]), int(found[3]) + 1 if found[3] else _TOTALS.stop)
    return range(_TOTALS.start, int(found[1]) + 1)


def _completed(ranges: dict[str, str]) -> dict[str, str]:
    """Foundry drops a range such as "10" or "-6", though its first config had one. The meaning is plain."""
    ranges = {key: re.sub(r"^(?:-|<=|≤) ?([0-9]{1,3})$", r"\1-", written) for key, written in ranges.items()}
    firsts = {key: int(n[0]) for key, written in ranges.items() if (n := re.match(r"[0-9]{1,3}", written))}
    for key, first in firsts.items():
        if ranges[key] == str(first):
            is_top, is_bottom = first == max(firsts.values()), first == min(firsts.values())
            ranges[key] += "+" if is_top else "-" if is_bottom else f"-{first}"
    return ranges


def _spans(results: Data, left_out: list[str]) -> list[_Span]:
    """From low totals to high. Where ranges overlap the first wins, as it does in Foundry."""
    ranges = {key: loose.line(loose.table(given).get("range")) for key, given in results.items()}
    totals = {key: _totals(written) for key, written in _completed(ranges).items()}
    spans: list[_Span] = []
    for key, run in groupby(_TOTALS, lambda n: next((key for key in totals if n in totals[key]), None)):
        numbers = list(run)
        if key is not None and all(key != span.key for span in spans):
            spans.append(_Span(key, numbers[0], numbers[-1]))
        elif spans:
            said = f"{numbers[0]} and up" if numbers[-1] == _TOTALS[-1] else f"{numbers[0]} to {numbers[-1]}"
            left_out.append(f"Totals of {said} have no result of their own. They count as “{spans[-1].key}”.")
    for key, written in ranges.items():
        if written and all(key != span.key for span in spans):
            left_out.append(f"The result “{key}”: no total falls in its range, “{written[:20]}”.")
    return spans


def _places(spans: list[_Span]) -> dict[str, int]:
    """Which spans are the hits. The usual totals decide, then the usual keys, and then the order."""
    starts, keys = [span.start for span in spans], [USUAL_BANDS.get(loose.bare(span.key)) for span in spans]
    if 7 in starts and 10 in starts:
        weak, strong = starts.index(7), starts.index(10)
    elif "weak" in keys[1:] and "strong" in keys[keys.index("weak", 1) :]:
        weak = keys.index("weak", 1)
        strong = keys.index("strong", weak)
    elif len(spans) == 2:
        return {"miss": 0, "strong": 1}
    else:
        weak = max(1, (len(spans) - 1) // 2)
        strong = weak + 1
    places = {"miss": weak - 1, "weak": weak, "strong": strong, "advanced": strong + 1}
    return {band: place for band, place in places.items() if 0 <= place < len(spans)}


def bands_of(config: Data, left_out: list[str]) -> tuple[Data, dict[str, str]]:
    """The game's bands, and the band that each of Foundry's keys stands for."""
    results = loose.table(config, "rollResults")
    if len(spans := _spans(results, left_out)) < 2:
        left_out.append("The config has fewer than two results, so the game has miss, 7-9 and 10+.")
        return {"weak": 7, "strong": 10}, {k: band for k, band in USUAL_BANDS.items() if band != "advanced"}
    named = {place: band for band, place in _places(spans).items()}
    bands, meanings = Data(), dict[str, str]()
    for place, (key, start, end) in enumerate(spans):
        band = named.get(place) or loose.unused(loose.key_for(key, "band"), {*bands, *_USUAL_BANDS})
        ends = {} if band == "miss" or start == _TOTALS.start else {"from": start}
        if place not in named and place < len(spans) - 1:
            ends["to"] = end
        name = loose.shortened(loose.line(loose.table(results, key).get("label")))
        bands[band], meanings[loose.bare(key)] = ends | {"name": name or loose.spaced(band)}, band
    bands.setdefault("weak", False)
    return bands, {key: band for key, band in USUAL_BANDS.items() if bands.get(band)} | meanings

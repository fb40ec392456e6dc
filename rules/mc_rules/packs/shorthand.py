"""The short ways to write an entry, spelled out before the entry is checked."""

import re
from collections.abc import Iterable
from typing import Any

from mc_rules.core.words import slug

Raw = dict[str, Any]

_RESULTS = ("strong", "weak", "miss", "advanced")
_FIELD_SECTIONS = ("fields", "threat_fields", "pools")


def tables(section: object) -> list[Raw]:
    """Returns the entries of a table or a list that are tables. Checking complains of the rest."""
    if isinstance(section, dict):
        section = list(section.values())
    return [entry for entry in section if isinstance(entry, dict)] if isinstance(section, list) else []


def tables_by_id(section: object) -> dict[str, Raw]:
    if not isinstance(section, dict):
        return {}
    return {key: entry for key, entry in section.items() if isinstance(entry, dict)}


def as_tables(section: object, key: str) -> None:
    """Turns each entry that is only a text into a table with that text under `key`."""
    if isinstance(section, dict):
        section.update({name: {key: entry} for name, entry in section.items() if isinstance(entry, str)})
    elif isinstance(section, list):
        section[:] = [{key: entry} if isinstance(entry, str) else entry for entry in section]


def as_lists(entry: Raw, keys: Iterable[str]) -> None:
    entry.update({key: [entry[key]] for key in keys if isinstance(entry.get(key), str | dict)})


def name_entries(section: object, known: object = None) -> None:
    """Names each new entry after its id, unless it has a name."""
    for key, entry in tables_by_id(section).items():
        if not (isinstance(known, dict) and key in known):
            entry.setdefault("name", re.sub("[-_]", " ", key).capitalize())


def give_words(options: object) -> None:
    """Gives each option that has no word the longest in its text that no other option has."""
    as_tables(options, "text")
    taken = [option.get("word") for option in tables(options)]
    for place, option in enumerate(tables(options), 1):
        if "word" not in option:
            words = [
                w for w in re.findall(r"[^\W\d_]{3,30}", slug(str(option.get("text")))) if w not in taken
            ]
            option["word"] = max(words, key=len, default=f"option-{place}")
            taken.append(option["word"])


def _field(field: Raw) -> None:
    as_lists(field, ("playbooks", "moves", "stats", "thresholds"))
    as_tables(field.get("options"), "name")
    for option in tables(field.get("options")):
        option.setdefault("id", slug(str(option.get("name")))[:60])
        as_lists(option, ("moves", "stats"))
    for threshold in tables(field.get("thresholds")):
        as_lists(threshold, ("effects",))


def _move(move: Raw) -> None:
    as_lists(move, ("plus", "minus"))
    if isinstance(cost := move.get("costs"), str):
        move["costs"] = {cost: 1}
    move.update({band: {"text": move[band]} for band in _RESULTS if isinstance(move.get(band), str)})
    results = tables([move.get(band) for band in _RESULTS])
    for options in (move.get("options"), move.get("spend"), *(each.get("options") for each in results)):
        give_words(options)


def spell_out(raw: Raw, known: Raw) -> None:
    """Changes `raw` in place. `known` is what the earlier packs hold."""
    for section in _FIELD_SECTIONS:
        if isinstance(fields := raw.get(section), dict):
            as_tables(fields, "type")
        name_entries(fields, known.get(section))
        for field in tables(fields):
            _field(field)
    as_tables(raw.get("conditions"), "text")
    name_entries(raw.get("conditions"), known.get("conditions"))
    for condition in tables(raw.get("conditions")):
        as_lists(condition, ("moves", "stats"))
    for section in ("npcs", "places", "clues"):
        as_tables(raw.get(section), "text")
        name_entries(raw.get(section), known.get(section))
        for entry in tables(raw.get(section)):
            as_lists(entry, ("stakes", "notes"))
    if isinstance(listed := raw.get("tables"), dict):
        listed.update({key: {"entries": each} for key, each in listed.items() if isinstance(each, list)})
        name_entries(listed, known.get("tables"))
    for shifts in tables([raw.get("shifts")]):
        as_lists(shifts, ("past_limit",))
    for rolls in tables([raw.get("rolls")]):
        as_lists(rolls, ("lift",))
    for move in tables(raw.get("moves")):
        _move(move)
    for session in tables([raw.get("session")]):
        for step in (*tables(session.get("start")), *tables(session.get("end"))):
            as_lists(step, ("fields",))
            give_words(step.get("questions"))

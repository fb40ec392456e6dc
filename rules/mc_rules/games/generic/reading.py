"""From a game file to a `Game`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from mc_content import GAMES
from mc_rules.core.refusals import PackError
from mc_rules.core.words import clean, slug
from mc_rules.games.generic.charter import About, Charter
from mc_rules.games.generic.game import GenericGame
from mc_rules.games.generic.harm.format import HarmContent
from mc_rules.games.generic.harm.game import HarmGame
from mc_rules.packs import other_words, shorthand
from mc_rules.packs.checking import Mistake
from mc_rules.packs.loading import load_packs, parsed
from mc_rules.packs.salvaging import Salvage, names_in
from mc_rules.packs.shorthand import Raw, tables

_USUAL_STARTS = {"weak": 7, "strong": 10, "advanced": 12}


def is_game(raw: Raw) -> bool:
    """Says whether a file is a game, with a `[game]` table. A pack has `game = "ID"` or nothing."""
    return isinstance(raw.get("game"), dict)


@lru_cache(maxsize=2)  # Starting a campaign reads its game, and so does opening it.
def read_game(text: str, name: str) -> GenericGame:
    """Returns the game that a text declares, or raises `PackError`. `name` is what that calls the file."""
    raw = parsed(text, Path(name), HarmContent)
    if not is_game(raw):
        raise PackError([f'{name}: this is not a game file. One starts with [game] and then name = "…".'])
    known = [*Charter.model_fields, *HarmContent.model_fields]
    mistakes = [(key, other_words.unknown(key, known, "a key here")) for key in raw if key not in known]
    lost = names_in([value for key, value in raw.items() if key not in known])
    raw = {key: value for key, value in raw.items() if key in known}
    own = _take_charter(raw)
    charter = _charter(own, mistakes, lost)
    stats = own.get("stats", {})
    if isinstance(stats, dict):
        worked = [key for key, stat in shorthand.tables_by_id(stats).items() if "amount" in stat]
        mistakes += _spell_out_content(raw, [key for key in stats if key not in worked])
    game = HarmGame(charter, _id_of(charter))
    game.source = Path(name), {**raw, "game": game.id, "name": game.name}
    found = [clean(f"{name}: {where}: {what}") for where, what in mistakes]
    try:
        game.checked = load_packs(game, lost=lost) if isinstance(stats, dict) else None
    except PackError as error:
        found += error.mistakes
    if found:
        raise PackError(found)
    return game


def _take_charter(raw: Raw) -> Raw:
    """Takes the sections that only a game has out of `raw`, which then holds what any pack could."""
    # In TOML a bare key belongs to the table above it, and [game] usually comes first.
    if "mc_moves" in raw["game"]:
        raw["mc_moves"] = raw["game"].pop("mc_moves")
    own = {key: raw.pop(key) for key in Charter.model_fields if key in raw}
    for rolls in tables([own.get("rolls")]):  # A pack may change what pays for a lift, so that is content.
        raw["rolls"] = {"lift": rolls.pop("lift", [])}
    _spell_out_charter(own)
    return own


def _charter(own: Raw, mistakes: list[Mistake], lost: set[str]) -> Charter:
    """Returns as much of the charter as is sound, so that the rest of the file can be checked against it.

    What is wrong is added to `mistakes`, and any name that was in what had to be left out, to `lost`.
    """
    salvage = Salvage(Charter, own)
    mistakes += salvage.mistakes
    blank = Charter(game=About(name="Game"))
    if salvage.value is None:
        salvage = Salvage(Charter, own | {"game": {"name": blank.game.name}})
    lost |= salvage.lost
    charter = salvage.value or blank
    if faults := list(charter.faults()):
        mistakes += [each for each in faults if not salvage.is_echo(each)]
        # No game can be made with bad dice or bands, but the bands' effects are still to be checked.
        usual = {
            key: band.model_copy(update={"start": _USUAL_STARTS.get(key)})
            for key, band in charter.bands.items()
        }
        return charter.model_copy(update={"rolls": blank.rolls, "bands": usual})
    return charter


def _id_of(charter: Charter) -> str:
    key = slug(charter.game.id or charter.game.name)[:50] or "game"
    return f"{key}-homebrew" if key in GAMES else key


def _as_limits(table: object, key: str) -> None:
    if isinstance(table, dict) and isinstance(pair := table.get(key), list) and len(pair) == 2:
        table[key] = {"min": pair[0], "max": pair[1]}


def _band(key: str, given: Any) -> Any:
    """Spells out a band that is given as true or false, as its first total, as "7-9", or as its name."""
    usual = {"from": _USUAL_STARTS[key]} if key in _USUAL_STARTS else {}
    if isinstance(given, bool):
        return usual if given else {}
    if isinstance(given, int):
        return {"from": given}
    if isinstance(given, str):
        totals = re.fullmatch(r"(\d{1,3})(?:\+|[-–]\d+)?", given)
        return {"from": int(totals[1])} if totals and key != "miss" else usual | {"name": given}
    return usual | given if isinstance(given, dict) else given


def _spell_out_charter(own: Raw) -> None:
    if isinstance(names := own.get("stats"), list) and all(isinstance(each, str) for each in names):
        own["stats"] = {slug(each): each for each in names}
    shorthand.as_tables(own.get("stats"), "name")
    shorthand.name_entries(own.get("stats"))
    _as_limits(own["game"], "stat_limits")
    _as_limits(own.get("rolls"), "cap")
    if isinstance(bands := own.get("bands"), dict):
        own["bands"] = {key: _band(key, given) for key, given in bands.items()}


def _spell_out_stat_lines(playbook: Raw, stats: list[str]) -> bool:
    """Gives each stat line its stats' ids. Returns whether every line had a number for each stat."""
    if not isinstance(lines := playbook.get("stats"), list):
        return True
    if lines and isinstance(lines[0], int):
        lines = [lines]
    playbook["stats"] = [
        dict(zip(stats, each, strict=False)) if isinstance(each, list) else each for each in lines
    ]
    return all(len(each) == len(stats) for each in lines if isinstance(each, list))


def _spell_out_content(raw: Raw, stats: list[str]) -> Iterator[Mistake]:
    """Spells out the short forms of a game file, and yields whatever is wrong with them."""
    for section in ("moves", "playbooks", "threats", "terms", "switches"):
        shorthand.name_entries(raw.get(section))
    in_playbooks = set()
    for key, playbook in shorthand.tables_by_id(raw.get("playbooks")).items():
        shorthand.as_lists(playbook, ("stats", "fixed", "moves", "gear"))
        shorthand.as_tables(playbook.get("advances"), "text")
        if not _spell_out_stat_lines(playbook, stats):
            yield f"playbooks.{key}.stats", f"a stat line has {len(stats)} numbers: {', '.join(stats)}."
        for moves in (playbook.get("fixed"), playbook.get("moves")):
            if isinstance(moves, list):
                in_playbooks |= {str(move).lower() for move in moves}
    for experience in tables([raw.get("experience")]):
        shorthand.as_tables(experience.get("advances"), "text")
    for key, move in shorthand.tables_by_id(raw.get("moves")).items():
        move.setdefault("group", "playbook" if key in in_playbooks else "basic")

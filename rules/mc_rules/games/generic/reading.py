"""From a game file to a `Game`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mc_content import GAMES
from mc_rules.core.refusals import PackError
from mc_rules.core.words import clean, slug
from mc_rules.games.generic.charter import About, Charter
from mc_rules.games.generic.format import GameContent
from mc_rules.games.generic.game import GenericGame
from mc_rules.packs import other_words, shorthand
from mc_rules.packs.checking import Mistake, explain
from mc_rules.packs.loading import load_packs, parsed
from mc_rules.packs.shorthand import Raw, tables

_USUAL_STARTS = {"weak": 7, "strong": 10, "advanced": 12}


def is_game(raw: Raw) -> bool:
    """A game file has a `[game]` table, where a pack has `game = "ID"` or nothing."""
    return isinstance(raw.get("game"), dict)


@lru_cache(maxsize=2)  # Starting a campaign reads its game, and so does opening it.
def read_game(text: str, name: str) -> GenericGame:
    """The game that a file's text declares, checked whole. `name` is what a `PackError` calls the file."""
    raw = parsed(text, Path(name), GameContent)
    if not is_game(raw):
        raise PackError([f'{name}: this is not a game file. One starts with [game] and then name = "…".'])
    known = [*Charter.model_fields, *GameContent.model_fields]
    mistakes = [(key, other_words.unknown(key, known, "a key here")) for key in raw if key not in known]
    raw = {key: value for key, value in raw.items() if key in known}
    # In TOML a bare key belongs to the table above it, and [game] usually comes first.
    if "mc_moves" in raw["game"]:
        raw["mc_moves"] = raw["game"].pop("mc_moves")
    own = {key: raw.pop(key) for key in Charter.model_fields if key in raw}
    for rolls in tables([own.get("rolls")]):  # A pack may change what pays for a lift, so that is content.
        raw["rolls"] = {"lift": rolls.pop("lift", [])}
    _spell_out_charter(own)
    charter = _charter(own, mistakes)
    stats = own.get("stats", {})
    if isinstance(stats, dict):
        mistakes += _spell_out_content(raw, list(stats))
    game = GenericGame(charter, _id_of(charter))
    game.source = Path(name), {**raw, "game": game.id, "name": game.name}
    found = [clean(f"{name}: {where}: {what}") for where, what in mistakes]
    try:
        # One run names as many mistakes as it can. References would only echo those already found.
        game.checked = load_packs(game, references=not found) if isinstance(stats, dict) else None
    except PackError as error:
        found += error.mistakes
    if found:
        raise PackError(found)
    return game


def _charter(own: Raw, mistakes: list[Mistake]) -> Charter:
    """Adds its mistakes to `mistakes`. With any, a blank charter stands in, so that the rest is checked."""
    try:
        charter = Charter.model_validate(own)
        faults = list(charter.faults())
    except ValidationError as error:
        faults = list(explain(error, Charter, own))
    mistakes += faults
    return Charter(game=About(name="Game")) if faults else charter


def _id_of(charter: Charter) -> str:
    key = slug(charter.game.id or charter.game.name)[:50] or "game"
    return f"{key}-homebrew" if key in GAMES else key


def _as_limits(table: object, key: str) -> None:
    if isinstance(table, dict) and isinstance(pair := table.get(key), list) and len(pair) == 2:
        table[key] = {"min": pair[0], "max": pair[1]}


def _band(key: str, given: Any) -> Any:
    if given is False:
        return {}
    if (
        isinstance(given, str)
        and (start := re.fullmatch(r"(\d{1,3})(?:\+|[-–]\d+)?", given))
        and key != "miss"
    ):
        given = int(start[1])
    if given is True or isinstance(given, str):
        given = {} if given is True else {"name": given}
    usual = {"from": _USUAL_STARTS[key]} if key in _USUAL_STARTS else {}
    return {"from": given} if isinstance(given, int) else usual | given if isinstance(given, dict) else given


def _spell_out_charter(own: Raw) -> None:
    if isinstance(names := own.get("stats"), list) and all(isinstance(each, str) for each in names):
        own["stats"] = {slug(each): each for each in names}
    shorthand.as_tables(own.get("stats"), "name")
    shorthand.name_entries(own.get("stats"))
    _as_limits(own["game"], "stat_limits")
    _as_limits(own.get("rolls"), "cap")
    if isinstance(bands := own.get("bands"), dict):
        own["bands"] = {key: _band(key, given) for key, given in bands.items()}


def _spell_out_content(raw: Raw, stats: list[str]) -> Iterator[tuple[str, str]]:
    """Also yields what is wrong with the short forms themselves."""
    for section in ("moves", "playbooks", "threats", "terms", "switches"):
        shorthand.name_entries(raw.get(section))
    for key, playbook in raw["playbooks"].items() if isinstance(raw.get("playbooks"), dict) else ():
        if not isinstance(playbook, dict):
            continue
        shorthand.as_lists(playbook, ("stats", "fixed", "moves", "gear"))
        if isinstance(lines := playbook.get("stats"), list):
            lines = [lines] if lines and isinstance(lines[0], int) else lines
            if any(isinstance(line, list) and len(line) != len(stats) for line in lines):
                yield f"playbooks.{key}.stats", f"a stat line has {len(stats)} numbers: {', '.join(stats)}."
            playbook["stats"] = [
                dict(zip(stats, n, strict=False)) if isinstance(n, list) else n for n in lines
            ]
    for holder in (*tables(raw.get("playbooks")), *tables([raw.get("experience")])):
        shorthand.as_tables(holder.get("advances"), "text")
    lists = (book.get(key) for book in tables(raw.get("playbooks")) for key in ("fixed", "moves"))
    in_playbooks = {str(move).lower() for each in lists if isinstance(each, list) for move in each}
    for key, move in raw["moves"].items() if isinstance(raw.get("moves"), dict) else ():
        if isinstance(move, dict):
            move.setdefault("group", "playbook" if key in in_playbooks else "basic")

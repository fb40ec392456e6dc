"""Making a campaign from a JSON export."""

import json
from pathlib import Path
from typing import Any

from mc_console.store import schema
from mc_console.store.changes import lean
from mc_console.store.homebrew import Copy
from mc_console.store.log import row_of
from mc_console.store.meetings import Meetings
from mc_console.store.save import create
from mc_console.store.versions import as_json
from mc_console.store.whole import PROGRAM, EntryRecord, verified
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.entities import CAMPAIGN_ID, Campaign, Entity
from mc_rules.core.text_files import read_text
from mc_rules.core.words import clean

_DEEPEST = 30


def _cleaned(value: Any, depth: int = 0) -> Any:
    """Cleans every text in the data as a typed line is cleaned, since the file may have been edited."""
    if depth > _DEEPEST:
        raise RecursionError
    if isinstance(value, str):
        return value if value.isascii() and value.isprintable() else "\n".join(map(clean, value.split("\n")))
    if isinstance(value, list):
        return [_cleaned(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {_cleaned(key): _cleaned(item, depth + 1) for key, item in value.items()}
    return value


def _read(file: Path) -> dict[str, Any]:
    try:
        data = _cleaned(json.loads(read_text(file, limits.IMPORT_BYTES)))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(
            f"{file} is not valid JSON: {error.msg.lower().removesuffix(' at')} at {where}."
        ) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{file} is not an export: it nests too deeply, or holds a vast number.") from error
    if not isinstance(data, dict) or data.get("program") != PROGRAM:
        raise Refusal(f"{file} is not an export. Make one with: mc-console export SAVE --format json")
    if (found := data.get("format")) not in range(1, schema.FORMAT + 1):
        message = f"{file} is in format {str(found)[:20]}, and this version imports up to {schema.FORMAT}."
        raise Refusal(f"{message} Import it with the version that wrote it.")
    return data


def _record_who_was_met(entities: dict[int, Entity], log: list[EntryRecord]) -> None:
    meetings = Meetings((each.stored_as, lean(each)) for each in entities.values())
    for each in log:
        if each.status != schema.ABANDONED:
            changes = meetings.follow(each.number, each.session, each.status, each.events, each.changes or ())
            each.changes = None if each.changes is None else changes
    for id_, fields in meetings.standing.items():
        entities[id_] = type(entities[id_]).model_validate(lean(entities[id_]) | fields)


def import_campaign(file: Path, path: Path) -> Campaign:
    data = _read(file)
    try:
        entities, log = verified(data)
    except Refusal as problem:
        raise Refusal(f"{file} cannot be imported: {problem}.") from problem
    if data["format"] == 1:
        _record_who_was_met(entities, log)
    rows = [
        row_of(each.entry, each.status, each.changes)
        | {"replaced": as_json(each.replaced) if each.replaced else None}
        for each in log
    ]
    create(path, entities.values(), rows, map(Copy.model_validate, data.get("homebrew", ())))
    campaign = entities[CAMPAIGN_ID]
    assert isinstance(campaign, Campaign)
    return campaign

"""Making a campaign from a JSON export."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

import msgspec

from mc_console import progress
from mc_console.store import schema
from mc_console.store.changes import FieldChange, compact, lean
from mc_console.store.diaries import DiaryNote
from mc_console.store.homebrew import Copy
from mc_console.store.log import row_of
from mc_console.store.packed import Packed
from mc_console.store.save import create
from mc_console.store.upgrading import old_diaries
from mc_console.store.upgrading.meetings import Meetings
from mc_console.store.upgrading.record import Upgrade
from mc_console.store.versions import as_json
from mc_console.store.whole import PROGRAM, EntryRecord, verified
from mc_console.transfer.sources import not_json
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.entities import CAMPAIGN_ID, Campaign, Entity
from mc_rules.core.story import DiaryEntry
from mc_rules.core.text_files import read_utf8
from mc_rules.core.words import clean

_DEEPEST = 30
_TOO_MUCH = "is not an export: it nests too deeply, or holds a vast number."
_NO_EXPORT = "is not an export. Make one with: mc-console export SAVE --format json"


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


def _cleaned_entry(entry: msgspec.Raw) -> msgspec.Raw | bytes:
    """Returns an entry's cleaned text. Nearly all are clean already, and then take no room of their own."""
    data = json.loads(bytes(entry))
    cleaned = _cleaned(data)
    return entry if cleaned == data else compact(cleaned).encode()


def _parts(text: bytes) -> dict[str, Any]:
    """The file's data. Its log stays as text, since that can be too long to read all at once."""
    parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    data = {key: _cleaned(json.loads(bytes(part))) for key, part in parts.items() if key != "log"}
    if "log" in parts:
        entries = msgspec.json.decode(parts["log"], type=list[msgspec.Raw])
        unread = progress.counted(entries, len(entries), "reading")
        log = [_cleaned_entry(entry) for entry in unread]
        data["log"] = Packed(len(log), lambda place: json.loads(bytes(log[place])))
    return data


def _fault_in(text: bytes, found: msgspec.DecodeError) -> str:
    """What is wrong with a file that `_parts` could not read. Only `json` gives the line."""
    try:
        json.loads(text.decode())
    except json.JSONDecodeError as error:
        return not_json(error)
    except (ValueError, RecursionError):
        return _TOO_MUCH
    if isinstance(found, msgspec.ValidationError):
        return _NO_EXPORT
    return f"is not valid JSON: {str(found).removeprefix('JSON is malformed: ')}."


def _read(file: Path) -> dict[str, Any]:
    text = read_utf8(file, limits.IMPORT_BYTES)
    try:
        data = _parts(text)
    except msgspec.DecodeError as error:
        raise Refusal(f"{file} {_fault_in(text, error)}") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{file} {_TOO_MUCH}") from error
    if data.get("program") != PROGRAM:
        raise Refusal(f"{file} {_NO_EXPORT}")
    if not isinstance(found := data.get("format"), int):
        raise Refusal(f"{file} cannot be imported: its format should be a whole number, with no quotes.")
    if found not in range(1, schema.FORMAT + 1):
        message = f"{file} is in format {str(found)[:20]}, and this version imports up to {schema.FORMAT}."
        raise Refusal(f"{message} Import it with the version that wrote it.")
    return data


def _record_who_was_met(
    entities: dict[int, Entity], log: Sequence[EntryRecord]
) -> dict[int, list[FieldChange]]:
    """Marks in `entities` whoever was met, and returns the new changes of each entry with a meeting."""
    meetings, with_meetings = Meetings((each.stored_as, lean(each)) for each in entities.values()), {}
    for each in log:
        if each.status != schema.ABANDONED:
            changes = meetings.follow(each.number, each.session, each.status, each.events, each.changes or ())
            if each.changes not in (None, changes):
                with_meetings[each.number] = changes
    for id_, fields in meetings.standing.items():
        entities[id_] = type(entities[id_]).model_validate(lean(entities[id_]) | fields)
    return with_meetings


def _with_facts_and_audiences(
    entities: dict[int, Entity], log: Sequence[EntryRecord]
) -> Iterator[EntryRecord]:
    upgrading = Upgrade((each.stored_as, lean(each)) for each in entities.values())
    for each in log:
        old = each.model_dump(mode="json", exclude_defaults=True)
        upgraded = upgrading.entry(old, stands=each.status == schema.STANDING)
        yield EntryRecord.model_validate(old_diaries.without_notes(upgraded))


def _take_out_notes(entities: dict[int, Entity], log: Sequence[EntryRecord]) -> list[DiaryNote]:
    """Returns the players' notes of an old export, and removes them from `entities`."""
    ids = [id_ for id_, each in entities.items() if isinstance(each, DiaryEntry)]
    latest = list(takewhile(lambda entry: entry.status != schema.STANDING, reversed(log)))
    undone = [each.changes or () for each in reversed(latest) if each.status == schema.UNDONE and each.sender]
    return old_diaries.notes([lean(entities.pop(id_)) for id_ in ids], undone)


def import_campaign(file: Path, path: Path) -> Campaign:
    data = _read(file)
    try:
        entities, log = verified(data)
    except Refusal as problem:
        raise Refusal(f"{file} cannot be imported: {problem}.") from problem
    with_meetings = _record_who_was_met(entities, log) if data["format"] == 1 else {}
    entries: Iterable[EntryRecord] = log
    notes = [DiaryNote.model_validate(each) for each in data.get("diaries", ())]
    if data["format"] < 3:
        notes = _take_out_notes(entities, log)
        entries = _with_facts_and_audiences(entities, log)
    rows = (
        row_of(each.entry, each.status, with_meetings.get(each.number, each.changes))
        | {"replaced": as_json(each.replaced) if each.replaced else None}
        for each in progress.counted(entries, len(log), "saving")
    )
    create(path, entities.values(), rows, map(Copy.model_validate, data.get("homebrew", ())), notes)
    campaign = entities[CAMPAIGN_ID]
    assert isinstance(campaign, Campaign)
    return campaign

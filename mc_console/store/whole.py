"""A whole campaign as plain data, and whether it holds together. Export, import and `check` share it."""

import json
import pickle
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, Literal

from pydantic import SkipValidation, ValidationError
from sqlmodel import col, select

from mc_console import progress
from mc_console.store import schema
from mc_console.store.changes import Kinds, applied
from mc_console.store.database import Database
from mc_console.store.diaries import DiaryNote, notes_in
from mc_console.store.errors import damaged
from mc_console.store.homebrew import Copy, copies_in, game_in
from mc_console.store.packed import Packed
from mc_console.store.schema import STANDING, UNDONE, EntityRow, EntryRow
from mc_console.store.versions import AS_JSON, Version
from mc_content import GAMES
from mc_rules.core.business import Business
from mc_rules.core.entities import CAMPAIGN_ID, Campaign, Character, Entity, Model, Named, Someone
from mc_rules.core.game import Game
from mc_rules.core.refusals import PackError, Refusal
from mc_rules.core.story import Discovery, Note, Thing
from mc_rules.core.words import caseless
from mc_rules.games import load_game

PROGRAM = "mc-console"


class Record(Model):
    stored_as: str
    data: dict[str, Any]


class EntryRecord(Version):
    status: Literal["standing", "undone", "abandoned"]
    replaced: list[Version] | None = None


class Whole(Model):
    program: str
    format: int
    entities: list[Record]
    log: SkipValidation[Sequence[Any]]
    """The entries, each checked as an `EntryRecord` only in its turn, since a long log would fill memory."""
    homebrew: tuple[Copy, ...] = ()
    diaries: tuple[DiaryNote, ...] = ()


def read_whole(database: Database) -> dict[str, Any]:
    """The save as data in the shape of `Whole`. One transaction reads it, so play can go on meanwhile."""
    names = tuple(EntryRecord.model_fields)
    columns = [getattr(EntryRow, name) for name in names]
    with database.reading() as session:
        records = session.exec(select(EntityRow.stored_as, EntityRow.data).order_by(col(EntityRow.id))).all()
        found = session.connection().execute(select(*columns).order_by(col(EntryRow.number)))
        rows = [pickle.dumps(tuple(row)) for row in found]  # As objects they would take twice the room.

    def parsed(text: str | None, what: str) -> Any:
        try:
            return None if text is None else json.loads(text)
        except (ValueError, TypeError) as error:
            raise damaged(database.path, f"{what} cannot be read") from error

    def record(place: int) -> dict[str, Any]:
        entry = dict(zip(names, pickle.loads(rows[place]), strict=True))
        return entry | {key: parsed(entry[key], f"log entry {entry['number']}") for key in AS_JSON}

    entities = [{"stored_as": kind, "data": parsed(data, f"a {kind}")} for kind, data in records]
    log = Packed(len(rows), record)
    copies = [each.model_dump() for each in copies_in(database).values()]
    return {
        "program": PROGRAM,
        "format": schema.FORMAT,
        "entities": entities,
        "log": log,
        "homebrew": copies,
        "diaries": [note.model_dump() for note in notes_in(database)],
    }


def _explained(error: ValidationError, start: str = "") -> Refusal:
    first = error.errors()[0]
    where = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in first["loc"])
    return Refusal(f"{(start + where).lstrip('.')}: {first['msg'].lower()}")


def verified(data: object) -> tuple[dict[int, Entity], Sequence[EntryRecord]]:
    """The entities and the log, or a `Refusal` that says what is wrong and where."""
    try:
        whole = Whole.model_validate(data)
    except ValidationError as error:
        raise _explained(error) from error
    campaigns = [record for record in whole.entities if record.stored_as == Campaign.stored_as]
    if len(campaigns) != 1:
        raise Refusal(f"it has {len(campaigns)} campaign records, and needs one")
    if len({note.id for note in whole.diaries}) < len(whole.diaries):
        raise Refusal("diaries: two notes have the same id")
    kinds = _game(campaigns[0].data, whole.homebrew).stored
    entities = _entities(whole.entities, kinds)
    log = Packed(len(whole.log), lambda place: _entry(whole.log[place], place))
    if problems := [*_broken_links(entities, len(log)), *_disorder(log)]:
        raise Refusal(problems[0])
    newest_first = progress.counted(reversed(log), len(log), "checking undo")
    _turn(entities, (entry for entry in newest_first if entry.status == STANDING), kinds)
    since_last_standing = takewhile(lambda entry: entry.status != STANDING, reversed(log))
    _turn(entities, [entry for entry in since_last_standing if entry.status == UNDONE][::-1], kinds)
    return entities, log


def _entry(data: object, place: int) -> EntryRecord:
    try:
        return EntryRecord.model_validate(data)
    except ValidationError as error:
        raise _explained(error, f"log[{place + 1}]") from error


def _game(campaign: Mapping[str, Any], copies: Sequence[Copy]) -> Game:
    if file := campaign.get("game_file"):
        if not (copy := next((each for each in copies if each.path == file), None)):
            raise Refusal("it has no copy of its game file")
        try:
            return game_in(copy.source)
        except PackError as error:
            raise Refusal(f"its copy of the game is broken: {error.mistakes[0].rstrip('.')}") from error
    if (game := str(campaign.get("game"))) not in GAMES:
        raise Refusal(f"its game, “{game[:40]}”, is not one that this version has")
    return load_game(game)


def _entities(records: Sequence[Record], kinds: Kinds) -> dict[int, Entity]:
    entities: dict[int, Entity] = {}
    for place, record in enumerate(records, 1):
        if record.stored_as not in kinds:
            raise Refusal(f"entities[{place}]: this game has no “{record.stored_as[:40]}”")
        try:
            entity = kinds[record.stored_as].model_validate(record.data)
        except ValidationError as error:
            raise _explained(error, f"entities[{place}].data") from error
        if entities.setdefault(entity.id, entity) is not entity:
            raise Refusal(f"entities[{place}]: the id {entity.id} is used twice")
    return entities


def _broken_links(entities: Mapping[int, Entity], length: int) -> Iterator[str]:
    names: set[str] = set()
    for entity in entities.values():
        what = f"{entity.stored_as} {entity.id}"
        if isinstance(entity, Campaign) != (entity.id == CAMPAIGN_ID):
            yield f"{what}: the id {CAMPAIGN_ID} is for the campaign, and for it alone"
        if entity.number > length:
            yield f"{what} comes from entry {entity.number}, which the log lacks"
        if isinstance(entity, Named) and not entity.removed:
            for name in entity.every_name:
                if caseless(name) in names:
                    yield f"{what}: the name {name} is used twice"
                names.add(caseless(name))
        for id_, kind in _references(entity):
            if id_ is not None and not isinstance(entities.get(id_), kind):
                yield f"{what} refers to {id_}, who does not exist"


def _references(entity: Entity) -> Iterator[tuple[int | None, type[Entity]]]:
    """The ids in an entity that must be found, each with the kind that it must be."""
    if isinstance(entity, Business):
        yield from ((id_, Someone) for id_ in (entity.who, entity.other))
    if isinstance(entity, Named):
        yield from ((id_, Named) for id_ in (*entity.links, *entity.labels))
    if isinstance(entity, Discovery):
        yield from ((id_, Character) for id_ in entity.found_by)
    if isinstance(entity, Thing):
        yield from ((getattr(entity, each.field), Named) for each in entity.details if each.is_a_name)
    if isinstance(entity, Note):
        yield entity.about, Named


def _disorder(log: Sequence[EntryRecord]) -> Iterator[str]:
    undone = False
    for number, entry in enumerate(progress.counted(log, len(log), "checking the log"), 1):
        if entry.number != number:
            yield f"log entry {number} is missing, or out of order"
        if undone and entry.status == STANDING:
            yield f"log entry {number} stands, though an earlier one waits for redo"
        rewritten = [each.number for each in entry.replaced or ()]
        revises = entry.entry.revises
        lacks_its_entry = bool(revises or rewritten) and revises not in rewritten
        if lacks_its_entry or not all(0 < earlier < number for earlier in rewritten):
            yield f"log entry {number} does not hold the entries that it amends"
        undone = undone or entry.status == UNDONE


def _turn(start: Mapping[int, Entity], entries: Iterable[EntryRecord], kinds: Kinds) -> None:
    """Undoes or redoes `entries` on a copy, to be sure that the table could."""
    entities = dict(start)
    put_back: dict[int, Version] = {}
    for entry in entries:
        if (kept := put_back.get(entry.number, entry).changes) is None:
            return
        put_back |= {each.number: each for each in entry.replaced or ()}
        fields = [change if entry.status == UNDONE else change.reversed() for change in kept]
        try:
            changes = applied(fields, entities, kinds)
        except (ValueError, LookupError, TypeError) as error:
            raise Refusal(f"what log entry {entry.number} changed does not fit the campaign") from error
        for id_, before, after in changes:
            if isinstance(before, Campaign) and getattr(after, "game", None) != before.game:
                raise Refusal(f"log entry {entry.number} takes the campaign's game away")
            if after:
                entities[id_] = after
            else:
                entities.pop(id_, None)

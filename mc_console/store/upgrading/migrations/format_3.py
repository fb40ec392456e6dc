"""The third save format. Undo, redo and `amend` reach across it."""

import json
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Column, Integer, String, text

from mc_console import progress
from mc_console.store.changes import compact
from mc_console.store.log import LogEntry, row_of
from mc_console.store.schema import STANDING, UNDONE
from mc_console.store.upgrading import old_diaries
from mc_console.store.upgrading.record import Upgrade
from mc_console.store.versions import AS_JSON
from mc_rules.core.events import Event

revision = "3"
down_revision = "2"
_REWRITTEN = ("line", "events", "original", "replaced", "tags", "words")
_AT_ONCE = 500


def upgrade() -> None:
    op.add_column("entry", Column("rules", Integer))
    _record_facts_and_audiences()
    _move_notes_out_of_the_log()


def _move_notes_out_of_the_log() -> None:
    """Gives players' notes a table. A damaged row is left as it is, for whoever reads it to report."""
    table = op.create_table(
        "diary",
        Column("id", Integer, primary_key=True),
        Column("who", Integer, nullable=False),
        Column("session", Integer, nullable=False),
        Column("text", String, nullable=False),
        sqlite_autoincrement=True,
    )
    run = op.get_bind().exec_driver_sql
    entries = run(
        "SELECT number, status, sender, changes, replaced FROM entry "
        "WHERE changes LIKE '%\"diary-entry\"%' OR replaced LIKE '%\"diary-entry\"%' ORDER BY number"
    ).all()
    undone = []
    for number, status, sender, changes, replaced in entries:
        with suppress(ValueError, TypeError, LookupError):
            old = {"changes": json.loads(changes), "replaced": replaced and json.loads(replaced)}
            new = old_diaries.without_notes(old)
            texts = compact(new["changes"]), new["replaced"] and compact(new["replaced"])
            run("UPDATE entry SET changes = ?, replaced = ? WHERE number = ?", (*texts, number))
            if status == UNDONE and sender:
                undone.append(old["changes"])
    standing = run("SELECT data FROM entity WHERE stored_as = 'diary-entry'").scalars().all()
    with suppress(ValueError, TypeError, LookupError):
        notes = old_diaries.notes(map(json.loads, standing), undone)
        op.bulk_insert(table, [note.model_dump() for note in notes])
        run("DELETE FROM entity WHERE stored_as = 'diary-entry'")


def _record_facts_and_audiences() -> None:
    """Upgrades every entry. A damaged row is left as it is, for whoever reads it to report."""
    connection = op.get_bind()
    run = connection.exec_driver_sql
    records = run("SELECT stored_as, data FROM entity WHERE json_valid(data) AND json_type(data) = 'object'")
    upgrading = Upgrade((stored_as, json.loads(data)) for stored_as, data in records.all())
    columns = ", ".join(f"{name} = :{name}" for name in _REWRITTEN)
    numbers = run("SELECT number FROM entry ORDER BY number").scalars().all()
    page_starts = numbers[::_AT_ONCE]
    for start in progress.counted(page_starts, len(page_starts), "log"):
        page = run("SELECT * FROM entry WHERE number >= ? ORDER BY number LIMIT ?", (start, _AT_ONCE))
        upgraded = []
        for row in page.mappings().all():
            with suppress(ValueError, TypeError, LookupError, AttributeError):
                upgraded.append(_upgraded(upgrading, dict(row)))
        if upgraded:
            connection.execute(text(f"UPDATE entry SET {columns} WHERE number = :number"), upgraded)


def _upgraded(upgrading: Upgrade, row: dict[str, Any]) -> dict[str, Any]:
    entry = row | {name: json.loads(row[name]) for name in AS_JSON if row[name] is not None}
    entry = upgrading.entry(entry, stands=row["status"] == STANDING)
    events = [Event.model_validate(event) for event in entry["events"]]
    kept = {name: entry[name] and compact(entry[name]) for name in ("original", "replaced")}
    return row_of(LogEntry(row["number"], row["session"], entry["line"], tuple(events)), "", None) | kept

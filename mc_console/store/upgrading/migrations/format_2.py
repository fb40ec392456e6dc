"""The second save format. Nothing that format 1 held is lost, so undo and redo reach across it."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import Column, String

from mc_console import progress
from mc_console.store.changes import FieldChange, compact
from mc_console.store.search import make_index
from mc_console.store.upgrading.meetings import Meetings
from mc_rules.core.events import Event
from mc_rules.core.words import fold

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for name in ("dice", "original", "replaced", "sender"):
        op.add_column("entry", Column(name, String))
    op.create_table(
        "homebrew", Column("path", String, primary_key=True), Column("data", String, nullable=False)
    )
    _fold_the_log_again()
    _record_who_was_met()
    _rename_wizard_steps()
    make_index(op.get_bind())


def _fold_the_log_again() -> None:
    """Takes the accents out of the words that the log is searched by. Format 1 kept them."""
    connection = op.get_bind()
    sqlite = connection.connection.driver_connection
    assert sqlite is not None
    sqlite.create_function("fold", 1, lambda words: fold.__wrapped__(str(words)))
    connection.exec_driver_sql("UPDATE entry SET words = fold(words) WHERE words != fold(words)")


def _rename_wizard_steps() -> None:
    """Mends the bookmarks of wizards. Format 1 spelled their keys two ways, and named two steps otherwise."""
    run = op.get_bind().exec_driver_sql
    for wizard, was, now in (("create", "Sheet", "Done"), ("start", "Who is here", "Here")):
        run(
            "UPDATE OR REPLACE bookmark SET key = replace(key, '-', ':'), text = iif(text = ?, ?, text) "
            "WHERE key GLOB ?",
            (was, now, f"{wizard}-[0-9]*"),
        )


def _record_who_was_met() -> None:
    """Adds each meeting to the log. A damaged row is left as it is, for whoever reads it to report."""
    run = op.get_bind().exec_driver_sql
    people = run("SELECT stored_as, data FROM entity WHERE json_valid(data) AND json_type(data) = 'object'")
    meetings = Meetings((stored_as, json.loads(data)) for stored_as, data in people.all())
    # A meeting takes two names or a note. An entry that waits for redo may also make someone.
    entries = run(
        "SELECT number, session, status, events, changes FROM entry WHERE status != 'abandoned' AND "
        "(tags LIKE '% who:% who:%' OR tags LIKE '% kind:note %' OR status = 'undone') ORDER BY number"
    ).all()
    for number, session, status, events, kept in progress.counted(entries, len(entries), "who has met whom"):
        with suppress(ValueError, TypeError):
            made = [FieldChange(*change) for change in json.loads(kept or "[]")]
            told = [Event.model_validate(event) for event in json.loads(events)]
            if (changes := meetings.follow(number, session, status, told, made)) != made and kept:
                run("UPDATE entry SET changes = ? WHERE number = ?", (compact(changes), number))
    for id_, fields in meetings.standing.items():
        run("UPDATE entity SET data = json_patch(data, ?) WHERE id = ?", (compact(fields), id_))

"""Bringing an older save up to the present format, with Alembic.

Each script in `migrations/` has its format's number as its revision. The save keeps that number in
its own header, where launch reads it without importing Alembic, so there is no version table.
"""

from pathlib import Path

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from mc_console import progress
from mc_console.store import schema
from mc_console.store.backups import back_up
from mc_console.store.database import Database
from mc_rules.core.refusals import Refusal

SCRIPTS = Path(__file__).parent / "migrations"


def upgrade(connection: Connection, found: int) -> None:
    scripts = ScriptDirectory(SCRIPTS, version_locations=[SCRIPTS])
    due = scripts.iterate_revisions(str(schema.FORMAT), str(found) if found else "base")
    with Operations.context(MigrationContext.configure(connection)):
        for script in reversed(list(due)):
            script.module.upgrade()
    connection.exec_driver_sql(f"PRAGMA user_version = {schema.FORMAT}")


def migrate_a_copy(database: Database, copy: Database) -> None:
    """Copies a save and migrates the copy, for a reader that must leave the save as it is."""
    with progress.working("Reading an older save"):
        database.copy_over(copy)
        with copy.writing() as session:
            upgrade(session.connection(), copy.number("user_version"))


def migrate(database: Database, found: int) -> None:
    """Backs the save up, and then migrates it in one transaction."""
    with progress.working(f"Updating the save to format {schema.FORMAT}"):
        back_up(database, f"before format {schema.FORMAT}")
        try:
            with database.writing() as session:
                upgrade(session.connection(), found)
        except Exception as error:
            message = f"{database.path} could not be updated from save format {found}, and is left as it was"
            raise Refusal(f"{message}: {error}") from error

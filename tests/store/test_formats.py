"""Old saves keep opening, and the stored shape changes only with a migration."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlmodel import SQLModel, create_engine

from mc_console.store import migrating, schema
from mc_console.store.backups import backups
from mc_console.store.whole import read_whole, verified
from mc_console.table import Table
from mc_console.transfer.importing import import_campaign
from mc_content import GAMES
from mc_rules import Refusal
from scripts.fixtures import FIXTURES, stored_shape, summary
from tests.support import play, refused

FORMAT_2 = """
from alembic import op
from sqlalchemy import Column, String

revision = "2"
down_revision = "1"

def upgrade():
    op.add_column("bookmark", Column("colour", String))
    op.execute("UPDATE entity SET data = json_set(data, '$.name', 'Migrated') WHERE id = 0")
    op.execute("UPDATE entry SET changes = NULL")
"""


def kept(now, then):
    """`now` without the keys that it has gained, since a dump may only gain keys."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: kept(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(kept, now, then))
    return now


def test_the_stored_shape_is_that_of_the_present_format():
    recorded = json.loads((FIXTURES / f"format-{schema.FORMAT}" / "shape.json").read_text(encoding="utf-8"))
    present = stored_shape()
    changed = [key for key in {**recorded, **present} if recorded.get(key) != present.get(key)]
    assert not changed, "Raise FORMAT, add a migration, then run scripts/fixtures.py. See docs/saves.md."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", range(1, schema.FORMAT + 1))
def test_a_save_of_every_format_opens_with_its_business_waiting(version, game, tmp_path):
    fixture = FIXTURES / f"format-{version}" / f"{game}.db"
    expected = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    with Table.open(shutil.copyfile(fixture, tmp_path / "old.db")) as table:
        assert kept(summary(table), expected) == expected
        verified(read_whole(table.save.database))
        assert table.enter("ok").entry.number == expected["entries"] + 1
        assert len(summary(table)["open"]) < len(expected["open"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", range(1, schema.FORMAT + 1))
def test_an_export_of_every_format_imports(version, game, tmp_path):
    fixture = FIXTURES / f"format-{version}" / f"{game}.json"
    expected = json.loads(fixture.read_text(encoding="utf-8"))
    import_campaign(fixture.with_suffix(".export.json"), tmp_path / "imported.db")
    with Table.open(tmp_path / "imported.db") as table:
        assert kept(summary(table), expected) == expected


def test_the_migrations_build_the_tables_that_the_models_describe():
    with create_engine("sqlite://").begin() as connection:
        migrating.upgrade(connection, 0)
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        assert connection.exec_driver_sql("PRAGMA user_version").scalar() == schema.FORMAT


@pytest.fixture
def format_2(table, tmp_path, monkeypatch):
    """A later version of the program, with `table` closed and waiting for it."""
    play(table, "npc Sarl\nnote Before")
    table.close()
    scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "migrations")
    monkeypatch.setattr(migrating, "SCRIPTS", scripts)
    monkeypatch.setattr(schema, "FORMAT", 2)
    (scripts / "format_2.py").write_text(FORMAT_2)
    return scripts / "format_2.py"


def format_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_an_older_save_is_backed_up_and_migrated_once(table, format_2):
    Table.open(table.path).close()
    with Table.open(table.path) as migrated:
        assert migrated.world.campaign.name == "Migrated"
        assert migrated.log.lines(5) == ["npc Sarl", "note Before"]
        assert "older save format" in refused(migrated, "undo")
        assert play(migrated, "note After\nundo").message == "Undid 3: note After"
    (backup,) = backups(table.path)
    assert (backup.why, format_of(backup.path), format_of(table.path)) == ("before format 2", 1, 2)


def test_a_failed_migration_leaves_the_save_as_it_was(table, format_2):
    format_2.write_text(FORMAT_2 + "    raise ValueError('half way')\n")
    before = table.path.read_bytes()
    with pytest.raises(Refusal, match="left as it was: half way"):
        Table.open(table.path)
    assert table.path.read_bytes() == before


def test_no_migration_runs_without_its_backup(table, format_2):
    (table.path.parent / "backups").write_text("in the way")
    with pytest.raises(Refusal, match="Cannot write"):
        Table.open(table.path)
    assert format_of(table.path) == 1


def test_a_viewer_never_migrates(table, format_2):
    with pytest.raises(Refusal, match="Open it once"):
        Table.open(table.path, read_only=True)
    assert format_of(table.path) == 1


def test_playing_a_script_imports_neither_alembic_nor_textual(table):
    table.close()
    program = "import sys; from mc_console.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, "run", str(table.path)]
    ran = subprocess.run(command, input="npc Sarl", capture_output=True, encoding="utf-8", check=True)
    loaded = set(ran.stdout.split())
    assert "sqlmodel" in loaded
    assert not loaded & {"alembic", "textual", "rapidfuzz", "mc_rules.games.mythos_world"}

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

from mc_console.cli import main
from mc_console.commands.opening import open_table
from mc_console.display import pages
from mc_console.store import schema, search
from mc_console.store.backups import backups
from mc_console.store.upgrading import migrating
from mc_console.store.whole import read_whole, verified
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_console.view.common.context import View
from mc_console.view.common.export_formats import FORMATS
from mc_rules import Refusal
from mc_rules.core.entities import Character
from scripts.fixtures import FIXTURES, stored_shape, summary
from tests.store.shapes import losses
from tests.support import dump, entities, play, refused, said, sheet

RELEASED = sorted(folder.name for folder in FIXTURES.glob("format-*"))
SAVES = sorted((path.parent.name, path.stem) for path in FIXTURES.glob("format-*/*.db"))

NEXT_FORMAT = f"""
from alembic import op
from sqlalchemy import Column, String

revision = "{schema.FORMAT + 1}"
down_revision = "{schema.FORMAT}"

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


def shape_of(version):
    return json.loads((FIXTURES / version / "shape.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", RELEASED)
def test_everything_that_a_released_format_could_hold_is_still_read(version):
    assert list(losses(shape_of(version), stored_shape())) == []


@pytest.mark.parametrize(
    ("record", "field", "change", "loss"),
    [
        ("campaign", "session", {"default": 1}, "campaign.session has another default"),
        ("campaign", "phase", {"enum": ["between"]}, "campaign.phase no longer takes all that it did"),
        ("Clock", "filled", {"maximum": 5}, "threat.clocks.filled no longer takes all that it did"),
        ("roll", "clash", {"anyOf": [{"type": "null"}]}, "roll.clash no longer takes all that it did"),
    ],
)
def test_a_narrowed_field_is_noticed(record, field, change, loss):
    narrowed = shape_of("format-1")
    narrowed[f"mythos-world {record}"]["properties"][field] |= change
    assert list(losses(shape_of("format-1"), narrowed)) == [f"mythos-world {loss}"]


@pytest.mark.parametrize(("version", "game"), SAVES)
def test_a_save_of_every_format_opens_with_its_business_waiting(version, game, tmp_path):
    fixture = FIXTURES / version / f"{game}.db"
    expected = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    with open_table(shutil.copyfile(fixture, tmp_path / "old.db")) as table:
        assert kept(summary(table), expected) == expected
        verified(read_whole(table.save.database))
        assert table.enter("ok").entry.number == expected["entries"] + 1
        assert len(summary(table)["open"]) < len(expected["open"])


@pytest.mark.parametrize(("version", "game"), SAVES)
def test_an_export_of_every_format_imports(version, game, tmp_path):
    fixture = FIXTURES / version / f"{game}.json"
    expected = json.loads(fixture.read_text(encoding="utf-8"))
    import_campaign(fixture.with_suffix(".export.json"), tmp_path / "imported.db")
    with open_table(tmp_path / "imported.db") as table:
        assert kept(summary(table), expected) == expected


@pytest.mark.parametrize("source", ["db", "export.json"])
@pytest.mark.parametrize("game", [game for version, game in SAVES if version == "format-2"])
def test_format_2_keeps_its_story_revisions_homebrew_and_senders(game, source, tmp_path):
    """The pack, the game file and the prep that these were played from are all gone."""
    fixture, path = FIXTURES / "format-2" / f"{game}.{source}", tmp_path / "kept.db"
    (shutil.copyfile if source == "db" else import_campaign)(fixture, path)
    with open_table(path) as table:
        assert table.notices == []
        (sent,) = [entry for entry in table.log.entries(table.log.find()) if entry.sender]
        assert "Sent from a phone." in sent.line
        assert (sheet(table, sent.sender)["sheet"]["luck"], sheet(table, "Ferrywoman")["at"]) == (2, "Jetty")
        assert table.preview(f'"{sent.sender}" whistle 3 3').events
        assert play(table, "redo").message.endswith("share Waiting for redo")
        end, ferrywoman = entities(table), table.world.state.names["Ferrywoman"]
        assert end[ferrywoman][1]["description"] == "who never speaks"
        play(table, "undo 5")
        assert entities(table)[ferrywoman][1]["description"] == ""
        play(table, "redo 5")
        assert entities(table) == end


@pytest.mark.parametrize("source", ["db", "export.json"])
@pytest.mark.parametrize("game", [game for version, game in SAVES if version == "format-3"])
def test_format_3_keeps_its_sides_scenes_links_letters_notes_and_sentences(game, source, tmp_path):
    fixture, path = FIXTURES / "format-3" / f"{game}.{source}", tmp_path / "kept.db"
    (shutil.copyfile if source == "db" else import_campaign)(fixture, path)
    with open_table(path) as table:
        assert table.notices == []
        first, *_, last = dump(table)["characters"]
        assert (last["scene"], first["scene"]) == ("Jetty", dump(table)["scene"]["place"])
        assert sheet(table, "Ferrywoman")["links"] == {first["name"]: "creditor"}
        if game == "fallen-empires":
            assert len({sheet(table, name)["side"] for name in ("Pyre", "Sarl", "Tolle")} - {None}) == 3
        assert "Sent from a phone." in str(json.loads(export(table, "json"))["diaries"])
        (sentence,) = [each for each in table.log.entries(table.log.find()) if "the reeds" in each.line]
        assert [event.private for event in sentence.events if "the reeds" in event.text] == [True]
        assert play(table, "redo").message.endswith("note Waiting for redo")
        assert "Toll" in said(play(table, f'"{first["name"]}" deliver'))


def test_the_migrations_build_the_tables_that_the_models_describe():
    with create_engine("sqlite://").begin() as connection:
        migrating.upgrade(connection, 0)
        modelled = {"include_name": lambda name, *_: not str(name).startswith(search.INDEX)}
        context = MigrationContext.configure(connection, opts=modelled)
        assert compare_metadata(context, SQLModel.metadata) == []
        assert connection.exec_driver_sql("PRAGMA user_version").scalar() == schema.FORMAT


@pytest.fixture
def next_format(table, tmp_path, monkeypatch):
    """A later version of the program, with `table` closed and waiting for it."""
    play(table, "npc Sarl\nnote Before")
    table.close()
    scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "migrations")
    monkeypatch.setattr(migrating, "SCRIPTS", scripts)
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + 1)
    (scripts / "next_format.py").write_text(NEXT_FORMAT)
    return scripts / "next_format.py"


def format_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_an_older_save_is_backed_up_and_migrated_once(table, next_format):
    open_table(table.path).close()
    with open_table(table.path) as migrated:
        assert migrated.world.campaign.name == "Migrated"
        assert migrated.log.lines(5) == ["npc Sarl", "note Before"]
        assert "older save format" in refused(migrated, "undo")
        assert play(migrated, "note After\nundo").message == "Undid 3: note After"
    (backup,) = backups(table.path)
    assert backup.why == f"before format {schema.FORMAT}"
    assert (format_of(backup.path), format_of(table.path)) == (schema.FORMAT - 1, schema.FORMAT)


def test_a_failed_migration_leaves_the_save_as_it_was(table, next_format):
    next_format.write_text(NEXT_FORMAT + "    raise ValueError('half way')\n")
    before = table.path.read_bytes()
    with pytest.raises(Refusal, match="left as it was: half way"):
        open_table(table.path)
    assert table.path.read_bytes() == before


def test_no_migration_runs_without_its_backup(table, next_format):
    (table.path.parent / "backups").write_text("in the way")
    with pytest.raises(Refusal, match="Cannot write"):
        open_table(table.path)
    assert format_of(table.path) == schema.FORMAT - 1


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(FIXTURES / "format-1" / "fallen-empires.db", tmp_path / "Old.db")


def test_undo_and_redo_reach_across_the_migration(old):
    with open_table(old) as table:
        start = entities(table)
        assert play(table, "redo").message.endswith("share Waiting for redo")
        standing = len(table.log.find())
        play(table, ["undo"] * standing)
        assert list(entities(table)) == [0]
        play(table, ["redo"] * (standing - 1))
        assert entities(table) == start
    assert [format_of(backup.path) for backup in backups(old)] == [1]


@pytest.mark.parametrize(
    ("page", "was", "now"),
    [("create", "Ties", "Ties"), ("create", "Sheet", "Done"), ("start", "Who is here", "Here")],
)
def test_a_wizard_opens_on_the_step_that_format_1_had_open(tmp_path, page, was, now):
    fixture = FIXTURES / "format-1" / "mythos-world.db"
    path = shutil.copyfile(fixture, tmp_path / "Old.db")
    with closing(sqlite3.connect(path)) as save, save:
        numbers = {"create": "SELECT id FROM entity", "start": "SELECT DISTINCT session FROM entry"}[page]
        marks = [(f"{page}-{number}", was) for (number,) in save.execute(numbers).fetchall()]
        save.executemany("INSERT OR REPLACE INTO bookmark VALUES (?, ?)", marks)
    with open_table(path) as table:
        pane = pages.page(View(table), page, table.world.all(Character)[0].id)
        assert table.recall(pane.bookmark) == now
        assert now in [step.name for step in pane.steps]


def test_readers_leave_an_older_save_as_it_is(old, capsys):
    before = old.read_bytes()
    exports = (["export", "Old", "--format", each, "-o", str(old.with_name(each))] for each in FORMATS)
    for words in (["list"], ["check", "Old"], *exports):
        assert main(words) == 0
    assert "Fallen Empires, format 1," in capsys.readouterr().out
    assert (old.read_bytes(), backups(old)) == (before, [])


def test_a_backup_from_before_the_migration_is_restored_in_its_own_format(old):
    open_table(old).close()
    assert main(["restore", "Old", "1", "--as", "Again"]) == 0
    assert format_of(old.with_stem("Again")) == 1


def test_a_viewer_follows_an_older_save_through_its_migration(old):
    with open_table(old, read_only=True) as viewer:
        assert not viewer.refresh()
        with closing(sqlite3.connect(old)) as database, database:
            database.execute("UPDATE entity SET data = json_set(data, '$.name', 'Renamed') WHERE id = 0")
        assert viewer.refresh()
        assert (viewer.world.campaign.name, format_of(old)) == ("Renamed", 1)
        with open_table(old) as table:
            play(table, "note After")
        assert viewer.refresh()
        assert viewer.log.lines(1) == ["note After"]


def test_an_entry_keeps_the_dice_that_the_program_threw(table, tmp_path):
    table.dice = lambda: (2, 5)
    play(table, "pc Ama bonepicker stats=1\nama danger 3 3\nama danger")
    (tmp_path / "all.json").write_text(export(table, "json"), encoding="utf-8")
    import_campaign(tmp_path / "all.json", tmp_path / "imported.db")
    with open_table(tmp_path / "imported.db") as imported:
        assert [entry.dice for entry in imported.log.entries([2, 3])] == [(), ((6, 2), (6, 5))]


@pytest.mark.slow
def test_playing_a_script_imports_neither_alembic_nor_textual(table):
    table.close()
    program = "import sys; from mc_console.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, "run", str(table.path)]
    ran = subprocess.run(command, input="npc Sarl", capture_output=True, encoding="utf-8", check=True)
    loaded = set(ran.stdout.split())
    assert "sqlmodel" in loaded
    assert not loaded & {"alembic", "textual", "mc_rules.games.mythos_world"}

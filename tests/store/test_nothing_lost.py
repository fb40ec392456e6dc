"""Kills, full disks, read-only folders and bad files."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from mc_console.commands.opening import create_table, open_table
from mc_console.store.backups import KEPT, backups
from mc_console.store.database import journal_of
from mc_console.store.errors import BadSave, SaveInUse
from mc_rules import Refusal
from scripts import kill
from tests.rounds import rounds
from tests.support import entities, play, refused, sheet

LONG_NOTE = "note " + "so it goes " * 300
pytestmark = pytest.mark.waits_for_disk
posix_only = pytest.mark.skipif(os.name != "posix", reason="sets up the fault with POSIX calls")


def saved(table):
    with open_table(table.path, read_only=True) as viewer:
        return entities(viewer), len(viewer.log)


@pytest.mark.slow
def test_every_entry_shown_survives_a_kill(capsys):
    kill.main(rounds(3))
    assert capsys.readouterr().out.startswith(f"{rounds(3)} rounds, nothing lost")


def test_a_second_console_is_refused_until_the_first_closes(table):
    with pytest.raises(SaveInUse, match="another console"):
        open_table(table.path)
    table.close()
    with open_table(table.path) as second:
        assert second.enter("note Mine now").entry.number == 1


def test_a_save_copied_while_open_is_whole_and_stays_locked(table, tmp_path):
    play(table, "npc Sarl armor=1\nnote Copied")
    with open_table(shutil.copyfile(table.path, tmp_path / "copy.db")) as copy:
        assert (entities(copy), len(copy.log)) == (entities(table), 2)
    with pytest.raises(SaveInUse):
        open_table(table.path)


@pytest.mark.parametrize("read_only", [False, True])
def test_a_commit_that_was_cut_off_is_rolled_back(table, tmp_path, read_only):
    play(table, "npc Sarl")
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(table.path)) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("DELETE FROM entity")
        writer.execute("INSERT INTO bookmark VALUES ('spill', hex(zeroblob(200000)))")
        shutil.copyfile(table.path, crashed)
        shutil.copyfile(journal_of(table.path), journal_of(crashed))
    with open_table(crashed, read_only=read_only) as reopened:
        assert entities(reopened) == entities(table)


def test_a_full_disk_refuses_the_line_and_play_goes_on_once_there_is_room(table):
    play(table, "npc Sarl")
    database, told = table.save.database, []
    table.listeners.append(lambda: told.append(len(table.log)))
    database.pragma(f"max_page_count = {database.number('page_count')}")
    assert "the disk is full" in refused(table, LONG_NOTE)
    table.remember("unsent", LONG_NOTE * 3)
    assert table.recall("unsent") == LONG_NOTE * 3
    assert saved(table) == (entities(table), 1)
    database.pragma("max_page_count = 100000")
    assert table.enter(LONG_NOTE).entry.number == 2
    assert told == [2]


@posix_only
def test_a_write_that_the_system_refuses_changes_nothing(table):
    import resource

    play(table, "npc Sarl")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (table.path.stat().st_size, usual[1]))
    try:
        message = refused(table, LONG_NOTE)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "full" in message
    assert saved(table) == (entities(table), 1)
    assert table.enter(LONG_NOTE).entry.number == 2


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so a test that runs as root steps down for the while."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@posix_only
def test_a_read_only_folder_refuses_the_line_and_play_goes_on_once_it_is_mended():
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "a.db"
        with create_table(path, "fallen-empires", "A") as table:
            play(table, "npc Sarl\nsarl wounds +1\nundo\nredo")
            with read_only(path.parent):
                for line in ("sarl wounds +1", "undo"):
                    assert "read-only" in refused(table, line)
                assert "read-only" in refused(table, "backup")
                assert saved(table) == (entities(table), 2)
            play(table, "sarl wounds +1")
            assert sheet(table, "Sarl")["wounds"] == 2
        with read_only(path.parent), pytest.raises(Refusal, match="read-only"):
            create_table(path.with_name("b.db"), "fallen-empires", "B")


@posix_only
def test_a_save_that_is_deleted_in_play_can_still_be_copied(table, tmp_path):
    play(table, "npc Sarl")
    table.path.unlink()
    assert "moved or deleted" in refused(table, "note Lost?")
    play(table, "copy Rescued")
    with open_table(tmp_path / "Rescued.db") as rescued:
        assert sheet(rescued, "Sarl")["wounds"] == 0


def test_a_program_that_holds_the_file_delays_a_line_but_loses_nothing(table):
    table.save.database.pragma("busy_timeout = 10")
    with closing(sqlite3.connect(table.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entity").fetchall()
        assert "another program" in refused(table, "npc Sarl")
    assert table.enter("npc Sarl").entry.number == 1
    assert saved(table) == (entities(table), 1)


def sql(*statements):
    def spoil(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            for statement in statements:
                database.execute(statement)

    return spoil


def cut(length):
    return lambda path: path.write_bytes(path.read_bytes()[:length])


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (cut(0), "it is empty"),
        (cut(50), "cut short"),
        (cut(5000), "damaged"),
        (cut(-10), "cut short"),
        (lambda path: path.write_text("Dear diary " * 50), "not an SQLite file"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"x")), "damaged"),
        (sql("PRAGMA application_id = 7", "PRAGMA journal_mode = WAL"), "another program's database"),
        (sql("PRAGMA user_version = 99"), "newer mc-console"),
        (sql("PRAGMA user_version = 99", "PRAGMA journal_mode = WAL"), "newer mc-console"),
        (sql("DROP TABLE entry"), "no such table"),
        (sql("DELETE FROM entity WHERE id = 0"), "damaged"),
        (sql("UPDATE entity SET data = '{' WHERE id = 100"), "threat 100"),
        (sql("UPDATE entity SET stored_as = 'dragon' WHERE id = 100"), "unknown kind"),
        (sql("UPDATE entity SET data = json_set(data, '$.game', 'chess') WHERE id = 0"), "chess"),
    ],
)
def test_a_bad_file_is_refused_untouched_with_its_backups_offered(table, spoil, why):
    play(table, "npc Sarl\nsession start")
    table.close()
    spoil(table.path)
    before = table.path.read_bytes()
    for _ in range(2):
        with pytest.raises(BadSave, match=why) as raised:
            open_table(table.path)
    assert "mc-console restore" in str(raised.value)
    assert table.path.read_bytes() == before


def test_a_spoilt_entry_does_not_hide_the_rest_of_the_log(table):
    play(table, "note One\nnote Two")
    sql("UPDATE entry SET events = 'x', changes = 'x' WHERE number = 2")(table.path)
    assert [table.log.entry(n).events[0].text for n in (1, 2)] == ["One", "This entry cannot be read."]
    assert "cannot be read" in refused(table, "undo")


def test_each_session_begins_with_one_backup(table):
    play(table, "npc Sarl\nsession start\nsession start\nnpc Oss\nsession close\nsession start")
    assert [backup.why for backup in backups(table.path)] == ["session 2", "session 1"]
    with open_table(backups(table.path)[1].path, read_only=True) as first:
        assert list(first.world.state.names) == ["Sarl"]


def test_only_automatic_backups_are_rotated(table):
    play(table, ["npc Sarl", "backup", *["session start", "session close"] * (KEPT + 3)])
    sessions = [f"session {number}" for number in range(KEPT + 3, 3, -1)]
    assert [backup.why for backup in backups(table.path)] == [*sessions, "by hand"]


def test_a_failed_backup_does_not_hold_up_the_session(table, tmp_path):
    (tmp_path / "backups").write_text("in the way")
    assert "no backup" in table.enter("session start").message
    assert table.world.campaign.session == 1

import pytest

from mc_console.commands.opening import create_table
from mc_console.store.changes import FieldChange
from tests.support import play


def test_entries_are_found_by_session_person_kind_and_text(table):
    play(
        table,
        "npc Sarl\nnpc Oss\nsession start\nshare ÉTÉ at 100% heat\nsecret Hush\nsarl wounds +1\nnpc Gone",
    )
    play(table, "undo")
    log, sarl = table.log, table.world.state.names["Sarl"]
    assert log.find() == [1, 2, 3, 4, 5, 6]
    assert log.find(session=0) == [1, 2]
    assert log.find(who=sarl) == [1, 6]
    assert log.find(who=sarl, session=1) == [6]
    assert log.find(kind="secret") == [5]
    assert log.find(text="e\u0301té") == log.find(text="%") == [4]
    assert log.find(text="gone") == log.find(text="' OR 1=1 --") == []
    assert [entry.private for entry in log.entries([4, 5])] == [False, True]
    assert (len(log), log.entry(7).undone) == (7, True)
    with pytest.raises(IndexError):
        log.entry(8)


def test_undo_keeps_only_the_fields_that_changed(table):
    play(table, "npc Sarl a tall man with a long story\nsarl armor =2")
    (made,) = table.log.changes(1)
    assert (made.field, made.before, made.after["name"]) == ("", None, "Sarl")
    assert "wounds" not in made.after
    assert table.log.changes(2) == [FieldChange(100, "threat", "armor", 0, 2)]


def test_pages_stay_true_as_the_log_grows(table):
    for number in range(1, 71):
        table.enter(f"share {number}")
        assert table.log.entry(number).line == f"share {number}"
    assert [entry.number for entry in table.log.entries(range(1, 71))] == list(range(1, 71))
    assert table.log.lines(2) == ["share 69", "share 70"]


def test_an_entry_takes_under_two_kilobytes(demo, tmp_path):
    with create_table(tmp_path / "empty.db", "fallen-empires", "Empty") as empty:
        grown = demo.path.stat().st_size - empty.path.stat().st_size
    assert grown / len(demo.log) < 2000


def test_no_everyday_query_reads_the_whole_log(table):
    statements, connection = [], table.save.database._sqlite
    connection.set_trace_callback(statements.append)
    play(table, "npc Sarl\nundo\nredo\nundo\nnpc Oss")
    table.save.load(table.game.stored)
    table.log.find(session=0)
    connection.set_trace_callback(None)
    about_the_log = [sql for sql in statements if " entry" in sql and not sql.startswith(("INSERT", "--"))]
    plans = [row[3] for sql in about_the_log for row in connection.execute(f"EXPLAIN QUERY PLAN {sql}")]
    assert len(plans) > 8
    assert all(plan.startswith("SEARCH") for plan in plans), plans
    assert "session" in plans[-1]

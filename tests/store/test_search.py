"""The full-text index says what reading every entry would."""

import shutil
import sqlite3

import pytest

from mc_console.commands.opening import open_table
from mc_console.store import search
from mc_console.store.search import Wanted
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_rules import Refusal
from scripts.fixtures import FIXTURES
from tests.support import play


def found(table, *texts):
    return [table.log.find(text=text) for text in texts]


def test_every_word_is_found_anywhere_and_in_any_order(table):
    play(
        table,
        ["note The tollbridge is down", "note A bridge with no toll", "note 鉄の橋を渡る", "note Søren"],
    )
    assert found(table, "bridge toll", "RIDG", "wi toll", "の橋を", "橋", "soren") == [
        [1, 2], [1, 2], [2], [3], [3], [4],
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text", ['"', '"""', "a* OR b", "NEAR(a b)", "text:x", "^ ( ) -", "who", "kind:note"]
)
def test_neither_operators_nor_tags_are_searched_for(table, text):
    play(table, "npc Sarl\nnote Sarl waits")
    assert found(table, text) == [[]]


def test_it_follows_undo_redo_amend_and_strike(table):
    play(table, "note The heron\nnote The otter")
    for line, heron, badger, otter in (
        ("undo", [1], [], []),
        ("redo", [1], [], [2]),
        ("amend 1 note The badger", [], [1], [2]),
        ("undo", [1], [], [2]),
        ("redo", [], [1], [2]),
        ("strike 2", [], [1], []),
        ("undo", [], [1], [2]),
    ):
        play(table, line)
        assert [[n for n in each if n < 3] for each in found(table, "heron", "badger", "otter")] == [
            heron, badger, otter,
        ], line  # fmt: skip


def test_a_copy_and_an_import_are_searched_and_go_on_being_indexed(table, tmp_path):
    play(table, "note The heron")
    table.save.copy(tmp_path / "copy.db", "Copy")
    (tmp_path / "all.json").write_text(export(table, "json"), encoding="utf-8")
    import_campaign(tmp_path / "all.json", tmp_path / "imported.db")
    for name in ("copy.db", "imported.db"):
        with open_table(tmp_path / name) as other:
            play(other, "note Another heron")
            assert found(other, "heron") == [[1, 2]]


@pytest.mark.parametrize("read_only", [True, False])
def test_an_older_save_is_searched_whether_it_is_migrated_or_only_read(tmp_path, read_only):
    old = shutil.copyfile(FIXTURES / "format-1" / "fallen-empires.db", tmp_path / "Old.db")
    with open_table(old, read_only=read_only) as table:
        entries = table.log.entries(range(1, len(table.log) + 1))
        told = [e.number for e in entries if not e.undone and "tolle" in f"{e.line}{e.events}".lower()]
        assert found(table, "Tolle") == [told] != [[]]


def test_the_newest_come_first_and_stop_at_the_limit(table):
    play(table, ["npc Sarl", "note Sarl rests", "session start", *["note Sarl rests"] * 3, "note Rain"])
    sarl = table.world.state.names["Sarl"]
    assert table.log.newest(Wanted(text="rests"), 2) == [6, 5]
    assert table.log.newest(Wanted(text="rests", before=5), 9) == [4, 2]
    assert table.log.newest(Wanted(text="re", after=4), 9) == [6, 5]
    assert table.log.newest(Wanted(session=0, who=sarl, kind="note"), 9) == [2]
    assert table.log.newest(Wanted(session=7, text="rests"), 9) == []


def test_a_short_word_is_looked_for_in_only_so_many_rows_while_it_is_typed(table, monkeypatch):
    monkeypatch.setattr("mc_console.store.log._READ_WHILE_TYPING", 2)
    play(
        table,
        ["note Rain q", "note Sun q", "note Rain", "note Rain q", "note Sun 橋", "note Sun", "note Sun"],
    )
    typed = [table.log.newest(table.log.while_typing(Wanted(text=text)), 9) for text in ("q", "rain q", "橋")]
    assert typed == [[], [4], [5]]
    assert table.log.newest(Wanted(text="rain q"), 9) == [4, 1]


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 33, 0))
    with pytest.raises(Refusal, match=r"SQLite 3\.34 or later"):
        search.require_sqlite()

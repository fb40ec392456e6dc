"""A save and its export carry their homebrew."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from mc_console.cli import main
from mc_console.commands.opening import open_table
from scripts.fixtures import FIXTURES
from tests.support import play, refused, sheet

PACK = '[moves.whistle]\nname = "Whistle"\ngroup = "playbook"\nstat = "{}"\n'
AMA = "pc Ama bonepicker cool=1 hard=0 hot=-1 sharp=2 weird=0"


@pytest.fixture
def pack(table, tmp_path):
    (folder := tmp_path / "writing").mkdir()
    (path := folder / "tunes.toml").write_text(PACK.format("cool"))
    play(table, [AMA, f"pack add {path}", "ama take whistle"])
    return path


def total(table):
    play(table, "ama whistle 3 3")
    return sheet(table, "Ama")["last_roll"]["total"]


def given_away(table, pack):
    """The save alone, on a machine that never had the pack."""
    table.close()
    shutil.rmtree(pack.parent)
    (folder := pack.parent.with_name("friend")).mkdir()
    return shutil.copyfile(table.path, folder / "gift.db")


def test_a_save_plays_without_the_file_and_undo_still_switches_the_pack(table, pack):
    with open_table(given_away(table, pack)) as friend:
        assert friend.notices == []
        play(friend, "undo 2")
        assert "whistle" not in friend.world.content.moves
        play(friend, "redo 2\npack remove tunes\nundo")
        assert total(friend) == 7


def test_the_copy_follows_edits_and_a_file_beside_the_save_wins_over_it(table, pack):
    pack.write_text(PACK.format("sharp"))
    table.refresh()
    with open_table(given_away(table, pack)) as friend:
        assert total(friend) == 8
        (beside := friend.path.with_name("tunes.toml")).write_text(PACK.format("hot"))
        assert total(friend) == 5
        assert "already on" in refused(friend, f"pack add {beside}")
        beside.unlink()
        assert total(friend) == 5


@pytest.mark.parametrize("broken", ["[moves", "", PACK.format("coool")])
def test_a_broken_edit_falls_back_on_the_copy_until_it_is_mended(table, pack, broken):
    pack.write_text(broken)
    assert total(table) == 7
    (notice,) = table.notices
    assert notice.startswith(f"A pack is played as it last worked. {pack}")
    pack.write_text(PACK.format("sharp"))
    assert (total(table), table.notices) == (8, [])


def test_an_export_carries_the_newest_text_of_a_folder(table, tmp_path):
    (folder := tmp_path / "writing" / "more").mkdir(parents=True)
    (folder / "tunes.toml").write_text(PACK.format("cool"))
    play(table, [AMA, f"pack add {folder.parent}"])
    table.close()
    (folder / "tunes.toml").write_text(PACK.format("sharp"), encoding="utf-16")
    exported, imported = str(tmp_path / "all.json"), tmp_path / "imported.db"
    assert main(["export", str(table.path), "--format", "json", "-o", exported]) == 0
    shutil.rmtree(folder.parent)
    assert main(["import", exported, str(imported)]) == 0
    with open_table(imported) as friend:
        assert total(friend) == 8


def test_a_move_whose_pack_is_off_says_so(table, pack):
    play(table, "pack remove tunes")
    for line in ("ama whistle 6 3", "ama whistle"):
        assert "Whistle is from a pack that is not loaded" in refused(table, line)


def test_a_format_1_save_from_windows_takes_its_copy_once_the_file_is_beside_it(tmp_path):
    old = shutil.copyfile(FIXTURES / "format-1" / "fallen-empires.db", tmp_path / "Old.db")
    with closing(sqlite3.connect(old)) as database, database:
        packs = json.dumps([r"C:\Users\mc\tunes.toml"])
        database.execute("UPDATE entity SET data = json_set(data, '$.packs', json(?)) WHERE id = 0", [packs])
    with open_table(old) as table:
        assert "A pack is skipped" in table.notices[0]
    (tmp_path / "tunes.toml").write_text(PACK.format("cool"))
    open_table(old).close()
    (tmp_path / "tunes.toml").unlink()
    with open_table(old) as table:
        assert (table.world.move("whistle").stat, table.notices) == ("cool", [])

import pytest

from tests.support import play, refused, sheet

PACK = '[moves.whistle]\nname = "Whistle"\ngroup = "basic"\nstat = "{}"\n'


@pytest.fixture
def pack(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "my pack.toml").write_text(PACK.format("cool"))
    play(table, "pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1\npack add my pack.toml")
    return path


def total(table):
    play(table, "ama whistle 3 3")
    return sheet(table, "Ama")["last_roll"]["total"]


def test_a_pack_is_kept_by_its_whole_path_and_follows_undo(table, pack):
    assert table.world.campaign.packs == [str(pack.resolve())]
    assert "already on" in refused(table, f'pack add "{pack}"')
    play(table, "undo")
    refused(table, "ama whistle 3 3")
    play(table, "redo")
    assert total(table) == 7


def test_a_changed_pack_reloads_by_itself(table, pack):
    assert not table.refresh()
    pack.write_text(PACK.format("sharp"))
    assert total(table) == 8
    pack.write_text(PACK.format("hot"))
    assert table.refresh()
    assert table.world.move("whistle").stat == "hot"


def test_a_broken_or_missing_pack_is_not_added(table, tmp_path):
    (tmp_path / "bad.toml").write_text(PACK.format("coool"))
    assert "Nearest: cool" in refused(table, f'pack add "{tmp_path / "bad.toml"}"')
    assert "no such file" in refused(table, "pack add nowhere.toml")


def test_a_pack_is_removed_by_its_file_name_even_when_it_has_gone(table, pack, monkeypatch):
    pack.unlink()
    monkeypatch.chdir(pack.parent.parent)
    play(table, "pack remove my")
    assert (table.world.campaign.packs, table.notices) == ([], [])

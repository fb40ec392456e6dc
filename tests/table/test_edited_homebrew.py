"""A file never silently replaces a save's copy with another pack, or with one that changes results."""

import shutil

import pytest

from mc_console.cli import main
from mc_console.commands.opening import create_table, open_table
from mc_console.store.backups import backups
from mc_console.transfer.exporting import export
from tests.support import check, play, refused, sheet, warnings

GAME = """
[game]
name = "Kites"
[stats]
{stat} = "{stat}"
pull = "Pull"
[fields.{field}]
type = "number"
[fields.moods]
type = "conditions"
options = ["{mood}", "Calm"]
modifier = -1
[moves.{move}]
stat = "{stat}"
plus = ["{field}"]
group = "playbook"
"""
USUAL = {"stat": "rise", "field": "luck", "move": "soar", "mood": "Angry"}
PACK = '[moves.{}]\nname = "Tune"\ngroup = "basic"\nstat = "{}"\n'


@pytest.fixture
def game(tmp_path):
    (folder := tmp_path / "writing").mkdir()
    (path := folder / "Kites.toml").write_text(GAME.format(**USUAL))
    return path


@pytest.fixture
def kites(game, tmp_path):
    with create_table(tmp_path / "Windy.db", str(game), "Windy") as table:
        play(table, "pc Ana rise=2 luck=3 moods=Angry\nana take soar")
        yield table


def soars(table, move="soar"):
    """3+3, +2 for the stat, +3 for the field and −1 for the mood."""
    check(table, f"ana {move} 3 3\n#= Ana last_roll.total=10\nundo")


@pytest.mark.parametrize("sort", USUAL)
def test_a_rename_is_held_back_until_its_values_are_carried_over(kites, game, sort, capsys):
    game.write_text(GAME.format(**USUAL | {sort: "gust"}))
    soars(kites)
    (notice,) = kites.notices
    assert f"pack accept {USUAL[sort].lower()}=gust" in notice
    assert main(["check", str(kites.path)]) == 1
    assert USUAL[sort].lower() in capsys.readouterr().err
    play(kites, notice.rpartition(": ")[2])
    assert kites.notices == []
    soars(kites, "gust" if sort == "move" else "soar")
    play(kites, "undo")
    assert kites.notices == [notice]
    soars(kites)


def test_amend_reaches_across_an_accepted_edit(kites, game):
    play(kites, "npc Gull\nana soar 3 3")
    game.write_text(GAME.format(**USUAL | {"stat": "gust"}))
    play(kites, "pack accept rise=gust\namend 3 npc Tern")
    assert sheet(kites, "Ana")["stats"]["gust"] == 2
    assert sheet(kites, "Tern")


def test_accepting_says_what_is_left_behind_and_refuses_what_makes_no_sense(kites, game):
    assert "No edit" in refused(kites, "pack accept")
    game.write_text(GAME.format(**USUAL | {"field": "gust"}))
    assert "luck=gust" in refused(kites, "pack accept luck")
    assert "is not a new field" in refused(kites, "pack accept luck=moods")
    assert "nothing takes its values" in warnings(play(kites, "pack accept"))[0]


def test_renaming_what_nobody_uses_is_played_at_once(kites, game):
    game.write_text(game.read_text().replace("Calm", "Serene"))
    play(kites, "ana moods serene")
    assert kites.notices == []


@pytest.fixture
def tuned(table, tmp_path):
    (folder := tmp_path / "writing").mkdir()
    (path := folder / "homebrew.toml").write_text(PACK.format("whistle", "sharp"))
    play(table, ["pc Ama bonepicker cool=0 sharp=2", f"pack add {path}"])
    return path


def whistles(table, total):
    check(table, f"ama whistle 3 3\n#= Ama last_roll.total={total}")


def test_an_unrelated_file_of_the_same_name_is_not_the_pack(table, tuned, tmp_path):
    table.close()
    tuned.unlink()
    (own := tmp_path / "homebrew.toml").write_text(PACK.format("hum", "cool"))
    with open_table(table.path) as gift:
        whistles(gift, 8)
        play(gift, [f"pack add {own}", "ama hum 3 3"])
    own.unlink()
    with open_table(table.path) as gift:
        whistles(gift, 8)


def test_a_copy_is_replaced_only_after_a_backup_which_plays_with_its_own(table, tuned, tmp_path):
    tuned.write_text(PACK.format("whistle", "cool"))
    whistles(table, 6)
    (backup,) = backups(table.path)
    assert main(["restore", str(table.path), "1", "--as", "Old"]) == 0
    for path in (tmp_path / "Old.db", shutil.copy(backup.path, tmp_path / "By hand.db")):
        with open_table(path) as old:
            whistles(old, 8)
            play(old, "pack accept")
            whistles(old, 6)


def test_no_copy_is_replaced_where_no_backup_can_be_made(table, tuned, tmp_path):
    (tmp_path / "backups").write_text("in the way")
    tuned.write_text(PACK.format("whistle", "cool"))
    whistles(table, 6)
    table.close()
    tuned.unlink()
    with open_table(table.path) as again:
        whistles(again, 8)


def test_exports_hold_no_whole_path(kites, game, tmp_path):
    (pack := game.with_name("tunes.toml")).write_text(PACK.format("whistle", "pull"))
    (prep := game.with_name("Zoë's prep.md")).write_text("# NPCs\n## Tam\nA ferryman.\n", encoding="utf-8")
    play(kites, [f"pack add {pack}", f'import "{prep}"', "strike 4", f'import "{prep}"', "undo"])
    for name in ("json", "csv", "prep", "recap", "transcript", "sheets"):
        assert tmp_path.name not in export(kites, name), name
    (exported := tmp_path / "all.json").write_text(export(kites, "json"), encoding="utf-8")
    assert main(["import", str(exported), "Gift"]) == 0
    with open_table(tmp_path / "Gift.db") as gift:
        play(gift, "redo\nana whistle 3 3")
        soars(gift)

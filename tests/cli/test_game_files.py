"""A campaign of a game in TOML, through every subcommand, and what `check` says of homebrew."""

import json
from pathlib import Path

import pytest

from mc_console.cli import main
from mc_console.commands.opening import open_table
from tests.support import check, play, refused

GAME = '[game]\nname = "Kites"\n[stats]\nrise = "Rise"\npull = "Pull"\n[moves.soar]\nstat = "{}"\n'
SOARS = "ana soar 3 3\n#= Ana last_roll.total={}"


@pytest.fixture
def game(tmp_path, monkeypatch):
    (folder := tmp_path / "writing").mkdir()
    monkeypatch.chdir(folder)
    (path := folder / "Kites.toml").write_text(GAME.format("rise"))
    return path


@pytest.fixture
def kites(game, tmp_path):
    assert main(["new", "Windy", "--game", "Kites.toml"]) == 0
    with open_table(tmp_path / "Windy.db") as table:
        play(table, "pc Ana rise=2 pull=-1\nsession start")
        yield table


def test_every_subcommand_works_once_the_game_file_has_gone(kites, game, tmp_path, capsys):
    kites.close()
    game.unlink()
    for words in (
        "export Windy --format json -o all.json",
        "import all.json Gift.db",
        "restore Windy 1 --as Old",
    ):
        assert main(words.split()) == 0
    assert (main(["check", "Gift.db"]), main(["list"])) == (0, 0)
    said = capsys.readouterr().out
    assert "is sound: Windy, Kites," in said
    assert "Old    Kites  session 1" in said
    with open_table(Path("Gift.db"), read_only=True) as viewer, open_table(Path("Gift.db")) as table:
        check(table, SOARS.format(8))
        assert viewer.refresh()
        with open_table(table.enter("campaign Second").switch_to) as second:
            assert second.game.name == "Kites"


def test_an_edit_reloads_the_game_and_a_broken_one_falls_back(kites, game):
    game.write_text(game.read_text().replace('stat = "rise"', 'stat = "pull"') + '[rolls]\ndice = "2d6+1"')
    check(kites, SOARS.format(6))
    game.write_text("[game")
    check(kites, SOARS.format(6))
    assert kites.notices[0].startswith("The game is played as it last worked.")


def test_another_game_beside_the_save_does_not_replace_the_copy(kites, game):
    game.unlink()
    kites.path.with_name(game.name).write_text('[game]\nname = "Moles"')
    check(kites, SOARS.format(8))
    assert kites.game.name == "Kites"


def test_the_campaign_line_takes_a_game_file_and_makes_nothing_of_a_bad_one(table, game):
    with open_table(table.enter("campaign Breezy game=Kites.toml").switch_to) as made:
        assert made.game.name == "Kites"
    game.write_text('rollFormula = "2d6"')
    assert "mc-console convert" in refused(table, "campaign Never game=Kites.toml")
    assert not list(table.folder.glob("Never*"))


def test_an_export_without_its_game_is_refused(kites, capsys):
    main(["export", "Windy", "--format", "json", "-o", "all.json"])
    Path("all.json").write_text(json.dumps(json.loads(Path("all.json").read_text()) | {"homebrew": []}))
    assert main(["import", "all.json", "Gift"]) == 1
    assert "no copy of its game file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ('weak.text = "Almost"', "`weak` has no effect, since the move has no `stat`"),
        ('stat = "pull"\nspend = ["a gust"]', "`spend` has no effect"),
        ('stat = "pull"\nweak.chooser = "mc"', "`weak.chooser` has no effect without `picks`"),
        ('on_take = [{ do = "xp", max = 2 }]', "`max` means nothing to the effect “xp”"),
        ('group = "basic"\ntraits = [{ does = "roll" }]', "`traits` has no effect in the group “basic”"),
        ('stat = "pull"\nstrong.picks = 1\noptions = ["a gust"]', None),
    ],
)
def test_check_warns_of_a_key_that_will_do_nothing(game, capsys, keys, warning):
    Path("more.toml").write_text(f'game = "kites"\n[moves.dip]\nname = "Dip"\n{keys}')
    assert main(["check", "more.toml"]) == 0
    sound, *warnings = capsys.readouterr().out.splitlines()
    assert sound == "more.toml is a sound pack for Kites."
    assert [warning in each for each in warnings] == ([True] if warning else [])


@pytest.mark.parametrize(("key", "near"), [("stta", True), ("track", False), ("penalty", False)])
def test_check_suggests_only_a_near_word(game, capsys, key, near):
    game.write_text(f"{game.read_text()}{key} = 1")
    assert main(["check", str(game)]) == 1
    assert ("Nearest" in capsys.readouterr().err) == near

import pytest
from pydantic import ValidationError

from mc_console.table.homebrew import shipped
from mc_content import GAMES
from mc_rules import load_packs
from mc_rules.games import load_game

read = shipped.shipped.__wrapped__


@pytest.fixture(params=GAMES)
def game(request, monkeypatch, tmp_path):
    monkeypatch.setattr(shipped, "KEPT_IN", tmp_path / "kept")
    return load_game(request.param)


def test_the_kept_copy_is_the_content_and_saves_reading_it(game, monkeypatch):
    read(game)
    monkeypatch.setattr("mc_rules.load_packs", None)
    assert read(game) == load_packs(game)


def test_a_copy_that_is_stale_or_damaged_is_not_used(game, monkeypatch):
    read(game)
    monkeypatch.setattr(shipped, "_made_from", lambda: "something else")
    monkeypatch.setattr("mc_rules.load_packs", lambda game: "read afresh")
    assert read(game) == "read afresh"
    (copy,) = shipped.KEPT_IN.iterdir()
    copy.write_bytes(copy.read_bytes()[:-9])
    monkeypatch.setattr("mc_rules.load_packs", lambda game: "and again")
    assert read(game) == "and again"


def test_a_kept_validator_keeps_every_limit_and_default(game):
    read(game), read(game)
    threat = game.stored["threat"]
    made = threat.model_validate({"name": "Sarl\x1b[2J", "clocks": [{"name": "Toll"}]})
    assert made.model_dump(exclude_defaults=True) == {"name": "Sarl", "clocks": [{"name": "Toll"}]}
    assert made.clocks[0].size == 6
    for wrong in ({"name": ""}, {"colour": "red"}, {"clocks": [{"name": "Toll", "filled": 7}]}):
        with pytest.raises(ValidationError):
            threat.model_validate({"name": "Sarl"} | wrong)

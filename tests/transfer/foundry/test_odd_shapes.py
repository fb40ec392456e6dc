"""Shapes that Foundry's manual does not describe, and its modules use."""

import json

import pytest

from mc_console.cli import main
from mc_console.commands.opening import create_table
from mc_console.transfer.foundry import prose
from tests.support import check, play, refused, warnings

CONFIG = """
rollFormula = "2d6"
[rollResults]
failure = { range = "-6" }
partial = { range = "7-9" }
success = { range = "10" }
[character]
stats = { grit = "Grit" }
attributesTop.conditions = { type = "TextMany", description = "Take disadvantage where one applies." }
"""


def item(name, kind, **system):
    return {"_id": name, "name": name, "type": kind, "system": {"description": "", **system}}


def actor(folder, playbook, stats, **attributes):
    system = {"playbook": {"name": playbook}, "attributes": attributes}
    system["stats"] = {stat: {"label": stat, "value": 1} for stat in stats}
    whole = {
        "name": "Wren",
        "type": "character",
        "system": system,
        "items": [item("Duck", "move", rollType=stats[0])],
    }
    (path := folder / "wren.json").write_text(json.dumps(whole))
    return path


@pytest.fixture(params=["{}", "Hooks.once(`ready`, () => {{ load(`{}`); }});", "A preset.\n```toml{}```\n"])
def converted(request, tmp_path):
    (config := tmp_path / "config.txt").write_text(request.param.format(CONFIG))
    items = [
        item("Ask Around", "move", moveType="city", rollType="grit"),
        item("Bolt", "move", moveType="knack", rollType="grit"),
        item("Runner", "playbook", choiceSets=[{"choices": [{"uuid": "Item.Bolt"}]}]),
    ]
    (pack := tmp_path / "items.json").write_text(json.dumps(items))
    game = tmp_path / "game.toml"
    assert main(["convert", str(config), str(pack), "-o", str(game)]) == 0
    with create_table(tmp_path / "odd.db", str(game), "Odd") as table:
        yield table


def test_loose_ranges_written_conditions_and_unlisted_moves_play(converted, tmp_path):
    lines = {"type": "TextMany", "options": {"0": {"value": "Spooked"}, "1": {"value": ""}}}
    check(
        converted,
        f"""
        import {actor(tmp_path, "Runner", ["grit"], conditions=lines)}
        wren grit 6 6
        #= Wren last_roll.result=10+ 'sheet.conditions=["Spooked"]'
        wren grit 2 3 6 with=spooked
        #= Wren last_roll.total=6 last_roll.result=miss
        """,
    )
    assert not warnings(play(converted, "wren ask-around 8"))
    assert warnings(play(converted, "wren bolt 8")) == ["Wren does not have bolt."]


def test_an_inline_roll_names_its_stat():
    assert prose.plain("<p>Roll [[2d6+@stats.grit.value]].</p>") == "Roll 2d6+grit."


def test_a_character_comes_into_mythos_world(mythos, tmp_path):
    wealth, xp = {"type": "Number", "value": 3}, {"type": "Xp", "value": 4}
    path = actor(tmp_path, "Sailor", mythos.world.game.stats, wealth=wealth, improvement=xp)
    check(mythos, f"import {path}\nwren duck 3 3\n#= Wren profession=Sailor wealth=3 xp=4 last_roll.total=7")


def test_a_character_of_an_unknown_playbook_fills_a_sheet_that_is_made_first(table, tmp_path):
    path = actor(tmp_path, "The Driver", table.world.game.stats)
    assert "pc Wren PLAYBOOK" in refused(table, f"import {path}")
    check(table, f"pc Wren mystic\nimport {path}\nwren duck 3 3\n#= Wren stats.hard=1 last_roll.total=7")


def test_a_character_comes_into_fallen_empires_by_its_own_rules(table, tmp_path):
    keep, xp = {"type": "Number", "value": 9}, {"type": "Xp", "value": 7}
    path = actor(tmp_path, "The Hocus", table.world.game.stats, keep=keep, improvement=xp)
    check(table, f"import {path}\n#= Wren playbook=hocus keep=9 xp=2 improvements_due=1")


def test_a_playbook_stat_that_is_no_number_is_reported(samples, tmp_path, capsys):
    diver = json.loads((samples / "diver.json").read_text(encoding="utf-8"))
    diver["system"]["stats"]["grit"]["value"] = "n/a"
    (file := tmp_path / "diver.json").write_text(json.dumps(diver))
    assert main(["convert", str(samples / "salvage.toml"), str(file)]) == 0
    assert "gives no number for grit" in capsys.readouterr().err

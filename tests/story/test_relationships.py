"""Links, and the web of who matters to whom."""

from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.display import pages
from mc_console.story.relationships import web_of
from mc_console.table.dice import seeded
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from tests.support import play, play_scenario, scenarios, sheet

CASES = scenarios(Path(__file__).parent / "links.mc")
PARTY = """
    pc Ama bonepicker stats=1
    pc Bo hocus stats=1
    pc Cy sword-master stats=1
    npc Jessa
    npc Tolle
    npc Sarl
"""


def words(table):
    return [bond.words for bond in web_of(table).bonds]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("ama owes sarl 2 for the boat", ["Ama owes Sarl 2 keep (for the boat)"]),
        ("ama owes sarl 1\nama pay sarl 1", []),
        ("sarl: promised Bo the gate", ["Sarl: promised Bo the gate"]),
        ("sarl: promised Bo the gate (kept)", []),
        ("note Cy swore to find Jessa", ["Cy swore to find Jessa"]),
        ("ama harm 2 ap by sarl\nama harm 1 ap by sarl", ["Sarl hurt Ama"]),
        ("sarl armor +2\nsarl harm 1 by ama", []),
        ("sarl harm 2 by ama\nundo", []),
        ("ama gear rope\nama give rope to sarl", ["Ama gave something to Sarl"]),
        ("sarl dies by cy", ["Cy killed Sarl"]),
        ("ama person sarl 8", []),
    ],
)
def test_the_record_binds_people(table, script, expected):
    play(table, PARTY + script)
    assert words(table) == expected


def test_an_exchange_is_told_the_right_way_round(table):
    play(table, PARTY + "sarl armor +5\nsarl set harm=4\nama seize sarl 8\nok")
    assert words(table) == ["Ama fought Sarl", "Sarl hurt Ama"]


def test_a_killer_matters_to_those_who_were_linked_to_the_dead(table):
    play(table, PARTY + "Jessa is Tolle's sister\ntolle dies by cy")
    web = web_of(table)
    assert words(table)[-1] == "Cy killed Tolle, and Jessa is Tolle's sister"
    assert [(npc.name, pc.name) for npc, pc in web.with_one_pc] == [("Jessa", "Cy")]


def test_the_page_points_out_the_missing_triangles(table):
    play(table, PARTY + "jessa link ama wants her seat\nbo owes jessa 2\nsarl link cy rival\ntolle link sarl")
    web = web_of(table)
    assert [(npc.name, pc.name) for npc, pc in web.with_one_pc] == [("Sarl", "Cy")]
    assert [(one.name, two.name) for one, two in web.sharing_nobody] == [("Ama", "Cy"), ("Bo", "Cy")]
    view = View(table)
    shown = [" ".join(each.text.split()) for each in pages.page(view, "relationships").rows(view)]
    assert shown[:3] == ["Ama Bo Cy", "Jessa → wants her seat ← owes 2 keep –", "Sarl – – → rival"]
    assert "· Tolle" in shown


def test_a_connection_and_a_fight_bind_an_investigator(mythos):
    play(mythos, "pc Ada\npc Ben\nnpc Pell\nnpc Ghoul\nada connection pell +1\nben fight ghoul 8")
    assert words(mythos) == ["Ada with Pell, connection +1", "Ben fought Ghoul"]


def test_a_blow_binds_in_a_game_that_declares_harm(tmp_path):
    game = Path(__file__).parents[2] / "docs" / "games" / "barrow-delvers.toml"
    with create_table(tmp_path / "delve.db", str(game), "Delve", seeded(1)) as table:
        play(table, "pc Wren\nnpc Wight\nnpc Rat\nwight deals 5 to wren\nrat deals 0 to wren")
        assert words(table) == ["Wight hurt Wren"]


def test_labels_go_out_with_the_prep_and_come_back(table, tmp_path):
    play(table, PARTY + "Jessa is Tolle's sister\njessa link ama wants: her seat, soon\nbo link sarl fears")
    (path := tmp_path / "prep.md").write_text(export(table, "prep"), encoding="utf-8")
    with create_table(tmp_path / "other.db", "fallen-empires", "Other", seeded(1)) as other:
        play(other, f'pc Ama bonepicker\npc Bo hocus\nimport "{path}"')
        for name in ("Jessa", "Tolle", "Ama", "Bo"):
            assert sheet(other, name)["links"] == sheet(table, name)["links"]
    path.write_text(path.read_text("utf-8").replace("sister", "aunt"), encoding="utf-8")
    play(table, f'bo link sarl trusts\nimport "{path}"')
    assert (sheet(table, "Jessa")["links"]["Tolle"], sheet(table, "Bo")["links"]) == (
        "aunt",
        {"Sarl": "trusts"},
    )

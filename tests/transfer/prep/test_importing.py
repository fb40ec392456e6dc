"""Importing into a campaign: once, again, and under an amendment."""

import json
from pathlib import Path

import pytest

from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_rules.core.entities import CustomMove, Threat
from tests.support import check, dump, entities, play, play_scenario, refused, scenarios, sheet

HERE = Path(__file__).parent
PEOPLE = "Name,Role,Where,Armor,Wounds,Voice\nHob,Miller,Mill,1,0,low\n"
SCENARIOS = [*scenarios(HERE / "import.mc"), *scenarios(HERE / "awkward.mc")]


def names(table, kind):
    return [each["name"] for each in dump(table)[kind]]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.title)
def test_scenario(scenario, tmp_path, monkeypatch):
    monkeypatch.chdir(HERE / "samples")
    play_scenario(scenario, tmp_path)


def test_hundreds_of_things_are_one_step(table, file, tmp_path):
    before = entities(table)
    crowd = [f"Guard {number}" for number in range(150)]
    table.enter("import " + file("crowd.csv", "Name,Voice\n" + "".join(f"{name},low\n" for name in crowd)))
    table.enter("npc Late")
    assert names(table, "threats") == [*crowd, "Late"]
    assert {who.number for who in table.world.all(Threat)} == {1, 2}
    import_campaign(Path(file("all.json", export(table, "json"))), tmp_path / "restored.db")
    table.enter("undo 2")
    assert entities(table) == before


def test_numbers_go_through_the_game_and_what_does_not_fit_is_a_note(table, mythos, file):
    file(
        "foes.csv",
        "Name,Armour,Harm,Size,Fear,Gear\nWolves,lots,3-harm,medium,serious,\nHob,1 (hide),5000,M,,sword\n",
    )
    check(table, """import foes.csv
        #= Wolves size=medium harm=3 armor=0 'notes=["Armour: lots", "Fear: serious"]'
        #= Hob size=individual armor=1 'gear=["Sword"]'
        #= Hob 'notes=["Armour: 1 (hide)", "Harm: 5000", "Size: M"]'""")  # fmt: skip
    check(mythos, """import foes.csv
        #= Wolves fear=serious 'notes=["Armour: lots", "Harm: 3-harm", "Size: medium"]'
        #= Hob 'gear=["sword"]'""")  # fmt: skip


def test_importing_again_updates_and_keeps_what_happened(table, file):
    file("people.csv", PEOPLE)
    play(table, "pc Ama bonepicker stats=1\nimport people.csv\nplace Weir\nscene weir hob\nhob harm 2")
    play(table, "hob set armor=2\nhob dies\nhob set name=Robert")
    assert table.enter("import people.csv").entry is None
    file("people.csv", "Name,Role,Where,Armor,Wounds,Voice\nHob,Baker,Oven,1,3,a whisper\n")
    check(table, """import people.csv
        #= Robert description=Baker at=Weir met=true dead=true wounds=1 armor=2
        #= Robert 'notes=["Voice: a whisper"]'""")  # fmt: skip
    assert names(table, "threats") == ["Robert"]


def test_clocks_clues_and_stakes_are_not_reset(table, file):
    text = (HERE / "samples" / "front.md").read_text(encoding="utf-8")
    file("front.md", text)
    play(table, 'pc Ama bonepicker stats=1\nimport front.md\noss clock +1\noss answer 1\nreveal "wet ledger"')
    play(table, "sarl remove")
    file(
        "front.md",
        text.replace("The mill burns", "The mill falls").replace("[x] The barges", "[ ] The barges"),
    )
    check(table, "import front.md\n#= 'Oss the Steward' clocks.Countdown=9 stakes=[]")
    assert table.world.all(Threat)[0].clocks[0].lines[2] == "The mill falls"
    assert dump(table)["clues"][0]["revealed"]
    assert names(table, "threats") == ["Oss the Steward", "Mother Gall"]


def test_a_row_that_names_a_pc_is_a_private_note_and_nothing_reaches_the_players(table, file):
    play(table, "pc Ama bonepicker stats=1\nsession start\nsession play")
    before = export(table, "recap"), export(table, "sheets")
    reply = table.enter("import " + file("people.csv", "Name,Armor,Secret\nAMA,2,royal\nHob,1,spy\n"))
    check(table, """#= Ama armor=0 'notes=["Armor: 2", "Secret: royal"]'\n#= Hob met=false""")
    assert names(table, "threats") == ["Hob"]
    assert reply.entry.private
    assert (export(table, "recap"), export(table, "sheets")) == before


def test_a_line_changes_kinds(table, file):
    file("my list.csv", 'Name,Role\n"Ash, the Elder",x\nMill,y\nWar,z\nJunk,w\n')
    table.enter('import "my list.csv" clue="Ash, the Elder" place=Mill front=War skip=Junk')
    found = [names(table, kind) for kind in ("threats", "clues", "places", "fronts")]
    assert found == [[], ["Ash, the Elder"], ["Mill"], ["War"]]
    play(table, "undo\nimport my list.csv all=place person=junk")
    assert (names(table, "threats"), names(table, "places")) == (["Junk"], ["Ash, the Elder", "Mill", "War"])
    assert "Nobody" in refused(table, "import my list.csv place=Nobody")


def test_an_amendment_replays_an_import_whose_file_has_gone(table, file):
    play(table, ["npc Sarl", f"import {file('people.csv', PEOPLE)}", "hob harm 3"])
    Path("people.csv").unlink()
    table.enter("amend 1 npc Sarl armor=2")
    check(table, "#= Sarl armor=2\n#= Hob armor=1 wounds=2 at=Mill")
    table.enter("amend 2 import people.csv skip=Mill")
    assert (sheet(table, "Hob")["at"], names(table, "places")) == (None, [])
    assert "reads no file" in refused(table, "amend 2 import other.csv")
    play(table, "strike 3\nstrike 2")
    assert names(table, "threats") == ["Sarl"]
    table.enter(f"strike {len(table.log)}")
    assert names(table, "threats") == ["Sarl", "Hob"]


def test_namesakes_stay_themselves_through_a_new_order_and_a_merge(table, file):
    table.enter("import " + file("cast.csv", "Name,Role,Voice\nNyx,singer,low\nNyx,ghost,thin\n"))
    file("cast.csv", "Name,Role,Voice\nNyx,ghost,loud\nNyx,singer,low\n")
    check(table, """import cast.csv\n#= "Nyx 2" description=ghost 'notes=["Voice: loud"]'""")
    table.enter('"Nyx 2" becomes Nyx')
    assert table.enter("import cast.csv").entry is None
    assert names(table, "threats") == ["Nyx"]


LETTERS = """# Custom moves
## Salt well
When you drink, roll+weird. On a hit, hold 1. On an 11+, you glow.
## Long road
When you walk it, you arrive tired.
# Love letters
## Rue
Dear Rue,

Your brother has sent for you. Roll+cool. On a 10+, take +1 forward.

Love, your MC
## Ama
The well is dry. Roll+sharp. On a hit, you find another.
# Notes
When you flatter him, roll+hard instead of roll+hot.

Dear Burke, you wake in a ditch. Roll+hard. On a hit, you have your boots.
"""


def test_moves_and_letters_are_read_as_the_books_write_them(table, file):
    check(table, f"""pc Ama bonepicker stats=1
        pc Rue sword-master stats=1
        import {file("notes.md", LETTERS)}
        #+ No PC is called Burke
        #kept you wake in a ditch
        #kept When you flatter him
        ama "salt well" 5 4
        #= Ama hold=1""")  # fmt: skip
    written = table.world.all(CustomMove)
    assert [each.letter_to and table.world.name(each.letter_to) for each in written] == [
        None,
        None,
        "Rue",
        "Ama",
    ]
    assert written[2].prose.endswith("Love, your MC")
    assert table.enter("import notes.md").entry is None


def test_a_clock_that_is_nobodys_is_the_campaigns(table, file):
    for name, end in (("Session 1", "flood"), ("Session 2", "fire")):
        table.enter("import " + file(f"{name}.md", f"## Countdown\n- rain\n- {end}"))
    assert [(each.name, each.lines[-1]) for each in table.world.campaign.clocks] == [
        ("Session 1", "flood"), ("Session 2", "fire"),
    ]  # fmt: skip
    assert names(table, "fronts") == []


def test_a_character_of_another_game_does_not_hold_up_the_notes_beside_them(table, file):
    stats = {name: {"label": name, "value": 1} for name in ("Danger", "Freak", "Savior")}
    file("all/Jack.json", json.dumps({"name": "Jack", "type": "character", "system": {"stats": stats}}))
    file("all/NPCs/Hob.md", "### His feud\nWith the reeve.")
    check(table, "import all\n#+ Left out: Jack is from another game")
    assert list(table.world.state.names) == ["Hob"]


def test_a_name_with_nothing_beneath_it_is_kept(table, file):
    file("notes.md", "## Player characters\n### Rue Dall")
    check(table, "import notes.md\n#kept Rue Dall")

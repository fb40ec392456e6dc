import json

from tests.support import check, entities, play, refused, sheet, warnings


def test_a_character_comes_with_stats_fields_moves_and_gear(salvage, samples):
    check(
        salvage,
        f"""
        import {samples / "marit.json"}
        #= Marit stats.grit=1 stats.sealegs=2 playbook=the-diver forward=1 hold=2 gear='["Flare"]'
        #= Marit sheet.air=5 sheet.air-max=6 sheet.salt=2 sheet.pearls=7 sheet.leaking=true sheet.berth=Fore
        #= Marit sheet.callsign="Eel [/]" sheet.troubles='["Bent","Homesick"]' sheet.strained='["Grit"]'
        #= Marit sheet.biography="Born on a raft." moves='["Read the Tide","Haggle Hard"]'
        marit haggle 5 5
        #= Marit last_roll.total=9
        """,  # 10, +1 grit, +1 forward, -1 strained, and -2 bent, whose label names haggling.
    )
    assert sheet(salvage, "Marit")["notes"] == ["Debt: Owes the chandler.", "Flare: ×3 (bright)"]


def test_an_npc_of_the_old_shape_comes_in_and_undo_takes_it_away(salvage, samples):
    before = entities(salvage)
    check(salvage, f"import {samples / 'eel.json'}\n#= 'Old Eel' sheet.hull=2 sheet.mood='[\"Cross\"]'")
    (eel,) = (each for _, each in entities(salvage).values() if each.get("name") == "Old Eel")
    assert (eel["description"], eel["moves"]) == ("Lives in the boiler.", ["Coil: Wrap a leg."])
    play(salvage, "undo")
    assert entities(salvage) == before


def test_importing_again_changes_only_what_the_file_changed(salvage, samples, tmp_path):
    actor = json.loads((samples / "marit.json").read_text())
    (file := tmp_path / "marit.json").write_text(json.dumps(actor))
    play(salvage, f"import {file}\nmarit air -1")
    actor["system"]["stats"]["grit"]["value"] = 2
    file.write_text(json.dumps(actor))
    check(salvage, f"import {file}\n#= Marit stats.grit=2 sheet.air=4 gear='[\"Flare\"]' hold=2")


def test_a_stat_that_is_no_number_is_pointed_out_and_keys_may_come_in_any_order(salvage, samples, tmp_path):
    actor = json.loads((samples / "marit.json").read_text().replace('"move"', '"Move"'))
    actor["system"]["stats"]["grit"]["value"] = None
    troubles = actor["system"]["attributes"]["troubles"]
    troubles["options"] = dict(reversed(troubles["options"].items()))
    (file := tmp_path / "marit.json").write_text(json.dumps(actor))
    assert "Marit's Grit is no number in the file, so it is 0." in warnings(play(salvage, f"import {file}"))
    marit = sheet(salvage, "Marit")
    assert (marit["sheet"]["troubles"], marit["moves"][-1]) == (["Bent", "Homesick"], "Haggle Hard")


def test_an_amendment_plays_an_import_again_without_its_file(salvage, samples, tmp_path):
    (file := tmp_path / "marit.json").write_bytes((samples / "marit.json").read_bytes())
    play(salvage, f"pc Ola grit=1\nimport {file}")
    file.unlink()
    check(salvage, "amend 1 pc Ola grit=2\n#= Ola stats.grit=2\n#= Marit sheet.air=5")


def test_what_cannot_be_imported_is_refused_with_the_way_forward(table, salvage, samples):
    assert "from another game" in refused(table, f"import {samples / 'marit.json'}")
    assert "mc-console convert" in refused(salvage, f"import {samples / 'diver.json'}")
    play(salvage, "npc Marit")
    assert "already an NPC called Marit" in refused(salvage, f"import {samples / 'marit.json'}")


def test_a_shipped_game_takes_an_npc_with_the_rest_as_notes(table, samples):
    play(table, f"import {samples / 'eel.json'}")
    assert sheet(table, "Old Eel")["notes"] == ["Hull: 2 of 3", "Mood: Cross", "Coil: Wrap a leg."]

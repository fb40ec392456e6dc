from mc_rules.moves import rolls
from tests.support import check, play, refused, sheet, warnings


def test_a_condition_is_eased_worsened_renamed_and_erased(party):
    check(
        party,
        """
        edith injury minor Cracked ribs
        edith worsen cracked ribs
        edith condition cracked name=Ribs permanent=yes
        #= Edith conditions.Ribs=moderate 'permanent=["Ribs"]'
        edith condition ribs level=critical
        #! edith worsen ribs
        #! edith condition ribs max=serious
        #! edith ease leg
        edith cure ribs
        edith disorder minor
        edith ease disorder
        #= Edith conditions={}
        #! edith disease Pox level=serious max=minor
        """,
    )


def test_a_disease_rises_to_its_maximum_and_then_only_falls(party):
    play(party, "edith disease Fever max=serious")
    seen = []
    for _ in range(5):
        play(party, "session start\nedith rest\nsession end\nsession close")
        seen.append(sheet(party, "Edith")["conditions"].get("Fever"))
    assert seen == ["moderate", "serious", "moderate", "minor", None]


def test_ending_a_session_twice_worsens_once(party):
    play(party, "edith disease Fever\nsession start\nsession end\nsession play\nsession end")
    assert sheet(party, "Edith")["conditions"] == {"Fever": "moderate"}


def test_a_disease_that_turns_critical_offers_cheat_death(party):
    play(party, "edith disease Rot level=serious\nsession start\nsession end\nsession close")
    check(party, "edith cheat 8\npick permanent\nedith rest\nsession end\n#= Edith conditions.Rot=serious")


def test_rest_eases_one_of_each_and_every_peaked_disease(party):
    play(
        party,
        """
        edith injury serious Ribs
        edith injury serious Eye permanent
        edith disorder minor Dread
        edith disease Ague level=moderate max=moderate
        edith disease Pox level=minor max=minor
        edith rest
        """,
    )
    assert sheet(party, "Edith")["conditions"] == {"Ribs": "moderate", "Eye": "serious", "Ague": "minor"}
    assert rolls.open_rolls(party.world) == []


def test_the_body_and_the_mind_rest_apart(party):
    check(
        party,
        """
        edith injury serious Ribs
        edith disorder serious Dread
        edith rest stressed
        #= Edith conditions.Ribs=moderate conditions.Dread=serious
        edith rest active
        #= Edith conditions.Ribs=moderate conditions.Dread=moderate
        """,
    )


def battered(table):
    play(table, [f"edith injury serious {name}" for name in ("Ribs", "Leg")])
    play(table, [f"edith disorder serious {name}" for name in ("Dread", "Mania")])


def eased(table):
    return [name for name, level in sheet(table, "Edith")["conditions"].items() if level == "moderate"]


def test_a_real_choice_waits_to_be_picked(party):
    battered(party)
    play(party, "edith rest")
    assert eased(party) == []
    assert "not two of a kind" in refused(party, "pick ribs leg")
    play(party, "pick leg mania")
    assert eased(party) == ["Leg", "Mania"]
    assert rolls.open_rolls(party.world) == []


def test_the_choices_can_be_made_one_by_one_or_on_the_line(party):
    battered(party)
    play(party, "edith rest\npick dread\npick ribs")
    assert eased(party) == ["Ribs", "Dread"]
    refused(party, "edith rest injury=mania")
    play(party, "edith rest injury=leg disorder=mania")
    assert eased(party) == ["Ribs", "Leg", "Dread", "Mania"]


def test_settling_a_rest_with_no_pick_warns(party):
    battered(party)
    assert "Nothing was picked" in warnings(play(party, "edith rest\nok"))[0]


def test_players_see_a_threats_injuries_but_not_its_diseases(party):
    play(party, "scene ghoul pell")
    assert not play(party, "ghoul injury serious").entry.private
    assert play(party, "pell disease Gills").entry.private
    assert play(party, "pell cure gills").entry.private

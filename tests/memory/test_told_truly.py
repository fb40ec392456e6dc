"""The recap, the log and the printed prep leave out nothing that would make them mislead."""

from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.transfer.exporting import export
from mc_rules.campaign.move_titles import from_its_opening
from mc_rules.moves import rolls
from tests.support import check, play, refused, said, sheet, warnings

PARTY = "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nnpc Sarl\nsession start\nscene Ferry sarl\n"
INN = "pc Amos\nnpc Ghoul\nsession start\nscene Inn ghoul\n"


@pytest.fixture
def mice(tmp_path):
    with create_table(tmp_path / "mice.db", str(Path(__file__).parent / "mice.toml"), "Mice") as table:
        play(table, "pc Pip\nnpc Roach\nnpc Cat\nsession start\nscene Loft\nbattle pip vs roach")
        yield table


def test_a_fight_opens_without_those_who_came_later_and_ends_on_a_pcs_wounds(mice):
    check(mice, "cat deal 1 to pip\nbattle end\n#sees with Pip against Roach.\n#sees Cat joins the fight")
    check(mice, "#sees The fight leaves Pip hurt")


def test_harm_that_ignores_armor_is_not_said_to_come_before_it(mice):
    check(mice, "roach hurt 2 ap\n#sees takes 2 damage, ignoring armor\n#hidden before any armor")


def test_a_free_for_all_and_a_thing_that_changes_hands_are_told(table):
    check(table, f"{PARTY}battle ama rue vs sarl\nffa\n#sees It becomes a free-for-all.")
    check(table, "sarl gear sword\nsarl give sword to rue\n#sees Rue gets a sword from Sarl.")


def test_someone_who_cheats_death_is_no_longer_close_to_it(mythos):
    play(mythos, f"{INN}amos fight ghoul 5\namos injury critical Chest\namos cheat 8\npick permanent")
    check(mythos, "#sees leaves Amos badly hurt\n#sees a permanent serious injury")


def test_the_peril_is_told_before_death_is_cheated(mythos):
    play(mythos, f"{INN}amos injury critical Chest\namos cheat 8\npick permanent\namos injury minor Toe")
    check(mythos, "#sees Amos is close to death. Amos cheats death, at a price. Amos is badly hurt.")


def test_the_peril_is_told_before_death_is_cheated_in_a_fight(mythos):
    play(mythos, f"{INN}amos fight ghoul 5\namos injury critical Chest\namos cheat 8\npick permanent")
    check(mythos, "#sees Amos is close to death. Amos cheats death")


def test_a_foe_is_seen_to_fall_but_its_numbers_are_not(mice):
    check(mice, "roach set pluck=2\npip deal 3 to roach\nbattle end\n#sees The fight leaves Roach down")
    check(mice, "#hidden pluck is now")


def test_a_fall_is_private_where_the_game_hides_the_field(tmp_path):
    game = tmp_path / "shy.toml"
    game.write_text(
        (Path(__file__).parent / "mice.toml").read_text().replace("max = 6", "max = 6, public = false")
    )
    with create_table(tmp_path / "shy.db", str(game), "Shy") as table:
        check(table, "pc Pip\nnpc Roach pluck=2\npip deal 3 to roach\n#+ Roach is down\n#hidden down")


def test_comings_and_goings_are_told_in_the_scene_where_they_happen(table):
    check(table, f"{PARTY}ama jot It is cold.\nsarl exits\nsarl enters\n#sees Sarl leaves. Sarl arrives.")
    check(table, "scene at=Mill ama\nnpc Hob\nhob joins rue\nsarl dies\nsarl exits")
    check(table, "#sees Rue meets Hob. Sarl dies. Sarl leaves. ## Mill")
    check(table, "npc Oss\noss enters\nscene ferry oss\n#sees Oss arrives")


def test_a_session_that_begins_in_a_scene_is_told_under_it(table):
    play(table, PARTY.replace("session start\n", "") + "session start\nama manipulate sarl 10")
    check(table, "scene at=Mill ama\nmeanwhile\n#sees ## Ferry Ama talks Sarl round\n#hidden arrives")


def test_a_pc_who_comes_from_another_scene_is_late_for_its_fight(table):
    play(table, f"{PARTY}scene at=Mill ama\nmeanwhile\nbattle rue vs sarl\nama join rue")
    check(table, "#sees with Rue against Sarl.\n#sees Ama arrives. Ama joins the fight.")
    assert export(table, "recap").count("The fight is not over yet") == 1


def test_closing_a_session_names_what_is_unsettled(mythos):
    number = play(mythos, f"{INN}amos fight ghoul 8").entry.number
    assert f"Still unsettled: {number} (Amos attacks Ghoul" in str(warnings(play(mythos, "session close")))
    play(mythos, f"drop {number}\nsession start")
    assert "unsettled" not in said(play(mythos, "session close"))


def test_a_disorder_that_is_typed_answers_the_miss_that_offered_one(mythos):
    play(mythos, f"{INN}amos fear ghoul 5\namos injury minor Cut")
    assert rolls.open_rolls(mythos.world)
    play(mythos, "amos disorder moderate Dread")
    assert not rolls.open_rolls(mythos.world)
    assert len(sheet(mythos, "Amos")["conditions"]) == 2


def test_healing_is_called_healing(table):
    reply = play(table, f"{PARTY}rue wounds =3\nrue wounds -2")
    assert said(reply) == "Rue: 2 wounds healed, leaving 1 wound"


def test_a_clock_that_jumps_tells_the_mc_what_it_passed(table):
    check(table, "clock Purge at3=spies at6=fire shown=yes")
    check(table, "clock Purge =3\nclock Purge =9\n#+ It has passed 6:00: fire\n#- spies\n#hidden fire")


def test_printed_prep_holds_the_secrets_in_the_log(table):
    play(table, f"{PARTY}npc Hob\nnote secretly Sarl is a spy\nsecret Hob is the king\nhob dies")
    printed = export(table, "print-prep")
    assert printed.count("secretly Sarl is a spy") >= 2  # On his card, and with the other secrets.
    assert "Hob is the king" in printed.partition("Secrets")[2]


def test_a_title_and_a_description_end_on_a_whole_word(table):
    assert from_its_opening("Your old master is alive and in Odo's cells.") == "Your old master is alive"
    check(table, "npc Sedge the priestess, armor=0\n#= Sedge description='the priestess'")


def test_an_entry_is_shown_by_its_number(table):
    reply = play(table, "npc Sarl\nnpc Oss\nshow entry 1")
    assert (reply.show, reply.about) == ("entry", 1)
    assert "no entry 9" in refused(table, "show entry 9")


def test_a_pc_who_heals_another_gains_hx_for_each_wound_really_healed(table):
    play(table, f"{PARTY}rue wounds =2\nama hx rue =0\nrue hx ama =0\nrue wounds -3 by ama")
    assert (sheet(table, "Rue")["wounds"], sheet(table, "Ama")["hx"]["Rue"]) == (0, 2)
    assert sheet(table, "Rue")["hx"]["Ama"] == 0
    assert "harm N by" in refused(table, "rue wounds +1 by ama")


def test_nobody_is_called_dead_until_the_mc_says_so(table):
    check(table, f"{PARTY}battle ama vs sarl\nsarl harm 5\nsarl flees\nbattle end\n#hidden dead")
    check(table, "#sees The fight leaves Sarl mortally wounded")


def test_a_latecomers_side_is_told(table):
    play(table, f"{PARTY}npc Wolf\nnpc Cub\nbattle ama vs sarl\nwolf enters\nwolf side 3\ncub enters")
    check(table, "cub join wolf\n#sees Wolf joins the fight against everyone in it.")
    check(table, "#sees Cub joins the fight on the side of Wolf.")


def test_only_a_pc_who_comes_once_play_has_begun_joins_the_party(table):
    play(table, "pc Ama bonepicker stats=1\nsession start\npc Odo hocus stats=1\nama sitch 10\nscene Ferry")
    check(table, "pc Rue sword-master stats=1\n#hidden Odo joins the party\n#sees Rue joins the party")
    check(table, "#sees ## To begin with Ama sizes up the situation. ## Ferry")

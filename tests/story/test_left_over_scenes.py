"""What the players are told as the scenes of one session are taken up in the next."""

import pytest

from tests.support import check, play, said

SPLIT = """
    pc Ama bonepicker stats=1
    pc Rue sword-master stats=1
    npc Tolle
    npc Oss
    session start
    scene at=Gate rue tolle oss
    ama at Cistern
"""
NEXT_SESSION = "session close\nsession start\n"


@pytest.mark.parametrize("line", ["scene gate oss", "scene gate rue oss", "scene gate", "resume"])
def test_a_death_between_sessions_stays_private_when_its_scene_comes_up(table, line):
    play(table, f"{SPLIT}session close\ntolle dies\nsession start")
    assert "Tolle" not in said(play(table, line))
    check(table, "#hidden Tolle is dead\n#hidden Tolle dies")


def test_a_scene_that_was_never_played_is_not_gone_back_to(table):
    check(table, f"{SPLIT}{NEXT_SESSION}scene at=Cistern\n#+ A new scene: Cistern, with Ama\n#- Back to")
    check(table, "#sees Ama is there\n#hidden still there\n#= Rue scene=null")


def test_resuming_does_not_name_a_place_that_the_players_have_yet_to_see(table):
    check(table, f"{SPLIT}{NEXT_SESSION}resume\n#+ Another scene waits, with Ama\n#hidden Cistern")


def test_only_someone_in_the_current_scene_leaves_the_scene(table):
    check(table, f"{SPLIT}#hidden Ama leaves\nmeanwhile\ntolle exits\n#sees Tolle leaves Gate")
    check(table, "oss at Mill\n#sees Oss leaves Gate\ntolle pin\ntolle exits\n#hidden leaves the scene")


def test_a_corrected_number_is_no_news(table):
    play(table, f"{SPLIT}tolle exits\ntolle set size=small\ntolle enters\ntolle set size=medium")
    check(table, "#hidden changed")

"""Which threat a fear is about, where the line names none."""

import pytest

from tests.support import check, play, refused, sheet, warnings


@pytest.fixture
def scene(mythos):
    play(mythos, "pc Vane doctor wil=0\nnpc Ghoul fear=serious\nnpc Bell fear=critical\nnpc Clerk")
    play(mythos, "ghoul pin\nclerk pin")
    return mythos


def test_the_one_frightening_threat_in_the_scene_is_used(scene):
    play(scene, "vane fear 4 3\npick disorder")
    vane = sheet(scene, "Vane")
    assert (vane["conditions"], vane["resists"]) == ({"Dread of Ghoul": "moderate"}, {"Ghoul": "encounter"})


def test_with_several_the_line_asks_which(scene):
    play(scene, "bell pin")
    assert "Ghoul or Bell" in refused(scene, "vane fear 4 3")
    check(scene, "vane fear bell 6 6\n#= Vane resists.Bell=session")


@pytest.mark.parametrize("line", ["vane fear 4 3 of=darkness", "vane fear 4 3 level=minor"])
def test_a_line_that_describes_its_own_fear_is_not_about_the_threat(scene, line):
    check(scene, f"{line}\n#= Vane last_roll.target=null")


def test_a_frightening_discovery_is_not_about_the_threat(scene):
    check(scene, "vane search 8\npick 4\nvane fear 4 3\n#= Vane last_roll.target=null")


def test_a_total_that_the_dice_cannot_give_draws_a_warning(scene):
    (warning,) = warnings(play(scene, "vane wil 1"))
    assert "set wil=1" in warning


def test_a_session_that_is_closed_and_then_ended_worsens_a_disease_once(scene):
    check(scene, "vane disease Fever\nsession start\nsession close\nsession end\nsession close")
    assert sheet(scene, "Vane")["conditions"] == {"Fever": "moderate"}

"""The players' screen shows the scene in hand, and as much of its people as the table has seen."""

from mc_console.story import players
from mc_console.view.common.context import View
from tests.player.seated import Seated
from tests.support import play

GATE = "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nnpc Sarl\nsession start\n"


def players_screen(table):
    return "\n".join(each.text for each in players.rows(View(table, width=120)))


def shown_of(table, name):
    (who,) = (each for each in Seated(table).view["scene"]["company"] if each["name"] == name)
    return [fact["label"] for fact in who["facts"]]


def test_rolls_are_of_an_earlier_scene_once_the_table_turns_to_another(table):
    play(table, f"{GATE}scene at=Gate\nama sitch 8\nrue at Well")
    assert [roll["earlier"] for roll in Seated(table).view["rolls"]] == [False]
    assert "██" in players_screen(table)
    play(table, "meanwhile")
    assert [roll["earlier"] for roll in Seated(table).view["rolls"]] == [True]
    assert "██" not in players_screen(table)
    play(table, "undo")
    assert "██" in players_screen(table)


def test_wounds_that_the_table_saw_dealt_show_outside_a_fight(table):
    play(table, f"{GATE}npc Oss\noss harm 2\nscene at=Gate sarl oss\nsarl harm 2")
    assert shown_of(table, "Sarl")
    assert not shown_of(table, "Oss")
    play(table, "sarl wounds =0")
    assert not shown_of(table, "Sarl")


def test_an_injury_shows_by_its_level_alone(mythos):
    play(mythos, "pc Amos\nnpc Ghoul\nscene Inn ghoul\nghoul injury serious Leg\nghoul disorder minor Dread")
    assert shown_of(mythos, "Ghoul") == ["serious injury"]

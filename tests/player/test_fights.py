"""What each player is shown of a fight, and what they are not."""

import pytest

from tests.player.seated import Seated
from tests.support import play, said

PARTY = """
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
npc Sarl harm=2 armor=2
session start
everyone lifestyle 1
session play
"""


@pytest.fixture
def table(table):
    play(table, PARTY)
    return table


def test_the_others_cannot_tell_what_was_chosen_in_secret(table):
    play(table, "ama duel rue 10\nok")
    seen = []
    for choice in ("stop", "fight"):
        Seated(table, "Rue").play("Stop, or fight on?", choice=choice)
        assert Seated(table, "Rue").question("Stop, or fight on?")["fields"][0]["value"] == choice
        views = [Seated(table, "Ama").view, Seated(table).view]
        seen.append([view | {"lately": [each["spans"] for each in view["lately"]]} for view in views])
        table.enter("undo")
    assert seen[0] == seen[1]


def test_a_secret_choice_can_be_changed_until_the_other_is_made(table):
    play(table, "rue duel sarl 10\nok\nrue round stop\nrue round fight")
    assert "Sarl must flee, or submit to Rue" in said(table.enter("sarl round stop"))


def test_a_free_for_all_does_not_give_away_a_foes_armor(table):
    play(table, "scene sarl\nffa 3 rue sarl")
    before = Seated(table, "Rue").view["fight"]
    table.enter("sarl armor =0")
    assert before and Seated(table, "Rue").view["fight"] == before


def test_each_half_of_a_split_party_sees_its_own_scene_and_fight(table):
    play(table, "npc Oss\nscene Gate rue sarl\nffa 3 rue sarl\nscene Well ama oss")
    rue, ama = Seated(table, "Rue").view, Seated(table, "Ama").view
    assert [who["name"] for who in rue["scene"]["company"]] == ["Sarl"]
    assert [who["name"] for who in ama["scene"]["company"]] == ["Oss"]
    assert ([each["title"] for each in rue["fight"]], ama["fight"]) == (["Free-for-all"], [])
    assert "free-for-all" in said(Seated(table, "Rue").play("ffa:", dice=[3, 3]))
    assert Seated(table, "Rue").view["fight"][0]["facts"][1]["value"] == "3 harm"
    assert not any(id_.startswith("ffa:") for id_ in Seated(table, "Rue").view["waiting"])


def test_last_sessions_fight_is_shown_only_once_it_is_resumed(table):
    play(table, "scene Gate sarl\nbattle rue vs sarl\nsession close\nsession start")
    scene = Seated(table, "Rue").view["scene"]
    assert not (scene["title"] or scene["company"] or scene["groups"])
    table.enter("resume")
    scene = Seated(table, "Rue").view["scene"]
    assert scene["company"] and scene["groups"]


def test_someone_who_comes_into_a_battle_is_said_to_join_it(table):
    play(table, "scene Gate sarl\nbattle rue vs sarl")
    assert "Ama joins the battle: Party" in said(table.enter("battle ama"))

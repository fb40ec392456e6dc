"""Picks that leave no choice, and whom a pick can be about."""

import pytest

from mc_console.line.kinds import Scope, someone
from mc_console.view.common.context import View
from mc_console.view.moves import picking
from mc_rules.core.business import Roll
from mc_rules.games.fallen_empires.model.entities import Pc
from tests.player.seated import Seated
from tests.support import check, play, said, warnings
from tests.view.looking import id_of, items

MELEE = """
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
pc Gull hocus stats=1
npc Oss
npc Sarl
scene oss sarl
ffa 2 rue gull sarl
rue ffa 8
"""


def open_roll(table):
    (roll,) = [each for each in table.world.all(Roll) if each.open]
    return roll


def wants(table):
    return table.world.get(id_of(table, "Gull"), Pc).wants


def test_the_only_want_is_taken_when_fortunes_is_settled(table):
    play(table, "pc Gull hocus stats=1\nsession start\ngull fortunes 8")
    assert Seated(table, "Gull").question("pick:")["fields"][0]["value"] == ["1"]
    assert [each.label for each in items(table, picking.gather(open_roll(table)))] == ["1 Want: desertion"]
    reply = play(table, "ok")
    assert (wants(table), warnings(reply)) == (["desertion"], [])
    assert "Want: desertion (there was no other choice)" in said(reply)
    check(table, "#= Gull keep=5")


def test_one_of_two_wants_is_left_to_the_player(table):
    play(table, "pc Gull hocus stats=1\ngull holding followers wants=desertion,hunger\ngull fortunes 8")
    assert "took 0" in warnings(play(table, "ok"))[0]
    assert wants(table) == []


def test_only_others_in_the_free_for_all_can_be_kept_unhurt(table):
    play(table, MELEE)
    rue, inside = Seated(table, "Rue"), [id_of(table, "Gull"), id_of(table, "Sarl")]
    assert rue.question("pick:")["fields"][0]["choices"][1]["fields"][0]["among"] == inside
    menu = items(table, picking.toggle(View(table), open_roll(table), 2))
    assert [each.label for each in menu] == ["Gull", "Sarl"]
    for name in ("Rue", "Ama", "Oss"):
        intent = rue.intent("pick:", options=["1", "2"], **{"about-2": id_of(table, name)})
        assert "not one of the choices" in rue.refused(intent)
    assert "Ama is not in this fight" in warnings(play(table, "rue pick 1 2:ama"))[0]
    rue.play("pick:", options=["1", "2"], **{"about-2": inside[0]})
    check(table, "ok\n#= Gull wounds=0\n#= Sarl wounds=2")


def test_the_leader_of_a_band_in_the_free_for_all_can_be_kept_unhurt(table):
    play(table, "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\nband Dogs small armor=0")
    play(table, "ama join dogs lead\nffa 2 rue dogs\nrue ffa 8")
    assert warnings(play(table, "rue pick 1 2:ama")) == []
    check(table, "ok\n#= Ama wounds=0\n#= Dogs wounds=2")


def test_a_phone_never_offers_the_roller_as_someone_else(table):
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nrue holdoff 8")
    about = Seated(table, "Rue").question("pick:")["fields"][0]["choices"][1]["fields"][0]
    assert (about["but"], about["among"]) == (id_of(table, "Rue"), [id_of(table, "Ama"), id_of(table, "Rue")])


def test_those_in_the_battle_are_suggested_before_anyone_else(table):
    play(table, MELEE)
    scope = Scope(table.world, table.world.get(id_of(table, "Rue"), Pc))
    assert [each.word for each in someone().suggest(scope)] == ["Gull", "Sarl", "Ama", "Oss"]


@pytest.mark.parametrize(
    "script", ["rue seize sarl 8\nrue pick 1 3:ama", "rue person sarl 10\nrue spend on 1:ama"]
)
def test_a_name_on_an_option_about_nobody_is_left_out_with_a_warning(table, script):
    reply = play(table, f"pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nnpc Sarl\n{script}")
    (warning,) = warnings(reply)
    assert "is about nobody in particular, so Ama is left out" in warning
    assert "(Ama)" not in said(reply)

"""Adding several things, handing them over, and paying, in both games."""

import pytest

from mc_console.transfer.exporting import export
from tests.support import check, dump, play, refused, sheet, warnings
from tests.view.looking import button, id_of, page, press


@pytest.fixture
def pair(table):
    play(table, "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\nnpc Sarl\nband Wolves")
    return table


@pytest.fixture
def investigators(mythos):
    play(mythos, "pc Vane doctor wealth=3\npc Tom boxer\nnpc Clerk\nvane payday")
    return mythos


@pytest.mark.parametrize(
    ("typed", "gear"),
    [
        ("sword, dagger", ["Sword", "Dagger"]),
        ("sword,dagger", ["Sword", "Dagger"]),
        ("sword dagger", ["Sword", "Dagger"]),
        ("Sword Dagger", ["Sword", "Dagger"]),
        ("sword, shortbow, and dagger", ["Sword", "Shortbow", "Dagger"]),
        ("battle axe", ["Battle-axe"]),
        ("short sword battle axe", ["Short sword", "Battle-axe"]),
        ("rusty spoon, dagger", ["rusty spoon", "Dagger"]),
        ('"Hook, line" thing', ["Hook, line"]),
        ("Gutter, ap", ["Gutter"]),
        ("sword sl", ["sword"]),
    ],
)
def test_one_line_adds_one_thing_or_several(pair, typed, gear):
    play(pair, f"rue gear {typed}")
    assert sheet(pair, "Rue")["gear"] == gear


@pytest.mark.parametrize(
    "typed",
    [
        "sword, dagger ap",
        "sword, undo",
        "sword to ama",
    ],
)
def test_what_may_not_be_a_thing_is_refused_whole(pair, typed):
    assert refused(pair, f"rue gear {typed}")


def test_giving_is_losing_and_gaining_with_the_tags_kept(pair):
    play(pair, "rue gear Gutter deadly=hand-to-hand ap\nrue gear Mail armor=2\nsarl armor =1")
    play(pair, "rue ungear gutter, mail\nama gear Gutter deadly=hand-to-hand ap\nama gear Mail armor=2")
    by_hand = dump(pair)
    play(pair, "undo\nundo\nundo\nrue give gutter, mail to ama")
    assert dump(pair) == by_hand
    check(pair, "#= Rue armor=0\n#= Ama armor=2\nama hit sarl\nok\n#= Sarl wounds=3")


def test_what_cannot_be_given_stays(pair):
    play(pair, "rue gear sword\nama gear sword")
    assert "harm rating" in refused(pair, "rue give sword to wolves")
    assert "two different" in refused(pair, "rue give sword to rue")
    assert "that Rue has" in refused(pair, "rue give sword, spear to ama")
    assert "already had" in warnings(play(pair, "rue give sword to ama"))[0]


def test_a_trapping_changes_hands(pair):
    play(pair, "rue gear violation-glove\nrue give violation-glove to ama")
    holders = [
        name
        for name in ("Rue", "Ama")
        if "violation-glove" in pair.world.state.entities[id_of(pair, name)].moves
    ]
    assert holders == ["Ama"]


def test_an_investigator_buys_gains_gives_and_loses(investigators):
    play(investigators, "vane buy 2 a brass lantern\nvane buy 1\nvane gear oil lamp\nvane gear rope, rope")
    assert sheet(investigators, "Vane")["gear"] == ["brass lantern", "oil lamp", "rope", "rope"]
    play(investigators, "vane give lantern to tom\nvane give oil lamp to clerk")
    press(investigators, button(page(investigators, "sheet", id_of(investigators, "Vane")), "lose"))
    gear = [sheet(investigators, name)["gear"] for name in ("Vane", "Tom", "Clerk")]
    assert gear == [["rope"], ["brass lantern"], ["oil lamp"]]
    assert "brass lantern" in export(investigators, "sheets")
    assert "brass lantern" in warnings(play(investigators, "tom remove"))[0]


def test_paying_clears_a_box_and_checks_one(investigators):
    check(investigators, "vane pay tom 1\n#= Vane money=[2,3]\n#= Tom money=[1]")
    check(investigators, "vane pay clerk 1 a bribe\n#= Vane money=[3] gear=[]")
    assert "cannot afford" in refused(investigators, "tom pay vane 2")
    check(investigators, "vane payday\n#= Vane money=[1,2,3]")

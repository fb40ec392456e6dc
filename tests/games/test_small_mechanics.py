"""Bonds, shifts, conditions of one's choice, what a PC owns, and paying someone."""

import json

import pytest

from mc_console.phones.player import intents
from mc_console.phones.player.outlook import outlook
from mc_console.phones.player.snapshots import snapshot
from mc_console.transfer.exporting import export
from mc_rules import PackError
from mc_rules.campaign.secrecy import Viewer
from mc_rules.games.generic.reading import read_game
from tests.support import check, dump, play, refused
from tests.view.walking import Walk

ROAD = """
[game]
name = "Road"
stat_limits = [-1, 2]

[stats]
grit = "Grit"
wit = "Wit"

[shifts]
past_limit = [{ do = "mark", what = "conditions" }]

[fields]
bonds = "ties"
barter = { type = "number", min = 0, default = 3, anyone = true }
gang = "owned"

[fields.harm]
type = "track"
max = 6
anyone = true
thresholds = [
  { at = 2, text = "It shows." },
  { at = 3, text = "It is put down.", only = "npc" },
  { at = 4, text = "Face death.", effects = [{ do = "offer", what = "face-death" }] },
]

[threat_fields]
size = { type = "number", default = 1 }
plot = { type = "text", public = false }

[pools]
fuel = { type = "number", min = 0, default = 2 }

[conditions]
angry = {}
afraid = {}

[experience]
on_miss = 1

[moves.face-death]
stat = "none"
tags = ["no-xp"]

[moves.charge]
stat = "grit"
plus = "gang.size"
miss.effects = [{ do = "change", what = "gang.harm" }]

[moves.toughen]
strong.effects = [{ do = "stat", what = "grit", amount = 2 }]

[moves.wither]
strong.effects = [{ do = "stat", what = "grit", amount = -2 }]
"""


@pytest.fixture
def road(start):
    table = start(ROAD)
    play(table, "pc Ama grit=1\npc Bo\nnpc Ogre")
    return table


def phone(table, name):
    return snapshot(table, Viewer(pc=table.world.state.names[name]))


def test_a_second_bond_with_someone_keeps_the_first(road):
    check(
        road,
        """
        ama bonds bo +1 "owes me his life"
        ama bonds bo +1 "does not trust me"
        #= Ama sheet.bonds.Bo=2
        #sees Bo +2: owes me his life; does not trust me
        ama bonds bo note=2 "trusts me now"
        ama bonds bo -1 erase=1
        show sheet ama
        #+ 1 trusts me now
        #- owes me his life
        #! ama bonds bo erase=2
        ama untie bo
        #= Ama sheet.bonds={}
        """,
    )


def test_a_phone_rewrites_erases_and_adds_bonds(road):
    play(road, "ama bonds bo +1 first\nama bonds bo +1 second")
    ama, bo = (road.world.state.names[name] for name in ("Ama", "Bo"))
    asked = phone(road, "Ama")["questions"][f"tie:bonds:{bo}"]
    answers = {f"{bo}": 2, f"{bo}:text": "", f"{bo}:text-1": "changed", f"{bo}:text-2": "third"}
    intent = intents.Intent(kind="answer", question=asked["id"], stamp=asked["stamp"], answers=answers)
    play(road, intents.propose(outlook(road, Viewer(pc=ama)), intent).line)
    assert "Bo +2: changed; third" in export(road, "sheets")


def test_a_shift_past_a_limit_marks_a_condition_instead(road):
    check(
        road,
        """
        ama shift grit wit
        ama shift grit wit
        #+ marks one: conditions
        #= Ama stats.grit=2 stats.wit=-1
        ama mark angry
        show waiting
        #- marks one
        """,
    )


@pytest.mark.parametrize("line", ["ama marks a condition", "ama mark conditions", "ama mark-one"])
def test_marking_a_condition_asks_which(road, line):
    check(road, f"{line}\n#+ marks one: conditions\n#= Ama sheet.conditions=[]")
    view = phone(road, "Ama")
    (asked,) = (view["questions"][id_] for id_ in view["waiting"])
    assert [choice["id"] for choice in asked["fields"][0]["choices"]] == ["Angry", "Afraid"]


def test_a_pick_says_which_condition(road):
    check(
        road,
        "ama mark-one\n#! bo pick afraid\npick afraid\n#= Ama 'sheet.conditions=[\"Afraid\"]'\n#! pick angry",
    )


def test_clearing_a_condition_asks_which_only_if_there_is_one(road):
    assert "nothing to clear" in refused(road, "ama unmark-one")
    check(road, "ama mark angry\nama clears a condition\n#+ clears one: conditions")


def test_a_move_may_earn_nothing_on_a_miss(road):
    check(road, "ama face-death 1 1\n#= Ama xp=0\nama grit 1 1\n#= Ama xp=1")


def test_an_effect_keeps_a_stat_within_its_limits(road):
    check(road, "ama toughen\n#= Ama stats.grit=2\nama wither\nama wither\nama wither\n#= Ama stats.grit=-1")


def test_a_threshold_fires_only_for_those_it_is_meant_for(road):
    check(road, "ogre harm +4\n#+ It shows\n#+ It is put down\n#- Face death")
    check(road, "ama harm +4\n#+ It shows\n#- It is put down\n#+ Face death")


def test_a_band_is_its_owners_to_see_and_to_roll(road):
    assert "has no gang" in refused(road, "ama charge 3 3")
    check(
        road,
        """
        ama gang Iron Dogs
        iron dogs set size=2 plot=mutiny
        ama charge 1 1
        #= Ama sheet.gang="Iron Dogs" last_roll.total=5
        #= "Iron Dogs" sheet.harm=1
        #sees Name: Iron Dogs
        #sees Size: 2
        #hidden mutiny
        show sheet ama
        #+ Gang: Iron Dogs
        """,
    )
    (gang,) = (group for group in phone(road, "Ama")["sheet"] if group["title"] == "Gang")
    assert {"label": "Size", "value": "2"} in gang["facts"]
    assert "mutiny" not in json.dumps(phone(road, "Ama"))


def test_a_band_has_one_owner_and_is_secret_again_without_one(road):
    check(
        road, "ama gang Ogre\nbo gang Ogre\n#= Ama sheet.gang=null\nbo gang none\nogre size =77\n#hidden 77"
    )
    assert "is no NPC" in refused(road, "ama gang Bo")
    check(road, "ama gang Ogre\nremove ogre\n#+ Ama's gang\n#= Ama sheet.gang=null")


@pytest.mark.parametrize(
    "line",
    ["ama pay 2 barter to bo", "ama pays bo 2 barter", "ama gives bo 2 barter", "ama gives 2 barter to bo"],
)
def test_a_payment_leaves_one_sheet_for_another(road, line):
    check(road, f"{line}\n#= Ama sheet.barter=1\n#= Bo sheet.barter=5")
    assert "has 1 barter, and cannot pay 2" in refused(road, "ama pay 2 barter to bo")


def test_a_payment_from_a_pool_or_to_an_npc(road):
    assert "barter or fuel" in refused(road, "ama pay 1 to bo")
    check(road, "ama pay 1 fuel to ogre\nama pay 3 barter to ogre\n#= Ogre sheet.barter=6\n#hidden now 6")
    assert dump(road)["sheet"]["fuel"] == 1


def test_every_control_does_something(road):
    play(road, 'ama gang Dogs\nama bonds bo +1 one\nama bonds bo "and another"\nama mark-one')
    assert Walk(road).everything().play().faults == {}


def test_one_run_names_every_mistake_and_no_echo():
    slips = {
        "stat_limits = [-1, 2]": "stat_limits = [2, -1]",
        'bonds = "ties"': 'bonds = "tyes"',
        "max = 6": "mx = 6",
        'stat = "grit"': 'stat = "grt"',
        "[conditions]": "[condtions]",
        'what = "face-death"': 'what = "face-deth"',
        "on_miss = 1": 'cost = "lvl"\neffects = [{ do = "change", what = "bonds" }]',
        "amount = -2 }]": 'amount = -2 }]\noptions = [{ word = "1", text = "x" }]',
    }
    text = ROAD.replace('what = "conditions"', 'what = "angry"')
    for was, now in slips.items():
        text = text.replace(was, now)
    with pytest.raises(PackError) as raised:
        read_game(text, "road.toml")
    assert sorted(mistake.split(": ")[1] for mistake in raised.value.mistakes) == [
        "condtions", "experience.cost", "fields.bonds.type", "fields.harm", "fields.harm.mx",
        "game.stat_limits",
        "moves.charge", "moves.wither",
    ]  # fmt: skip

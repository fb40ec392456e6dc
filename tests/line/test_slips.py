"""Lines as people type them at the table: understood where that is safe, and otherwise put right."""

import pytest

from tests.support import check, play, refused, said, sheet, warnings


@pytest.fixture
def party(table):
    play(table, """
        pc Vega sword master cool+1 hard+2 hot-1 sharp+1 weird=0
        pc "Old Mala" bonepicker stats=1
        npc Dremmer, warlord of the ford
        npc Thug count=2
    """)  # fmt: skip
    return table


def test_names_of_several_words_need_no_quotes(party):
    play(party, 'move "Cross the ford" stat=hard\nold mala hx vega =2\nmala xp +1\nthug 2 harm 1')
    check(party, """
        #= "Old Mala" hx.Vega=2 xp=1
        #= "Thug 2" wounds=1
        vega cross the ford 4 4
        #= Vega playbook=sword-master stats.hot=-1 last_roll.total=10
        vega gear hunting bow
        vega take ice cold, bloodcrazed
        vega single combat old mala 2 2
        #= Vega last_roll.total=6
        drop
        ffa 2 thug 1 thug 2 dremmer
        ok
        #= "Thug 1" wounds=2
        #= Dremmer wounds=2
    """)  # fmt: skip


def test_a_whole_name_is_never_run_together_with_the_next_word(party):
    play(party, 'npc Old\nnpc Tom\nnpc "Old Tom"\nffa 2 old tom\nok')
    assert [sheet(party, name)["wounds"] for name in ("Old", "Tom", "Old Tom")] == [2, 2, 0]


def test_roll_may_come_before_a_stat(party):
    check(party, "vega roll cool 3 3\n#= Vega last_roll.total=7")


def test_a_size_or_an_attribute_needs_no_key(party, mythos):
    check(party, "band Raiders medium harm=3 mostly small men\n#= Raiders size=medium harm=3")
    check(mythos, "pc Tom boxer spd=1\ntom defy spd 4 4\n#= Tom last_roll.total=9")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("vega mark 1", "say: vega xp"),
        ("vega draw dagger", "say: vega wield"),
        ("dremmer rename Oss", "say: dremmer set"),
        ("vega manipulate Tolle 3 4", "(1) npc Tolle; vega manipulate tolle 3 4"),
        ("vega take blood", "(2) vega take bloody-crowned"),
    ],
)
def test_a_near_miss_is_told_the_line(party, line, advice):
    assert advice in refused(party, line)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("band Raiders 20 men with 2-harm 1-armor", "harm=2 armor=1"),
        ("rename dremmer", "To rename Dremmer"),
        ("vega gear spear", "a plain weapon"),
        ('move Pray stat=weird options="one; two"', "picks=2,1"),
    ],
)
def test_a_line_that_may_not_mean_what_it_does_draws_a_warning(party, line, advice):
    assert advice in " ".join(warnings(play(party, line)))


def test_picking_again_says_what_was_let_go(party):
    assert "no longer “" in said(play(party, "vega seize dremmer 10\npick 1 2\npick 3"))


def test_a_blow_names_a_carried_weapon_that_would_be_deadly(party):
    play(party, "vega gear dagger\nvega gear battle-axe\ndremmer gear poleaxe")
    assert "the battle-axe would be deadly" in said(play(party, "vega hit dremmer"))


@pytest.mark.parametrize("line", ["rename the campaign to Dust", "rename to Dust", "rename Dust"])
def test_the_words_before_a_new_name_are_no_part_of_it(party, line):
    party.enter(line)
    assert party.world.campaign.name == "Dust"


def test_renaming_a_clock_or_a_clue_is_told_the_line(mythos_demo):
    assert 'name="Torn page"' in refused(mythos_demo, "rename Torn ledger to Torn page")
    assert '"The Drowning" clock Nightfall name=Dusk' in refused(mythos_demo, "rename Nightfall to Dusk")


def test_renaming_something_on_a_sheet_does_not_rename_the_campaign(mythos_demo):
    play(mythos_demo, "edith injury minor Bruised knee")
    assert "is on Edith" in refused(mythos_demo, "rename Bruised knee to Bad knee")

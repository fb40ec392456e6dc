import re

import pytest

from mc_console.display.feedback import preview_rows
from mc_console.line.completion import Completion
from mc_console.tui.drawing.wrapping import lay
from mc_console.view.common.context import View
from tests.support import check, play, said
from tests.view.looking import button, key, page, press, text


@pytest.fixture
def duel(table):
    play(table, """
        pc Rue sword-master stats=1
        rue gear battle-axe
        rue gear dagger
        rue armor =1
        npc Sarl armor=1
        sarl gear fighting-knife
        battle field rue sarl
    """)  # fmt: skip
    return table


def pane(table):
    return table.views.scene.rows(View(table))


def rungs(table, weapon):
    return next(
        each.text for each in page(table, "pair") if weapon in each.text and "·" in each.text
    ).split()[-8:]


def test_the_pane_says_who_sets_the_distance_and_what_each_deals(duel):
    shown = text(pane(duel))
    assert re.search("field .* Rue's battle-axe", shown)
    assert "deals 2 = 3 deadly −1 armor" in shown
    assert "deals 1 = 2 armed −1 armor" in shown


def test_the_ladder_shows_each_carried_weapon_at_each_distance(duel):
    assert rungs(duel, "battle-axe") == ["·", "·", "·", "[2!]", "1", "1", "1", "1"]
    # With the dagger drawn, the fight would come in to infighting, where it is deadly.
    assert rungs(duel, "dagger") == ["·", "·", "·", "1", "1", "[2!]", "1", "1"]


@pytest.mark.parametrize(("pressed", "distance"), [(">", "hand-to-hand"), ("<", "thrown"), ("!", "brawling")])
def test_one_key_changes_the_distance(duel, pressed, distance):
    press(duel, key(pane(duel), pressed))
    assert f"Sarl  {distance}  deals" in text(pane(duel))


def test_a_term_is_struck_out_from_the_waiting_exchange(duel):
    play(duel, "rue seize sarl 8\npick 3 4")
    blow = next(each for each in page(duel, "waiting") if "Rue deals" in each.text)
    press(duel, blow.action, "Strike out −1 armor")
    press(duel, button(page(duel, "waiting"), "apply"))
    check(duel, "#= Sarl wounds=3\n#= Rue wounds=1")


def test_six_pcs_and_twelve_enemies_fit_a_small_screen(table):
    play(table, [*(f"pc Hero{n} mystic stats=1" for n in range(6)), "npc Raider count=12"])
    names = [*(f"Hero{n}" for n in range(6)), *(f"Raider {n}" for n in range(1, 13))]
    play(table, "battle field " + " ".join(f'"{name}"' for name in names))
    lines = [line for each in page(table, "battle", width=76) for line in lay(each, 76)][:17]
    shown = " ".join("".join(run.text for run in line) for line in lines[:10])
    assert all(f"{name} " in shown for name in names)


def test_the_free_for_all_follows_each_pick(table):
    play(table, """
        pc Pyre child-of-battle stats=1
        pc Ama bonepicker stats=1
        npc Oss armor=2
        ffa 3 pyre ama oss
        pyre ffa 8
    """)  # fmt: skip

    def line(name):
        return next(each for each in page(table, "ffa") if each.text.startswith(name))

    assert "yet to roll" in line("Ama").text
    press(table, key([line("Pyre")], "3"))
    assert line("Oss").text.split()[:6] == ["Oss", "4", "−2", "0", "→", "2"]
    press(table, key([line("Pyre")], "2"), "Ama")
    assert "spared by Pyre" in line("Ama").text
    check(table, "#= Oss wounds=0")
    press(table, button(page(table, "ffa"), "apply"))
    check(table, "#= Oss wounds=2\n#= Ama wounds=0\n#= Pyre wounds=4")
    press(table, button(page(table, "ffa"), "Another round"))
    assert "yet to roll" in line("Pyre").text


def test_single_combat_ends_in_flight_from_the_waiting_pane(duel):
    play(duel, "rue duel sarl 10\nok")
    press(duel, button(page(duel, "waiting"), "only Sarl stops"))
    press(duel, button(page(duel, "waiting"), "flees"))
    assert "Sarl" not in text(pane(duel))


def test_the_dying_are_offered_only_the_ways_that_are_left(duel):
    play(duel, "rue dying")
    press(duel, button(page(duel, "waiting"), "with +1 weird"))
    check(duel, "#= Rue dying=false wounds=3 stats.weird=1\nrue dying")
    assert "+1 weird" not in text(page(duel, "waiting"))


@pytest.mark.parametrize("scene", ["", "scene The ford"])
def test_whoever_flees_leaves_the_scene_and_whoever_submits_stays(duel, scene):
    play(duel, [scene, 'band "The Brine Dogs"', "sarl pin", 'rue seize "The Brine Dogs" 8', "ok"])
    assert said(play(duel, '"The Brine Dogs" flees')) == "The Brine Dogs flee"
    play(duel, "sarl submits\nbattle end")
    assert "Brine" not in text(pane(duel))
    assert "Sarl" in text(pane(duel))
    assert "The Brine Dogs flee" in text(page(duel, "recap"))
    play(duel, 'rue person "The Brine Dogs" 8')
    assert "Brine" in text(pane(duel))


def test_a_narrow_ladder_keeps_the_last_word_of_a_weapon(duel):
    play(duel, 'sarl set name="Sarl the Younger"\nsarl gear glass-edge-knife\nsarl wield glass')
    (held,) = [each.text for each in page(duel, "pair", width=76) if "Sarl" in each.text and "·" in each.text]
    assert "… knife" in held


def test_the_preview_of_help_gives_each_roll_a_row(duel):
    play(duel, "pc Ama bonepicker stats=1\nrue seize sarl 8")
    helping, helped, *_ = preview_rows(duel.preview("ama help rue 5 5"), Completion(0, []), View(duel))
    assert helping.text.endswith("= 10 → 10+")
    assert helped.text.startswith("Rue's roll goes from 8 to 10")

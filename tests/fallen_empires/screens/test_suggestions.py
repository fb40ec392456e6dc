"""What a result leaves waiting is carried out by one button, and then waits no longer."""

import pytest

from mc_console.display import waiting
from mc_console.view.common.context import View
from mc_rules.battle import battles
from mc_rules.core.business import Offer
from mc_rules.games.fallen_empires.model.entities import Fighter
from tests.support import play, sheet
from tests.view.looking import button, id_of


@pytest.fixture
def chase(table):
    play(table, "pc Rue sword-master stats=1\nrue take no-fool-i\nnpc Sarl\nsarl ride")
    return table


def press(table, lines, label):
    play(table, lines)
    table.enter(button(waiting.rows(View(table, 78)), label).line)
    assert table.world.all(Offer) == []


def test_a_caught_prey_is_paired_and_a_clean_escape_parts_them(chase):
    press(chase, "rue cat sarl 7", "pair them")
    assert [
        pair.joins(id_of(chase, "Rue"), id_of(chase, "Sarl")) for pair in battles.current(chase.world).pairs
    ] == [True]
    press(chase, "rue mouse sarl 10", "part them")
    assert battles.current(chase.world).pairs == []


def test_whoever_breaks_free_leaves_the_battle(chase):
    press(chase, "battle rue sarl\nrue no-fool-i 10", "leave the battle")
    assert [who.name for who in battles.fighters(chase.world)] == ["Sarl"]


def test_a_leap_seats_the_leaper_and_a_shoulder_unseats_the_rider(chase):
    press(chase, "rue leap 7", "ride it")
    press(chase, "rue shoulder sarl 10", "They fall")
    assert [chase.world.get(id_of(chase, name), Fighter).riding for name in ("Rue", "Sarl")] == [True, False]


def test_the_markets_higher_price_is_paid(chase):
    press(chase, "rue market 7\npick costly", "Pay the extra")
    assert sheet(chase, "Rue")["keep"] == 1


def test_a_salve_wears_off(chase):
    press(chase, "sarl set crown=yes\nsession start", "worn off")
    assert not chase.world.switched(chase.world.state.entities[id_of(chase, "Sarl")], "crown")


def test_a_missed_augury_asks_for_the_followers_losses(chase):
    play(chase, "rue gain followers\nrue augury 4")
    form = button(waiting.rows(View(chase, 78)), "followers: losses")
    chase.enter(f"{form.head} followers losses=1")
    chase.enter(form.then.line)
    assert chase.world.all(Offer) == []

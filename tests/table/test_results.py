"""Rolls that are called by their band alone, granted hold, and plain dice."""

import csv
import io
import re

import pytest

from mc_console.display import waiting
from mc_console.story import players
from mc_console.table.table import seeded
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_rules.core.business import Offer
from tests.support import check, play, refused, said, sheet, warnings
from tests.view.looking import button, text


@pytest.fixture
def pair(table):
    play(table, "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\nnpc Sarl")
    return table


def result(table, name="Rue"):
    roll = sheet(table, name)["last_roll"]
    return roll["total"], roll["result"]


def asks(table):
    return any(offer.kind == "total" for offer in table.world.all(Offer))


@pytest.mark.parametrize(
    ("typed", "band"),
    [("miss", "miss"), ("MISS", "miss"), ("7-9", "7-9"), ("7–9", "7-9"), ("10+", "10+"), ("12+", "10+")],
)
@pytest.mark.parametrize("move", ["danger", "seize sarl", "seize", "hard"])
def test_a_result_needs_no_number(pair, move, typed, band):
    play(pair, f"rue {move} {typed}")
    assert result(pair) == (None, band)


def test_it_spends_forward_marks_experience_and_gives_what_its_band_gives(pair):
    check(pair, "rue highlight sharp\nrue forward +1\nrue person sarl 10+\n#= Rue forward=0 xp=1 hold=3")
    assert "not both" in refused(pair, "rue danger 8 10+")


def test_no_surface_invents_a_total(pair):
    play(pair, "session start\nrue harm 1")
    assert said(play(pair, "rue suffer 7-9")).startswith("Rue rolls the harm move → 7–9")
    assert said(play(pair, "rue danger miss")).startswith("Rue goes into danger → miss")
    recap = export(pair, "transcript")
    assert "Rue goes into danger: a miss." in recap
    assert "Rue rolls the harm move: 7–9." in recap
    rolls = [row for row in csv.DictReader(io.StringIO(export(pair, "csv"))) if row["kind"] == "roll"]
    assert [row["total"] for row in rolls] == ["", ""]
    assert "None" not in text(players.rows(View(pair)))


@pytest.mark.parametrize(
    ("called", "aid", "band", "asked"),
    [
        ("10+", "help rue 10", "10+", False),
        ("miss", "interfere rue 10", "miss", False),
        ("7-9", "help rue miss", "7-9", False),
        ("12+", "interfere rue 10", "10+", False),
        ("7-9", "help rue 10\nama help rue 8", "10+", False),
        ("7-9", "help rue 8", "7-9", True),
        ("miss", "help rue 10+", "miss", True),
        ("10+", "interfere rue 8", "10+", True),
    ],
)
def test_help_asks_for_the_total_only_where_it_might_change_the_band(pair, called, aid, band, asked):
    play(pair, f"rue danger {called}\nama {aid}")
    assert (result(pair), asks(pair)) == ((None, band), asked)


@pytest.mark.parametrize(("total", "becomes", "hold"), [(7, (9, "7-9"), 1), (8, (10, "10+"), 3)])
def test_the_total_settles_it(pair, total, becomes, hold):
    assert "total N" in warnings(play(pair, "rue person sarl 7-9\nama help rue 10"))[0]
    assert "before any help" in refused(pair, "rue total 10")
    play(pair, f"total {total}")
    assert (result(pair), sheet(pair, "Rue")["hold"], asks(pair)) == (becomes, hold, False)


def test_waiting_has_a_button_for_each_total(pair):
    play(pair, "rue danger 7-9\nama help rue 8")
    play(pair, button(waiting.rows(View(pair)), "9").line)
    assert result(pair) == (10, "10+")


@pytest.mark.parametrize("lines", ["ama help rue 8 next\nrue danger 7-9", "rue danger 7-9 +1"])
def test_help_that_waited_and_a_typed_modifier_ask_too(pair, lines):
    play(pair, f"{lines}\nrue total 9")
    assert result(pair) == (10, "10+")


def test_the_question_never_stands_in_the_way_and_goes_with_its_roll(pair):
    play(pair, "rue seize sarl 7-9\nama help rue 8\npick 1 2")
    assert "settled as 7–9" in warnings(play(pair, "ok"))[0]
    play(pair, "rue danger 8")
    assert not asks(pair)


def test_for_an_advanced_move_10_plus_stops_at_11(pair):
    play(pair, "rue xp +5\nrue improve 15 danger manipulate battle\nrue danger 10+")
    assert (result(pair), asks(pair)) == ((None, "10+"), False)
    play(pair, "ama help rue 10")
    assert (result(pair), asks(pair)) == ((None, "12+"), False)


def test_aid_that_shifts_bands_needs_no_total_and_a_name_keeps_its_start(mythos):
    play(mythos, 'pc Vane doctor\npc Tom boxer\nnpc "Miss Pell"\nvane search miss\ntom aid vane 10+')
    assert (result(mythos, "Vane"), asks(mythos)) == ((None, "7-9"), False)
    check(mythos, 'vane convince miss miss\n#= Vane last_roll.result=miss "last_roll.target=Miss Pell"')


def test_hold_is_granted_set_taken_back_and_spent(pair):
    check(pair, "rue hold +2\nrue hold +1\n#= Rue hold=3\nrue spend\nrue hold -1\n#= Rue hold=1")
    assert "has 1 hold" in refused(pair, "rue hold -2")
    check(pair, "rue hold =3 from person over sarl\n#= Rue hold=4")
    assert "read a person, Sarl; 2 left" in said(play(pair, "rue spend on 1"))
    check(pair, "rue hold =0 over sarl\n#= Rue hold=1\nrue hold =0\n#= Rue hold=0")


@pytest.mark.parametrize(
    ("line", "dice", "bonus"),
    [
        ("roll 2d6+1", (2, 6), 1),
        ("roll", (2, 6), 0),
        ("roll D20 -3", (1, 20), -3),
        ("roll 3d8−1 rain", (3, 8), -1),
    ],
)
def test_plain_dice_come_from_the_table_and_never_from_a_preview(table, line, dice, bonus):
    assert table.preview(line).refusal is None
    faces = seeded(1)(*dice)
    entry = play(table, line).entry
    assert entry.events[0].data == {"total": sum(faces) + bonus}
    assert tuple(die.face for die in entry.dice) == faces


@pytest.mark.parametrize(
    "line",
    [
        "roll 0d6",
        "roll 2d1",
        "roll 101d6",
        "roll d99999",
        "roll cool",
        "roll 7",
        "roll 2d6 + 1",
        "roll 2d6 4 5",
        "roll 2d6 1d4",
    ],
)
def test_impossible_dice_are_refused(table, line):
    assert re.search("dice|Nothing explains", refused(table, line))

"""Players are told only what is known: of a move's costs, a love letter, and things that change hands."""

import pytest

from mc_console.view.moves import card
from mc_rules.core.entities import CustomMove
from tests.support import check, play, said, warnings

LETTER = "love letter for Ysolde: Old debts. Roll+cool. On a 7-9, lose 1 keep. On a miss, Karrak finds you."


@pytest.fixture
def dock(table):
    play(table, "pc Ysolde bonepicker stats=1\nnpc Skarn\nnpc Karrak\nskarn gear sword")
    return table


def test_a_moves_harm_to_its_own_roller_is_from_nobody(dock):
    play(dock, "move Well: When you drink, roll+cool. On a miss, take 1 harm.\nysolde well miss")
    check(dock, "ok\n#+ Ysolde suffers 1 harm\n#- from Ysolde\n#= Ysolde wounds=1")


def test_a_loss_from_an_empty_purse_is_only_a_warning(dock):
    reply = play(dock, [LETTER, "ysolde keep =0", "session start", "ysolde old-debts 7-9"])
    assert "+0 keep" not in said(reply)
    assert "Keep stops at 0, with 1 left over." in warnings(reply)


def test_a_letters_title_is_not_given_as_the_reason_for_a_change(dock):
    play(dock, [LETTER, "session start"])
    check(dock, "ysolde old-debts 7-9\n#+ −1 keep (love letter; now 1)\n#hidden old debts")


@pytest.mark.parametrize("handing", ["session start", "ysolde deliver"])
def test_a_letter_that_names_the_unmet_warns_when_written_and_when_handed_over(dock, handing):
    for line in (LETTER, handing):
        assert any("names Karrak" in each for each in warnings(play(dock, line)))


def test_a_letter_may_name_whoever_is_known(dock):
    assert not any("Karrak" in each for each in warnings(play(dock, ["reveal karrak", LETTER])))


def test_what_is_taken_from_an_npc_is_no_gift(dock):
    check(dock, """
        session start
        scene Dock with Skarn
        skarn dies
        Ysolde takes the sword from Skarn
        Ysolde takes 2 keep from Skarn
        #sees Ysolde gets a sword from Skarn
        #sees gets 2 keep from Skarn
        #hidden Skarn gives
        #hidden Skarn pays
    """)  # fmt: skip


@pytest.mark.parametrize("ending", ["Love and kisses, your MC", "love, your MC.", "Yours truly, Sam"])
def test_a_letters_sign_off_is_no_part_of_its_miss_and_a_cost_is_said_once(dock, ending):
    bands = "On a 7-9 you pay 1 keep. On a miss they take your knife. Love is no help."
    play(dock, f"love letter for Ysolde: Old debts. Roll+cool. {bands} {ending}")
    (letter,) = dock.world.all(CustomMove)
    assert letter.move.miss.text == "They take your knife. Love is no help."
    assert letter.move.text.lower().endswith(ending.lower())
    assert letter.move.weak.effects
    assert card.numbers(dock.world, letter.move.weak) == []

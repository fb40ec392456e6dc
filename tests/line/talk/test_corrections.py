"""A line that corrects the one before is offered as an amendment of it."""

import pytest

from mc_console.talk.refusals import Narration, Readings
from tests.support import play, sheet


@pytest.fixture
def party(table):
    play(table, "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\nnpc Sarl\nrue keep =5")
    return table


@pytest.mark.parametrize(
    ("wrong", "typed", "right"),
    [
        ("rue fly sarl 6", "no wait, that was an 8", "rue fly sarl 8"),
        ("rue danger 6 5", "actually she rolled 4 and 3", "rue danger 4 3"),
        ("rue danger 6 5 +1", "make that 4 3", "rue danger 4 3 +1"),
        ("rue keep -3", "make that 2", "rue keep -2"),
        ("rue keep -3", "EDIT: it only costs her 1-keep", "rue keep -1"),
        ("rue harm 2", "sorry, I meant Ama", "ama harm 2"),
        ("rue harm 2 by sarl", "sorry, that was Ama, not Rue", "ama harm 2 by sarl"),
        ("rue harm 2 by sarl", "it hits Ama instead", "ama harm 2 by sarl"),
        ("rue harm 3", "that was Ama, not Rue", "ama harm 3"),
        ("Rue takes 2 harm from the falling beam", "no sorry only 1", "rue harm 1"),
        ("rue harm 2; ama xp +1", "sorry, 3", "rue harm 3; ama xp +1"),
    ],
)
def test_a_correction_offers_the_last_line_with_that_part_changed(party, wrong, typed, right):
    number = party.enter(wrong).entry.number
    assert party.preview(typed).refusal.readings[0] == f"amend {number} {right}"


def test_the_amendment_leaves_the_sheets_as_if_the_line_had_been_right(party):
    party.enter("rue harm 2")
    party.enter(party.preview("sorry, I meant Ama").refusal.readings[0])
    assert (sheet(party, "Rue")["wounds"], sheet(party, "Ama")["wounds"]) == (0, 2)


def test_another_event_is_not_taken_for_a_correction_or_played_unasked(party):
    party.enter("rue xp +1")
    refusal = party.preview("actually ama takes 2 harm").refusal
    assert isinstance(refusal, Readings)
    assert refusal.readings == ["ama harm 2"]


@pytest.mark.parametrize("line", ["no one moves", "sorry for the delay", "wait for the dawn"])
def test_story_that_begins_as_a_correction_might_is_kept(party, line):
    party.enter("rue xp +1")
    assert isinstance(party.preview(line).refusal, Narration)


def test_a_second_thought_about_someone_in_the_last_line_offers_to_undo_it(party):
    party.enter("sarl dies by rue")
    assert party.preview("wait, no, Sarl survives").refusal.readings == ["undo"]


def test_the_last_roll_can_be_said_to_have_been_another_move(party):
    number = party.enter("rue danger 4 4").entry.number
    refusal = party.preview("no, that was Grasp Outward, not danger").refusal
    assert refusal.readings[0] == f"amend {number} rue grasp 4 4"

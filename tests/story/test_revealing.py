"""`reveal` takes what is called by a name first, and publishes a note only when the MC has chosen it."""

import pytest

from mc_console.talk.refusals import Readings
from mc_rules.campaign.secrecy import TABLE, Sight
from tests.support import check, play, refused, said

PREP = """
pc Ama bonepicker stats=1
npc Margrave Odo
odo clock Purge
clock Flood
note Pell dies if the Purge reaches midnight
note The Flood will drown the village
"""


def shown(table):
    return [clock.name for clock in Sight(table.world, TABLE).clocks()]


def choices(table, line):
    refusal = table.preview(line).refusal
    assert isinstance(refusal, Readings)
    refused(table, line)
    return refusal.readings


@pytest.mark.parametrize(
    ("words", "clock"),
    [
        ("Flood", "Flood"),
        ("the flood", "Flood"),
        ("Purge", "Purge"),
        ("the Purge clock", "Purge"),
        ("countdown purge", "Purge"),
        ("Odo's clock", "Purge"),
        ("odo's purge", "Purge"),
    ],
)
def test_a_clock_is_shown_and_hidden_by_its_name(table, words, clock):
    check(table, f"{PREP}reveal {words}\n#hidden midnight\n#hidden drown\n#hidden Odo\n#! reveal {words}")
    assert shown(table) == [clock]
    check(table, f"conceal {words}\n#! conceal {words}\n#! reveal {words} to ama")
    assert shown(table) == []


def test_clocks_and_things_that_share_a_name_are_told_apart(table):
    play(table, f"{PREP}front Famine\nfamine clock Famine\nnpc Sarl\nsarl clock Purge\nreveal famine")
    assert shown(table) == []
    play(table, "reveal famine")
    play(table, choices(table, "reveal purge")[1])
    assert sorted(shown(table)) == ["Famine", "Purge"]
    assert "already shown" in refused(table, "reveal sarl's purge")


@pytest.mark.parametrize("words", ["midnight", "reaches midnight", "Pell"])
def test_a_note_that_is_found_by_its_words_is_only_listed(table, words):
    play(table, PREP)
    (line,) = choices(table, f"reveal {words} to ama")
    assert said(play(table, line)) == "Ama learns: Pell dies if the Purge reaches midnight"


def test_the_latest_note_and_a_label_are_only_listed(table):
    play(table, f"{PREP}odo link ama secret patron")
    assert choices(table, "reveal the note") == ['reveal "6: The Flood will drown the village"']
    (line,) = choices(table, "reveal patron")
    assert "secret patron" in said(play(table, line))


def test_each_of_an_entrys_notes_can_be_chosen(table, tmp_path):
    notes = "Name,Type,Notes\nHob,person,The ring is sold.\nOss,person,The ring is kept.\n"
    (tmp_path / "prep.csv").write_text(notes)
    play(table, f"import {tmp_path / 'prep.csv'}")
    told = [said(play(table, line)) for line in choices(table, "reveal ring")]
    assert ["is kept" in told[0], "is sold" in told[0], "is sold" in told[1]] == [True, False, True]


def test_an_amendment_never_turns_a_revealed_name_into_a_note(table):
    play(table, "pc Ama bonepicker stats=1\nclock Flood\nnote The Flood will drown them\nreveal flood")
    check(table, "#? strike 2\n#hidden drown")


def test_hide_and_conceal_take_back_an_entry_or_a_name(table):
    check(table, f"{PREP}share Rain falls.\nhide 7\n#hidden Rain\nreveal odo\nconceal odo\n#hidden Odo")
    number = play(table, "reveal 6").entry.number
    assert f"strike {number}" in refused(table, f"hide {number}")
    assert table.enter("hide").show == "hide"


@pytest.mark.parametrize("words", ["Pell dies if the Purge reaches midnight", "dies if"])
def test_a_notes_words_are_not_read_as_a_sentence(table, words):
    play(table, PREP)
    (line,) = choices(table, f"reveal {words} to ama")
    assert said(play(table, line)) == "Ama learns: Pell dies if the Purge reaches midnight"


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("Flood", "the campaign's Flood clock"),
        ("Margrave Odo", "Margrave Odo"),
        ("village", "6: The Flood will drown the village"),
        ("6", "6: The Flood will drown the village"),
    ],
)
def test_sharing_a_bare_name_asks_whether_to_reveal_it(table, words, meant):
    play(table, PREP)
    revealing, sharing = choices(table, f"share {words}")
    assert revealing == f'reveal "{meant}"'
    play(table, revealing)
    assert said(play(table, sharing)) == f"{words}."


def test_a_shared_word_stays_shared_when_an_amendment_makes_it_a_name(table):
    check(table, "clock Famine\nshare Flood\namend 1 clock Flood\n#sees Flood")
    assert shown(table) == []

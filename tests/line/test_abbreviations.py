"""A whole name beats a verb, an abbreviation must be unique, and the log keeps each line in full."""

import pytest

from mc_console.store.upgrading.abbreviations import written_out
from mc_rules import Ambiguous
from tests.support import play, sheet

PARTY = 'pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nnpc "Old Tam"\nnpc Sarl'


@pytest.mark.parametrize("game", ["table", "mythos"])
def test_a_whole_name_beats_every_verb_that_begins_a_line(request, game):
    table = request.getfixturevalue(game)
    words = [word for word in table.grammar.openers if word.isalpha()]
    assert {"phones", "amend", "note", "undo"} <= set(words)
    for word in words:
        play(table, f'npc "{word.capitalize()}"')
        assert table.understand(f"{word} pin").calls[0].arguments["who"].name == word.capitalize()
        play(table, "undo")


def test_the_verb_still_works_beside_someone_of_its_name(table):
    play(table, 'npc "Note"\nnote the bridge is down')
    assert table.log.entry(2).events[0].text == "the bridge is down"


def test_an_abbreviation_that_could_be_a_name_or_a_verb_is_refused(table):
    play(table, "npc Strix")
    with pytest.raises(Ambiguous, match="could be Strix or strike"):
        table.grammar.parse(table.world, "stri pin")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("ama dang 4 4", "ama danger 4 4"),
        ("Ama danger 4 4", "Ama danger 4 4"),
        ("ru seiz tam 8", 'rue seize "old tam" 8'),
        ("sar set arm=2", "sarl set armor=2"),
        ("ama highl sha coo", "ama highlight sharp cool"),
        ("sess sta", "session start"),
        ("ru harm 2 by sar", "rue harm 2 by sarl"),
    ],
)
def test_the_log_keeps_a_line_with_its_abbreviations_written_out(table, typed, kept):
    play(table, PARTY)
    reply = table.enter(typed)
    assert (reply.entry.line, reply.strict) == (kept, "")


def test_an_amendment_that_adds_a_like_name_does_not_spoil_a_later_line(table):
    play(table, f"npc Oss\n{PARTY}\nsar harm 2\namend 1 npc Sara")
    assert (sheet(table, "Sarl")["wounds"], sheet(table, "Sara")["wounds"]) == (2, 0)


ROLL = [[900, "roll", "", None, {"move": "danger"}]]


@pytest.mark.parametrize(
    ("old", "changes", "full"),
    [
        ("am dan 4 4", ROLL, '"ama" danger 4 4'),
        ("ama danger 4 4", ROLL, "ama danger 4 4"),
        ("tam die", [], '"old tam" dies'),
        ("old tam wo +1", [], "old tam wounds +1"),
        ("ren The Long Road", [], "rename The Long Road"),
        ("pla Mill", [], "place Mill"),
        ("ama con +1", [[100, "character", "sheet", {}, {"con": 1}]], "ama con +1"),
        ("note ama lies", [], "note ama lies"),
    ],
)
def test_an_old_entry_gets_what_its_abbreviations_meant_then(old, changes, full):
    assert written_out(old, "fallen-empires", {"Ama": "character", "Old Tam": "threat"}, changes) == full


def test_an_amendment_replays_an_old_entry_that_would_now_be_asked_about(table):
    play(table, f"{PARTY}\nrue keep =5")
    table.record("rue keep -2 to ama", table.understand('rue keep -2 "to ama"').outcome)
    play(table, "amend 5 rue keep =9")
    assert sheet(table, "Rue")["keep"] == 7


def test_a_is_short_for_a_name_where_no_article_could_stand(table):
    play(table, f"{PARTY}\nrue person a 3 4")
    assert sheet(table, "Rue")["last_roll"]["target"] == "Ama"


@pytest.mark.parametrize(
    ("line", "name", "profession"),
    [("pc Jo Doctor", "Jo", "Doctor"), ("pc Tom Private Eye mgt=1", "Tom", "Private Eye")],
)
def test_a_trade_with_a_capital_is_no_surname(mythos, line, name, profession):
    play(mythos, line)
    assert sheet(mythos, name)["profession"] == profession

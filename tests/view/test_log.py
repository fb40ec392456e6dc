import pytest

from mc_console.view.common.context import View
from mc_console.view.common.rows import Go, Span
from mc_console.view.logbook import log
from tests.support import play, sheet
from tests.view.looking import button, id_of, items, page, text


@pytest.fixture
def played(party):
    play(party, """
        ama danger 4 3
        note Ama sees the "red" gate.
        secret The gate is a trap.
        session close
        session start
        rue danger 2
        note Never mind.
        undo
    """)  # fmt: skip
    return party


def numbers(table, query, about=None):
    rows = page(table, "log", about, query)
    return [each.action.about for each in rows if isinstance(each.action, Go)]


def test_rows_show_a_headline_and_mark_what_is_secret_or_undone(played):
    rows = page(played, "log")
    assert rows[6].text == " 7 Ama goes into danger: 8 → 7–9"
    assert rows[8].text == " 9 Secret: The gate is a trap.".ljust(71) + "MC only"
    assert rows[12].text == "13 undone Never mind."


def test_the_arithmetic_is_beside_a_row_and_on_its_page(played):
    found = page(played, "log")[6]
    assert "4+3 +1 cool = 8 → 7–9" in text(found.detail(View(played, 40)))
    assert "4+3 +1 cool = 8 → 7–9" in text(page(played, found.action.page, found.action.about))


def test_sessions_and_scenes_are_headings(played):
    play(played, ["place Mill", "scene Mill sarl"])
    lines = [line.strip("0123456789 ") for line in text(page(played, "log")).splitlines()]
    headings = [line.strip("━─ ") for line in lines if line[:1] in "━─"]
    assert headings == ["Before session 1", "Session 1", "Session 2", "Scene: Mill, with Sarl"]


def test_what_a_search_finds_is_under_its_session_with_the_words_that_matched(played):
    lines = [line.strip("━ ") for line in text(page(played, "log", query="kind=roll")[:2]).splitlines()]
    assert (lines[0], lines[2]) == ("Session 1", "Session 2")
    assert "4+3 +1 cool" in page(played, "log", query="kind=roll cool")[0].text


def test_a_private_headline_is_marked_though_players_see_what_follows(party):
    play(party, "sarl clock Plot shown=yes")
    assert page(party, "log")[-2].text.endswith("partly MC only")


def test_only_secrets_take_the_colour_of_secrets(party):
    play(party, ["place Mill", "sarl clock Plot", "secret It burns."])
    tones = [{part.tone for part in each.parts} for each in page(party, "log")[-4:-1]]
    assert ["secret" in each for each in tones] == [False, False, True]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("GATE", [4, 8, 9]), ("kind=roll", [7, 12]), ("kind=sec", [9]), ("kind=roll who=ru", [12]),
        ("session=1 kind=roll", [7]), ("who=ama gate", [8]), ("never", []), ("%", []),
    ],
)  # fmt: skip
def test_typing_searches_and_filters(played, query, found):
    assert numbers(played, query) == found


@pytest.mark.parametrize(("query", "why"), [("who=zed", "“zed” is not"), ("session=last", "by its number")])
def test_a_filter_that_makes_no_sense_says_why(played, query, why):
    assert why in text(page(played, "log", query=query))


def test_a_button_adds_to_what_was_typed(played):
    choose = button(page(played, "log", query="kind=roll"), "who")
    go = next(item.action for item in items(played, choose) if item.label == "Rue")
    assert numbers(played, "", go.about) == [12]


def test_the_log_can_keep_to_one_character(played):
    assert numbers(played, "kind=roll", id_of(played, "Ama")) == [7]


def test_only_the_entries_asked_for_are_read(played, monkeypatch):
    read, entry = [], played.log.entry
    monkeypatch.setattr(played.log, "entry", lambda number: read.append(number) or entry(number))
    assert "Never mind" in log.rows(View(played))[-1].text
    assert read == [13]


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("ama harm 2", "Ama: wounds 0 → 2"),
        ("ama set sharp=-1", "Ama: sharp 2 → −1"),
        ("ama hx rue =2", "Ama: hx with Rue 0 → 2"),
        ("ama highlight cool", "Ama: highlights gains cool"),
        ("sarl clock Plot +2", "Sarl: Plot 0:00 → 6:00"),
        ('sarl link "old tom"', "Sarl: links gains Old Tom"),
        ("npc Oss", "Oss is added"),
        ("ama sitch 10", "A bonus for Ama is added"),
        ("move Ford stat=cool", "The move Ford is added"),
        ("reveal sarl", "Sarl: known to the players no → yes"),
        ("note Hello.", "Nothing on any sheet."),
    ],
)
def test_an_entry_says_what_it_changed(party, line, change):
    play(party, "sarl clock Plot")
    assert change in text(page(party, "entry", play(party, line).entry.number))


def test_taking_a_change_back_leaves_later_play_alone(party):
    number = play(party, "ama harm 2").entry.number
    play(party, "ama harm 1")
    line = button(page(party, "entry", number), "take back").text
    assert line == f"fix {number} ama wounds =1"
    play(party, line)
    assert sheet(party, "Ama")["wounds"] == 1


def test_the_workings_are_left_out_of_what_an_entry_changed(party):
    number = play(party, ["sarl set harm=3", "ama seize sarl 8", "ok"]).entry.number
    changed = text(page(party, "entry", number)).partition("What it changed")[2]
    for said in (changed, party.enter(f"fix {number}").message.partition("\n")[2]):
        assert "Ama: wounds 0 → " in said
        assert not any(word in said for word in ("Roll", "Battle", "Offer", "Exchange"))


def test_a_private_part_of_a_public_headline_looks_private(table):
    play(table, "pc Ama bonepicker stats=1\nama keep +1; note it is stolen")
    spans = [part for each in page(table, "log", width=140) for part in each.parts]
    assert Span("MC only: it is stolen", "secret") in spans

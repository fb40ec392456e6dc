import pytest

from mc_console.display import pages
from mc_console.story.memory import finding
from mc_console.view.common.context import View
from mc_console.view.common.rows import Go
from tests.support import play
from tests.view.looking import button, id_of, page, text


def names(table, words):
    return [match.who.name for match in finding.find(table, words).matches]


def test_a_place_finds_whoever_was_met_there(bridge):
    assert names(bridge, "toll bridge") == names(bridge, "BRIDGE tol") == ["Toll Bridge", "Hob"]
    assert "met at Toll Bridge" in page(bridge, "find", query="toll bridge")[1].text


def test_it_finds_someone_who_was_first_and_last_seen_elsewhere(bridge):
    play(bridge, ["scene mill oss", 'scene "Toll Bridge" oss', "scene mill oss"])
    assert "Oss" in names(bridge, "toll bridge")


def test_with_no_places_a_note_in_the_log_will_do(table):
    play(table, "npc Sarl\nnpc Oss\nreveal sarl\nnote At the toll bridge they haggle with Sarl.")
    assert names(table, "toll bridge") == ["Sarl"]


def test_names_come_before_notes_and_prep(bridge):
    play(bridge, ["npc Ossuary", "npc Boss"])
    assert names(bridge, "oss")[:3] == ["Oss", "Ossuary", "Boss"]
    assert {"Hob", "Ledger", "Salt War"} <= set(names(bridge, "oss")[3:])


def test_letters_fold_and_other_names_count(bridge):
    play(bridge, "hob aka Søren the Grey")
    assert names(bridge, "soren") == names(bridge, "SØREN") == ["Hob"]


def test_it_keeps_up_with_notes_undo_and_removal(bridge):
    for line, found in (
        ("oss note hates herons", ["Oss"]),
        ("undo", []),
        ("redo", ["Oss"]),
        ("oss remove", []),
    ):
        play(bridge, line)
        assert names(bridge, "herons") == found


@pytest.mark.parametrize(
    "line", ["who is hob", "who was Hob?", "hob?", "show hob", "show story hob", "who's hob"]
)
def test_asking_after_someone_opens_their_page(bridge, line):
    assert pages.after(View(bridge), bridge.enter(line)) == Go("story", id_of(bridge, "Hob"))


@pytest.mark.parametrize(
    "line", ["show toll bridge", "toll bridge?", "where is the toll bridge?", 'show "Toll Bridge"']
)
def test_asking_after_a_place_opens_its_page(bridge, line):
    assert pages.after(View(bridge), bridge.enter(line)) == Go("story", id_of(bridge, "Toll Bridge"))


def test_a_question_with_no_name_in_it_is_a_search(bridge):
    asked = bridge.enter("who was that guy at the toll bridge?")
    assert pages.after(View(bridge), asked) == Go("find", "toll bridge")


def test_a_page_keeps_its_word_in_show(bridge):
    play(bridge, "npc Logan")
    assert [bridge.enter(line).show for line in ("show log", "show logan")] == [
        "log",
        "story",
    ]


def test_the_logs_filter_stops_at_a_hundred_and_offers_the_rest(table):
    with table.save.database.without_waiting():
        play(table, ["note Rain"] * 103)
    rows = page(table, "log", query="rain")
    assert [each.action.about for each in rows[:-2]] == list(range(4, 104))
    assert "100 entries for rain, back to entry 4" in text(rows)
    earlier = page(table, "log", button(rows, "earlier").about)
    assert [each.action.about for each in earlier[:-2]] == [1, 2, 3]


def test_a_surname_means_its_owner_before_what_is_named_after_them(table):
    play(table, 'npc "Dunstan Vole"\nplace "Vole\'s Mill"\nclue "Vole keeps a ledger"')
    vole = table.world.state.names["Dunstan Vole"]
    assert table.enter("vole?").about == table.enter("show vole").about == vole
    assert table.preview("vole?").message == "Opens the story of Dunstan Vole."
    assert table.enter("vole's?").about == table.world.state.names["Vole's Mill"]


def test_a_whisper_is_marked_with_who_heard_it(table):
    play(table, "pc Ama bonepicker stats=1\ntell ama the well is brine")
    assert "Ama only" in text(page(table, "find", "brine", query="brine"))

"""Names, titles and notes as a newcomer types them."""

import pytest

from mc_console.transfer.exporting import export
from mc_rules.core.story import Thing
from mc_rules.story import scenes
from tests.support import play, refused, said, sheet, warnings
from tests.view.looking import page, text


def test_a_note_can_be_made_a_secret_and_revealed_again(table):
    number = play(table, "session start\nshare The well is poisoned.").entry.number
    play(table, "share It rains.")
    assert "make it private" in text(page(table, "entry", number))
    play(table, f"conceal {number}")
    assert "poisoned" not in text(page(table, "players")) + export(table, "recap", None)
    assert "already" in refused(table, f"conceal {number}")
    play(table, f"reveal {number}")
    assert "poisoned" in text(page(table, "players"))


def test_a_note_that_is_made_a_secret_no_longer_introduces_anyone(table):
    number = play(table, "pc Ama bonepicker stats=1\nnpc Spy\nshare Spy follows Ama.").entry.number
    play(table, f"conceal {number}")
    assert sheet(table, "Spy")["met"] is False


def test_a_clue_that_is_named_by_its_first_words_is_told_once(table):
    play(table, 'session start\nclue "Wet footprints" Wet footprints lead to the door.\nreveal wet')
    assert "The party uncovers a clue: Wet footprints lead to the door." in export(table, "recap", None)
    shown = text(page(table, "players"))
    assert shown.count("Wet footprints") == shown.count("Wet footprints lead to the door.") > 0


@pytest.mark.parametrize(
    ("line", "name", "description", "is_warned"),
    [
        ("clue torn letter: it names Innsmouth", "torn letter", "it names Innsmouth", False),
        ("place the old mill - burnt out, and cold", "the old mill", "burnt out, and cold", False),
        ("front Salt war, who holds the bridge", "Salt war", "who holds the bridge", False),
        ("clue at=Tower Wet ledger—pages are missing", "Wet ledger", "pages are missing", False),
        ("clue Prints at=Tower they lead down, and out", "Prints", "they lead down, and out", False),
        ("clue muddy boots under the desk", "muddy", "boots under the desk", True),
    ],
)
def test_a_things_name_runs_to_a_colon_a_dash_or_a_comma(table, line, name, description, is_warned):
    reply = play(table, line)
    assert (name, description) in [(each.name, each.description) for each in table.world.all(Thing)]
    assert any("colon" in each for each in warnings(reply)) == is_warned


def test_several_words_of_a_name_reveal_it(table):
    play(table, 'clue "A Choir coin in the box"\nclue "The Choir sings"\nreveal choir coin')
    assert sheet(table, "A Choir coin in the box")["revealed"]
    assert not sheet(table, "The Choir sings")["revealed"]


def test_rename_does_not_take_a_person_for_the_campaign(table):
    play(table, "npc Mrs")
    message = refused(table, "rename mrs Mrs Gale")
    assert 'Mrs set name="Mrs Gale"' in message
    assert 'rename "mrs Mrs Gale"' in message
    play(table, 'rename "Mrs Gale Returns"\nrename mrs to Gale')
    assert (table.world.campaign.name, list(table.world.state.names)) == ("Mrs Gale Returns", ["Gale"])


@pytest.mark.parametrize(
    ("words", "title", "place"),
    [
        ("at the salt gate, dusk, with dog tooth", "Salt Gate, dusk", "Salt Gate"),
        ("a parley with dog tooth at the salt gate", "A parley at the Salt Gate", "Salt Gate"),
        ("at the docks, after dark, with dog tooth", "The docks, after dark", None),
    ],
)
def test_a_scenes_title_leaves_out_who_is_there(table, words, title, place):
    reply = play(table, f'place "Salt Gate"\nnpc "Dog Tooth"\nscene {words}')
    assert f"A new scene: {title}, with Dog Tooth\n" in said(reply)
    assert sheet(table, "Dog Tooth")["at"] == place
    assert scenes.title(table.world) == title


def test_questions_lapse_aloud_and_each_answer_goes_with_its_own_roll(table):
    first = play(table, "pc Ama bonepicker stats=1\nnpc Marrow\nama sitch 6 4").entry.number
    assert "3 unasked questions lapse" in said(play(table, "marrow enters\nama person marrow 4 4"))
    waiting = text(page(table, "waiting"))
    assert "told about Marrow?" in waiting
    assert "told (read a situation)?" in waiting
    assert said(play(table, f"ama jot-for {first} The back door.")) == "Ama learns: The back door."
    assert said(play(table, "ama jot He lies.")) == "Ama learns about Marrow: He lies."


AT_THE_GATE = 'pc Ama bonepicker stats=1\nnpc "Dog Tooth"\nclue Wet footprints lead away:\nscene dog tooth'


@pytest.mark.parametrize(
    ("line", "strict"),
    [
        ("ama finds the wet footprints", 'reveal "wet footprints lead away" to ama'),
        ("ama takes 1 harm from the fall", "ama harm 1"),
        ("dog tooth has a spear", '"dog tooth" gear "spear"'),
        ("dog tooth leaves", '"dog tooth" exits'),
        ("loose ends", "show loose-ends"),
    ],
)
def test_the_story_can_be_said_as_at_the_table(table, line, strict):
    play(table, AT_THE_GATE)
    assert play(table, line).strict == strict


def test_what_is_unclear_is_not_played(table):
    play(table, AT_THE_GATE + "\nbattle ama dog")
    for line in ("clue at=Tower", "dog tooth has a plan", "ama finds dog tooth", "dog tooth leaves"):
        refused(table, line)


def test_questioning_someone_looks_for_the_truth(mythos):
    play(mythos, 'pc Tom boxer\nnpc "Mrs Gale"')
    assert play(mythos, "tom questions mrs gale 3 3").strict == 'tom detect "mrs gale" 3 3'


def test_a_clues_name_ends_before_a_known_place(table):
    play(table, "place The Crypt\nclue torn ledger at the crypt: a page is gone\nclue shot at dawn: a rumour")
    assert list(table.world.state.names) == ["The Crypt", "torn ledger", "shot at dawn"]
    ledger = table.world.state.entities[table.world.state.names["torn ledger"]]
    assert (table.world.name(ledger.at), ledger.description) == ("The Crypt", "a page is gone")

"""A name is never cut short in silence, and prose is never taken for a command."""

import pytest

from tests.support import check, play, refused, warnings


@pytest.mark.parametrize(
    ("typed", "name", "description"),
    [
        ('"Jo “Knife” Pell"', "Jo “Knife” Pell", ""),
        ("“Jo “Knife” Pell” a thief", "Jo “Knife” Pell", "a thief"),
        ('"Jo "Knife" Pell"', 'Jo "Knife" Pell', ""),
        ("“Jo “Knife””", "Jo “Knife”", ""),
        ("'Jo 'Knife' Pell'", "Jo 'Knife' Pell", ""),
        ("Jo “Knife” Pell", "Jo “Knife” Pell", ""),
        ("‘Big Wen’ armor=1", "Big Wen", ""),
        ("'big wen' the boys' boss", "big wen", "the boys' boss"),
        ("'Marca's man'", "Marca's man", ""),
        ("'The Boys' Club'", "The Boys' Club", ""),
        ("«Big Wen»", "Big Wen", ""),
        ("'Ndrala a spy", "'Ndrala", "a spy"),
        ("Sarl 'tis the boys' keeper", "Sarl", "'tis the boys' keeper"),
        ("Dr. Ilse Varr", "Dr. Ilse Varr", ""),
        ("Old Tam, ferryman, owes Rue", "Old Tam", "ferryman, owes Rue"),
        ("Old Tam armor=1 ferryman", "Old Tam", "ferryman"),
        ("Oss, Lord Of Tolls", "Oss", "Lord Of Tolls"),
        ("Sarl toll collector", "Sarl", "toll collector"),
    ],
)
def test_a_name_is_read_whole(table, typed, name, description):
    assert not warnings(play(table, f"npc {typed}"))
    made = table.world.state.entities[table.world.state.names[name]]
    assert made.description == description


def test_a_colon_ends_a_name_as_a_comma_does(table):
    assert not warnings(play(table, "npc Big Al: a thug"))
    assert list(table.world.state.names) == ["Big Al"]


def test_a_name_that_may_be_longer_is_offered(table):
    (warning,) = warnings(play(table, "npc Big Tam ferry keeper"))
    assert '"Big Tam"' in warning
    assert list(table.world.state.names) == ["Big"]


def test_every_verb_that_makes_a_name_reads_it_whole(table):
    play(table, "pc Kesh Maruk Bonepicker stats=1\nband Red Hand Medium\nmove Ford River stat=cool")
    play(table, "kesh gear Long Knife ap\nred hand clock Black Tide +1")
    kesh, band = (table.world.state.entities[id_] for id_ in table.world.state.names.values())
    assert (kesh.name, kesh.gear[-1].name) == ("Kesh Maruk", "Long Knife")
    assert (band.name, band.size, band.clocks[0].name) == ("Red Hand", "medium", "Black Tide")
    play(table, "kesh ford-river 8")


@pytest.mark.parametrize(
    "line", ["no harm move for Kesh", "not now", "camp fire", "oss all right", "ama let go"]
)
def test_an_everyday_word_abbreviates_no_verb_that_takes_text(demo, line):
    refused(demo, line)


def test_other_abbreviations_still_do(demo):
    assert play(demo, "sec The guide lies").verb == "secret"


@pytest.mark.parametrize(
    "lines", ["npc Copy", "npc Note Taker", "npc Oss\noss set name=Scene\nscene set name=Find"]
)
def test_a_name_that_is_a_command_draws_a_warning(table, lines):
    assert "is also a command" in warnings(play(table, lines))[0]


def test_a_numbered_duplicate_is_reachable_beside_a_plain_one(table):
    check(
        table, 'npc Raider count=3\nnpc Raider\nraider 3 harm 1\n#= "Raider 3" wounds=1\n#= Raider wounds=0'
    )


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("npc Widow Ames runs the boarding house", "Widow Ames"),
        ("npc Tam Reed is a ferryman", "Tam Reed"),
        ("npc Old Tam ferryman", "Old Tam"),
        ("npc Big Tam the ferryman", "Big Tam"),
        ("npc Abner Finch fisherman", "Abner Finch"),
        ("npc Otto von Bek a count", "Otto von Bek"),
        ("npc Sarl Collects the tolls", "Sarl"),
        ("npc Sarl Collects tolls", "Sarl"),
        ("npc Sarl Secretly runs the mill", "Sarl"),
        ("npc Captain Leads the guard", "Captain"),
    ],
)
def test_capitals_before_a_description_are_one_name_only_where_that_is_plain(table, line, name):
    play(table, line)
    assert list(table.world.state.names) == [name]


@pytest.mark.parametrize("where", ["at the crypt", "in the Old Crypt", "at old crypt"])
def test_a_clue_is_put_at_the_place_that_its_name_ends_in(table, where):
    check(table, f'place Old Crypt\nclue torn ledger {where}: wet\n#= "torn ledger" "at=Old Crypt"')


def test_a_clue_at_an_unknown_place_says_how_to_make_it(table):
    assert "at=crypt" in warnings(play(table, "clue torn ledger at the crypt: wet"))[0]


def test_another_campaign_is_reached_by_the_words_that_one_tries(table):
    play(table, "copy Spare")
    assert "switch" in refused(table, "open Spare")
    assert "switch Spare" in refused(table, "campaign Spare")

"""A line that makes something makes what was meant, under its whole name, or else is refused."""

import pytest

from mc_console.commands.opening import create_table
from mc_rules.core.entities import Character, Threat
from tests.support import check, play, refused, said, sheet, warnings


@pytest.fixture
def mythos(tmp_path):
    with create_table(tmp_path / "mythos.db", "mythos-world", "Mythos") as table:
        yield table


def threat(table, name):
    return table.world.get(table.world.state.names[name], Threat)


@pytest.mark.parametrize(
    ("typed", "name", "profession"),
    [
        ("Nora Vance journalist mgt=-1 wealth=2", "Nora Vance", "journalist"),
        ("mgt=1 Nora Vance beekeeper", "Nora Vance", "beekeeper"),
        ("Nora Vance mgt=1 beekeeper", "Nora Vance", "beekeeper"),
        ("Nora Vance Journalist", "Nora Vance", "Journalist"),
        ("Nora Vance the journalist", "Nora Vance", "journalist"),
        ("Dr. Amos Reed retired doctor", "Dr. Amos Reed", "retired doctor"),
        ("Mary Jo Baker private eye", "Mary Jo Baker", "private eye"),
        ("Jean de la Fontaine poet", "Jean de la Fontaine", "poet"),
        ("Amos Reed III heir", "Amos Reed III", "heir"),
        ("Nora Private Eye", "Nora", "Private Eye"),
        ("Jo FBI agent", "Jo", "FBI agent"),
        ("Jo van driver", "Jo", "van driver"),
    ],
)
def test_the_capitalised_words_before_a_profession_are_the_name(mythos, typed, name, profession):
    assert not warnings(play(mythos, f"pc {typed}"))
    assert mythos.world.get(mythos.world.state.names[name], Character).profession == profession


@pytest.mark.parametrize("typed", ["Kesh van Maruk sword master stats=1", "stats=1 Kesh van Maruk bone"])
def test_so_are_those_before_a_playbook(table, typed):
    play(table, f"pc {typed}")
    assert list(table.world.state.names) == ["Kesh van Maruk"]


@pytest.mark.parametrize("prefix", ["", "!", "/"])
@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('npc create "Widow Garnet" armor=1', "Widow Garnet"),
        ('band new "Kiln Boys" size=medium', "Kiln Boys"),
        ("npc add Odo", "Odo"),
        ("npc add odo", "odo"),
        ("npc create name:Odo armor:2", "Odo"),
        ("npc armor:2 name=Odo", "Odo"),
        ("threat add Karrak, warlord", "Karrak"),
        ("place make new Old Mill: burnt", "Old Mill"),
        ("place New Harbor", "New Harbor"),
        ("clue new boots: wet", "new boots"),
        ("clue show of force: the guard is doubled", "show of force"),
    ],
)
def test_a_word_that_only_says_to_make_it_is_no_name(table, prefix, line, name):
    play(table, prefix + line)
    assert list(table.world.state.names) == [name]


@pytest.mark.parametrize("line", ["npc create name:Odo armor:2", "npc add Odo 2 armor"])
def test_the_numbers_after_such_a_word_are_read(table, line):
    check(table, f"{line}\n#= Odo armor=2")


def test_a_command_after_the_kind_is_carried_out(table):
    check(table, 'clue Guest Book: signed\n/clue reveal "Guest Book"\n#= "Guest Book" revealed=true')
    play(table, "npc Odo\nnpc set Odo armor=2")
    assert sheet(table, "Odo")["armor"] == 2
    play(table, "npc delete Odo")
    assert list(table.world.state.names) == ["Guest Book"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("npc new", "name is missing"),
        ('clue reveal "Guest Book"', "nothing of that name"),
        ("npc rename Odo Otto", "set name="),
        ("place for Famine: Weir", "name comes first"),
        ("countdown for Plague: Fever", "Nothing is called Plague"),
        ("threat for Plague: The Eel Cult, a small gang of fanatics, 2 harm 0 armor", "Is it for Famine?"),
        ("new threat for Odo: Bog Wolves", "No front is called Odo"),
    ],
)
def test_a_line_that_names_nothing_new_is_refused(table, line, advice):
    play(table, "front Famine\nnpc Odo")
    assert advice in refused(table, line)


@pytest.mark.parametrize(
    ("made", "typed"), [("The Salt Tithe", "Salt Tithe"), ("Salt Tithe", "the Salt Tithe")]
)
def test_a_name_is_found_with_or_without_its_the(table, made, typed):
    play(table, f"front {made}\nnpc Salt Tithe Collector")
    play(table, f"threat for {typed}: The Eel Cult, a small gang of fanatics, 2 harm 0 armor")
    play(table, f"{typed} clock Flood\nthreat Eel Cult, cast: Sedge")
    assert list(table.world.state.names) == [made, "Salt Tithe Collector", "The Eel Cult"]
    cult = threat(table, "The Eel Cult")
    assert (table.world.name(cult.front), cult.cast) == (made, "Sedge")
    assert (cult.size, cult.harm, cult.armor) == ("small", 2, 0)
    assert table.enter(f"show {typed}").about == cult.front


def test_a_name_that_differs_only_by_its_the_draws_a_warning(table):
    assert "already The Rider" in warnings(play(table, "npc The Rider\nnpc Rider"))[0]


def test_a_name_with_a_the_takes_no_command_away(table):
    play(table, "clue The Countdown: a chalk tally\nclue The Note: torn")
    assert "clock Famine" in said(play(table, "Countdown Famine"))
    assert play(table, "note rain").verb == "note"


@pytest.mark.parametrize(
    ("text", "numbers", "description"),
    [
        ("a gang of thieves", ("small", 2, 1), "a gang of thieves"),
        ("brutes, medium gang (3-harm 0-armor)", ("medium", 3, 0), "medium gang"),
        ("a large war-band 3 harm and 2 armor", ("large", 3, 2), "a large war-band"),
        ("warlord, 1-armor, carries a 2-harm spear", ("individual", None, 1), "carries a 2-harm spear"),
        ("leads a small gang, 2 harm", ("individual", None, 0), "leads a small gang, 2 harm"),
        ("a gang boss", ("individual", None, 0), "a gang boss"),
    ],
)
def test_a_threats_description_gives_its_own_numbers(table, text, numbers, description):
    play(table, f"threat Dogs, {text}")
    dogs = threat(table, "Dogs")
    assert ((dogs.size, dogs.harm, dogs.armor), dogs.description) == (numbers, description)


def test_the_comma_before_a_key_is_no_part_of_a_description(table):
    play(table, "npc Mother Sedge the cult's priestess, armor=0")
    assert threat(table, "Mother Sedge").description == "the cult's priestess"


@pytest.mark.parametrize("who", ["w/ ivy, fox", "w/ivy and fox"])
def test_a_scene_takes_the_short_form_of_with(table, who):
    play(table, "pc Ivy bonepicker\npc Fox mystic\nplace Harbor")
    assert "Harbor, with Ivy and Fox" in said(play(table, f"scene harbor {who}"))


@pytest.mark.parametrize("line", ["ama armor -0", "ama keep +0", "ama xp -0", "ama forward +0"])
def test_a_change_of_nothing_is_refused(demo, line):
    assert "=0" in refused(demo, line)


def test_an_entry_is_shown_by_its_number(demo):
    reply = demo.enter("show entry 2")
    assert (reply.show, reply.about) == ("entry", 2)
    assert "There is no entry 9999" in refused(demo, "show entry 9999")


def test_an_unknown_disease_is_offered_by_its_whole_name(mythos):
    play(mythos, "pc Amos doctor")
    assert 'disease "pond lung"' in refused(mythos, "amos catch pond lung")


def test_the_first_session_says_who_has_no_money_yet(mythos):
    play(mythos, "pc Amos wealth=2\npc Nora wealth=2\nnora payday")
    assert "No money yet for Amos." in said(play(mythos, "session start"))
    assert "No money" not in said(play(mythos, "session end\nsession close\nsession start"))


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("npc 3 raiders armor=1", "Raider 1, Raider 2 and Raider 3"),
        ("npc two cave trolls with clubs", "Cave troll 1 and Cave troll 2"),
        ("npc 2 Wolves, hungry", "Wolf 1 and Wolf 2"),
        ("npc 2 henchmen", "Henchman 1 and Henchman 2"),
        ("npc Three Fingers", "threat: Three Fingers"),
    ],
)
def test_a_number_and_a_plural_make_several(table, line, names):
    check(table, [line, f"#+ {names}"])

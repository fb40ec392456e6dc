"""A newcomer's first game file: every mistake is named in one run, with the word that was meant."""

import pytest

from mc_console.view.common.context import View
from mc_rules import PackError
from mc_rules.games.generic.reading import read_game
from mc_rules.packs.idle_keys import idle_keys
from tests.support import check, dump

GAME = '[game]\nname = "Test"\n[stats]\ngrit = "Grit"\n'


def mistakes(text):
    with pytest.raises(PackError) as raised:
        read_game(text, "mine.toml")
    return raised.value.mistakes


def test_mistakes_in_different_parts_of_the_file_come_together():
    found = mistakes(
        '[game]\nname = "Test"\ndescription = "Thieves."\n[stats]\ngrit = "Grit"\n'
        '[playbook.face]\n[moves.run]\nroll = "grit"\n[playbooks.cook]\nstats = [1]'
    )
    assert [each.split(": ")[1] for each in found] == ["playbook", "game.description", "moves.run.roll"]


def test_a_misspelt_section_is_not_blamed_on_what_refers_to_it():
    assert len(mistakes(GAME + '[feilds]\nluck = "number"\n[moves.run]\nstat = "luck"')) == 1


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('[moves.run]\n"10+" = "Away."', "The word for that is “strong”"),
        ('[moves.run]\n"7–9" = "Away."', "The word for that is “weak”"),
        ('[moves.run]\n"6-" = "Caught."', "The word for that is “miss”"),
        ('[moves.run]\n"12+" = "Gone."', "The word for that is “advanced”"),
        ('[fields]\nharm = { type = "track", boxes = 5 }', "The word for that is “max”"),
        ('[fields]\nlost = "checkbox"', "The word for that is “switch”"),
        ('[moves.run]\nstrong.effects = [{ do = "add" }]', "The word for that is “change”"),
        ("[conditions]\nsad = -2", "such as { modifier = -1 }"),
        ("[pools]\nloot = 0", 'such as { type = "number"'),
        ('[moves.run]\nstrong.effects = ["mark sad"]', "such as { do ="),
    ],
)
def test_another_games_word_is_answered_with_ours(text, wanted):
    assert wanted in mistakes(GAME + text)[0]


@pytest.mark.parametrize(
    ("weak", "warnings"), [('"Choose one."', 1), ('{ text = "Choose one.", picks = 1 }', 0)]
)
def test_options_that_nobody_could_pick_are_warned_of(weak, warnings):
    game = read_game(f'{GAME}[moves.run]\nstat = "grit"\noptions = ["Trip", "Drop it"]\nweak = {weak}', "g")
    assert ["never offered" in what for _, what in idle_keys(game.checked, game)] == [True] * warnings


def test_a_move_and_a_condition_read_as_sentences(start):
    table = start(GAME + '[moves.hit]\nname = "THROW A PUNCH"\nstat = "grit"\n[conditions]\nshaken = ""')
    table.enter("pc Lou; npc Guard")
    assert (
        table.enter("lou hit guard 4 4").entry.events[0].text.startswith("Lou uses “Throw a punch” on Guard")
    )
    assert table.enter("lou mark shaken").entry.events[0].text == "Lou: Shaken is marked"


@pytest.mark.parametrize(("width", "heads"), [(74, ["GRIT", "SUPERIOR"]), (24, ["GRI", "SUP"])])
def test_stats_are_named_in_full_where_there_is_room(start, width, heads):
    table = start(GAME + 'superior = "Superior"')
    table.enter("pc Lou")
    assert table.views.party.rows(View(table, width))[0].text.split()[:2] == heads


def test_things_go_up_and_down_and_wear_off_in_table_talk(start):
    table = start(GAME + '[pools]\nheat = "number"\n[fields]\nstress = "number"\n[conditions]\nshaken = ""')
    check(
        table,
        """
        pc Lou
        heat goes up by 3
        heat goes up
        heat goes down
        lou mark shaken
        lou stress goes up
        #! lou is no longer shaken if he rests
        lou is no longer shaken
        #= Lou sheet.stress=1
        #! lou clears shaken
        """,
    )
    assert dump(table)["sheet"] == {"heat": 3}

"""A result for several people is one table, wherever it shows."""

import shutil
from pathlib import Path

import pytest
from rich.cells import cell_len

from mc_console.commands.opening import open_table
from mc_console.display import feedback
from mc_console.line.completion import Completion
from mc_console.view.common import outcomes
from mc_console.view.common.context import View
from mc_console.view.logbook import detail
from tests.support import play
from tests.view.looking import page, text

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


def cells(rows):
    return [" ".join(each.text.split()) for each in rows]


def reply(table, lines, width=76, most=None):
    return feedback.reply_rows(play(table, lines), View(table, width), most)


@pytest.fixture
def melee(party):
    """The free-for-all will deal 3 harm, and Ama spares herself."""
    play(party, ["rue armor =1", "rue wounds =2", "sarl set armor=2 wounds=4", "ffa 3 ama rue sarl"])
    play(party, ["ama ffa 10", "ama pick unhurt"])
    return party


def test_a_free_for_all_has_a_row_each(melee):
    assert cells(reply(melee, "ok"))[1:5] == [
        "harm armor wounds tell them",
        "Ama 0 0 0 spared by Ama",
        "Rue 3 −1 2 → 4 mark 2 wounds, life-threatening",
        "Sarl 3 −2 4 → 5 mortally wounded",
    ]


def test_the_preview_is_the_same_table(melee):
    before = feedback.preview_rows(melee.preview("ok"), Completion(0, []), View(melee, 76))
    assert before[1:-1] == reply(melee, "ok")[1:-2]
    assert before[-1].text.startswith("Private → Warning: Rue did not roll. · Warning: Ama's roll")


def test_the_log_has_only_the_headline_and_the_entry_has_the_sums(melee):
    number = play(melee, "ok").entry.number
    assert page(melee, "log")[-2].text == f"{number} The free-for-all deals 3 harm"
    assert "Sarl: 3 chaos −2 armor = 1" in text(detail.rows(View(melee, 40), number))


def test_the_players_see_the_table_while_it_is_news(melee):
    play(melee, "ok")
    assert "Rue 3 −1 2 → 4 mark 2 wounds, life-threatening" in cells(page(melee, "players"))
    play(melee, "share The dust settles.")
    assert "2 → 4" not in text(page(melee, "players"))


def test_an_exchange_puts_each_blow_in_its_victims_row(party):
    play(party, ["sarl set armor=1 harm=3", "rue armor =2", "rue gear sword", "rue seize sarl 10"])
    play(party, "pick terrible little")
    found = cells(reply(party, "ok"))
    # Rue's deadly sword does 3, and 1 more for terrible harm. Sarl's 3 is 1 less for little harm.
    assert found[0].endswith("Rue deals Sarl 3 harm · Sarl deals Rue 0 harm")
    assert found[2:4] == ["Sarl 4 −1 0 → 3 even odds of dying now", "Rue 2 −2 0 no harm"]


def test_those_inside_a_band_have_their_share(party):
    play(party, ["band Wolves armor=1", "ama join wolves lead", "rue join wolves ranks"])
    assert cells(reply(party, "wolves harm 4"))[2:5] == [
        "Wolves 4 −1 0 → 3 several dead",
        "Ama 3 0 → 3 mark 3 wounds",
        "Rue 2 0 → 2 mark 2 wounds",
    ]


def test_everyones_lifestyle(party):
    play(party, ["ama keep =3", "rue keep =1"])
    found = cells(reply(party, "everyone lifestyle 1"))
    assert found[0].endswith("Lifestyle: Ama and Rue")
    assert found[2] == "Ama 3 → 2 lives like everyone else · spend 1 keep"


def test_the_end_of_a_session_in_another_game(mythos):
    play(mythos, ["pc Edith", "pc Tom", "edith disease Fever", "tom disease Cough level=serious"])
    found = cells(reply(mythos, ["session start", "session end"]))
    assert found[1:3] == [
        "Edith Fever is now moderate, rising to critical",
        "Tom Cough is now critical, peaked",
    ]


def test_one_persons_result_stays_a_sentence(party):
    assert len(reply(party, "ama harm 2")) == 1


def test_those_who_do_not_fit_are_counted(party):
    play(party, ["npc Raider count=12", "ffa 1 " + " ".join(f'"Raider {n}"' for n in range(1, 13))])
    rows = reply(party, "ok", most=8)
    assert len(rows) == 8
    assert rows[-1].text.startswith("and 7 more: Raider 6, ")
    assert rows[-1].action.page == "entry"


@pytest.mark.parametrize("width", [30, 44, 76])
def test_the_numbers_fit_any_width_whatever_the_names(party, width):
    play(party, ['npc "Her Most Serene Highness of the Fens"', "npc 織田信長", "ffa 2 her 織田信長 ama"])
    head, *rows = detail.rows(View(party, width), play(party, "ok").entry.number)[2:6]
    ends = {cell_len(each.text.partition("0 → 2")[0]) + len("0 → 2") for each in rows}
    assert ends == {cell_len(head.text.partition("wounds")[0]) + len("wounds")}
    assert max(ends) <= width


def test_entries_of_format_1_get_headlines_and_rows_from_their_words(tmp_path):
    with open_table(Path(shutil.copy(FORMAT_1 / "fallen-empires.db", tmp_path))) as table:
        log = text(page(table, "log"))
        assert "Gull rolls for fortunes: 11 → 10+" in log
        assert "━ Session 2 ━" in log
        (number,) = table.log.find(text="deals Raiders 3 harm")
        rows = cells(detail.rows(View(table), number))
        assert "Raiders deals Brunt's war-band 0 harm · 3 losses, several dead" in rows


def test_two_who_leave_a_battle_are_not_headed_as_if_they_fought_each_other(party):
    play(party, ["npc Oss", "battle ama rue vs sarl oss"])
    events = play(party, "sarl submits; oss flees").entry.events
    assert outcomes.result_of(party.world, events).headline == "Sarl submits · Oss flees"

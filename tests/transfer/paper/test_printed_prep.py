"""`print-prep`, and its map of the relationships."""

from itertools import combinations

import pytest
from bs4 import BeautifulSoup

from mc_console.commands.demo import open_demo
from mc_console.story.relationships import web_of
from mc_console.transfer.exporting import export
from mc_console.transfer.paper import relationship_map
from tests.games.conftest import ITS_EVENING
from tests.support import play
from tests.transfer.paper.test_printed_sheets import in_a_browser, words

PREP = """
    pc Ama bonepicker stats=1
    pc Rue sword-master stats=1
    front Drought the wells are failing
    npc Jessa keeps the <b>cistern</b>
    npc Tolle
    jessa front drought
    jessa set impulse="to hoard"
    jessa clock Brine at3="A bitter taste" +1
    Jessa is Tolle's sister
    jessa link ama wants her <seat>
    rue link jessa bodyguard
    countdown Famine
    ama letter Rent stat=cool text="The landlord calls." strong="He leaves."
    rue letter Kin text="Your brother has sent for you."
"""


def pages(table, sort):
    return BeautifulSoup(export(table, "print-prep"), "html.parser").select(f"article.{sort}")


@pytest.mark.slow
@in_a_browser
async def test_each_part_and_each_letter_has_a_page(table, pages_of):
    play(table, PREP)
    # Next time, the front, what is in no front, the cards, the map and two letters.
    assert await pages_of(export(table, "print-prep")) == [7, 7]


def test_all_of_the_prep_is_there_as_text(table):
    play(table, PREP)
    front, outside = map(words, pages(table, "a-front"))
    assert all(each in front for each in ("wells are failing", "to hoard", "3:00 A bitter taste"))
    assert "Famine" in outside and "Brine" not in outside
    assert "Brine" in words(pages(table, "next-time")[0])
    jessa, tolle = map(words, pages(table, "npcs")[0].select(".card"))
    assert "keeps the <b>cistern</b>" in jessa and "Jessa is Tolle's sister" in tolle
    drawn = words(pages(table, "relationships")[0].svg)
    assert all(
        each in drawn for each in ("Ama: wants her <seat>", "Rue is Jessa's bodyguard", "Tolle: sister")
    )


def test_a_letter_has_nothing_that_is_for_anyone_else(table):
    play(table, PREP)
    assert list(map(words, pages(table, "letter"))) == [
        "Salt Road Rent Dear Ama, The landlord calls. Roll+cool. 10+ He leaves. Yours, the MC",
        "Salt Road Kin Dear Rue, Your brother has sent for you. Yours, the MC",
    ]
    play(table, "ama deliver\nama rent 6 6\nok")
    assert len(pages(table, "letter")) == 1


def test_a_crowded_map_goes_on_to_more_pages_and_nothing_overlaps(table):
    play(table, PREP)
    for number in range(40):
        play(table, f'npc "Guard {number}"\n"Guard {number}" link ama rival\n"Guard {number}" link jessa kin')
    maps = list(relationship_map.maps(web_of(table)))
    assert len(maps) > 1 and sum(len(each.boxes) for each in maps) == 42
    for each in maps:
        assert all(0 <= box.y <= each.height - box.height for box in each.boxes)
        for one, two in combinations(each.boxes, 2):
            assert one.x != two.x or one.y + one.height < two.y


def test_every_game_prints_and_so_does_an_empty_campaign(table, tmp_path, ferry):
    assert len(pages(table, "page")) == 1
    play(ferry, f"{ITS_EVENING}\nnpc Boatswain")
    assert "Boatswain" in words(pages(ferry, "npcs")[0])
    with open_demo(tmp_path, "mythos-world") as mythos:
        assert "for the GM only" in words(pages(mythos, "next-time")[0])


def test_print_prep_opens_it(table, opened_in_browser):
    play(table, f"{PREP}\nprint prep")
    assert opened_in_browser[0].read_text(encoding="utf-8") == export(table, "print-prep")

"""Places, fronts, scenes, clues and notes, played through a real save."""

from pathlib import Path

import pytest

from mc_console.display import pages
from mc_console.view.common.context import View
from mc_rules.core.entities import Named
from mc_rules.story import notes
from tests.support import play, play_scenario, refused, said, scenarios, sheet

CASES = scenarios(*(Path(__file__).parent / name for name in ("story.mc", "offstage.mc", "merging.mc")))
AT_THE_MILL = """
    pc Ama bonepicker stats=1
    npc Oss
    place Mill
    clue Ashes at=mill still warm
    clue Ledger at=Tower pages are missing
    clue Scar about=oss from a brand
    scene mill
"""


def shown(table, key):
    view = View(table, width=200)
    return "\n".join(each.text for each in pages.page(view, key).rows(view))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


def test_a_hit_offers_this_scenes_clues_until_the_answer_is_jotted(table):
    play(table, AT_THE_MILL + "ama sitch 4")
    assert "Ashes" not in shown(table, "waiting")
    play(table, "ama person oss 8")
    assert [clue for clue in ("Ashes", "Ledger", "Scar") if clue in shown(table, "waiting")] == [
        "Ashes",
        "Scar",
    ]
    assert said(play(table, "ama jot He is afraid.")) == "Ama learns about Oss: He is afraid."
    assert "Ashes" not in shown(table, "waiting")


def test_the_board_parts_what_is_known_from_what_is_left(table):
    play(table, AT_THE_MILL + "reveal ashes to ama")
    known, left = shown(table, "clues").split("Left to find")
    assert "still warm (known to Ama, Mill · not on the table" in known
    assert left.index("Tower") < left.index("Ledger") < left.index("Anywhere") < left.index("Scar")


def test_players_see_the_place_revealed_clues_and_shown_clocks(table):
    play(
        table,
        AT_THE_MILL + "reveal ashes\noss clock Siege segments=4 at1=Scouts shown=yes +1\noss clock Plot",
    )
    screen = shown(table, "players")
    assert all(each in screen for each in ("Mill", "Ashes: still warm", "Siege ●○○○ 1/4"))
    assert not any(each in screen for each in ("Oss", "Scouts", "Plot", "Ledger", "Tower"))
    assert all(each in shown(table, "clocks") for each in ("Siege", "Plot", "Oss"))


def test_a_secret_is_revealed_by_its_number(table):
    play(table, "secret The guide is lying.\nsecret The well is dry.\nshare Rain.")
    assert said(play(table, "reveal 2")) == "The party learns: The well is dry."
    assert "no private note" in refused(table, "reveal 3")


def test_a_note_in_the_log_is_edited_in_place(table):
    play(table, "share Rain.\nsecret A spy.\nnpc Oss\noss note limps\nrenote 1 Snow.\nrenote 2 Two spies.")
    play(table, "renote 4 runs")
    told = [(event.text, event.private) for n in (1, 2) for event in table.log.entry(n).events]
    assert (told, sheet(table, "Oss")["notes"]) == ([("Snow.", False), ("Two spies.", True)], ["runs"])
    assert "not a note" in refused(table, "renote 3 A place")
    play(table, "undo 3")
    assert table.log.entry(1).events[0].text == "Rain."


def test_a_note_keeps_its_lines_and_links_to_what_is_made_later(table):
    play(
        table,
        ["npc Oss", "oss: met Old Tam\nat the mill", 'npc "Old Tam"', "place Mill", "oss stakes Who?\nWhy?"],
    )
    (note,) = notes.notes_on(table.world, table.world.all(Named)[0])
    assert [each.name for each in notes.links(table.world, note)] == ["Old Tam", "Mill"]
    assert (note.text, sheet(table, "Oss")["stakes"]) == ("met Old Tam\nat the mill", ["Who?\nWhy?"])

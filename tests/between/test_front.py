"""A front on one page, and as Markdown to edit."""

import pytest

from mc_console.commands import front_editing
from mc_rules import Refusal
from mc_rules.core.entities import CustomMove
from mc_rules.core.story import Front
from tests.support import entities, play, sheet, warnings
from tests.view.looking import button, id_of, page, press, text


def opened(table):
    return front_editing.draft_of(table, table.world.all(Front)[0])


def edit(table, old, new, draft=None):
    draft = draft or opened(table)
    assert old in draft.text
    edited = draft.model_copy(update={"text": draft.text.replace(old, new, 1)})
    return front_editing.save(table, table.world.all(Front)[0], edited)


def section(table, heading):
    """A heading with all its text, up to the next of its level or above."""
    start = (whole := opened(table).text).index(heading)
    ends = [whole.find(mark, start + 1) for mark in ("\n### ", "\n## ")]
    return whole[start : min((end for end in ends if end > 0), default=len(whole))]


def test_the_page_has_all_of_a_front(famine):
    shown = text(page(famine, "story", id_of(famine, "Famine")))
    parts = ["granaries", "Who eats?", "to control", "Dog", "take the gate?", "the road is cut", "Blight"]
    places = [shown.index(each) for each in (*parts, "When you pay", "Karrak has sent for you")]
    assert places == sorted(places)
    assert "Hob" not in shown


def test_a_member_is_changed_where_it_stands(famine):
    rows = page(famine, "story", id_of(famine, "Famine"))
    press(famine, next(each.action for each in rows if "the road is cut" in each.text), "Move it")
    press(famine, button(rows, "bring one in"), "Hob")
    assert (sheet(famine, "Karrak")["clocks"], sheet(famine, "Hob")["front"]) == ({"Siege": 6}, "Famine")


def test_a_text_that_is_left_alone_changes_nothing(famine):
    assert edit(famine, "Famine", "Famine").entry is None


def test_edits_are_one_entry_that_undo_takes_back(famine):
    before, draft = entities(famine), opened(famine)
    changed = draft.text.replace("to control", "to feast").replace("[ ] 3:00", "[x] 3:00")
    edit(famine, "Who eats?", "Who starves?", draft.model_copy(update={"text": changed}))
    assert (sheet(famine, "Famine")["stakes"], sheet(famine, "Karrak")["clocks"]) == (
        ["Who starves?"],
        {"Siege": 3},
    )
    assert "to feast" in opened(famine).text
    play(famine, "undo")
    assert entities(famine) == before


def test_an_edit_can_be_edited_back(famine):
    edit(famine, "to control", "to feast")
    play(famine, "karrak's impulse is to sleep")
    edit(famine, "to sleep", "to feast")
    assert "to feast" in opened(famine).text


@pytest.mark.parametrize(
    "line", ["Will he take the gate?", "hates the cold", "to control", "granaries", "Blight: feeds"]
)
def test_a_deleted_line_is_erased(famine, line):
    play(famine, "karrak link blight feeds")
    whole = next(each for each in opened(famine).text.split("\n") if line in each)
    edit(famine, f"{whole}\n", "")
    assert line not in opened(famine).text


def test_a_deleted_heading_takes_its_thing_out_and_removes_nobody(famine):
    edit(famine, section(famine, "#### Countdown: Siege"), "")
    edit(famine, section(famine, "### Blight"), "")
    edit(famine, section(famine, "### Toll"), "")
    assert (sheet(famine, "Karrak")["clocks"], sheet(famine, "Blight")["front"]) == ({}, None)
    assert [each.move.name for each in famine.world.all(CustomMove)] == ["Karrak has sent for you"]


def test_what_a_deletion_cannot_undo_is_said(famine):
    play(famine, "karrak armor =2")
    draft = opened(famine)
    draft.text = draft.text.replace("- **Armor:** 2\n", "")
    assert "Armor: 2" in warnings(edit(famine, "Dog", "Pill", draft))[0]


def test_a_changed_heading_renames(famine):
    karrak = id_of(famine, "Karrak")
    edit(famine, "### Karrak", "### Lord Vex")
    edit(famine, "# Front: Famine", "# Front: Hunger")
    assert (id_of(famine, "Lord Vex"), sheet(famine, "Hunger")["members"]) == (karrak, ["Lord Vex", "Blight"])


def test_a_new_heading_adds_to_the_front(famine):
    edit(famine, "### Blight", "### Rats\n\n- Kind: beasts\n- Stakes: Will they spread?\n\n### Blight")
    edit(famine, "### Toll", "### Hunger\n\nWhen you go without, roll+hard. On a 10+, hold 2.\n\n### Toll")
    assert (sheet(famine, "Rats")["front"], sheet(famine, "Rats")["stakes"]) == (
        "Famine",
        ["Will they spread?"],
    )
    assert "When you go without" in text(page(famine, "story", id_of(famine, "Famine")))


def test_play_in_the_meantime_is_kept(famine):
    draft = opened(famine)
    play(famine, "karrak clock +2\nkarrak stakes Who is his heir?")
    edit(famine, "Dog", "Pill", draft)
    karrak = sheet(famine, "Karrak")
    assert (karrak["clocks"], karrak["stakes"]) == (
        {"Siege": 6},
        ["Will he take the gate?", "Who is his heir?"],
    )


def test_a_text_without_its_front_is_refused(famine):
    with pytest.raises(Refusal, match="heading"):
        edit(famine, opened(famine).text, "")


def test_an_edit_outlasts_an_amendment_before_it(famine):
    number = play(famine, "karrak clock +1").entry.number
    edit(famine, "Who eats?", "Who starves?")
    play(famine, f"amend {number} karrak clock +2")
    assert (sheet(famine, "Famine")["stakes"], sheet(famine, "Karrak")["clocks"]) == (
        ["Who starves?"],
        {"Siege": 6},
    )

"""Undoing and redoing several entries at once, and offering names."""

import pytest

from mc_console.commands.opening import open_table
from mc_console.display import pages
from mc_console.view.common.context import View
from mc_console.view.common.rows import Type
from tests.support import dump, entities, play, refused
from tests.view.looking import button, items, page

LINES = ["pc Rue sword-master stats=1", "npc Sarl", "rue harm 1", "rue keep +2", "sarl remove"]
REVISIONS = ["amend 3 rue harm 2", "rue xp +1", "strike 4", "amend 3 rue harm 3"]


def told(table):
    return entities(table), list(table.log.entries(range(1, len(table.log) + 1)))


@pytest.mark.parametrize("lines", [LINES, LINES + REVISIONS], ids=["plain", "revised"])
def test_several_at_once_end_where_one_at_a_time_would(table, lines):
    play(table, lines)
    stages = [told(table)]
    for _ in lines:
        play(table, "undo")
        stages.append(told(table))
    play(table, f"redo {len(lines)}")
    for number in range(2, len(lines) + 1):
        assert told(table) == stages[0]
        play(table, f"undo {number}")
        assert told(table) == stages[number]
        with open_table(table.path, read_only=True) as saved:
            assert told(saved) == stages[number]
        play(table, f"redo {number}")


def test_more_than_there_is_does_nothing(table):
    play(table, LINES)
    assert "only 5 entries" in refused(table, "undo 6")
    assert "from 1" in refused(table, "undo 0")
    play(table, "undo")
    assert "only 1 entry" in refused(table, "redo 2")


def test_the_preview_lists_what_goes(table):
    play(table, LINES)
    assert table.preview("undo 2").message == "Undo 5: sarl remove · Undo 4: rue keep +2"
    play(table, ["rue xp +1"] * 4)
    assert table.preview("undo 9").message.endswith(f" · 3 more · Undo 1: {LINES[0]}")


def test_an_entry_offers_to_undo_back_to_itself(table):
    play(table, LINES)
    assert button(page(table, "entry", 3), "undo back") == Type("undo 3")


@pytest.mark.parametrize("game", ["table", "mythos"])
def test_a_fresh_name_adds_nobody_until_it_is_chosen(request, game):
    table = request.getfixturevalue(game)
    before, reply = dump(table), play(table, "name")
    first = items(table, pages.after(View(table), reply))[0]
    assert (dump(table), len(table.log)) == (before, 0)
    assert first.label in reply.message
    assert first.action == Type(f"npc {first.label} ")
    play(table, f"npc {first.label}")
    assert first.label not in [item.label for item in items(table, pages.after(View(table), reply))]

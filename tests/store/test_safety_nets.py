"""Backups that nobody asked for, an evening that was never started, and a save that is written over."""

import shutil
from datetime import date, timedelta

import pytest

from mc_console.commands.opening import open_table
from mc_console.store.backups import backups
from mc_console.table.undoing import LONG_RUN
from mc_console.transfer.exporting import export
from mc_rules import Refusal
from tests.support import dump, play, refused, sheet

AMA = "pc Ama bonepicker stats=1 keep=0"


def test_a_backup_keeps_a_long_run_of_undone_entries(table):
    play(table, [AMA, *["ama keep +1"] * LONG_RUN, f"undo {LONG_RUN - 1}", f"redo {LONG_RUN - 1}", "undo"])
    play(table, "ama keep +1")
    assert backups(table.path) == []
    play(table, [f"undo {LONG_RUN}", "npc Sarl"])
    with open_table(backups(table.path)[0].path) as kept:
        play(kept, f"redo {LONG_RUN}")
        assert sheet(kept, "Ama")["keep"] == LONG_RUN


def test_such_a_run_is_not_dropped_if_it_cannot_be_backed_up(table, tmp_path):
    play(table, [AMA, *["ama keep +1"] * LONG_RUN, f"undo {LONG_RUN}"])
    (tmp_path / "backups").write_text("in the way")
    assert "cannot be backed up" in refused(table, "npc Sarl")


def test_the_first_line_of_a_day_makes_one_backup_of_what_came_before(table, monkeypatch):
    play(table, [AMA, "ama keep +1"])
    table.close()
    for _ in range(2):
        with open_table(table.path) as again:
            play(again, ["ama keep +1"] * 2)
    (backup,) = backups(table.path)
    with open_table(backup.path, read_only=True) as kept:
        assert sheet(kept, "Ama")["keep"] == 1

    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days=1)

    with open_table(table.path) as again:
        play(again, "ama keep +1")
        monkeypatch.setattr("mc_console.table.backing_up.date", Tomorrow)
        play(again, "undo")
    assert len(backups(table.path)) == 2


@pytest.mark.parametrize("ending", [["session end", "session close"], ["session close"]])
@pytest.mark.parametrize("campaign", ["table", "mythos"])
def test_an_evening_that_was_never_started_gets_its_own_number(request, campaign, ending):
    table = request.getfixturevalue(campaign)
    making, roll = (AMA, "ama danger 8") if campaign == "table" else ("pc Ama librarian", "ama know 8")
    play(table, [making, "npc Oss", "npc Sarl", "session start", "scene at=Mill oss", "session close"])
    play(table, ["scene at=Ford sarl", roll, *ending])

    def told():
        return [("Mill" in text, "Ford" in text) for text in (export(table, "recap", n) for n in (1, 2))]

    assert dump(table)["session"] == 2
    assert told() == [(True, False), (False, True)]
    assert table.log.find(session=2, text="ford") == [7]
    play(table, "amend 2 npc Oss the miller")
    assert told() == [(True, False), (False, True)]
    play(table, f"undo {len(ending) + 1}")
    assert (dump(table)["session"], table.log.entry(7).session) == (1, 1)


@pytest.fixture
def elsewhere(table, tmp_path):
    """The same campaign on another machine, where one more line has been played."""
    play(table, AMA)
    with open_table(shutil.copy(table.path, tmp_path / "other.db")) as other:
        play(other, "npc Theirs")
    return other.path


def test_a_save_that_is_overwritten_in_place_is_noticed_before_writing(table, elsewhere):
    play(table, "npc Ours")
    table.path.write_bytes(elsewhere.read_bytes())
    with pytest.raises(Refusal, match="It lacks these lines, which were played here: npc Ours"):
        table.enter("ama keep +1")
    assert table.path.read_bytes() == elsewhere.read_bytes()
    play(table, "ama keep +1")
    table.close()
    with open_table(table.path) as again:
        assert (list(again.world.state.names), sheet(again, "Ama")["keep"]) == (["Ama", "Theirs"], 1)


def test_not_even_a_bookmark_is_written_over_it(table, elsewhere):
    table.path.write_bytes(elsewhere.read_bytes())
    table.remember("typing", "half a line")
    assert table.path.read_bytes() == elsewhere.read_bytes()
    assert table.refresh()
    assert "Theirs" in table.world.state.names


def test_a_save_that_is_only_touched_plays_on(table):
    play(table, AMA)
    table.path.write_bytes(table.path.read_bytes())
    play(table, "ama keep +1")
    assert table.notices == []

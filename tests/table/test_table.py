import pytest

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import open_table
from mc_console.store.save import Save
from mc_console.table.faults import LOG_FILE, Fault
from mc_console.table.table import seeded
from mc_console.view.common.wording import entry_lines
from mc_rules.core import limits
from tests.support import entities, play, refused, said, sheet

AMA = "pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1"


def reopened(table):
    table.close()
    return open_table(table.path)


def test_a_line_is_saved_before_anyone_is_told(table):
    seen = []

    def listener():
        with open_table(table.path, read_only=True) as viewer:
            seen.append(list(viewer.world.state.names))

    table.listeners.append(listener)
    play(table, "npc Sarl\nundo")
    assert seen == [["Sarl"], []]


@pytest.mark.parametrize("line", ["", "  \t", "# a comment", "\ufeff# marked", "ok", "dump"])
def test_a_line_that_does_nothing_makes_no_entry(table, line):
    assert table.enter(line).entry is None
    assert len(table.log) == 0


def test_undo_and_redo_outlast_a_restart_and_keep_the_dice(table):
    play(table, f"{AMA}\nama danger")
    rolled = sheet(table, "Ama")["last_roll"]
    play(table, "undo\nundo")
    with reopened(table) as table:
        assert refused(table, "undo") == "There is nothing to undo."
        play(table, "redo\nredo")
        assert sheet(table, "Ama")["last_roll"] == rolled
        assert refused(table, "redo") == "There is nothing to redo."


def test_playing_on_ends_redo_and_never_reuses_a_number(table):
    play(table, "npc Sarl\nnpc Oss\nundo")
    assert table.enter("npc Tolle").entry.number == 3
    refused(table, "redo")
    play(table, "undo\nundo\nredo\nredo")
    assert list(table.world.state.names) == ["Sarl", "Tolle"]


def test_recent_entries_reach_back_past_undone_ones(table):
    play(table, [f"note {number}" for number in range(1, 9)] + ["undo", "undo"])
    assert (table.world.state.recent, table.world.state.number) == ((2, 3, 4, 5, 6), 9)
    play(table, "note 9")
    with reopened(table) as table:
        assert (table.world.state.recent, table.world.state.number) == ((3, 4, 5, 6, 9), 10)


def test_a_preview_neither_rolls_nor_saves(table):
    play(table, AMA)
    table.dice = lambda: pytest.fail("a preview rolled")
    assert table.preview("ama danger").dice.odds["10+"] == 10
    assert table.preview("ama danger 4 4").events[0].data["total"] == 9
    assert "danger" in str(table.preview("ama dnager").refusal)
    assert table.preview("undo").message == f"Undo 1: {AMA}"
    assert table.preview("copy Other").message
    assert len(table.log) == len(list(table.folder.glob("*.db"))) == 1


def test_a_roll_is_printed_with_its_number_and_band(table):
    first, *rest = entry_lines(play(table, f"{AMA}\nama sitch 3 3").entry)
    assert first.startswith("2 Ama")
    assert first.endswith("= 8 → 7–9")
    assert all(line.startswith("  ") for line in rest)


def test_fix_shows_what_changed_and_corrects_it_with_a_new_entry(table):
    play(table, f"{AMA}\nama keep +3\nama keep -1")
    shown = table.enter("fix 2")
    assert (shown.show, shown.about, shown.entry) == ("entry", 2, None)
    assert "Ama: keep 2 → 5" in shown.message
    assert "corrects entry 2" in said(table.enter("fix 2 ama keep -2"))
    assert sheet(table, "Ama")["keep"] == 2
    assert "no entry 9" in refused(table, "fix 9")
    assert "line of play" in refused(table, "fix 2 undo")
    assert table.enter("fix 2 secret It was stolen").entry.private


def test_an_error_in_a_rule_is_rolled_back_reported_and_logged(table, monkeypatch):
    play(table, "npc Sarl")
    before = entities(table)
    with monkeypatch.context() as patch:
        patch.setattr("mc_console.line.draft.step", lambda *given: 1 / 0)
        assert isinstance(table.preview("sarl wounds +1").refusal, Fault)
        with pytest.raises(Fault, match=LOG_FILE):
            table.enter("sarl wounds +1")
    written = (table.folder / LOG_FILE).read_text(encoding="utf-8")
    assert "sarl wounds +1" in written
    assert "ZeroDivisionError" in written
    assert entities(table) == before
    assert table.enter("sarl wounds +1").entry.number == 2


def test_an_error_in_mid_transaction_saves_none_of_it(table, monkeypatch):
    monkeypatch.setattr("mc_console.store.save._ADD_ENTRY", None)
    with pytest.raises(Fault):
        table.enter("npc Sarl")
    with reopened(table) as table:
        assert (table.world.state.names, len(table.log)) == ({}, 0)


def test_a_failing_listener_neither_loses_the_line_nor_stops_the_others(table):
    told = []
    table.listeners += [lambda: 1 / 0, lambda: told.append(True)]
    reply = table.enter("npc Sarl")
    assert (reply.entry.number, told) == (1, [True])
    assert "It is saved" in reply.message


def test_a_viewer_follows_play_and_cannot_change_it(table):
    with open_table(table.path, read_only=True) as viewer:
        assert not viewer.refresh()
        play(table, "npc Sarl\nnpc Oss")
        assert viewer.refresh()
        assert not viewer.log.entry(2).undone
        play(table, "undo")
        assert viewer.refresh()
        assert (entities(viewer), viewer.log.entry(2).undone) == (entities(table), True)
        assert "watched" in refused(viewer, "npc Tolle")
        assert "watched" in refused(viewer, "undo")


def test_bookmarks_outlast_undo_and_a_restart(table):
    play(table, "npc Sarl")
    table.remember("step", "keep")
    play(table, "undo")
    with reopened(table) as table:
        assert (table.recall("step"), table.recall("other")) == ("keep", "")


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("note " + "x" * limits.LINE, "4,000"),
        ("note " + "x" * 5_000_000, "4,000"),
        ("npc " + "x" * (limits.NAME + 1), "60"),
        ("npc Sarl armor=1000", "999"),
        ("copy " + "x" * (limits.NAME + 1), "60"),
    ],
    ids=["line", "vast line", "name", "number", "campaign"],
)
def test_a_limit_is_named_when_it_is_passed(table, line, limit):
    assert limit in refused(table, line)


def test_a_copy_is_a_campaign_of_its_own_with_its_undo(table):
    play(table, 'npc Sarl\ncopy The "Pit": 1/2')
    assert "already exists" in refused(table, 'copy the "pit": 1/2')
    with open_table(table.enter('switch The "Pit": 1/2').switch_to) as copy:
        assert copy.world.campaign.name == 'The "Pit": 1/2'
        play(copy, "undo")
        assert "another console" in refused(table, 'switch The "Pit": 1/2')
    assert list(table.world.state.names) == ["Sarl"]
    assert "is open" in refused(table, "switch salt road")


def test_a_new_campaign_is_of_the_same_game_unless_told(mythos):
    for line, game in (
        ("campaign Far Shore", "mythos-world"),
        ("campaign Ash game=fallen", "fallen-empires"),
    ):
        with Save(mythos.enter(line).switch_to) as save:
            assert save.campaign().game == game


def test_the_screens_lines_say_what_to_show(table):
    play(table, f"{AMA}\nnote The bridge is down")
    assert [table.enter(word).show for word in ("help", "hide", "theme", "quit")] == [
        "help", "hide", "theme", "quit",
    ]  # fmt: skip
    assert table.enter("show sheet ama")[3:5] == ("sheet", 100)
    assert table.enter("find BRIDGE is")[2:5] == ("Found 1 entry. The latest: 2.", "find", "BRIDGE is")
    assert "threats" in refused(table, "show thraets")


def test_a_fresh_demo_never_replaces_one_that_was_played_in(tmp_path):
    game = "mythos-world"
    with open_demo(tmp_path, game) as first:
        fresh = entities(first)
    with open_demo(tmp_path, game) as second:
        assert second.path == first.path
        second.enter("note Mine")
    with open_demo(tmp_path, game) as third:
        assert third.path != second.path
        assert entities(third).keys() == fresh.keys()
    with open_table(second.path) as kept:
        assert kept.log.lines(1) == ["note Mine"]


def test_seeded_dice_repeat_and_show_every_face():
    first, second = seeded(7), seeded(7)
    throws = [first() for _ in range(100)]
    assert throws == [second() for _ in range(100)]
    assert {face for throw in throws for face in throw} == {1, 2, 3, 4, 5, 6}

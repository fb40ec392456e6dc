"""After an amendment, everything that reads the log tells the story as it now goes."""

import csv
import json

import pytest

from mc_console.cli import main
from mc_console.commands.opening import open_table
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_console.view.common.rows import Go, Type
from mc_rules import Refusal
from tests.support import entities, play, sheet
from tests.view.looking import button, id_of, page, text


@pytest.fixture
def amended(table):
    play(table, """
        pc Ama bonepicker stats=1
        pc Rue hocus stats=1
        session start
        ama keep +3 a lost wager
        ama hx rue +1
        share The ferry burns
        secret The ferryman lives
        ama keep -1
        amend 4 ama keep +1 a found purse
        strike 5
        amend 6 secret The ferry only smokes
        strike 7
    """)  # fmt: skip
    return table


def test_players_see_only_the_story_as_amended(amended):
    for shown in (export(amended, "recap"), text(page(amended, "players"))):
        assert not [word for word in ("ferry", "wager", "amend", "struck", "Hx with") if word in shown]
    assert "ferryman" not in export(amended, "prep") + text(page(amended, "last-time"))


def test_the_ledger_and_hx_count_nothing_twice(amended):
    ledger = page(amended, "ledger", id_of(amended, "Ama"))
    changes = [each.text.split()[2:4] for each in ledger if isinstance(each.action, Go)]
    assert changes == [["−1", "2"], ["+1", "3"], ["+2", "2"]]
    assert "Why it changed" not in text(page(amended, "hx"))


def test_a_search_finds_the_amended_words_once(amended):
    found = {words: amended.log.find(text=words) for words in ("found purse", "wager", "ferryman", "strike")}
    assert found == {"found purse": [4], "wager": [], "ferryman": [], "strike": [10, 12]}


def test_the_mc_still_sees_the_original_marked(amended):
    rows = [each.text for each in page(amended, "log")]
    assert "found purse" in rows[3].partition(" · amended from ")[0]
    assert "lost wager" in rows[3].partition(" · amended from ")[2]
    assert rows[6].endswith("struck The ferryman lives")
    assert "❯ ama keep +3 a lost wager" in text(page(amended, "entry", 4))
    lines = [
        (r["line"], r["undone"])
        for r in csv.DictReader(export(amended, "csv").splitlines())
        if r["entry"] in "47"
    ]
    assert lines == [
        ("ama keep +3 a lost wager", "yes"),
        ("ama keep +1 a found purse", "no"),
        ("secret The ferryman lives", "yes"),
    ]


def test_an_entry_has_buttons_for_both(amended):
    rows = page(amended, "entry", 8)
    assert (button(rows, "amend"), button(rows, "strike")) == (Type("amend 8 ama keep -1"), Type("strike 8"))
    assert button(page(amended, "entry", 4), "changed by") == Go("entry", 9)
    assert button(page(amended, "entry", 9), "take it back") == Type("strike 9")


def test_a_viewer_follows_an_amendment_and_its_undo(amended):
    with open_table(amended.path, read_only=True) as viewer:
        play(amended, "amend 6 share The ferry sinks")
        viewer.refresh()
        assert "sinks" in text(page(viewer, "players"))
        play(amended, "undo")
        viewer.refresh()
        assert "ferry" not in text(page(viewer, "players"))


def test_amendments_survive_export_and_import_with_their_undo(amended, tmp_path):
    play(amended, "undo")
    assert main(["check", str(amended.path)]) == 0
    (file := tmp_path / "all.json").write_text(export(amended, "json"), encoding="utf-8")
    import_campaign(file, tmp_path / "imported.db")
    with open_table(tmp_path / "imported.db") as imported:
        assert entities(imported) == entities(amended)
        play(imported, "redo")
        assert imported.log.entry(7).struck
        play(imported, ["undo"] * 4)
        assert (sheet(imported, "Ama")["keep"], imported.log.find(text="wager")) == (4, [4])


def test_an_import_whose_amendment_has_lost_its_entries_is_refused(amended, tmp_path):
    whole = json.loads(export(amended, "json"))
    whole["log"][8]["replaced"] = None
    (file := tmp_path / "all.json").write_text(json.dumps(whole), encoding="utf-8")
    with pytest.raises(Refusal, match="entry 9 does not hold the entries that it amends"):
        import_campaign(file, tmp_path / "imported.db")

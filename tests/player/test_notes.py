"""A player's notes are outside play, and are kept wherever the campaign goes."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from mc_console.commands.opening import open_table
from mc_console.phones.player import own_notes
from mc_console.store import diaries
from mc_console.store.diaries import notes_in
from mc_console.store.whole import read_whole, verified
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_rules import Refusal
from scripts.fixtures import FIXTURES
from tests.player.seated import Seated
from tests.support import play, refused

OLD = FIXTURES / "format-2" / "fallen-empires"
OLD_NOTE = "Sent from a phone."


def texts(table):
    return [note.text for note in notes_in(table.save.database)]


@pytest.fixture
def ama(table):
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1")
    return Seated(table, "Ama")


def test_undo_redo_and_amend_pass_notes_by(table, ama):
    play(table, "ama keep =5\nundo")
    ama.play("diary", text="One")
    play(table, 'ama diary "Two"\nredo\namend 1 pc Ama bonepicker stats=2\nundo 4')
    assert (texts(table), len(table.log)) == (["One", "Two"], 4)
    play(table, "redo 4")
    assert [fact["value"] for fact in ama.view["notes"]["facts"]] == ["Two", "One"]
    assert Seated(table, "Rue").view["notes"]["facts"] == []
    assert "no part of play" in refused(table, 'amend 3 ama diary "Three"')


def test_the_mcs_lines_say_what_they_replace(table, ama):
    play(table, 'ama diary "One"\nama diary "Two"')
    assert "(It was: One)" in table.enter('ama diary number=1 "First"').message
    assert "(It was: Two)" in table.enter("ama undiary 2").message
    assert "no number 2" in refused(table, "ama undiary 2")
    assert texts(table) == ["First"]


def test_a_note_may_hold_anything_up_to_its_limit(table, ama, monkeypatch):
    longest = ('"“ ;\n' * 800)[: own_notes.LONGEST_NOTE - 1] + "."
    ama.play("diary", text=longest)
    assert texts(table) == [longest]
    assert "at most 4,000 characters, and this has 4,001" in ama.refused(
        ama.intent("diary", text=f"{longest}.")
    )
    monkeypatch.setattr(diaries, "MOST_NOTES", 1)
    assert "at most 1 notes" in ama.refused(ama.intent("diary", text="More"))


def test_notes_go_with_a_copy_and_a_json_export_and_no_other(table, ama, tmp_path):
    ama.play("diary", text="The quince")
    table.enter("copy Spare")
    (file := tmp_path / "all.json").write_text(export(table, "json"), encoding="utf-8")
    import_campaign(file, tmp_path / "Imported.db")
    for name in ("Spare", "Imported"):
        with open_table(table.folder / f"{name}.db") as again:
            assert Seated(again, "Ama").view["notes"] == ama.view["notes"]
    assert not any("quince" in export(table, name) for name in ("recap", "transcript", "sheets"))


def test_an_export_with_two_notes_of_one_id_is_refused(table, ama, tmp_path):
    ama.play("diary", text="One")
    data = json.loads(export(table, "json"))
    (file := tmp_path / "all.json").write_text(json.dumps(data | {"diaries": data["diaries"] * 2}))
    with pytest.raises(Refusal, match="two notes have the same id"):
        import_campaign(file, tmp_path / "Imported.db")


@pytest.mark.parametrize("source", [".db", ".export.json"])
def test_a_note_from_format_2_leaves_the_log_and_amend_reaches_past_it(source, tmp_path):
    (shutil.copyfile if source == ".db" else import_campaign)(OLD.with_suffix(source), tmp_path / "Old.db")
    with open_table(tmp_path / "Old.db") as table:
        (number,) = table.log.find(kind="diary")
        writer = Seated(table, table.log.entry(number).sender)
        table.enter("undo")
        assert table.log.entry(number).undone and texts(table) == [OLD_NOTE]
        table.enter("redo")
        writer.play(writer.view["notes"]["facts"][0]["ask"], text="Edited")
        table.enter(f"amend {number - 2} {table.log.entry(number).sender} keep +1")
        assert texts(table) == ["Edited"] and OLD_NOTE in table.log.entry(number).events[0].text
        verified(read_whole(table.save.database))


def test_a_note_that_the_mc_had_undone_in_format_2_is_given_back(tmp_path):
    path = shutil.copyfile(OLD.with_suffix(".db"), tmp_path / "Old.db")
    with closing(sqlite3.connect(path)) as save, save:
        save.execute("DELETE FROM entity WHERE stored_as = 'diary-entry'")
        save.execute("UPDATE entry SET status = 'undone' WHERE sender IS NOT NULL")
    with open_table(path) as table:
        assert texts(table) == [OLD_NOTE]
        play(table, "redo 2")
        assert texts(table) == [OLD_NOTE]

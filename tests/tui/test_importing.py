"""Importing on screen: the file picker, and the review that comes before anything goes in."""

from tests.support import dump
from tests.tui.driving import SMALL, keys, opened, press_button, screen, text, type_line

PEOPLE = "Name,Role\nHob,a [/] miller\nWeir,wet\nJunk,\n"


def names(table):
    return [[each["name"] for each in dump(table)[kind]] for kind in ("threats", "places")]


async def test_a_typed_import_is_looked_over_first(table, tmp_path):
    (tmp_path / "people.csv").write_text(PEOPLE)
    async with opened(table, SMALL) as pilot:
        await type_line(pilot, f"import {tmp_path / 'people.csv'}")
        assert "a [/] miller" in text(pilot, "dialog")
        assert not len(table.log)
        await keys(pilot, "down", "right", "down", "x", "enter")
        assert names(table) == [["Hob"], ["Weir"]]
        assert screen(pilot).line.line == ""


async def test_the_threats_page_leads_to_a_file_picker(table, tmp_path, monkeypatch):
    (tmp_path / "prep").mkdir()
    (tmp_path / "prep" / "people.csv").write_text(PEOPLE)
    (tmp_path / "prep" / "map.png").write_text("")
    monkeypatch.chdir(tmp_path / "prep")
    async with opened(table, SMALL) as pilot:
        await keys(pilot, "f6")
        await press_button(pilot, "Import", within="page")
        for _ in range(500):  # The tree reads the folder in a thread.
            if "people.csv" in text(pilot, "dialog"):
                break
            await pilot.pause(0.01)
        assert "map.png" not in text(pilot, "dialog")
        await keys(pilot, "end", "enter")
        await keys(pilot, "enter")
        assert names(table) == [["Hob", "Weir", "Junk"], []]

"""Importing on screen: the file picker, and the review that comes before anything goes in."""

import threading

from mc_console.transfer.prep.reading import documents
from tests.support import dump, sheet
from tests.tui.driving import SMALL, keys, opened, press_button, screen, text, type_line

PEOPLE = "Name,Role\nHob,a [/] miller\nWeir,wet\nJunk,\n"


def names(table):
    return [[each["name"] for each in dump(table)[kind]] for kind in ("threats", "places")]


async def finished(pilot):
    """Waits for whatever the review is doing in its thread."""
    while getattr(pilot.app.screen, "is_busy", False):
        await pilot.pause(0.01)
    await pilot.pause()


async def press(pilot, *pressed):
    for each in pressed:
        await finished(pilot)
        await keys(pilot, each)
    await finished(pilot)


async def review(pilot, path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    await type_line(pilot, f"import {path}")
    await finished(pilot)


def row_with(pilot, words):
    return next(line for line in text(pilot, "dialog").splitlines() if words in line)


async def test_a_typed_import_is_looked_over_first(table, tmp_path):
    async with opened(table, SMALL) as pilot:
        await review(pilot, tmp_path / "people.csv", PEOPLE)
        assert "person: Hob (new)" in row_with(pilot, "Hob | a [/] miller")
        assert not len(table.log)
        await press(pilot, "down", "right", "down", "x", "enter")
        assert names(table) == [["Hob"], ["Weir"]]
        assert table.log.entry(1).line.endswith("place=Weir skip=Junk")
        assert screen(pilot).line.line == ""


async def test_one_key_turns_a_line_into_a_thing_and_a_thing_into_a_note(table, tmp_path):
    async with opened(table, SMALL) as pilot:
        await review(
            pilot, tmp_path / "prep.md", "## People\n### Hob\n- Nan, his sister\n### Odd Habits\nHums."
        )
        assert "note → Hob" in row_with(pilot, "Nan, his sister")
        await press(pilot, "down", "space", "down", "space")
        assert "person: Nan" in row_with(pilot, "Nan, his sister")
        await press(pilot, "enter")
        assert names(table) == [["Hob", "Nan"], []]
        assert sheet(table, "Nan")["description"] == "his sister"
        assert any("Odd Habits: Hums." in event.text for event in table.log.entry(1).events)


async def test_a_column_is_told_what_it_is_by_mouse(table, tmp_path):
    async with opened(table, SMALL) as pilot:
        await review(pilot, tmp_path / "people.csv", "Job,Handle\nmiller,Hob\n")
        assert "person: miller" in text(pilot, "dialog")
        await press(pilot, "up", "up")
        await press_button(pilot, "→ kind", within="dialog")
        await press(pilot, "enter")
        assert sheet(table, "Hob")["description"] == "miller"


async def test_the_encoding_is_named_and_can_be_changed(table, tmp_path):
    async with opened(table, SMALL) as pilot:
        await review(pilot, tmp_path / "people.csv", "Name\nŁukasz\n".encode("windows-1250"))
        assert "read as Windows-1252" in text(pilot, "dialog")
        await press(pilot, "e")
        assert "read as Windows-1250" in text(pilot, "dialog")
        await press(pilot, "enter")
        assert names(table) == [["Łukasz"], []]


async def test_two_with_one_name_bring_an_offer_to_merge(table, tmp_path):
    async with opened(table, SMALL) as pilot:
        await review(pilot, tmp_path / "people.csv", "Name,Role\nNyx,singer\nNyx,ghost\n")
        await press(pilot, "enter")
        assert names(table) == [["Nyx", "Nyx 2"], []]
        assert "merge Nyx 2 into Nyx" in text(pilot, "dialog")


async def test_a_long_read_shows_progress_and_escape_stops_it(table, tmp_path, monkeypatch):
    stopped = threading.Event()

    def endless(source, corrections, report):
        try:
            while not stopped.wait(0.01):
                report(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr(documents, "find", endless)
    (tmp_path / "people.csv").write_text(PEOPLE)
    async with opened(table, SMALL) as pilot:
        await type_line(pilot, f"import {tmp_path / 'people.csv'}")
        while "50%" not in text(pilot, "dialog"):
            await pilot.pause(0.01)
        await keys(pilot, "escape")
        assert stopped.wait(30)
        assert not len(table.log)
        assert screen(pilot).line.line.startswith("import ")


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
        await press(pilot, "end", "enter", "enter")
        assert names(table) == [["Hob", "Weir", "Junk"], []]

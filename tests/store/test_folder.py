import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc_console.commands.opening import create_table
from mc_console.store import folder
from mc_rules import Refusal
from mc_rules.core.words import clean

ODD = [
    'The "Pit": 1/2',
    "CON",
    "nul.txt",
    "com1",
    "..",
    "../up",
    ".hidden",
    "end. ",
    "鉄" * 60,
    "a?b#c%20",
    "*",
]


def make(name, saves):
    with create_table(folder.new_path(name, saves), "fallen-empires", name) as table:
        return table.path


def safe_on_windows(stem):
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem.split(".")[0].strip().lower())
    return not (reserved or re.search(r'[<>:"/\\|?*\x00-\x1f]|^\.|[. ]$|^$', stem))


@pytest.mark.parametrize("name", ODD)
def test_any_name_gets_a_safe_file_and_is_found_again(name, tmp_path):
    path = make(name, tmp_path)
    assert path.parent == tmp_path
    assert safe_on_windows(path.stem)
    assert folder.existing(name.upper(), tmp_path) == path
    assert [found.name for found in folder.campaigns(tmp_path)] == [name.strip()]


@given(st.text(min_size=1, max_size=40).filter(lambda text: clean(text).strip()))
def test_file_names_are_safe_everywhere(text):
    stem = folder.file_stem(folder.checked_name(text))
    assert safe_on_windows(stem)
    assert len(stem.encode()) < 200


def test_names_that_differ_only_in_unsafe_characters_stay_apart(tmp_path):
    assert make("1/2", tmp_path) != make("1:2", tmp_path)


def test_accents_composed_either_way_are_one_name(tmp_path):
    path = make("Zoë", tmp_path)
    assert folder.existing(unicodedata.normalize("NFD", "zoë"), tmp_path) == path


def test_a_renamed_campaign_is_found_by_both_names_until_the_old_one_is_taken(table, tmp_path):
    table.enter("rename Ash Road")
    assert folder.existing("ash road", tmp_path) == folder.existing("Salt Road", tmp_path) == table.path
    with pytest.raises(Refusal, match="already exists"):
        folder.new_path("ASH ROAD", tmp_path)
    second = make("Salt Road", tmp_path)
    assert folder.existing("Salt Road", tmp_path) == second != table.path


def test_an_unknown_name_gets_the_nearest(table, tmp_path):
    with pytest.raises(Refusal, match="Nearest: Salt Road"):
        folder.existing("Slat Road", tmp_path)


def test_a_bad_file_is_listed_with_its_problem(table, tmp_path):
    (tmp_path / "junk.db").write_text("junk")
    junk, good = folder.campaigns(tmp_path)
    assert "not an SQLite file" in junk.problem
    assert good == (table.path, "Salt Road", "Fallen Empires", 0, "")


def test_the_option_beats_the_environment_which_beats_the_checkout(tmp_path, monkeypatch):
    assert folder.saves_folder(tmp_path / "asked") == tmp_path / "asked"
    assert folder.saves_folder() == tmp_path
    monkeypatch.delenv("MC_CONSOLE_SAVES")
    assert folder.saves_folder() == Path(__file__).parents[2] / "saves"
    monkeypatch.setattr(folder, "__file__", str(tmp_path / "site" / "mc_console" / "store" / "folder.py"))
    assert folder.saves_folder().parts[-2:] == ("mc-console", "saves")


def test_the_last_campaign_opened_is_remembered_while_it_exists(tmp_path):
    saves = tmp_path / "saves"
    assert folder.last_opened(saves) is None
    inside, outside = make("Inside", saves), make("Outside", tmp_path)
    folder.note_opened(saves, outside)
    assert folder.last_opened(saves) == outside
    outside.unlink()
    assert folder.last_opened(saves) == inside

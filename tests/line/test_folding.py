"""Accents and strokes never stop a name or a search from matching."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mc_console.commands.opening import open_table
from mc_console.display import pages
from mc_console.store import folder
from mc_console.view.common.context import View
from tests.support import check, play

SPELLINGS = [
    ("Zoë", "zoe"), ("Søren", "soren"), ("Łukasz", "lukasz"), ("Đặng", "dang"), ("Æthel", "aethel"),
    ("Weiß", "weiss"), ("Yıldız", "yildiz"), ("Þóra", "thora"), ("Ελένη", "ελενη"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "typed"), SPELLINGS)
def test_plain_letters_find_a_name_in_a_line_the_log_and_a_filter(table, name, typed):
    check(table, f"npc {name}\nnpc Oss\nnote {name} waits\n{typed} harm 1\n#= {name} wounds=1")
    assert table.log.find(text=f"{typed} waits") == table.log.find(text=f"{name} WAITS") == [3]
    view = View(table, query=typed)
    shown = "\n".join(row.text for row in pages.page(view, "threats", None).rows(view))
    assert name in shown
    assert "Oss" not in shown


def test_other_scripts_are_not_turned_into_latin_letters(table):
    play(table, "note 鉄 Иван")
    assert table.log.find(text="tie") == table.log.find(text="ivan") == []


def test_names_that_differ_only_by_a_stroke_are_both_reachable(table):
    check(table, "npc Soren\nnpc Søren\nsoren harm 1\nSØREN harm 2\n#= Soren wounds=1\n#= Søren wounds=2")
    note, *_ = play(table, "note Søren waits").entry.events
    assert [table.world.name(who) for who in note.who] == ["Søren"]


def test_a_campaign_answers_to_plain_letters_unless_another_has_them(table):
    accented = table.enter("campaign Zoë").switch_to
    assert folder.existing("zoe", table.folder) == accented
    plain = table.enter("campaign Zoe").switch_to
    assert [folder.existing(name, table.folder) for name in ("zoe", "zoë")] == [plain, accented]


def test_the_log_of_a_format_1_save_is_searched_the_same_way(tmp_path):
    fixture = min((Path(__file__).parents[1] / "fixtures" / "format-1").glob("*.db"))
    path = shutil.copy(fixture, tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(
            "UPDATE entry SET line = 'note Zoë meets Søren', words = 'note zoë meets søren' WHERE number = 1"
        )
    for read_only in (True, False):
        with open_table(path, read_only=read_only) as table:
            assert table.log.find(text="zoe meets Søren") == [1]

"""A path is taken however a terminal pastes it."""

import os

import pytest

from mc_console.line.paths import unquoted
from tests.support import play


@pytest.mark.parametrize(
    ("pasted", "path"),
    [
        (r"& 'Zoë''s game\tam.md'", r"Zoë's game\tam.md"),
        (r"'C:\Zoë''s game\tam.md'", r"C:\Zoë's game\tam.md"),
        (r"& 'C:\Zoë’’s game\tam.md'", r"C:\Zoë’s game\tam.md"),
        (r"& '\\den\prep\$a & b.md'", r"\\den\prep\$a & b.md"),
        (r'& "C:\Zoë game\tam.md"', r"C:\Zoë game\tam.md"),
        (r'"C:\My game\(old)\tam.md"', r"C:\My game\(old)\tam.md"),
        (r"'/home/Zoë'\''s game/tam.md'", "/home/Zoë's game/tam.md"),
        (r"C:\prep\tam.md", r"C:\prep\tam.md"),
        ("& more.md", "& more.md"),
        ("Zoë's game/tam.md", "Zoë's game/tam.md"),
    ],
)
def test_a_shells_quoting_is_taken_off(pasted, path):
    assert unquoted(pasted) == path


@pytest.mark.parametrize("before", ["", "& "])
@pytest.mark.parametrize("folder", ["Zoë's game", "Zoë’s game", "Zoë's 2 games; a=b, and  more"])
def test_lines_take_a_path_from_powershell(table, tmp_path, before, folder):
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "tam.md").write_text("# Tam\nA ferryman.\n", encoding="utf-8")
    doubled = str(tmp_path / folder).replace("'", "''").replace("’", "’’")
    play(table, f"import {before}'{doubled}{os.sep}tam.md'")
    play(table, f"export prep {before}'{doubled}{os.sep}out.md'")
    assert "Tam" in (tmp_path / folder / "out.md").read_text(encoding="utf-8")

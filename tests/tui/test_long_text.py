"""Undo in the box for scripts and notes, and the way out to an editor."""

import random
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from mc_console.tui import editor
from mc_rules import Refusal
from tests.tui.driving import LARGE, SMALL, keys, opened, paste, screen, text

THREE, TWELVE = ("".join(f"note {number}\n" for number in range(count)) for count in (3, 12))
posix = pytest.mark.skipif(sys.platform == "win32", reason="The editor is a shell script")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_a_paste_that_made_the_box_scroll_is_undone_and_redone(pair, size):
    async with opened(pair, size) as pilot:
        await paste(pilot, THREE)
        box = pilot.app.focused
        before = box.text, box.cursor_location
        await keys(pilot, "ctrl+z", "ctrl+y")
        assert (box.text, box.cursor_location) == before
        await paste(pilot, TWELVE)
        after = box.text
        await keys(pilot, "ctrl+z")
        assert (box.text, box.cursor_location) == before
        await keys(pilot, "ctrl+y")
        assert box.text == after


async def test_any_run_of_edits_is_undone_to_the_start(pair):
    chosen = random.Random(1)
    presses = ["ctrl+z", "ctrl+z", "ctrl+y", "ctrl+j", "x", "pageup", "shift+up", "backspace", "ctrl+x"]
    async with opened(pair, SMALL) as pilot:
        await paste(pilot, THREE)
        box = pilot.app.focused
        start = box.text
        for _ in range(12):
            if chosen.random() < 0.3:
                box.select_all()
            await paste(pilot, chosen.choice([TWELVE, "a", "word " * 150]))
            await keys(pilot, *chosen.choices(presses, k=4))
        await keys(pilot, *["ctrl+z"] * len(box.history.undo_stack))
        assert box.text == start


@pytest.fixture
def app(monkeypatch):
    """Like Textual's app, it stays suspended if an error leaves the block."""
    monkeypatch.delenv("VISUAL", raising=False)

    @contextmanager
    def suspend():
        app.suspended = True
        yield
        app.suspended = False

    app = SimpleNamespace(suspend=suspend, suspended=False)
    return app


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


@posix
@pytest.mark.parametrize("setting", ["{}", '"{}" --wait', "~/ed"])
def test_an_editor_is_found_whatever_its_path_holds(app, tmp_path, monkeypatch, setting):
    (home := tmp_path / "Zoë's tools").mkdir()
    path = script(home / "ed", 'for file; do :; done; printf " more" >>"$file"')
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("EDITOR", setting.format(path))
    assert editor.edit(app, "Some") == b"Some more"


@posix
@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("/zoë's/ed --wait", "EDITOR has a quote that is not closed"),
        ("ed\\", "ends in a backslash"),
        ("no-such-editor -w", "no program “no-such-editor”"),
        ('""', "no program"),
        ("./fails", "editor failed"),
        ("./interrupted", "editor failed"),
        ("./deletes", "editor failed"),
        ("./garbage", "editor failed"),
    ],
)
def test_any_failure_of_the_editor_gives_the_screen_back(app, tmp_path, monkeypatch, setting, why):
    script(tmp_path / "fails", "exit 3")
    script(tmp_path / "interrupted", "kill -INT $PPID $$")  # Ctrl+C reaches both programs.
    script(tmp_path / "deletes", 'rm "$1"')
    script(tmp_path / "garbage", "").write_bytes(b"\0")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EDITOR", setting)
    with pytest.raises(Refusal, match=why):
        editor.edit(app, "Some")
    assert not app.suspended


async def test_the_box_says_why_there_is_no_editor_and_keeps_its_text(pair, monkeypatch):
    monkeypatch.setenv("VISUAL", "no-such-editor")
    async with opened(pair) as pilot:
        await paste(pilot, "note one\nnote two")
        await keys(pilot, "ctrl+g")
        assert "Set VISUAL" in text(pilot, "dialog")
        assert screen(pilot).dialogs.script.text == "note one\nnote two"

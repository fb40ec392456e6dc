"""Long work shows a bar on a terminal's standard error, and nowhere else."""

import io
import shutil
import sys
from contextlib import contextmanager
from threading import Event

import pytest

from mc_console import progress
from mc_console.cli import main, output, progress_bar
from scripts.fixtures import FIXTURES
from tests.support import play


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.shows_a_share = Event()

    def isatty(self):
        return True

    def write(self, text):
        written = super().write(text)
        if "%" in text:
            self.shows_a_share.set()
        return written


@pytest.fixture
def jobs(monkeypatch):
    """Stands in for the bar, and lists what each job that it is given is doing."""
    shown = []

    @contextmanager
    def display(job):
        shown.append(job.doing)
        yield

    monkeypatch.setattr(output, "progress_bar", display)
    return shown


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr(output, "is_terminal", lambda stream: True)


def test_the_bar_says_what_is_being_done_and_how_much_of_it(monkeypatch):
    monkeypatch.setattr(progress_bar, "QUICK_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setenv("TERM", "xterm")
    job = progress.Job("Importing [/]", progress.Stage("saving", total=4, done=1))
    with progress_bar.progress_bar(job):
        assert terminal.shows_a_share.wait(30)
    assert "Importing [/]: saving" in terminal.getvalue()
    assert "25%" in terminal.getvalue()


def test_quick_work_draws_nothing(monkeypatch):
    monkeypatch.setattr(progress_bar, "QUICK_SECONDS", 60)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress_bar.progress_bar(progress.Job("Exporting")):
        pass
    assert terminal.getvalue() == ""


def test_a_stage_counts_the_items_that_are_done():
    seen = []

    @contextmanager
    def display(job):
        seen.append(job)
        yield

    with progress.shown_by(display), progress.working("Importing"), progress.working("Updating"):
        (job,) = seen
        counts = [(job.doing, job.stage.done, job.stage.total) for _ in progress.counted("abc", 3, "log")]
    assert counts == [("Updating", 0, 3), ("Updating", 1, 3), ("Updating", 2, 3)]
    assert job == progress.Job("Importing")


def test_an_export_and_an_import_show_their_progress(table, tmp_path, jobs, at_a_terminal):
    play(table, "npc Sarl")
    file = str(tmp_path / "all.json")
    assert main(["export", str(table.path), "--format", "json", "-o", file]) == 0
    assert main(["import", file, str(tmp_path / "again.db")]) == 0
    assert jobs == ["Exporting", "Importing"]


def test_a_migration_shows_its_progress(tmp_path, jobs, at_a_terminal):
    save = shutil.copy(min(FIXTURES.glob("format-2/*.db")), tmp_path)
    (script := tmp_path / "empty.mc").touch()
    assert main(["run", save, str(script)]) == 0
    assert jobs[0] == "Updating the save to format 3"


def test_nothing_is_shown_where_standard_error_is_no_terminal(table, tmp_path, jobs):
    assert main(["export", str(table.path), "--format", "json", "-o", str(tmp_path / "all.json")]) == 0
    assert jobs == []


def test_no_bar_is_drawn_over_an_export_to_the_terminal(table, monkeypatch, jobs, at_a_terminal):
    monkeypatch.setattr("mc_console.cli.saves.is_terminal", lambda stream: True)
    assert main(["export", str(table.path), "--format", "json"]) == 0
    assert jobs == []

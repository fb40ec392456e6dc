"""A file that another program has open, which only Windows refuses."""

import errno
import sqlite3
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from mc_console.commands.opening import open_table
from mc_console.store.errors import explained
from mc_console.transfer.writing import write_file
from mc_rules import Refusal
from tests.support import play

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows keeps others out of a file")
SHARE_NOTHING, SHARE_READING, SHARE_READING_AND_WRITING = 0, 1, 3


@contextmanager
def held(path, sharing):
    import _winapi

    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def sqlite_error(name):
    error = sqlite3.OperationalError()
    error.sqlite_errorname = name
    return error


@pytest.mark.parametrize(
    ("platform", "writable", "cause"),
    [("win32", True, "another program"), ("win32", False, "read-only"), ("linux", True, "read-only")],
)
@pytest.mark.parametrize(
    "error",
    [
        PermissionError(errno.EACCES, "Denied"),
        sqlite_error("SQLITE_READONLY"),
        sqlite_error("SQLITE_CANTOPEN"),
    ],
)
def test_a_refused_file_is_blamed_on_the_likely_cause(
    tmp_path, monkeypatch, error, platform, writable, cause
):
    (path := tmp_path / "notes.csv").touch()
    monkeypatch.setattr("mc_console.store.errors.sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("os.access", lambda *asked: writable)
    with pytest.raises(Refusal, match=cause), explained("write to", path):
        raise error


@on_windows
@pytest.mark.parametrize("keep_old", [False, True])
@pytest.mark.parametrize("sharing", [SHARE_NOTHING, SHARE_READING, SHARE_READING_AND_WRITING])
def test_an_export_leaves_a_held_file_alone_and_says_why(tmp_path, sharing, keep_old):
    (path := tmp_path / "notes.md").write_text("mine")
    with held(path, sharing), pytest.raises(Refusal, match="another program has it open"):
        write_file(path, ["new"], keep_old)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


@on_windows
@pytest.mark.parametrize("sharing", [SHARE_NOTHING, SHARE_READING])
def test_a_held_save_says_why_and_plays_once_it_is_free(table, sharing):
    table.close()
    with (
        held(table.path, sharing),
        pytest.raises(Refusal, match="another program"),
        open_table(table.path) as again,
    ):
        again.enter("note One")
    with open_table(table.path) as again:
        assert play(again, "note One").entry

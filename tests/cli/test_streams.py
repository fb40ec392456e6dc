"""Closed pipes and empty input, with real processes, since each system reports them in its own way."""

import errno
import io
import os
import subprocess
import sys

import pytest

from mc_console.cli.output import say, write_out
from tests.support import play

PROGRAM = [sys.executable, "-m", "mc_console"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "words", ["list", "completion bash", "--version", "--help", "export SAVE --format json"]
)
def test_a_reader_that_has_gone_gets_no_complaint(table, monkeypatch, words):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    command = [*PROGRAM, *(str(table.path) if word == "SAVE" else word for word in words.split())]
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert ended.stderr == b""


class ClosedOnWindows(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("write", [lambda: say("x"), lambda: write_out(None, ["x"])])
def test_what_windows_calls_an_invalid_argument_is_a_closed_pipe(monkeypatch, write):
    with monkeypatch.context() as patch, pytest.raises(BrokenPipeError):
        patch.setattr(sys, "stdout", io.TextIOWrapper(ClosedOnWindows()))
        write()


@pytest.mark.slow
def test_restore_with_no_input_takes_the_newest_backup(table):
    play(table, "npc Sarl\nbackup")
    subprocess.run([*PROGRAM, "restore", str(table.path)], stdin=subprocess.DEVNULL, capture_output=True)
    assert table.path.with_stem("Salt Road restored").is_file()

"""Exports never harm a file, and a path works however it reaches the line."""

import os
import shlex
import stat
import subprocess
import sys
import unicodedata

import pytest

from mc_console.cli import main
from mc_console.commands.demo import open_demo
from mc_console.commands.opening import open_table
from mc_console.transfer.exporting import export
from tests.support import play, refused

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
PACK = '[moves.swim]\nname = "Swim"\nstat = "hard"\n'


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def synced(monkeypatch):
    """The inode of each file and folder that is synced, in order."""
    inodes, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda fd: (inodes.append(os.fstat(fd).st_ino), fsync(fd)))
    return inodes


def test_the_line_keeps_each_old_file_and_says_so(table, tmp_path):
    (notes := tmp_path / "notes.md").write_text("mine")
    assert "notes.old.md" in play(table, "export recap notes.md").message
    first = notes.read_text()
    assert "old" not in play(table, "export recap notes.md").message.removeprefix(f"Wrote {notes}")
    assert "notes.old-2.md" in play(table, "share Rain\nexport recap notes.md").message
    kept = {file.name: file.read_text() for file in tmp_path.glob("*notes*")}
    assert kept == {"notes.old.md": "mine", "notes.old-2.md": first, "notes.md": export(table, "recap")}


def test_a_number_after_the_format_is_a_session(table, tmp_path):
    play(table, "session start\nshare First\nsession start\nshare Second")
    play(table, 'export recap 1\nexport recap 1 "my notes.md"\nexport recap "1"')
    for file in ("exports/Salt Road recap 1.md", "my notes.md"):
        assert "First" in (tmp_path / file).read_text()
    assert "Second" in (tmp_path / "1").read_text()
    assert "no session 7" in refused(table, "export recap 7")


@posix
def test_the_option_replaces_through_a_link_keeps_permissions_and_syncs(table, tmp_path, synced):
    (real := tmp_path / "real.md").write_text("mine")
    real.chmod(0o600)
    (tmp_path / "link.md").symlink_to(real)
    assert main(["export", str(table.path), "--format", "prep", "-o", "link.md"]) == 0
    assert sorted(file.name for file in tmp_path.glob("*.md*")) == ["link.md", "real.md"]
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == (export(table, "prep"), 0o600)
    assert synced[:2] == [real.stat().st_ino, tmp_path.stat().st_ino]


@pytest.mark.slow
@posix
def test_the_option_writes_to_a_device_wherever_the_shell_points_it(table, tmp_path):
    (out := tmp_path / "out.txt").write_text("before\n")
    words = ["export", str(table.path), "--format", "recap", "-o"]
    with out.open("a") as file:
        subprocess.run([sys.executable, "-m", "mc_console", *words, "/dev/stdout"], stdout=file, check=True)
    assert out.read_text() == "before\n" + export(table, "recap")
    assert main([*words, os.devnull]) == 0


@pytest.mark.waits_for_disk
def test_a_commit_waits_for_the_disk_even_after_a_demo_is_built(tmp_path):
    extra = 3
    with open_demo(tmp_path, "mythos-world") as demo:
        assert [demo.save.database.number(each) for each in ("synchronous", "fullfsync")] == [extra, 1]


@posix
@pytest.mark.parametrize("line", ["copy Spare", "campaign Spare", "backup"])
def test_a_new_save_is_synced_and_then_its_folder(table, tmp_path, synced, line):
    play(table, line)
    (made,) = set(tmp_path.rglob("*.db")) - {table.path}
    assert synced[:2] == [made.stat().st_ino, made.parent.stat().st_ino]


@pytest.mark.slow
@posix
@pytest.mark.parametrize("name", ["two  spaces", unicodedata.normalize("NFD", "Zoë é"), "Tam's a=b\xa0(1)"])
@pytest.mark.parametrize(
    "written",
    [
        str,
        '"{}"'.format,
        lambda path: shlex.quote(str(path)),
        lambda path: str(path).replace(" ", "\\ ").replace("'", "\\'").replace("\xa0", "\\\xa0"),
        lambda path: path.as_uri(),
    ],
    ids=["bare", "double", "single", "backslash", "address"],
)
def test_every_line_that_takes_a_path_finds_it(table, tmp_path, name, written):
    (folder := tmp_path / name).mkdir()
    (folder / "pack.toml").write_text(PACK)
    play(table, [f"pack add {written(folder / 'pack.toml')}", f"export recap {written(folder / 'a  b.md')}"])
    play(table, [f"copy {written(folder / 'copy.db')}", f"campaign {written(folder / 'new.db')}"])
    assert table.enter(f"switch {written(folder / 'copy.db')}").switch_to == folder / "copy.db"
    assert {"a  b.md", "copy.db", "new.db"} <= {file.name for file in folder.iterdir()}
    with open_table(folder / "copy.db") as copy:
        assert "swim" in copy.world.content.moves
    play(table, f"pack remove {written(folder / 'pack.toml')}")
    assert "swim" not in table.world.content.moves

import io
import json
import subprocess
import sys
import unicodedata

import pytest

from mc_console.cli import main
from mc_console.cli.script import printed
from mc_console.commands.opening import open_table
from mc_console.store.backups import backups
from mc_content import GAMES
from tests.support import play

MOVE = '[moves.whistle]\nname = "Whistle"\ngroup = "basic"\nstat = "{}"\n'


@pytest.fixture
def console(capsys, monkeypatch, tmp_path):
    """Runs the program, and returns its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*words, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main([str(word) for word in words]), *capsys.readouterr()

    assert run("new", "Salt")[0] == 0
    return run


def dumped(console, save="Salt"):
    return json.loads(console("run", save, stdin="dump")[1])


def names(console, save="Salt"):
    return [threat["name"] for threat in dumped(console, save)["threats"]]


def test_new_never_overwrites(console, tmp_path):
    (tmp_path / "notes.db").write_text("mine")
    for save in ("salt", "notes.db"):
        status, _, errors = console("new", save)
        assert (status, "already exists" in errors) == (1, True)
    assert (tmp_path / "notes.db").read_text() == "mine"


def test_list_shows_the_folder_and_each_campaign(console, tmp_path):
    console("new", "鉄の狼", "--game", "mythos-world")
    heading, salt, wolf = console("list")[1].splitlines()
    assert heading == f"2 campaigns in {tmp_path}"
    assert salt.startswith("  Salt    Fallen Empires  session 0")
    assert wolf.startswith("  鉄の狼  Mythos World    session 0")


def test_saves_may_come_before_or_after_the_command(console, tmp_path):
    console("--saves", tmp_path / "other", "new", "Ash")
    assert "Ash" in console("list", "--saves", tmp_path / "other")[1]
    assert "Ash" not in console("list")[1]


def test_run_stops_at_a_refused_line_unless_told_to_keep_going(console):
    status, output, errors = console("run", "Salt", stdin="# first\n\nnpc Sarl\nnemo remove\nnpc Oss\n")
    assert (status, output[:2], errors[:8]) == (1, "1 ", "line 4: ")
    assert names(console) == ["Sarl"]
    status, _, errors = console("run", "Salt", "-", "--keep-going", stdin="npc Sarl\nnpc Oss")
    assert (status, errors[:8]) == (1, "line 1: ")
    assert names(console) == ["Sarl", "Oss"]


def test_warnings_go_to_standard_output(console):
    status, output, errors = console("run", "Salt", stdin="session start\nsession start")
    assert (status, "Warning: " in output, errors) == (0, True, "")


def test_a_seed_repeats_the_dice(console):
    console("new", "Twin")
    script = "pc Ama bonepicker stats=1\n" + "ama cool\n" * 8
    assert console("run", "Salt", "--seed", 5, stdin=script) == console(
        "run", "Twin", "--seed", 5, stdin=script
    )


def test_run_follows_a_switch_and_stops_at_quit(console):
    console("run", "Salt", stdin="campaign Ash\nnpc Oss\nswitch Salt\nnpc Sarl\nquit\nnpc Late")
    assert (names(console), names(console, "Ash")) == (["Sarl"], ["Oss"])


@pytest.mark.slow
@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_script_reads_the_same_however_it_was_saved(console, tmp_path, encoding, newline, piped):
    decomposed = unicodedata.normalize("NFD", "zoë bell")
    lines = ["", "npc\t“Zoë Bell”  armor=2 ", f'"{decomposed}" armor −1', "npc 上", "nonsense"]
    (tmp_path / "script.mc").write_bytes(data := newline.join(lines).encode(encoding))
    errors = console("run", "Salt", "-" if piped else "script.mc", stdin=data)[2]
    assert errors.startswith("line 5: ")
    assert [(t["name"], t["armor"]) for t in dumped(console)["threats"]] == [("Zoë Bell", 1), ("上", 0)]


def test_a_script_in_the_windows_code_page_is_read(console):
    console("run", "Salt", stdin="npc “Zoë Bell”\r\n".encode("cp1252"))
    assert names(console) == ["Zoë Bell"]


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["run", "Slat"], "Nearest: Salt"),
        (["run", "gone.db"], "no campaign at"),
        (["run", "Salt", "gone.mc"], "Cannot read"),
        (["run", "Salt", "Salt.db"], "not a text file"),
        (["new", " "], "needs a name"),
        (["new", "Salt.db/under.db"], "Cannot write"),
        (["open", "Salt"], "needs a terminal"),
        (["watch", "Slat"], "Nearest: Salt"),
        (["import", "gone.json", "Ash"], "Cannot read"),
        (["export", "Salt", "--format", "json", "-o", "Salt.db"], "left as it is"),
        (["export", "Salt", "--format", "recap", "--session", "4"], "no session 4"),
        (["restore", "Salt"], "no backups"),
        (["check", "gone.toml"], "no such file"),
    ],
)
def test_a_mistake_gets_one_plain_line(console, words, why):
    status, output, errors = console(*words)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert why in errors


def test_export_works_while_the_campaign_is_open_and_import_restores_it(console, tmp_path):
    with open_table(tmp_path / "Salt.db") as table:
        table.enter("npc Sarl")
        printed = console("export", "Salt", "--format", "json")[1]
        console("export", "Salt", "--format", "json", "-o", "out.json")
    assert (tmp_path / "out.json").read_text(encoding="utf-8") == printed
    assert console("import", "out.json", "Ash")[0] == 0
    assert console("export", "Ash", "--format", "json")[1] == printed
    assert "already exists" in console("import", "out.json", "Salt")[2]


def test_restore_brings_a_backup_back_under_a_new_name(console, tmp_path):
    console("run", "Salt", stdin="npc Sarl\nbackup\nnpc Oss\nbackup\nnpc Tolle")
    (save := tmp_path / "Salt.db").write_text("ruined")
    assert "mc-console restore" in console("check", "Salt")[2]
    assert console("restore", "Salt")[1].count("by hand") == 2
    assert names(console, "Salt restored") == ["Sarl", "Oss"]
    console("restore", "Salt", 2, "--as", "Older")
    assert names(console, "Older") == ["Sarl"]
    assert "no backup 3" in console("restore", "Salt", 3)[2]
    backups(save)[0].path.write_text("ruined too")
    assert "Trying the one before" in console("restore", "Salt")[2]
    assert names(console, "Salt restored 2") == ["Sarl"]
    assert save.read_text() == "ruined"


def test_check_finds_damage_that_opening_does_not(console, tmp_path):
    console("run", "Salt", stdin="npc Sarl\nnote One\nnote Two")
    assert "3 log entries" in console("check", "Salt")[1]
    with open_table(tmp_path / "Salt.db") as table, table.save.database.writing() as session:
        session.connection().exec_driver_sql("DELETE FROM entry WHERE number = 2")
    status, _, errors = console("check", "Salt.db")
    assert (status, "log entry 2 is missing" in errors) == (1, True)


@pytest.mark.parametrize(("stat", "game"), [("cool", "Fallen Empires"), ("wil", "Mythos World")])
def test_check_finds_the_game_that_a_pack_is_for(console, tmp_path, stat, game):
    (tmp_path / "pack.toml").write_text(MOVE.format(stat))
    assert console("check", "pack.toml") == (0, f"pack.toml is a sound pack for {game}.\n", "")


def test_check_names_the_file_the_entry_and_the_nearest_key(console, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "a.toml").write_text('game = "mythos-world"\n' + MOVE.format("wil") + 'txet = "x"')
    status, _, errors = console("check", "pack")
    assert status == 1
    assert all(part in errors for part in ("a.toml", "moves.whistle", "Nearest: text"))


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_is_handed_the_demo_and_then_resumes_it(console, monkeypatch, game):
    handed = []

    def run(folder, table, problem, serve):
        with table:
            handed.append((table.path, table.game.id, len(table.log) > 20))

    monkeypatch.setattr("mc_console.cli.screen._need_terminal", lambda: None)
    monkeypatch.setattr("mc_console.tui.app.run", run)
    console("demo", "--game", game)
    console("new", "Newer")
    console()
    assert handed == [(handed[0][0], game, True)] * 2


@pytest.mark.slow
def test_each_line_is_answered_before_the_next_is_read(console, tmp_path):
    command = [sys.executable, "-m", "mc_console", "run", str(tmp_path / "Salt.db")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        for number in (1, 2):
            print("note 鉄", file=process.stdin, flush=True)
            assert process.stdout.readline() == f"{number} 鉄\n"
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("line", "shown"), [("show clocks", "Siege"), ("show battle", "Sarl"), ("help", "undo")]
)
def test_run_prints_any_page_that_a_line_opens(table, line, shown):
    play(table, "pc Ama bonepicker stats=1\nnpc Sarl\nsarl clock Siege +1\nbattle ama sarl")
    assert shown in printed(table, table.enter(line))


def test_a_path_alone_is_opened(console):
    console("new", "here.db")
    assert console("here.db") == console("open", "here.db")
    assert console("missing.db") == console("open", "missing.db")

"""The real program in a pseudo-terminal, where keys and clicks arrive as bytes, in bursts."""

import sys
import time

import pytest

from mc_console.commands.opening import open_table
from mc_console.table.faults import LOG_FILE

pytest.importorskip("pty")

from bench.terminal import Terminal

F10, QUIT = "\x1b[21~", "\x11"


def click(x, y):
    return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"


def start(table, *before):
    table.close()
    terminal = Terminal([*before, sys.executable, "-m", "mc_console", "open", str(table.path)])
    terminal.shows("Party")
    return terminal


def played(table, count):
    assert not (table.folder / LOG_FILE).exists()
    with open_table(table.path) as again:
        return again.log.lines(count)


@pytest.mark.parametrize("gap", [0, 0.002])
def test_a_burst_is_handled_in_order_across_panes_dialogs_and_clicks(pair, gap):
    by_line = ["note one\r", "ama danger\r", "3 4\r"]
    by_pane = ["\t", "\r", *"harm", "\r", "2", "\r"]
    by_menu = [F10, *"write a secret", "\r", *"two", "\r"]
    by_mouse = [click(100, 3), *"pin", "\r", click(20, 44), *"note three", "\r"]
    pasted = ["secret ", "\x1b[200~If they fail:\rAma dies\x1b[201~", "\r"]
    inputs = [*"".join(by_line), *by_pane, *by_menu, *by_mouse, *pasted, *"note the end", "\r", QUIT]
    terminal = start(pair)
    for each in inputs if gap else ["".join(inputs)]:
        terminal.send(each)
        time.sleep(gap)
    terminal.close()
    assert played(pair, 8) == [
        "note one", "ama danger 3 4", "ama harm 2", "secret two", "sarl pin", "note three",
        "secret If they fail:\nAma dies", "note the end",
    ]  # fmt: skip


def test_a_terminal_that_closes_with_no_signal_frees_the_save(pair):
    terminal = start(pair)
    terminal.timed("note Rain.\r", "Only a note")
    terminal.hang_up()
    with open_table(pair.path) as again:
        assert again.log.lines(1) == ["note Rain."]


def test_the_screen_shows_when_errors_go_to_a_file_and_a_long_text_goes_to_the_editor(
    pair, tmp_path, monkeypatch
):
    editor = tmp_path / "editor.py"
    editor.write_text("import sys\nopen(sys.argv[1], 'a').write('\\n\\nAnd more.\\n')", encoding="utf-8")
    monkeypatch.setenv("VISUAL", f"{sys.executable} {editor}")
    terminal = start(pair, "sh", "-c", f'exec "$@" 2>{tmp_path / "errors"}', "sh")
    terminal.send("secret A start.\x07")
    terminal.shows("Write a secret")
    terminal.send("\x07")
    terminal.shows("And more.")
    terminal.send("\r")
    terminal.close()
    assert played(pair, 1) == ["secret A start.\n\nAnd more."]


def test_a_crash_is_written_down_and_the_exit_status_says_so(pair):
    pair.close()
    program = (
        "import sys; from mc_console.cli import main; from mc_console.tui.app import Console\n"
        "Console.action_help = lambda self: 1 / 0; sys.exit(main(sys.argv[1:]))"
    )
    terminal = Terminal([sys.executable, "-c", program, "open", str(pair.path)])
    terminal.shows("Party")
    terminal.send("note half typed\x1bOP")
    terminal.shows("ZeroDivisionError")
    terminal.close()
    assert terminal.status == 1
    assert "ZeroDivisionError" in (pair.folder / LOG_FILE).read_text(encoding="utf-8")
    with open_table(pair.path) as again:
        assert again.recall("unsent-line") == "note half typed"

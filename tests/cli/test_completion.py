"""The script for bash is run in a real bash. The program that it asks for names is a stand-in, for speed."""

import shlex
import shutil
import subprocess

import pytest

from mc_console.cli import main


def printed(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr().out


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("words", "offered"),
    [
        (["re"], ["restore"]),
        (["export", "x", "--format", "t"], ["transcript"]),
        (["run", "x", "--k"], ["--keep-going"]),
        (["open", ""], ["Low Tide", "Salt Road"]),
        (["watch", "Salt\\ R"], ["Salt Road"]),
        (["new", "x", "--game", "m"], ["mythos-world"]),
        (["import", "ev"], ["evening.json"]),
    ],
)
def test_bash_completes_commands_options_and_campaigns(table, mythos, tmp_path, capsys, words, offered):
    (tmp_path / "evening.json").touch()
    names, script = printed(capsys, "list", "--names"), printed(capsys, "completion", "bash")
    session = f"""
        mc-console() {{ printf %s {shlex.quote(names)}; }}
        {script}
        COMP_WORDS=(mc-console {shlex.join(words)}); COMP_CWORD={len(words)}
        _shtab_mc_console; printf '%s\\n' "${{COMPREPLY[@]}}"
    """
    ran = subprocess.run(["bash"], input=session, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == offered


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_the_other_shells_are_told_of_commands_and_campaigns(capsys, shell):
    script = printed(capsys, "completion", shell)
    assert all(word in script for word in ("restore", "keep-going", "mythos-world", "list --names"))

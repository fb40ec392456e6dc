"""Handing the terminal to the MC's own editor, and always getting it back."""

import os
import shlex
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from textual.app import App, SuspendNotSupported

from mc_rules import Refusal


def _words(setting: str) -> list[str]:
    """Cuts a setting into a program and its options. A program's bare path needs no quotes."""
    if shutil.which(setting):
        return [setting]
    if sys.platform == "win32":  # There, only double quotes are special, and a backslash parts folders.
        return [word.strip('"') for word in shlex.split(setting, posix=False)]
    return shlex.split(setting)


def _command(variable: str) -> str | None:
    """Returns the editor that a variable names, quoted as click reads it, or None if it is not set."""
    setting = os.environ.get(variable, "").strip()
    if not setting:
        return None
    try:
        program, *options = _words(setting)
    except ValueError as error:
        raise Refusal(
            f"{variable} has a quote that is not closed, or ends in a backslash: {setting}. "
            "Put the editor's path in double quotes."
        ) from error
    found = shutil.which(os.path.expanduser(program))  # noqa: PTH111  Path would drop a leading "./".
    if not found:
        raise Refusal(f"There is no program “{program}” to run. Set {variable} to the editor that you use.")
    return shlex.join([found, *options])


@contextmanager
def _surviving_ctrl_c() -> Iterator[None]:
    """Leaves Ctrl+C to the editor. A handler does that, where `SIG_IGN` would be passed on to the editor."""
    usual = signal.signal(signal.SIGINT, lambda number, frame: None)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def edit(app: App[object], text: str) -> bytes | None:
    """Opens `text` in $VISUAL or $EDITOR. Returns what was saved there, or None if nothing was."""
    import click  # It would slow the launch.

    command = _command("VISUAL") or _command("EDITOR")
    try:
        with _surviving_ctrl_c(), app.suspend():
            try:
                return click.edit(text.encode(), editor=command, extension=".md")
            except Exception as error:  # An error that left this block would leave the screen suspended.
                failure = error
    except SuspendNotSupported as error:
        raise Refusal("This terminal cannot hand over to an editor.") from error
    raise Refusal(f"The editor failed, and your text is as it was. Check EDITOR. ({failure})") from failure

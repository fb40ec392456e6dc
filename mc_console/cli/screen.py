"""The subcommands that open a screen. No other subcommand imports Textual."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from mc_console import progress
from mc_console.cli import started
from mc_console.cli.streams import is_terminal
from mc_console.commands.opening import open_table
from mc_console.store import folder
from mc_console.table import Table
from mc_rules import Refusal

if TYPE_CHECKING:
    from mc_console.phones.seats.hosts import Server
    from mc_console.phones.seats.seating import Seats


def _need_terminal() -> None:
    if not (is_terminal(sys.stdin) and (is_terminal(sys.stdout) or is_terminal(sys.stderr))):
        raise Refusal("The screen needs a terminal. To play lines from a file or a pipe: mc-console run SAVE")


def _serve(seats: Seats, address: str | None, port: int | None) -> Server:
    from mc_console.phones.web.server import PhoneServer

    return PhoneServer(seats, address, port)


def _play(saves: Path, table: Table | None, problem: str = "") -> int:
    from mc_console.tui.app import run

    if table:
        table.folder = saves
        folder.note_opened(saves, table.path)
    started()
    with progress.shown_by(None):  # The terminal is now the screen's, which has notices of its own.
        return run(saves, table, problem, _serve)


def resume(options: Namespace) -> int:
    _need_terminal()
    table = None
    problem = ""
    if path := folder.last_opened(options.folder):
        try:
            table = open_table(path)
        except Refusal as refusal:
            problem = str(refusal)
    return _play(options.folder, table, problem)


def open_(options: Namespace) -> int:
    with open_table(folder.existing(options.save, options.folder)) as table:
        _need_terminal()
        return _play(options.folder, table)


def demo(options: Namespace) -> int:
    from mc_console.commands.demo import open_demo

    _need_terminal()
    with progress.working("Setting up the demo"):
        table = open_demo(options.folder, options.game)
    return _play(options.folder, table)


def watch(options: Namespace) -> int:
    with open_table(folder.existing(options.save, options.folder), read_only=True) as table:
        _need_terminal()
        from mc_console.tui.watch import run

        started()
        with progress.shown_by(None):
            return run(table)

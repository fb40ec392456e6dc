"""`run`: lines from a file or a pipe, with no screen."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from mc_console import progress
from mc_console.cli import started
from mc_console.cli.output import complain, say
from mc_console.commands.opening import open_table
from mc_console.display import pages
from mc_console.store.folder import as_path, existing
from mc_console.story.memory import loose_ends
from mc_console.story.memory.printing import as_text
from mc_console.table import Reply, Table
from mc_console.table.table import seeded
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Go
from mc_console.view.common.wording import entry_lines
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.text_files import decode, read_text

_INPUT = "Standard input"


def _piped(stream: BufferedIOBase) -> Iterator[str]:
    """Yields each line as soon as it has arrived whole, so that another program can wait for each answer."""
    data = bytearray()
    while True:
        arrived = stream.read1(limits.SCRIPT_BYTES)
        data += arrived
        if data and (not arrived or data.endswith(b"\n") or len(data) > limits.SCRIPT_BYTES):
            yield from decode(bytes(data), _INPUT, limits.SCRIPT_BYTES).removesuffix("\n").split("\n")
            data.clear()
        if not arrived:
            return


def _lines(script: str) -> Iterator[str]:
    if script == "-":
        return _piped(cast(BufferedIOBase, sys.stdin.buffer))
    return iter(read_text(as_path(script), limits.SCRIPT_BYTES).split("\n"))


def printed(table: Table, reply: Reply) -> str:
    """Returns all that `run` prints for a line that was played."""
    parts = [f"Read as: {reply.strict}"] if reply.strict else []
    if reply.entry:
        parts += entry_lines(reply.entry)
    return "\n".join(filter(None, (*parts, reply.message, _page(table, reply))))


def _page(table: Table, reply: Reply) -> str:
    """Returns the text of the page that a line asks for, since there is no screen to open it on."""
    view = View(table)
    if reply.verb == "session close":
        # The review is for editing on the screen, and holds private notes beside what is read aloud.
        go: Action | None = Go("loose-ends") if loose_ends.ends(view) else None
    else:
        go = pages.after(view, reply) if reply.show else None
    pane = pages.page(view, go.page, go.about) if isinstance(go, Go) else None
    return as_text(table, pane) if pane else ""


def run(options: Namespace) -> int:
    dice = seeded(options.seed)
    lines = _lines(options.script)
    refused = False

    def opened(path: Path) -> Table:
        table = open_table(path, dice)
        table.folder = options.folder
        for notice in table.notices:
            say(f"Warning: {notice}")
        return table

    table = opened(existing(options.save, options.folder))
    started()
    try:
        for number, line in enumerate(lines, 1):
            try:
                with progress.working(f"Playing line {number}"):
                    reply = table.enter(line)
            except Refusal as refusal:
                complain(f"line {number}: {refusal}")
                if not options.keep_going:
                    return 1
                refused = True
                continue
            if text := printed(table, reply):
                say(text)
            if reply.switch_to:
                table.close()
                table = opened(reply.switch_to)
            if reply.show == "quit":
                break
    finally:
        table.close()
    return 1 if refused else 0

"""`run`: lines from a file or a pipe, with no screen."""

import codecs
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from mc_console.cli import started
from mc_console.cli.output import complain, say
from mc_console.store.folder import as_path, existing
from mc_console.table import Table
from mc_console.table.table import seeded
from mc_console.view.common.wording import entry_lines
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.text_files import decode, read_text

_INPUT = "Standard input"


def _piped(stream: BinaryIO) -> Iterator[str]:
    """Each line as it arrives, so that another program can hold a conversation with this one."""
    most = limits.SCRIPT_BYTES
    data = stream.readline(most + 1)
    if b"\0" in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # UTF-16 cannot be cut at line-feed bytes, so it is read whole.
        yield from decode(data + stream.read(most + 1), _INPUT, most).split("\n")
        return
    while data:
        yield from decode(data, _INPUT, most).removesuffix("\n").split("\n")
        data = stream.readline(most + 1)


def _lines(script: str) -> Iterator[str]:
    if script == "-":
        return _piped(sys.stdin.buffer)
    return iter(read_text(as_path(script), limits.SCRIPT_BYTES).split("\n"))


def run(options: Namespace) -> int:
    dice, lines, refused = seeded(options.seed), _lines(options.script), False

    def opened(path: Path) -> Table:
        table = Table.open(path, dice)
        table.folder = options.folder
        for notice in table.notices:
            say(f"Warning: {notice}")
        return table

    table = opened(existing(options.save, options.folder))
    started()
    try:
        for number, line in enumerate(lines, 1):
            try:
                reply = table.enter(line)
            except Refusal as refusal:
                complain(f"line {number}: {refusal}")
                if not options.keep_going:
                    return 1
                refused = True
                continue
            if reply.entry:
                say("\n".join(entry_lines(reply.entry)))
            if reply.message:
                say(reply.message)
            if reply.switch_to:
                table.close()
                table = opened(reply.switch_to)
            if reply.show == "quit":
                break
    finally:
        table.close()
    return int(refused)

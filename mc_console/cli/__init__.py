"""The `mc-console` program. Nothing heavy is imported until the arguments are understood."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mc_console.cli.arguments import parser

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = parser().parse_args(argv)
    # Pydantic would otherwise read the metadata of every installed package, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Start-up makes much that lasts and little garbage, so collecting during it only costs time.
    gc.disable()
    try:
        from mc_console.cli.output import reported

        module, function = options.handler.split(":")
        return reported(getattr(import_module(f"{__name__}.{module}"), function), options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        gc.enable()


def started() -> None:
    """Turns garbage collection back on after start-up, and exempts all that start-up made from it."""
    gc.freeze()
    gc.set_threshold(20_000)  # Drawing a frame makes thousands of objects, and few of them are cycles.
    gc.enable()

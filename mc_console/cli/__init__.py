"""The `mc-console` program. Nothing heavy is imported until the arguments are understood."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from mc_console.cli.arguments import parser
from mc_console.cli.streams import noticing_closed_pipe

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Pydantic would otherwise read the metadata of every installed package, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Start-up makes much that lasts and little garbage, so collecting during it only costs time.
    gc.disable()
    try:
        options = _options(argv)
        from mc_console.cli.output import reported

        module, function = options.handler.split(":")
        handler = getattr(import_module(f"{__name__}.{module}"), function)
        return reported(handler, options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        gc.enable()


def _options(argv: Sequence[str] | None) -> Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    if len(words) == 1 and words[0].lower().endswith(".db") and not words[0].startswith("-"):
        words.insert(0, "open")
    with noticing_closed_pipe():
        try:
            return parser().parse_args(words)
        except SystemExit:
            sys.stdout.flush()  # `--help` and `--version` print and exit, and their reader may have gone.
            raise


def started() -> None:
    """Ends start-up. Garbage collection comes back on, and leaves out all that start-up made."""
    gc.freeze()
    # Drawing a frame makes thousands of objects. Few are cycles, but those must not be left to pile up.
    gc.set_threshold(10_000, 1, 2)
    gc.enable()

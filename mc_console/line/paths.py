"""A path in a line, whether it was typed, pasted, or dropped on the terminal."""

import os
import re
import shlex
from contextlib import suppress
from dataclasses import replace

from mc_console.line.kinds import TEXT

# PowerShell puts `&` before a dropped file, and doubles each apostrophe, curly ones too.
_SINGLE_QUOTED = re.compile(r"(?:& *)?'((?:[^']|'')+)'")
_DOUBLED_APOSTROPHE = re.compile(r"(['‘’‚‛])\1")
_DOUBLE_QUOTED = re.compile(r'(?:& *)?"([^"]+)"')


def unquoted(typed: str) -> str:
    """Terminals paste a dropped file as their shell would quote it, or as a `file://` address."""
    if typed.startswith("file:///"):
        from urllib.request import url2pathname  # It brings a web client, which would slow the launch.

        return url2pathname(typed.removeprefix("file://"))
    if found := _SINGLE_QUOTED.fullmatch(typed):
        return _DOUBLED_APOSTROPHE.sub(r"\1", found[1])
    if found := _DOUBLE_QUOTED.fullmatch(typed):
        return found[1]
    # On Windows a backslash parts folders, and elsewhere it escapes a space or a sign.
    if re.fullmatch("'.+'", typed) or (os.sep == "/" and re.search(r"\\\W", typed)):
        with suppress(ValueError):
            (word,) = shlex.split(typed)
            return word
    return typed


PATH = replace(TEXT, hint="PATH", verbatim=unquoted)

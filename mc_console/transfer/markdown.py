"""Writing Markdown in which whatever anyone typed stays plain text."""

import re
from collections.abc import Iterable, Sequence

from mc_rules.core.words import clean

_URL = r"""\bhttps?://(?:[^\s<>()`|"\\]|\([^\s<>()`|"\\]*\))+(?<![.,;:!?'*’”])"""
# Only what could be markup is escaped: `_` inside a word, `#` after a letter and a lone `&` cannot be.
_MARKUP = r"[\\`*\[\]<>|~$]|(?<![^\W_])_|_(?![^\W_])|(?<!\S)#|&(?=#?\w+;)"
_URL_OR_MARKUP = re.compile(f"(?P<url>{_URL})|{_MARKUP}")
_AT_THE_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def _escaped(found: re.Match[str]) -> str:
    """Between angle brackets a web address is a link, and needs no escapes."""
    return f"<{found[0]}>" if found["url"] else f"\\{found[0]}"


def text(words: str) -> str:
    return _AT_THE_START.sub(r"\1\\", _URL_OR_MARKUP.sub(_escaped, clean(words).strip()))


def heading(level: int, words: str) -> str:
    return f"{'#' * level} {text(words)}"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {text(line)}" for line in lines if line.strip())


def section(level: int, title: str, lines: Sequence[str]) -> list[str]:
    """A heading and its bullets, or nothing if there are no lines."""
    return [heading(level, title), body] if (body := bullets(lines)) else []


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"

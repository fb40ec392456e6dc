"""Writing Markdown in which whatever anyone typed stays plain text."""

import re
from collections.abc import Iterable, Sequence

from mc_rules.core.words import clean

_ANYWHERE = re.compile(r"[\\`*_\[\]<>|~&#$]")
_AT_THE_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def text(words: str) -> str:
    escaped = _ANYWHERE.sub(r"\\\g<0>", clean(words).strip())
    return _AT_THE_START.sub(r"\1\\", escaped)


def heading(level: int, words: str) -> str:
    return f"{'#' * level} {text(words)}"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {text(line)}" for line in lines if line.strip())


def section(level: int, title: str, lines: Sequence[str]) -> list[str]:
    """Nothing at all, where there are no lines."""
    return [heading(level, title), body] if (body := bullets(lines)) else []


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"

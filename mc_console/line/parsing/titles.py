"""Lines that open with what they write, as prep does: `stakes for Karrak: Will he take the gate?`

This finds the title and whose it is. Each `Title` then writes its own strict line.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from mc_console.line.kinds import called
from mc_rules.core import limits
from mc_rules.core.entities import Named
from mc_rules.core.state import World
from mc_rules.core.words import exactly

_REACH = 2 * limits.NAME
"""How far into a line its title may stand."""
_LONGEST_NAME = 6
_MAKING = re.compile(r"(?i)(?:(add|create|give|make|new|set|start|write) +)?(?:an? +)?(?:(new) +)?")
_POSSESSIVE = re.compile(r"(?i)(?:['’]s?|,)?(?: +(?:(has|gets|needs) +)?(an?|a new|another|the))?$")
_WHOSE = re.compile(r"(?i) +(?:for|to|on|about|of) +")
_MARK = re.compile(r" *[:,]| +[-–—]+(?= )|[–—]")
_WORD = re.compile(r'"[^"]+"|[^\s:,]+')


class Titled(NamedTuple):
    """A line, taken apart at its title."""

    world: World
    line: str
    title: str
    owner: Named | None
    name: str
    """The owner's name as a line writes it, or nothing."""
    rest: str
    is_writing: bool
    """Whether the line plainly writes something: it says "new" or "for WHO", or a colon follows its title."""
    has_colon: bool
    """Whether a colon or a dash comes just before `rest`."""

    @property
    def is_theirs(self) -> bool:
        """Whether the title follows a possessive, as in `ama's clock`."""
        return bool(re.search(rf"(?i)['’]s? {re.escape(self.title)}", self.line))

    def strict(self, *words: str) -> str:
        """Returns a line of these words, after the owner's name if there is one."""
        return " ".join(filter(None, (self.name, *words)))


class Title(NamedTuple):
    words: Callable[[World], Sequence[str]]
    as_line: Callable[[Titled], str]
    """Returns the strict line, or nothing if the line is not what its title suggests."""


def bearer(world: World, text: str, whole: bool = False) -> Named | None:
    """Returns the one person or thing that a text names, with or without "the"."""
    text = text.strip(' "“”')
    for name in (text, re.sub(r"(?i)^the ", "", text)):
        if name.strip() and len(found := called(world, name, Named, whole)) == 1:
            return found[0]
    return None


def leading_name(world: World, text: str) -> tuple[Named | None, str]:
    """Returns whoever a text opens with, by the longest name that fits, and what follows that."""
    ends = [word.end() for word in _WORD.finditer(text[:_REACH])][:_LONGEST_NAME]
    for whole in (True, False):
        for end in reversed(ends):
            if (whole or text[:end].lower() not in ("a", "an", "the")) and (
                who := bearer(world, text[:end], whole)
            ):
                return who, text[end:]
    return None, text


def _owner_after(world: World, after: str) -> tuple[Named | None, str]:
    """Reads " for Karrak", or "Karrak:", from what follows a title."""
    if whose := _WHOSE.match(after):
        who, rest = leading_name(world, after[whose.end() :])
        return (who, rest) if who else (None, after)
    who, rest = leading_name(world, after) if not _MARK.match(after) else (None, after)
    is_a_label = who and _MARK.match(rest) and bearer(world, after[: len(after) - len(rest)], whole=True)
    return (who, rest) if is_a_label else (None, after)


def _taken_apart(
    world: World, line: str, found: re.Match[str], written: Callable[[Named], str]
) -> Titled | None:
    is_a_name = bearer(world, line[: found.end()], whole=True)
    if is_a_name and (found.start() or exactly(found[0], is_a_name.every_name)):
        return None  # The title is part of a name, such as Torn Letter.
    making = _MAKING.match(line, 0, found.start())
    assert making
    before, after = line[making.end() : found.start()].strip(), line[found.end() :]
    is_writing = bool(making[1] or making[2])
    if before:
        ending = _POSSESSIVE.search(before)
        assert ending
        is_writing = is_writing or bool(ending[1])
        if not (owner := bearer(world, before, whole=True) or bearer(world, before[: ending.start()])):
            return None
    else:
        owner, after = _owner_after(world, after)
        is_writing = is_writing or owner is not None
    mark = _MARK.match(after)
    has_colon, rest = bool(mark and "," not in mark[0]), after[mark.end() if mark else 0 :].strip()
    name = written(owner) if owner else ""
    return Titled(world, line, found[0].lower(), owner, name, rest, is_writing or has_colon, has_colon)


@lru_cache(maxsize=64)
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(map(re.escape, words), key=len, reverse=True)
    return re.compile(rf"(?i)(?<!\S)(?:{'|'.join(longest_first)})(?![\w='’-])")


def written_out(world: World, line: str, titles: Sequence[Title], written: Callable[[Named], str]) -> str:
    """Returns the strict form of a line that opens with a title. Any other line comes back as it is."""
    by_word = {word.lower(): title for title in reversed(titles) for word in title.words(world)}
    for found in _any_of(tuple(by_word)).finditer(line, 0, _REACH) if by_word else ():
        title, said = by_word.get(found[0].lower()), _taken_apart(world, line, found, written)
        if title and said and (strict := title.as_line(said)):
            return strict
    return line

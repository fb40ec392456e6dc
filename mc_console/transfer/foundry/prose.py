"""Foundry's HTML as plain text, with its lists kept apart from its paragraphs."""

import re
import warnings
from collections.abc import Iterable
from typing import NamedTuple

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from bs4.element import NavigableString

from mc_console.transfer.foundry import loose
from mc_rules.core import limits
from mc_rules.core.words import clean_lines, fold

_BLOCKS = frozenset(
    {"p", "div", "section", "blockquote", "li", "dt", "dd", "tr", "pre", "summary", "figcaption"}
    | {f"h{level}" for level in range(1, 7)}
)
_LINK = re.compile(r"@(\w{1,30})\[([^\[\]]{0,300})\](?:\{([^{}]{0,300})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w{1,12} )?([^\[\]]{0,200})\]\](?:\{([^{}]{0,300})\})?")
_REFERENCE = re.compile(r"@\w{1,30}\.(\w{1,60})\.value")
_TYPED_BULLET = re.compile(r"[•●○◦▪■□☐·►➤]\s*|[-*–—]\s+")


class Block(NamedTuple):
    text: str
    listed: bool = False


class _Place(NamedTuple):
    """What a piece of text is inside. Tags are known by `id`, since equal tags are not the same one."""

    block: int = 0
    item: int = 0
    lists: int = 0


def _stems(words: str) -> list[str]:
    return [word[:3] for word in re.findall(r"\w+", fold(words))]


def _label(link: re.Match[str]) -> str:
    kind, address, label = link.groups()
    if label is None:
        last = address.rpartition(".")[2]
        return "" if re.fullmatch(r"[A-Za-z0-9]{16}", last) else last
    # Older modules put a link to a rule after the very words that it names.
    stems, before = _stems(label), link.string[max(link.start() - 2 * len(label), 0) : link.start()]
    return "" if kind != "UUID" and stems and _stems(before)[-len(stems) :] == stems else label


def _without_links(words: str) -> str:
    words = _LINK.sub(_label, loose.line(words))
    words = _INLINE_ROLL.sub(lambda roll: roll[2] or _REFERENCE.sub(r"\1", roll[1]), words)
    return re.sub(r" (?=[.,](?: |$))", "", " ".join(words.split()))


def _soup(html: str) -> Tag:
    with warnings.catch_warnings(action="ignore"):  # It warns of text that looks like a file's name.
        try:
            return BeautifulSoup(html, "html.parser")
        except ParserRejectedMarkup:
            return BeautifulSoup(html.replace("<!", "&lt;!"), "html.parser")


def _lines(html: str) -> list[tuple[_Place, str]]:
    soup = _soup(html if "<" in html else html.replace("\n", "<br>"))
    places, lines, broken = {id(soup): _Place()}, list[tuple[_Place, list[str]]](), True
    for node in soup.descendants:
        place = places[id(node.parent)]
        if isinstance(node, Tag):
            places[id(node)] = _Place(
                id(node) if node.name in _BLOCKS else place.block,
                id(node) if node.name == "li" else place.item,
                place.lists + (node.name in ("ul", "ol")),
            )
            broken = broken or node.name in ("br", "hr")
            if (
                node.name in ("td", "th")
                and lines
                and lines[-1][0] == place
                and "".join(lines[-1][1]).strip()
            ):
                lines[-1][1].append(" | ")
        elif type(node) is NavigableString:  # Comments, scripts and styles are its subclasses.
            if broken or lines[-1][0] != place:
                lines.append((place, []))
            lines[-1][1].append(str(node))
            broken = False
    joined = ((place, _without_links("".join(parts)).strip("| ")) for place, parts in lines)
    return [(place, words) for place, words in joined if words]


def blocks(html: object) -> list[Block]:
    """Paragraphs and list items, in order. A list inside an item becomes part of that item."""
    found: list[Block] = []
    outer, last = _Place(), _Place()
    for place, words in _lines(clean_lines(loose.text(html)[: limits.FOUNDRY_HTML])):
        if place.item and outer.item and (place.item == outer.item or place.lists > outer.lists):
            joiner = "; " if last.item not in (place.item, outer.item) else " "
            found[-1] = Block(f"{found[-1].text}{joiner}{words}", True)
        else:
            bullet, outer = _TYPED_BULLET.match(words), place
            if words := words[bullet.end() :] if bullet else words:
                found.append(Block(words, bool(place.item or bullet)))
            else:
                outer = _Place()
        last = place
    return found


def joined(parts: Iterable[Block]) -> str:
    """One line, as every text is here. A block that has no end of its own gets one."""
    said: list[str] = []
    for words, listed in parts:
        if said and not listed and said[-1][-1].isalnum() and not words[0].islower():
            said[-1] += "."
        said.append(f"• {words}" if listed else words)
    return " ".join(said)


def plain(html: object) -> str:
    return joined(blocks(html))

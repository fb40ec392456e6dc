"""Foundry's HTML as plain text, with its lists kept apart from its paragraphs."""

import re
import warnings
from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from bs4.element import NavigableString

from mc_console.transfer.foundry import loose
from mc_rules.core import limits
from mc_rules.core.words import clean_lines, fold
from mc_rules.move_prose.layout import Block, joined

_BLOCKS = frozenset(
    {"p", "div", "section", "blockquote", "li", "dt", "dd", "tr", "pre", "summary", "figcaption"}
    | {f"h{level}" for level in range(1, 7)}
)
_LINK = re.compile(r"@(\w{1,30})\[([^\[\]]{0,300})\](?:\{([^{}]{0,300})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w{1,12} )?([^\[\]]{0,200})\]\](?:\{([^{}]{0,300})\})?")
_REFERENCE = re.compile(r"@\w{1,30}\.(\w{1,60})\.value")
_TYPED_BULLET = re.compile(r"[•●○◦▪■□☐·►➤]\s*|[-*–—]\s+")
A_LINK = "(a link in Foundry)"
"""Stands for an item of a list that is only a link, to something whose name is not known."""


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
    found = []
    for place, parts in lines:
        written = "".join(parts)
        if words := _without_links(written).strip("| "):
            found.append((place, words))
        elif place.item and _LINK.search(written):
            found.append((place, A_LINK))
    return found


def with_links_named(value: Any, names: Mapping[str, str]) -> Any:
    """Gives each link that has no label the name of what it leads to, at any depth. `names` are by id."""

    def named(link: re.Match[str]) -> str:
        name = names.get(link[2].rpartition(".")[2], "").replace("{", "(").replace("}", ")")
        return f"{link[0]}{{{escape(name)}}}" if name and link[3] is None else link[0]

    return loose.with_texts(value, lambda text: _LINK.sub(named, text))


def without_secrets(value: Any) -> Any:
    """Takes out the parts that Foundry shows only to the MC, at any depth."""

    def public(html: str) -> str:
        if "secret" not in html or "<" not in html:
            return html
        soup = _soup(html[: limits.FOUNDRY_HTML])
        secrets = [part for part in soup.find_all(class_="secret") if "revealed" not in part["class"]]
        for part in secrets:
            part.extract()
        return str(soup) if secrets else html

    return loose.with_texts(value, public)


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


def plain(html: object) -> str:
    return joined(blocks(html))

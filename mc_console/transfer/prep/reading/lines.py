"""The lines of one Markdown paragraph as plain text, each with its label and its links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from mc_console.transfer.prep.found import Fact
from mc_rules.core.words import clean, fold

_WIKILINK = re.compile(r"!?\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_HTML = re.compile(
    r"</?(a|b|i|u|s|p|em|strong|div|span|font|center|details|summary|su[bp]|small|mark|h[1-6r]|[ou]l|li|table"
    r"|t[rdh]|tbody|thead|aside|img)\b",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"([^\W\d][^:.!?\"“]{0,40}?) ?(?:::|:(?= |$)) *(.*)")
_INLINE_FIELD = re.compile(r"[\[(]([\w ]{1,40}):: *([^\[\]()]*)[\])]")
_QUERY = re.compile(r"\$?= ?\S|dice:|(INPUT|VIEW|BUTTON)\[")
_PICTURE = re.compile(r"\.(png|jpe?g|gif|webp|svg|avif)$", re.IGNORECASE)
_LONGEST_LABEL = 4


@dataclass
class Node:
    """A heading, a list item, a line or a table, with whatever stands beneath it."""

    form: Literal["heading", "item", "line", "table"]
    text: str = ""
    label: str = ""
    """What comes before a colon, or the bold words or link that the text opens with."""
    rest: str = ""
    has_colon: bool = False
    is_marked: bool = False
    """The label is bold or a link."""
    is_all_bold: bool = False
    link: str = ""
    ticked: bool | None = None
    children: list["Node"] = field(default_factory=list)
    rows: list[list["Node"]] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.label if self.has_colon and not self.rest else self.text

    @property
    def fact(self) -> Fact:
        return Fact(self.label, self.rest, self.link) if self.has_colon else Fact("", self.text, self.link)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class _Piece(NamedTuple):
    text: str
    is_bold: bool = False
    link: str = ""


def wikilink(state: StateInline, silent: bool) -> bool:
    """A rule for the Markdown parser, which reads `[[note]]`, `[[note|words]]` and `![[embed]]`."""
    if not (found := _WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("wikilink", "", 0)
        token.content, token.meta = _shown(found), {"target": _target(found)}
    state.pos = found.end()
    return True


def _target(link: re.Match[str]) -> str:
    note, _, part = link[1].partition("#")
    return (note.rsplit("/", 1)[-1].removesuffix(".md") or part).strip()


def _shown(link: re.Match[str]) -> str:
    """It keeps the note's name beside any other words for it, since names are what link in a campaign."""
    target, words = _target(link), (link[2] or "").strip()
    if link[0].startswith("!") or fold(words) in fold(target):
        return target
    return words if fold(target.replace("-", " ")) in fold(words) else f"{words} ({target})"


def unlinked(label: str, text: str) -> Fact:
    """A value from outside Markdown's own text, such as front matter, which may still hold links."""
    first = _WIKILINK.search(text)
    return Fact(label, " ".join(clean(_WIKILINK.sub(_shown, text)).split()), _target(first) if first else "")


def _pieces(tokens: Sequence[Token]) -> Iterator[_Piece | None]:
    """None ends a line."""
    bold, address, opened = 0, "", 0
    for at, token in enumerate(tokens):
        kind, text = token.type, token.content
        if kind in ("softbreak", "hardbreak") or (kind == "html_inline" and re.match("<br", text, re.I)):
            yield None
        elif kind in ("strong_open", "strong_close"):
            bold += token.nesting
        elif kind == "link_open":
            address, opened = "" if token.markup == "autolink" else str(token.attrs["href"]), at
        elif kind == "link_close":
            yield from [_Piece(f" ({address})")] if "://" in address else []
            address = ""
        elif kind == "wikilink" and _PICTURE.search(token.meta["target"]):
            yield _Piece(f"(image: {token.meta['target']})")
        elif kind == "wikilink":
            yield _Piece(text, bool(bold), token.meta["target"])
        elif kind == "image":
            yield _Piece(f"(image: {' '.join(filter(None, [text, str(token.attrs['src'])[:200]]))})")
        elif kind == "html_inline":
            yield _Piece("" if _HTML.match(text) else text.removeprefix("<!--").removesuffix("-->"))
        elif text and not (kind == "code_inline" and _QUERY.match(text)):
            yield _Piece(text, bool(bold), text if address and at == opened + 1 else "")


def _joined(pieces: Sequence[_Piece]) -> str:
    return " ".join(clean("".join(piece.text for piece in pieces)).split())


def _opening(pieces: Sequence[_Piece]) -> int:
    """How many pieces the bold words at the start take, or the link there."""
    bold = next((at for at, piece in enumerate(pieces) if not piece.is_bold), len(pieces))
    return bold or int(bool(pieces and pieces[0].link))


def _node(pieces: Sequence[_Piece]) -> Node:
    text, link = _joined(pieces), next((piece.link for piece in pieces if piece.link), "")
    # An emoji may stand before the bold words.
    pieces = pieces[1:] if pieces[1:] and not re.search(r"\w", pieces[0].text) else pieces
    if opening := _opening(pieces):
        label, rest = _joined(pieces[:opening]), _joined(pieces[opening:])
        if label.endswith(":") or rest.startswith(":"):
            rest = rest if label.endswith(":") else rest.lstrip(":").strip()
            link = next((piece.link for piece in pieces[opening:] if piece.link), "")
            return Node("line", text, label.rstrip(": "), rest, has_colon=True, is_marked=True, link=link)
        if ": " not in label:
            return Node("line", text, pieces[0].link or label, rest, is_marked=True, link=link)
    labelled, is_all_bold = _LABELLED.fullmatch(text), all(piece.is_bold for piece in pieces)
    if labelled and len(labelled[1].split()) <= _LONGEST_LABEL:
        return Node(
            "line", text, labelled[1], labelled[2], has_colon=True, is_all_bold=is_all_bold, link=link
        )
    return Node("line", text, link=link)


def _fields(pieces: list[_Piece]) -> Iterator[Node]:
    """One line may hold several: `**Age:** 40 | **Voice:** low`, or `[age:: 40] [voice:: low]`."""
    whole = _node(pieces)
    if not whole.is_marked and (inline := _INLINE_FIELD.findall(whole.text)):
        if re.search(r"\w", _INLINE_FIELD.sub("", whole.text)):
            yield _node([_Piece(_INLINE_FIELD.sub(r"\1: \2", whole.text))])
        yield from (Node("line", f"{key}: {text}", key, text, has_colon=True) for key, text in inline)
        return
    starts = [
        at
        for at, piece in enumerate(pieces)
        if whole.has_colon and at > 1 and piece.is_bold and not pieces[at - 1].is_bold
        if ":" in (piece.text.rstrip()[-1:], _joined(pieces[at + 1 : at + 2])[:1])
    ]
    for start, end in zip([0, *starts], [*starts, None], strict=True):
        part = pieces[start:end]
        yield _node([*part[:-1], part[-1]._replace(text=part[-1].text.rstrip(" |,;·•"))] if end else part)


def lines_of(inline: Token) -> list[Node]:
    lines: list[list[_Piece]] = [[]]
    for piece in _pieces(inline.children or ()):
        if piece is None:
            lines.append([])
        elif piece.text.strip() or lines[-1]:
            lines[-1].append(piece)
    return [node for pieces in lines if pieces for node in _fields(pieces) if node.text]

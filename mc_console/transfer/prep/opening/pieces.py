"""The pieces that every kind of file is cut into, and the plain words of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from mc_console.transfer.prep.found import Fact
from mc_rules.core.words import fold

Form = Literal["file", "heading", "title", "item", "line", "field", "table", "row", "secret"]
"""A `title` is a line that serves as a heading, because it is all bold or all capitals.

A `field` is a label and a value that can be nothing else, such as a cell or a line of front matter.
"""

_WIKILINK = re.compile(r"!?\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_MARKUP = re.compile(r"[*_\[<`&\\]|==")
_BOLD_OPENING = re.compile(r"\*\*(\w[^*]*)\*\*")
_HIGHLIGHT = re.compile(r"(?<![\\=])==(?=[^\s=])(.{1,2000}?)(?<![\s\\=])==")
_TAG = re.compile(
    r"</?(a|b|i|u|s|p|em|strong|div|span|font|center|details|summary|section|su[bp]|small|mark|h[1-6r]|[ou]l"
    r"|li|table|t[rdh]|tbody|thead|aside|blockquote|figure|figcaption|code)\b",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"((?:[^\W\d][^:.!?\"“\n]{0,40}?)|\d+) ?(?:::|:(?=\s|$))\s*(.*)", re.DOTALL)
_MOST_WORDS_IN_A_LABEL = 4
_MOST_BRACKETS = 2000
"""A line with more takes the parser seconds, and is no text that anyone wrote."""


class Words(NamedTuple):
    """A piece's text without its markup."""

    text: str
    label: str = ""
    """What comes before a colon, or else the bold words or the link that the text opens with."""
    rest: str = ""
    """What follows the label."""
    has_colon: bool = False
    is_marked: bool = False
    """Whether the label is bold or a link."""
    link: str = ""
    """The first note that the text links to."""

    @property
    def title(self) -> str:
        """The text, less a colon at its end."""
        return self.label if self.has_colon and not self.rest else self.text

    @property
    def is_a_field(self) -> bool:
        return self.has_colon and bool(self.rest)

    @property
    def fact(self) -> Fact:
        if self.is_a_field:
            return Fact(self.label, self.rest, self.link)
        return Fact("", self.text, self.link)


@dataclass(eq=False)
class Piece:
    """One heading, list item, paragraph or row of a file, with whatever stands beneath it."""

    form: Form
    source: str = ""
    children: list["Piece"] = field(default_factory=list)
    cells: Sequence[str] = ()
    is_markdown: bool = True
    after_gap: bool = False
    """Whether a blank line comes before it."""
    is_private: bool = False
    """Whether it is marked as for the MC alone. It may then name a thing, but never describes one."""
    ticked: bool | None = None
    """None where it has no tick box."""
    number: int = 0
    """Its place in the whole import, counted from 1."""

    @cached_property
    def words(self) -> Words:
        """Markup is slow to read, so a file that is refused for its size never gets this far."""
        return read_words(self.source, self.is_markdown)

    @cached_property
    def cell_words(self) -> list[Words]:
        return [read_words(cell, self.is_markdown) for cell in self.cells]

    @property
    def text(self) -> str:
        """Its plain words, or for a row, those of all its cells."""
        return " | ".join(cell.text for cell in self.cell_words if cell.text) or self.words.text

    @property
    def is_a_heading(self) -> bool:
        return self.form in ("heading", "title")

    def walk(self) -> Iterator["Piece"]:
        """Yields this piece and everything beneath it, in the file's order."""
        yield self
        for child in self.children:
            yield from child.walk()


def field_piece(label: str, value: Words) -> Piece:
    """Makes a field whose label is taken as it is, however long it is."""
    piece = Piece("field", str(Fact(label, value.text)), is_markdown=False)
    piece.words = Words(piece.source, label, value.text, has_colon=True, link=value.link)
    return piece


class _Run(NamedTuple):
    text: str
    is_bold: bool = False
    link: str = ""


def _linked_note(link: re.Match[str]) -> str:
    note, _, part = link[1].partition("#")
    return (note.rsplit("/", 1)[-1].removesuffix(".md").replace("_", " ") or part.lstrip("^")).strip()


def _link_text(link: re.Match[str]) -> str:
    """Keeps the note's name beside any other words for it, since names are what link in a campaign."""
    note, words = _linked_note(link), (link[2] or "").strip()
    if fold(words) in fold(note):
        return note
    return words if fold(note.replace("-", " ")) in fold(words) else f"{words} ({note})"


def _wikilink(state: StateInline, silent: bool) -> bool:
    """Teaches the Markdown parser `[[note]]` and `[[note|words]]`."""
    found = _WIKILINK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push("wikilink", "", 0)
        token.content, token.meta = _link_text(found), {"note": _linked_note(found)}
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark")
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    return parser


def _runs(tokens: Sequence[Token]) -> Iterator[_Run]:
    """Yields the text in runs that are bold or not. Web addresses come last, so that no name holds one."""
    bold, is_linked, addresses = 0, False, []
    for token in tokens:
        if token.type in ("strong_open", "strong_close"):
            bold += token.nesting
        elif token.type in ("link_open", "link_close"):
            address = str(token.attrs.get("href", ""))
            is_linked = bool(address) and token.markup != "autolink"
            if is_linked and "://" in address:
                addresses.append(address)
        elif token.type in ("softbreak", "hardbreak") or re.fullmatch(r"<br ?/?>", token.content):
            yield _Run("\n")
        elif token.content and not (token.type == "html_inline" and _TAG.match(token.content)):
            yield _Run(token.content, bool(bold), token.content if is_linked else token.meta.get("note", ""))
    for address in addresses:
        yield _Run(f" ({address})")


def _runs_in(source: str) -> list[_Run]:
    """Most marked lines only open with bold words, and are read without the far slower parser."""
    bold = _BOLD_OPENING.match(source)
    if bold and not _MARKUP.search(bold[1] + source[bold.end() :]):
        return [_Run(bold[1], is_bold=True), _Run(source[bold.end() :])]
    return list(_runs(_parser().parseInline(_HIGHLIGHT.sub(r"\1", source))[0].children or ()))


def _joined(runs: Sequence[_Run]) -> str:
    return "".join(run.text for run in runs).strip()


def _first_link(runs: Sequence[_Run]) -> str:
    return next((run.link for run in runs if run.link), "")


def _with_a_marked_label(runs: Sequence[_Run]) -> Words | None:
    """Reads a text that opens with bold words or a link. An emoji may stand before them."""
    text = _joined(runs)
    if len(runs) > 1 and not re.search(r"\w", runs[0].text):
        runs = runs[1:]
    opening = list(takewhile(lambda run: run.is_bold, runs)) or [run for run in runs[:1] if run.link]
    label, after = _joined(opening), runs[len(opening) :]
    rest = _joined(after)
    if not label or ": " in label:
        return None
    if label.endswith(":"):
        return Words(text, label.rstrip(": "), rest, True, True, _first_link(after))
    if rest.startswith(":"):
        return Words(text, label, rest.lstrip(": "), True, True, _first_link(after))
    return Words(text, label, rest, is_marked=True, link=_first_link(runs))


def read_words(source: str, is_markdown: bool = True) -> Words:
    """Reads one piece's text. Outside Markdown, as in a spreadsheet's cell, only a wikilink is markup."""
    if is_markdown and _MARKUP.search(source) and source.count("[") <= _MOST_BRACKETS:
        runs = _runs_in(source)
        if marked := _with_a_marked_label(runs):
            return marked
        text, link = _joined(runs), _first_link(runs)
    else:
        first = _WIKILINK.search(source)
        text, link = _WIKILINK.sub(_link_text, source).strip(), _linked_note(first) if first else ""
    labelled = _LABELLED.fullmatch(text)
    is_in_brackets = labelled and labelled[1].count("(") > labelled[1].count(")")
    if labelled and not is_in_brackets and len(labelled[1].split()) <= _MOST_WORDS_IN_A_LABEL:
        return Words(text, labelled[1], labelled[2], has_colon=True, link=link)
    return Words(text, link=link)

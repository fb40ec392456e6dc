"""Cutting Markdown or plain text into a tree of pieces.

It goes line by line, because people's notes are not CommonMark. They indent prose beneath a name, use a word
processor's bullets, and let a bold line stand for a heading.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import NAMED_KINDS
from mc_console.transfer.prep.opening import hiding
from mc_console.transfer.prep.opening.pieces import Piece

# A piece holds what follows it until one of the same rank or a lower one comes. Headings have ranks 1 to 6.
_FRONT, _SECTION, _LIST, _TITLE, _TEXT = 7, 8, 9, 10, 20
_MOST_WORDS_IN_A_TITLE = 7
_SHORTEST_WRAPPED_LINE = 55
_DEEPEST_INDENT = 60

_PADDING = re.compile(r"\s{10,}")
_QUOTE = re.compile(r"(?: {0,3}> ?)+")
_CALLOUT = re.compile(r"\s*\[!([^\]|]*)[^\]]*\][+-]? *(.*)")
_RULE = re.compile(r"\s*(?:(?:[-*_=] ?){3,}|(?:```|~~~|:::)[^`]*|\[[^\]]+\]: +#.*)$")
_HEADING = re.compile(r"(#{1,6})\s+(.*?)(?: +#+)?$")
_BULLET = re.compile(r"(?:[-*+–] +|[•◦▪‣·] *|[●○■] *(?=\w)|\d{1,3}[.)] +|[-*+]$)+")
_BOX = re.compile(r"\\?\[([ xX✓/-]?)\\?\](?: +|$)|([☐☑☒✅]) *")
_TABLE_RULE = re.compile(r"\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?\s*$")
_CELL_SIDE = re.compile(r"(?<!\\)\|(?![^\[\]]*\]\])")
_ALL_BOLD = re.compile(r"[^\w*]{0,3}(\*\*|__)(?:(?!\1).)+\1[*_]?:?")
_OPENS_AFRESH = re.compile(
    r"\*\*|__|#\w|\[\[[^\]]+\]\]$|[^\W\d][^:.,]{0,30}:+(?: |$)|[A-Z][^.,]{0,30} [-–—]+ |\d+:\d\d"
)
_NEXT_BOLD_LABEL = re.compile(r"[\s|,;·•]+(?=\*\*[^*]{1,40}(?::\*\*|\*\*:))")
_RATING = re.compile(r"[A-Za-z][A-Za-z ]{0,20}: ?[+-]?\d+(?:/\d+)?")
_INLINE_FIELD = re.compile(r"(?<!\\)[\[(]([\w ]{1,40}):: *((?:\[\[[^\[\]]*\]\]|[^\[\]()])*)[\])]")


@dataclass
class _Line:
    piece: Piece
    indent: int = 0
    level: int = 0
    """A heading's level."""
    is_wrapped: bool = False
    """Whether it is several lines of the file, of which the last is full."""
    is_broken: bool = False
    """Whether it ends with the two spaces that keep the next line apart from it."""


def _unquoted(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yields each line without its `>`, and the type of its callout, whose text is set beneath its title."""
    callout = ""
    for line in lines:
        quote = _QUOTE.match(line) if ">" in line else None
        if quote is None:
            callout = ""
            yield line, ""
        elif opening := _CALLOUT.match(line, quote.end()):
            kind, title = opening[1].lower(), opening[2]
            is_secret = callout == "secret" or any(map(hiding.is_a_secrets_title, (kind, title)))
            callout = "secret" if is_secret else kind
            yield "", ""
            yield title, callout
        elif callout:
            text = line[quote.end() :]
            yield "    " + _HEADING.sub(r"**\2**", text) if text.startswith("#") else "    " + text, callout
        else:
            yield line[quote.end() :], ""


def _row(text: str) -> Piece:
    cells = _CELL_SIDE.split(re.sub(r"^\||(?<!\\)\|$", "", text))
    return Piece("row", cells=[hiding.fence_in_a_cell(cell.strip()) for cell in cells])


def _line(text: str, indent: int) -> _Line:
    """Reads the marks at the start of a line. An outliner puts a bullet even before a heading."""
    if text.startswith(":  "):  # This is how HTML's list of definitions sets a text beneath its term.
        return _Line(Piece("line", text[1:].lstrip()), indent + 4)
    piece = Piece("line", text)
    if bullet := _BULLET.match(text):
        piece.form, piece.source = "item", text[bullet.end() :]
    if box := _BOX.match(piece.source):
        piece.form, piece.source = "item", piece.source[box.end() :]
        piece.ticked = (box[1] or box[2] or " ") in "xX✓☑☒✅"
    if heading := _HEADING.match(piece.source):
        return _Line(Piece("heading", heading[2]), level=len(heading[1]))
    return _Line(piece, indent)


def _continues(last: _Line, line: _Line) -> bool:
    """Whether a line only carries on the one before, where an editor wrapped it."""
    before, text = last.piece.source, line.piece.source
    if last.is_broken or line.piece.form != "line" or last.piece.form not in ("line", "item"):
        return False
    if len(before) < _SHORTEST_WRAPPED_LINE or _OPENS_AFRESH.match(text):
        return False
    if before.endswith(":") or _ALL_BOLD.fullmatch(before):
        return False
    return last.is_wrapped or text[0].islower() or before[-1] not in '.!?"”)'


def _ends_in_a_break(text: str) -> bool:
    """Whether a text ends in a backslash that is not itself escaped."""
    return (len(text) - len(text.rstrip("\\"))) % 2 == 1


def _lines(source: str) -> list[_Line]:
    """Reads each line's form, and joins those that are one paragraph or one row of headers."""
    written = list(_unquoted(source.split("\n")))
    lines: list[_Line] = []
    last: _Line | None = None
    for (raw, callout), (following, _) in zip(written, [*written[1:], ("", "")], strict=True):
        text = _PADDING.sub(" ", raw.strip())
        is_in_a_table = last is not None and last.piece.form == "row"
        if last and text and _ends_in_a_break(last.piece.source):
            last.piece.source = f"{last.piece.source[:-1]}\n{text}"
        elif last and last.piece.form == "line" and re.fullmatch(r"===+|---+", text):
            _underline(last, text)
            last = None
        elif is_in_a_table and "-" in text and _TABLE_RULE.match(text):
            continue
        elif not text or _RULE.match(text):
            last = None
        else:
            indent = raw[: len(raw) - len(raw.lstrip())]
            line = _line(text, len(indent.expandtabs(4)))
            if "|" in text and (
                text[0] == "|" or is_in_a_table or ("|" in following and _TABLE_RULE.match(following))
            ):
                line = _Line(_row(text), line.indent)
            last = _add(lines, last, line, callout)
            last.is_broken = raw.endswith("  ")
    return lines


def _underline(line: _Line, rule: str) -> None:
    """Makes a heading of a short line that is underlined.

    Beneath a sentence or a field, it is only a rule.
    """
    text = line.piece.source
    if len(text) <= 80 and not text.endswith(".") and (line.piece.after_gap or ": " not in text):
        line.piece.form, line.level = "heading", 1 if rule[0] == "=" else 2


def _add(lines: list[_Line], last: _Line | None, line: _Line, callout: str) -> _Line:
    if last and _continues(last, line):
        last.piece.source += f" {line.piece.source}"
        last.is_wrapped = len(line.piece.source) >= _SHORTEST_WRAPPED_LINE
        return last
    line.piece.after_gap = last is None
    line.piece.is_private = bool(callout) and callout not in vocabulary.READ_ALOUD
    if callout == "secret":
        line.piece.source = line.piece.source or " | ".join(line.piece.cells)
        line.piece.form, line.piece.cells = "secret", ()
    lines.append(line)
    return line


def _set_fields_apart(piece: Piece) -> None:
    """Gives each of several fields on one line a piece, as in `**Age:** 40 | **Voice:** low`."""
    source, more = piece.source, []
    if inline := _INLINE_FIELD.findall(source):
        more = [f"{key}: {value}" for key, value in inline]
        at_the_end = re.compile(rf"(?:\s*{_INLINE_FIELD.pattern})+$")
        source = _INLINE_FIELD.sub(r"\2", at_the_end.sub("", source))
    elif source.startswith("**"):
        source, *more = _NEXT_BOLD_LABEL.split(source)
    elif len(ratings := _RATING.findall(source)) > 1 and not re.search(r"\w", _RATING.sub("", source)):
        source, *more = ratings
    piece.source = source
    piece.children[:0] = [Piece("field", text.strip()) for text in more]


def _is_in_capitals(text: str) -> bool:
    """A line of numbers, such as "STR 12 DEX 9", does not count."""
    return text.isupper() and len(text) > 3 and not re.search(r"\d\D+\d", text)


def _title_rank(piece: Piece) -> int | None:
    """Returns the rank of a line that serves as a heading, or None if it is only a line."""
    source = piece.source
    if piece.form != "line" or len(source.split()) > _MOST_WORDS_IN_A_TITLE + 5 or source.startswith("#"):
        return None
    words = piece.words
    stated = naming.stated_kind(words.title)[0] or vocabulary.kind_numbered(words.title)
    is_a_field = vocabulary.plain(words.label) in vocabulary.ALSO_FIELDS or vocabulary.is_a_type(words.rest)
    if stated in ("front", "person") and not is_a_field:
        return _FRONT if stated == "front" else _SECTION
    if words.is_a_field or len(words.text.split()) > _MOST_WORDS_IN_A_TITLE or words.text[-1:] in ".!,":
        return None
    if vocabulary.kind_listed(words.title) in NAMED_KINDS or vocabulary.lists_pcs(words.title):
        return _LIST if words.has_colon else _SECTION
    is_plain_title = not words.has_colon and (_is_in_capitals(words.text) or _ALL_BOLD.fullmatch(source))
    return _TITLE if is_plain_title or naming.is_a_countdowns_title(words.title) else None


def _introduces(piece: Piece, following: Piece | None) -> bool:
    """Whether a line such as "It gets worse when:" holds what follows it."""
    if piece.form not in ("line", "secret") or following is None:
        return False
    if piece.source.rstrip("*_ ").endswith(":"):
        return True
    is_over_a_list = following.form in ("item", "row")
    is_a_name = len(piece.source.split()) <= _MOST_WORDS_IN_A_TITLE and not re.search(
        r": |[.!?]$", piece.source
    )
    is_a_reading = re.search(r":\W*\d+\W*$", piece.source)  # Such as "Danger clock: 2".
    return is_over_a_list and not is_a_reading and (is_a_name or naming.is_a_countdowns_title(piece.source))


def _has_ended(holder: Piece, piece: Piece) -> bool:
    """A line that introduces a list holds that list, or else one paragraph, and no more."""
    if not holder.children or piece.form == holder.children[-1].form == "item":
        return False
    is_list_over = holder.children[-1].form in ("item", "table") and piece.form == "line"
    return piece.after_gap or is_list_over


def _carries_on_a_secret(last: Piece, piece: Piece) -> bool:
    """What "Secret:" hides at the end of one line goes on in the next, unless that begins something else."""
    if piece.form != "line" or piece.after_gap or _OPENS_AFRESH.match(piece.source):
        return False
    secrets = (each for each in (last, *last.children) if each.form == "secret")
    return any(each.words.has_colon or each.is_private for each in secrets)


def _set_parts_apart(lines: Sequence[_Line]) -> None:
    last = Piece("line")
    for line in lines:
        piece = line.piece
        if piece.form == "line" and re.fullmatch(r"(#[^\s#]+\s*)+", piece.source):
            piece.form, piece.source = "field", f"Tagged: {piece.source}"
        if _carries_on_a_secret(last, piece):
            piece.form, piece.is_private = "secret", True
        hiding.set_apart(piece)
        is_a_later_paragraph = piece.form == "line" and piece.after_gap and line.indent
        if piece.form in ("line", "item") and ":" in piece.source and not is_a_later_paragraph:
            _set_fields_apart(piece)
        last = piece


def _attach(holder: Piece, piece: Piece) -> None:
    if piece.form != "row":
        holder.children.append(piece)
        return
    if piece.after_gap or not holder.children or holder.children[-1].form != "table":
        holder.children.append(Piece("table", after_gap=True, is_private=piece.is_private))
    holder.children[-1].children.append(piece)


def _ranks(line: _Line, following: Piece | None) -> tuple[float, float]:
    """Returns the rank at which a piece ends those before it, and the rank at which it holds what follows.

    A line that introduces a list has half a rank less than the list, which has the same indent.
    """
    piece = line.piece
    rank = line.level or _TEXT + min(line.indent, _DEEPEST_INDENT)
    title = None if line.indent else _title_rank(piece)
    is_over_items = following is not None and following.form == "item"
    if title == _LIST and is_over_items:
        return title, rank - 0.5
    if title:
        piece.form = "title"
        return title, title
    if _introduces(piece, following):
        return rank - 0.5, rank - 0.5
    return rank, rank


def _is_a_bold_entry(piece: Piece) -> bool:
    """Whether a paragraph opens with a bold name. It is then the equal of a name on a line of its own."""
    is_bold = piece.form == "line" and piece.after_gap and piece.source.startswith(("**", "__"))
    return is_bold and not piece.words.has_colon and naming.is_proper(piece.words.label)


def outline(source: str) -> list[Piece]:
    """Returns the pieces at the top of a text whose hidden parts are fenced. The rest are beneath them."""
    lines = _lines(source)
    _set_parts_apart(lines)
    top = Piece("file")
    holders: list[tuple[float, Piece]] = [(0, top)]
    for line, following in zip_longest(lines, [each.piece for each in lines[1:]]):
        piece = line.piece
        ends, holds = _ranks(line, following)
        while holders[-1][0] >= ends or (holders[-1][0] == ends - 0.5 and _has_ended(holders[-1][1], piece)):
            holders.pop()
        if holders[-1][0] == _TITLE and holders[-1][1].children and _is_a_bold_entry(piece):
            holders.pop()
        _attach(holders[-1][1], piece)
        if piece.form != "row":
            holders.append((holds, piece))
    return top.children

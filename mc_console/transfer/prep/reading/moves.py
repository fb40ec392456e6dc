"""Finding where a custom move that is written in prose begins and ends, so that it is kept in one piece."""

import re
from collections.abc import Iterator, Sequence

from mc_console.transfer.prep import vocabulary
from mc_console.transfer.prep.opening.pieces import Piece
from mc_rules.move_prose import layout

_MOST_PIECES = 40
_TITLE = re.compile(r"\bcustom moves?\b|\blove letters?\b", re.IGNORECASE)
_TRIGGER = re.compile(r"(?:[^.:]{1,70}[:.–—-][*_]* +)?[*_]*When(?:ever)? ", re.IGNORECASE)
_ROLL = re.compile(r"\broll\b[^.]{0,30}\+|\b7 ?[-–—] ?9\b|\b10\+", re.IGNORECASE)
_CALL = re.compile(r"(?:^|[.!?] )(?:Please r|R)oll ?\+ ?\w+\. On an? (?:10|7|hit)")
"""A letter has no trigger, and only calls for the roll."""
_GREETING = re.compile(r"[*_]*Dear \w[^,:]{0,60}[,:]")
_RESULT = re.compile(
    r"(?i)\W*(on (an? |\d)|1[02] ?\+|7 ?[-–—] ?9|6 ?[-–−]|(miss|hit|roll|choose|pick|spend|hold)\b)"
)
_OPTIONS = re.compile(r"\b(?:options?|choose|pick|hold|questions?)\b", re.IGNORECASE)


def is_a_title(title: str) -> bool:
    return bool(_TITLE.search(title))


def _begins(piece: Piece, title: str) -> bool:
    label = piece.words.label if piece.words.is_a_field else ""
    if piece.is_a_heading or vocabulary.is_a_field(label):
        return False
    is_a_letter = piece.form == "line" and bool(
        "love letter" in title.lower() or _GREETING.match(piece.source)
    )
    return (
        is_a_letter or is_a_title(label) or bool(_TRIGGER.match(piece.source) or _CALL.search(piece.source))
    )


def _goes_on(first: Piece, piece: Piece, is_titled: bool) -> bool:
    """Whether a piece belongs to the move that `first` begins."""
    if piece.form == "table":
        return any(_ROLL.search(row.text) for row in piece.children)
    if piece.form == "secret" or _RESULT.match(piece.source):
        return True
    if piece.form not in ("line", "item") or _GREETING.match(piece.source):
        return False
    if _TRIGGER.match(piece.source) and not _GREETING.match(first.source):
        return False
    if piece.form == "item":
        return first.form != "item"
    is_prose = not piece.words.is_marked and not piece.words.is_a_field and (is_titled or not piece.after_gap)
    return is_prose or bool(piece.children and _OPTIONS.search(piece.source))


def _not_hidden(piece: Piece) -> Iterator[Piece]:
    if piece.form != "secret":
        yield piece
        for child in piece.children:
            yield from _not_hidden(child)


def read(pieces: Sequence[Piece], at: int, title: str) -> tuple[str, list[Piece]] | None:
    """Returns the prose of the move that begins at `pieces[at]`, if one does, and the pieces that hold it.

    `title` is that of any section of moves that it is in. Elsewhere a move needs a roll and results.
    """
    first = pieces[at]
    if not _begins(first, title):
        return None
    is_labelled = is_a_title(first.words.label)
    run = list(_not_hidden(first))
    for piece in pieces[at + 1 : at + _MOST_PIECES]:
        if not _goes_on(first, piece, bool(title or _GREETING.match(first.source))):
            break
        run += _not_hidden(piece)
    whole = " ".join(piece.text for piece in run)
    if not (is_labelled or title or (_ROLL.search(whole) and layout.has_bands(whole))):
        return None
    lines = [first.words.label, first.words.rest] if is_labelled else [first.words.text]
    for piece in run[1:]:
        gap = "\n" if piece.after_gap and piece.form == "line" else ""
        lines.append(f"- {piece.text}" if piece.form == "item" else gap + piece.text)
    return "\n".join(filter(None, lines)), run

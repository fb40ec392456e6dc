"""What the fields beneath a name say about its kind."""

import re
from collections.abc import Iterator, Sequence

from mc_console.transfer.prep import vocabulary
from mc_console.transfer.prep.found import Fact, Kind
from mc_console.transfer.prep.opening.pieces import Piece
from mc_console.transfer.prep.opening.tables import Table, holds_pairs
from mc_console.transfer.prep.vocabulary import field_meant, kind_called, plain

MOST_LOOKED_AT = 40
"""How many pieces a rule looks ahead, so that the time taken does not grow with the square of a list."""


def fields_in(pieces: Sequence[Piece]) -> Iterator[Fact]:
    """Yields the fields of whatever holds these pieces, and not those of a thing within it."""
    for piece in pieces[:MOST_LOOKED_AT]:
        if piece.form == "table":
            yield from fields_in(Table(piece, {}).pieces() if holds_pairs(piece) else [])
        elif piece.words.is_a_field and not piece.is_a_heading:
            yield piece.words.fact
            yield from fields_in([child for child in piece.children if child.form == "field"])
        elif plain(piece.words.title) in vocabulary.OVER_FIELDS:
            yield from fields_in(piece.children)


def given(fields: Sequence[Fact], meant: str) -> list[str]:
    return [fact.text for fact in fields if field_meant(fact.label) == meant]


def kind_stated(fields: Sequence[Fact]) -> Kind | None:
    """Finds the kind that a Type field names, or else a tag, as `type/npc` or `Monster (beast)` does."""
    types = [part for text in given(fields, "kind") for part in re.split(r"[/(,:]", text)[:2]]
    tags = [
        re.sub(r"(?i)^#?(type|category|kind)/", "", tag)
        for text in given(fields, "tags")
        for tag in re.split(r"[\s,]+", text)
    ]
    if any(map(vocabulary.lists_pcs, [*types, *tags])):
        return "note"
    # A tag such as `location/harbor` may say only where someone is, so it counts last.
    by_tag = sorted(map(kind_called, tags), key=lambda kind: kind != "person")
    return next(
        filter(None, [*map(kind_called, types), *by_tag, *(kind_called(tag.split("/")[0]) for tag in tags)]),
        None,
    )


def kind_by_type_line(pieces: Sequence[Piece]) -> Kind | None:
    """Reads an opening line such as `Location: Maze`, which gives the kind of what is named above it."""
    for piece in pieces[:2]:
        kind = kind_called(piece.words.label) if piece.words.is_a_field else None
        is_in_italics = re.fullmatch(r"([*_])[^*_].*\1\.?", piece.source)
        if kind == "person" and is_in_italics:
            return kind
        if vocabulary.is_a_type(piece.words.rest) and (kind in ("person", "place") or is_in_italics):
            return kind or "person"
    return None


def are_a_persons(fields: Sequence[Fact]) -> bool:
    return any({plain(fact.label), field_meant(fact.label)} & vocabulary.OF_A_PERSON for fact in fields)


def tells_of_someone(name: str, pieces: Sequence[Piece]) -> bool:
    """Whether the text beneath a name opens by speaking of a he or a she."""
    prose = next((piece.words.text for piece in pieces[:3] if piece.form == "line"), "")
    return not name.startswith("The ") and bool(re.search(r"(?i)\b(he|she|his|her|him)\b", prose[:200]))

"""Turning a table into ordinary pieces: each row becomes a name, and its other cells become fields."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.opening.pieces import Piece, Words, field_piece
from mc_console.transfer.prep.vocabulary import plain

NAME, SKIP = "name", "skip"
"""What a column can be told that it is, beside any field's label."""

_ROWS_LOOKED_AT = 30
_ANOTHERS = {"player", "file", "nick", "user", "actor", "other", "last", "family", "faction", "image"}
_SURNAMES = ("last name", "surname", "family name", "lastname")
_OVER_PAIRS = {"field", "key", "attribute", "property", "stat", "trait", "value", "detail", "details", "info"}


def _filled(row: Piece) -> list[str]:
    return [cell.text for cell in row.cell_words if cell.text]


def name_column(headers: Sequence[str]) -> int | None:
    """Finds the column whose header promises names. A thing's own name beats its player's or its town's."""

    def rank(header: str) -> int:
        words = set(plain(header).split())
        if len(words) <= 4 and words & {"name", "names", "firstname", "fullname", "npcname"}:
            return 9 if words & _ANOTHERS or vocabulary.kind_called(header) == "place" else len(words)
        return 5 if plain(header) in ("npc", "character", "person", "who") else 0

    ranked = [(rank(header), at) for at, header in enumerate(headers) if rank(header)]
    return min(ranked)[1] if ranked else None


def holds_pairs(table: Piece) -> bool:
    """Whether each row is a label and a value, as in an infobox."""
    rows = table.children[:_ROWS_LOOKED_AT]
    if not table.is_markdown or any(len(row.cells) != 2 for row in rows):
        return False
    headers = set(map(plain, _filled(rows[0])))
    labels = [row for row in rows[1:] if vocabulary.is_generic(row.cell_words[0].text)]
    return (bool(headers) and headers <= _OVER_PAIRS) or len(labels) * 2 >= len(rows)


def _header_row(table: Piece) -> int | None:
    """Finds the headers, above which a sheet may have a title. None means that the first row is data."""
    top = [_filled(row) for row in table.children[:_ROWS_LOOKED_AT]]
    widest = max(map(len, top))
    wide = [at for at, cells in enumerate(top) if len(cells) >= min(widest, 2) and len(cells) * 2 >= widest]
    at = wide[0]
    is_data = widest == 1 or any(len(cell) > 40 or cell.isdecimal() for cell in top[at])
    has_a_label = any(vocabulary.is_generic(cell) and not cell.isdecimal() for cell in top[at])
    is_a_step = bool(top[at]) and bool(naming.STEP.match(top[at][0]))
    return None if (is_data and not has_a_label) or is_a_step or (at and table.is_markdown) else at


class Table:
    """A table's columns. `told` holds what the MC has said of each, by its header as `plain` spells it."""

    def __init__(self, piece: Piece, told: Mapping[str, str]) -> None:
        self.holds_pairs = holds_pairs(piece)
        at = None if self.holds_pairs else _header_row(piece)
        self.titles = piece.children[: at or 0]
        self.header = None if at is None else piece.children[at]
        self.rows = piece.children[0 if at is None else at + 1 :]
        written = [cell.text for cell in self.header.cell_words] if self.header else []
        self.headers = written + [""] * (max(len(row.cells) for row in piece.children) - len(written))
        self.keys = [each if plain(each) else f"Column {n}" for n, each in enumerate(self.headers, 1)]
        """What the MC calls each column."""
        self.told = [told.get(plain(key), "") for key in self.keys]
        self.name_at = self._name_column()

    def _name_column(self) -> list[int]:
        """Returns the names' column, with any for surnames. Failing a header, it is the first with words."""
        if NAME in self.told:
            return [at for at, told in enumerate(self.told) if told == NAME]
        free = [at for at, told in enumerate(self.told) if not told and plain(self.headers[at]) != "id"]
        worded = [
            at for at in free if any(re.search(r"[^\W\d]", "".join(r.cells[at:][:1])) for r in self.rows)
        ]
        named = name_column([self.headers[at] for at in worded])
        first = worded[named or 0] if worded else 0
        return [first, *(at for at in worded if at != first and plain(self.headers[at]) in _SURNAMES)]

    def _fields(self, row: Piece) -> list[Piece]:
        fields = []
        for at, (header, told, cell) in enumerate(zip(self.headers, self.told, row.cell_words, strict=False)):
            is_a_row_number = header.lower() in ("#", "no.", "nr.") and cell.text.isdecimal()
            if at in self.name_at or told == SKIP or is_a_row_number or not cell.text.strip("-–— "):
                continue
            if told == "note" and header:
                cell = cell._replace(text=f"{header}: {cell.text}")
            fields.append(field_piece(told.capitalize() or header or "Note", cell))
        return fields

    def _as_a_pair(self, row: Piece) -> Piece:
        label, value = row.cell_words[:2] if len(row.cells) > 1 else (row.cell_words[0], Words(""))
        if set(map(plain, _filled(row))) <= _OVER_PAIRS:
            return replace(row, form="line", cells=())
        field = field_piece(label.title, value)
        field.number, field.children, field.is_private = row.number, row.children, row.is_private
        return field

    def _as_a_name(self, row: Piece) -> Piece:
        name = " ".join(" ".join(cell for at, cell in enumerate(row.cells) if at in self.name_at).split())
        name = re.sub("^~~(.+)~~$", r"\1", name)
        return replace(row, source=name, children=[*self._fields(row), *row.children])

    def pieces(self) -> list[Piece]:
        """Returns the rows as pieces. One that only says "Locations" becomes a title over those after it."""
        if self.holds_pairs:
            return list(map(self._as_a_pair, self.rows))
        pieces: list[Piece] = []
        beneath = pieces
        for row in (*self.titles, *self.rows):
            filled, is_a_title = _filled(row), row in self.titles
            text = " ".join(filled)
            if (is_a_title or len(filled) == 1 < len(self.headers)) and vocabulary.kind_listed(text):
                pieces.append(replace(row, form="title", source=text, children=list(row.children)))
                beneath = pieces[-1].children
            elif is_a_title:
                beneath.append(replace(row, form="field", source=text))  # A field never names a thing.
            elif filled == self.headers:
                beneath.append(replace(row, form="line", cells=()))
            else:
                beneath.append(self._as_a_name(row))
        return pieces + (self.header.children if self.header else [])

"""Tables of things, from a spreadsheet or from Markdown."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing, Kind
from mc_console.transfer.prep.reading.lines import unlinked
from mc_console.transfer.prep.vocabulary import HEADING_WORDS, field_meant, plain
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal

Row = Sequence[Fact]
"""Its cells have no labels yet."""

_SEPARATORS = ",;\t|"
_ROWS_LOOKED_AT = 30
_LONGEST_TITLE = 100
_ANOTHER_NAME = {"player", "file", "nick", "user", "actor", "other", "last", "family", "faction", "image"}
_SOMEONE = ("npc", "character", "person", "who")
_SURNAME = ("last name", "surname", "family name", "lastname")


def _filled(row: Row) -> list[str]:
    return [cell.text for cell in row if cell.text]


def _mentions_a_name(header: str) -> bool:
    words = plain(header).split()
    return len(words) <= 4 and bool({"name", "names", "firstname", "fullname", "npcname"} & set(words))


def name_column(headers: Sequence[str]) -> int | None:
    """The column whose header mentions a name. The thing's own beats its player's, or its town's."""

    def remoteness(at: int) -> tuple[bool, bool, bool]:
        words = set(plain(headers[at]).split())
        is_a_place = any(vocabulary.kind_called(word) == "place" for word in words)
        return bool(words & _ANOTHER_NAME), is_a_place, len(words) > 1

    mentions = [at for at, header in enumerate(headers) if _mentions_a_name(header)]
    best = min(mentions, key=remoteness, default=None)
    is_another = best is not None and remoteness(best)[:2] != (False, False)
    if best is None or is_another:
        people = (at for at, each in enumerate(headers) if plain(each) in _SOMEONE)
        return next(people, best)
    return best


def first_column(headers: Sequence[str], rows: Sequence[Row]) -> int:
    """The first that holds more than a numbering."""
    for at, header in enumerate(headers):
        texts = [row[at].text for row in rows if at < len(row) and row[at].text]
        if any(re.search(r"[^\W\d]", text) for text in texts) and not (header and plain(header) == "id"):
            return at
    return 0


def kind_of_column(header: str) -> Kind | None:
    return vocabulary.kind_called(re.sub(r"\bnames?\b", "", plain(header)))


def stated_kind(facts: Sequence[Fact]) -> Kind | None:
    """The kind that a Type field names. `type/npc` and `Monster (beast)` name one too."""
    values = [fact.text for fact in facts if field_meant(fact.label) == "kind"]
    parts = (part for value in values for part in re.split(r"[/(,:]", value)[:2])
    return next(filter(None, map(vocabulary.kind_called, parts)), None)


def _is_a_row_number(cell: Fact) -> bool:
    return cell.label.lower() in ("#", "no.", "nr.") and cell.text.isdecimal()


def things_in(headers: Sequence[str], rows: Sequence[Row], kind: Kind | None) -> Iterator[FoundThing]:
    """A row with no name is a note. `kind` is what the table's surroundings say that it lists."""
    named = name_column(headers)
    is_used = named is not None and any(row[named].text for row in rows if named < len(row))
    at = named if named is not None and is_used else first_column(headers, rows)
    kind = kind_of_column(headers[at]) or kind
    if kind is None and {plain(header) for header in headers} & vocabulary.OF_AN_ITEM:
        kind = "note"
    surname = next((n for n, header in enumerate(headers) if plain(header) in _SURNAME and n != at), None)
    for row in rows:
        cells = [
            cell._replace(label=header)
            for header, cell in zip_longest(headers, [*row, *[Fact("", "")] * len(headers)], fillvalue="")
            if isinstance(cell, Fact) and isinstance(header, str)
        ]
        filled = _filled(row)
        if not plain("".join(filled)) or [plain(text) for text in filled] == [
            plain(each) for each in headers if each
        ]:
            continue
        if len(filled) == 1 and len(headers) > 1 and (listed := vocabulary.kind_listed(filled[0])):
            kind = listed
            continue
        name = cells[at].link or re.sub("^~~(.+)~~$", r"\1", cells[at].text)
        name = f"{name} {cells[surname].text}".strip() if surname is not None else name
        facts = [cell for n, cell in enumerate(cells) if n not in (at, surname) and cell.text.strip("-–— ")]
        facts = [fact for fact in facts if not _is_a_row_number(fact)]
        stated = stated_kind(facts)
        own = (stated if stated != "note" or not kind else None) or kind
        if not re.search(r"[^\W\d]", name) or plain(name) in ("total", "totals"):
            text = "; ".join(str(cell) for cell in cells if cell.text)
            yield FoundThing(name="", kind="note", facts=[Fact("", text)])
            continue
        if own == "clue":
            name, aside = naming.without_aside(name)
            facts += [Fact("Note", aside)] if aside else []
        if len(name) > limits.NAME or (own == "clue" and not naming.is_name(name)):
            facts.insert(0, Fact("Description" if own == "clue" else "", name))
            name = naming.shortened(name if own == "clue" else naming.parted(name)[0])
        elif cells[at].link and cells[at].link != cells[at].text:
            facts.append(Fact("", cells[at].text))
        yield FoundThing(name=name, kind=own or "person", facts=facts, guessed=own is None)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")


def _separator(text: str) -> str:
    """The one that gives most rows the same number of cells. `csv.Sniffer` is misled by a title."""

    def evenness(separator: str) -> tuple[int, int]:
        try:
            rows = list(islice(filter(None, _rows(text, separator)), _ROWS_LOOKED_AT))
        except csv.Error:
            return 0, 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        headed = any(len(row) > 1 and any(map(_mentions_a_name, row)) for row in rows[:3])
        times, width = max(((times, width) for width, times in widths.items()), default=(0, 0))
        return times + headed * len(rows), width

    return max(_SEPARATORS, key=evenness)


def _header_row(rows: Sequence[Row]) -> int | None:
    """Whatever stands above it is a title. None where the first row is already someone."""

    def labels(row: Row) -> int:
        return sum(
            _mentions_a_name(t) or set(plain(t).split() or ["?"]) <= HEADING_WORDS for t in _filled(row)
        )

    top = rows[:_ROWS_LOOKED_AT]
    widest = max(len(_filled(row)) for row in top)
    wide = [at for at, row in enumerate(top) if len(_filled(row)) >= min(widest, 2)]
    for at in wide[:4]:
        texts = _filled(top[at])
        if name_column(texts) is not None and (at == wide[0] or labels(top[at]) * 2 >= len(texts)):
            return at
    first = next(at for at in wide if len(_filled(top[at])) * 2 >= widest)
    texts = _filled(top[first])
    is_data = widest == 1 or any(len(text) > 40 or text.isdecimal() for text in texts)
    return None if is_data and not labels(top[first]) else first


def _is_on_its_side(rows: Sequence[Row]) -> bool:
    """Whether each thing has a column, with the labels down the first."""
    labels = [row[0].text for row in rows[1:]]
    known = sum(
        plain(label) in vocabulary.FIELDS or plain(label) in vocabulary.OF_A_PERSON for label in labels
    )
    names = _filled(rows[0][1:])
    return known > 1 and known * 2 > len(labels) and bool(names) and all(map(naming.is_name, names))


def read_spreadsheet(text: str, title: str) -> list[FoundThing]:
    text = re.sub(r"\Asep=.\n", "", text)
    try:
        written = [row for row in _rows(text, _separator(text)) if any(row)]
    except csv.Error as error:
        raise Refusal(f"its cells cannot be told apart ({error}). Look for a quote left open.") from error
    # Counted before they are read, which takes far longer. Empty ones are a spreadsheet's padding.
    if len(written) > limits.PREP_ROWS or sum(map(bool, chain(*written))) > limits.PREP_CELLS:
        most = f"{limits.PREP_ROWS:,} rows and {limits.PREP_CELLS:,} filled cells"
        raise Refusal(f"it is past the limit of {most}. Import it in parts.")
    every = [[unlinked("", cell) for cell in row] for row in written]
    if not (rows := [row for row in every if _filled(row)]):
        return []
    if _is_on_its_side(rows):
        rows = [list(column) for column in zip_longest(*rows, fillvalue=Fact("", ""))]
    at = _header_row(rows)
    headers = [""] * max(map(len, rows)) if at is None else [cell.text for cell in rows[at]]
    above = [" ".join(_filled(row)) for row in rows[: at or 0]]
    hints = (vocabulary.kind_listed(each) or vocabulary.kind_called(each) for each in (*above, title))
    kind = next((hint for hint in hints if hint and hint != "note"), None)
    prose = [Fact("", each) for each in above if len(each) > _LONGEST_TITLE]
    notes = [FoundThing(name=title, kind="note", facts=prose)] if prose else []
    return [*things_in(headers, rows[0 if at is None else at + 1 :], kind), *notes]

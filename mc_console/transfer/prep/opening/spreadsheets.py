"""Reading the rows of a CSV file, and of each sheet of a workbook."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.opening import hiding, tables, web_pages
from mc_console.transfer.prep.opening.pieces import Piece
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean_lines

_SEPARATORS = ",;\t|"
_ROWS_LOOKED_AT = 30
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]{0,100}?\br="([A-Z]{1,3})(\d{1,7})"[^<>]{0,100}(?<!/)>')
_MOST_CELLS_SPANNED = 5_000_000


def _too_large() -> Refusal:
    most = f"{limits.PREP_ROWS:,} rows and {limits.PREP_CELLS:,} filled cells"
    return Refusal(f"it is past the limit of {most}. Import it in parts.")


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")


def _separator(text: str) -> str:
    """Finds the one that gives most rows the same number of cells. `csv.Sniffer` is misled by a title."""

    def evenness(separator: str) -> tuple[bool, int, int]:
        try:
            rows = [row for row in islice(_rows(text, separator), _ROWS_LOOKED_AT) if len(row) > 1]
        except csv.Error:
            return False, 0, 0
        has_headers = any(tables.name_column(row) is not None for row in rows[:3])
        width, times = next(iter(Counter(map(len, rows)).most_common(1)), (0, 0))
        return has_headers, times, width

    return max(_SEPARATORS, key=evenness)


def csv_rows(text: str) -> list[list[str]]:
    text = re.sub(r"\Asep=.\n", "", text)
    try:
        return list(_rows(text, _separator(text)))
    except csv.Error as error:
        raise Refusal(f"its cells cannot be told apart ({error}). Look for a quote left open.") from error


def check_extent(archive: zipfile.ZipFile) -> None:
    """Refuses a sheet with a stray cell far away, since every empty cell up to that one would take memory."""
    for name in archive.namelist():
        cells = list(
            islice(
                _FILLED_CELL.finditer(archive.read(name) if name.endswith(".xml") else b""),
                limits.PREP_CELLS + 1,
            )
        )
        if len(cells) > limits.PREP_CELLS:
            raise _too_large()
        letters = max((cell[1] for cell in cells), key=lambda each: (len(each), each), default=b"")
        columns = sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))
        rows = max((int(cell[2]) for cell in cells), default=0)
        if rows * columns > _MOST_CELLS_SPANNED:
            raise Refusal(
                f"it has cells as far out as column {letters.decode()} and row {rows}. Clear those."
            )


def count_comments(archive: zipfile.ZipFile) -> int:
    """Counts the comments on cells, which the library does not read."""
    names = (name for name in archive.namelist() if name.startswith(("xl/comments", "content.xml")))
    return sum(len(re.findall(rb"<(?:comment|office:annotation)[ >]", archive.read(name))) for name in names)


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def workbook_rows(data: bytes) -> dict[str, list[list[str]]]:
    """Returns the rows of each sheet, by the sheet's name."""
    from python_calamine import CalamineError, load_workbook  # Few imports need it.

    try:
        book = load_workbook(io.BytesIO(data))
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names}
    except CalamineError as error:
        raise Refusal(f"it is no workbook that can be read ({error}). Save it as CSV.") from error
    if sum(sheet.height * sheet.width for sheet in sheets.values()) > _MOST_CELLS_SPANNED:
        raise _too_large()
    return {
        name: [[_as_text(cell) for cell in row] for row in sheet.to_python() if row.count("") < len(row)]
        for name, sheet in sheets.items()
    }


def check_size(rows: Sequence[Sequence[str]]) -> None:
    """Counts only what is filled in, since a spreadsheet pads its rows."""
    filled = [row for row in rows if any(row)]
    if len(filled) > limits.PREP_ROWS or len(list(filter(None, chain(*filled)))) > limits.PREP_CELLS:
        raise _too_large()


def _upright(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """Turns a sheet that gives each thing a column, with the labels down the side, to give each a row."""
    labels = [row[0] for row in rows[1:_ROWS_LOOKED_AT]]
    known = list(filter(vocabulary.is_a_field, labels))
    is_on_its_side = len(known) > max(len(labels) / 2, 1) and all(
        map(naming.is_name, filter(None, rows[0][1:]))
    )
    return list(zip_longest(*rows, fillvalue="")) if is_on_its_side else rows


def as_table(rows: Sequence[Sequence[str]]) -> list[Piece]:
    """Returns one table, or nothing if the sheet is empty."""
    table = Piece("table", is_markdown=False)
    for cells in _upright([row for row in rows if any(map(str.strip, row))]):
        row = Piece("row", cells=[_hidden_fenced(cell) for cell in cells], is_markdown=False)
        hiding.set_apart(row)
        table.children.append(row)
    return [table] if table.children else []


def _hidden_fenced(cell: str) -> str:
    cell = hiding.FENCES.sub("", clean_lines(cell)) if cell else ""
    if not re.search(r"[<%|>\[]", cell):
        return cell
    return web_pages.without_tags(hiding.fence_marked(hiding.fence_html(cell)))

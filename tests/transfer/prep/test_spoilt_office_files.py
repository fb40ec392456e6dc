"""A Word file, a workbook, a web page or a zip that is spoilt anywhere is imported or cleanly refused."""

import io
import random
import re
import zipfile

import pytest

from tests.rounds import rounds
from tests.table.generated import attempt

_OFFICE = "http://schemas.openxmlformats.org"
_RELATED = f"{_OFFICE}/officeDocument/2006/relationships"
_SHEETS = f'xmlns="{_OFFICE}/spreadsheetml/2006/main"'
SCRAPS = ["", "<", "&", "&#0;", "-1", "0", "9" * 12, "x", "\u202e", "<a>", "</a>", '"', "<!--", "A0", "ZZZZ9"]


def _leading_to(kind, target):
    relation = f'<Relationship Id="r1" Type="{_RELATED}/{kind}" Target="{target}"/>'
    return f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">{relation}</Relationships>'


def _paragraph(text, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def _sheet_row(number, *texts):
    pairs = zip("AB", texts, strict=True)
    cells = (f'<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>' for column, text in pairs)
    return f'<row r="{number}">{"".join(cells)}</row>'


_CELL = f'<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>{_paragraph("Armor: 1")}</w:tc>'
_BODY = f"{_paragraph('NPCs', 'Heading1')}{_paragraph('Oss', 'Heading2')}<w:tbl><w:tr>{_CELL}</w:tr></w:tbl>"
_PAGE = (
    '<h1>NPCs</h1><h2>Oss</h2><ol start="2"><li><b>Impulse:</b> to rule</li></ol><p hidden="1">A spy.</p>'
    '<table><tr><th colspan="2">Armor</th></tr><tr><td rowspan="1">1</td></tr></table>'
)
FILES = {
    "npcs.docx": {
        "_rels/.rels": _leading_to("officeDocument", "word/document.xml"),
        "word/document.xml": f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main">'
        f"<w:body>{_BODY}</w:body></w:document>",
    },
    "npcs.xlsx": {
        "_rels/.rels": _leading_to("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": _leading_to("worksheet", "worksheets/sheet1.xml"),
        "xl/workbook.xml": f'<workbook {_SHEETS} xmlns:r="{_RELATED}">'
        '<sheets><sheet name="NPCs" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/worksheets/sheet1.xml": f'<worksheet {_SHEETS}><dimension ref="A1:B2"/><sheetData>'
        f"{_sheet_row(1, 'Name', 'Armor')}{_sheet_row(2, 'Oss', '1')}</sheetData></worksheet>",
    },
    "npcs.zip": {"NPCs.html": _PAGE, "Places.csv": "Name,Description\nJetty,wet\n"},
    "npcs.html": {"": _PAGE},
}


def packed(parts):
    if "" in parts:
        return parts[""].encode()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def spoilt(chance, parts):
    """The file with one byte changed, or with one tag, value or text of its markup swapped."""
    if chance.random() < 0.25:
        data = bytearray(packed(parts))
        data[chance.randrange(len(data))] = chance.randrange(256)
        return bytes(data)
    name = chance.choice([*parts, list(parts)[-1]])
    pattern = chance.choice([r"<[^<>]*>|\n", r'(?<==")[^"]*|,', r"(?<=>)[^<>]*|\w+$"])
    found = chance.choice(list(re.finditer(pattern, text := parts[name])))
    return packed(parts | {name: text[: found.start()] + chance.choice(SCRAPS) + text[found.end() :]})


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_it_is_imported_or_refused(table, tmp_path, name):
    chance, path = random.Random(1), tmp_path / name
    path.write_bytes(packed(FILES[name]))
    table.enter(f'import "{path}"')
    assert "Oss" in table.world.state.names
    for _ in range(rounds(25)):
        path.write_bytes(spoilt(chance, FILES[name]))
        attempt(table, f'import "{path}"')

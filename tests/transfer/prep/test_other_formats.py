"""Word files, workbooks, web pages and zips. Each is the least that its format allows."""

import zipfile

import pytest

from mc_rules.core import limits
from tests.support import check, refused
from tests.transfer.prep.reading import by_kind, read

OFFICE = "http://schemas.openxmlformats.org"
RELATIONS = f"{OFFICE}/officeDocument/2006/relationships"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"
SHEETS = {
    "Cast": [["Our game"], ["Name", "Armor"], ["Hob", 1]],
    "Locations": [["Name", "Description"], ["Mill", "burnt out"]],
    "Calendar": [["Date", "Event"], ["Monday", "The fair"]],
}


@pytest.fixture
def zipped(tmp_path, file):
    def write(name, members):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, text in members.items():
                archive.writestr(path, text)
        return name

    return write


def each(template, values):
    return "".join(template.format(value, number) for number, value in enumerate(values, 1))


def xlsx(sheets):
    def cell(value):
        return f"<c><v>{value}</v></c>" if value == 1 else f'<c t="inlineStr"><is><t>{value}</t></is></c>'

    def relations(text):
        return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{text}</Relationships>'

    listed = each('<sheet name="{0}" sheetId="{1}" r:id="r{1}"/>', sheets)
    members = {
        "_rels/.rels": relations(
            f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
        ),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations(
            each(
                f'<Relationship Id="r{{1}}" Type="{RELATIONS}/worksheet" Target="worksheets/{{1}}.xml"/>',
                sheets,
            )
        ),
    }
    for number, rows in enumerate(sheets.values(), 1):
        body = each("<row>{}</row>", ("".join(map(cell, row)) for row in rows))
        members[f"xl/worksheets/{number}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
    return members


def ods(sheets):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = ""
    for name, rows in sheets.items():
        written = each("<table:table-row>{}</table:table-row>", (each(cell, row) for row in rows))
        body += f'<table:table table:name="{name}">{written}</table:table>'
    spaces = each(f' xmlns:{{0}}="{OPEN_DOCUMENT}:{{0}}:1.0"', ("office", "table", "text"))
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content{spaces}>{body}</office:document-content>",
    }


@pytest.mark.parametrize(("name", "members"), [("book.xlsx", xlsx(SHEETS)), ("book.ods", ods(SHEETS))])
def test_every_sheet_of_a_workbook_is_read(table, zipped, name, members):
    assert by_kind(zipped(name, members)) == {"person": ["Hob"], "place": ["Mill"]}
    check(table, f"import {name}\n#= Hob armor=1 notes=[]\n#kept Our game\n#kept The fair")


def test_a_word_file_keeps_its_hidden_text_hidden(table, zipped):
    body = """
        <w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Clues</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r><w:t>Bent nail</w:t></w:r></w:p>
        <w:p><w:r><w:t>Long and rusty.</w:t></w:r>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>From the coffin.</w:t></w:r></w:p>"""
    space = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main"'
    members = {
        "word/document.xml": f"<w:document {space}><w:body>{body}</w:body></w:document>",
        "word/header1.xml": f"<w:hdr {space}><w:t>Draft</w:t></w:hdr>",
    }
    check(table, f"""import {zipped("notes.docx", members)}
        #+ Left out: 1 page header or footer
        reveal nail
        #sees Long and rusty
        #hidden coffin
        #kept From the coffin""")  # fmt: skip


def test_a_word_files_title_names_its_front(table, zipped):
    styled = [
        ("Title", "The Long Drought"), ("Heading1", "Cast"), ("Heading2", "Hob"), ("Heading2", "Ida"),
        ("Heading1", "If they do nothing"), ("List Number", "The well fails"),
        ("List Number", "The herd dies"), ("List Number", "The town burns"),
    ]  # fmt: skip
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{words}</w:t></w:r></w:p>'
        for style, words in styled
    )
    space = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main"'
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/></w:style>'
        for name in ("Title", "List Number")
    )
    members = {
        "word/document.xml": f"<w:document {space}><w:body>{body}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {space}>{styles}</w:styles>",
    }
    check(table, f"import {zipped('dry.docx', members)}\n#+ New fronts: The Long Drought")


def test_a_web_page_is_read_without_its_head(file):
    page = "<head><title>Shop</title></head><h1>Cast</h1><dl><dt>Hob</dt><dd>a miller &amp; a thief</dd></dl>"
    (hob,) = read(file("notes.html", page)).things
    assert (hob.name, [fact.text for fact in hob.facts]) == ("Hob", ["a miller & a thief"])


def test_a_zip_lists_what_it_leaves_out(zipped):
    members = {
        "NPCs/Hob.md": "A miller.",
        "Templates/NPC.md": "Name:",
        "map.pdf": "",
        "a.png": "",
        "b.JPG": "",
    }
    found = read(zipped("vault.zip", members))
    assert [thing.name for thing in found.things] == ["Hob"]
    assert found.left_out == [
        "2 files that are pictures",
        "Templates/NPC.md, a template",
        "map.pdf, which must first be saved as Word (.docx), Markdown or plain text",
    ]


def test_a_zip_is_held_to_the_limit_by_what_it_unpacks_to(table, zipped):
    halves = dict.fromkeys(("one.md", "two.md"), "word\n" * (limits.PREP_BYTES // 9))
    assert "2,000,000 bytes of text" in refused(table, f"import {zipped('small.zip', halves)}")


def test_an_embedded_picture_does_not_count_toward_the_limit(file):
    found = read(file("cast.md", f"- Hob ![](data:image/png;base64,{'A' * limits.PREP_BYTES})"))
    assert ([thing.name for thing in found.things], found.left_out) == (["Hob"], ["1 picture"])

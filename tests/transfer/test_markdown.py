from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mc_console.line.tokens import quote
from mc_console.transfer import markdown
from mc_console.transfer.exporting import export
from tests.support import play

rendered = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
NAMES = [
    "*Star*",
    "[a](b)",
    "<b>Bo</b>",
    "=SUM(A1)",
    "# One",
    "1. Two",
    "`x`",
    "a|b",
    "~~no~~",
    "&amp;",
    "a\\b",
    "---",
]


def html(text):
    return escape(text, quote=False).replace('"', "&quot;")


@given(st.text(alphabet="a1 .)\\`*_[]()<>|~&#!$=+-;:", min_size=1, max_size=10).map(str.strip).filter(bool))
def test_any_text_stays_text(text):
    assert rendered(markdown.text(text)) == f"<p>{html(text)}</p>\n"
    assert rendered(markdown.heading(2, text)) == f"<h2>{html(text)}</h2>\n"
    assert rendered(markdown.bullets([text])) == f"<ul>\n<li>{html(text)}</li>\n</ul>\n"


def test_ordinary_prose_is_left_readable():
    assert (
        markdown.text("Ama (bonepicker): +1 cool, well-fed. Go!")
        == "Ama (bonepicker): +1 cool, well-fed. Go!"
    )


@pytest.mark.parametrize("name", NAMES)
def test_names_come_through_every_export_as_text(table, name):
    written = quote(name, always=True)
    play(
        table,
        [f"rename {written}", f"pc {written} bonepicker stats=1", f"{written} danger 9", f"share {name}"],
    )
    play(table, [f"secret {name}", "npc Oss", f"oss set cast={written}"])
    recap, sheets, prep = (rendered(export(table, each)) for each in ("transcript", "sheets", "prep"))
    assert f"<p>With {html(name)}.</p>\n<p>{html(name)} goes" in rendered(export(table, "recap"))
    assert f"<h3>{html(name)}</h3>" in recap
    assert f"<p>{html(name)}</p>" in recap
    assert f"<h1>{html(name)}: characters</h1>\n<h2>{html(name)}</h2>" in sheets
    assert f"<li><strong>Cast:</strong> {html(name)}</li>" in prep


@pytest.mark.parametrize(
    "url", ["https://example.org/_a_/b_c#d", "http://example.org/~x?a=1&b=*2", "https://example.org/A_(b)"]
)
def test_a_web_address_stays_whole(url):
    link = f'<a href="{html(url)}">{html(url)}</a>'
    assert rendered(markdown.text(f"*See* ({url}), or {url}.")) == f"<p>*See* ({link}), or {link}.</p>\n"


def test_an_address_with_no_scheme_is_left_as_typed():
    assert markdown.text("www.example.org/salt_road#map") == "www.example.org/salt_road#map"

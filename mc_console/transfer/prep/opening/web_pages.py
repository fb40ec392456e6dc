"""Turning HTML, and Word files by way of it, into the Markdown that the reader knows."""

import io
import re
import zipfile

from bs4 import BeautifulSoup

from mc_console.transfer.prep.opening import hiding
from mc_rules.core.refusals import Refusal

_NOT_CONTENT = re.compile(
    r"<(head|script|style|svg|template|noscript)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
_HIDDEN_RUN = re.compile(rb"<w:rPr>((?:(?!</w:rPr>).){0,2000}?<w:vanish(?: w:val=\"(?:1|true|on)\")? ?/>)")
_WORD_STYLES = """
r.HiddenText => span.secret
p[style-name='Title'] => h1.title:fresh
p[style-name='List Bullet'] => ul > li:fresh
p[style-name='List Number'] => ol > li:fresh
comment-reference => sup
"""


def as_markdown(html: str) -> str:
    """Converts HTML whose hidden parts are fenced already."""
    from markdownify import MarkdownConverter  # Few imports need it, and no export does.

    page = BeautifulSoup(html, "html.parser")
    for cell in page.find_all(["td", "th"]):
        for text in cell.find_all(string=re.compile(r"\|")):
            text.replace_with(re.sub(r"(?<!\\)\|", r"\\|", hiding.fence_marked(str(text))))
        for picture in cell.find_all("img"):
            picture.decompose()
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        table_infer_header=True,
        escape_asterisks=False,
        escape_underscores=False,
    )
    return converter.convert_soup(page)


def without_tags(cell: str) -> str:
    """Returns the words of a cell that a web app has exported as HTML. Any other cell stays as it is."""
    if not re.search(r"</[a-z]\w*>|<br ?/?>", cell):
        return cell
    lines = BeautifulSoup(re.sub(r"</(p|li|div|h\d)>|<br ?/?>", "\n", cell), "html.parser").get_text()
    return lines.replace("\xa0", " ").strip()


def page_as_markdown(html: str) -> str:
    return as_markdown(hiding.fence_html(_NOT_CONTENT.sub("", html)))


def word_as_html(archive: zipfile.ZipFile) -> str:
    """Converts a Word file. Mammoth would show hidden text like any other, so that is given a style first."""
    import mammoth  # type: ignore[import-untyped]  # It is slow to load, and few imports need it.

    marked = io.BytesIO()
    with zipfile.ZipFile(marked, "w") as copy:
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                text = _HIDDEN_RUN.sub(rb'<w:rPr><w:rStyle w:val="HiddenText"/>\1', archive.read(name))
                copy.writestr(name, text)
    no_data = mammoth.images.img_element(lambda image: {"src": ""})
    try:
        html = mammoth.convert_to_html(marked, style_map=_WORD_STYLES, convert_image=no_data).value
    except (ValueError, TypeError, AttributeError, LookupError, OSError) as error:
        # Mammoth has no error of its own for markup that it does not expect.
        raise Refusal("it is damaged. Save it again.") from error
    page = BeautifulSoup(html, "html.parser")
    if page.select("h1.title"):  # Word's title stands above Heading 1.
        for heading in page.select(":is(h1, h2, h3, h4, h5):not(.title)"):
            heading.name = f"h{int(heading.name[1]) + 1}"
    # Mammoth lists the margin's comments at the end. Each goes back to where it was made, hidden.
    for mark in page.select("sup:has(> a[id^=comment-ref-])"):
        title = page.find("dt", id=str(mark.select("a")[0]["href"]).lstrip("#"))
        if title and (comment := title.find_next_sibling("dd")):
            mark.name, mark.attrs = "span", {"class": "secret"}
            mark.string = comment.extract().get_text(" ").rstrip(" ↑")
            title.decompose()
    return str(page)

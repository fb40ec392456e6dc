"""Reading a Markdown or text file: its front matter, its HTML, and what a note app leaves in it."""

import re
from collections import Counter
from collections.abc import Iterator

import yaml

from mc_console.transfer.prep import vocabulary
from mc_console.transfer.prep.opening import hiding, web_pages
from mc_console.transfer.prep.opening.outline import outline
from mc_console.transfer.prep.opening.pieces import Piece, field_piece, read_words
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal

NOT_IMPORTED = "<!-- not imported -->"
"""At the end of a line this leaves the line out. Alone under a heading, it leaves out the section."""
IN_PLAY = "In play"
"""The label under which an export tells how things stand at the table, which no import changes."""

LeftOut = Counter[tuple[str, str]]
"""How many of each sort of thing were left out, by what one is called and what several are."""
PICTURE = ("picture", "pictures")
CODE = ("piece of plugin or template code", "pieces of plugin or template code")
SETTING = ("setting of a note app", "settings of a note app")

_ONLY_TO_READ = re.compile(
    rf"^(#+) [^\n]*\n+{NOT_IMPORTED}\n.*?(?=^(?!\1#)#+ |\Z)"
    rf"|^[^\n]*{NOT_IMPORTED}$|^(?:- )?\*\*{IN_PLAY}:\*\*[^\n]*\n?",
    re.DOTALL | re.MULTILINE,
)
_FRONT_MATTER = re.compile(
    rf"\s*---[ \t]*\n(.{{0,{limits.PREP_LINE}}}?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL
)
IMAGE = r"\.(?:png|jpe?g|gif|webp|svg|avif|bmp)"
_PICTURE = re.compile(
    rf"!\[\[[^\[\]\n]{{1,300}}?{IMAGE}(?:[|#\\][^\[\]\n]{{0,100}})?\]\]|<img\b[^<>]{{0,2000}}>"
    r"|^\[[^\[\]\n]{1,80}\]: *<?data:[^\n]*"
    r"|(?<!\\)!\[(?P<caption>[^\[\]\n]{0,1000})\](?:\((?:[^()\n]|\([^()\n]*\)){0,2000}\)|\[[^\[\]\n]{0,80}\])",
    re.IGNORECASE | re.MULTILINE,
)
_CODE = re.compile(
    r"^[ >]*```+ ?(?:dataview\w*|query|tasks|button|meta-bind[\w-]*|leaflet|base)\b.*?(?:```+|\Z)"
    r"|(?<!\\)<%.{0,2000}?%>|\{%.{0,500}?%\}"
    r"|(?<!\\)`(?:\$?= ?[^`\s]|dice:|(?:INPUT|VIEW|BUTTON)\[)[^`\n]{0,500}`"
    r"|<(style|script)\b.*?(?:</\1>|\Z)",
    re.DOTALL | re.MULTILINE,
)
_SETTING = re.compile(r"(?<!\S)\^[\w-]+[ \t]*$|^[ \t]*(?:collapsed|id):: \S+\n?", re.MULTILINE)
_TAKEN_OUT = (
    (CODE, _CODE, ("`", "<", "{%")),
    (PICTURE, _PICTURE, ("![", "<", "data:")),
    (SETTING, _SETTING, ("^", "::")),
)
"""Each pattern comes with marks of which any match has one, since those are far quicker to look for."""
_DATA = re.compile(r"^```+ ?(?!ad-|md\b|markdown|te?xt\b)\w[^\n`]*\n(.*?)^```+", re.DOTALL | re.MULTILINE)
_HTML_BLOCK = re.compile(r"(?<!\\)<(table|[ou]l|h[1-6])\b[^<>]*>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_EMPTY = ("", "null", "Null", "NULL", "~")


def _in_one_line(value: object) -> str:
    """Writes a nested value out. Its keys describe an attack or the like, and never the file's subject."""
    if isinstance(value, dict):
        pairs = ((key, _in_one_line(each)) for key, each in value.items())
        return "; ".join(f"{key}: {text}" for key, text in pairs if text)
    if isinstance(value, list):  # A [[link]] with no quotes is a list in a list.
        return ", ".join(filter(None, map(_in_one_line, value)))
    return "" if value in _EMPTY else str(value).strip()


def _properties(data: dict[str, object], left_out: LeftOut) -> Iterator[Piece]:
    for key, value in data.items():
        if vocabulary.plain(key) in vocabulary.SETTINGS:
            left_out[SETTING] += 1
            continue
        for each in value if isinstance(value, list) else [value]:
            if text := _in_one_line(each):
                told, hidden = hiding.split(hiding.fence_marked(hiding.fence_html(text)))
                piece = field_piece(key, read_words(told, is_markdown=False))
                piece.children = [Piece("secret", each, is_markdown=False) for each in hidden]
                yield piece


def _front_matter(source: str, left_out: LeftOut) -> tuple[list[Piece], str]:
    """Returns the properties and the rest of the file.

    What is no YAML stays in the text, to be read there.
    """
    found = _FRONT_MATTER.match(source)
    # An anchor and its aliases can make a small file unfold into a vast one.
    if found is None or ("*" in found[1] and re.search(r"(?<![^\s\[{,])&[^\s,]+\s", found[1])):
        return [], source
    try:
        data = yaml.load(found[1], yaml.BaseLoader)
    except yaml.YAMLError:
        data = None
    if not isinstance(data, dict):
        return [], f"{found[1]}\n\n{source[found.end() :]}"
    return list(_properties(data, left_out)), source[found.end() :]


def _caption(picture: re.Match[str]) -> str:
    """Keeps a caption of several words, as a note."""
    caption = picture["caption"] or ""
    return hiding.fenced(f"Picture: {caption}") if len(caption.split()) > 2 else ""


def read_body(source: str, left_out: LeftOut) -> list[Piece]:
    """Cuts Markdown into pieces, and counts in `left_out` whatever is taken out on purpose."""
    for what, pattern, telltales in _TAKEN_OUT:
        if any(each in source for each in telltales):
            source, times = pattern.subn(_caption if what == PICTURE else "", source)
            left_out[what] += times
    source = hiding.fence_html(_DATA.sub(lambda block: hiding.fenced(block[1]), source))
    source = _HTML_BLOCK.sub(lambda block: f"\n\n{web_pages.as_markdown(block[0])}\n\n", source)
    if max(map(len, source.split("\n"))) > limits.PREP_LINE:
        raise Refusal(f"one of its lines is past the limit of {limits.PREP_LINE:,} characters.")
    return outline(hiding.fence_marked(source))


def read(source: str, left_out: LeftOut) -> tuple[list[Piece], list[Piece]]:
    """Returns the pieces of a file's front matter, and those of its text."""
    if NOT_IMPORTED in source or IN_PLAY in source:
        source = _ONLY_TO_READ.sub("", source)
    properties, source = _front_matter(source, left_out)
    return properties, read_body(source, left_out)

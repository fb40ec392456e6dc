"""The headings and lists of a file that was typed with no Markdown."""

import re

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.reading import countdowns
from mc_console.transfer.prep.reading.lines import Node

OF_A_FRONT, OF_A_LIST, IN_A_LIST = 7, 8, 9
"""The levels of a line that stands in for a heading: below all the real ones."""
_LONGEST = 6
_BULLET = re.compile(r"^([ \t]*)[•◦▪●○■](?![ ●○]*$) *", re.MULTILINE)
_BARE_BOX = re.compile(r"^([ \t]*)(?=(?:\[[ xX]\]|[☐☑☒]) )", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n.*?\n---", re.DOTALL)
_UNDER_A_LABEL = re.compile(
    r"""^([\w*][^:\n]{0,40}:\**) *\n((?:[ \t]*(?!\d+[.)] )[\w"“].*[^:\n]$\n?)+)""", re.MULTILINE
)
_FIELDS = {*vocabulary.FIELDS, *vocabulary.OF_A_PERSON}
_HOURS = re.compile(r"(?:^\d\d?(?::00|[-–]\d\d?)\W.*\n?){2,}", re.MULTILINE)


def with_bullets(source: str) -> str:
    """Gives Markdown's bullets to a word processor's, to tick boxes, to hours, and to the lines of a list."""
    start = found.end() if (found := _FRONT_MATTER.match(source)) else 0
    body = _BARE_BOX.sub(r"\1- ", _BULLET.sub(r"\1- ", source[start:]))
    return source[:start] + _UNDER_A_LABEL.sub(_as_a_list, _HOURS.sub(lambda run: _bulleted(run[0]), body))


def _bulleted(lines: str) -> str:
    return "".join(re.sub(r"^\s*", r"\g<0>- ", line) + "\n" for line in lines.splitlines()) + "\n"


def _as_a_list(found: re.Match[str]) -> str:
    """A line that starts in lower case carries on a sentence, and one with a field's label is that field."""
    label, lines = found[1], [line.strip() for line in found[2].splitlines()]
    is_a_list = vocabulary.kind_listed(label) or countdowns.is_called_one(label.strip("*_:"))
    is_prose = any(line[0].islower() or vocabulary.plain(line.split(":")[0]) in _FIELDS for line in lines)
    return f"{label}\n{_bulleted(found[2])}" if is_a_list and not is_prose else found[0]


def is_a_heading(node: Node, following: Node) -> bool:
    """A line that is all bold, all capitals, or only the title of a list."""
    if node.form != "line":
        return False
    if node.is_all_bold and (naming.with_direction(node.text)[0] or naming.after_a_scene_number(node.text)):
        return True
    if node.is_marked or node.link:
        return bool(node.label) and not (node.rest or node.has_colon or node.link)
    if len(node.text.split()) > _LONGEST or re.search(r"[.!,]$|\d\D+\d|^#", node.text):
        return False
    if node.has_colon:
        is_a_front = node.text.isupper() and naming.with_kind(node.text)[0] == "front"
        return is_a_front or bool(naming.after_a_scene_number(node.text))
    is_over_a_list = following.form == "item" or vocabulary.kind_listed(node.text)
    return bool(is_over_a_list and not naming.is_name(node.text) and node.text[-1].isalpha()) or (
        node.text.isupper() and len(node.text) > 3
    )


def level_of(node: Node, above: list[tuple[int, Node]]) -> int:
    """A list that opens with such a heading holds the ones after it, as People holds a name and its text."""
    if naming.with_kind(node.text)[0] == "front":
        return OF_A_FRONT
    lists = (each for level, each in above if level == OF_A_LIST and vocabulary.kind_listed(each.text))
    is_held = any(not each.children or each.children[0].form == "heading" for each in lists)
    return IN_A_LIST if is_held and not vocabulary.kind_listed(node.text) else OF_A_LIST

"""Markdown as one tree, in which a heading, a bold line and a bullet can each hold what follows them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.front_matter import front_matter_plugin

from mc_console.transfer.prep.found import Fact
from mc_console.transfer.prep.reading import countdowns, plain_text
from mc_console.transfer.prep.reading.lines import Node, lines_of, unlinked, wikilink
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean

NOT_IMPORTED = "<!-- not imported -->"
"""At the end of a line this leaves the line out. Alone under a heading, it leaves out the section."""
IN_PLAY = "In play"
"""The label under which an export tells how things stand at the table, which no import changes."""

_SKIP = "This section is not imported."
_LABEL = plain_text.IN_A_LIST + 1
"""The level of a label that holds what follows it."""
_PROGRAMS = re.compile(r"dataview|query|tasks|button|meta-bind|leaflet|base$")
_TEMPLATE_CODE = re.compile(r"(?<!\\)<%.{0,2000}?%>|\{%.{0,500}?%\}|(?<!\\)%%", re.DOTALL)
_PIPE_IN_LINK = re.compile(r"(\[\[[^\[\]|\n]{1,300}?)(?<!\\)\|(?=[^\[\]\n]{0,300}\]\])")
_CALLOUT = re.compile(r"^((?: {0,3}>)+ *)\[!([^\]\n|]*)[^\]\n]*\][+-]? *(.*)", re.MULTILINE)
_PASTED_PICTURE = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")
_BOX = re.compile(r"\[([ xX✓/-]?)\](?: +|$)|([☐☑☒✅○●]) *")
_DEEPEST_VALUE = 4


class Outline(NamedTuple):
    properties: list[Fact]
    """The front matter."""
    nodes: list[Node]


@cache
def _parser() -> MarkdownIt:
    # People indent prose under a heading, and write Markdown inside HTML, so neither is a block of its own.
    parser = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "reference"])
    parser.inline.ruler.before("link", "wikilink", wikilink)
    return parser.use(front_matter_plugin)


def _properties(label: str, value: Any, depth: int = 0) -> Iterator[Fact]:
    if depth > _DEEPEST_VALUE:
        return
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _properties(str(key), each, depth + 1)
    elif isinstance(value, list):
        for each in value:  # An unquoted [[link]] is a list in a list.
            yield from _properties(label, each, depth + 1)
    elif value and (fact := unlinked(label, value)).text:
        yield fact


def _front_matter(source: str) -> tuple[list[Fact], list[Node]]:
    """Every value is read as text. What is no YAML is read as Markdown, so that nothing is lost."""
    try:
        # An alias can make a small file unfold into a vast one.
        is_plain = not any(
            isinstance(event, yaml.AliasEvent) for event in yaml.parse(source, yaml.BaseLoader)
        )
        data = yaml.load(source, yaml.BaseLoader) if is_plain else None
    except (yaml.YAMLError, RecursionError):
        data = None
    if isinstance(data, dict):
        return list(_properties("", data)), []
    nodes = _inner(source)
    return [n.fact for n in nodes if n.has_colon and n.rest], [
        n for n in nodes if not (n.has_colon and n.rest)
    ]


def _inner(source: str) -> list[Node]:
    return _nested(SyntaxTreeNode(_parser().parse(f"\n{source}")))


def _lines(block: SyntaxTreeNode) -> list[Node]:
    return [node for child in block.children if child.token for node in lines_of(child.token)]


def _paragraph(block: SyntaxTreeNode) -> list[Node]:
    """A line that only carries on the sentence before it is joined to that."""
    nodes: list[Node] = []
    for node in _lines(block):
        last = nodes[-1] if nodes else None
        is_wrapped = last and not node.label and len(last.text) > (30 if node.text[0].islower() else 65)
        if last and is_wrapped and node.text[0] != "#" and (last.rest or not last.label):
            last.text, last.rest = f"{last.text} {node.text}", f"{last.rest} {node.text}"
        else:
            nodes.append(node)
    return nodes


def _is_prose(item: SyntaxTreeNode) -> bool:
    """Whether an item is one value in several paragraphs."""
    return all(child.type == "paragraph" for child in item.children) and not any(
        node.is_marked for child in item.children[1:] for node in _lines(child)
    )


def _item(block: SyntaxTreeNode) -> Iterator[Node]:
    ticked = None
    opening = block.children[0] if block.children else None
    inline = opening.children[0].token if opening and opening.type == "paragraph" else None
    if inline and (box := _BOX.match(inline.content)):
        ticked = (box[1] or box[2] or " ") in "xX✓☑☒✅●"
        inline.children = _parser().parseInline(inline.content[box.end() :])[0].children
    parts = [node for child in block.children for _, node in _blocks(child)]
    if parts and parts[0].form == "line":
        first, *first.children = parts
        first.form, first.ticked = "item", ticked
        if first.has_colon and first.rest and len(block.children) == len(parts) > 1 and _is_prose(block):
            first.rest, first.children = "\n".join([first.rest, *(part.text for part in parts[1:])]), []
            first.text = f"{first.label}: {first.rest}"
        yield first
    elif parts and parts[0].form == "heading":  # An outliner makes every heading a bullet.
        parts[0].children = parts[1:]
        yield parts[0]
    else:
        yield from [Node("item", ticked=ticked, children=parts)] if ticked is not None else parts


def _cell(block: SyntaxTreeNode) -> Node:
    first, *more = _lines(block) or [Node("line")]
    first.text = "; ".join(each.text for each in (first, *more))
    return first


def _blocks(block: SyntaxTreeNode) -> Iterator[tuple[int, Node]]:
    """Each node with its level as a heading, or 0."""
    if block.type == "heading" and len(lines := _lines(block)) == 1:
        lines[0].form = "heading"
        yield int(block.tag[1]), lines[0]
    elif block.type in ("heading", "paragraph"):
        yield from ((0, node) for node in _paragraph(block))
    elif block.type in ("bullet_list", "ordered_list"):
        yield from ((0, node) for item in block.children for node in _item(item))
    elif block.type == "table":
        rows = [[_cell(cell) for cell in row.children] for part in block.children for row in part.children]
        yield 0, Node("table", rows=rows)
    elif block.type == "blockquote":
        yield from ((0, node) for node in _nested(block))
    elif block.type == "fence" and not _PROGRAMS.match(block.info.strip()):
        yield from ((0, node) for node in _inner(re.sub("```|~~~", "", block.content)))


def _nested(parent: SyntaxTreeNode) -> list[Node]:
    blocks = [each for block in parent.children for each in _blocks(block)]
    top = Node("heading")
    open_ = [(0, top)]
    for (level, node), (_, following) in zip(blocks, [*blocks[1:], (0, top)], strict=False):
        is_alone = node.form == "line" and node.label and not node.rest
        if plain_text.is_a_heading(node, following) and (
            node.is_marked or node.is_all_bold or following is not top
        ):
            level, node.form = plain_text.level_of(node, open_), "heading"
        # A label holds the list or the table that follows it, and no more.
        if open_[-1][0] == _LABEL and (node.form == "line" and open_[-1][1].children):
            open_.pop()
        if not level and node.form == "line" and node.label:
            takes_prose = is_alone and node.has_colon and following.form == "line" and not following.label
            takes_a_list = is_alone or not node.has_colon or countdowns.is_called_one(node.label)
            if takes_prose or (following.form in ("item", "table") and takes_a_list):
                level = _LABEL
            elif open_[-1][0] == _LABEL:
                open_.pop()
        while level and open_[-1][0] >= level:
            open_.pop()
        open_[-1][1].children.append(node)
        if level:
            open_.append((level, node))
    return top.children


def _wanted(nodes: list[Node]) -> list[Node]:
    kept = [node for node in nodes if not (node.children and node.children[0].text == _SKIP)]
    kept = [node for node in kept if not (node.label == IN_PLAY and node.is_marked and node.has_colon)]
    for node in kept:
        node.children = _wanted(node.children)
    return kept


def _callout(found: re.Match[str]) -> str:
    """Its title, or else its type, becomes a heading within the quote."""
    return f"{found[1]}###### {found[3] or found[2].capitalize()}"


def outline(source: str) -> Outline:
    source = _PASTED_PICTURE.sub("", source)
    if max(map(len, source.split("\n"))) > limits.PREP_LINE:
        raise Refusal(f"one of its lines is past the limit of {limits.PREP_LINE:,} characters.")
    source = re.sub(r"[^\t\n]+", lambda run: clean(run[0]), source)
    source = _TEMPLATE_CODE.sub("", source).replace(f"\n{NOT_IMPORTED}\n", f"\n{_SKIP}\n\n").lstrip()
    source = "\n".join(line for line in source.split("\n") if not line.endswith(NOT_IMPORTED))
    source = plain_text.with_bullets(_CALLOUT.sub(_callout, _PIPE_IN_LINK.sub(r"\1\\|", source)))
    tree = SyntaxTreeNode(_parser().parse(source))
    head = tree.children[0] if tree.children else None
    is_there = head is not None and head.type == "front_matter"
    properties, stray = _front_matter(head.content.replace("\\|", "|")) if head and is_there else ([], [])
    return Outline(properties, _wanted([*stray, *_nested(tree)]))

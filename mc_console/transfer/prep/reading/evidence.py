"""What kind of thing a heading or a file is about, going by what stands beneath it."""

import re
from collections.abc import Iterator, Sequence

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, Kind
from mc_console.transfer.prep.reading import tables
from mc_console.transfer.prep.reading.lines import Node
from mc_console.transfer.prep.vocabulary import field_meant, plain

_PRONOUN = re.compile(r"\b(he|she|his|her|him)\b", re.IGNORECASE)
_PAIR_HEADERS = {
    "field",
    "key",
    "attribute",
    "property",
    "stat",
    "trait",
    "value",
    "detail",
    "details",
    "info",
}


def is_tags(node: Node) -> bool:
    return node.form == "line" and all(re.fullmatch(r"#[^\s#]+", word) for word in node.text.split() or [""])


def pairs(table: Node) -> list[Fact]:
    """The fields in a table of labels and values, such as an infobox. Empty for any other table."""
    rows = [row[:2] for row in table.rows if len(row) > 1 and not any(cell.text for cell in row[2:])]
    if len(rows) < len(table.rows):
        return []
    header = {plain(cell.text) for cell in rows[0]} - {""}
    labels = [plain(row[0].text) for row in rows[1:]]
    known = sum(set(label.split()) <= vocabulary.HEADING_WORDS for label in labels)
    if not header <= _PAIR_HEADERS and known * 2 <= len(labels):
        return []
    rows = rows[1:] if header <= _PAIR_HEADERS or header <= vocabulary.HEADING_WORDS else rows
    return [Fact(label.text.rstrip(":"), value.text, value.link) for label, value in rows if value.text]


def own_fields(nodes: Sequence[Node]) -> Iterator[Fact]:
    """The fields and the headings that belong to whatever holds `nodes`, and not to a thing within it."""
    for node in nodes:
        title = node.label if node.has_colon else node.text
        if node.form == "table":
            yield from pairs(node)
        elif is_tags(node):
            yield Fact("Tagged", node.text)
        elif node.has_colon and node.rest:
            if node.form != "heading":
                yield node.fact
                yield from own_fields([child for child in node.children if child.form == "line"])
        elif node.children and not naming.is_name(naming.parted(title)[0]):
            yield Fact(title, "")
            if not vocabulary.kind_listed(title) and not naming.is_of_a_session(title):
                yield from own_fields(node.children)


def stated(facts: Sequence[Fact]) -> Kind | None:
    """By a Type field, or else by a tag. A tag such as `location/harbor` says only where someone is."""
    tags = [tag for f in facts if field_meant(f.label) == "tags" for tag in re.split(r"[\s,]+", f.text)]
    whole = [vocabulary.kind_called(re.sub(r"^#?(type|category|kind)/", "", tag, flags=re.I)) for tag in tags]
    parts = [vocabulary.kind_called(part) for tag in tags for part in tag.split("/")]
    by_tag = (
        kind for kinds in (whole, parts) for kind in ("person", "front", "place", "clue") if kind in kinds
    )
    if "note" in whole and any(plain(tag) in ("session", "sessions", "pc", "player") for tag in tags):
        return "note"
    tagged = next((kind for each in by_tag for kind in (*whole, *parts) if kind == each), None)
    return tables.stated_kind(facts) or tagged or ("note" if "note" in whole else None)


def by_fields(facts: Sequence[Fact]) -> Kind | None:
    labels = {plain(fact.label) for fact in facts}
    personal = labels & vocabulary.OF_A_PERSON
    if labels & {"dangers", "threats", "bystanders", "minions"} and labels & {"hook", "countdown", "stakes"}:
        return "front"
    if personal - {"impending doom", "age"} or any(field_meant(f.label) == "kind" and f.text for f in facts):
        return "place" if labels & vocabulary.OF_A_PLACE and not personal else "person"
    if labels & vocabulary.OF_A_PLACE:
        return "place"
    return "front" if labels & vocabulary.OF_A_FRONT else None


def by_prose(name: str, nodes: Sequence[Node]) -> Kind | None:
    """The weakest evidence: a proper name, over text that reads like a place's or a person's."""
    if not naming.is_proper(name):
        return None
    prose = " ".join(node.text for node in nodes if node.form != "heading")[:300]
    first = name.split()[0]
    introduces = re.match(rf"(An? |{re.escape(first)}\b)", prose) or _PRONOUN.search(prose)
    return naming.kind_by_name(name) or ("person" if introduces and first != "The" else None)

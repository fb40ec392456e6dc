"""Whether a heading, a bullet or a line is a thing, and if so, of what kind and under what name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing, Kind
from mc_console.transfer.prep.reading import countdowns, evidence, tables
from mc_console.transfer.prep.reading.lines import Node
from mc_console.transfer.prep.vocabulary import field_meant, plain

ON_THE_MAP = "Place on the map"
_OF_A_MOVE = {"when it is made", "stat to roll", "on 10", "on 7 9", "on a miss"}
_ONLY_FIELDS = ("group", "faction", "secret", "case", "area", "region", "lead")
_NEIGHBOURS = 50


@dataclass(frozen=True)
class Within:
    """Where in a file a node stands."""

    owner: FoundThing
    """Whose text it is, unless it is a thing itself."""
    listing: Kind | None = None
    """What the heading above says is listed here."""
    label: str = ""
    """The heading above, which labels the text."""
    shared: tuple[Fact, ...] = ()
    """What is true of every thing here, such as its front."""
    may_guess: bool = True


class Recognised(NamedTuple):
    kind: Kind
    name: str
    rest: str = ""
    """The words after the name."""
    guessed: bool = False
    direction: str = ""
    """Its place on the threat map."""


def gives_a_name(node: Node) -> bool:
    return node.has_colon and bool(node.rest) and field_meant(node.label) == "name"


def _name_of(node: Node) -> tuple[Kind | None, str, str]:
    """The kind that it states, the name that it would have, and the words after the name."""
    if gives_a_name(node):
        return None, *naming.parted(node.rest)
    kind, text = naming.with_kind(node.title)
    if node.is_marked and not kind:
        name, more = (node.label, "") if node.link == node.label else naming.parted(node.label.rstrip("."))
        rest = node.rest.lstrip(" :,.–—-")
        rest = rest[1:-1] if rest[:1] + rest[-1:] == "()" else rest
        return None, name, ". ".join(filter(None, (more, rest)))
    name, rest = naming.parted(text)
    is_an_office = name.startswith("The ") and rest and rest == node.link  # The Precentor - [[Ulla]]
    return (kind, rest, name) if is_an_office else (kind, name, rest)


def _has_a_dash(node: Node, name: str) -> bool:
    return len(name.split()) <= 3 and bool(re.match(rf"{re.escape(name)} [-–—]+ ", node.text))


def are_a_roster(nodes: Sequence[Node]) -> bool:
    """Whether these are each a name and a few words, or runs of fields that each begin with a name."""
    names = [
        name for node in nodes if naming.is_proper(name := _name_of(node)[1]) and _has_a_dash(node, name)
    ]
    are_listed = len(names) > 2 and len(names) * 2 > len(nodes) and any(" " in name for name in names)
    return are_listed or len({node.rest for node in nodes if gives_a_name(node)}) > 1


def holds_several(node: Node) -> bool:
    """Whether it is only a heading over people, such as Harbor Watch."""

    def is_someone(child: Node) -> bool:
        if child.form == "table":
            return tables.name_column([cell.text for cell in child.rows[0]]) is not None
        name = _name_of(child)[1]
        is_named = naming.is_name(name) if name == child.link else naming.is_proper(name)
        return is_named and (child.form != "line" or child.is_marked)

    named = [child for child in node.children if is_someone(child)]
    is_plain = any(child.form == "table" or child.link or child.children for child in named)
    is_a_group = naming.kind_by_name(node.title) == "place" or plain(node.title) in vocabulary.GROUPS
    return len(named) * 2 > len(node.children) and (len(named) > 1 or is_plain or is_a_group)


class Recognising:
    """One node, among those `beside` it. `last` is the latest thing that was found."""

    def __init__(self, node: Node, within: Within, beside: Sequence[Node], last: FoundThing | None) -> None:
        self.node, self.within, self.beside, self.last = node, within, beside, last
        self.stated, self.name, self.rest = _name_of(node)
        self.fields = list(evidence.own_fields(node.children))
        self.labels = {plain(fact.label) for fact in self.fields}

    def thing(self) -> Recognised | None:
        node, listing = self.node, self.within.listing
        if node.form == "heading" and (found := self._move() or self._by_its_name_field()):
            return found
        if found := self._on_the_map() or self._of_a_scene():
            return found
        if self.stated and (node.form == "heading" or self._is_introduced()):
            return self._as_stated(self.stated)
        if vocabulary.kind_listed(node.title) or listing == "note":
            return None
        if listing == "clue":
            return self._clue()
        if countdowns.is_called_one(node.title):
            return None
        return self._in_a_list(listing) if listing else self._by_itself()

    def _move(self) -> Recognised | None:
        is_one = plain(self.within.label) == "custom moves" and _OF_A_MOVE & self.labels
        return Recognised("move", self.node.text) if is_one else None

    def _on_the_map(self) -> Recognised | None:
        """`North: The Ash Riders` is a threat, unless it is one of the ways out of a place."""
        node, listing = self.node, self.within.listing
        direction, text = naming.with_direction(node.text)
        is_listed = listing == "person" or (listing == "place" and node.form != "line")
        is_free = node.form == "heading" or "map" in plain(self.within.label).split()
        owner = self.within.owner
        is_the_next = owner.kind == "person" and any(fact.label == ON_THE_MAP for fact in owner.facts)
        if not (direction and (is_listed or is_the_next or (is_free and owner.kind in ("note", "front")))):
            return None
        name, rest = naming.parted(text)
        kind = listing if listing and is_listed else naming.kind_by_name(name)
        return Recognised(kind or "person", name, rest, kind is None, direction)

    def _of_a_scene(self) -> Recognised | None:
        """`Scene 1: The Old Mill` is a place, and `Scene 2: Ambush at dawn` is only a title."""
        name, rest = naming.parted(naming.after_a_scene_number(self.node.text))
        if "at" in plain(name).split() or not naming.is_proper(name):
            return None
        # Where one scene is named for its place, the others are likely to be.
        titles = (naming.parted(naming.after_a_scene_number(n.text))[0] for n in self.beside[:_NEIGHBOURS])
        is_a_place = self.within.listing == "place" or naming.kind_by_name(name) == "place"
        is_likely = name.startswith("The ") and "place" in map(naming.kind_by_name, titles)
        return Recognised("place", name, rest, not is_a_place) if is_a_place or is_likely else None

    def _by_its_name_field(self) -> Recognised | None:
        """A heading such as Threat 1 has its name in a field. One that repeats the heading spells it out."""
        text, within = self.node.text, self.within
        given = [child.rest for child in self.node.children if gives_a_name(child)]
        if len(given) != 1 or within.listing == "note" or (given[0] != text and naming.is_name(self.name)):
            return None
        kind = within.listing or vocabulary.kind_called(text) or evidence.stated(self.fields)
        if kind is None and within.owner.kind == "note":
            kind = evidence.by_fields(self.fields) or "person"
        if kind is None or kind == "note":
            return None
        return Recognised(kind, text) if given[0] == text else Recognised(kind, *naming.parted(given[0]))

    def _is_introduced(self) -> bool:
        """`Monster: The Eel` makes a thing, where `Location: the mill` under a person is only a field."""
        label, owner = plain(self.node.label), self.within.owner.kind
        if owner in ("note", "front"):
            return label not in _ONLY_FIELDS and not self.stated == owner == "front"
        return label in ("clue", "npc")

    def _as_stated(self, kind: Kind) -> Recognised | None:
        if naming.is_name(self.name):
            return Recognised(kind, self.name, self.rest)
        if kind == "clue" or (self.node.form == "heading" and self.name.startswith("The ")):
            return Recognised(kind, naming.shortened(self.name), naming.with_kind(self.node.text)[1])
        return None

    def _clue(self) -> Recognised | None:
        """A clue is often just a sentence, and is then named by its first words."""
        node, named = self.node, Recognised("clue", self.name, self.rest)
        if node.form == "heading":
            are_clues = [c.form == "item" and plain(c.label) not in vocabulary.FIELDS for c in node.children]
            holds_clues = not self.rest and len(are_clues) > 1 and all(are_clues)
            return named if naming.is_name(self.name) and not holds_clues else None
        is_a_remark = (
            node.form == "line" and not node.is_marked and any(n.form != "line" for n in self.beside)
        )
        if not node.text or is_a_remark or (node.has_colon and naming.is_of_a_session(node.label)):
            return None
        is_named = node.has_colon or (node.is_marked and not node.rest[:1].isalpha()) or " - " in node.text
        if naming.is_name(self.name) and (is_named or not self.rest):
            return named
        return Recognised("clue", naming.shortened(node.text), node.text)

    def _in_a_list(self, listing: Kind) -> Recognised | None:
        """It is one of the list, unless it is a remark or a heading over several."""
        node, name, rest = self.node, self.name, self.rest
        opening = naming.opening_name(node.text) if node.form != "heading" else ""
        if opening and (not naming.is_name(name) or name.startswith(f"{opening}. ")):
            name, rest = opening, node.text.removeprefix(f"{opening}. ")
        if vocabulary.kind_listed(naming.parted(node.title)[0]):
            return None
        if not naming.is_name(name):  # The Family can be a danger, where The Monster is only a heading.
            is_a_title = (
                name.startswith("The ") and len(name.split()) <= 3 and not vocabulary.kind_called(name)
            )
            is_one = is_a_title and bool(node.children) and node.form != "line" and not node.has_colon
        elif node.form == "line":
            is_its_kind = naming.kind_by_name(name) == listing and len(name.split()) <= 3 and name[-1] != "."
            is_one = node.is_marked or naming.is_proper(name) or is_its_kind or _has_a_dash(node, name)
        else:
            is_one = (
                listing != "person" or evidence.by_fields(self.fields) == "person" or not holds_several(node)
            )
        stated = tables.stated_kind(self.fields)
        is_as_listed = stated in (None, "note") or plain(self.within.label) in ("dangers", "threats")
        return Recognised(listing if is_as_listed or not stated else stated, name, rest) if is_one else None

    def _by_itself(self) -> Recognised | None:
        """With no list around it, a heading needs some evidence beneath it."""
        node = self.node
        if not (naming.is_name(self.name) and (node.form == "heading" or (node.children and node.is_marked))):
            return None
        stated = evidence.stated(self.fields)
        kind = stated or self._guess()
        return Recognised(kind, self.name, self.rest, stated is None) if kind and kind != "note" else None

    def _guess(self) -> Kind | None:
        node, name, owner = self.node, self.name, self.within.owner.kind
        meant = {field_meant(fact.label) for fact in self.fields if fact.text}
        if owner in ("person", "clue") and not meant & {"impulse", "role"}:
            return None
        kind = evidence.by_fields(self.fields)
        if kind == "front" and owner != "note":
            return "person" if naming.is_proper(name) else None
        if kind == "person" and self.labels & vocabulary.OF_A_PERSON <= {"motivation"}:
            return naming.kind_by_name(name) or kind
        if (
            kind
            or not self.within.may_guess
            or countdowns.are_boxes(node.children)
            or not naming.is_proper(name)
        ):
            return kind
        if kind := evidence.by_prose(name, node.children):
            return kind
        if holds_several(node) or any(vocabulary.kind_listed(each.text) for each in node.children):
            return None
        last = self.last.name if self.last and self.last.kind == "person" else None
        follows_someone = last and any(last in each.text for each in self.beside[:_NEIGHBOURS])
        is_someone = meant & {"at", "description"} or (follows_someone and not name.startswith("The "))
        return "person" if is_someone else None

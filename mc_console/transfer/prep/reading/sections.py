"""Going through an outline, and deciding for each part whether it is a thing, a list of things or text."""

from collections.abc import Sequence
from dataclasses import replace

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing, Kind
from mc_console.transfer.prep.reading import countdowns, evidence, tables
from mc_console.transfer.prep.reading.lines import Node
from mc_console.transfer.prep.reading.recognising import (
    ON_THE_MAP,
    Recognised,
    Recognising,
    Within,
    gives_a_name,
    holds_several,
)
from mc_console.transfer.prep.vocabulary import field_meant, plain

_ONLY_TEXT_FOR_A_PERSON = {
    "secrets",
    "secret",
    "allies",
    "enemies",
    "contacts",
    "rumors",
    "rumours",
    "groups",
}
_OF_THE_LAST = ("at", "front")
"""After a name on a line of its own, `Location: the mill` says where they are, and begins no new thing."""


def _only_names(node: Node) -> list[str]:
    """The names in a line that only lists them. Two might be a name and a title."""
    names = naming.several(node.text.rstrip(".")) if node.form == "line" and not node.has_colon else []
    return (
        names
        if len(names) > 2 and all(naming.is_proper(n) and naming.parted(n)[0] == n for n in names)
        else []
    )


class Sections:
    def __init__(self) -> None:
        self.things: list[FoundThing] = []

    def add(self, name: str, kind: Kind, within: Within, guessed: bool = False) -> Within:
        """Adds a thing, and returns where whatever is beneath it stands."""
        shared = [fact for fact in within.shared if fact.label != "About" or kind == "clue"]
        self.things.append(thing := FoundThing(name=name, kind=kind, facts=shared, guessed=guessed))
        label = {"front": "Front", "place": "At", "person": "About"}.get(kind)
        passed = [fact for fact in within.shared if fact.label in ("Front", "At") and fact.label != label]
        return Within(thing, shared=(*passed, *([Fact(label, name, name)] if label else [])), may_guess=False)

    def read(self, nodes: Sequence[Node], within: Within) -> None:
        around = within
        for node in nodes:
            made = len(self.things)
            if node.form == "table":
                self._table(node, within)
            elif evidence.is_tags(node):
                within.owner.facts.append(Fact("Tagged", node.text))
            elif around is not within and field_meant(node.label) in _OF_THE_LAST and node.rest:
                self._text(node, around)
            elif within.listing in ("person", "place") and (names := _only_names(node)):
                self.read([Node("item", name) for name in names], within)
            elif self._thing(node, within, nodes):
                # A name on a line of its own is followed by its text, with nothing to show the nesting.
                is_flat = (node.form == "line" or gives_a_name(node)) and self.things[made].kind in (
                    "person",
                    "place",
                )
                around = Within(self.things[made], may_guess=False) if is_flat and within.listing else within
            elif not self._part(node, within):
                around = within if node.form == "heading" else around
                self._text(node, around)
        if within.owner.kind != "note" and not within.label and not within.listing:
            self._bare_countdown(nodes, within.owner)

    def _bare_countdown(self, nodes: Sequence[Node], owner: FoundThing) -> None:
        """Tick boxes straight under a name were taken for text, and are its countdown."""
        boxes = [node for node in nodes if node.ticked is not None and not node.children]
        if countdowns.are_boxes(boxes) and not owner.countdowns:
            owner.facts = [fact for fact in owner.facts if fact not in [box.fact for box in boxes]]
            owner.countdowns.append(countdowns.read(Node("heading", children=boxes))[0])

    def _thing(self, node: Node, within: Within, beside: Sequence[Node]) -> bool:
        """Reads a node as a thing, if it is one."""
        last = self.things[-1] if self.things else None
        if (found := Recognising(node, within, beside, last).thing()) is None:
            return False
        told, aside = naming.without_aside(node.text)
        if found.kind == "clue" and aside and not any(map(gives_a_name, node.children)):
            cut = len(node.text) - len(told)
            bare = replace(node, text=told, rest=node.rest[:-cut].strip())
            found = Recognising(bare, within, beside, last).thing() or Recognised(
                "clue", naming.shortened(told), told
            )
        else:
            aside = ""
        inside = self.add(found.name, found.kind, within, found.guessed)
        inside.owner.facts += [Fact("Note", aside)] if aside else []
        inside.owner.facts += [Fact("Description", found.rest)] if found.rest else []
        inside.owner.facts += [Fact(ON_THE_MAP, found.direction)] if found.direction else []
        self.read(node.children, replace(inside, may_guess=found.kind == "front"))
        return True

    def _part(self, node: Node, within: Within) -> bool:
        """Reads a node as a countdown or a list of things, if it is either."""
        owner, title = within.owner, node.title
        if countdowns.is_one(node) and (owner.kind != "note" or countdowns.is_called_one(title)):
            countdown, others = countdowns.read(node)
            owner.countdowns.append(countdown)
            self.read(others, replace(within, label=countdown.name, listing="note"))
            return True
        listing = vocabulary.kind_listed(node.label if node.has_colon else naming.parted(title)[0])
        listing = listing or (vocabulary.kind_listed(title) if node.form == "heading" else None)
        is_personal = plain(node.label or title) in _ONLY_TEXT_FOR_A_PERSON or listing == "place"
        if listing is None or (owner.kind in ("person", "clue") and is_personal):
            return False
        inside = replace(within, listing=listing, label=naming.trimmed(node.label or title))
        if node.has_colon and node.rest and node.form != "heading":
            named = [Node("item", each) for each in naming.several(node.rest.rstrip("."))]
            are_names = all(naming.is_proper(naming.parted(each.text)[0]) for each in named)
            are_clues = plain(node.label) == "clues" and ";" in node.rest
            if owner.kind in ("person", "clue") or listing == "note" or not (are_names or are_clues):
                return False
            self.read(named, inside)
        self.read(node.children, inside)
        return True

    def _text(self, node: Node, within: Within) -> None:
        """Keeps a node as its owner's text. A heading becomes the label of what is beneath it."""
        owner, title = within.owner, naming.trimmed(node.title)
        if node.form == "heading" and node.children and plain(within.label) == "player characters":
            self.read(node.children, self.add(node.text, "note", Within(owner)))
            return
        is_a_label = (node.label and not node.rest) or plain(node.text) in vocabulary.FIELDS
        if node.form == "heading" or (node.children and is_a_label):
            listing = None if naming.is_of_a_session(title) else within.listing
            inside = replace(within, label=title, listing=listing)
            if listing in ("person", "place", "clue"):
                if not naming.is_name(title) and not holds_several(node):
                    inside = replace(inside, listing=None, may_guess=False)
                elif naming.kind_by_name(title) == "place" and naming.is_name(title):
                    inside = replace(self.add(title, "place", within, guessed=True), listing=listing)
                else:
                    inside = replace(inside, shared=(*within.shared, Fact("Listed under", title)))
            if node.has_colon and node.rest:
                owner.facts.append(node.fact)
                inside = replace(inside, label=node.label)
            elif not node.children and naming.is_name(title):
                owner.facts.append(Fact(within.label, title))
            self.read(node.children, replace(inside, may_guess=inside.may_guess and naming.is_name(title)))
            return
        fact = node.fact
        is_field = fact.label and not (within.listing == "note" or field_meant(within.label) == "stakes")
        if fact.text and (is_field or not within.label):
            owner.facts.append(fact)
        elif fact.text:
            owner.facts.append(Fact(within.label, node.text, node.link))
        self.read(node.children, replace(within, listing=within.listing and "note", may_guess=False))

    def _table(self, table: Node, within: Within) -> None:
        owner, listing = within.owner, within.listing
        headers = [cell.text for cell in table.rows[0]]
        rows = [[Fact("", cell.text, cell.link) for cell in row] for row in table.rows[1:]]
        column = tables.kind_of_column(headers[tables.first_column(headers, rows)])
        is_named = tables.name_column(headers) is not None or column not in (None, "note")
        is_open = listing is None and is_named and (owner.kind != "person" or column == "clue")
        if (facts := evidence.pairs(table)) and not (listing and is_named):
            owner.facts += facts
        elif listing != "note" and (listing or is_open):
            for thing in tables.things_in(headers, rows, listing):
                if thing.kind == "note":
                    owner.facts += [Fact(thing.name, str(fact)) for fact in thing.facts]
                else:
                    self.add(thing.name, thing.kind, within, thing.guessed).owner.facts += thing.facts
        else:
            for row in rows or [[Fact("", header) for header in headers]]:
                cells = [
                    cell._replace(label=h if rows else "") for h, cell in zip(headers, row, strict=False)
                ]
                if text := "; ".join(str(cell) for cell in cells if cell.text):
                    owner.facts.append(Fact(within.label, text))

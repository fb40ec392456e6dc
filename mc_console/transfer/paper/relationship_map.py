"""Lays out the map of relationships: the PCs down the middle, and the NPCs in boxes on either side.

Each line leaves its box beside its own words, so no label can ever lie on another. Lengths are in points.
"""

from collections.abc import Iterator, Sequence
from statistics import mean
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len

from mc_console.story.relationships import Web
from mc_console.view.common.bonds import Bond
from mc_console.view.common.rows import fit
from mc_rules.core.entities import Someone, Threat

WIDTH, _HEIGHT = 530, 560
BOX_WIDTH, HEAD, LINE = 140, 15, 9
PC_WIDTH, PC_HEIGHT = 76, 26
_MARGIN, _GAP, _PADDING = 22, 8, 3
_LETTERS, _NAME_LETTERS, _PC_LETTERS, _MOST_LINES, _MOST_NPC_ROWS = 36, 21, 11, 3, 6


class Label(NamedTuple):
    """What is between the NPC of a box and one other person."""

    other: Someone
    lines: list[str]
    is_a_link: bool
    """Whether the MC wrote any of it as a link. The rest comes from play."""

    @property
    def height(self) -> float:
        return len(self.lines) * LINE + _PADDING


class Box(NamedTuple):
    npc: Threat
    labels: list[Label]
    x: float = 0
    y: float = 0

    @property
    def name(self) -> str:
        return fit(self.npc.name, _NAME_LETTERS).rstrip()

    @property
    def height(self) -> float:
        return HEAD + _PADDING + sum(label.height for label in self.labels)

    @property
    def is_on_the_left(self) -> bool:
        return self.x < WIDTH / 2

    @property
    def rows(self) -> Iterator[tuple[float, Label]]:
        """Yields each label with the height of its top."""
        top = self.y + HEAD + _PADDING
        for label in self.labels:
            yield top, label
            top += label.height


class Node(NamedTuple):
    name: str
    x: float
    y: float


class Edge(NamedTuple):
    path: str
    """As SVG writes one."""
    is_a_link: bool


class Map(NamedTuple):
    height: float
    pcs: list[Node]
    boxes: list[Box]
    edges: list[Edge]


def _label(npc: Threat, other: Someone, bonds: Sequence[Bond]) -> Label:
    """A bond that runs from the other person is given in full, since its label alone would read backward."""
    own = dict.fromkeys(each.label for each in bonds if each.who == npc.id or each.is_mutual)
    theirs = [each.words for each in bonds if each.who != npc.id and not each.is_mutual]
    text = "; ".join([f"{other.name}: {', '.join(own)}", *theirs] if own else theirs)
    letters = _LETTERS * len(text) // cell_len(text)
    lines = wrap(text, letters, max_lines=_MOST_LINES, placeholder="…")
    return Label(other, lines, any(each.sort == "link" for each in bonds))


def _box(web: Web, npc: Threat) -> Box:
    labels = [_label(npc, pc, web.between(npc, pc)) for pc in web.pcs_of(npc)]
    others = [each for each in web.npcs if any(bond.who == npc.id for bond in web.between(npc, each))]
    for other in others[:_MOST_NPC_ROWS]:
        labels.append(_label(npc, other, [bond for bond in web.between(npc, other) if bond.who == npc.id]))
    return Box(npc, labels)


def _circles(web: Web) -> list[list[Threat]]:
    """Groups the NPCs who are bound to each other, however far on, so that they can share a side."""
    left, circles = list(web.npcs), []
    while left:
        circle = [left.pop(0)]
        for npc in circle:
            bound = [each for each in left if web.between(npc, each)]
            left = [each for each in left if not web.between(npc, each)]
            circle += bound
        circles.append(circle)
    return circles


def _height_of(boxes: Sequence[Box]) -> float:
    return sum(box.height + _GAP for box in boxes)


def _sides(web: Web) -> Iterator[tuple[list[Box], list[Box]]]:
    """Yields the two sides of each page. A circle stays on one side for as long as that has room."""
    sides: tuple[list[Box], list[Box]] = ([], [])
    for circle in _circles(web):
        side = min(sides, key=_height_of)
        for box in (_box(web, npc) for npc in circle):
            if _height_of([*side, box]) > _HEIGHT:
                side = min(sides, key=_height_of)
            if side and _height_of([*side, box]) > _HEIGHT:
                yield sides
                sides = ([], [])
                side = sides[0]
            side.append(box)
    if sides[0]:
        yield sides


def _placed(web: Web, side: list[Box], x: float, height: float) -> Iterator[Box]:
    """Spreads a side down the page, each box as near to its PCs as their order allows."""

    def middle(box: Box) -> float:
        places = [place for place, pc in enumerate(web.pcs) if web.between(box.npc, pc)]
        return mean(places) if places else len(web.pcs)

    spare = (height - _height_of(side)) / max(len(side), 1) + _GAP
    top = spare / 2
    for box in sorted(side, key=middle):
        yield box._replace(x=x, y=top)
        top += box.height + spare


def _inner_edge(box: Box) -> float:
    return box.x + BOX_WIDTH if box.is_on_the_left else box.x


def _across(x: float, y: float, to_x: float, to_y: float) -> str:
    middle = (x + to_x) / 2
    return f"M{x:.1f} {y:.1f}C{middle:.1f} {y:.1f} {middle:.1f} {to_y:.1f} {to_x:.1f} {to_y:.1f}"


def _to_another(box: Box, y: float, other: Box) -> str:
    """Two on the same side are joined in the outer margin, by a wider bow the farther apart they are."""
    to_y = other.y + HEAD / 2
    if box.is_on_the_left != other.is_on_the_left:
        return _across(_inner_edge(box), y, _inner_edge(other), to_y)
    bow = min(10 + abs(to_y - y) / 16, _MARGIN * 1.25)
    x = box.x if box.is_on_the_left else box.x + BOX_WIDTH
    out = x - bow if box.is_on_the_left else x + bow
    return f"M{x:.1f} {y:.1f}C{out:.1f} {y:.1f} {out:.1f} {to_y:.1f} {x:.1f} {to_y:.1f}"


def _edges(boxes: Sequence[Box], pcs: dict[int, Node]) -> Iterator[Edge]:
    by_id = {box.npc.id: box for box in boxes}
    for box in boxes:
        for top, label in box.rows:
            y = top + LINE / 2
            if pc := pcs.get(label.other.id):
                to_x = pc.x - PC_WIDTH / 2 if box.is_on_the_left else pc.x + PC_WIDTH / 2
                yield Edge(_across(_inner_edge(box), y, to_x, pc.y), label.is_a_link)
            elif other := by_id.get(label.other.id):
                yield Edge(_to_another(box, y, other), label.is_a_link)


def maps(web: Web) -> Iterator[Map]:
    """Yields a map for each page. Every one has all of the PCs."""
    for left, right in _sides(web):
        needed = max(_height_of(left), _height_of(right), len(web.pcs) * (PC_HEIGHT + _GAP))
        height = max(needed, min(needed * 2.5, _HEIGHT))
        pcs = {
            pc.id: Node(fit(pc.name, _PC_LETTERS).rstrip(), WIDTH / 2, (place + 0.5) * height / len(web.pcs))
            for place, pc in enumerate(web.pcs)
        }
        boxes = [
            *_placed(web, left, _MARGIN, height),
            *_placed(web, right, WIDTH - _MARGIN - BOX_WIDTH, height),
        ]
        yield Map(height, list(pcs.values()), boxes, list(_edges(boxes, pcs)))

"""The numbers that packs declare, as columns of the party pane.

Each keeps its place for every PC, even at 0.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len

from mc_console.fields.faces import face_of
from mc_console.fields.faces.base import Face, cut
from mc_console.fields.faces.counted import CountedFace
from mc_console.view.common.rows import Span, fit
from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.sheet import values

_WIDEST_TITLE = 10


class FieldColumn(NamedTuple):
    face: CountedFace[Any]
    title: str
    width: int


def _faces(world: World, who: Character) -> list[Face[Any]]:
    return [face for face in map(face_of, values.fields_of(world, who).values()) if face.is_in_party]


def _gauge(world: World, face: CountedFace[Any], who: Character) -> Span:
    field = face.field
    now = face.in_all(world, who)
    text = face.gauge(now, field.size(world, who))
    if face.is_spent(world, who):
        return Span(text, "warn")
    return Span(text, "dim" if now == field.start(world, who) else "")


def cell(world: World, column: FieldColumn, who: Character) -> Span:
    """Returns a PC's entry in a column. It is blank if their playbook has no such field."""
    has_it = column.face.field.id in values.fields_of(world, who)
    return _gauge(world, column.face, who) if has_it else Span("")


def fitting_in(world: World, party: Sequence[Character], room: int) -> list[FieldColumn]:
    """Returns a column for each number that any of the party has, for as many as fit in `room` cells."""
    faces = {face.field.id: face for who in party for face in _faces(world, who)}
    found = []
    for face in faces.values():
        if isinstance(face, CountedFace):
            column = FieldColumn(face, fit(face.field.name.lower(), _WIDEST_TITLE).rstrip(), 0)
            entries = [cell(world, column, who).text for who in party]
            width = max(map(cell_len, [column.title, *entries]))
            if width < room:
                found.append(column._replace(width=width))
                room -= width + 1
    return found


def notes(world: World, who: Character, columns: Sequence[FieldColumn] = ()) -> list[Span]:
    """Returns a note for each of a PC's fields that has no column, with what stands out first."""
    in_columns = [column.face.field.id for column in columns]
    found = []
    for face in _faces(world, who):
        if not isinstance(face, CountedFace):
            found += face.cells(world, who)
        elif face.field.id not in in_columns:
            gauge = _gauge(world, face, who)
            found.append(Span(f"{cut(face.field.name)} {gauge.text}", gauge.tone))
    return sorted(found, key=lambda span: (span.tone != "warn", span.tone == "dim"))

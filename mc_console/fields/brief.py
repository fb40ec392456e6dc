"""Fields in few words: cells for the party pane, and clauses for the recap."""

from collections.abc import Iterable, Iterator, Sequence

from mc_console.fields.faces import face_of
from mc_console.store.changes import FieldChange
from mc_console.view.common.events import dotted
from mc_console.view.common.retelling import Clause
from mc_console.view.common.rows import Action, Row, Span, row
from mc_rules.campaign import threats
from mc_rules.core.entities import Character
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.sheet import values
from mc_rules.sheet.field import Holder


def cells(world: World, who: Holder, seen: bool = False) -> list[Span]:
    """Returns the cells of someone's fields, with what stands out first.

    With `seen`, only the public ones.
    """
    found = []
    for face in map(face_of, values.fields_of(world, who).values()):
        if face.is_in_party and (face.field.is_public(world, who) or not seen):
            found += face.cells(world, who)
    return sorted(found, key=lambda span: (span.tone != "warn", span.tone == "dim"))


def pool_rows(world: World, action: Action | None = None, seen: bool = False) -> list[Row]:
    found = cells(world, world.campaign, seen)
    return [row(Span("The table  ", "dim"), *dotted(found), action=action, hang=2)] if found else []


def seen_threat_rows(world: World) -> list[Row]:
    """Returns a row of public fields for each threat in the scene."""
    seen = [(who, cells(world, who, seen=True)) for who in threats.in_the_scene(world)]
    return [row(Span(f"{who.name}  ", "name"), *dotted(found), hang=2) for who, found in seen if found]


def outstanding(world: World) -> list[tuple[str, list[str]]]:
    """Returns the pools, and whatever is marked or changed on the PCs' sheets, for "last time"."""
    party = world.in_play(Character)
    noted = {who.name: [span.text for span in cells(world, who) if span.tone != "dim"] for who in party}
    return [
        ("On their sheets", [f"{name}: {', '.join(texts)}" for name, texts in noted.items() if texts]),
        ("The table", [span.text for span in cells(world, world.campaign)]),
    ]


def clauses(world: World, changes: Sequence[FieldChange]) -> Iterator[Clause]:
    """Tells of whatever an entry changed on the PCs' sheets that is worth a place in the recap."""
    for id_, _, name, before, after in changes:
        if name != "sheet" or not (who := world.find(id_, Character)):
            continue
        for key, field in values.fields_of(world, who).items():
            was, now = (before or {}).get(key), (after or {}).get(key)
            if was != now:
                for words, topic in face_of(field).changes(was, now):
                    yield Clause(who.id, words, topic, is_a_toggle=True)


def standing(world: World, who: Character) -> list[str]:
    """Words a PC's conditions, and each track that is not as it starts, to follow their name."""
    found = (face_of(field).standing(world, who) for field in values.added_to(world, who))
    return [words for words in found if words]


def merged(parts: Iterable[tuple[str, Sequence[str]]]) -> list[tuple[str, list[str]]]:
    """Joins the parts that have the same heading, and drops blank lines and empty parts."""
    found: dict[str, list[str]] = {}
    for title, lines in parts:
        found.setdefault(title, []).extend(filter(None, lines))
    return [(title, lines) for title, lines in found.items() if lines]


def reference(world: World) -> list[tuple[str, Definition]]:
    """Returns what the move reference says of fields. One that PCs and threats share is listed once."""
    found = {}
    for field in values.declared(world).every_field:
        for sort, each in face_of(field).reference(world):
            found[field.id, sort, each.id] = sort, each
    return list(found.values())

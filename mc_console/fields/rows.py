"""Fields as rows on the console: on a sheet, in Waiting, and in someone's story."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mc_console.fields.faces import face_of
from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Action, Go, Row, Span, bullet, heading
from mc_rules.campaign import clocks
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.sheet import values
from mc_rules.sheet.field import Holder, SheetField
from mc_rules.sheet.types.ties import every_tie


def field_rows(view: View, who: Holder, field: SheetField) -> list[Row]:
    """Returns a field's rows, with a reminder to the MC if it is kept from the players."""
    found = face_of(field).rows(view, who)
    first = next((place for place, each in enumerate(found) if each.text), None)
    if field.public is False and first is not None:
        aside = Span(f" {view.world.game.mc} only", "dim")
        found[first] = replace(found[first], parts=(*found[first].parts, aside))
    return found


def rows(view: View, who: Holder, fields: Iterable[SheetField] | None = None) -> list[Row]:
    """Returns the rows of all someone's fields, or only of these. Those that have a heading come last."""
    chosen = values.fields_of(view.world, who).values() if fields is None else fields
    in_order = sorted(chosen, key=lambda field: bool(face_of(field).part(view.world, who).title))
    return [each for field in in_order for each in field_rows(view, who, field)]


def changed_by_play(view: View) -> list[tuple[str, Sequence[Row]]]:
    """Returns, by name, the rows of each field that stands marked or spent, such as a condition."""
    world, found = view.world, list[tuple[str, Sequence[Row]]]()
    for who in filter(clocks.is_running, (*world.all(Character), *world.all(Threat))):
        fields = values.added_to(world, who)
        if changed := [each for each in fields if face_of(each).standing(world, who)]:
            found.append((who.name, rows(view, who, changed)))
    return found


def offer_actions(view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
    """Returns the ways to answer a move that marks or clears some option of a field."""
    who = view.world.get(offer.who, Someone)
    field = values.fields_of(view.world, who).get(offer.what)
    if offer.kind not in ("mark", "unmark") or not field:
        return ()
    return face_of(field).ways_to_answer(view, who, offer.kind == "mark")


def _with_ties(world: World) -> list[Someone]:
    """Lists those who may have ties. A game's own Python may keep a PC's somewhere else."""
    return [who for who in world.all(Someone) if who.ties or isinstance(who, Character)]


def story_rows(view: View, who: int) -> list[Row]:
    """Returns the ties that someone has with others, and others with them, for their story."""
    world, found = view.world, dict[str, list[Row]]()
    for holder in _with_ties(world):
        for field, tie in every_tie(world, holder):
            if who not in (holder.id, tie.to):
                continue
            said = f"{holder.name} with {world.name(tie.to)} {signed(tie.value)}"
            story = Go("story", tie.to if holder.id == who else holder.id)
            notes = "; ".join(field.notes(holder, tie.to))
            found.setdefault(field.name, []).append(bullet(said, notes and f": {notes}", action=story))
    return [each for title, ties in found.items() for each in (BLANK, heading(title), *ties)]


def bonds(world: World) -> Iterator[Bond]:
    """Yields each tie that has a note, or has moved from where every tie starts."""
    for who in _with_ties(world):
        for field, tie in every_tie(world, who):
            notes = "; ".join(field.notes(who, tie.to))
            if notes or tie.value != field.start(world, who):
                label = f"{field.tie_name} {signed(tie.value)}"
                words = f"{who.name} with {world.name(tie.to)}, {label}" + (f": {notes}" if notes else "")
                yield Bond(who.id, tie.to, "tie", label, words)

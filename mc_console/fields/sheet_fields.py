"""The fields that a pack or a game file declares, as values on a phone and as questions."""

from collections.abc import Sequence

from mc_console.fields.faces import face_of
from mc_console.fields.faces.base import form_of
from mc_console.fields.sheet_groups import as_value
from mc_console.view.common.phone_parts import Player, SheetValue
from mc_console.view.common.questions import Kind, Question
from mc_rules.core.business import Offer
from mc_rules.core.state import World
from mc_rules.sheet import values
from mc_rules.sheet.field import Holder, SheetField

ALONE = "This waits until there are other characters. Come back to it from your sheet."


def public_facts(world: World, who: Holder) -> list[SheetValue]:
    """Returns what shows of someone else at a glance, or of the table's pools."""
    found = []
    for face in map(face_of, values.fields_of(world, who).values()):
        if not (face.field.is_public(world, who) and face.is_in_party) or face.is_blank(world, who):
            continue
        part = face.part(world, who)
        if not part.title:
            found += [as_value(entry)._replace(note="") for entry in part.entries]
        else:
            found.append(SheetValue(face.field.name, face.field.shown(world, who)))
    return found


def question(
    player: Player, id_: str, title: str, fields: Sequence[SheetField], kind: Kind = "sheet"
) -> Question:
    """Returns one form for all of these fields, apart from any that have a form to themselves."""
    return form_of(player, id_, title, [face for face in map(face_of, fields) if face.is_in_forms], kind)


def own_forms(player: Player, id_: str, fields: Sequence[SheetField], kind: Kind) -> list[Question]:
    """Returns the forms that `question` leaves out. Each one's id is `id_`, and then its field's."""
    found = (face_of(field).own_form(player, f"{id_}:{field.id}", kind) for field in fields)
    return [each for each in found if each]


def offer(player: Player, offer: Offer) -> Question | None:
    """Returns the question for a move that marks or clears whichever option its player chooses."""
    field = values.fields_of(player.world, player.who).get(offer.what)
    if offer.kind not in ("mark", "unmark") or not field:
        return None
    return face_of(field).question_to_answer(player, f"offer:{offer.id}", offer.text, offer.kind == "mark")

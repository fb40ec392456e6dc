"""Fields as parameters of `set`, `pc` and `npc`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from mc_console.fields.faces import face_of
from mc_console.line.verbs import Param, Verb
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.sheet import changing
from mc_rules.sheet.field import SheetField


def params_of(fields: Iterable[SheetField], is_new: bool = False) -> list[Param]:
    faces = [face for face in map(face_of, fields) if face.is_in_forms]
    return [param for face in faces for param in face.params(is_new)]


def with_params(verb: Verb, fields: Sequence[SheetField], holder: type[Someone]) -> Verb:
    """Returns `set`, `pc` or `npc` taking these fields too. A field wins over a key of the same name."""
    is_new = verb.subject is None
    added = params_of(fields, is_new)
    keys = {param.key for param in added}
    kept = [param for param in verb.params if param.form != "key" or param.key not in keys]
    # The field's argument gets another name where a word of the line already has its own.
    names = {param.name for param in kept}
    added = [replace(param, name=f"{param.name}=") if param.name in names else param for param in added]

    def rule(play: Play, **given: Any) -> None:
        own = {param.key: given.pop(param.name) for param in added if param.name in given}
        if is_new or not own or given.keys() - {"who", *verb.fixed}:
            verb.rule(play, **given)
        if not is_new:
            changing.write_each(play, given["who"], own)
            return
        # A new PC may bring a band, which has none of a PC's fields.
        for who in [each for each in play.touched(holder) if each.id not in play.state.entities]:
            changing.begin(play, who, own)

    last = [param for param in kept if param.form in ("rest", "raw")]
    return replace(verb, rule=rule, params=(*(param for param in kept if param not in last), *added, *last))

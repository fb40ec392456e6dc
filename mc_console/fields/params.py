"""Each type of field as a parameter of `set`, `pc` and `npc`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from mc_console.line import kinds
from mc_console.line.kinds import COUNT, NUMBER, TEXT, YES_NO, Kind, Scope, Suggestion
from mc_console.line.verbs import Param, Verb, keyed
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.words import match
from mc_rules.sheet import changing, values
from mc_rules.sheet.format import COUNTED, MARKED, SheetField
from mc_rules.sheet.values import Holder

_NONE = "none"


def holder_in(scope: Scope) -> Holder:
    return scope.who if isinstance(scope.who, Someone) else scope.world.campaign


def option_kind(field: SheetField) -> Kind:
    """One of a field's options: its name, the start of that, or its place in the list."""

    def read(text: str, scope: Scope) -> str:
        options = values.options(scope.world, field)
        if found := values.option(scope.world, field, text):
            return found.name
        if text.lower() == _NONE:
            return ""
        if text.isdecimal() and len(text) < 4 and 1 <= int(text) <= len(options):
            return options[int(text) - 1].name
        if values.takes_any(field):
            return text
        return match(text, {each.name: each.name for each in options}, f"an option of {values.label(field)}")

    def suggest(scope: Scope) -> list[Suggestion]:
        found = [Suggestion(each.name, each.text) for each in values.options(scope.world, field)]
        return [*found, Suggestion(_NONE)] if field.type == "choice" else found

    takes: Any = "text" if values.takes_any(field) else "word"
    return Kind(field.id.upper(), read, suggest, lambda token: True, takes=takes)


def kind_of(field: SheetField) -> Kind:
    if field.type in COUNTED:
        return COUNT if field.least == 0 else NUMBER
    if field.type in MARKED:
        return replace(option_kind(field), gather=lambda names: list(filter(None, names)))
    if field.type in ("text", "dice"):
        return replace(TEXT, suggest=kinds.offering(*(each.name for each in field.options)))
    return YES_NO if field.type == "switch" else option_kind(field)


def has(field: SheetField) -> Callable[[Scope], bool]:
    return lambda scope: field.id in values.fields_of(scope.world, holder_in(scope))


def _params(field: SheetField, is_new: bool) -> Iterable[Param]:
    def now(scope: Scope) -> str:
        if field.type in COUNTED:
            return str(values.number(field, holder_in(scope)))
        return values.shown(scope.world, field, holder_in(scope))

    def most(scope: Scope) -> str:
        return str(values.most(field, holder_in(scope)) or "")

    # A form for someone new cannot know their playbook yet, and leaves experience for later.
    is_asked = not field.playbooks and field.attribute != "xp"
    offered = (lambda scope: is_asked) if is_new else has(field)
    many, key = field.type in MARKED, field.id
    yield keyed(
        key, kind_of(field), field.name[:40], key, many=many, offered=offered, current=None if is_new else now
    )
    if field.type == "resource":
        label, key = f"{field.name[:32]} at most", key + values.MAX
        yield keyed(key, COUNT, label, key, offered=offered, current=None if is_new else most)


def params_of(fields: Iterable[SheetField], is_new: bool = False) -> list[Param]:
    return [param for field in fields if field.type != "ties" for param in _params(field, is_new)]


def with_params(verb: Verb, fields: Sequence[SheetField], holder: type[Someone]) -> Verb:
    """`set`, `pc` or `npc`, which then takes these fields too. A field wins over a key of the same name."""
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
        # A new PC may bring a band, which has none of a PC's fields.
        made = [each for each in play.touched(holder) if each.id not in play.state.entities]
        for who in made if is_new else [given["who"]]:
            changing.write_each(play, who, own, is_new)

    last = [param for param in kept if param.form in ("rest", "raw")]
    return replace(verb, rule=rule, params=(*(p for p in kept if p not in last), *added, *last))

"""Each type of field as rows of a sheet. Every row is one key from a change."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mc_console.line.tokens import quote
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    MenuItem,
    Part,
    Row,
    Span,
    bullet,
    fit,
    heading,
    pips,
    row,
    spaced,
)  # fmt: skip
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone, Tie
from mc_rules.core.words import plain, signed
from mc_rules.sheet import marking, values
from mc_rules.sheet.format import COUNTED, MARKED, SheetField
from mc_rules.sheet.values import Holder

_LABEL = 12
_MOST_PIPS = 12
_SHORT = 24
"""An option that is longer than this gets a row to itself."""


def label(text: str) -> Span:
    return Span(fit(text, _LABEL) if len(text) < _LABEL else f"{text} ", "dim")


def labelled(text: str, *parts: Part | str | None, action: Action | None = None) -> Row:
    return row(label(text), *parts, action=action, hang=_LABEL)


def stepper(text: str, value: str, down: Action, up: Action, *more: Part | None) -> Row:
    buttons = spaced([Button("+", up), Button("−", down), *more])
    parts = labelled(text, Span(f"{value:>2} ", "bold"), *buttons).parts
    return row(*parts, keys=[("+", up), ("-", down)], hang=_LABEL)


def section(title: str, *buttons: Button | None) -> list[Row]:
    return [BLANK, row(Span(f"{title} ", "head"), *spaced(buttons))]


def _setter(view: View, who: Holder) -> str:
    return f"{view.name(who)} set" if isinstance(who, Someone) else "pool"


def _named(view: View, who: Holder, words: str) -> str:
    return f"{view.name(who)} {words}" if isinstance(who, Someone) else words


def _own_head(view: View, who: Holder, field: SheetField) -> str | None:
    """How a line starts that uses the field's own verb, if it has one."""
    verbs = view.table.grammar.plain_verbs(who if isinstance(who, Someone) else None)
    own = any(verb.word == field.id and (field.attribute or verb.fixed.get("field")) for verb in verbs)
    return _named(view, who, field.id) if own else None


def _edit(view: View, who: Holder, field: SheetField) -> Fill:
    verbs = view.table.grammar.plain_verbs(who if isinstance(who, Someone) else None)
    params = (param for verb in verbs if verb.word in ("set", "pool") for param in verb.params)
    own = [param.name for param in params if param.key in (field.id, field.id + values.MAX)]
    return Fill(_setter(view, who), only=tuple(own))


def counted_row(view: View, who: Holder, field: SheetField, *more: Part | None) -> Row:
    now, most, head = values.number(field, who), values.most(field, who), _own_head(view, who, field)
    least = -999 if field.least is None else field.least
    down, up = (
        Do(f"{head} {by:+}" if head else f"{_setter(view, who)} {field.id}={max(now + by, least)}")
        for by in (-1, 1)
    )
    size = None
    if most and field.type != "number":
        size = Span(pips(max(now, 0), most) if most <= _MOST_PIPS else f"of {most}", "dim")
    edit = Button("edit", _edit(view, who, field)) if field.type == "resource" else None
    note = Span(field.text, "dim") if field.text else None
    return stepper(field.name, plain(now), down, up, size, edit, *more, note)


def mark_line(view: View, who: Holder, field: SheetField, name: str, on: bool) -> Do:
    several = len(marking.markable(view.world, who, not on).get(name, ())) > 1
    which = f" {'in' if on else 'from'} {field.id}" if several else ""
    written = quote(name, always=not name.isalpha() or name.lower() in ("in", "from"))
    return Do(_named(view, who, f"{'mark' if on else 'unmark'} {written}{which}"))


def _marked_rows(view: View, who: Holder, field: SheetField) -> list[Row]:
    now, toggles = values.marked(view.world, field, who), []
    boxes = {each.name: each.boxes for each in values.options(view.world, field)}
    for name in dict.fromkeys([*boxes, *now]):
        for box in range(max(boxes.get(name, 1), now.count(name))):
            on = box < now.count(name)
            toggles.append(
                Button(name if not box else f"×{box + 1}", mark_line(view, who, field, name, not on), on)
            )
    head = _own_head(view, who, field)
    add = (
        Button("+ add", Fill(head) if head else _edit(view, who, field)) if values.takes_any(field) else None
    )
    if any(len(each.label) > _SHORT for each in toggles):
        title = row(Span(f"{field.name} ", "dim"), add, Span(f" {field.text}", "dim"), hang=2)
        return [title, *(row(" ", each, hang=5) for each in toggles)]
    return [labelled(field.name, *spaced([*toggles, add]))]


def _tie_row(view: View, who: Someone, field: SheetField, head: str, tie: Tie) -> Row:
    other = view.world.name(tie.to)
    down, up = (Do(f"{head} {view.name(tie.to)} {by}") for by in ("-1", "+1"))
    edit = Button("edit", Fill(head, (("other", other), ("text", tie.text)), ("change", "text")))
    ending = Do(f"{view.name(who)} untie {view.name(tie.to)} {field.id}")
    end = Button("end", ending) if tie in values.all_ties(field, who) else None
    return stepper(f" {other}", signed(tie.value), down, up, edit, end, Span(tie.text) if tie.text else None)


def tie_rows(view: View, who: Someone, field: SheetField, title: str = "") -> list[Row]:
    if not (head := _own_head(view, who, field)):
        return []
    listing = [
        _tie_row(view, who, field, head, tie) for tie in values.ties_with_party(view.world, field, who)
    ]
    return [*section(title or field.name, Button("+ with anyone", Fill(head))), *listing]


def field_rows(view: View, who: Holder, field: SheetField) -> list[Row]:
    """The MC is reminded of a field that is kept from the players."""
    found = _rows_of_type(view, who, field)
    first = next((place for place, each in enumerate(found) if each.text), None)
    if field.public is False and first is not None:
        aside = Span(f" {view.world.game.mc} only", "dim")
        found[first] = replace(found[first], parts=(*found[first].parts, aside))
    return found


def _rows_of_type(view: View, who: Holder, field: SheetField) -> list[Row]:
    setting = f"{_setter(view, who)} {field.id}="
    if field.type in COUNTED:
        return [counted_row(view, who, field)]
    if field.type in MARKED:
        return _marked_rows(view, who, field)
    if field.type == "ties":
        return tie_rows(view, who, field) if isinstance(who, Someone) else []
    if field.type == "switch":
        on = values.is_on(field, who)
        toggle = Button(field.name, Do(setting + ("no" if on else "yes")), on)
        return [row(toggle, Span(f" {field.text}", "dim"), hang=4)]
    text = values.text(field, who)
    shown = Span(text) if text else Span(f"— {field.text}".strip(), "dim")
    if field.type == "choice":
        names = [*(each.name for each in field.options), "none"]
        items = tuple(MenuItem(name, Do(setting + quote(name))) for name in names)
        return [labelled(field.name, shown, action=Choose(f"{who.name}: {values.label(field)}", items))]
    if field.type == "dice" and text and (head := _own_head(view, who, field)):
        buttons = [Button("roll", Do(head)), Button("edit", _edit(view, who, field))]
        return [labelled(field.name, *spaced([shown, *buttons]))]
    return [labelled(field.name, shown, action=_edit(view, who, field))]


def rows(view: View, who: Holder, fields: Iterable[SheetField] | None = None) -> list[Row]:
    """All their fields, or only these. Ties come last, since each has a heading."""
    chosen = values.fields_of(view.world, who).values() if fields is None else fields
    in_order = sorted(chosen, key=lambda field: field.type == "ties")
    return [each for field in in_order for each in field_rows(view, who, field)]


def offer_actions(view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
    """The ways to answer a move that marks or clears some option of a field."""
    who = view.world.get(offer.who, Someone)
    if offer.kind not in ("mark", "unmark") or not (
        field := values.fields_of(view.world, who).get(offer.what)
    ):
        return ()
    on = offer.kind == "mark"
    names = (values.unmarked if on else values.marked)(view.world, field, who)
    ways = [(fit(name, _SHORT).strip(), mark_line(view, who, field, name, on)) for name in names]
    head = _own_head(view, who, field) if on and values.takes_any(field) else None
    return [*ways, *([("write in", Fill(head))] if head else [])]


def story_rows(view: View, who: int) -> list[Row]:
    """The ties that someone has with others, and others with them, for their story."""
    world, found = view.world, dict[str, list[Row]]()
    for holder in world.all(Someone):
        for field, tie in values.every_tie(world, holder):
            if who in (holder.id, tie.to):
                found.setdefault(field.name, []).append(
                    bullet(
                        f"{holder.name} with {world.name(tie.to)} {signed(tie.value)}",
                        f": {tie.text}" if tie.text else None,
                        action=Go("story", tie.to if holder.id == who else holder.id),
                    )
                )
    return [each for title, ties in found.items() for each in (BLANK, heading(title), *ties)]

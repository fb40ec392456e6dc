"""The fields that a pack or a game file declares, as values on a phone and as questions."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Alternative, Answers, Field, Kind, Question
from mc_console.view.common.rows import Tone
from mc_rules.core import limits
from mc_rules.core.business import Offer
from mc_rules.core.entities import Tie
from mc_rules.core.state import World
from mc_rules.core.words import plain, signed
from mc_rules.sheet import values
from mc_rules.sheet.format import COUNTED, MARKED, SheetField
from mc_rules.sheet.values import Holder

ALONE = "This waits until there are other characters. Come back to it from your sheet."
_MOST_BOXES = 12
_WRITTEN_IN = ":new"


def fact(world: World, field: SheetField, who: Holder) -> SheetValue:
    if field.type not in COUNTED:
        is_marked = field.type == "conditions" or (field.type == "switch" and values.is_on(field, who))
        text = values.shown(world, field, who)
        if not text and field.type in (*MARKED, "choice"):
            return SheetValue(field.name, "none", tone="dim")
        tone: Tone = "warn" if text and is_marked else ""
        return SheetValue(field.name, text, field.text, tone)
    now, most = values.number(field, who), values.most(field, who)
    if field.type != "number" and most and most <= _MOST_BOXES:
        return SheetValue(field.name, "", field.text, boxes=(max(now, 0), most))
    return SheetValue(field.name, values.shown(world, field, who) or plain(now), field.text)


def public_facts(world: World, who: Holder) -> list[SheetValue]:
    """What shows of someone else at a glance, or of the table's pools."""
    fields = [field for field in values.fields_of(world, who).values() if values.is_public(field, who)]
    briefly = (*COUNTED, "conditions", "switch", "choice")
    shown = [f for f in fields if (f.type in briefly and not f.attribute if f.party is None else f.party)]
    on = [f for f in shown if (values.is_on(f, who) if f.type == "switch" else values.shown(world, f, who))]
    return [fact(world, f, who)._replace(note="") for f in on]


def _boxes(names: Iterable[str]) -> list[str]:
    """An id for each box, where an option can be marked more than once."""
    every = list(names)
    return [f"{every[:place].count(name)} {name}" for place, name in enumerate(every)]


def _marks(player: Player, field: SheetField) -> list[Field]:
    now, options = values.marked(player.world, field, player.who), values.options(player.world, field)
    every = _boxes(each.name for each in options for _ in range(each.boxes))
    notes = {each.name: each.text for each in options}
    ids = dict.fromkeys([*every, *_boxes(now)])
    choices = tuple(Alternative(id_, name := id_.partition(" ")[2], notes.get(name, "")) for id_ in ids)
    most = field.max or len(choices)
    ticks = Field(field.id, "some", field.name, choices, tuple(_boxes(now)), 0, most, field.text)
    own = forms.text_field(field.id + _WRITTEN_IN, f"Add to {values.label(field)}")
    return [
        *([ticks] if choices else []),
        *([own] if values.takes_any(field) and _has_verb(player, field) else []),
    ]


def _suggested(player: Player, field: SheetField) -> tuple[Alternative, ...]:
    """What the `set` line would offer for a text, such as those that a playbook lists."""
    verb = forms.verb_of(player, "set")
    params = [param for param in verb.params if param.key == field.id] if verb else []
    return forms.suggesting(each.word for param in params for each in player.of_scope(param.kind.suggest))


def _asked(player: Player, field: SheetField) -> list[Field]:
    who = player.who
    if field.type in MARKED:
        return _marks(player, field)
    if field.type in COUNTED:
        now, most = values.number(field, who), values.most(field, who)
        least = -limits.NUMBER if field.least is None else field.least
        most = limits.NUMBER if most is None else most
        return [Field(field.id, "number", field.name, (), now, min(least, now), max(most, now), field.text)]
    if field.type == "switch":
        return [Field(field.id, "switch", field.name, value=values.is_on(field, who), note=field.text)]
    choices, text = tuple(Alternative(o.name, o.name, o.text) for o in field.options), values.text(field, who)
    if field.type == "choice":
        return [Field(field.id, "one", field.name, choices, text or None, note=field.text)]
    typed = forms.text_field(field.id, field.name, text, note=field.text)
    return [typed._replace(choices=choices or _suggested(player, field))]


def _has_verb(player: Player, field: SheetField) -> bool:
    """A field whose id is already a verb has only `set`."""
    verb = forms.verb_of(player, field.id)
    return bool(verb and verb.fixed.get("field"))


def _mark(player: Player, field: SheetField, name: str, on: bool) -> str:
    if on and not values.option(player.world, field, name):
        return player.line(field.id, forms.quoted(name))
    return player.line("mark" if on else "unmark", forms.quoted(name), "in" if on else "from", field.id)


def _lines(player: Player, field: SheetField, answers: Answers) -> list[str]:
    if field.type in MARKED:
        now = Counter(values.marked(player.world, field, player.who))
        wanted = Counter(id_.partition(" ")[2] for id_ in answers.some(field.id))
        lines = [_mark(player, field, name, False) for name in (now - wanted).elements()]
        lines += [_mark(player, field, name, True) for name in (wanted - now).elements()]
        own = answers.text(field.id + _WRITTEN_IN)
        return lines + ([_mark(player, field, own, True)] if own else [])
    start, value = _asked(player, field)[0].value, answers.values.get(field.id)
    if value == start:
        return []
    if isinstance(start, int) and field.type in COUNTED and _has_verb(player, field):
        # Its own verb passes through the field's thresholds.
        return [player.line(field.id, f"{answers.number(field.id) - start:+}")]
    return [player.line("set", forms.keyed(field.id, "none" if value is None else value))]


def question(
    player: Player, id_: str, title: str, fields: Sequence[SheetField], kind: Kind = "sheet"
) -> Question:
    """One form for all of these. Ties have their own."""
    fields = [field for field in fields if field.type != "ties"]
    asked = tuple(each for field in fields for each in _asked(player, field))

    def lines(answers: Answers) -> list[str]:
        return [line for field in fields for line in _lines(player, field, answers)]

    # A count that the MC has changed meanwhile must not be put back by an answer that was already sent.
    stamp = " ".join(str(each.value) for each in asked if each.type == "number" and kind != "creation")
    return Question(id_, kind, title, asked, lines, button="Save", stamp=stamp)


def tying(
    player: Player, id_: str, field: SheetField, kind: Kind = "sheet", only: Tie | None = None
) -> Question:
    ties = [only] if only else values.ties_with_party(player.world, field, player.who)
    least = -limits.NUMBER if field.least is None else field.least
    most = limits.NUMBER if field.max is None else field.max
    fields: list[Field] = []
    for tie in ties:
        name = player.world.name(tie.to)
        fields.append(Field(f"{tie.to}", "number", name, (), tie.value, min(least, tie.value), most))
        fields.append(forms.text_field(f"{tie.to}:text", f"You and {name}, in a few words", tie.text))

    def lines(answers: Answers) -> list[str]:
        now = [(tie, answers.number(f"{tie.to}"), answers.text(f"{tie.to}:text")) for tie in ties]
        return [
            player.line(field.id, player.name(tie.to), f"={value}", text and forms.quoted(text))
            for tie, value, text in now
            if (value, text) != (tie.value, tie.text)
        ]

    stamp = "" if kind == "creation" else " ".join(str(tie.value) for tie in ties)
    return Question(id_, kind, field.name, tuple(fields), lines, field.text, "Save", stamp)


def _tie_group(player: Player, field: SheetField) -> Group:
    facts = [
        SheetValue(player.world.name(tie.to), signed(tie.value), tie.text,
             ask=tying(player, f"tie:{field.id}:{tie.to}", field, only=tie))
        for tie in values.ties_with_party(player.world, field, player.who)
    ]  # fmt: skip
    return Group(field.name, facts, asks=forms.asking(player, field.id, "With someone else"))


def groups(player: Player, fields: Iterable[SheetField], title: str) -> tuple[list[SheetValue], list[Group]]:
    """The counts, which lead a sheet, and then everything else."""
    fields = list(fields)

    def facts(*types: str) -> list[SheetValue]:
        return [
            fact(player.world, f, player.who)._replace(ask=question(player, f"field:{f.id}", f.name, [f]))
            for f in fields
            if f.type in types
        ]

    return facts(*COUNTED), [
        Group("Status", facts(*MARKED, "switch", "choice"), "prose"),
        *(_tie_group(player, field) for field in fields if field.type == "ties"),
        Group(title, facts("text", "dice"), "prose"),
    ]


def offer(player: Player, offer: Offer) -> Question | None:
    """For a move that marks or clears whichever option of a field its player chooses."""
    field = values.fields_of(player.world, player.who).get(offer.what)
    if offer.kind not in ("mark", "unmark") or not field:
        return None
    on = offer.kind == "mark"
    names = (values.unmarked if on else values.marked)(player.world, field, player.who)
    asked = Field("what", "one", field.name, forms.suggesting(dict.fromkeys(names)), least=1)
    if on and values.takes_any(field) and _has_verb(player, field):
        asked = asked._replace(type="text", most=forms.LONGEST_TEXT)

    def lines(answers: Answers) -> list[str]:
        return [_mark(player, field, answers.text("what"), on)]

    title = f"{'Mark' if on else 'Clear'} one"
    return Question(f"offer:{offer.id}", "picks", title, (asked,), lines, offer.text, "Choose")

"""The verb of each type of field, with the ways in which a table says it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from mc_console.fields import phrases
from mc_console.fields.params import has, holder_in, kind_of, option_kind, params_of, with_params
from mc_console.line import kinds
from mc_console.line.kinds import ADJUSTMENT, ANYONE, MODIFIER, TEXT, YES_NO, Kind, Scope, Suggestion
from mc_console.line.verbs import Verb, after, maybe, rest, word
from mc_rules.campaign import people
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import slug
from mc_rules.sheet import changing, marking, values
from mc_rules.sheet.format import COUNTED, MARKED, SheetContent, SheetField

GROUP = "The sheet"
_LEADS_TO_STORY = (
    "at",
    "around",
    "for",
    "into",
    "over",
    "through",
    "toward",
    "towards",
    "under",
    "up",
    "down",
)
Subject = type[Someone] | None


def _set_switch(play: Play, field: SheetField, who: Someone | None = None, value: bool = True) -> None:
    changing.write(play, field, value, who)


def _unless_story(field: SheetField, kind: Kind) -> Kind:
    """A field may be named like a deed, and `ama look at the door` must not write over her look."""

    def read(text: str, scope: Scope) -> object:
        if text.partition(" ")[0] in _LEADS_TO_STORY:
            raise Refusal(
                f'That reads as story. To write it on the sheet, say: set {field.id}="{text[:40]}".'
            )
        return kind.read(text, scope)

    return replace(kind, read=read)


def own_verb(field: SheetField, subject: Subject) -> Verb:
    name = values.label(field)[:40]
    verb = partial(
        Verb, field.id, example="", subject=subject, group=GROUP, fixed={"field": field}, offered=has(field),
    )  # fmt: skip

    def explained(text: str) -> str:
        return f"{text} {field.text}".strip()

    if field.type in COUNTED:
        ways = phrases.counting(field) if subject else phrases.said(field, phrases.POOL)
        return verb(changing.adjust, f"Change {name}", explained(f"Adds, takes or sets {name}."),
                    params=(word("change", ADJUSTMENT, "The change"),),
                    phrases=ways)  # fmt: skip
    if field.type == "ties":
        name = values.tie_name(field)
        return verb(changing.tie, f"Change {name}",
        explained(f"Sets their {name} with someone, with a note."),
                    params=(word("other", ANYONE, "With"), maybe("change", ADJUSTMENT, "The change"),
                            rest("text", TEXT, "What it is")),
                    phrases={} if field.attribute else phrases.said(field, phrases.TIE))  # fmt: skip
    if field.type == "switch":
        return verb(_set_switch, f"Switch {name}", explained(f"Turns {name} on, or with `no`, off."),
                    params=(maybe("value", YES_NO, "On"),))  # fmt: skip
    if field.type == "dice":
        return verb(changing.roll, f"Roll {name}", explained(f"Rolls the dice of {name}."),
                    params=(maybe("bonus", MODIFIER, "Modifier", many=True),))  # fmt: skip
    is_free = field.type == "text" or values.takes_any(field)
    kind = option_kind(field) if field.type in MARKED else kind_of(field)
    kind = _unless_story(field, kind) if field.type == "text" else kind
    value = (
        rest("value", kind, field.name[:40], required=True)
        if is_free
        else word("value", kind, field.name[:40])
    )
    if field.type in MARKED:
        return verb(marking.add, f"Mark one: {name}", explained(f"Adds one to {name}."), params=(value,))
    return verb(changing.write, f"Set {name}", explained(f"Sets {name}."), params=(value,))


def _markable(only_marked: bool) -> Kind:
    def suggest(scope: Scope) -> list[Suggestion]:
        known = marking.markable(scope.world, holder_in(scope), only_marked)
        return [Suggestion(name, values.label(fields[0])) for name, fields in known.items()]

    return Kind("WHAT", lambda text, scope: text, suggest)


def _shared_verbs(fields: Mapping[str, SheetField], subject: Subject) -> Iterator[Verb]:
    lists = {key: key for key, field in fields.items() if field.type in (*MARKED, "switch")}
    which = kinds.one_of("FIELD", "a field with marks", lists)
    for name, on, key in (("mark", True, "in"), ("unmark", False, "from")) if lists else ():
        kind = _markable(not on)
        yield Verb(
            name, marking.mark_named, f"{'Mark' if on else 'Clear'} a condition",
            f"{'Marks' if on else 'Clears'} a condition, or any other option of a field.", "",
            (word("names", kind, "What", many=True),
             after(key, "field", which, "The field, if several have it")),
            subject, GROUP, {"on": on}, partial(_suggests, kind),
            phrases=(phrases.MARK if on else phrases.UNMARK) if subject else {},
        )  # fmt: skip
    if subject and any(field.type == "conditions" for field in fields.values()):
        yield Verb(
            "unmark-all", marking.clear_conditions, "Clear every condition", "Clears their conditions.", "",
            (), subject, GROUP, offered=_has_conditions,
            phrases={"": ("clear|erase|remove|unmark|lose everyone conditions",)},
        )  # fmt: skip
    if ties := {key: field for key, field in fields.items() if field.type == "ties"}:
        yield Verb(
            "untie", changing.untie, "End a tie", "Erases a tie with someone.", "",
            (word("other", ANYONE, "With"),
             maybe("field", kinds.one_of("FIELD", "a kind of tie", ties), "Which")),
            subject, GROUP, offered=_has_ties,
        )  # fmt: skip


def _has_conditions(scope: Scope) -> bool:
    marked = marking.markable(scope.world, holder_in(scope), only_marked=True)
    return any(field.type == "conditions" for fields in marked.values() for field in fields)


def _has_ties(scope: Scope) -> bool:
    return isinstance(scope.who, Someone) and any(values.every_tie(scope.world, scope.who))


def _suggests(kind: Kind, scope: Scope) -> bool:
    return bool(kind.suggest(scope))


def _set_pools(play: Play, **given: object) -> None:
    people.require_fields(given)
    changing.write_each(play, play.campaign, given)


def _is_about(verb: Verb, subject: Subject) -> bool:
    if subject is None or verb.subject is None:
        return subject is verb.subject
    return issubclass(subject, verb.subject) or issubclass(verb.subject, subject)


def with_fields(verbs: Sequence[Verb], content: SheetContent) -> list[Verb]:
    """A game's verbs, and those of its fields. A field whose id is already a verb has only `set`."""
    found = list(verbs)
    sheets: list[tuple[Subject, str, Mapping[str, SheetField]]] = [
        (Character, "pc", content.of_pcs), (Threat, "npc", content.of_threats), (None, "", content.pools),
    ]  # fmt: skip
    for subject, maker, fields in sheets:
        setters = [verb for verb in found if verb.word == "set" and _is_about(verb, subject)]
        own_keys = {param.key for verb in setters for param in verb.params}
        # Where a game sets one of its own attributes in its own way, that stands.
        settable = [field for field in fields.values() if not (field.attribute and field.id in own_keys)]
        for place, verb in enumerate(found) if settable else ():
            if subject and (
                any(verb is each for each in setters) or (verb.word == maker and not verb.subject)
            ):
                found[place] = with_params(verb, settable, subject)
        own = [*_shared_verbs(fields, subject)]
        if fields and not subject:
            help_ = "Sets any of the table's pools."
            own.append(Verb("pool", _set_pools, "Set a pool", help_, "", tuple(params_of(fields.values())),
                            group=GROUP))  # fmt: skip
        # A game's own Python has its own lines for what it keeps, apart from ties.
        own += [
            own_verb(f, subject) for f in fields.values() if f.attribute in ("", "xp") or f.type == "ties"
        ]
        taken = {verb.word.split()[0] for verb in found if _is_about(verb, subject)}
        for verb in own:
            if verb.word not in taken:
                found.append(_with_alias(_giving_way(verb, content), taken))
                taken.add(verb.word)
    return found


def _giving_way(verb: Verb, content: SheetContent) -> Verb:
    """Where Pull a string is a move that costs a string, `pulls a string` makes that move."""
    moves = {slug(move.name).partition("-")[0] for move in content.moves.values() if verb.word in move.costs}

    def without(piece: str) -> str:
        return "|".join(each for each in piece.split("|") if each not in moves) or piece

    ways = {
        meaning: tuple(" ".join(map(without, t.split())) for t in said)
        for meaning, said in verb.phrases.items()
    }
    return replace(verb, phrases=ways) if moves else verb


def _with_alias(verb: Verb, taken: set[str]) -> Verb:
    """A field may be called by its name, as well as by its id."""
    field = verb.fixed.get("field")
    is_free = field and slug(field.name) not in (field.id, *taken) and field.attribute in ("", "xp")
    return replace(verb, aliases=(field.name,)) if field and is_free else verb

"""The verbs that fields bring: each field's own, and those that all the fields of a sheet share."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from mc_console.fields.faces import face_of
from mc_console.fields.faces.base import GROUP, Subject, holder_in
from mc_console.fields.params import params_of, with_params
from mc_console.line import kinds
from mc_console.line.kinds import ANYONE, COUNT, Kind, Scope, Suggestion
from mc_console.line.verbs import Verb, after, maybe, word
from mc_rules.campaign import people
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.words import slug
from mc_rules.sheet import changing, marking, paying
from mc_rules.sheet.field import Markable, SheetField
from mc_rules.sheet.format import SheetContent
from mc_rules.sheet.types.lists import ConditionsField
from mc_rules.sheet.types.ties import TiesField, every_tie

Fields = Mapping[str, SheetField]
_MARKING = ("{who} is|become|get|take|gain|feel|suffer [condition]", "mark|tick|check [condition]")
_UNMARKING = (
    "clear|erase|untick|uncheck|remove [condition]",
    "{who} lose|shake [off] [condition]",
    "{who} [is] no longer",
    "{who} isnt|arent anymore",
)


def _markable(only_marked: bool) -> Kind:
    def suggest(scope: Scope) -> list[Suggestion]:
        known = marking.markable(scope.world, holder_in(scope), only_marked)
        return [Suggestion(name, fields[0].label) for name, fields in known.items()]

    return Kind("WHAT", lambda text, scope: text, suggest)


def _suggests(kind: Kind, scope: Scope) -> bool:
    return bool(kind.suggest(scope))


def _marking_verbs(fields: Fields, subject: Subject) -> Iterator[Verb]:
    if not (markable := {key: key for key, field in fields.items() if isinstance(field, Markable)}):
        return
    which = kinds.one_of("FIELD", "a field with marks", markable)
    ways = (("mark", True, "Mark", "in", _MARKING), ("unmark", False, "Clear", "from", _UNMARKING))
    for name, on, does, key, phrases in ways:
        kind = _markable(only_marked=not on)
        yield Verb(
            name, marking.mark_named, f"{does} a condition",
            f"{does}s a condition, or any other option of a field.", "",
            (word("names", kind, "What", many=True),
             after(key, "field", which, "The field, if several have it")),
            subject, GROUP, {"on": on}, partial(_suggests, kind),
            phrases={"": phrases} if subject else {},
        )  # fmt: skip
    if subject and any(isinstance(field, ConditionsField) for field in fields.values()):
        yield Verb(
            "unmark-all", marking.clear_conditions, "Clear every condition", "Clears their conditions.", "",
            (), subject, GROUP, offered=_has_conditions,
            phrases={"": ("clear|erase|remove|unmark|lose everyone conditions",)},
        )  # fmt: skip
        yield Verb(
            "mark-one", marking.ask_which, "Mark a condition of their choice",
            "Leaves Waiting, and their phone, to ask which condition they mark.", "", (), subject, GROUP,
            {"on": True}, partial(_suggests, _markable(only_marked=False)),
            phrases={"": ("mark|take|gain|get|suffer [1] condition",)},
        )  # fmt: skip
        yield Verb(
            "unmark-one", marking.ask_which, "Clear a condition of their choice",
            "Leaves Waiting, and their phone, to ask which condition they clear.", "", (), subject, GROUP,
            {"on": False}, _has_conditions, phrases={"": ("clear|erase|unmark [1] condition",)},
        )  # fmt: skip


def _has_conditions(scope: Scope) -> bool:
    return bool(marking.marked_conditions(scope.world, holder_in(scope)))


def _untying_verbs(fields: Fields, subject: Subject) -> Iterator[Verb]:
    if ties := {key: field for key, field in fields.items() if isinstance(field, TiesField)}:
        yield Verb(
            "untie", changing.untie, "End a tie", "Erases a tie with someone.", "",
            (word("other", ANYONE, "With"),
             maybe("field", kinds.one_of("FIELD", "a kind of tie", ties), "Which")),
            subject, GROUP, offered=_has_ties,
        )  # fmt: skip


def _has_ties(scope: Scope) -> bool:
    return isinstance(scope.who, Someone) and any(every_tie(scope.world, scope.who))


def _paying_verb(
    fields: Fields, content: SheetContent, subject: type[Someone], taken: set[str]
) -> list[Verb]:
    """Returns the verb that pays someone from a field. It gives way where the game has a `pay` of its own."""
    currencies = [field for field in (*fields.values(), *content.pools.values()) if paying.is_currency(field)]
    if not currencies:
        return []
    known = {name: field.id for field in currencies for name in (field.id, field.name)}
    params = (
        word("amount", COUNT, "How much"),
        maybe("currency", kinds.one_of("FIELD", "a field to pay with", known), "Of what"),
        after("to", "other", ANYONE, "To", required=True),
    )
    own_word = "pay-from" if "pay" in {*taken, *content.moves, *fields} else "pay"
    help_ = "Takes it from their field or from a pool. The other gains it, if they have that field."
    phrases = (
        {"to {other}": ("{who} pay|give {other}", "{who} pay|give to {other}")} if own_word == "pay" else {}
    )
    return [
        Verb(own_word, paying.pay_someone, "Pay someone", help_, "", params, subject, GROUP, phrases=phrases)
    ]


def _set_pools(play: Play, **given: object) -> None:
    people.require_fields(given)
    changing.write_each(play, play.campaign, given)


def _verbs_of(fields: Fields, subject: Subject) -> Iterator[Verb]:
    yield from _marking_verbs(fields, subject)
    yield from _untying_verbs(fields, subject)
    if fields and not subject:
        params = tuple(params_of(fields.values()))
        yield Verb(
            "pool", _set_pools, "Set a pool", "Sets any of the table's pools.", "", params, group=GROUP
        )
    for face in map(face_of, fields.values()):
        if face.has_a_verb and (verb := face.verb(subject)):
            yield verb


def _is_about(verb: Verb, subject: Subject) -> bool:
    if subject is None or verb.subject is None:
        return subject is verb.subject
    return issubclass(subject, verb.subject) or issubclass(verb.subject, subject)


def _taking_fields(verbs: Sequence[Verb], fields: Fields, subject: type[Someone], maker: str) -> list[Verb]:
    """Returns the verbs with the fields added to `set`, and to `maker`, which is `pc` or `npc`."""

    def is_setter(verb: Verb) -> bool:
        return verb.word == "set" and _is_about(verb, subject)

    own_keys = {param.key for verb in filter(is_setter, verbs) for param in verb.params}
    # Where a game sets one of its own attributes in its own way, that stands.
    settable = [field for field in fields.values() if not (field.attribute and field.id in own_keys)]
    found = []
    for verb in verbs:
        takes_them = is_setter(verb) or (verb.word == maker and not verb.subject)
        found.append(with_params(verb, settable, subject) if settable and takes_them else verb)
    return found


def with_fields(verbs: Sequence[Verb], content: SheetContent) -> list[Verb]:
    """Returns a game's verbs, and those of its fields. A field whose id is already a verb has only `set`."""
    found = _taking_fields(verbs, content.of_pcs, Character, "pc")
    found = _taking_fields(found, content.of_threats, Threat, "npc")
    sheets: list[tuple[Subject, Fields]] = [
        (Character, content.of_pcs), (Threat, content.of_threats), (None, content.pools),
    ]  # fmt: skip
    for subject, fields in sheets:
        taken = {verb.word.split()[0] for verb in found if _is_about(verb, subject)}
        paying_verb = _paying_verb(fields, content, subject, taken) if subject else []
        for verb in (*_verbs_of(fields, subject), *paying_verb):
            if verb.word not in taken:
                found.append(_with_alias(_giving_way(verb, content), taken))
                taken.add(verb.word)
    return found


def _giving_way(verb: Verb, content: SheetContent) -> Verb:
    """Takes out of a field's phrases the first word of each move that costs the field.

    Where Pull a string is a move that costs a string, `pulls a string` then makes that move.
    """
    moves = {slug(move.name).partition("-")[0] for move in content.moves.values() if verb.word in move.costs}
    if not moves:
        return verb

    def without(piece: str) -> str:
        return "|".join(each for each in piece.split("|") if each not in moves) or piece

    ways = {
        meaning: tuple(" ".join(map(without, phrase.split())) for phrase in phrases)
        for meaning, phrases in verb.phrases.items()
    }
    return replace(verb, phrases=ways)


def _with_alias(verb: Verb, taken: set[str]) -> Verb:
    """Lets a field be called by its name, as well as by its id."""
    field = verb.fixed.get("field")
    if not field or (field.attribute and not field.is_experience) or slug(field.name) in (field.id, *taken):
        return verb
    return replace(verb, aliases=(field.name,))

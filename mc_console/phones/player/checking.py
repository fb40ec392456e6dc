"""Holding a phone's answers to the fields that it was asked."""

from collections.abc import Iterator, Mapping, Sequence

from mc_console.line.tokens import tokenize
from mc_console.view.asking.forms import quoted
from mc_console.view.common.questions import Field, Value
from mc_rules.core.entities import Character, Someone
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import capital, clean, clean_lines, plain

ROLL_FOR_ME = "roll"


def _fault(field: Field, what: str) -> Refusal:
    """Words what is wrong with an answer. A question's only field may have no label."""
    return Refusal(f"{field.label}: {what}" if field.label else capital(what))


def _misfit(field: Field) -> Refusal:
    return _fault(field, "that is not one of the choices any more. Look again.")


def _text(field: Field, given: object) -> str:
    if not isinstance(given, str):
        raise _misfit(field)
    text = clean_lines(given).strip() if field.type == "paragraphs" else " ".join(clean(given).split())
    if len(text) > field.most:
        raise Refusal(f"{field.label} has at most {field.most:,} characters, and this has {len(text):,}.")
    return text


def require_quotable(field: Field, value: Value) -> None:
    """Refuses a text that would not come back whole from a line."""
    if field.type not in ("text", "paragraphs"):
        return
    if [token.text for token in tokenize(quoted(str(value)))] != [value]:
        raise Refusal(f"{field.label}: its quotation marks cannot be kept as they are. Leave them out.")


def _some(field: Field, given: object) -> tuple[str, ...]:
    known = [choice.id for choice in field.choices]
    if not isinstance(given, list) or any(each not in known for each in given):
        raise _misfit(field)
    chosen = tuple(each for each in known if each in given)
    if not field.least <= len(chosen) <= field.allowed:
        wanted = field.allowed if field.least == field.allowed else f"{field.least} to {field.allowed}"
        raise _fault(field, f"choose {wanted}, not {len(chosen)}.")
    return chosen


def _number(field: Field, given: object) -> int:
    if type(given) is not int:
        raise _misfit(field)
    if not field.least <= given <= field.most:
        raise Refusal(f"{field.label} goes from {plain(field.least)} to {plain(field.most)}.")
    return given


def _person(world: World, field: Field, given: object) -> int:
    """Refuses someone who is unmet just as it refuses someone who does not exist."""
    if type(given) is not int or given == field.but or (field.among and given not in field.among):
        raise _misfit(field)
    found = world.find(given, Character) if field.type == "pc" else world.find(given, Someone)
    if found is None or found.removed:
        raise _misfit(field)
    return given


def _value(world: World, field: Field, given: object) -> Value:
    match field.type:
        case "text" | "paragraphs":
            return _text(field, given)
        case "some":
            return _some(field, given)
        case "number":
            return _number(field, given)
        case "person" | "pc":
            return _person(world, field, given)
        case "one" if isinstance(given, str) and any(each.id == given for each in field.choices):
            return given
        case "switch" if isinstance(given, bool):
            return given
    raise _misfit(field)


def _further(field: Field, value: Value) -> list[Field]:
    chosen = value if isinstance(value, tuple) else (value,)
    return [each for choice in field.choices if choice.id in chosen for each in choice.fields]


def checked(
    world: World, fields: Sequence[Field], given: Mapping[str, object]
) -> Iterator[tuple[Field, Value]]:
    """Yields each field that has an answer, and those that its choices lead to, or raises `Refusal`.

    A field that is left out keeps the value that it started with.
    """
    for field in fields:
        if field.type == "dice":
            continue
        start = list(field.value) if isinstance(field.value, tuple) else field.value
        answer = given.get(field.id, start)
        if answer is None and field.type == "some":
            answer = []
        value = None if answer is None else _value(world, field, answer)
        if field.least > 0 and field.type != "number" and value in (None, ""):
            raise _fault(field, "this needs an answer.")
        if value is not None:
            yield field, value
            yield from checked(world, _further(field, value), given)


def faces(given: object) -> tuple[int, ...] | None:
    """Returns the dice that a player threw, or None where they ask for the program's."""
    if given == ROLL_FOR_ME:
        return None
    if not (isinstance(given, list) and given and all(type(each) is int and each > 0 for each in given)):
        raise Refusal("Give the face of each die, or have them rolled.")
    return tuple(given)


def in_words(world: World, field: Field, value: Value) -> str:
    """Words an answer for the player's own list of what they sent. One that is unchanged has no words."""
    if value == field.value and field.type not in ("person", "pc"):
        return ""
    if isinstance(value, bool):
        return field.label if value else f"not {field.label.lower()}"
    if isinstance(value, int):
        return f"{field.label} {plain(value)}" if field.type == "number" else world.name(value)
    if field.type in ("text", "paragraphs"):
        return " ".join(str(value).split())
    chosen = [c for c in field.choices if c.id in (value if isinstance(value, tuple) else (value,))]
    if chosen and field.label in world.state.people:  # The same question is asked about each person.
        return f"{field.label}, {chosen[0].note or chosen[0].label}"
    return ", ".join(choice.label for choice in chosen)

"""What a player was shown as they answered, so that their answer is never played as something else.

An answer carries its question's `stamp`, which covers all of that question. While the answer waits for the
MC, a `Shown` keeps the parts that give it its meaning. If one of those changes, the answer is dropped.
"""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256

from pydantic import BaseModel
from pydantic_core import to_json

from mc_console.view.common.questions import Alternative, Field, Question
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World


class Shown(BaseModel):
    """Checksums of the parts of a question. A request from save format 2 has none."""

    about: str = ""
    """The question's title and its text, which say what roll, offer or hold it is about."""
    move: str = ""
    fields: dict[str, str] = {}
    """For each field: its label, what it started with, and the words of whatever was chosen."""
    touched: list[str] = []
    """The fields that the player changed."""


def checksum(*parts: object) -> str:
    return sha256(to_json(parts)).hexdigest()[:16]


def _move(world: World, question: Question) -> str:
    return checksum(world.move(question.move)) if question.move else ""


def _choices(field: Field) -> Sequence[Alternative]:
    """Returns the choices that an answer is made from. Those of a text are only suggestions."""
    return field.choices if field.type in ("one", "some") else ()


def _wording(fields: Sequence[Field]) -> list[object]:
    found: list[object] = []
    for field in fields:
        choices = [(each.id, each.label, each.note, _wording(each.fields)) for each in _choices(field)]
        found.append((field._replace(choices=()), choices))
    return found


def stamp(world: World, question: Question) -> str:
    """Sums up a question. A move's fields are left out: their lists and starting values are only guesses."""
    asked = _move(world, question) if question.move else _wording(question.fields)
    return checksum(question.title, question.text, asked)


def _as_list(answer: object) -> list[object]:
    return list(answer) if isinstance(answer, list | tuple) else [answer]


def _answered(fields: Sequence[Field], answers: Mapping[str, object]) -> Iterator[tuple[Field, list[object]]]:
    """Yields each field with its answer as a list, and then the fields that its choices lead to."""
    for field in fields:
        answer = _as_list(answers.get(field.id, field.value))
        yield field, answer
        for choice in field.choices:
            if choice.id in answer:
                yield from _answered(choice.fields, answers)


def record(world: World, question: Question, answers: Mapping[str, object]) -> Shown:
    shown = Shown(about=checksum(question.title, question.text), move=_move(world, question))
    for field, answer in _answered(question.fields, answers):
        chosen = [(choice.label, choice.note) for choice in _choices(field) if choice.id in answer]
        start = None if question.move else field.value
        shown.fields[field.id] = checksum(field.label, start, chosen)
        if field.type != "dice" and answer != _as_list(field.value):
            shown.touched.append(field.id)
    return shown


def require_unchanged(then: Shown, world: World, question: Question, answers: Mapping[str, object]) -> None:
    """Raises a `Refusal` that says what has changed since the player answered, if anything has."""
    now = record(world, question, answers)
    if not then.about:
        if any(answer and id_ not in now.fields for id_, answer in answers.items()):
            raise Refusal("The console was updated, and this form has changed. Send it again.")
        return
    if now.about != then.about:
        raise Refusal(f"That changed after you answered. It is now: {question.text or question.title}")
    if now.move != then.move:
        raise Refusal(f"{world.move(question.move).name} was rewritten after you answered.")
    for field, _ in _answered(question.fields, answers):
        if field.id in then.fields and then.fields[field.id] != now.fields[field.id]:
            raise Refusal(f"“{field.label or question.title}” changed after you answered.")
    if any(id_ not in now.fields for id_ in then.touched):
        raise Refusal("Part of what you answered is no longer asked.")

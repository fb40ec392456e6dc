"""A phone's question as lists to tick on the console. Each tick issues the line that its answer means."""

from collections.abc import Iterator, Sequence

from mc_console.view.common.questions import Alternative, Answers, Field, Question, Value
from mc_console.view.common.rows import Button, Do, Row, Span, heading, row

_LISTS = ("one", "some")


def _chosen(field: Field) -> list[Alternative]:
    ids = field.value if isinstance(field.value, tuple) else (field.value,)
    return [choice for choice in field.choices if choice.id in ids]


def _as_they_stand(fields: Sequence[Field]) -> Iterator[tuple[str, Value]]:
    for field in fields:
        if field.value is not None:
            yield field.id, field.value
        for choice in _chosen(field):
            yield from _as_they_stand(choice.fields)


def _most(field: Field) -> int:
    return 1 if field.type == "one" else field.most


def _is_right(field: Field) -> bool:
    return field.least <= len(_chosen(field)) <= _most(field)


def _tally(field: Field) -> str:
    """Says how many of a list are chosen, as in `1 of 2, more to choose`."""
    chosen, most = len(_chosen(field)), _most(field)
    wanted = f"{field.least}–{most}" if most > field.least else str(most)
    if _is_right(field):
        return f"{chosen} of {wanted}"
    return f"{chosen} of {wanted}, {'too many' if chosen > most else 'more to choose'}"


def amiss(fields: Sequence[Field], owner: str) -> Iterator[str]:
    """Yields each of `owner`'s lists whose count is off, including those that its ticks lead to."""
    for field in (field for field in fields if field.type in _LISTS):
        if not _is_right(field):
            name = owner if owner == field.label else f"{owner}, {field.label.lower()}"
            yield f"{name}: {_tally(field)}"
        for choice in _chosen(field):
            yield from amiss(choice.fields, choice.label)


def _buttons(question: Question, field: Field) -> list[Button]:
    """Returns a toggle for each choice. A second press clears a tick, even the only one of its list."""
    answers, chosen = dict(_as_they_stand(question.fields)), _chosen(field)

    def button(choice: Alternative) -> Button:
        on = choice in chosen
        answer: Value = "" if on else choice.id
        if field.type == "some":
            answer = tuple(each.id for each in field.choices if (each in chosen) != (each is choice))
        return Button(choice.label, Do("; ".join(question.lines(Answers(answers | {field.id: answer})))), on)

    return [button(choice) for choice in field.choices]


def _further_row(question: Question, field: Field) -> Row:
    label = Span(f"    {field.label}, {_tally(field)}: ", "dim" if _is_right(field) else "warn")
    return row(label, *_buttons(question, field), hang=6)


def _heading(field: Field) -> list[Row]:
    if field.type == "one" and not field.least:
        return [heading(field.label)] if field.label else []
    tally = Span(f"  ✓ {_tally(field)}", "good") if _is_right(field) else Span(f"  {_tally(field)}", "warn")
    return [row(Span(field.label, "head"), tally)]


def list_rows(question: Question, field: Field, is_brief: bool = False) -> list[Row]:
    """Draws a list under its count. Choices with nothing more to show share a row, where digits tick them."""
    found, buttons = _heading(field), _buttons(question, field)
    if is_brief or not any(choice.note or choice.fields for choice in field.choices):
        keys = [(str(place), button.action) for place, button in enumerate(buttons[:9], 1)]
        return [*found, row(*buttons, keys=keys, hang=2)]
    for choice, button in zip(field.choices, buttons, strict=True):
        found.append(row(button, Span(f"  {choice.note}", "dim"), hang=4))
        found += [_further_row(question, each) for each in choice.fields if button.on]
    return found


def rows(question: Question, is_brief: bool = False) -> list[Row]:
    """Draws a question's lists. Anything that is typed is left to the console's own forms."""
    lists = [field for field in question.fields if field.type in _LISTS]
    return [each for field in lists for each in list_rows(question, field, is_brief)]

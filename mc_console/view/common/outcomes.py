"""A result for several people as a small table, a row each. It is made from events alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len

from mc_console.view.common.events import dotted, event_spans, is_a_kept_sentence, short_text
from mc_console.view.common.rows import NEWLINE, Action, Row, Span, fit, row
from mc_rules.core.entities import Someone
from mc_rules.core.events import Event
from mc_rules.core.play import CELL, WAS
from mc_rules.core.state import World
from mc_rules.core.words import capital, count, listed, plain

TELL = "tell them"
_NEVER_IN_A_ROW = (
    "roll", "amend", "move", "pick", "settle", "note", "secret", "memo", "warning", "reminder", "forecast",
    "arrival", "revision",
)  # fmt: skip
_SUBJECTS = {"modifier": "Bonuses", "condition": "Conditions", "session": "At the table"}
_VAGUE = ("xp", "sheet", "field", "threat", "threshold", "choice")
"""The kinds of event whose own word would make a poor headline."""
_USUAL_NAME = 16
_LEAST_TO_TELL = 18
_NAMED = 4
_GAP = "  "


@dataclass
class TableLine:
    """One person's row."""

    name: str
    cells: dict[str, Span] = field(default_factory=dict)
    told: list[Span] = field(default_factory=list)
    action: Action | None = None
    keys: Sequence[tuple[str, Action]] = ()


class ResultTable(NamedTuple):
    headline: str
    opening: Event | None
    """The event that the headline is from, if one leads to all the rest."""
    lines: list[TableLine]
    asides: list[Event]
    """What belongs in nobody's row, such as a warning."""


def number_cell(was: int | str, now: int | str) -> Span:
    was, now = (plain(each) if isinstance(each, int) else each for each in (was, now))
    return Span(now, "dim") if was == now else Span(f"{was} → {now}", "bold")


def amount_cell(*amounts: int | str) -> Span:
    said = ", ".join(plain(each) if isinstance(each, int) else each for each in amounts)
    return Span(said, "" if any(amounts) else "dim")


def _whose(world: World, event: Event) -> Someone | None:
    """An event that names no row goes to the person whom its sentence opens with."""
    if "row" in event.data:
        return world.find(int(event.data["row"]), Someone)
    who = world.find(event.who[0], Someone) if event.who and event.kind not in _NEVER_IN_A_ROW else None
    return who if who and _about(who, event.text) != event.text else None


def _about(who: Someone, text: str) -> str:
    """The sentence without the name that it opens with."""
    opening = next((each for each in (": ", "'s ", ", ", " ") if text.startswith(who.name + each)), None)
    return text.removeprefix(who.name + opening) if opening else text


def _columns(event: Event) -> list[str]:
    return [key.removeprefix(CELL) for key in event.data if key.startswith(CELL)]


def _shared(groups: Iterable[Iterable[str]]) -> list[str]:
    """What is in two groups or more, in the order of its first appearance."""
    times = Counter(each for group in groups for each in dict.fromkeys(group))
    return [each for each in times if times[each] > 1]


def cells_of(events: Sequence[Event]) -> dict[str, Span]:
    """One person's numbers, from before the first of these events to after the last."""
    cells = {}
    for column in dict.fromkeys(column for event in events for column in _columns(event)):
        steps = [event.data for event in events if CELL + column in event.data]
        values = [step[CELL + column] for step in steps]
        was = steps[0].get(WAS + column)
        cells[column] = amount_cell(*values) if was is None else number_cell(was, values[-1])
    return cells


def _line(who: Someone, events: Sequence[Event], columns: Sequence[str]) -> TableLine:
    told = []
    for event in events:
        in_columns = "row" in event.data and set(_columns(event)) <= set(columns)
        text = str(event.data.get("tell", "")) if in_columns else _about(who, short_text(event))
        if text:
            told.append(Span(text, "bad" if event.kind == "death" or "dire" in event.data else ""))
    cells = cells_of(events)
    return TableLine(who.name, {column: cells[column] for column in columns if column in cells}, told)


def _headline(events: Sequence[Event], lines: Sequence[TableLine]) -> str:
    """For a result that no one event leads to."""
    first = events[0]
    alike = [event for event in events if event.kind == first.kind]
    are_mutual = len(alike) == 2 and all(len(set(event.who)) > 1 for event in alike)
    # "Battle: Sarl and Oss" would say that they fight each other.
    if are_mutual or first.kind == "battle":
        return " · ".join(map(short_text, alike))
    names = [line.name for line in lines]
    names = [*names[: _NAMED - 1], count(len(names) - _NAMED + 1, "other")] if names[_NAMED:] else names
    what = next(iter(_columns(first)), "changes") if first.kind in _VAGUE else first.kind
    what = _SUBJECTS.get(first.kind, capital(what))
    return f"{what}: {listed(names)}"


def _shared_columns(events: Sequence[Event], own: Iterable[Sequence[Event]]) -> list[str]:
    """Lists the columns that several people have. `own` holds each person's events."""
    shared = _shared((column for event in theirs for column in _columns(event)) for theirs in own)
    # A column that one person has comes along with those beside it, as armor does with harm.
    together = [_columns(event) for event in events if not set(_columns(event)).isdisjoint(shared)]
    return list(dict.fromkeys(column for each in together for column in each))


def result_of(world: World, events: Sequence[Event]) -> ResultTable | None:
    """Returns a table if the same kind of thing, or a change to the same number, comes to several people."""
    events = [event for event in events if "imported" not in event.data]
    if len(events) < 2:
        return None
    people: dict[int, Someone] = {}
    own: dict[int, list[Event]] = {}
    nobodys = []
    for event in events:
        if who := _whose(world, event):
            people[who.id] = who
            own.setdefault(who.id, []).append(event)
        else:
            nobodys.append(event)
    kinds = _shared((event.kind for event in theirs) for theirs in own.values())
    columns = _shared_columns(events, own.values())
    if len(people) < 2 or not (kinds or columns):
        return None
    first = events[0]
    is_a_line = _whose(world, first) is not None and (first.kind in kinds or "row" in first.data)
    opening = None if is_a_line else first
    rest = {id_: _without(opening, theirs) for id_, theirs in own.items()}
    lines = [_line(people[id_], theirs, columns) for id_, theirs in rest.items() if theirs]
    headline = short_text(opening) if opening else _headline(events, lines)
    # A row that holds nothing but a name from the headline would add nothing.
    lines = [line for line in lines if line.cells or line.told or line.name not in headline]
    return ResultTable(headline, opening, lines, _without(opening, nobodys))


def _without(opening: Event | None, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event is not opening]


def table_rows(lines: Sequence[TableLine], width: int, last: str = TELL) -> list[Row]:
    """The columns' headings, if there are numbers, and a row for each line. `last` heads the words."""
    columns = list(dict.fromkeys(column for line in lines for column in line.cells))
    sizes = [
        max(cell_len(column), *(cell_len(line.cells[column].text) for line in lines if column in line.cells))
        for column in columns
    ]
    numbers = sum(sizes) + len(_GAP) * len(sizes)
    longest = max((cell_len(line.name) for line in lines), default=0)
    # A long name takes whatever room the words beside it can spare.
    room = max(min(_USUAL_NAME, width - numbers - 1), width - numbers - len(_GAP) - _LEAST_TO_TELL, 4)
    names = min(longest, room) + (1 if columns else len(_GAP))
    # On a narrow pane the words go beneath the numbers.
    beside = width - names - numbers >= _LEAST_TO_TELL

    def laid(name: str, cells: dict[str, Span]) -> list[Span]:
        spans = [Span(fit(name, names - 1) + " ", "name")]
        for column, size in zip(columns, sizes, strict=True):
            text, tone = cells.get(column, Span(""))
            spans.append(Span(" " * (size - cell_len(text)) + text + _GAP, tone))
        return spans

    heads = laid("", {column: Span(column, "dim") for column in columns})
    has_words = beside and any(line.told for line in lines)
    rows = [row(*heads, Span(last, "dim") if has_words else None, clip=True)] if columns else []
    for line in lines:
        beneath = [] if beside or not line.told else [NEWLINE, Span(_GAP)]
        parts = (*laid(line.name, line.cells), *beneath, *dotted(line.told))
        rows.append(row(*parts, action=line.action, keys=line.keys, hang=names + numbers if beside else 2))
    return rows


def result_rows(
    result: ResultTable,
    lead: Sequence[Span],
    width: int,
    most: int | None = None,
    whole: Action | None = None,
) -> list[Row]:
    """`lead` goes before the headline. Those who do not fit in `most` rows are counted, and open `whole`."""
    said = event_spans(result.opening) if result.opening else [Span(result.headline)]
    head = row(*lead, *(span._replace(tone=span.tone or "bold") for span in said), hang=2)
    beside = (event for event in result.asides if event.kind != "forecast")
    asides = [row(*event_spans(event, is_a_kept_sentence(event)), hang=2) for event in beside]
    table = table_rows(result.lines, width)
    if most is not None and (over := 1 + len(table) + len(asides) - most) > 0 and len(result.lines) > 2:
        left = min(over + 1, len(result.lines) - 1)
        names = ", ".join(line.name for line in result.lines[-left:])
        table[-left:] = [row(Span(f"and {left} more: {names}", "accent"), action=whole, clip=True)]
    return [head, *table, *asides]

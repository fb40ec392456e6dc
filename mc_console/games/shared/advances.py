"""What experience can buy, as menus on the console and as a question on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_console.line.tokens import quote
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_console.view.common.rows import Choose, Do, MenuItem
from mc_rules.core import limits


class ListedAdvance(NamedTuple):
    """One entry of a PC's list."""

    place: int
    text: str
    line: str
    """The line that takes it, up to whatever is chosen."""
    choices: Sequence[Alternative] = ()
    wanted: int = 0
    """How many of them it takes."""
    typed: str = ""
    """What to ask for, where it takes a name instead."""


def action(advance: ListedAdvance) -> Do | Choose:
    """Returns the action that takes an advance, with one menu for each choice that is still wanted."""
    if not advance.wanted:
        return Do(advance.line)
    items = []
    for choice in advance.choices:
        line, others = f"{advance.line} {quote(choice.id)}", [c for c in advance.choices if c != choice]
        rest = advance._replace(line=line, choices=others, wanted=advance.wanted - 1)
        items.append(MenuItem(choice.label, action(rest), choice.note or ("" if rest.wanted else line)))
    return Choose(
        advance.text + (f": {advance.wanted} to choose" if advance.wanted > 1 else ""), tuple(items)
    )


def _further(advance: ListedAdvance) -> tuple[Field, ...]:
    id_, wanted = f"what-{advance.place}", advance.wanted
    if advance.typed:
        return (Field(id_, "text", advance.typed, value="", most=limits.NAME),)
    return (Field(id_, "some", "Which?", tuple(advance.choices), (), wanted, wanted),) if wanted else ()


def question(title: str, text: str, advances: Sequence[ListedAdvance], stamp: str) -> Question:
    """Returns a phone's question of which advance to take. One that is listed twice is offered once."""
    first = {each.text: each for each in reversed(advances)}
    by_id = {str(each.place): each for each in advances if first[each.text] is each}
    choices = tuple(Alternative(id_, each.text, "", _further(each)) for id_, each in by_id.items())

    def lines(answers: Answers) -> list[str]:
        taken = by_id[answers.text("advance")]
        what = f"what-{taken.place}"
        words = [answers.text(what)] if taken.typed else answers.some(what)
        return [" ".join([taken.line, *(quote(word, always=bool(taken.typed)) for word in words if word)])]

    field = Field("advance", "one", "", choices, least=1)
    return Question("advance", "advances", title, (field,), lines, text, "Take it", stamp)

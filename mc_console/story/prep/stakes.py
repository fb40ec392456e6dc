"""Stakes questions as rows, each with the buttons that answer and reword it."""

from mc_console.story.prep.clocks import head
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Fill, Row, Span, row
from mc_rules.core.entities import Owner


def add(view: View, who: Owner) -> Fill:
    return Fill(head(view, who, "stakes"))


def answer(view: View, who: Owner, place: int) -> Button:
    return Button("answer", Fill(head(view, who, "answer"), (("place", str(place)),), ("text",)))


def rows(view: View, who: Owner) -> list[Row]:
    found = []
    for place, question in enumerate(who.stakes, 1):
        edit = Fill(head(view, who, "restake"), (("place", str(place)), ("text", question)), ("text",))
        buttons = (answer(view, who, place), Span(" "), Button("edit", edit))
        found.append(row(Span(f" {place} ", "dim"), question, " ", *buttons, hang=3))
    return found

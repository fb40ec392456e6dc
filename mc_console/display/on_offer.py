"""The buttons that are on the screen just now, for table talk to read a line against."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mc_console.display import menus, pages, waiting
from mc_console.display.in_view import InView
from mc_console.line.tokens import tokenize
from mc_console.talk.awaited import OnOffer, buttons
from mc_console.talk.learning import phrases_for
from mc_console.talk.phrases import Phrase
from mc_console.view.common.context import ReadOnlyTable, View
from mc_console.view.common.rows import Action, Ask, Button, Choose, Do, Fill, Go, Row, Span
from mc_rules.campaign.sessions import stage
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Refusal

_WIDE = 400
"""At this width no label is cut short."""
_MOST_ROWS = 60
_GENERAL_MENUS = ("main", "moves", "names", "person", "who", "beneficiary")
"""These list everything or everyone, which table talk knows already."""


def _line_of(view: View, form: Fill) -> str:
    """Returns the line that a form would issue as it opens."""
    grammar = view.table.grammar
    try:
        head = grammar.head(view.world, tokenize(form.head))
    except Refusal:
        return ""
    return grammar.compose(head.verb, head.who, dict(form.values))


def _of_action(view: View, label: str, action: Action, beside: str, is_waiting: bool) -> Iterator[OnOffer]:
    """A button in Waiting that opens a small menu offers each of its items."""
    if isinstance(action, Do | Fill):
        if line := action.line if isinstance(action, Do) else _line_of(view, action):
            yield OnOffer(label, line, beside, is_waiting)
        return
    if not is_waiting:
        return
    menu = None
    if isinstance(action, Ask) and action.menu not in _GENERAL_MENUS:
        menu = menus.menu(view, action.menu, action.about)
    items = action.items if isinstance(action, Choose) else menu.items if menu else ()
    for item in items[:_MOST_ROWS]:
        if isinstance(item.action, Do | Fill):
            offers = _of_action(view, item.label, item.action, f"{beside} {label}", is_waiting)
            yield from (each._replace(is_in_a_menu=True) for each in offers)


def _of_rows(view: View, rows: Sequence[Row], is_waiting: bool) -> Iterator[OnOffer]:
    for row in rows[:_MOST_ROWS]:
        text = " ".join(part.text for part in row.parts if isinstance(part, Span))
        buttons = [part for part in row.parts if isinstance(part, Button)]
        for button in (each for each in buttons if not each.on):  # To name what is on is not to turn it off.
            yield from _of_action(view, button.label, button.action, text, is_waiting)
        if row.action and not buttons:
            yield from _of_action(view, text, row.action, "", is_waiting)


def _of_page(view: View, go: Go, is_waiting: bool) -> Iterator[OnOffer]:
    if pane := pages.page(view, go.page, go.about):
        for rows in [step.rows for step in pane.steps] or [pane.rows]:
            yield from _of_rows(view, rows(view), is_waiting)


def _distinct(offers: Iterable[OnOffer]) -> list[OnOffer]:
    """Keeps the first of any buttons that differ only in a number, as two of "+1 grit" on one list do."""
    first: dict[tuple[str, ...], OnOffer] = {}
    for offer in offers:
        key = offer.label, *(re.sub(r"\b\d+\b", "", text) for text in (offer.beside, offer.line))
        first.setdefault(tuple(" ".join(each.split()) for each in key), offer)
    return list(first.values())


class Offers:
    """Lists what the screen offers, and keeps the list for as long as the table stays as it is."""

    def __init__(self, table: ReadOnlyTable) -> None:
        self._view = View(table, _WIDE)
        self._in_view = table.attached(InView)
        self._kept: dict[int | None, list[Phrase]] = {}
        self._moment: object = None

    def listed(self, who: Named | None) -> list[OnOffer]:
        """Returns the buttons that are for someone, or with nobody, those of Waiting and the open page."""
        return _distinct([*self._in_the_menu_of(who), *self._awaiting(who)] if who else self._on_screen())

    def phrases(self, people: Iterable[Named]) -> list[Phrase]:
        """Returns a phrase for each button on the screen, and for each that is for one of these people."""
        world, grammar = self._view.world, self._view.table.grammar
        moment = (world.state, world.state.number, world.state.latest, self._in_view.page, grammar)
        if moment != self._moment:
            self._moment, self._kept = moment, {}
        found = []
        for who in (None, *people):
            key = who.id if who else None
            if key not in self._kept:
                self._kept[key] = list(buttons(grammar, phrases_for(grammar, world), world, self.listed(who)))
            found += self._kept[key]
        return found

    def _on_screen(self) -> Iterator[OnOffer]:
        view = self._view
        yield from _of_rows(view, waiting.rows(view, in_full=True), is_waiting=True)
        if (checklist := stage(view.world)) in ("start", "end"):
            yield from _of_page(view, Go(checklist), is_waiting=False)
        open_page = self._in_view.page
        if open_page and open_page.page not in (checklist, "session", "waiting"):
            yield from _of_page(view, open_page, is_waiting=False)

    def _in_the_menu_of(self, who: Named) -> Iterator[OnOffer]:
        if self._view.world.find(who.id, Named) and (menu := menus.menu(self._view, "person", who.id)):
            for item in menu.items:
                if isinstance(item.action, Do):
                    yield OnOffer(item.label, item.action.line, is_waiting=False)

    def _awaiting(self, who: Named) -> Iterator[OnOffer]:
        """Yields the buttons of each page that Waiting points someone to, such as an advance that is due."""
        for row in waiting.rows(self._view, in_full=True):
            for part in row.parts:
                if isinstance(part, Button) and isinstance(part.action, Go) and part.action.about == who.id:
                    yield from _of_page(self._view, part.action, is_waiting=True)

"""The shapes of row that sheets are made of: a label with its value, a number to step, and a heading."""

from mc_console.view.common.rows import BLANK, Action, Button, Part, Row, Span, fit, row, spaced

_LABEL = 12
MOST_PIPS = 12
"""A row of more boxes than this is shown as a number."""


def label(text: str) -> Span:
    return Span(fit(text, _LABEL) if len(text) < _LABEL else f"{text} ", "dim")


def labelled(text: str, *parts: Part | str | None, action: Action | None = None) -> Row:
    return row(label(text), *parts, action=action, hang=_LABEL)


def stepper(text: str, value: str, down: Action, up: Action, *more: Part | None) -> Row:
    buttons = spaced([Button("+", up), Button("−", down), *more])
    parts = labelled(text, Span(f"{value:>2} ", "bold"), *buttons).parts
    return row(*parts, keys=[("+", up), ("-", down)], hang=_LABEL)


def section(title: str, *buttons: Button | None) -> list[Row]:
    return [BLANK, row(Span(f"{title} ", "head"), *spaced(buttons))]

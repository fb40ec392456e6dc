"""A page as plain text, for `run`."""

from mc_console.view.common.context import Pane, ReadOnlyTable, View
from mc_console.view.common.rows import BLANK, Button, Row, heading

_WIDTH = 100


def _line(shown: Row) -> str | None:
    """A name that can be followed is part of the text. Any other button is left out."""
    is_control = [isinstance(part, Button) and part.tone != "name" for part in shown.parts]
    words = [part[0] for part, skipped in zip(shown.parts, is_control, strict=True) if not skipped]
    has_only_a_label = is_control[1:2] == [True] and shown.hang > 3 and not "".join(words[1:]).strip()
    text = "".join(words).rstrip()
    return None if any(is_control) and (has_only_a_label or not text) else text


def as_text(table: ReadOnlyTable, pane: Pane) -> str:
    view = View(table, _WIDTH, pane.query)
    shown = list(pane.rows(view))
    for step in pane.steps:
        shown += [BLANK, heading(step.name), *step.rows(view)]
    lines = (line for line in map(_line, shown) if line is not None)
    return "\n".join([pane.title(view), *lines]).rstrip()

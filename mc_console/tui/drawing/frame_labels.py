"""The reminders and buttons in the bottom edge of a frame."""

from collections.abc import Mapping

from textual.content import Content
from textual.style import Style


def frame_labels(actions: Mapping[str, str], gap: str = " ") -> Content:
    """Joins labels, each of which runs its action when clicked. One with no action is only a reminder."""
    return Content(gap).join(
        Content(label).stylize(Style(bold=True) + Style.from_meta({"@click": action}))
        if action
        else Content(label)
        for label, action in actions.items()
    )

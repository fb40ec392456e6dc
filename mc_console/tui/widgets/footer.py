"""Textual's footer, keeping to the keys that fit."""

from collections.abc import Mapping

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

_SPARED = ("theme", "redo", "quit", "page('f8')", "page('f5')", "page('f4')", "undo", "hide")
"""The actions that a narrow footer leaves out, the least needed first."""
_ROOMY = 110


class KeysFooter(Footer):
    def __init__(self, labels: Mapping[str, str] | None = None) -> None:
        """`labels` holds those that differ from their binding's, by action."""
        super().__init__(show_command_palette=False, compact=True)
        self._labels = labels or {}
        self._made_for: int | None = None

    def bindings_changed(self, screen: Screen[object]) -> None:
        """Its keys are the same wherever the focus is, and making them again would delay the next key."""
        if self._made_for is None and screen.is_active and self.app.app_focus:
            self._made_for = self.app.size.width
            super().bindings_changed(screen)

    def on_resize(self) -> None:
        if self._made_for != self.app.size.width:
            self._made_for = None
            self.bindings_changed(self.screen)

    def compose(self) -> ComposeResult:
        width = self.app.size.width
        keys = [key for key in super().compose() if isinstance(key, FooterKey)]
        for key in keys:
            key.add_class("-compact", update=False)  # Added later, this would style it twice.
            key.description = self._labels.get(key.action, key.description) + " " * (width >= _ROOMY)
        for action in _SPARED:
            if sum(cell_len(key.key_display + key.description) + 2 for key in keys) > width:
                keys = [key for key in keys if key.action != action]
        return keys

"""The line of keys at the foot of a screen.

Textual's own footer can neither leave out the keys that do not fit nor relabel them, except through its
private parts.
"""

from collections.abc import Mapping
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

_SPARED = ("theme", "redo", "quit", "page('f8')", "page('f5')", "page('f4')", "undo", "hide")
"""The actions that a narrow footer leaves out, the least needed first."""
_ROOMY = 110
"""From this width on, there is an extra space between keys."""


class _Key(NamedTuple):
    binding: Binding
    shown: Content


class KeysFooter(Widget):
    ALLOW_SELECT = False

    def __init__(self, labels: Mapping[str, str] | None = None) -> None:
        """`labels` holds the labels that differ from their binding's, by action."""
        super().__init__()
        self._labels = labels or {}
        self._hovered: Binding | None = None

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def _keys(self) -> list[_Key]:
        """Returns the keys that fit, with one for each action."""
        keys: dict[str, _Key] = {}
        for active in self.screen.active_bindings.values():
            binding = active.binding
            if binding.show and binding.action not in keys:
                keys[binding.action] = _Key(binding, self._shown(binding))
        for action in _SPARED:
            if sum(key.shown.cell_length for key in keys.values()) > self.size.width:
                keys.pop(action, None)
        return list(keys.values())

    def _shown(self, binding: Binding) -> Content:
        label = self._labels.get(binding.action, binding.description)
        gap = " " if self.size.width >= _ROOMY else ""
        shown = Content.assemble(
            (f" {self.app.get_key_display(binding)} ", "bold $accent"), (label + gap, "$dim")
        )
        return shown.stylize("on $row") if binding == self._hovered else shown

    def render(self) -> Content:
        return Content().join(key.shown for key in self._keys())

    def _binding_at(self, x: int) -> Binding | None:
        for binding, shown in self._keys():
            x -= shown.cell_length
            if x < 0:
                return binding
        return None

    def _hover(self, binding: Binding | None) -> None:
        if binding != self._hovered:
            self._hovered = binding
            self.tooltip = binding.tooltip if binding and binding.tooltip else None
            self.styles.pointer = "pointer" if binding else "default"
            self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._binding_at(event.x))

    def on_leave(self) -> None:
        self._hover(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if binding := self._binding_at(event.x):
            self.app.simulate_key(binding.key)

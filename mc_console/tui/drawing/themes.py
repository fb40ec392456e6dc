"""The dark and the light theme, and the style that each tone has in them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.strip import Strip
from textual.theme import Theme

from mc_console.tui.drawing.pieces import Line

DARK = Theme(
    "ember",
    primary="#e8a95b",
    secondary="#7fb8d4",
    accent="#e8a95b",
    success="#8fc77f",
    warning="#ecc94b",
    error="#f2756a",
    foreground="#dcd7cd",
    background="#16171c",
    surface="#1f2129",
    panel="#333745",
    variables={
        "dim": "#9396a2", "edge": "#474b5a", "row": "#262934", "name": "#fff8ea", "secret": "#c79bea",
        "button": "#9ad0c2", "changed": "#4d3a1c",
    },
)  # fmt: skip
LIGHT = Theme(
    "parchment",
    primary="#9c4a0c",
    secondary="#1b6288",
    accent="#9c4a0c",
    success="#2a7030",
    warning="#7a5800",
    error="#b5271f",
    foreground="#33302b",
    background="#f8f4ea",
    surface="#fffdf7",
    panel="#e2d9c3",
    dark=False,
    variables={
        "dim": "#6b655a", "edge": "#b9b09b", "row": "#ede5d1", "name": "#12100d", "secret": "#7a3aa6",
        "button": "#126b5c", "changed": "#ffe29a",
    },
)  # fmt: skip
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

Palette = Mapping[str, tuple[str, str]]
"""The colour of each role in the dark theme, and in the light one."""

_TONES = (
    "dim bold name head accent good warn bad secret struck qr qr-light main main-edge changed edge row "
    "button button-edge cell chosen chosen-edge hover selected thumb"
)
# The nearest of sixteen colours to any soft one is grey, so these are exactly among the sixteen.
_SIXTEEN = {
    "background": ("#000000", "#ffffff"),
    "surface": ("#000000", "#ffffff"),
    "panel": ("#000000", "#ffffff"),
    "row": ("#000000", "#ffffff"),
    "edge": ("#aaaaaa", "#555555"),
    "primary": ("#55ffff", "#0000aa"),
    "foreground": ("#ffffff", "#000000"),
    "name": ("#ffffff", "#000000"),
    "dim": ("#aaaaaa", "#555555"),
    "accent": ("#55ffff", "#0000aa"),
    "secondary": ("#55ffff", "#0000aa"),
    "success": ("#55ff55", "#00aa00"),
    "warning": ("#ffff55", "#aa5500"),
    "error": ("#ff5555", "#aa0000"),
    "secret": ("#ff55ff", "#aa00aa"),
    "button": ("#ffffff", "#000000"),
    "changed": ("#000000", "#ffffff"),
}
# Among 256 colours the nearest to a tinted grey is navy, and to a cream is pink, so these are exact too.
_256 = {
    "background": ("#121212", "#ffffff"),
    "surface": ("#1c1c1c", "#ffffff"),
    "panel": ("#3a3a3a", "#dadada"),
    "row": ("#262626", "#eeeeee"),
    "edge": ("#585858", "#b2b2b2"),
    "primary": ("#ffaf5f", "#af5f00"),
    "foreground": ("#dadada", "#303030"),
    "name": ("#ffffff", "#080808"),
    "dim": ("#9e9e9e", "#626262"),
    "accent": ("#ffaf5f", "#875f00"),
    "secondary": ("#87afd7", "#005f87"),
    "success": ("#87d787", "#005f00"),
    "warning": ("#ffd75f", "#875f00"),
    "error": ("#ff8787", "#af0000"),
    "secret": ("#d7afff", "#8700af"),
    "button": ("#87d7af", "#005f5f"),
    "changed": ("#444444", "#ffffaf"),
}
# With no colour each tone turns to its grey, and red's is the faintest. So all are as strong as can be.
_GREYS = ("background", "surface", "panel", "row", "changed", "edge", "dim")
_NONE = {role: pair if role in _GREYS else _SIXTEEN["name"] for role, pair in _SIXTEEN.items()}


_PALETTES: dict[str | None, Palette] = {"standard": _SIXTEEN, "windows": _SIXTEEN, "256": _256}
"""The colours for a terminal that lacks true colour, by Rich's name for what it has."""


def _recoloured(theme: Theme, palette: Palette) -> Theme:
    colours: dict[str, Any] = {role: dark if theme.dark else light for role, (dark, light) in palette.items()}
    variables = {role: colours.pop(role) for role in theme.variables}
    return replace(theme, variables=variables, **colours)


class ThemedApp(App[None]):
    """Holds the tones for every widget, because styling each widget's own copy would slow the launch."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {f"tone--{tone}" for tone in _TONES.split()}

    def __init__(self) -> None:
        super().__init__()
        palette = _NONE if self.no_color else _PALETTES.get(self.console.color_system)
        self.set_class(palette in (_NONE, _SIXTEEN), "-plain", update=False)
        for theme in THEMES.values():
            self.register_theme(_recoloured(theme, palette) if palette else theme)
        self._style = cache(self._tone_style)
        # Assigning the theme would refresh the styles only once they are read, and so parse them all twice.
        self.set_reactive(App.theme, DARK.name)
        self.refresh_css(animate=False)

    def strip(self, line: Line, base: Style, width: int) -> Strip:
        """Turns a line's texts and tones into what Textual paints, exactly `width` cells wide."""
        segments = [Segment(piece.text, self._style(base, piece.style)) for piece in line if piece.text]
        return Strip(Segment.adjust_line_length(list(Segment.simplify(segments)), width, base), width)

    def _tone_style(self, base: Style, tones: str) -> Style:
        own = (self.get_component_styles(f"tone--{tone}").partial_rich_style for tone in tones.split())
        return Style.chain(base, *own)

    def refresh_css(self, animate: bool = True) -> None:
        super().refresh_css(animate)
        self._style.cache_clear()

    def action_theme(self) -> None:
        self.theme = (LIGHT if self.current_theme.dark else DARK).name

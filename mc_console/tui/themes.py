"""The dark and the light theme, and the style that each name in a `Piece` has in them."""

from functools import cache

from rich.style import Style
from textual.theme import Theme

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
    variables={"dim": "#8d909c", "edge": "#474b5a", "row": "#2a2d39", "name": "#fff8ea", "secret": "#c79bea"},
)
LIGHT = Theme(
    "parchment",
    primary="#9c4a0c",
    secondary="#1b6288",
    accent="#9c4a0c",
    success="#2a7030",
    warning="#856000",
    error="#b5271f",
    foreground="#33302b",
    background="#f8f4ea",
    surface="#fffdf7",
    panel="#e2d9c3",
    dark=False,
    variables={"dim": "#726c61", "edge": "#b9b09b", "row": "#ede5d1", "name": "#12100d", "secret": "#7a3aa6"},
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

_STYLES = {
    "screen": "{foreground} on {background}",
    "dialog": "{foreground} on {surface}",
    "bar": "on {row}",
    "faded": "not bold {edge} on {background}",
    "dim": "{dim}",
    "bold": "bold",
    "name": "bold {name}",
    "head": "bold {secondary}",
    "accent": "{accent}",
    "good": "{success}",
    "warn": "{warning}",
    "bad": "{error}",
    "secret": "italic {secret}",
    "struck": "strike {dim}",
    "edge": "{edge}",
    "edge-focused": "{accent}",
    "title": "bold",
    "title-focused": "bold {accent}",
    "row": "on {row}",
    "button": "on {panel}",
    "button-edge": "{panel}",
    "cell": "on {panel}",
    "chosen": "bold {background} on {accent}",
    "chosen-edge": "{accent}",
    "field": "on {panel}",
    "caret": "reverse",
}
# Shades of the background vanish with few colours or none, so these marks take their place.
_PLAIN = _STYLES | {
    "faded": "not bold not reverse {dim}",
    "edge": "{dim}",
    "edge-focused": "bold {accent}",
    "title-focused": "bold reverse {accent}",
    "bar": "none",
    "row": "none",
    "button": "none",
    "button-edge": "none",
    "cell": "underline",
    "chosen": "bold reverse {accent}",
    "chosen-edge": "none",
    "field": "underline",
}
# The nearest of sixteen colours to any soft one is grey, so these are exactly among the sixteen.
_SIXTEEN = {
    "background": ("#000000", "#ffffff"),
    "surface": ("#000000", "#ffffff"),
    "foreground": ("#ffffff", "#000000"),
    "name": ("#ffffff", "#000000"),
    "dim": ("#aaaaaa", "#555555"),
    "accent": ("#55ffff", "#0000aa"),
    "secondary": ("#55ffff", "#0000aa"),
    "success": ("#55ff55", "#00aa00"),
    "warning": ("#ffff55", "#aa5500"),
    "error": ("#ff5555", "#aa0000"),
    "secret": ("#ff55ff", "#aa00aa"),
}


@cache
def style(names: str, theme: str, plain: bool) -> Style:
    colours = vars(THEMES[theme]) | THEMES[theme].variables
    if plain:
        colours |= {role: dark if THEMES[theme].dark else light for role, (dark, light) in _SIXTEEN.items()}
    known = _PLAIN if plain else _STYLES
    return Style.chain(*(Style.parse(known[name].format_map(colours)) for name in names.split()))

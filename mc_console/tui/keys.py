"""The keys that work everywhere. The footer, F1, the manual and the settings file all read this list."""

from collections.abc import Iterable, Mapping

from textual.binding import Binding, BindingType

from mc_console.tui.widgets.command_line import CommandLine
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.view.common.context import Key
from mc_console.view.common.game_views import Shortcut

_NAMES = {
    "pageup": "PgUp", "pagedown": "PgDn", "escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→",
}  # fmt: skip


def _key(name: str, keys: str, label: str, does: str, action: str = "", show: bool = True) -> Binding:
    """Makes a key that works everywhere. `name` is what the settings file calls it."""
    return Binding(keys, action or name, label, show, priority=True, tooltip=does, id=name)


def _page(name: str, key: str) -> Binding:
    """Makes the key of a page. The game gives it its label, and says what it opens."""
    return _key(name, key, name, "", f"page('{key}')")


HIDE = _key("hide", "f9", "Hide", "Hides everything private, or brings it back")
COMMON = [
    _key("theme", "ctrl+t", "Theme", "Changes between the dark and the light theme"),
    _key("quit", "ctrl+q", "Quit", "Quits. Everything is already saved"),
    _key("copy", "ctrl+c", "Copy", "Copies the text that you have dragged over, in any pane", show=False),
]
BINDINGS = [
    _key("help", "f1", "Help", "Explains the pane in focus, the keys and every line. So does ?"),
    _page("session", "f2"),
    _page("scene", "f3"),
    _page("ties", "f4"),
    _page("moves", "f5"),
    _page("threats", "f6"),
    _page("log", "f7"),
    _page("mc-moves", "f8"),
    HIDE,
    _key("menu", "f10,ctrl+p", "Menu", "Lists every command and page, to find by name"),
    _key("undo", "ctrl+z", "Undo", "Undoes typing. On an empty line, undoes the last entry"),
    _key("redo", "ctrl+y", "Redo", "Brings back what was undone"),
    _key(
        "note",
        "ctrl+n",
        "Note",
        "Keeps what is on the line as a private note, or starts one",
        show=False,
    ),
    _key("follow", "ctrl+l,alt+l", "Follow up", "Does what the last reply offers", show=False),
    _key("npc", "ctrl+b,alt+n", "NPC", "Makes an NPC with a name, a look and a want", show=False),
    _key("find", "ctrl+f", "Find", "Searches everyone, everywhere and the log as you type", show=False),
    _key("edit", "ctrl+g", "Edit", "Opens the line as a long text, and a long text in $EDITOR", show=False),
    _key("accept", "ctrl+o", "Accept", "Accepts a phone's oldest request", "answer('accept')", show=False),
    _key(
        "decline", "ctrl+r", "Decline", "Declines a phone's oldest request", "answer('decline')", show=False
    ),
    *COMMON,
]
_WORDS = {"copy": "", "follow": "", "npc": "roll npc"}
"""The typed word for a key, where that is not its name. `copy` is the line that copies a campaign."""


def shown(keys: str) -> str:
    """Returns keys as the screen shows them: `f10,ctrl+p` becomes `F10 or Ctrl+P`."""
    each = (key.strip().split("+") for key in keys.split(","))
    return " or ".join("+".join(_NAMES.get(part, part.capitalize()) for part in key) for key in each)


def named(name: str, keymap: Mapping[str, str]) -> str:
    """The first key that has this name now."""
    keys = keymap.get(name) or next(binding.key for binding in BINDINGS if binding.id == name)
    return shown(keys.split(",")[0])


def _of_widget(where: str, bindings: Iterable[BindingType]) -> list[Key]:
    keys: dict[str, list[str]] = {}
    for binding in Binding.make_bindings(bindings):
        if binding.tooltip:
            keys.setdefault(binding.tooltip, []).append(shown(binding.key))
    return [Key(where, " ".join(names), does) for does, names in keys.items()]


def listed(shortcuts: Iterable[Shortcut], keymap: Mapping[str, str]) -> list[Key]:
    """Every key as it is bound now, with the line that does the same."""
    pages = {shortcut.key: shortcut for shortcut in shortcuts}
    found = []
    for binding in BINDINGS:
        name = binding.id or ""
        page = pages.get(binding.key)
        does = page.label if page else binding.tooltip
        word = page.line if page else _WORDS.get(name, name)
        found.append(Key("Anywhere", shown(keymap.get(name, binding.key)), does, word, name))
    return [
        *found,
        *_of_widget("On the line", CommandLine.BINDINGS),
        *_of_widget("In a pane", PaneView.BINDINGS),
        Key("In a pane", "Digits", "Choose that option of a roll or hold, or set a cell of a grid"),
    ]

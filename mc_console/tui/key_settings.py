"""The keys that the MC has changed, read from the settings file beside the campaigns."""

import re
from pathlib import Path

import tomli

from mc_console.tui import keys
from mc_rules import Refusal
from mc_rules.core.text_files import read_text
from mc_rules.core.words import clean, match, unknown

FILE = "settings.toml"
_MOST_BYTES = 100_000
_MODIFIERS = r"(?:(?:alt|ctrl|shift|super)\+)"
_KEY = re.compile(
    rf"{_MODIFIERS}*(?:f[1-9]|f1[0-9]|f2[0-4]|insert)|{_MODIFIERS}*(?:alt|ctrl|super)\+[a-z0-9]"
)
_SAME_AS_ANOTHER = {"ctrl+h": "Backspace", "ctrl+i": "Tab", "ctrl+j": "a line break", "ctrl+m": "Enter"}


def read(folder: Path) -> tuple[dict[str, str], list[str]]:
    """Returns the changed keys by name, and what is wrong. A key with a mistake stays as it was."""
    path = folder / FILE
    if not path.is_file():
        return {}, []
    try:
        wanted = _keys_table(read_text(path, _MOST_BYTES))
    except (Refusal, ValueError, RecursionError) as error:
        return {}, [clean(f"{path} is skipped: {error}")]
    usual = {binding.id or "": binding.key for binding in keys.BINDINGS}
    keymap = {}
    problems = []
    for name, value in wanted.items():
        try:
            keymap[match(name, {each: each for each in usual}, "a key's name")] = _checked(value)
        except Refusal as refusal:
            problems.append(f"{name}: {refusal}")
    keymap |= _left_to_the_rest(usual, keymap)
    while clash := _clash(usual | keymap, keymap):
        name, key, other = clash
        problems.append(f"{name}: {keys.shown(key)} is the key for {other}. Give that another key too.")
        del keymap[name]
    return keymap, [clean(f"{path}: {problem}") for problem in problems]


def _left_to_the_rest(usual: dict[str, str], changed: dict[str, str]) -> dict[str, str]:
    """Takes each key that the MC has chosen away from any action that has another key left."""
    taken = {key for each in changed.values() for key in each.split(",")}
    left = {}
    for name, own in usual.items():
        kept = ",".join(key for key in own.split(",") if key not in taken)
        if name not in changed and kept and kept != own:
            left[name] = kept
    return left


def _keys_table(text: str) -> dict[str, object]:
    found: dict[str, object] = {}
    for section, table in tomli.loads(text).items():
        if section.lower() != "keys" or not isinstance(table, dict):
            raise unknown(section, ["[keys]"], "a section of the settings")
        found |= table
    return found


def _checked(value: object) -> str:
    typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    each = [key.replace("-", "+") for key in "".join(typed.lower().split()).split(",")]
    for key in each:
        if key in _SAME_AS_ANOTHER:
            raise Refusal(f"a terminal sends {keys.shown(key)} as {_SAME_AS_ANOTHER[key]}.")
        if not _KEY.fullmatch(key):
            raise Refusal(f"“{key[:30]}” will not do. Use a function key, or ctrl or alt with a letter.")
    return ",".join(map(_in_order, each))


def _in_order(key: str) -> str:
    """Sorts a key's modifiers, as Textual names them."""
    *modifiers, last = key.split("+")
    return "+".join([*sorted(modifiers), last])


def _clash(bound: dict[str, str], changed: dict[str, str]) -> tuple[str, str, str] | None:
    """Finds a changed name whose key another name has too."""
    for name in reversed(changed):
        for key in bound[name].split(","):
            for other in bound:
                if other != name and key in bound[other].split(","):
                    return name, key, other
    return None

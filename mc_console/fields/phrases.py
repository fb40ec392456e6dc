"""The ways in which a table speaks of each type of field."""

from mc_rules.core.words import slug
from mc_rules.sheet import paying
from mc_rules.sheet.format import SheetField

Phrases = dict[str, tuple[str, ...]]


def _names(field: SheetField) -> list[str]:
    return list(dict.fromkeys(slug(name).replace("-", " ") for name in (field.id, field.name[:40])))


def said(field: SheetField, ways: Phrases) -> Phrases:
    """Table talk's phrases, with each of the field's names in place of `@`."""
    return {
        meaning: tuple(text.replace("@", name) for name in _names(field) if name for text in texts)
        for meaning, texts in ways.items()
    }


_COUNTED: Phrases = {
    "": ("@",),
    "+1": ("mark|tick|add|fill @", "{who} gain|get|take|earn|suffer @", "@ go up", "@ rise"),
    "-1": ("erase|unmark|untick|heal @", "{who} spend|use|burn|lose @", "@ go down"),
    "+": ("{who} suffer @", "tick|fill @"),
    "-": ("heal|unmark|untick|clear @",),
    "=0": ("reset|empty @", "clear|erase|heal|reset everyone @"),
}
POOL: Phrases = {
    "": ("@ [pool]",),
    "+1": ("@ go up", "@ rise"),
    "-1": ("@ go down", "{pc} spend|use|burn @"),
    "+": ("[table] gain|get|earn|add [to] @ [pool]", "{pc} gain|get|earn|add [to] @ [pool]"),
    "-": ("[table] spend|use|burn|lose @ [pool]", "{pc} spend|use|burn|lose @ [pool]"),
}
TIE: Phrases = {
    "": ("@",),
    "{other} +1": (
        "{who} gain|get|take|earn @ on|with|over {other}",
        "{other} give {who} @",
        "{other} give @ to {who}",
    ),
    "{other} -1": ("{who} spend|use|burn|lose|pull @ on|with|over {other}",),
}
MARK: Phrases = {"": ("{who} is|become|get|take|gain|feel|suffer [condition]", "mark|tick|check [condition]")}
UNMARK: Phrases = {
    "": (
        "clear|erase|untick|uncheck|remove [condition]",
        "{who} lose|shake [off] [condition]",
        "{who} [is] no longer",
    ),
}


_DEALT = ("{other} deal|inflict|do @ to|on {who}", "{other} deal {who} @", "@ to {who}")


def counting(field: SheetField) -> Phrases:
    """Boxes that start empty can be dealt to someone. To spend one may be to mark it or to erase it."""
    ways = dict(_COUNTED)
    if paying.fills(field):
        ways["+"] += _DEALT
        for change in ("+", "+1"):
            ways[change] += ("{who} spend|use|burn @",)
    return said(field, ways)

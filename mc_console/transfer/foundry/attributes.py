"""An attribute of a sheet, which a config, a playbook and an actor each write a little differently."""

import re
from typing import NamedTuple

from mc_console.transfer.foundry import loose, prose
from mc_console.transfer.foundry.loose import Data

GROUPS = ("attributesTop", "attributesLeft", "attrTop", "attrLeft", "attributes")
WRITE_IN = "[Text]"


class ListLine(NamedTuple):
    """One line of a list."""

    key: str
    label: str
    tooltip: str = ""
    boxes: int = 1
    ticked: int = 0
    written: str = ""
    """What the player wrote on a line that was left blank for it."""


def _choice(key: str, given: object) -> ListLine:
    data = loose.table(given) or {"label": given}
    if isinstance(data.get("value"), str) and "label" not in data:  # A line of a TextMany.
        return ListLine(key, WRITE_IN, ticked=1, written=prose.plain(data["value"]))
    label, boxes = prose.plain(data.get("label")), loose.entries(data.get("values"))
    several = re.fullmatch(r"(.*?) ?\| ?([0-9])", label)
    ticked = sum(loose.flag(loose.inner(box)) for box in boxes.values()) or int(loose.flag(data.get("value")))
    return ListLine(
        key,
        several[1] if several else label,
        prose.plain(data.get("tooltip")),
        max(len(boxes), int(several[2]) if several else 1),
        ticked,
        loose.line(data.get("userLabel")),
    )


class Attribute(NamedTuple):
    key: str
    data: Data

    @property
    def kind(self) -> str:
        """Foundry's type, in lower case. Lines to write on are a list with no options."""
        return loose.line(self.data.get("type")).lower().replace("textmany", "listmany")

    @property
    def label(self) -> str:
        given = (prose.plain(self.data.get(key)) for key in ("label", "checkboxLabel"))
        return next(filter(None, given), loose.spaced(self.key))

    @property
    def description(self) -> str:
        return prose.plain(self.data.get("description"))

    @property
    def value(self) -> object:
        return self.data.get("value", self.data.get("default"))

    @property
    def playbooks(self) -> list[str]:
        """The playbooks that alone have it. A bare `true` means that each playbook fills it in."""
        given = self.data.get("playbook")
        return list(filter(None, map(loose.line, given if isinstance(given, list) else [given])))

    @property
    def choices(self) -> list[ListLine]:
        """A playbook may keep the list among what it offers, and leave the attribute's own empty."""
        offered = (
            loose.table(each).get("options") for each in loose.entries(self.data.get("choices")).values()
        )
        options = next(filter(None, map(loose.entries, (self.data.get("options"), *offered))), {})
        # Keys that are numbers give the order, wherever the file has put them.
        keys = sorted(options, key=lambda key: loose.number(key) or 0)
        return [choice for key in keys if (choice := _choice(key, options[key])).label]

    @property
    def chosen(self) -> ListLine | None:
        """In a list of which one is chosen."""
        key, choices = loose.line(self.value), self.choices
        places = {str(place): choice for place, choice in enumerate(choices)}
        return (places | {choice.key: choice for choice in choices}).get(key)


def attributes_of(sheet: Data) -> list[Attribute]:
    """Each key once. Where Foundry's groups share a key, the later one stands, as it does there."""
    found: dict[str, Attribute] = {}
    for group in GROUPS:
        for key, given in loose.table(sheet, group).items():
            found[key] = Attribute(key, loose.table(given) or {"type": given})
    return list(found.values())


def doubled(sheet: Data) -> list[str]:
    keys = [key for group in GROUPS for key in loose.table(sheet, group)]
    return [key for key in dict.fromkeys(keys) if keys.count(key) > 1]


def details_of(details: object) -> list[Attribute]:
    """The long texts on a sheet's own tab, such as the biography."""
    return [
        Attribute(key, {**(loose.table(given) or {"value": given}), "type": "LongText"})
        for key, given in loose.table(details).items()
    ]

"""Countdowns, however they are written: tick boxes, hours, named steps or `2/6`."""

import re

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Countdown
from mc_console.transfer.prep.reading.lines import Node
from mc_rules.core import limits
from mc_rules.core.entities import HOURS

_CALLED = re.compile(
    r"(^|^\w+ |^\w+ \w+ )(countdown|clock|portents|doom track)s?$|^(countdown|clock)s?\b(?! tower)"
)
_CHORES = {"todo", "do", "tasks", "checklist", "prep", "scenes", "goals", "quests", "objectives", "questions"}
_HOUR = re.compile(
    r"(\d\d?)(?::00| o['’]clock|(?=[-–]\d))(?: ?[-–] ?(\d\d?)(?::00)?)?(?:[:.)] +| +[–—-] +| +|$)"
)
_SHARE = re.compile(r"\b(\d) ?(?:/|of) ?([468])\b")
_UNNAMED = "Countdown"
_ON_THE_DIAL = len(HOURS) - 1


def is_called_one(title: str) -> bool:
    return title.startswith("Countdown: ") or bool(_CALLED.search(vocabulary.plain(naming.parted(title)[0])))


def are_boxes(nodes: list[Node]) -> bool:
    items = [node for node in nodes if node.form == "item"]
    return len(items) > 1 and all(item.ticked is not None for item in items) and any(i.text for i in items)


def is_one(node: Node) -> bool:
    """A list is a countdown if its title says so, or if it is all tick boxes and no list of chores."""
    title = node.label or node.text
    if is_called_one(title):
        return bool(_steps(node.children) or _SHARE.search(node.text))
    is_other = vocabulary.kind_listed(title) or _CHORES & set(vocabulary.plain(title).split())
    return are_boxes(node.children) and not is_other and vocabulary.field_meant(title) != "stakes"


def _steps(nodes: list[Node]) -> list[Node]:
    """The items, the table's rows, or else the lines such as `Dusk: the mill burns`."""
    if items := [node for node in nodes if node.form == "item"]:
        return items
    if tables := [node for node in nodes if node.form == "table"]:
        return tables[:1]
    lines = [node for node in nodes if node.label or _HOUR.match(node.text) or node.form == "heading"]
    return lines if len(lines) > 1 and not any(are_boxes(node.children) for node in lines) else []


def _texts(step: Node) -> list[str]:
    if step.form != "table":
        return [" ".join(each.text for each in step.walk() if each.text)]
    rows = [": ".join(cell.text for cell in row if cell.text) for row in step.rows]
    is_step = re.match(r"day\b|\d", rows[0], re.IGNORECASE)
    return rows if is_step else rows[1:]


def _name(title: str) -> str:
    named = re.fullmatch(r"(?:Countdown|Clock): (.+)", title)
    return (named[1] if named else naming.parted(title)[0])[: limits.NAME].strip() or _UNNAMED


def _says_more_than_its_name(title: str) -> bool:
    name = _name(title)
    return len(title.rstrip(":")) > len(f"Countdown: {name}" if title.endswith(name) else name)


def read(node: Node) -> tuple[Countdown, list[Node]]:
    """The countdown, and whatever else stood beneath its title."""
    steps = _steps(node.children)
    others = [child for child in node.children if not any(child is step for step in steps)]
    lines = [text for step in steps for text in _texts(step)]
    filled = max((at for at, step in enumerate(steps, 1) if step.ticked), default=0)
    marks = [_HOUR.match(line) for line in lines]
    hours = [int(mark[2] or mark[1]) for mark in marks if mark]
    if lines and len(set(hours)) == len(lines) and set(hours) <= set(HOURS[1:]):
        by_hour = {h: line[mark.end() :] for h, line, mark in zip(hours, lines, marks, strict=True) if mark}
        lines, filled = [by_hour.get(h, "") for h in HOURS[1:]], filled and HOURS.index(hours[filled - 1])
    elif lines and all(re.match(rf"{at}/{len(lines)}( |$)", line) for at, line in enumerate(lines, 1)):
        lines = [line.partition(" ")[2] for line in lines]
    elif 1 < len(lines) < _ON_THE_DIAL:  # However few the steps are, the last is midnight.
        filled = _ON_THE_DIAL if filled == len(lines) else filled
        lines[-1:-1] = [""] * (_ON_THE_DIAL - len(lines))
    elif len(lines) == 1:
        lines += [""] * (_ON_THE_DIAL - 1)
    title = node.text or _UNNAMED
    if not steps and (share := _SHARE.search(title)):
        lines, filled = [""] * int(share[2]), min(int(share[1]), int(share[2]))
        title = title[: share.start()].rstrip(" :(-") or _UNNAMED
        others += [Node("line", node.text)] if node.text[share.end() :].strip(" )") else []
    elif _says_more_than_its_name(title):
        others.append(Node("line", title))
    return Countdown(_name(title), tuple(lines), filled), others

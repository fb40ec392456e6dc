"""A sheet's attributes as the fields of a game file."""

import re
from collections.abc import Collection

from mc_console.transfer.foundry import loose, prose
from mc_console.transfer.foundry.attributes import WRITE_IN, Attribute, ListLine
from mc_console.transfer.foundry.config import small
from mc_console.transfer.foundry.loose import Data
from mc_rules.core import limits
from mc_rules.core.dice import read_formula
from mc_rules.core.words import capital, fold, signed
from mc_rules.move_prose.layout import Block, joined

EDGES = {"adv": "advantage", "dis": "disadvantage"}
_MODIFIER = re.compile(r"(?<![\w])([+\-−–]) ?([0-9]{1,2})(?![0-9]|-[0-9])")
_ASIDE = re.compile(r"(.+?) ?[(\[]([^()\[\]]*)[)\]]\.?")
EXPERIENCE = re.compile(r"xp|exp|experi|potential|improvement|advance")
_ON_A_MISS = re.compile(r"\b(?:roll a miss|on a miss|you miss|roll a 6-)[^.]{0,60}\bmark\b")


def option_name(label: str) -> str:
    """ "Afraid (-2 to engage)" is called Afraid, which is what the table says."""
    aside, modifier = _ASIDE.fullmatch(label), _MODIFIER.search(label)
    if aside and _MODIFIER.search(aside[2]):
        return aside[1]
    return (modifier and label[: modifier.start()].rstrip(" :,(")) or label


def short_name(label: str) -> str:
    """A long label that opens with a title, as in "The Hermit. From now on…", is called by the title."""
    title = re.match(r"([^.:]{3,40})[.:] ", label) if len(label) > limits.NAME else None
    return title[1] if title else loose.shortened(label, 300)


def modifier_in(label: str) -> tuple[int, str] | None:
    """The number in a condition's label, and the words that say what it is for."""
    if not (found := _MODIFIER.search(label)):
        return None
    scope = re.split(r"[)\]]|\. ", label[found.end() :])[0].strip()
    if not scope and (before := re.search(r"[(\[:]([^(\[:]*)$", label[: found.start()])):
        scope = before[1].strip()  # As in "Weak (STR -1)".
    return int(found[2]) * (1 if found[1] == "+" else -1), scope


def is_conditions(attribute: Attribute) -> bool:
    return loose.flag(attribute.data.get("condition")) or "condition" in fold(attribute.key + attribute.label)


def _options(choices: list[ListLine], conditions: bool) -> list[Data]:
    found: dict[str, Data] = {}
    for choice in choices:
        name = short_name(option_name(choice.label) if conditions else choice.label)
        if loose.bare(name) in found and found[loose.bare(name)]["label"] != choice.label:
            name = loose.shortened(choice.label, 300)
        parts = (choice.label if name != choice.label else "", choice.tooltip)
        said = joined(Block(capital(part) if at else part) for at, part in enumerate(parts) if part)
        new = {"name": name, "label": choice.label, "text": loose.shortened(said, limits.LINE), "boxes": 0}
        option = found.setdefault(loose.bare(name), new)
        option["boxes"] = min(option["boxes"] + choice.boxes, 99)
    return [
        {"name": each["name"], "text": each["text"], "boxes": each["boxes"] if each["boxes"] > 1 else None}
        for each in found.values()
    ]


def _listed(attribute: Attribute) -> Data:
    choices = [choice for choice in attribute.choices if choice.label != WRITE_IN]
    is_open = len(choices) < len(attribute.choices)
    if attribute.kind == "listone":
        chosen = attribute.chosen
        options = [{**option, "boxes": None} for option in _options(choices, False)]
        name = chosen and short_name(chosen.label)
        usual = name if any(name == each["name"] for each in options) else None
        return {"type": "text" if is_open or not options else "choice", "options": options, "default": usual}
    conditions = is_conditions(attribute)
    kind, hinders = "conditions" if conditions else "list", "disadvantage" in fold(attribute.description)
    return {
        "type": kind,
        "options": _options(choices, conditions),
        "write_in": (is_open and bool(choices)) or None,
        # Whether such a condition bears on a roll is for the table to say.
        **({"edge": "disadvantage", "only_when_named": True} if conditions and hinders else {}),
    }


def _counted(attribute: Attribute, left_out: list[str]) -> Data:
    usual, most = loose.number(attribute.value) or 0, max(loose.number(attribute.data.get("max")) or 0, 0)
    if attribute.kind == "number":
        return {"type": "number", "default": usual or None}
    if attribute.kind == "resource":
        return {"type": "resource", "max": most or None, "default": max(usual, 0)}
    if not most:
        left_out.append(f"“{attribute.label}” does not say how many boxes it has, so it is a plain number.")
        return {"type": "number", "min": 0, "default": max(usual, 0) or None}
    kind = "clock" if attribute.kind == "clock" else "track"
    return {"type": kind, "max": most, "default": min(max(usual, 0), most) or None}


def sides(attribute: Attribute) -> list[Attribute]:
    """A Track has a row of boxes each way, which become attributes of their own."""
    found = []
    for side, steps in (("negative", 3), ("positive", 5)) if attribute.kind == "track" else ():
        given = loose.table(attribute.data, side)
        boxes = (loose.number(given.get("steps")) or steps) * (loose.number(given.get("max")) or steps)
        label = f"{attribute.label}: {loose.line(given.get('label')) or side}"
        own = {**given, "type": "Clock", "label": label, "max": boxes, "playbook": attribute.playbooks}
        found.append(Attribute(f"{attribute.key}-{side}", own))
    return found


def _track(attribute: Attribute, left_out: list[str]) -> Data:
    left_out.append(f"Filling the boxes of “{attribute.label}” does not move its number by itself.")
    least, most = (
        abs(loose.number(loose.table(attribute.data, side).get("max")) or usual)
        for side, usual in (("negative", 3), ("positive", 5))
    )
    usual = max(-least, min(loose.number(attribute.value) or 0, most))
    return {"type": "number", "min": -least, "max": most, "default": usual or None}


def _typed(attribute: Attribute, left_out: list[str]) -> Data:
    written = loose.shortened(prose.plain(attribute.value), limits.LINE)
    match attribute.kind:
        case "number" | "resource" | "clock" | "xp":
            return _counted(attribute, left_out)
        case "listone" | "listmany":
            return _listed(attribute)
        case "track":
            return _track(attribute, left_out)
        case "checkbox":
            return {"type": "switch", "default": loose.flag(attribute.value) or None}
        case "roll" if not written or read_formula(written.replace(" ", "")):
            return {"type": "dice", "default": written.replace(" ", "")}
        case "roll":
            left_out.append(
                f"“{attribute.label}” rolls “{written[:40]}”, which is not plain dice. It is text."
            )
        case "text" | "longtext" | "details":
            pass
        case other:
            left_out.append(f"“{attribute.label}” has the unknown type “{other[:40]}”, so it is text.")
    return {"type": "text", "default": written}


def field_of(attribute: Attribute, left_out: list[str]) -> Data:
    box = prose.plain(attribute.data.get("checkboxLabel"))
    said = joined(
        Block(each) for each in (box if box != attribute.label else "", attribute.description) if each
    )
    typed = _typed(attribute, left_out)
    name = loose.shortened(attribute.label or "Field")
    return {"type": typed["type"], "name": name, "text": loose.shortened(said, limits.LINE), **typed}


def stat_fields(config: Data, stats: Data, left_out: list[str]) -> Data:
    """What Foundry draws beside each stat: a box to tick, and pips."""
    found = Data()
    if toggle := config.get("statToggle"):
        name = loose.shortened(loose.line(loose.table(toggle).get("label", toggle)) or "Marked")
        given = loose.table(toggle).get("modifier")
        modifier, edge = small(given) or None, EDGES.get(loose.line(given).lower())
        highlight = fold(name).startswith("highlight")
        found[loose.key_for(name, "marked")] = {
            "type": "stat-marks", "name": name, "modifier": modifier, "edge": edge,
            "locks": fold(name).startswith("lock") or None, "xp": 1 if highlight and not modifier else None,
        }  # fmt: skip
        if highlight and modifier:
            left_out.append(
                f"“{name}” gives {signed(modifier)} to a roll, as the config says. "
                "If it should earn experience instead, replace its `modifier` with `xp = 1`."
            )
    if pips := small(config.get("statClock", config.get("statClocks"))):
        names = list(map(loose.name_of, stats.values()))
        found["pips"] = {
            "type": "list",
            "name": "Pips",
            "options": _options([ListLine("", n, boxes=abs(pips)) for n in names], False),
        }
    return found


def experience_of(fields: Data, tracks: Collection[str], left_out: list[str]) -> Data:
    """Which field holds experience. `tracks` are those of Foundry's type Xp, which is only a look."""
    counted = ("number", "track", "clock", "resource")
    shared = [key for key, field in fields.items() if field["type"] in counted and not field.get("playbooks")]
    likely = [key for key in shared if key in tracks and EXPERIENCE.match(fold(f"{key} "))]
    likely += [key for key in shared if key in tracks and EXPERIENCE.match(fold(fields[key]["name"]))]
    found = Data()
    if key := next((key for key in ("xp", *likely, "experience") if key in shared), ""):
        if (fields[key].get("default") or 0) < 0:
            del fields[key]["default"]
        found = {"field": key, "on_miss": 1 if _ON_A_MISS.search(fold(fields[key]["text"])) else None}
    elif "xp" in fields:
        found = {"field": loose.unused("xp", fields)}
    if not (key and fields[key].get("max")):
        found["cost"] = 0
        left_out.append(
            "What an advance costs, which the sheet does not say. It is free until you set `cost`."
        )
    return found

"""What an author may write for a word of the pack format, so that a message can name the right one."""

from collections.abc import Collection, Sequence

from mc_rules.core.words import misspelt, slug

_ALSO_CALLED = {
    "strong": "10 10-11 hit success full-success strong-hit",
    "weak": "7-9 partial mixed partial-success mixed-success weak-hit",
    "miss": "6 2-6 fail failure",
    "advanced": "12 crit critical critical-success",
    "stat": "roll rolls attribute",
    "stats": "attributes abilities",
    "text": "description desc trigger summary",
    "name": "title label",
    "max": "boxes size segments length maximum limit",
    "min": "minimum",
    "default": "start starts initial value",
    "modifier": "penalty bonus mod",
    "picks": "choose pick",
    "options": "choices list",
    "playbooks": "classes",
    "fields": "tracks sheet",
    "experience": "xp",
    "change": "add gain increase lose subtract",
    "unmark": "clear remove",
    "switch": "bool boolean checkbox",
    "number": "int integer counter",
    "harm": "damage",
    "armor": "armour",
    "hit": "deal attack strike deal-damage",
    "starts_with": "stats sheet fields",
    "ties": "bonds strings relationships",
}
_SHAPES = {
    "effects": '{ do = "forward", amount = 1 }',
    "conditions": "{ modifier = -1 }",
    "fields": '{ type = "number", default = 2 }',
    "threat_fields": '{ type = "number", default = 2 }',
    "pools": '{ type = "number", default = 2 }',
    "moves": '{ text = "What it does." }',
    "stats": '{ name = "Grit", default = 1 }',
}


def unknown(word: str, known: Collection[str], what: str) -> str:
    """Says that `word` is not `what`, and gives the format's word for it, or else the nearest."""
    meant = (own for own, others in _ALSO_CALLED.items() if own in known and slug(word) in others.split())
    if own := next(meant, ""):
        return f"“{word}” is not {what}. The word for that is “{own}”."
    return str(misspelt(word, known, what))


def shape(place: Sequence[int | str]) -> str:
    """Returns an example of the table that belongs at this place, if there is one to give."""
    is_an_entry = len(place) == 2
    is_an_effect = len(place) > 2 and place[-2] == "effects"
    return _SHAPES.get(str(place[-2]), "") if is_an_entry or is_an_effect else ""

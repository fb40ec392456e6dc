"""The levels that a monster's prep gives in passing, as in "its touch causes a serious injury"."""

import re

from mc_rules.games.mythos_world.entities import LEVELS

_LEVEL = rf"({'|'.join(LEVELS)})\b"
_FEAR = r"(?:fear|fright|scare|terror|dread)\b"
_PATTERNS = {
    "attack": re.compile(
        rf"\battacks?\b[^;\n]{{0,40}}?\b{_LEVEL}(?! {_FEAR})"
        rf"|\b(?:with|has|its|makes) (?:an? )?{_LEVEL} attack"
        rf"|\b(?:caus|inflict|deal|do|leav|for)\w* (?:an? )?{_LEVEL} (?:injur|wound)"
        rf"|(?:^|[,;:(] *){_LEVEL} (?:injury|attack) *(?:[,;.()]|$)"
    ),
    "fear": re.compile(rf"\b(?:fear|fright|threat level)(?: level| is| of|\W)+{_LEVEL}|\b{_LEVEL} {_FEAR}"),
}
_NOT_ITS_DOING = re.compile(r"\b(?:attacks? (?:against|on)|to (?:it|him|her)|immune|ignores?|cannot|never)\b")
_BETWEEN_STATEMENTS = re.compile(r"[.!?]\s|\W(?=(?:fear|fright|threat level):)")


def levels_in(text: str) -> dict[str, str]:
    """Returns the level of each field that a text gives. One with two different levels is left out."""
    statements = [each for each in _BETWEEN_STATEMENTS.split(text.lower()) if not _NOT_ITS_DOING.search(each)]
    found = {}
    for key, pattern in _PATTERNS.items():
        levels = {said[said.lastindex or 0] for each in statements for said in pattern.finditer(each)}
        if len(levels) == 1:
            found[key] = levels.pop()
    return found

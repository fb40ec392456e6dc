"""The numbers that prep gives in passing, as in "a small gang, 2 harm 1-armor"."""

import re

# A number after its label must end the phrase, since `harm 3 people` is no rating.
_RATING = re.compile(
    r"(?<![\w+-])(?:(\d)[- ]?(armou?r|harm)\b"
    r"|(armou?r|harm)(?: of |[ :=]+)(\d)(?=$|[,;)]|\.(?!\d)| (?:and|armou?r|harm|[-–—·/|])(?!\w)))",
    re.IGNORECASE,
)
_BAND, _SIZE = r"(?:gang|(?:war-?)?band|mob|horde|pack|crew)", r"(small|medium|large|huge)"
_ANY_BAND = re.compile(rf"\b{_BAND}\b", re.IGNORECASE)
_BAND_ALONE = re.compile(rf"\b{_BAND}(?=$|[,;).]| of | \(| \d)", re.IGNORECASE)
_SIZED = re.compile(rf"\b{_SIZE}(?:-sized)? {_BAND}\b|\b{_BAND},? \(?{_SIZE}(?=$|[,;).]| \d)", re.IGNORECASE)
_OPENING = re.compile(r"[\s(]*(?:an? )?|[^()]*[,;.(] *(?:an? )?|.*\d[- ]?\w+,? ", re.IGNORECASE)
_LEADING = re.compile(
    r"\b(?:lead|runs?\b|boss|chief|captain|command|head|has\b|with\b|member)", re.IGNORECASE
)
_NUMBERS_ALONE = re.compile(
    rf"(?:^|[,;] *| *\(|(?<=gang) |(?<=band) )(?:(?:{_RATING.pattern})(?:,? and |,? |/)?)+(?:\)|(?=[,;.]|$))",
    re.IGNORECASE,
)


def numbers_in(text: str) -> list[tuple[str, str]]:
    """Finds `1-armor` and `harm 2`, and returns each as a field's name and its value."""
    return [
        ((label or leading_label).lower().replace("armour", "armor"), number or trailing_number)
        for number, label, leading_label, trailing_number in _RATING.findall(text)
    ]


def numbers_apart(text: str) -> tuple[list[tuple[str, str]], str]:
    """Returns the numbers that stand by themselves, as that of "a 2-harm spear" does not, and the rest."""
    numbers = [each for found in _NUMBERS_ALONE.finditer(text) for each in numbers_in(found[0])]
    return numbers, _NUMBERS_ALONE.sub("", text).strip(" ,;")


def _is_their_own(text: str, found: re.Match[str]) -> bool:
    """Whether they are the gang that is found, and do not only lead it or belong to it."""
    before = text[: found.start()]
    return bool(_OPENING.fullmatch(before)) and not _LEADING.search(before)


def sizes_in(text: str) -> list[str]:
    """Finds the size in `a small gang`, where that is what they are."""
    return [(found[1] or found[2]).lower() for found in _SIZED.finditer(text) if _is_their_own(text, found)]


def is_a_band(text: str) -> bool:
    """Whether a description says that they are a gang, as "a gang of thieves" does and "a gang boss" not."""
    return bool(sizes_in(text)) or any(_is_their_own(text, found) for found in _BAND_ALONE.finditer(text))


def speaks_of_a_band(text: str) -> bool:
    return bool(_ANY_BAND.search(text))

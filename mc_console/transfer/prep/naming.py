"""Telling a name from a heading or a sentence, and parting it from what follows it."""

import re

from mc_console.line.parsing.everyday import TITLES
from mc_console.transfer.prep import vocabulary
from mc_console.transfer.prep.found import Kind
from mc_console.transfer.prep.vocabulary import HEADING_WORDS, SMALL_WORDS, plain
from mc_rules.campaign.threats import PLACES
from mc_rules.core import limits

_LONGEST = 7
_JOINING = {"but", "that", "which", "who", "because", "though"}
_NUMBERED = re.compile(r"^(?:[A-Z]?\d+[a-z]?[.):]|\d+ [-–—]|[IVX]+\.) +")
_ORNAMENTS = re.compile(r"""^[^\w"“'‘(\[]+|(?<![^\w"”'’)\].!?])[^\w"”'’)\].!?]+$""")
_PARTING = re.compile(r":+ +| [-–—|=]+ |[–—]|- | (?=[(\[])|, | (?=#\w)")
_OF_A_SESSION = re.compile(
    r"\b(session|episode|chapter|act|scene|day|night|week|part|step|phase|round) ?(\d+|[ivx]+"
    r"|one|two|three|four|five|zero)\b|^(s|ep) ?\d+\b|\bsession\b|\b\d{4} \d\d? \d\d?\b|\b\d\d? \d\d? \d{4}\b"
)
_LEAD = re.compile(r"([^:–—]+?) *(?::|[–—]| -) +(.+)")
_SCENE = re.compile(r"(scene|act|part|encounter|stop) (\d+[a-z]?|[ivx]+|one|two|three|four|five)")
_ASIDE = re.compile(
    r"(?<=\S) (?:[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]]\.?$)|(?<=\S) ?(?:--?>|==?>|[→⇒➜⟶])(.+)"
)
_FULL_STOP = re.compile(r"(?<=\w{3})(?<!Mrs)(?<!Prof)(?<!Rev)(?<!Capt)(?<!Sgt)\. ")
_VERB = re.compile(r" (?:is|was|are|has|who|runs|owns|wants|knows|lives|works) ")


def trimmed(title: str) -> str:
    """Without the number or the emoji that a heading may have."""
    return _ORNAMENTS.sub("", _NUMBERED.sub("", _ORNAMENTS.sub("", title)))


def parted(text: str) -> tuple[str, str]:
    """`Sarl - a collector`, `Sarl: a collector` and `Sarl (a collector)` are each a name and the rest."""
    text = _NUMBERED.sub("", text)
    for gap in _PARTING.finditer(text):
        name, rest = text[: gap.start()], text[gap.end() :].strip()
        if gap[0] == ", " and re.match(r"(the [A-Z]\w+|[JS]r\.?|I+)($|[:,]| [-–—(])", rest):
            continue  # Ilse Varr, the Younger
        if name := trimmed(name):
            return name, rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest
    return trimmed(text), ""


def without_aside(text: str) -> tuple[str, str]:
    """A text, and what ends it in brackets or after an arrow."""
    asides: list[str] = []
    while len(text) <= limits.LINE and (found := _ASIDE.search(text)):
        asides.insert(0, (found[1] or found[2]).strip())
        text = text[: found.start()].rstrip()
    return text, "; ".join(asides)


def opening_name(sentence: str) -> str:
    """The name in `Old Tam runs the ferry`, or in `Old Tam. A ferryman.`"""
    name = _VERB.split(_FULL_STOP.split(sentence)[0])[0]
    return name if name != sentence and is_proper(name) else ""


def is_of_a_session(title: str) -> bool:
    return bool(_OF_A_SESSION.search(plain(title)))


def _telling(name: str) -> list[str]:
    return [word for word in plain(name).split() if word not in SMALL_WORDS and not word.isdecimal()]


def is_name(name: str) -> bool:
    """Whether it could be a name, where a list of names is expected."""
    words = name.split()
    if (
        not words
        or len(words) > _LONGEST
        or len(name) > limits.NAME
        or re.search(r"<%|{{|\?$|^\[.*\]$", name)
    ):
        return False
    if is_of_a_session(name) or vocabulary.is_nothing(name):
        return False
    lower = [word for word in words if word.islower() and word not in SMALL_WORDS]
    is_sentence = len(lower) > 3 or (len(lower) > 1 and (name[-1] in ".!" or bool(_VERB.search(name))))
    telling = _telling(name)
    return not is_sentence and not all(word in HEADING_WORDS for word in telling)


def is_proper(name: str) -> bool:
    """Whether it looks like a name by itself: it has capitals, and none of the words that headings use."""
    capitalised = all(not word[0].islower() or word in SMALL_WORDS for word in name.split())
    words = set(_telling(name)) - vocabulary.PLACE_WORDS - TITLES
    return is_name(name) and capitalised and len(_telling(name)) <= 4 and not words & HEADING_WORDS


def kind_by_name(name: str) -> Kind | None:
    words = plain(name).split() or [""]
    if words[0] in TITLES - {"old"}:
        return "person"
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    return "place" if head in vocabulary.PLACE_WORDS else None


def with_kind(title: str) -> tuple[Kind | None, str]:
    """The kind that a heading states, as in `Monster: The Eel` and `Sarl (NPC)`, and the rest of it."""
    if ahead := _LEAD.fullmatch(trimmed(title)):
        kind = vocabulary.kind_called(ahead[1].replace("#", ""))
        if kind and kind != "note" and not vocabulary.is_plural(ahead[1]):
            return kind, ahead[2]
    if behind := re.fullmatch(r"(.+?) +(?:\((\w+)\)|#(\w+))", title):
        kind = vocabulary.kind_called(behind[2] or behind[3])
        if kind and kind != "note":
            return kind, behind[1]
    return None, title


def with_direction(title: str) -> tuple[str, str]:
    """The place on the threat map in `North: The Ash Riders`, and the rest of it."""
    found = _LEAD.fullmatch(trimmed(title))
    if found and found[1].lower() in PLACES and is_proper(parted(found[2])[0]):
        return found[1].lower(), found[2]
    return "", title


def after_a_scene_number(title: str) -> str:
    """What follows the number in `Scene 1: The Old Mill`. Empty for any other title."""
    found = _LEAD.fullmatch(trimmed(title))
    return found[2] if found and _SCENE.fullmatch(plain(found[1])) else ""


def shortened(text: str, words: int = 6) -> str:
    """A name for something that has only a sentence: its first words."""
    kept = text.split()[:words]
    while kept[1:] and (len(" ".join(kept)) > limits.NAME or kept[-1].lower() in SMALL_WORDS | _JOINING):
        kept.pop()
    return " ".join(kept)[: limits.NAME].rstrip(".,;:!? ") or text[: limits.NAME]


def of_a_file(stem: str) -> str:
    """`mother-gall` is Mother Gall."""
    stem = trimmed(re.sub(r"^\d+[ _.-]+(?=\D)| [0-9a-f]{32}$", "", stem).replace("_", " "))
    if not stem.islower():
        return stem
    words = stem.replace("-", " ").split()
    return " ".join(w if at and w in SMALL_WORDS else w.capitalize() for at, w in enumerate(words))


def several(text: str) -> list[str]:
    """The values in a list that commas or semicolons part. One in quotes is taken whole."""
    if re.fullmatch(r"“.*”", text):
        return [text[1:-1]]
    parts = re.split(r";" if ";" in text else r",(?![^()]*\))", text)
    return [part for each in parts if (part := each.strip().strip('"'))]

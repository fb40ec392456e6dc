"""Telling a name from a heading or a sentence, and parting it from what follows it."""

import re
from functools import lru_cache

from mc_console.transfer.prep import vocabulary
from mc_console.transfer.prep.found import Kind
from mc_console.transfer.prep.vocabulary import HEADING_WORDS, PLACE_WORDS, SMALL_WORDS, TITLES, plain
from mc_rules.core import limits

STEP = re.compile(r"(?i)\W*(?:\d\W+)?(?:day|shadows|dusk|sunset|nightfall|midnight)\b_* ?(?:[:.–—(-]|$)")
"""The word that opens a step of a countdown from Day to Midnight."""

_MOST_WORDS = 7
_COUNTDOWN = re.compile(
    r"^(\w+ ){0,3}(countdown|clock|portents|doom track|timeline)s?( \d+)?$"
    r"|^(countdown|clock)s?\b(?! tower| shop)|^timeline (of events|if .*)$"
)
_LEFT_ALONE = re.compile(
    r"(what happens )?if ((\w+ ){1,2}(do|does) (nothing|not (act|intervene|interfere))"
    r"|(nobody|no one) (acts|intervenes|interferes|stops( \w+){1,3})|nothing is done"
    r"|(left )?(alone|unchecked|unopposed|ignored))"
)
"""Matches a title over what will happen unless the PCs act."""
_NUMBERING = re.compile(r"^(?:[A-Z]?\d+[a-z]?[.):]|\d+ [-–—]|[IVX]+\.|Scene \d+ ?[:–—-]) +")
_ORNAMENTS = re.compile(r"""^[^\w"“'‘(\[]+|(?<![^\w"”'’)\].!?])[^\w"”'’)\].!?]+$""")
_PARTING = re.compile(r":+\s+| [-–—|=]+ |[–—]|- | (?=[(\[])|[,;] |\n| (?=#\w)")
_PART_OF_THE_NAME = re.compile(r"(the [A-Z]\w+|[JS]r\.?|I+)($|[:,]| [-–—(])")
_OF_A_SESSION = re.compile(
    r"\b(session|episode|chapter|act|scene|day|night|week|part|step|phase|round) ?(\d+|[ivx]+|one|two|three"
    r"|four|five|zero)\b|^(s|ep) ?\d+\b|\bsession\b|\b\d{4} \d\d? \d\d?\b|\b\d\d? \d\d? \d{4}\b"
)
_NO_NAME = re.compile(r"{{|\?$|^\[|://|\.(md|png|jpe?g|webp|pdf)$|^\d*d\d+\b")
"""These are a template's blanks, a question, a web address, a file and dice."""
_CODE = re.compile(r"^[A-Z][A-Z\d]{1,7} [-–—] (?=\w+ [-–—] )")
"""Some people file each thing under a code, as in `CH1 - NPC - Sarl`."""
_LEAD = re.compile(r"([^:–—]{1,40}?) ?(?::|[–—]| -) +(.+)", re.DOTALL)
_ASIDE = re.compile(
    r"(?<=\S) (?:[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]]\.?$)|(?<=\S) ?(?:--?>|==?>|[→⇒➜⟶])(.+)", re.DOTALL
)
_FULL_STOP = r"(?<=\w{3})(?<!Mrs)(?<!Prof)(?<!Rev)(?<!Capt)(?<!Sgt)[.!?]"
_VERBS = "is|was|are|were|has|have|had|who|runs|owns|wants|knows|lives|works"
_VERB = re.compile(rf" (?:{_VERBS}) ")
_PREPOSITIONS = "in|on|at|by|with|from|under|behind|near|inside|before|after|for"
_TELLING = "says?|shows?|reveals?|proves?|suggests?|means?|mentions?"
_CLAUSE_ENDS = (
    re.compile(rf"{_FULL_STOP}(?=\s)|[;:]\s|\s[-–—]+\s|—|\n"),
    re.compile(r",\s|\s(?=\(|(?:and|but|which|who|because|though|although|while|when|where|so|until|if)\s)"),
    re.compile(
        rf"\s(?=(?:that|{_PREPOSITIONS}|(?:{_TELLING}) that)\s)",
        re.IGNORECASE,
    ),
    re.compile(rf"\s(?=(?:of|to|about|into|{_VERBS}|will|can|says?)\s)", re.IGNORECASE),
)
"""Where a sentence can be cut, with the best places first."""
_WANTS_MORE = re.compile(r"be|been|will|can|not|that|them|their|its|\w{3,}(ing|ly)|sometimes")


def trimmed(title: str) -> str:
    """Takes off the number or the emoji that a heading may have."""
    return _ORNAMENTS.sub("", _NUMBERING.sub("", _ORNAMENTS.sub("", title)))


@lru_cache(maxsize=1024)
def parted(text: str) -> tuple[str, str]:
    """Parts `Sarl - a collector`, `Sarl: a collector` or `Sarl (a collector)` into the name and the rest."""
    text = _NUMBERING.sub("", text)
    for gap in _PARTING.finditer(text):
        name, rest = trimmed(text[: gap.start()]), text[gap.end() :].strip()
        if name and not (gap[0] == ", " and _PART_OF_THE_NAME.match(rest)):
            return name, unbracketed(rest)
    return trimmed(text), ""


def unbracketed(text: str) -> str:
    return text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text


def without_aside(text: str) -> tuple[str, str]:
    """Returns a text, and whatever ended it in brackets or after an arrow."""
    asides: list[str] = []
    while len(text) <= limits.LINE and (found := _ASIDE.search(text)):
        asides.insert(0, (found[1] or found[2]).strip())
        text = text[: found.start()].rstrip()
    return text, "; ".join(asides)


def opening_name(sentence: str) -> str:
    """Finds the name in `Old Tam runs the ferry`, or in `Old Tam. A ferryman.`"""
    name = _VERB.split(re.split(f"{_FULL_STOP}(?: |$)", sentence)[0])[0]
    return name if name != sentence.rstrip(".") and is_proper(name) else ""


def is_of_a_session(title: str) -> bool:
    return bool(_OF_A_SESSION.search(plain(title)))


def is_a_sentence(text: str) -> bool:
    lower = [word for word in text.split() if word.islower() and word not in SMALL_WORDS]
    ends_as_one = text.endswith((".", "!")) and any(word.islower() for word in text.split())
    return len(lower) > 3 or bool(_VERB.search(text)) or ends_as_one


def is_name(name: str) -> bool:
    """Whether it could be a name, where a list of names is expected."""
    if len(name) > limits.NAME or len(name.split()) > _MOST_WORDS or _NO_NAME.search(name):
        return False
    is_no_thing = is_of_a_session(name) or vocabulary.is_nothing(name) or vocabulary.is_generic(name)
    return not is_no_thing and not is_a_sentence(name)


def is_a_cells_name(name: str, rest: str) -> bool:
    """Whether a row's first words name it. Alone in their cell even common words do, such as Dark One."""
    if rest or len(name.split()) > _MOST_WORDS or name.endswith((".", "!")):
        return is_name(name) and not (rest and name[-1].isdecimal())
    is_a_blank = vocabulary.is_nothing(name) or plain(name) in ("total", "totals") or _NO_NAME.search(name)
    return bool(re.search(r"[^\W\d]", name)) and not is_a_blank


def is_proper(name: str) -> bool:
    """Whether it looks like a name by itself: it has capitals, and none of the words that headings use."""
    if any(word[0].islower() and word not in SMALL_WORDS for word in name.split()) or not is_name(name):
        return False
    words = set(plain(name).split()) - SMALL_WORDS
    return len(words) <= 5 and (bool(words & TITLES) or not (words - PLACE_WORDS) & HEADING_WORDS)


def kind_by_name(name: str) -> Kind | None:
    """Tells a person by a title such as Mrs., and a place by a word such as Bridge."""
    words = plain(name).split()
    if len(words) < 2:
        return None
    if "the" in words[1:] and "of" not in words and words[0] not in TITLES:
        return None  # It is something that happens, such as "Take Back the Gate".
    noun = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    if noun in PLACE_WORDS and (words[0] not in TITLES or "'" in name or "’" in name):
        return "place"
    return "person" if words[0] in TITLES else None


@lru_cache(maxsize=1024)
def stated_kind(title: str) -> tuple[Kind | None, str]:
    """Returns the kind that a heading states, as in `Monster: The Eel` and `Sarl (NPC)`, and the rest of it.

    A PC's kind is `note`, since a file can only add notes to one.
    """
    for text in (trimmed(title), _CODE.sub("", title)):
        ahead = _LEAD.fullmatch(text)
        kind = vocabulary.kind_called(ahead[1]) if ahead else None
        if ahead and kind and kind != "note" and not vocabulary.is_plural(ahead[1]):
            return kind, ahead[2]
    if behind := re.fullmatch(r"([^(#]{1,80}?) (?:[(\[]([\w ]+)[)\]]|#(\w+))(.*)", title, re.DOTALL):
        word = behind[2] or behind[3]
        if vocabulary.lists_pcs(word):
            return "note", behind[1] + behind[4]
        if plain(word) in ("npc", "location", "place", "front", "clue"):
            return vocabulary.kind_called(word), behind[1] + behind[4]
    return None, title


@lru_cache(maxsize=1024)
def is_a_countdowns_title(title: str) -> bool:
    is_possible = re.search("(?i)clock|countdown|portent|doom|timeline|\\bif ", title[:200])
    name = plain(parted(title[:200])[0]) if is_possible else ""
    return bool(_COUNTDOWN.search(name) or _LEFT_ALONE.fullmatch(name))


def _is_whole(phrase: str, ends_a_clause: bool) -> bool:
    """Whether the start of a sentence can stand alone. Within a clause, "pushing" and the like want more."""
    words = phrase.lower().split()
    if len(words) < 2 or len(phrase) > limits.NAME or len(re.findall('["“”]', phrase)) % 2:
        return False
    last = words[-1]
    if last in SMALL_WORDS or re.fullmatch(f"{_VERBS}|{_TELLING}", last):
        return False
    return ends_a_clause or not _WANTS_MORE.fullmatch(last)


def of_a_sentence(text: str) -> str:
    """Names something by its sentence: all of it if that fits, or else up to where a phrase ends."""
    whole = re.sub(r"(?<!\.\w)\.$", "", text.strip())
    if len(whole) <= limits.NAME and not re.search(f"{_FULL_STOP} |\n", whole):
        return whole or text
    for strength, ends in enumerate(_CLAUSE_ENDS):
        phrases = [whole[: end.start()] for end in ends.finditer(whole[: limits.NAME + 12])]
        if fitting := [phrase for phrase in phrases if _is_whole(phrase, strength < 2)]:
            return fitting[0] if strength == 0 else fitting[-1]
    words = whole[: limits.NAME].split()[:-1]
    while words and words[-1].lower() in SMALL_WORDS:
        words.pop()
    cut = " ".join(words) or whole
    return f"{cut[: limits.NAME - 1]}…"


def of_a_file(stem: str) -> str:
    """Reads a file's name as a title: `mother-gall` and `MotherGall` are Mother Gall."""
    stem = (
        trimmed(re.sub(r"^(\d{1,4}|\d{8,14})[ _.-]+(?=\D)| [0-9a-f]{32}(_all)?$", "", stem).replace("_", " "))
        or stem
    )
    if " " not in stem:
        stem = re.sub(r"(?<=[a-z]{2})(?<!Mac)(?=[A-Z][a-z])", " ", stem)
    if not stem.islower():
        return stem
    first, *others = stem.replace("-", " ").split() or [stem]
    return " ".join([first.capitalize(), *(w if w in SMALL_WORDS else w.capitalize() for w in others)])


def several(text: str) -> list[str]:
    """Returns the values in a list that commas or semicolons part. One in quotes is taken whole."""
    if re.fullmatch(r"“.*”", text):
        return [text[1:-1]]
    parts = re.split(r"[;\n]" if re.search(r"[;\n]", text) else r",(?![^()]*\))", text)
    return [part for each in parts if (part := each.strip().strip('"'))]

"""What a move's prose says in so many words: its lists, how many to pick, and any hold or forward.

Only set phrases are acted on. Everything stays in the text too, so a phrase that is missed loses nothing.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from mc_console.transfer.foundry import loose
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.prose import Block, joined
from mc_rules.core import limits
from mc_rules.core.words import fold

# English, Portuguese, Spanish, French, German and Italian, without their accents.
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one um uma uno una un une eins eine", "two dois duas dos deux zwei due",
         "three tres trois drei tre", "four quatro cuatro quatre vier quattro",
         "five cinco cinq funf cinque"), 1)
    for word in (str(number), *words.split())
}  # fmt: skip
_NUMBER = f"({'|'.join(_NUMBERS)})\\b"
_CHOOSE = r"choose|pick|ask|select|escolh[ae]|pergunte|faca|elige|escoge|choisis(?:sez)?|posez?|wahle?|scegli"
_PICKS = re.compile(rf"\b(?:{_CHOOSE})s?\b(?:[ -][^\W\d]+){{0,3}}? {_NUMBER}")
_ALL = re.compile(r"(?:^|[,.:] )(?:you (?:get|do) )?(?:both|all (?:three|four|[34]))(?: apply)?(?:[.:]|$)")
_HOLD = re.compile(
    rf"(?:^|[,.:] |\band )(?:you )?(?:(?:get|gain) {_NUMBER} hold|hold[ -]{_NUMBER}(?:[.,;:]|$| and | over ))"
)
_FORWARD = re.compile(r"(?:^|\. )(?:you )?take (?:a )?([+-][1-3]) ?forward(?:\.|$)")
_BAND = re.compile(
    r"\b(?:(?:on|with) an?|com(?: um)?|con(?: un)?|sur(?: un)?|bei(?: einer)?) "
    r"(1[0-3] ?\+|10 ?[-–] ?1[12]|7 ?(?:[-–—]|to) ?9|7 ?\+|6 ?[-–]|6 or less"
    r"|(?:strong |weak )?hit|miss)[,:]? ?",
    re.IGNORECASE,
)
_STARTS = {
    "strong": ["strong"], "10": ["strong"], "12": ["advanced"], "13": ["advanced"], "weak": ["weak"],
    "7+": ["strong", "weak"], "hit": ["strong", "weak"], "7": ["weak"], "6": ["miss"], "miss": ["miss"],
}  # fmt: skip
_VERSUS = re.compile(r"(?:for|against|vs\.?) (?:an? |other |another )?(n?pc)s?(?: threats?)?\b[:,]? ?", re.I)
_SMALL = frozenset({"your", "they", "them", "their", "what", "with", "must", "this", "that", "here", "from"})


def _bands(said: str) -> list[str]:
    squeezed = said.lower().replace(" ", "")
    return next((bands for start, bands in _STARTS.items() if squeezed.startswith(start)), [])


def clauses(words: str, band: str) -> list[str]:
    """The parts of a text that follow "On a 10+" or the like, and are about this band."""
    _, *parts = _BAND.split(words)
    return [rest.strip() for said, rest in zip(parts[::2], parts[1::2], strict=True) if band in _bands(said)]


def _about(words: str, band: str) -> list[str]:
    return [fold(each) for each in (*clauses(words, band), _BAND.split(words)[0])]


class Split(NamedTuple):
    """Prose without the list that it offers."""

    rest: list[Block]
    options: list[str]

    @property
    def paragraphs(self) -> str:
        return joined(block for block in self.rest if not block.listed)


def split(blocks: Sequence[Block]) -> Split:
    """Takes out the first list of two or more. One that lays out the move's bands is no list of options."""
    marked = [Block(words, listed and not _BAND.match(words)) for words, listed in blocks]
    rest, options = list[Block](), list[str]()
    for listed, group in groupby(marked, key=lambda block: block.listed):
        run = list(group)
        if listed and run[1:] and not options:
            options = [block.text for block in run]
        else:
            rest += run
    return Split(rest, options)


def by_target(
    blocks: Sequence[Block], only_for_pcs: Collection[str] = ()
) -> tuple[list[Block], list[Block] | None]:
    """What happens to an NPC and, where the text has a part headed "For PCs", what happens to a PC.

    Where that heading was forgotten, one of the texts `only_for_pcs` starts the part.
    """
    parts: dict[str, list[Block]] = {"": [], "npc": [], "pc": []}
    part = ""
    for block in blocks:
        if not block.listed and (heading := _VERSUS.match(block.text)):
            part, block = heading[1].lower(), Block(block.text[heading.end() :])
        elif part == "npc" and block.text in only_for_pcs:
            part = "pc"
        if block.text:
            parts[part].append(block)
    return (parts[""] + parts["npc"], parts[""] + parts["pc"]) if parts["pc"] else (list(blocks), None)


def options_from(texts: Sequence[str]) -> list[Data]:
    """Each option gets the first of its words that tells it from the others."""
    words = [re.findall(r"[^\W\d_]{2,30}", fold(text)) for text in texts]
    shared = Counter(word for each in words for word in set(each))
    found: dict[str, str] = {}
    for text, own in zip(texts[: limits.AT_ONCE], words, strict=False):
        best = min(
            own, key=lambda word: (word in _SMALL or shared[word] > 1, len(word) < 4), default="option"
        )
        found[loose.unused(best, found)] = loose.shortened(text, limits.LINE)
    return [{"word": word, "text": text} for word, text in found.items()]


def stated(words: str, band: str, has_options: bool) -> Data:
    """The keys of a result that its words give outright."""
    parts, found = _about(words, band), Data()
    held = next(filter(None, map(_HOLD.search, parts)), None)
    ahead = next(filter(None, map(_FORWARD.search, parts)), None)
    effects = [
        *([{"do": "hold", "amount": _NUMBERS[held[1] or held[2]]}] if held else []),
        *([{"do": "forward", "amount": int(ahead[1])}] if ahead else []),
    ]
    if effects:
        found["effects"] = effects
    if has_options and not held:
        if picks := next(filter(None, map(_PICKS.search, parts)), None):
            found["picks"] = _NUMBERS[picks[1]]
        elif any(map(_ALL.search, parts)):
            found["all"] = True
    return found

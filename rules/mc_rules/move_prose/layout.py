"""The shape of a move's prose: its paragraphs and lists, and which band each part is about."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

BANDS = ("strong", "weak", "miss", "advanced")
_HIT = ("strong", "weak", "advanced")
_BY_START = {
    "strong": ("strong",), "10": ("strong",), "12": ("advanced",), "13": ("advanced",), "weak": ("weak",),
    "7+": _HIT, "7-11": ("strong", "weak"), "hit": _HIT, "7": ("weak",), "6": ("miss",), "miss": ("miss",),
    "fail": ("miss",),
}  # fmt: skip
_TOTALS = (
    r"1[023] ?\+|1[02] or (?:more|higher|better)|10 ?[-–] ?1[12]|7 ?(?:[-–—]|to) ?(?:9|11)|7 ?\+"
    r"|6 ?[-–−]|6 or (?:less|lower|under)|(?:strong |weak )?hit\b|miss\b|fail(?:ure)?\b"
)
_ON_A = r"(?:on|with) an?|on|com(?: um)?|con(?: un)?|sur(?: un)?|bei(?: einer)?"
_HEADING = re.compile(
    rf"(?<!even )\b(?:{_ON_A}) ({_TOTALS})(?: ?[,:–—]|\.\.\.|…)? ?|(?:^|(?<=[.!?;] ))({_TOTALS}) ?[:,] ?",
    re.IGNORECASE,
)
_FOR_ALL_BANDS = re.compile(
    r"(?:you (?:can|may) )?spend (?:your |this |that |the |1 |one )?hold|either way|in any case|regardless",
    re.IGNORECASE,
)
_FAREWELL = (
    r"(?:with |all my |much )?(?:love|hugs|kisses)(?: (?:and|&) (?:hugs|kisses))?|yours(?: \w+ly)?|sincerely"
    r"|(?:kind |best )?regards|best wishes|(?:xo)+"
)
_SIGN_OFF = re.compile(
    rf"(?i:(?:{_FAREWELL})(?:,(?: [\w'’]+){{0,3}})?|(?:[-–—] ?)?your (?:mc|gm|keeper))[.!]?(?:$|(?<=[.!]) )"
    r"|(?i:p\.? ?s\b)"
)
"""The end of a letter, which is about no band though it follows the last."""
_SENTENCE_END = re.compile(rf"(?<=[.!?]) (?![a-z])|(?<=[.!?]) (?=on an? |{_SIGN_OFF.pattern})")
_VERSUS = re.compile(r"(?:for|against|vs\.?) (?:an? |other |another )?(n?pc)s?(?: threats?)?\b[:,]? ?", re.I)
BULLET = re.compile(r"[•●○◦▪■□☐·►➤]\s*|[-*–—]\s+|[0-9]{1,2}[.)]\s+")
_LEADS_A_LIST = re.compile(
    r"\b(?:choose|pick|ask|select|spend|both|all (?:three|four|[34]))s?\b[^:.]*: ", re.I
)


class Block(NamedTuple):
    """A paragraph, or one item of a list."""

    text: str
    listed: bool = False


@dataclass
class Passage:
    """Sentences that are about the same bands, and the list that follows them."""

    bands: tuple[str, ...] = ()
    """There are none in what is said of the whole move."""
    sentences: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)


def sentences(words: str) -> list[str]:
    return [each.strip() for each in _SENTENCE_END.split(words) if each.strip()]


def joined(blocks: Iterable[Block]) -> str:
    """Makes one line, as every text is here. A block that has no end of its own gets one."""
    said: list[str] = []
    for words, listed in blocks:
        if said and not listed and said[-1][-1].isalnum() and not words[0].islower():
            said[-1] += "."
        said.append(f"• {words}" if listed else words)
    return " ".join(said)


def _items(words: str) -> tuple[list[str], str]:
    """Divides a list that was written in a sentence. Returns its items, and the words after it."""
    if words.count("?") > 1:
        *questions, rest = words.split("?")
        return [f"{each.strip(' ;,')}?" for each in questions], rest.strip(" .")
    first, *rest_of_it = sentences(words) or [""]
    items = re.split(r"; | / " if re.search("; | / ", first) else r", | or ", first.rstrip("."))
    return [re.sub(r"^(?:or|and) ", "", each.strip()) for each in items], " ".join(rest_of_it)


def _with_lists_apart(paragraph: str) -> list[Block]:
    """Finds the lists in a paragraph, as in "Choose 1: flee; fight; beg. On a miss…"."""
    blocks: list[Block] = []
    while lead := _LEADS_A_LIST.search(paragraph):
        heading = _HEADING.search(paragraph, lead.end())
        end = heading.start() if heading else len(paragraph)
        items, rest = _items(paragraph[lead.end() : end])
        if len(items) < 2:
            break
        blocks += [Block(paragraph[: lead.end()].strip()), *(Block(each, True) for each in items if each)]
        paragraph = f"{rest} {paragraph[end:]}".strip()
    return [*blocks, Block(paragraph)] if paragraph else blocks


def blocks_of(text: str) -> list[Block]:
    """Lays out a text that was typed or pasted. Its lists may have bullets, or run on in a sentence."""
    found: list[Block] = []
    is_open = False
    for raw in re.sub(r"[ \t]*•", "\n•", text).splitlines():
        line = " ".join(re.sub(r"\*\*|__", "", raw).split())
        bullet = BULLET.match(line)
        if bullet and (item := line[bullet.end() :].strip(" ;")):
            # On one line, whatever follows a list runs on from its last item.
            heading = _HEADING.search(item, 1)
            end = heading.start() if heading else len(item)
            found.append(Block(item[:end].strip(), True))
            found += [Block(item[end:])] if heading else []
        elif line and not bullet and is_open and not line[0].isupper() and not _HEADING.match(line):
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {line}")
        elif line and not bullet:
            found.append(Block(line))
        is_open = bool(line and found)
    return [part for block in found for part in ([block] if block.listed else _with_lists_apart(block.text))]


def _bands(heading: re.Match[str]) -> tuple[str, ...]:
    squeezed = (heading[1] or heading[2]).lower().replace(" ", "").replace("–", "-")
    return next(bands for start, bands in _BY_START.items() if squeezed.startswith(start))


def has_bands(text: str) -> bool:
    return bool(_HEADING.search(text))


def is_an_option(block: Block) -> bool:
    """A list that lays out the move's bands is no list of options."""
    return block.listed and not _HEADING.match(block.text)


def _add_sentence(found: list[Passage], sentence: str, usual: tuple[str, ...]) -> None:
    headings = list(_HEADING.finditer(sentence))
    if (_FOR_ALL_BANDS.match(sentence) or _SIGN_OFF.match(sentence)) and not headings:
        found.append(Passage(usual))
    if len(headings) == 1 and headings[0].start() and sentence[headings[0].end() :] == ".":
        # As in "Take +1 forward on a 10+."
        found += [
            Passage(_bands(headings[0]), [f"{sentence[: headings[0].start()].strip()}."]),
            Passage(usual),
        ]
        return
    at = 0
    for heading in (*headings, None):
        words = sentence[at : heading.start() if heading else None].strip()
        if heading and words:
            words = re.sub(r"(?:[,;:]| and| but)+$", ".", words)
        if words:
            found[-1].sentences.append(words)
        if heading:
            found.append(Passage(_bands(heading)))
            at = heading.end()


def passages(blocks: Sequence[Block], usual: tuple[str, ...] = ()) -> list[Passage]:
    """Divides prose by band. What no "On a 10+" or the like has introduced is about the `usual` bands."""
    found = [Passage(usual)]
    for place, block in enumerate(blocks):
        neighbours = (*blocks[max(place - 1, 0) : place], *blocks[place + 1 : place + 2])
        if is_an_option(block) and any(map(is_an_option, neighbours)):
            found[-1].options.append(block.text)
            continue
        if found[-1].options or (found[-1].sentences and not found[-1].sentences[-1].endswith(":")):
            found.append(Passage(usual))
        for sentence in sentences(block.text):
            _add_sentence(found, sentence, usual)
    return [passage for passage in found if passage.sentences or passage.options]


def by_target(
    blocks: Sequence[Block], only_for_pcs: Collection[str] = ()
) -> tuple[list[Block], list[Block] | None]:
    """Returns what happens to an NPC and, where the text has a part headed "For PCs", what happens to a PC.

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

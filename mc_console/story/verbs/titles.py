"""Prep in the game's own words: what each title, such as `countdown` or `love letter`, makes of its line."""

import re
from collections.abc import Callable, Sequence

from mc_console.line.parsing.arguments import Mistaken
from mc_console.line.parsing.titles import Title, Titled, bearer, leading_name
from mc_console.line.tokens import quote, tokenize
from mc_rules.campaign import custom_moves, move_titles
from mc_rules.core import limits
from mc_rules.core.entities import Character, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Front
from mc_rules.core.words import listed

_CALLED = re.compile(r"(?i)^(?:called|named) +")
_COLON = re.compile(r":(?:\s|$)| [-–—]+ ")
_STEPS = re.compile(r"[^:]*[;\n]|(?:at )?\d+:00")
_CHANGE = re.compile(r"(?<!\S)[-+=]\d+")
_WORDS_OF_A_NAME = 6
_PROSE = re.compile(r"(?i)^(?:when(?:ever)?|if|dear) |[.!?] |\broll\b")
_TRIGGERED = re.compile(r"(?:^|[:.–—-] +)[Ww]hen(?:ever)? (?:you|a PC|someone|anyone) | When(?:ever)? you ")
_ROLLED = re.compile(r"(?is)\broll ?\+ ?[^\W\d].*(?:10\+|7 ?[-–] ?9|on a (?:hit|miss))")
_DICE = re.compile(r"(?:\S+ ){0,3}[\d +,–-]+\.?")
"""What follows `rue's love letter:` when it is rolled, and not written."""
_ANSWERED = re.compile(r"(?i)(?:(\d{1,3}) )?(?:is |are )?answered(?:[:,.]\s*|$)")
_IS = re.compile(r"(?i)^(?:is|are|=)(?: now)?:? +")
_FOR = re.compile(r"(?i)(.+) (?:for|on) (.+)")
_TO = re.compile(r"(?i)(.+) (?:for|on|to) (.+)")
_FOR_WHOM = re.compile(r"(?i)(?:an? |new |add )*threat for ([^:,]{1,50}?)(?:[:,]| [-–—]+ )")
_SIZE = re.compile(r"(?i),? +\(?(?:with |of )?(\d{1,2})[ -](?:segments?|steps?|boxes|ticks)\)?")
_HOUR = re.compile(r"(?i),? +(?:(?:now |starting )?at )(\d{1,2})(?::00| o'clock)?$")


def _always(*words: str) -> Callable[[World], Sequence[str]]:
    return lambda world: words


def _has_keys(text: str) -> bool:
    return any(token.key for token in tokenize(text))


def _at_the_colon(text: str) -> tuple[str, str]:
    """Parts a name from what follows it, at the first colon or dash that is outside its quotes."""
    first = tokenize(text)[:1]
    if first and first[0].quoted and text[first[0].end - 1] == ":":
        return text[: first[0].end - 1], text[first[0].end :].strip()
    colon = _COLON.search(text, first[0].end if first and first[0].quoted else 0)
    return (text[: colon.start()], text[colon.end() :].strip()) if colon else (text, "")


def _name(text: str) -> str:
    """Returns some words as one word of a line, without any quotes that they had."""
    text = _CALLED.sub("", text.strip())
    words = tokenize(text)
    return quote(words[0].text if len(words) == 1 else text.strip(" ,."), always=True)


def _stakes(said: Titled) -> str:
    if answered := _ANSWERED.match(said.rest):
        is_plain = answered[1] or len((said.owner or said.world.campaign).stakes) == 1
        return said.strict("answer", answered[1] or "1", said.rest[answered.end() :]) if is_plain else ""
    return said.strict("stakes", said.rest) if said.is_writing or said.title == "stakes question" else ""


def _is_a_new_name(said: Titled, label: str) -> bool:
    """Whether the words after a title name a clock, and do not say what happens to one."""
    if _CALLED.match(label):
        return True
    if said.owner:
        return said.is_theirs and label.istitle() and label.replace(" ", "").isalpha()
    return said.title == "countdown" and label.startswith(("the ", "to "))


def _with_its_owner(said: Titled, label: str) -> tuple[Titled, str]:
    """Reads "Famine for Karrak", or after "add" or "give", "Famine to Karrak"."""
    is_added = said.line.lower().startswith(("add ", "give "))
    whose = None if said.owner else (_TO if is_added else _FOR).fullmatch(label)
    if whose and (owner := bearer(said.world, whose[2], whole=True)):
        return said._replace(owner=owner, name=quote(owner.name), is_writing=True), whose[1]
    return said, label


def _countdown(said: Titled) -> str:
    """Makes a clock, and writes any steps that follow a colon. A line that moves one is left alone."""
    label, steps = _at_the_colon(said.rest)
    if said.is_writing and _STEPS.match(said.rest):
        label, steps = "", said.rest
    if _has_keys(said.rest) or _CHANGE.search(label) or _CHANGE.fullmatch(steps):
        return ""
    if re.match(r"for [A-Z]", label) and not said.owner:
        raise Mistaken(f"Nothing is called {label[4:]}. Make it first, or leave out “{label}”.")
    size, hour = _SIZE.search(label), _HOUR.search(label)
    said, label = _with_its_owner(said, _SIZE.sub("", _HOUR.sub("", label)))
    if steps:
        return said.strict(
            "segments", _name(label or "Countdown"), f"{hour[1]}:00 {steps}" if hour else steps
        )
    is_set_going = hour and label.istitle() and said.title == "countdown"
    if not (said.is_writing or size or is_set_going or _is_a_new_name(said, label)):
        return ""
    name = _name(label) if label.strip() else ""
    return said.strict("clock", name, f"={hour[1]}" if hour else "", f"segments={size[1]}" if size else "")


def _kinds(world: World) -> list[str]:
    return [kind.name for kind in world.content.threats.values()]


def _which_front(world: World, name: str) -> str:
    fronts = listed((each.name for each in world.state.all(Front)), "or")
    known = f" Is it for {fronts}?" if fronts else ""
    new = "" if bearer(world, name, whole=True) else f" To make it first: front {quote(name)}"
    return f"No front is called {name}.{known}{new}"


def _threat(said: Titled) -> str:
    """Reads `new threat: Karrak`, `threat for Famine: Karrak` and `warlord: Karrak`."""
    whose = _FOR_WHOM.match(said.line)
    if whose and not isinstance(said.owner, Front):
        raise Mistaken(_which_front(said.world, whose[1]))
    if not (said.is_writing and said.rest) or (said.owner and not isinstance(said.owner, Front)):
        return ""
    kinds = [key for key, kind in said.world.content.threats.items() if kind.name.lower() == said.title]
    keys = [*(f"kind={quote(key)}" for key in kinds), *([f"front={said.name}"] if said.owner else [])]
    return " ".join(["threat", *keys, _CALLED.sub("", said.rest)])


def _field(said: Titled) -> str:
    """Reads `karrak's impulse is to control` and `cast for Karrak: Dog, Pill`."""
    is_stated = said.is_writing or _IS.match(said.rest) or (said.title == "impulse" and said.rest)
    text = _IS.sub("", said.rest)
    if not (isinstance(said.owner, Threat) and is_stated and text) or text.endswith("?"):
        return ""
    words = tokenize(text)
    return said.strict("set", f"{said.title}={quote(words[0].text if len(words) == 1 else text)}")


def _offscreen(said: Titled) -> str:
    """Reads `karrak offscreen: burns the mill`, and `offscreen, Karrak burns the mill`."""
    if said.owner is None:
        who, text = leading_name(said.world, said.rest)
        return f"{quote(who.name, always=True)} offscreen {text.strip()}" if who and text.strip() else ""
    return said.strict("offscreen", said.rest) if said.is_writing else ""


def _named_prose(said: Titled, reader: Character | None) -> str:
    """Returns a move's name and its text, as words of a line. One with no name is named by how it opens."""
    label, text = ("", "") if said.has_colon else _at_the_colon(said.rest)
    words = tokenize(said.rest)
    if not said.has_colon and words[1:] and words[0].quoted:
        name, text = words[0].text, said.rest[words[0].end :].lstrip(" -–—")
    elif text and len(label) <= limits.NAME and not _PROSE.search(label):
        name = _CALLED.sub("", label).strip(" ,")
    else:
        name, text = move_titles.parted(said.rest, is_a_letter=reader is not None)
    name = name or custom_moves.name_for(said.world, text, reader.id if reader else None)
    return f"{quote(name, always=True)} {text}"


def _is_strict_already(said: Titled) -> bool:
    """Whether a line gives a move part by part, as in `move "Salt well" stat=STAT`."""
    return any(token.key for token in tokenize(said.rest)[:_WORDS_OF_A_NAME]) and not said.has_colon


def _move(said: Titled) -> str:
    """The word "move" says too little by itself, so what follows must read as a move."""
    if _is_strict_already(said) or (said.owner and not isinstance(said.owner, Prepared)):
        return ""
    if not said.rest:
        return "show custom" if said.is_writing or said.title != "move" else ""
    from mc_rules import move_prose  # Its many patterns would slow the launch.

    is_announced = said.title != "move" and (said.is_writing or _at_the_colon(said.rest)[1])
    if not (is_announced or move_prose.is_a_move(said.rest) or _TRIGGERED.search(said.rest)):
        return ""
    owner = f"threat={said.name} " if said.owner else ""
    return f"write-move {owner}{_named_prose(said, None)}"


def _trigger(said: Titled) -> str:
    """Reads a move that is pasted with no title: "When you drink, roll+STAT. On a 10+…"."""
    if not (said.line.lower().startswith(said.title) and _ROLLED.search(said.line)):
        return ""
    return f"write-move {quote(custom_moves.name_for(said.world, said.line), always=True)} {said.line}"


def _letter(said: Titled) -> str:
    if not isinstance(reader := said.owner, Character):
        is_asked_for = said.is_writing if said.owner else not said.rest
        return f"letter {said.name}".strip() if is_asked_for and said.title != "dear" else ""
    if _is_strict_already(said) or not (said.is_writing or _at_the_colon(said.rest)[1]):
        return ""
    if said.title == "dear":
        said = said._replace(rest=said.line, has_colon=True)
    if not said.rest:
        return f"letter {said.name}"
    return "" if _DICE.fullmatch(said.rest) else said.strict("write-letter", _named_prose(said, reader))


TITLES = (
    Title(_always("move", "custom move", "special move", "threat move"), _move),
    Title(_always("when you", "whenever you"), _trigger),
    Title(_always("letter", "love letter", "love-letter", "dear"), _letter),
    Title(_always("stakes", "stake", "stakes question", "at stake"), _stakes),
    Title(_always("countdown", "countdown clock", "clock"), _countdown),
    Title(_always("threat"), _threat),
    Title(_always("impulse", "cast"), _field),
    Title(_always("offscreen", "off screen", "off-screen"), _offscreen),
    Title(_kinds, _threat),
)

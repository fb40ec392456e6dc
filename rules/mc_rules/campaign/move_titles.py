"""Finding a name for a custom move or a love letter in its own prose."""

import re

from mc_rules.core import limits
from mc_rules.core.words import capital

_MOST_WORDS = 8
_TRIGGER = r"(?:When(?:ever)?|If|While|At the (?:start|beginning|end)) "
_TITLED = re.compile(
    rf"([^\n:.!?]{{1,{limits.NAME}}}?)(?:[:.]\s+| [-–—]+ |\s+(?=When(?:ever)? ))(?={_TRIGGER})", re.I
)
_HEADED = re.compile(rf"([^\n]{{1,{limits.NAME}}})(?<![,.!?;])\n")
_OPENING = re.compile(r"(?i)(?:dear [^,:\n]+[,:\n]\s*)?(?:when(?:ever)? (?:you |a pc |someone |anyone )?)?")
_ROLL = re.compile(r"(?i)\broll\b")
_DANGLING = re.compile(
    r"(?i)(?: (?:a|an|and|as|at|by|for|from|in|into|of|on|or|that|the|to|with|your|\w+['’]s))+$"
)


def parted(text: str, is_a_letter: bool = False) -> tuple[str, str]:
    """Returns the title that a text opens with, if it has one, and the rest of the text."""
    found = _HEADED.match(text) or (None if is_a_letter else _TITLED.match(text))
    if not found or re.match(rf"(?i){_TRIGGER}|dear ", found[1]) or _ROLL.search(found[1]):
        return "", text
    return found[1].strip(' :*"“”'), text[found.end() :].strip()


def from_its_opening(text: str) -> str:
    """Names a text by its trigger or its first clause. It is blank if that only calls for the roll."""
    opening = _OPENING.match(text)
    clause = re.split(r"[,.;:!?\n(]| [-–—] ", text[opening.end() if opening else 0 :], maxsplit=1)[0]
    if _ROLL.search(clause):
        return ""
    words = clause.replace('"', "").split()
    name = " ".join(words[:_MOST_WORDS])
    if len(words) > _MOST_WORDS:
        name = _DANGLING.sub("", name)
    return capital(name) if len(name) <= limits.NAME else ""

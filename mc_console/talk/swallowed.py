"""Words that the strict grammar took as a name or a reason, though they look like part of the instruction.

Nothing here is refused for good: the line is offered back with those words in quotes.
"""

import re

from mc_console.line.kinds import Scope
from mc_console.line.parsing.everyday import EVERYDAY, HEDGES, NO_NAMES, RETRACTIONS, VAGUE_AMOUNTS
from mc_console.line.tokens import quote, tokenize
from mc_console.line.verbs import Call, Param
from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.words import NEAR, Word, cut
from mc_console.talk.refusals import Readings
from mc_console.talk.statements.phrases import Phrases
from mc_rules.core.entities import Character, Named
from mc_rules.core.state import World

_SHORT = 3
"""So few letters of a verb are as likely to be the initials of something else."""


def check(phrases: Phrases, world: World, line: str, call: Call) -> None:
    """Asks before a strict line is played on the strength of such words."""
    slots = [p for p in call.verb.params if (p.form == "rest" or p.kind.naming) and p.name in call.arguments]
    if not slots or not call.loose or call.verb.at_table:
        return
    slot, start = slots[0], call.loose[0].start
    if isinstance(call.arguments[slot.name], Named):
        return  # The words were found to name something.
    makes = slot.kind.naming and not call.verb.subject
    if makes and slot.form == "rest":
        return  # The name is the whole of the rest, so no part of it is lost.
    if makes and start != tokenize(line)[len(call.verb.word.split())].start:
        return  # The name is plain, and a description may say anything.
    end = call.loose[0 if makes else -1].end
    words = [phrases.vocabulary.exactly(word) for word in cut(line[start:end].rstrip(".!"))]
    if not words:
        return
    if slot.kind.listed and line[:end].endswith(", and") and len(words) == 1 and line[end:].strip():
        return  # It parts the list's last two things.
    # Only words in lower case are loose, so the text may have begun earlier.
    follows_text = str(call.arguments[slot.name]).strip("['").startswith(line[:start].split()[-1] + " ")
    meant = not follows_text and _is_meant(phrases, world, line, call, slot, words)
    if meant or _is_taken_back(words, call):
        text = line[start:end]
        question = f"Is “{text}” {'a name' if slot.kind.naming else 'only text'}?"
        quoted = line[:start] + quote(text, always=True) + line[end:]
        raise Readings([quoted], question)
    if slot.kind.listed and (known := _slip_of(world, call, slot, line[start:end])):
        texts = (known, line[start:end])
        raise Readings([line[:start] + quote(text, always=True) + line[end:] for text in texts])


def _is_bookkeeping(call: Call) -> bool:
    """Whether its text is only an aside. An answer or a description may well be "maybe"."""
    return bool(call.verb.subject) and len(call.verb.params) > 1


def _is_taken_back(words: list[Word], call: Call) -> bool:
    return _is_bookkeeping(call) and words[-1].text in RETRACTIONS


def _is_meant(phrases: Phrases, world: World, line: str, call: Call, slot: Param, words: list[Word]) -> bool:
    first, texts = words[0], [word.text for word in words]
    alone = len(words) == 1 and first.text in NO_NAMES
    if not call.verb.subject:
        cut_short = len(line.split()[0]) <= _SHORT < len(call.verb.word)
        counted = first.sort == "number" and first.text == line[call.loose[0].start :].split()[0]
        return alone or (cut_short and first.sort == "number") or (slot.kind.naming and counted)
    if slot.kind.naming and (alone or (len(words) == 1 and first.text in EVERYDAY)):
        return True
    if not _is_bookkeeping(call) and not slot.kind.naming:
        return False
    if first.text in HEDGES or first.signed or first.text in ("-", "+", "->", "=") or alone:
        return True
    if re.fullmatch(r"x ?\d+", " ".join(texts)):
        return True
    lacking = [p for p in call.verb.params if p.form == "word" and p.name not in call.arguments]
    own = phrases.beside(call.verb).union(phrases.vocabulary.stems_of(call.verb.word))
    if any(param.kind.takes in ("count", "change") for param in lacking):
        return all(word.text in VAGUE_AMOUNTS or word.means & own for word in words)
    if len(words) == 1 and any(first.means & (stems - own) for stems in phrases.vocabulary.units.values()):
        return not slot.kind.naming  # As in `pay rue 2 xp`.
    return _names_someone(world, slot, words) or (slot.kind.naming and _is_a_value(world, call, slot, words))


def _names_someone(world: World, slot: Param, words: list[Word]) -> bool:
    """Whether the text is just "to Rue", "from Rue" or "Rue too", so that her sheet may be meant as well."""
    names = indexed(world.state.names)
    led, ended = words[0].text in ("to", "from", "by", "and", ","), words[-1].text in ("too", "also")
    name = words[led : len(words) - ended]
    if not (led or ended) or not name or name[0].sort != "word":
        return False
    length, found, _ = names.partly(name, 0)
    people = [world.get(names.ids[each], Named) for each in found if length == len(name)]
    return any(slot.kind.naming or isinstance(who, Character) for who in people)


def _is_a_value(world: World, call: Call, slot: Param, words: list[Word]) -> bool:
    """Whether a name is just one of the words that another of the verb's parameters takes."""
    said = [word.text for word in words if word.text not in ("to", "now", "is")]
    scope = Scope(world, call.arguments.get("who"))
    others = (param for param in call.verb.params if param is not slot and param.kind.takes == "word")
    return len(said) == 1 and any(said[0] == each.word for p in others for each in p.kind.suggest(scope))


def _slip_of(world: World, call: Call, slot: Param, text: str) -> str:
    """A known thing that a new one's name is a slip of, so that it would come without its tags."""
    known = [each.word for each in slot.kind.suggest(Scope(world, call.arguments.get("who")))]
    near = slips.nearest(text, known) if len(text) > 4 else []
    return next((each for each in near if each != text and slips.likeness(text, each) == (NEAR, True)), "")

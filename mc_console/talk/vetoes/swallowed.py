"""The table of vetoes on words that the strict grammar took as a name or a reason.

They apply where those words look like part of the instruction. The line is offered back with them in quotes.
"""

import re
from typing import NamedTuple

from mc_console.line.kinds import Scope
from mc_console.line.parsing.everyday import EVERYDAY, word_list
from mc_console.line.tokens import quote, tokenize
from mc_console.line.verbs import Call, Param
from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.words import NEAR, Word, cut
from mc_console.talk.phrases import Phrases
from mc_console.talk.refusals import Readings
from mc_console.talk.vetoes.veto import Severity, Veto, first_objection
from mc_rules.core.entities import Character, Named
from mc_rules.core.state import World


class Swallowed(NamedTuple):
    """Some words of a strict line, which were accepted only because any word would be."""

    phrases: Phrases
    world: World
    call: Call
    slot: Param
    words: list[Word]
    follows_text: bool
    """Only words in lower case are in doubt, so the text may have begun before these."""
    comes_before_a_number: bool

    @property
    def is_an_aside(self) -> bool:
        """Whether the text only goes with some bookkeeping. An answer or a description may say anything."""
        return bool(self.call.verb.subject) and len(self.call.verb.params) > 1

    @property
    def is_suspect(self) -> bool:
        return (
            not self.follows_text
            and bool(self.call.verb.subject)
            and (self.is_an_aside or self.slot.kind.naming)
        )

    @property
    def lacks_an_amount(self) -> bool:
        lacking = [p for p in self.call.verb.params if p.form == "word" and p.name not in self.call.arguments]
        return any(param.kind.takes in ("count", "change") for param in lacking)

    @property
    def own_units(self) -> frozenset[str]:
        return self.phrases.beside(self.call.verb).union(
            self.phrases.vocabulary.stems_of(self.call.verb.word)
        )


def _is_taken_back(text: Swallowed) -> bool:
    return text.is_an_aside and text.words[-1].text in word_list("retractions")


def _is_no_name(text: Swallowed) -> bool:
    if len(text.words) > 1 or text.follows_text or (text.call.verb.subject and not text.is_suspect):
        return False
    word = text.words[0].text
    is_too_common = text.call.verb.subject and text.slot.kind.naming and word in EVERYDAY
    return word in word_list("no_names") or bool(is_too_common)


def _is_a_number(text: Swallowed) -> bool:
    first = text.words[0]
    if not text.call.verb.subject:
        is_alone = len(text.words) == 1 and not text.follows_text
        return (
            first.sort == "number" and is_alone and bool(text.slot.kind.naming or text.call.verb.first_look)
        )
    is_times = re.fullmatch(r"x ?\d+", " ".join(word.text for word in text.words))
    return text.is_suspect and bool(first.signed or first.text in ("-", "+", "->", "=") or is_times)


def _holds_an_amount(text: Swallowed) -> bool:
    """Whether the amount was taken from the end of another clause, as in `work all night, heal 2`."""
    has_two_clauses = any(word.text == "," for word in text.words[:-1])
    return text.is_an_aside and has_two_clauses and text.comes_before_a_number


def _is_a_hedge(text: Swallowed) -> bool:
    return text.is_suspect and text.words[0].text in word_list("hedges")


def _is_a_vague_amount(text: Swallowed) -> bool:
    are_vague = all(
        word.text in word_list("vague_amounts") or word.means & text.own_units for word in text.words
    )
    return text.is_suspect and text.lacks_an_amount and are_vague


def _is_another_unit(text: Swallowed) -> bool:
    is_a_unit = len(text.words) == 1 and text.words[0].means & (text.phrases.units - text.own_units)
    return text.is_suspect and bool(is_a_unit) and not text.slot.kind.naming


def _names_someone(text: Swallowed) -> bool:
    """Whether the text is just "to Rue", "from Rue" or "Rue too", so that her sheet may be meant as well."""
    name = list(text.words)
    if name[0].text in ("to", "from", "by", "and", ","):
        del name[0]
    if name and name[-1].text in ("too", "also"):
        del name[-1]
    if not text.is_suspect or text.lacks_an_amount or name in ([], text.words) or name[0].sort != "word":
        return False
    names = indexed(text.world.state.names)
    length, found, _ = names.partly(name, 0)
    people = [text.world.get(names.ids[each], Named) for each in found if length == len(name)]
    return any(text.slot.kind.naming or isinstance(who, Character) for who in people)


VETOES: dict[Severity, list[Veto[Swallowed]]] = {
    Severity.OFFER: [
        Veto("taken back", "rue keep -2 wait no", "", _is_taken_back),
        Veto("not a name", "npc dies", "", _is_no_name),
        Veto("a second number", "rue keep -2 +3", "", _is_a_number),
        Veto("amount in text", "rue work all night on ama, heal 2", "", _holds_an_amount),
        Veto("hedge", "rue keep -2 if he fails", "", _is_a_hedge),
        Veto("vague amount", "rue owes ama a few keep", "", _is_a_vague_amount),
        Veto("another unit", "rue pay ama 2 xp", "", _is_another_unit),
        Veto("someone's sheet", "rue keep -2 to ama", "", _names_someone),
    ]
}


def _slot_of(call: Call, line: str) -> Param | None:
    """Finds the parameter that took the loose words, if they could have been meant as anything else."""
    slots = [p for p in call.verb.params if (p.form == "rest" or p.kind.naming) and p.name in call.arguments]
    if not slots or not call.loose or call.verb.at_table or isinstance(call.arguments[slots[0].name], Named):
        return None
    if slots[0].kind.naming and not call.verb.subject:
        # A name that is the whole of the rest loses no word, and a description may say anything.
        first = tokenize(line)[len(call.verb.word.split())]
        return slots[0] if slots[0].form != "rest" and call.loose[0].start == first.start else None
    return slots[0]


def check(phrases: Phrases, world: World, line: str, call: Call) -> None:
    """Raises `Readings` before a strict line is played on the strength of such words."""
    if (slot := _slot_of(call, line)) is None:
        return
    start = call.loose[0].start
    end = call.loose[0].end if slot.kind.naming and not call.verb.subject else call.loose[-1].end
    said = line[start:end]
    words = [phrases.vocabulary.exactly(word) for word in cut(said.rstrip(".!"))]
    if not words or (slot.kind.listed and said == "and" and line[end:].strip()):
        return
    follows_text = str(call.arguments[slot.name]).strip("['").startswith(line[:start].split()[-1] + " ")
    in_quotes = line[:start] + quote(said, always=True) + line[end:]
    text = Swallowed(phrases, world, call, slot, words, follows_text, line[end:].strip().isdecimal())
    if objection := first_objection(VETOES, text):
        question = f"Is “{said}” {'a name' if slot.kind.naming else 'only text'}?"
        raise Readings([in_quotes], question, veto=objection.name, at_fault=[(start, end)])
    if slot.kind.listed and (known := _slip_of(world, call, slot, said)):
        raise Readings([line[:start] + quote(known, always=True) + line[end:], in_quotes])


def _slip_of(world: World, call: Call, slot: Param, text: str) -> str:
    """Finds a known thing that a new one's name is a slip of, so that it would come without its tags."""
    known = [each.word for each in slot.kind.suggest(Scope(world, call.arguments.get("who")))]
    near = slips.nearest(text, known) if len(text) > 4 else []
    return next((each for each in near if each != text and slips.likeness(text, each) == (NEAR, True)), "")
